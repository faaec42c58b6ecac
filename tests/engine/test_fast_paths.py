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
UNEVEN_PRICES = {
    "toll": "to claim a red route, also pay 1 card of any color",
    "crossing": "to claim a route of length 2, also pay 2 trains",
    "thrift": "to claim a blue route, use 1 train if the number of your tickets is at least 5",
    "three-for-one": "any 3 cards count as a wild if you have at least 6 tickets",
    "early": "you cannot buy a booster if you have no routes",
    "rivalry": "you cannot claim a green route if a rival has a propeller",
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


def test_it_does_with_stand_ins_and_with_tokens_on_sale_that_lift_bans(tmp_path):
    files = {"rules": json.dumps({"rules": UNEVEN_PRICES, "remove": ["four-for-one"]})}
    engine = engine_of(write_game(tmp_path, "united-kingdom", **files))
    actions = engine.game.MACHINE.rules.actions
    asked_afresh = {ban.name for ban in [*actions.claim.bans, *actions.buy.bans] if not ban.by_your_tokens}
    assert asked_afresh == {"own-double", "small-double", "early", "rivalry"}
    assert_same_game(engine, 2, seed=1)


def test_it_does_where_the_tables_screen_and_no_card_stands_in(tmp_path):
    rules = {name: UNEVEN_PRICES[name] for name in ("toll", "crossing", "thrift")}
    engine = engine_of(write_game(tmp_path, "europe", rules=json.dumps({"rules": rules})))
    market = engine.game.MACHINE.market
    assert market.untabled_routes and not market.unscreened_routes
    assert_same_game(engine, 2, seed=1)
