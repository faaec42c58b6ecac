"""`Cost.options` says what the rules say."""

import pytest

from tests.bots.playing import variant
from tests.support.games import shipped_engine


def blank(engine):
    return engine.Game(2, 1).view(0).blank()


def route(view, **wanted):
    return next(each for each in view.board.routes if all(getattr(each, key) == wanted[key] for key in wanted))


def outline(option):
    return [(part.one_color, [(each.amount, each.by_value) for each in part.demands]) for part in option.parts]


def test_a_named_color_lists_only_its_cards():
    view = blank(shipped_engine("usa"))
    (option,) = view.cost(route(view, color="red", length=3)).options
    assert (outline(option), option.wilds, option.most_wilds) == ([(False, [(3, True)])], 0, None)
    assert [card.color for card in option.parts[0].demands[0].cards] == ["red"]


def test_a_harbor_is_two_demands_in_one_color():
    view = blank(shipped_engine("world"))
    (option,) = view.cost(view.site("harbor", view.board.cities[0])).options
    assert outline(option) == [(True, [(2, False), (2, False)])]
    assert [{card.deck for card in each.cards} for each in option.parts[0].demands] == [{"train"}, {"ship"}]


def test_a_pair_route_is_a_part_for_each_space():
    view = blank(shipped_engine("world"))
    (option,) = view.cost(route(view, tags=("pair",), length=2)).options
    assert outline(option) == [(True, [(2, False)])] * 2


def test_a_ferry_asks_for_wilds_beside_its_other_cards():
    view = blank(shipped_engine("europe"))
    for ferry in [each for each in view.board.routes if "ferry" in each.tags]:
        (option,) = view.cost(ferry).options
        rest = ferry.length - ferry.numbers["locomotives"]
        assert option.wilds == ferry.numbers["locomotives"]
        assert outline(option) == ([(True, [(rest, True)])] if rest else [])


def test_a_discount_gives_a_choice_and_a_limit_is_shown(tmp_path):
    rules = {
        "cheap": "to build a harbor, pay 1 fewer card",
        "few": "you cannot pay more than 1 wild card to build a harbor",
    }
    view = blank(variant(tmp_path, "world", rules))
    options = view.cost(view.site("harbor", view.board.cities[0])).options
    assert sorted([each.amount for each in option.parts[0].demands] for option in options) == [[1, 2], [2, 1]]
    assert {option.most_wilds for option in options} == {1}


@pytest.mark.parametrize("name", ["world", "europe"])
def test_options_are_equal_just_when_the_prices_read_the_same(name):
    view = blank(shipped_engine(name))
    pairs = {(str(cost), cost.options) for cost in map(view.cost, view.board.routes)}
    assert len(pairs) == len({words for words, _ in pairs}) == len({options for _, options in pairs})
