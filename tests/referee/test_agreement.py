"""The generated engines against the referee, over seeded games.

Each test names the rare cases that its games must meet. If a change to a chooser or a board loses one, find new seeds.
"""

from itertools import combinations, cycle, pairwise

import pytest
import yaml

from tests.referee.box import FIGURES, open_box
from tests.referee.choosers import dabbler, hoarder, planner
from tests.referee.match import play_all
from tests.support.games import BOARDS, engine_of, shipped_engine, write_game

TABLES = [
    *([planner] * players for players in (2, 3, 4, 5)),
    [dabbler, dabbler, planner, dabbler],
    [hoarder, planner, hoarder],
    [hoarder, planner, dabbler, hoarder, planner],
]
# By their places above, which are also their seeds: the quickest that meet every rare case.
TABLES_PLAYED = {"world": (0, 2, 5), "great-lakes": (1, 3, 5), "usa": (0, 1, 6), "europe": (1, 5, 6)}

EVERYWHERE = {
    "ticket completed", "ticket failed", "second lane", "blind wild first", "reshuffle", "redeal", "redeals given up",
    "gap filled", "no second card", "only wilds for a second card", "last few tickets", "ended by pieces",
}  # fmt: skip
RAILS_AND_SAILS = {
    "swap", "refill", "redeal short of a deck", "half a double ship unused", "building 3",
    *(f"harbor with {count} tickets" for count in range(4)),
}  # fmt: skip
RARE_CASES = {
    "world": RAILS_AND_SAILS | {
        "tour in order", "tour out of order", "tour failed", "harbor with a tour", "pair route in two colors",
    },
    "great-lakes": RAILS_AND_SAILS | {"both kinds between two cities", "harbor with over 3 tickets"},
    "usa": {"pass"},
    "europe": {
        "ferry", "surcharge paid", "withdraw", "tunnel of wilds with a match", "tunnel with few cards to reveal",
        "building 3", "ticket completed by a borrowed route", *(f"tunnel with {count} matches" for count in range(4)),
    },
}  # fmt: skip


@pytest.mark.parametrize("name", BOARDS)
def test_engine_agrees_with_the_referee(name):
    met = play_all(shipped_engine(name), open_box(name), [(seed, TABLES[seed]) for seed in TABLES_PLAYED[name]])
    assert (EVERYWHERE | RARE_CASES[name]) - met == set()


def write_village(folder, base):
    """A board so small that scores tie, and that it fills up until everyone has to pass."""
    names = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Lime", "Oak", "Yew"]
    ring = pairwise([*names, names[0]])
    tags = ["port"] if base == "great-lakes" else []
    cities = [{"name": name, "tags": tags} for name in names]
    kinds = cycle(FIGURES[base].stock)
    routes = [{"from": a, "to": b, "kind": next(kinds), "length": 6, "color": "gray"} for a, b in ring]
    tickets = [{"from": a, "to": b, "points": 1} for a, b in combinations(names, 2)]
    if base == "europe":
        for ticket in tickets[:5]:
            ticket["tags"] = ["long"]
    board = yaml.safe_dump({"cities": cities, "routes": routes})
    return write_game(folder, base, map=board, tickets=yaml.safe_dump({"tickets": tickets}))


@pytest.mark.parametrize(
    ("base", "seeds", "endings"),
    [
        (
            "usa",
            [34, 82, 451],
            {"won by completed tickets", "won by longest path", "win shared", "longest path shared"},
        ),
        ("europe", [29, 96, 99], {"won by completed tickets", "won by fewest stations", "win shared"}),
        ("great-lakes", [137], {"win shared"}),
    ],
)
def test_engine_agrees_on_ties_and_on_a_round_of_passes(base, seeds, endings, tmp_path):
    folder = write_village(tmp_path / "village", base)
    met = play_all(engine_of(folder), open_box(base, folder), [(seed, [dabbler] * 3) for seed in seeds])
    assert {"ended by passes", *endings} - met == set()
