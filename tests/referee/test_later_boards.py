"""The later boards' engines against their referees.

Each names the rare cases that its games must meet. If a change to a chooser or a board loses one, find new seeds.
"""

import pytest

from tests.referee import event_boards, plain_boards, token_boards
from tests.referee.box import open_box
from tests.referee.choosers import dabbler, hoarder, inventor, looper, planner
from tests.referee.match import play_all
from tests.support.games import shipped_engine

USUAL_CHOOSERS = (planner, dabbler, planner, hoarder, planner)
FIRST_CHOOSERS = {"india": looper, "united-kingdom": inventor}
TUNNELS = {"surcharge paid", "withdraw", "tunnel of wilds with a match", "tunnel with few cards to reveal"}
DEAD_ENDS = {"ticket stopped by a dead end", "path stopped by a dead end"}

# Each board's referee, seeds and rare cases.
BOARDS = {
    "usa-1910": (plain_boards.Usa1910, [0], {"ticket completed", "ticket failed"}),
    "europa-1912": (event_boards.Europa1912, [0, 1], {
        "building 3", "depot placed", "own warehouse emptied", "rival's warehouse emptied", "warehouses turned out",
        "the warehouse got the last card",
    }),
    "first-journey-usa": (event_boards.FirstJourney, [1, 2], {
        "use", "second lane", "drawn already complete", "coast to coast", "won by six", "ended by pieces",
    }),
    "nordic-countries": (plain_boards.NordicCountries, [1, 4], TUNNELS | {
        "face-up wild second", "three wilds stay", "second lane", "only stand-ins",
        "stand-ins of 3 for a route", "stand-ins of 4 for a route",
    }),
    "switzerland": (plain_boards.Switzerland, [1, 2], TUNNELS | DEAD_ENDS | {
        "face-up wild second", "redeal", "second lane", *(f"ticket with {n} of its ends joined" for n in range(3)),
    }),
    "india": (plain_boards.India, [1], {"ferry", "0 mandalas", "1 mandalas"}),
    "legendary-asia": (plain_boards.LegendaryAsia, [2], {
        "ferry", "second lane", "1 mountains", "2 mountains", "no trains for the mountains",
    }),
    "new-york": (plain_boards.NewYork, [3, 4], {"second lane", "win shared"}),
    "london": (plain_boards.London, [0, 1], {"second lane", "district joined"}),
    "nederland": (token_boards.Nederland, [3, 5], {
        "tickets reshuffled", "tie in coins",
        *(f"{paid} a toll to {payee}" for paid in ("paid", "loan for") for payee in ("a rival", "the bank")),
    }),
    "pennsylvania": (token_boards.Pennsylvania, [0, 8], {
        "decline", "company sold out", "tie in shares", "globetrotter shared", "ticket stopped by a dead end",
    }),
    "old-west": (token_boards.OldWest, [3, 4], {
        "decline", "ferry", "second lane", "building 3",
        *(f"{markers} markers, {yours} of them yours" for markers in range(3) for yours in range(markers + 1)),
    }),
    "germany": (token_boards.Germany, [6], {
        "decline", "a pile runs low", "second lane", "tie for 20", "tie for 10", "ticket stopped by a dead end",
    }),
    "united-kingdom": (token_boards.UnitedKingdom, [0, 2], {
        *token_boards.TECHNOLOGIES, "New York", "right of way used", "right of way wasted", "three wilds stay", "pass",
        *(f"stand-ins of {size} for {thing}" for size in (3, 4) for thing in ("a route", "a token")),
    }),
    "france": (token_boards.France, [0, 6], DEAD_ENDS | {
        "crossing shut", "lane shut", "second lane", "no track to lay", "ferry",
    }),
}  # fmt: skip


def table(name, board, seed):
    players = board.min_players + seed % (board.max_players - board.min_players + 1)
    choosers = [USUAL_CHOOSERS[(seed + seat) % len(USUAL_CHOOSERS)] for seat in range(players)]
    return seed, [FIRST_CHOOSERS.get(name, choosers[0]), *choosers[1:]]


@pytest.mark.parametrize("name", BOARDS)
def test_engine_agrees_with_the_referee(name):
    referee, seeds, rare_cases = BOARDS[name]
    engine, box = shipped_engine(name), open_box(name, figures=referee.FIGURES)
    met = play_all(engine, box, [table(name, engine.BOARD, seed) for seed in seeds], referee)
    assert rare_cases - met == set()
