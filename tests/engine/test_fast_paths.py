"""The fast machine that engines use, against the plain one, which asks `Legality` about every move."""

import json
import random

import pytest

from tests.engine.small_game import small_engine
from tests.harness.invariants import random_move
from tests.harness.secrets import PlainTwin
from tests.support.cookbook import RECIPES, files_of
from tests.support.games import engine_of, shipped_engine, write_game

BUSY_RULES = {
    "wild-tax": "when you take a face-up card, lose 1",
    "refund": "when you claim a route, draw 2 train cards if its length is at least 3, otherwise score 1",
    "shy": "you cannot take a face-up card if the number of your cards is at least 9",
    "modest": "you cannot take a face-up red card if you have at least 2 red cards",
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


@pytest.mark.parametrize(("board", "players"), [("usa", 2), ("world", 4), ("united-kingdom", 3)])
def test_the_open_routes_are_those_that_no_clause_bans(board, players):
    game, rng = shipped_engine(board).Game(players, 1), random.Random(1)
    while not game.over:
        game.play(random_move(game.legal_moves(), rng))
        if rng.random() < 0.02:
            view = game.view(rng.randrange(players))
            unclaimed = [route for route in view.board.routes if view.owner(route) is None]
            for seen in view, view.suppose(rivals_routes=unclaimed[::7]):
                expected = [route for route in unclaimed if seen.owner(route) is None and not seen.bans(route)]
                assert list(seen.open_routes()) == expected == list(filter(seen.is_open, view.board.routes))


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


@pytest.mark.parametrize("board", ["france", "germany", "old-west", "pennsylvania"])
def test_it_does_on_the_boards_with_choices(board):
    assert_same_game(shipped_engine(board), 3, seed=1)


@pytest.mark.parametrize("title", ["Japan", "Heart of Africa", "San Francisco", "An action of my own"])
def test_it_does_with_the_recipes_that_have_events_choices_or_side_decks(title, tmp_path):
    base, settings, files = files_of(RECIPES[title])
    assert_same_game(engine_of(write_game(tmp_path, base, settings, **files)), 2, seed=1)


GEMS = {
    "gem": {"sorts": {f"size-{size}": {"bank": 2, "numbers": {"length": size}} for size in (1, 2, 9)}},
    "coin": {"bank": 3, "each": 1, "secret": True},
}
# Each game has options that run out, and options that a short cut must leave to a trial.
CHOICES = {
    "places": {
        "lay": "at the end of your turn, put a gem on an unclaimed route of its length",
        "lift": "when you claim a route, take the gems on it",
        "drop": "at the start of your turn, you may put 1 coin on a city",
        "gift": "after you take cards, you may give 2 coins to a rival",
        "loot": "as your turn, you may choose a city and take the coins there",
        "rob": "before your action, you may take 1 coin from a rival",
    },
    "sites": {
        "alone": "you cannot build a hut if there is a hut at its city",
        "busy": "a hut is busy if there is a claimed route at it",
        "ends": "when you claim a route, you may build a hut at it",
        "fair": "before your action, you may build a busy hut for free",
        "swap": "on your turn, you may pay 4 train cards to gain 1 coin",
    },
    "events that takes can't bring about": {
        "rich": "the first time you have 2 coins, score 3",
        "wage": "after you take cards, gain 1 coin",
        "dole": "when you claim a route, each rival gains 1 coin",
        "hut": "the first player to have a hut gains a gem",
        "won": "you win once your score is at least 3 and you have 3 tickets",
    },
    "events that cards bring about": {"full": "the first time you have at least 10 cards, score 3"},
    "events that rounds bring about": {"late": "the first time the number of rounds is at least 2, score 3"},
}


@pytest.mark.parametrize("name", CHOICES)
def test_it_does_where_options_are_not_tried_and_events_not_asked_for(name, tmp_path):
    rules = CHOICES[name] | {"cost": "to build a hut, pay 3 train cards"}
    engine = small_engine(tmp_path, rules, tokens=GEMS, buildings={"hut": 2}, numbers={"token": ["length"]})
    for seed in range(4):
        assert_same_game(engine, 2 + seed % 2, seed)
