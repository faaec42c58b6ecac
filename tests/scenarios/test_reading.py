"""Mistakes in a scenario are found before it runs, each once and in its place."""

import pytest

from tests.scenarios.running import read
from tests.support.games import shipped_model

SCORE = "\nexpect: {score: 0}"
LONG_TRAINS = (
    "[Casablanca, Lagos], [Caracas, Rio de Janeiro], [Los Angeles, New York], [Moskva, Novosibirsk], "
    "[Cambridge Bay, Winnipeg], [Moskva, Tehran]"
)  # 23 spaces


def refusing(move):
    return f"expect: {{refused: [{move}]}}"


MISTAKES = [
    # Names
    (refusing("{claim: [Lagos, Lunda]}"), "unknown-city", "Lunda"),
    (refusing("{claim: [Lagos, Tokyo]}"), "not-in-the-game", "[Lagos, Tokyo]"),
    (refusing("{claim: [Lagos, Lagos]}"), "not-in-the-game", "[Lagos, Lagos]"),
    (refusing("{claim: [Lagos, Luanda, red]}"), "not-in-the-game", "red"),
    (refusing("{claim: [Lagos, Luanda, ship]}"), "not-in-the-game", "ship"),
    (refusing("{claim: [Lagos, Luanda], pay: {wilds: 1}}"), "not-in-the-game", "wilds"),
    (refusing("{claim: [Lagos, Luanda], by: small-doubel}"), "not-in-the-game", "small-doubel"),
    (refusing("{claim: [Lagos, Luanda], by: pairs-on-land}"), "not-in-the-game", "pairs-on-land"),
    (refusing("{build: station, at: Lagos}"), "not-in-the-game", "station"),
    (refusing("{build: harbor, at: Lago}"), "unknown-city", "Lago"),
    (refusing("{take: blue train}"), "not-in-the-game", "blue train"),
    (refusing("{take: wild, refill: tickets}"), "unknown-deck", "tickets"),
    (refusing("{draw: ships}"), "unknown-deck", "ships"),
    (refusing("{draw: tickets, keep: [[Lagos, Tokyo]]}"), "not-in-the-game", "[Lagos, Tokyo]"),
    (refusing("{exchange: {boat: 1}}"), "unknown-kind", "boat"),
    (refusing("{exchange: {ship: 1}, for: boat}"), "unknown-kind", "boat"),
    ("you: {tickets: [[Casablanca, Tehran]]}" + SCORE, "not-in-the-game", "[Casablanca, Tehran]"),
    ("you: {hand: {blue train: 0}}" + SCORE, "not-in-the-game", "blue train"),
    ("empty: [trains]" + SCORE, "unknown-deck", "trains"),
    ("expect: {sheet: {ticket: 0}}", "not-in-the-game", "ticket"),
    ("expect: {sheet: {own-double: 0}}", "not-in-the-game", "own-double"),
    ("expect: {winner: [you, rival 2]}", "bad-value", "rival 2"),
    ("players: 3\nexpect: {turn: rival}", "bad-value", "rival"),
    # Positions
    ("you: {routes: [[Bangkok, Manila]]}\nrivals: [{routes: [[Manila, Bangkok]]}]" + SCORE, "impossible-position",
     "[Bangkok, Manila]"),
    ("you: {routes: [[Lagos, Luanda], [Lagos, Luanda], [Luanda, Lagos]]}" + SCORE, "impossible-position",
     "[Luanda, Lagos]"),
    ("you: {tickets: [[Bangkok, Tokyo]]}\ntop-tickets: [[Tokyo, Bangkok]]" + SCORE, "impossible-position",
     "[Tokyo, Bangkok]"),
    ("rivals: [{hand: {wild: 12}}]\nyou: {hand: [wild]}\ndisplay: [wild]\ntop-cards: [WILD]" + SCORE,
     "impossible-position", "WILD"),
    ("you: {hand: {wild: 1000000}}" + SCORE, "impossible-position", "wild"),
    ("you: {routes: [[Lagos, Luanda]], pieces: {train: 25}}" + SCORE, "impossible-position", "25"),
    (f"you: {{routes: [{LONG_TRAINS}, [Mumbai, Tehran]]}}" + SCORE, "impossible-position",
     f"[{LONG_TRAINS}, [Mumbai, Tehran]]"),
    ("you: {buildings: {harbor: [Lima, Lagos, Tokyo, Perth]}}" + SCORE, "impossible-position",
     "[Lima, Lagos, Tokyo, Perth]"),
    ("display: {wild: 7}" + SCORE, "impossible-position", "{wild: 7}"),
    ("players: 6" + SCORE, "impossible-position", "6"),
    ("players: 2\nrivals: [{}, {}]" + SCORE, "impossible-position", "rivals"),
    (refusing("{claim: [Lagos, Luanda], pay: {wild: 16}}"), "impossible-position", "{wild: 16}"),
    # Moves
    (refusing("{}"), "bad-move", "{}"),
    (refusing("resign"), "bad-move", "resign"),
    (refusing("{build: harbor}"), "bad-move", "{build: harbor}"),
    (refusing("{take: wild, draw: ship}"), "bad-move", "draw"),
    (refusing("{take: wild, pay: {wild: 1}}"), "bad-move", "pay"),
    (refusing("{take: ship}"), "bad-move", "ship"),
    (refusing("{draw: wild}"), "bad-move", "wild"),
    (refusing("{draw: ship, keep: 1}"), "bad-move", "keep"),
    (refusing("{exchange: {ship: 1}, for: Ship}"), "bad-move", "Ship"),
    ("expect: {allowed: [{take: wild, by: wild-pick}]}", "bad-move", "by"),
    # Shape
    ("expect: {}", "nothing-expected", "expect"),
    ("expect: {allowed: [], refused: [], sheet: {}, pieces: {}}", "nothing-expected", "expect"),
    ("name: nothing", "missing-key", "name: nothing"),
    ("expect: {scoer: 0}", "unknown-key", "scoer"),
    ("expect: {score: many}", "bad-value", "many"),
    ("expect: {scores: [0]}", "bad-value", "[0]"),
    ("expect: {turns-left: some}", "bad-value", "some"),
    ("you: {hand: {wild: -1}}" + SCORE, "bad-value", "-1"),
    ("you: {pieces: {train: 1, Train: 2}}" + SCORE, "repeated-key", "Train"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "code", "marked"), MISTAKES)
def test_a_mistake(text, code, marked, tmp_path):
    _, found = read(tmp_path, shipped_model("world"), text)
    assert [(each.code, each.span.source.text[each.span.start : each.span.end]) for each in found] == [(code, marked)]


@pytest.mark.parametrize(
    "text",
    [
        "you: {routes: [[Lagos, Luanda], [Lagos, Luanda]]}",  # both lanes, with two players
        "you: {buildings: {harbor: [Moskva, Moskva]}}",  # inland, and twice
        "you: {hand: {wild: 14}, pieces: {train: 25, ship: 50}}",  # more pieces than a player keeps
        f"you: {{routes: [{LONG_TRAINS}], pieces: {{train: 2}}}}",
        "you: {tickets: [[Tehran, Casablanca, Al-Qahira]], routes: [[Athina, Tehran, Grey, train]]}",
        "rivals: [{}, {}, {}, {}]",
    ],
)
def test_a_position_need_not_be_reachable(text, tmp_path):
    scenarios, found = read(tmp_path, shipped_model("world"), text + SCORE)
    assert (len(scenarios), found) == (1, [])
