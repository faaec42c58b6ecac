"""Proofs within effects, loops and choices, and of divisors and prizes. Figures follow from the stocks below."""

import pytest

from rulesdsl.compiler.loader import load_game
from tests.clauses.compiling import compiled, errors
from tests.support.games import write_game

TOKENS = """
tokens:
  coin: {each: 1, bank: 1}
  medal: {bank: 3}
  gem:
    sorts:
      ruby: {bank: 2, prizes: [5], numbers: {price: 2}}
      jade: {bank: 2, prizes: [3], numbers: {price: 1}}
  relic:
    sorts:
      urn: {bank: 1, prizes: [5], numbers: {price: 4}}
      mask: {bank: 1}
"""
SETTINGS = "players: {min: 2, max: 3}\nbuildings: {marker: 3}\nnumbers: {token: [price]}"
RULES = """
prizes: {pair: {2: [5]}, full: {2: [5], 3: [5, 1]}}
tables:
  to-three: {0: 0, 1: 1, 2: 2, 3: 3}
  to-thirty: {%s}
""" % ", ".join(f"{row}: 1" for row in range(31))  # noqa: UP031


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    loaded, found = load_game(
        write_game(tmp_path_factory.mktemp("proofs"), "usa", SETTINGS, tokens=TOKENS, rules=RULES)
    )
    assert not found
    return loaded


@pytest.mark.parametrize(
    "text",
    [
        "at the end, score to-three for the number of your medals",
        "at the end, score to-three for the number of sorts of your gems",
        "at the end, score to-three for your place in coins",
        "at the end, score to-three for (the lesser of 3 and the number of your routes)",
        "at the end, score to-three for (the number of your gems divided by 2, rounded up)",
        "at the end, score 9 divided by the number of your coins, rounded down, if you have at least 1 coin",
        "at the end, score full for your place in coins",
        "at the end, score pair for your place in coins if there are 2 players",
        "at the end, for each sort of gem, score its prizes for your place in gems of that sort",
        "when you claim a route, for each of your gems, score steps for its price",
        "when you claim a route, the owner of each marker at it scores route-points for its length",
        "when you claim a route, for each of its cities, take the gem there with the highest price",
        "when you claim a route, you may pay 1 coin to score route-points for its length",
    ],
)
def test_what_cannot_fail_is_accepted(game, text):
    assert not [each.message for each in errors(compiled(text, game=game)[1])]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("at the end, score to-three for the number of your coins", "table-gap", "no row for 4"),
        ("at the end of your turn, score steps for the number of your medals", "table-gap", "no row for 0"),
        ("when you claim a route, you may pay 1 coin to score steps for its length", "table-gap", "no row for 4"),
        ("when you claim a route, the owner of each marker at it scores steps for its length", "table-gap", "for 4"),
        ("when you claim a route, for each of your urns, score steps for its price", "table-gap", "no row for 4"),
        ("when you claim a route, for each of your relics, score its price", "missing-number", "mask"),
        (
            "when you claim a route, for each of its cities, take the relic there with the highest price",
            "missing-number",
            "mask",
        ),
        ("at the end, score 9 divided by the number of your coins, rounded down", "zero-divisor", "can be 0"),
        ("when you claim a route, score 9 divided by (its length minus 1), rounded up", "zero-divisor", "is 0 for"),
        ("at the end, score pair for your place in coins", "missing-prizes", "for 3 players"),
        ("at the end, for each sort of relic, score its prizes for your place in coins", "missing-prizes", "mask"),
        ("at the end, score " + " times ".join(["1000000"] * 16), "clause-too-large", "90 digits"),
    ],
)
def test_what_can_fail_is_refused(game, text, code, words):
    found = errors(compiled(text, game=game)[1])
    assert {each.code for each in found} == {code}, [each.message for each in found]
    assert any(words in each.message for each in found)


def test_routes_that_take_no_pieces_can_be_more_than_the_pieces_allow(game):
    """The USA has 9 lanes of one space, so 45 trains fill 27 routes at most."""
    count = "at the end, score to-thirty for the number of your routes"
    assert not errors(compiled(count, game=game)[1])
    found = errors(compiled(count, "to claim a red route, use no trains", game=game)[1])
    assert [each.code for each in found] == ["table-gap"]
