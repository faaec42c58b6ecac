"""Looking ahead through a clause's choices, and the positions that a view can suppose."""

import pytest

from tests.engine.small_game import Table, named, plain, small_engine


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    rules = {
        "shop": "before your action, you may buy a gem",
        "gem-cost": "to buy a gem, pay 2 train cards",
        "rest": "as your turn, you may score 1",
        "twins": "you cannot claim a route if there is a rival route beside it",
    }
    return small_engine(tmp_path_factory.mktemp("game"), rules, {"gem": {"sorts": {"ruby": 2, "opal": {"each": 1}}}})


def test_a_preview_leads_through_a_choice_to_its_price(engine):
    table = Table(engine)
    shop = table.view.preview(table.move("use", "shop"))
    assert (shop.effects, shop.costs, shop.takes_turn) == ((), (), False)
    assert [str(move) for move in shop.choices] == ["choose ruby gem"]  # the bank has no opals
    bought = shop.view.preview(shop.choices[0])
    assert plain(bought.effects) == [("ruby gem", 1, None, 0)]
    assert ([cost.size for cost in bought.costs], bought.choices) == ([2], ())
    assert table.tokens(0) == {"opal gem": 1}


def test_a_preview_says_whether_an_action_takes_the_turn(engine):
    table = Table(engine)
    rest = table.view.preview(table.move("use", "rest"))
    assert (plain(rest.effects), rest.takes_turn, rest.view.score()) == ([("points", 1, None, 0)], True, 1)


def test_supposing_cards_and_a_rivals_route(engine):
    view, (lane, twin, *_) = Table(engine).view, engine.BOARD.routes
    supposed = view.suppose(cards=engine.BOARD.cards[:1], rivals_routes=[lane])
    assert (len(supposed.hand), supposed.owner(lane), supposed.bans(twin)) == (9, 1, ("twins",))
    assert (len(view.hand), view.owner(lane)) == (8, None)


def test_a_blank_view_has_the_first_tokens(engine):
    blank = Table(engine).view.blank()
    assert (named(blank.tokens()), named(blank.bank)) == ({"opal gem": 1}, {"ruby gem": 2})
