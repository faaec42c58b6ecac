import random

import pytest

from tests.harness.invariants import check_view_keeps_secrets, play_checked, random_move, tickets_in_play
from tests.support.games import BOARDS, shipped_engine


def hoard(moves, rng):
    """Runs the decks dry, and keeps them so."""
    return random_move([move for move in moves if move.action in ("take", "draw")] or moves, rng)


@pytest.mark.parametrize("choose", [random_move, hoard])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("name", BOARDS)
def test_random_play_keeps_the_invariants(name, players, choose):
    engine = shipped_engine(name)
    game = play_checked(engine, players, seed=players, choose=choose)
    gone = len(engine.BOARD.tickets) - len(tickets_in_play(game))
    if name == "europe":  # the long tickets not dealt, and up to two that each player gave up
        assert 6 - players <= gone <= 6 - players + 2 * players
    else:
        assert gone == 0


@pytest.mark.parametrize(
    "leak",
    [
        pytest.param(lambda view: view._state.players[0].hand, id="a rival's hand"),
        pytest.param(lambda view: view._state.players[0].tickets, id="a rival's tickets"),
        pytest.param(lambda view: view._state.players[0].mix, id="a rival's mix"),
        pytest.param(lambda view: view._state.decks[1], id="the cards to come"),
        pytest.param(lambda view: view._state.ticket_deck, id="the tickets to come"),
        pytest.param(lambda view: view._state.seed, id="the seed"),
    ],
)
def test_the_harness_would_notice_a_leak(leak, monkeypatch):
    game = shipped_engine("world").Game(players=2, seed=1)
    while (game.view(1).phase, game.player) != ("mix", 1):
        game.play(game.legal_moves()[0])
    check_view_keeps_secrets(game, 1, random.Random(1))
    monkeypatch.setattr(type(game.view(1)), "leak", property(leak), raising=False)
    with pytest.raises(AssertionError):
        check_view_keeps_secrets(game, 1, random.Random(1))
