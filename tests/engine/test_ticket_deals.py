"""Splits, limits and side decks, as a player meets them."""

from collections import Counter

import pytest

from rulesdsl.compiler.pipeline import compile_game
from rulesdsl.tools.build.engine_loader import load_engine
from tests.engine.test_dealing import FILES, longs
from tests.support.games import write_game

SETTINGS = """
    ticket-piles: [long]
    tags: {ticket: [scenic]}
    decks: {terrain: {refill: own}, ferry: {refill: none}}
    setup:
      display: {terrain: 2}
      tickets: {draw: 3, keep: 2, split: true, most: {long: 1}, rest: shuffle}
    turn:
      tickets: {draw: 2, also: {long: 1}, keep: 1, most: 2, rest: discard}
"""


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    return load_engine(compile_game(write_game(tmp_path_factory.mktemp("deal"), "classic", SETTINGS, **FILES))[0])


def play(game, wanted):
    game.play(next(move for move in game.legal_moves() if wanted(move)))


def started(engine):
    """Each player has kept three of the main pile's ten."""
    game = engine.Game(2, 5)
    for _ in range(2):
        play(game, lambda move: move.target == {"tickets": 3, "long": 0})
        play(game, lambda move: len(move.target) == 3)
    return game


def test_the_split_is_announced_before_any_ticket_is_seen(engine):
    game = engine.Game(2, 5)
    assert (game.view(0).phase, list(game.view(0).offered)) == ("split", [])
    assert [move.target["long"] for move in game.legal_moves()] == [0, 1, 2, 3]
    play(game, lambda move: move.target["long"] == 2)
    assert [(len(move.target), longs(move.target)) for move in game.legal_moves()] == [(2, 1), (2, 1)]
    play(game, lambda move: True)
    assert game.view(0).ticket_piles == {"tickets": 9, "long": 3}
    assert engine.Game.replay(game.record()).view(0).ticket_piles == {"tickets": 9, "long": 3}


def test_a_turn_draws_from_both_piles_and_discards_the_rest(engine):
    game = started(engine)
    play(game, lambda move: move.action == "draw")
    assert (len(game.view(0).offered), longs(game.view(0).offered)) == (3, 1)
    assert Counter(len(move.target) for move in game.legal_moves()) == {1: 3, 2: 3}
    play(game, lambda move: len(move.target) == 1)
    assert (game.view(0).ticket_piles, len(game.view(0).ticket_discards)) == ({"tickets": 2, "long": 3}, 2)


@pytest.mark.parametrize("deck", ["train", "terrain"])
def test_with_one_refilling_deck_nobody_is_asked_which(engine, deck):
    game = started(engine)
    play(game, lambda move: move.target == deck and move.cards and not move.cards[0].wild)
    assert game.view(0).phase == "take"
    assert Counter(card.deck for card in game.view(0).display) == {"train": 5, "terrain": 2}
