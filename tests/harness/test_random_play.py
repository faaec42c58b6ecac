import random

import pytest

from tests.harness.invariants import hoard, play_checked, random_move
from tests.harness.secrecy import check_view_keeps_secrets
from tests.harness.stocktaking import tickets_in_play
from tests.support.games import BOARDS, CONTENT, engine_of, shipped_engine, write_game

LATER_BOARDS = sorted({path.parent.name for path in CONTENT.glob("*/tickets.yaml")} - set(BOARDS))
BOX_TICKETS = ("europa-1912", "legendary-asia", "nordic-countries", "switzerland")


@pytest.mark.parametrize(("players", "choose"), [(2, hoard), (5, random_move)])
@pytest.mark.parametrize("name", BOARDS)
def test_random_play_keeps_the_invariants(name, players, choose):
    engine = shipped_engine(name)
    game = play_checked(engine, players, seed=players, choose=choose)
    gone = len(engine.BOARD.tickets) - len(tickets_in_play(game))
    if name == "europe":  # the long tickets not dealt, and up to two that each player gave up
        assert 6 - players <= gone <= 6 - players + 2 * players
    else:
        assert gone == 0


@pytest.mark.parametrize("name", LATER_BOARDS)
def test_it_does_on_every_later_board(name):
    engine = shipped_engine(name)
    game = play_checked(engine, min(engine.BOARD.max_players, 4), seed=1)
    assert (len(tickets_in_play(game)) < len(engine.BOARD.tickets)) == (name in BOX_TICKETS)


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


@pytest.mark.parametrize(
    ("name", "leak"),
    [
        pytest.param("nederland", lambda view: view._state.players[0].tokens, id="secret tokens"),
        pytest.param("nederland", lambda view: view._state.bank, id="their bank"),
        pytest.param("pennsylvania", lambda view: view._state.players[0].tokens, id="counted tokens"),
        pytest.param("pennsylvania", lambda view: view._state.players[0].seniority, id="who took one first"),
        pytest.param("europa-1912", lambda view: view._state.spot_cards[1], id="the seat's own warehouse"),
        pytest.param("germany", lambda view: view._state.ticket_deck, id="the piles of tickets"),
    ],
)
def test_it_would_notice_a_leak_on_a_later_board(name, leak, monkeypatch):
    game, rng = shipped_engine(name).Game(players=4, seed=1), random.Random(1)
    while game.view(1).turns < 60:
        game.play(random_move([move for move in game.legal_moves() if move.action != "draw"], rng))
    check_view_keeps_secrets(game, 1, random.Random(1))
    monkeypatch.setattr(type(game.view(1)), "leak", property(leak), raising=False)
    with pytest.raises(AssertionError):
        check_view_keeps_secrets(game, 1, random.Random(1))


def test_a_free_claim_that_takes_no_pieces_keeps_the_invariants(tmp_path):
    rules = """
        rules:
          gift: at the start of your turn, you may claim a route of length 1 for free
          bridges: to claim a gray route, use no trains
    """
    game = play_checked(engine_of(write_game(tmp_path, "london", rules=rules)), 2, seed=1)
    view = game.view(0)
    assert view.pieces()["train"] + sum(route.length for route in view.routes()) > view.board.pieces["train"]
