"""Whatever compiles, the bots play to its end."""

import pytest

from rulesdsl.tools.build.engine_loader import load_engine
from tests.bots.playing import completion, ended_by_clause, play, play_out, seat_bots, variant
from tests.lint.random_games import write_random_game
from tests.support.games import shipped_engine

# For each: the base, the rules, and the share of their tickets that planners should still complete.
AWKWARD = {
    "one network, and a slow start": (
        "usa",
        [
            "you cannot claim a route unless you have a route touching it or you have no routes",
            "you cannot claim a route if the number of rounds is at most 7",
        ],
        0.7,
    ),
    "a hand limit, and ruinous routes": (
        "europe",
        ["you cannot take a card if you have 12 or more cards", "when you claim a route, lose 20"],
        0,
    ),
    "no wilds for ships, and one-way exchanges": (
        "great-lakes",
        ["you cannot pay more than 0 wild cards to claim a ship route", "you cannot exchange a ship piece"],
        0.6,
    ),
    "rising prices": (
        "usa",
        ["to claim a route, also pay train cards worth the number of your routes touching it in its color"],
        0.5,
    ),
}


@pytest.mark.parametrize("title", AWKWARD)
def test_awkward_rules(title, tmp_path):
    base, clauses, least = AWKWARD[title]
    engine = variant(tmp_path, base, {f"house-{number}": clause for number, clause in enumerate(clauses)})
    games = [play(engine, ["planner"] * 3, seed) for seed in range(2)]
    assert completion(games) >= least
    assert all(map(ended_by_clause, [*games, play(engine, ["collector"] * 2, 0)]))


def test_made_up_games(tmp_path):
    """With up to three decks and kinds of piece; some have no display, no wilds, or no tickets dealt."""
    played = 0
    for seed in range(15, 19):
        linted = write_random_game(tmp_path / str(seed), seed)
        if not linted.has_errors:
            engine = load_engine(linted.game)
            played += 1
            for names in (
                ["planner"] * engine.BOARD.min_players,
                (["collector", "planner"] * 3)[: engine.BOARD.max_players],
            ):
                assert play(engine, names, seed).over, (seed, names)
    assert played >= 2


@pytest.mark.parametrize("name", ["europe"])
def test_bots_can_take_over_a_game_at_any_point(name):
    """As they do when a saved game is resumed."""
    game = shipped_engine(name).Game(4, 2)
    bots = seat_bots(game, ["planner"] * 4, 2)
    resumed = {}
    while not game.over:
        view = game.view(0)
        resumed.setdefault((view.phase, view.turns > 60), game.copy())
        game.play(bots[game.player].choose(game.legal_moves()))
    assert len(resumed) >= 7
    for copy in resumed.values():
        play_out(copy, seat_bots(copy, ["planner"] * 4, 3))
    assert all(map(ended_by_clause, resumed.values()))
    assert completion(list(resumed.values())) >= 0.75
