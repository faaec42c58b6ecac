import pytest

from rulesdsl.compiler.loader import limits, load_game
from tests.source.helpers import GAME, clean
from tests.support.games import write_game


def laughs(levels, leaf="x", width=9):
    lines = [f"x-{level}: &a{level} [{', '.join([f'*a{level - 1}'] * width)}]" for level in range(1, levels)]
    return "\n".join([f"x-0: &a0 [{leaf}]", *lines])


PAST = {
    "file size": ("map", "#" * (limits.FILE_BYTES + 1), "4 MB"),
    "nesting": ("map", "[" * 30_000, "20 deep"),
    "block nesting": ("map", "- " * 30_000, "20 deep"),
    "nesting by aliases": ("map", laughs(40, width=1), "20 deep"),
    "alias expansion": ("map", laughs(10), "300,000 values"),
    "text by aliases": ("map", laughs(4, "x" * 100_000), "characters"),
    "cities": ("map", f"cities: [{'a, ' * 10_001}]", "10,000 entries"),
    "digits": ("map", f"add: [{{from: Boston, to: Miami, length: {'9' * 5000}}}]", "1 to 50"),
    "clause": ("rules", f"rules:\n  a: {'x ' * 1001}", "2,000 characters"),
    "name": ("map", f"add: [{{name: {'x' * 101}}}]", "100 characters"),
    "players": ("game", GAME + "players: {max: 11}", "1 to 10"),
    "tickets dealt": ("game", GAME + "tags: {ticket: [a]}\nsetup: {tickets: {also: {a: 10}}}", "13 tickets"),
    "cards": (
        "decks",
        "decks: {train: [{face: a, colors: all, count: 999}, {face: b, colors: all, count: 999}]}",
        "10,000",
    ),
}


@pytest.mark.parametrize("what", PAST)
def test_past_a_limit_there_is_one_short_refusal_that_states_it(tmp_path, what):
    file, text, limit = PAST[what]
    _, (only,) = load_game(write_game(tmp_path, **{file: text}))
    assert only.severity == "error"
    assert limit in only.message
    assert len(only.message) < 200


@pytest.mark.parametrize("entry", ["- x%d\n", "- {from: Boston, to: x%d, length: 1}\n"])
def test_a_flood_of_mistakes_is_cut_short(tmp_path, entry):
    _, found = load_game(write_game(tmp_path, map="add:\n" + "".join(entry % at for at in range(1000))))
    assert (len(found), found[-1].code) == (limits.MISTAKES + 1, "too-large")


def test_a_board_a_hundred_times_the_size_of_world_loads(tmp_path):
    cities = [f"- {{name: Town {at}, lat: 1.5, lon: 2.5, tags: [port]}}" for at in range(4800)]
    pairs = [f"from: Town {at}, to: Town {(at + step) % 4800}" for step in (1, 2) for at in range(4800)]
    routes = [f"- {{{pair}, kind: ship, length: 2, color: [red, white]}}" for pair in pairs]
    tickets = [f"- {{{pair}, points: 3}}" for pair in pairs[:6500]]
    files = {"map": "\n".join(["cities:", *cities, "routes:", *routes]), "tickets": "\n".join(["tickets:", *tickets])}
    game = clean(tmp_path, base="rails-and-sails", **files)
    assert (len(game.cities), len(game.routes), len(game.tickets)) == (4800, 19200, 6500)
