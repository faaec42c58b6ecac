"""Generated code describes its fixed sets, and the kernel's selector finds exactly those."""

import random

import pytest

from rulesdsl.compiler.emit.python.board import board_module
from rulesdsl.compiler.emit.python.selections import Selections
from rulesdsl.kernel.selector import Selector
from tests.clauses.compiling import loaded


def things(game, noun):
    return {"route": game.routes, "city": game.cities, "ticket": game.tickets, "card": game.cards}[noun]


@pytest.mark.parametrize(
    ("noun", "words", "test", "python"),
    [
        ("route", "ship", lambda route: route.kind == "ship", 'SELECT.routes(kind="ship")'),
        ("route", "any", lambda route: True, "BOARD.all_routes"),
        ("route", "none", lambda route: False, "0"),
        ("city", "port", lambda city: "port" in city.tags, 'SELECT.cities(tag="port")'),
        ("city", "Lima", lambda city: city.name == "Lima", 'SELECT.cities(name="Lima")'),
        ("ticket", "simple", lambda ticket: not ticket.tour, "SELECT.tickets(tour=False)"),
        ("card", "wild", lambda card: card.wild, "SELECT.cards(wild=True)"),
    ],
)
def test_a_set_is_written_as_a_designer_would_describe_it(noun, words, test, python):
    game = loaded("world")
    assert Selections(game).python(noun, [each.id for each in things(game, noun) if test(each)], words) == python


@pytest.mark.parametrize("name", ["world", "usa"])
def test_any_set_is_selected_exactly(name):
    game, names = loaded(name), {"__package__": "rulesdsl", "__name__": "rulesdsl.board"}
    exec(board_module(game), names)
    names["SELECT"] = Selector(names["BOARD"])
    selections, chance = Selections(game), random.Random(1)
    for noun in ("route", "city", "ticket", "card"):
        count = len(things(game, noun))
        for size in (1, 3, count // 2, count - 1, count):
            members = chance.sample(range(count), size)
            assert eval(selections.python(noun, members, "Lima red"), names) == sum(1 << each for each in members)
