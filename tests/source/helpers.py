"""Ways to look at what loading a game gives."""

from rulesdsl.compiler.loader import load_game
from tests.support.games import write_game

GAME = "format: 1\nname: Test\nextends: usa\n"


def clean(folder, **files):
    game, found = load_game(write_game(folder / "game", **files))
    assert [(each.code, each.message) for each in found] == []
    assert not game.damaged
    return game


def marked(diagnostic):
    span = diagnostic.span
    return span.source.text[span.start : span.end]


def mistakes(folder, **files):
    """The code of each, and the text that it points at."""
    return sorted((each.code, marked(each)) for each in load_game(write_game(folder / "game", **files))[1])


def lanes(game, *names):
    return [route for route in game.routes if {game.cities[city].name for city in route.cities} == set(names)]


def meaning(game):
    """All of a game but where it was written."""
    things = (game.cards, game.cities, game.routes, game.tickets, game.tables.values(), [game.settings])
    sentences = [(each.name, each.text) for each in game.sentences]
    return game.name, sentences, [[thing._replace(origin=None) for thing in group] for group in things]
