"""Choices of price, tokens, pieces and stand-ins, from a sentence to the moves."""

import random
from collections import Counter

import pytest

from tests.engine.test_fast_paths import assert_same_game
from tests.support.games import engine_of, write_game

GAME = """
format: 1
name: Prices
extends: classic
colors: [red, blue, green]
pieces: {train: 14}
buildings: {hut: 2}
tags: {route: [ferry, long, mountain, bullet, bed, tunnel, sea, toll]}
decks: {ferry: {refill: none}}
setup: {tickets: {draw: 0, keep: 0}}
turn: {tickets: {draw: 0, keep: 0}}
"""
DECKS = """
decks:
  train:
    - {face: train, colors: all, count: 16}
    - {face: wild, wild: true, count: 8}
  ferry:
    - {face: ferry, value: 2, count: 4}
"""
TOKENS = """
tokens:
  coin: {each: 4}
  booster: {bank: 2}
  bullet-train: {bank: 1}
  track: {colors: all, bank: 1}
"""
ROUTES = {"ferry": 3, "long": 4, "mountain": 2, "bullet": 3, "bed": 2, "tunnel": 2, "sea": 5, "toll": 2}
RULES = """
rules:
  ferries: to claim a ferry route, instead pay 1 wild card and 2 train cards in one color
  three-for-one: to claim a ferry route, any 3 cards count as a wild
  no-wilds: to claim a long route, pay no wild cards
  four-for-one: to claim a long route, any 4 cards count as 1 card
  mountains: to claim a mountain route, also pay 2 trains
  no-trains: to claim a bullet route, use no trains if there is a bullet-train in the bank
  bullets: when you claim a bullet route, put a bullet-train on it
  beds: to claim a bed route, instead pay train cards worth its length in the color of its track
  lay-track: after you take cards, put a track on an unclaimed bed route
  tunnels: to claim a tunnel route, also reveal 3 train cards and pay 1 more per matching card
  stand-in: to claim a tunnel route, a green card counts as a wild
  seas: to claim a sea route, instead pay ferry cards worth 3 and 2 train cards in one color
  bribe: to claim a toll route, you may instead pay 3 coins
  rush: to claim a toll route, also pay 1 wild card if you have a hut at it
  huts: to build a hut, pay 2 wild cards or 1 coin
  shop: before your action, you may buy a booster
  booster-cost: to buy a booster, pay 1 wild card
  booster: any 2 cards count as a wild if you have a booster
  clean: when you claim a ferry route, score the number of cards paid
"""


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    lanes = [(tag, length) for tag, length in ROUTES.items() for _ in range(2)]
    cities = "".join(f"  - {{name: C{n}}}\n" for n in range(len(lanes) + 1))
    routes = "".join(
        f"  - {{from: C{n}, to: C{n + 1}, length: {length}, color: gray, tags: [{tag}]}}\n"
        for n, (tag, length) in enumerate(lanes)
    )
    files = {"game": GAME, "decks": DECKS, "tokens": TOKENS, "rules": RULES}
    return engine_of(write_game(tmp_path_factory.mktemp("prices"), map=f"cities:\n{cities}routes:\n{routes}", **files))


def cards(engine, words):
    by_letter = {card.name[0]: card for card in engine.BOARD.cards}
    return [by_letter[letter] for letter in words]


def letters(some):
    return "".join(sorted(card.name[0] for card in some))


def route(engine, tag):
    return next(each for each in engine.BOARD.routes if tag in each.tags)


def holding(engine, hand, pieces=14):
    """A game in which the first player has this hand, and is about to move."""
    game = engine.Game(2, 1)
    state, machine = game._state, game._machine
    state.you.hand = sum(card.unit for card in cards(engine, hand))
    machine.holdings.start_with(state.you, [pieces])
    game._legal = machine.movegen.turn_openings(state)
    return game


def offered(game, action):
    return [move for move in game.legal_moves() if move.action == action]


def claim(game, target):
    (move,) = [move for move in offered(game, "claim") if move.target is target]
    game.play(move)


@pytest.mark.parametrize(
    ("tag", "hand", "missing"),
    [
        ("ferry", "rrw", 0),
        ("ferry", "rrbbg", 0),  # any 3 cards replace the wild
        ("ferry", "rrbg", 1),
        ("long", "rrrw", 1),  # a wild alone replaces nothing
        ("long", "rrrwwbg", 0),  # but may be one of the 4
        ("long", "rrwwwwbbgg", 0),
        ("long", "rrwwwbbgg", 1),
        ("sea", "ffrr", 0),  # a ferry card has no color, and covers one or two waves
        ("sea", "fwbb", 0),
        ("sea", "fffr", 1),  # and nothing else
        ("sea", "ffrb", 1),
    ],
)
def test_published_rules(engine, tag, hand, missing):
    game, target = holding(engine, hand), route(engine, tag)
    cost = game.view(0).cost(target)
    assert cost.missing() == missing
    assert bool(cost.payments()) == any(move.target is target for move in offered(game, "claim")) == (not missing)


def test_only_cards_that_leave_the_price_payable_can_be_laid(engine):
    game, ferry = holding(engine, "rrrbg"), route(engine, "ferry")
    cost = game.view(0).cost(ferry)
    assert str(cost) == "2 train cards in one color and 1 wild card (any 3 cards count as a wild)"
    assert [letters(cost.to_lay(payment)) for payment in cost.payments()] == ["bgr"]
    claim(game, ferry)
    for letter, choices in zip("rgb", ("bgr", "bg", "b"), strict=True):
        assert not offered(game, "pay") and letters(move.cards[0] for move in offered(game, "lay")) == choices
        game.play(next(move for move in offered(game, "lay") if letters(move.cards) == letter))
        assert game.view(0).cost(ferry).missing() == 0
    (move,) = game.legal_moves()
    assert letters(move.cards) == "rr"
    game.play(move)
    assert game.scores()[0] == 4 + 5  # a route of 3, and the cards paid


def test_tokens_may_be_paid_in_place_of_cards(engine):
    game = holding(engine, "rr")
    claim(game, route(engine, "toll"))
    assert [str(move).split(" for ")[0] for move in game.legal_moves()] == ["pay 2 red train", "pay 3 coins"]
    game.play(game.legal_moves()[1])
    view = game.view(0)
    assert letters(view.hand) == "rr" and {token.name: n for token, n in view.tokens().items()} == {"coin": 1}


def test_a_route_takes_the_pieces_that_its_price_says(engine):
    mountain, bullet = route(engine, "mountain"), route(engine, "bullet")
    assert mountain not in [move.target for move in offered(holding(engine, "rr", pieces=3), "claim")]
    for target, before, taken in ((mountain, 4, 4), (bullet, 1, 0)):
        game = holding(engine, "rrr", pieces=before)
        assert game.view(0).cost(target).pieces == ({"train": taken} if taken else {})
        claim(game, target)
        game.play(game.legal_moves()[0])
        assert game.view(0).pieces() == {"train": before - taken}


@pytest.mark.parametrize("seed", range(4))
def test_the_tables_agree_with_the_plain_machine(engine, seed):
    assert_same_game(engine, 2 + seed % 2, seed)


def test_random_games_lose_no_card_and_replay(engine):
    for seed in range(10):
        game, rng = engine.Game(2, seed), random.Random(seed)
        while not game.over:
            game.play(rng.choice(game.legal_moves()))
        view = game.view(0)
        seen = Counter(card.deck for card in (*view.hand, *game.view(1).hand, *view.display, *view.discards))
        assert seen + Counter(view.deck_sizes) == {"train": 56, "ferry": 4}
        assert engine.Game.replay(game.record()).scores() == game.scores()


def test_a_price_and_a_ban_count_the_tokens_that_this_many_players_bring(tmp_path):
    rules = """
    rules:
      dear: to claim a red route, instead pay train cards worth the number of coins in the game
      short: you cannot claim a route if its length is more than the number of coins in the game
    """
    engine = engine_of(write_game(tmp_path, tokens="tokens: {coin: {each: 1}}", rules=rules))
    red = next(each for each in engine.BOARD.routes if each.color == "red")
    for players in (2, 5):
        game = engine.Game(players, seed=1)
        state = game._state
        assert engine.game.MACHINE.market.quote(state, state.you, red).only_cards.size == players
        banned = engine.rules.short(state, state.you, engine.BOARD.all_routes)
        assert all(bool(each.bit & banned) == (each.length > players) for each in engine.BOARD.routes)
