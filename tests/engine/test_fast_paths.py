"""The fast machine that engines use, against the plain one, which asks `Legality` about every move."""

import json
import random

import pytest

from tests.harness.invariants import random_move
from tests.harness.secrets import PlainTwin
from tests.support.games import engine_of, shipped_engine, write_game

BUSY_RULES = {
    "wild-tax": "when you take a face-up card, lose 1",
    "refund": "when you claim a route, draw 2 train cards if its length is at least 3, otherwise score 1",
    "shy": "you cannot take a face-up card if the number of your cards is at least 9",
    "content": "you cannot draw tickets if the number of your tickets is at least 4",
    "short-first": "you cannot claim a route if its length is at least 4 and the number of rounds is at most 9",
    "dear": "to claim a gray route, pay 1 less for each of your tickets",
}


def assert_same_game(engine, players, seed):
    game, rng = engine.Game(players, seed), random.Random(seed)
    plain = PlainTwin(engine, game)
    while not game.over:
        move = random_move(game.legal_moves(), rng)
        plain.follow(game.legal_moves(), move)
        game.play(move)
        plain.compare(game)


@pytest.mark.parametrize(
    ("board", "players"),
    [("world", 4), ("great-lakes", 2), ("usa", 3), ("europe", 5), ("europa-1912", 2), ("first-journey-usa", 3)],
)
def test_the_plain_machine_plays_the_same_game(board, players):
    assert_same_game(shipped_engine(board), players, seed=players)


def test_it_does_with_bans_rewards_and_prices_that_no_table_covers(tmp_path):
    engine = engine_of(write_game(tmp_path, rules=json.dumps({"rules": BUSY_RULES})))
    for seed in range(2):
        assert_same_game(engine, 2 + seed, seed)
