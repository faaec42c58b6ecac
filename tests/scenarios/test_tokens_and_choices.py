"""Scenarios of tokens, choices and set-up: each new expectation can fail, and each slip has a message."""

import pytest

from tests.scenarios.running import read, run
from tests.support.games import engine_of, model_of, shipped_model, write_game

SETTINGS = """
buildings: {post: 2}
ticket-piles: [long]
turn: {build: []}
"""
TOKENS = """
tokens:
  coin: {each: 5, bank: 10, secret: true}
  gem: {sorts: {ruby: 2, pearl: 2}}
spots:
  pot: {}
  chest: {each: true}
"""
RULES = """
rules:
  bribe: to claim a route, you may instead pay 3 coins
  gems: when you claim a route, for each of its cities, you may take a gem there
  tip: before your action, you may pay 1 coin to the pot
  post-cost: to build a post, pay 2 train cards
  posts: as your turn, you may build a post
  wealth: at the end, score the number of your gems
"""
TICKETS = "change: [{from: New York, to: Seattle, tags: [long]}]"


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("game"), "usa", SETTINGS, tokens=TOKENS, rules=RULES, tickets=TICKETS)
    return model_of(folder), engine_of(folder)


POSITION = """
you: {tokens: {ruby: 1}, shown: [[Denver, El Paso]], buildings: {post: [Miami]}, spots: {chest: {wild: 1, coin: 2}}}
rivals: [{tokens: {coin: 1}, hand: {wild: 2}}]
tokens-on: [{at: Dallas, tokens: [pearl]}, {at: [Dallas, Houston], tokens: {coin: 1}}]
spots: {pot: {coin: 1}}
"""


@pytest.mark.parametrize(
    ("right", "wrong", "found"),
    [
        ("tokens: {coins: 5, gem: 1}", "tokens: {pearl: 1}", "0 pearl"),
        ("bank: {coin: 10, gems: 2}", "bank: {ruby gem: 2}", "1 ruby gem in the bank"),  # 20 coins, less 5, 1, 2, 1, 1
        ("tokens-on: [{at: Dallas, tokens: [gem]}]", "tokens-on: [{at: Dallas, tokens: {}}]", "1 pearl gem on Dallas"),
        ("spots: {chest: 3, pot: [coin]}", "spots: {chest: [wild]}", "1 wild and 2 coin in the chest"),
        ("shown: [[Denver, El Paso]]", "shown: []", "Denver"),
        ("buildings: {post: [Miami]}", "buildings: {}", "post at Miami"),
        ("rivals: [{hand-size: 2, tokens: [coin]}]", "rivals: [{hand-size: 3}]", "a hand of 2 cards"),
        ("ticket-piles: {long: 1, tickets: 28}", "ticket-piles: {long: 0}", '1 in the pile "long"'),
        ("offered: 0", "offered: {long: 1}", "0 long tickets on offer"),
        ("ticket-discards: 0", "ticket-discards: 1", "0 discarded tickets"),
    ],
)
def test_an_expectation_passes_only_if_it_is_so(tmp_path, board, right, wrong, found):
    assert run(tmp_path, board, f"{POSITION}expect: {{{right}}}") == []
    [failure] = run(tmp_path, board, f"{POSITION}expect: {{{wrong}}}")
    assert found in failure.found


@pytest.mark.parametrize(
    ("moves", "expect"),
    [
        ("{claim: [Dallas, Houston], pay: {coin: 3}}", "tokens: {coin: 2}, hand-size: 3"),
        ("{claim: [Dallas, Houston], pay: [red train]}", "tokens: {coin: 5}, hand-size: 2"),
        ("{claim: [Dallas, Houston]}, {choose: ruby}", "tokens: {ruby: 1}, turn: rival 1"),
        ("{claim: [Dallas, Houston]}, decline", "tokens: {gem: 0}, turn: rival 1"),
        ("{use: tip}", "spots: {pot: [coin]}, refused: [{use: tip, by: tip}]"),
        ("{use: posts}, {choose: Miami}", "buildings: {post: [Miami]}, hand-size: 1"),
        ("{use: posts}, {choose: Miami}, {pay: {red train: 2}}", "hand: [blue train]"),
        ("{use: posts}", "refused: [decline, {build: post, at: Miami, pay: [red train], by: post-cost}]"),
        ("{draw: tickets}, {keep: 1}", "ticket-piles: {tickets: 28}"),
    ],
)
def test_moves(tmp_path, board, moves, expect):
    position = "you: {hand: {red train: 2, blue train: 1}}\ntokens-on: [{at: Dallas, tokens: [ruby]}]\n"
    assert run(tmp_path, board, f"{position}moves: [{moves}]\nexpect: {{{expect}}}") == []


@pytest.mark.parametrize(
    ("moves", "refused", "found"),
    [
        ("", "{choose: ruby}", "nothing to choose"),
        ("", "decline", "nothing to choose"),
        ("", "{keep: 1}", 'no question for "keep"'),
        ("{claim: [Dallas, Houston]}", "{draw: train}", 'gems is still waiting for "choose" or "decline"'),
        ("{claim: [Dallas, Houston]}", "{claim: [Dallas, El Paso]}", "gems is still waiting"),
        ("{claim: [Dallas, Houston]}", "{choose: gem}", "could mean ruby gem or pearl gem"),
    ],
)
def test_a_move_out_of_place_is_not_taken_as_refused(tmp_path, board, moves, refused, found):
    position = "tokens-on: [{at: Dallas, tokens: [ruby, pearl]}]\n"
    [failure] = run(tmp_path, board, f"{position}moves: [{moves}]\nexpect: {{refused: [{refused}]}}")
    assert found in failure.found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("you: {tokens: {rubby: 1}}", 'no token is named "rubby"'),
        ("you: {tokens: {gem: 1}}", '"gem" could be any of 2 sorts of token'),
        ("you: {tokens: {ruby: 3}}", 'this makes 3 of the token "ruby gem", and the box has 2'),
        ("bank: {coin: 11}", "with those that the players start with, this makes 21"),
        ("you: {spots: {pot: [coin]}}", 'the players share the spot "pot"'),
        ("spots: {chest: [coin]}", 'each player has a spot "chest"'),
        ("spots: {pit: [coin]}", 'no spot is named "pit"'),
        ("spots: {pot: {wild: 15}}", 'this makes 15 of the card "wild"'),
        ("moves: [{use: wealth}]", 'the clause "wealth" is not an action to use'),
        ("moves: [{choose: Dalas}]", 'nothing to choose is named "Dalas"'),
        ("moves: [{choose: [Dallas, Miami]}]", 'no route runs between "Dallas" and "Miami"'),
        ("moves: [{split: {lung: 1}}]", 'no pile of tickets is named "lung"'),
        ("seed: 3", '"seed" shuffles for the set-up'),
        ("setup: true\nyou: {}", "the set-up deals everything"),
    ],
)
def test_a_slip_is_reported(tmp_path, board, text, message):
    _, [mistake] = read(tmp_path, board[0], f"{text}\nexpect: {{score: 0}}")
    assert message in mistake.message


@pytest.mark.parametrize("expect", ["tokens: {}", "rivals: [{}]", "offered: {}", "rivals: [{tokens: []}], bank: {}"])
def test_an_empty_check_expects_nothing(tmp_path, expect):
    _, [mistake] = read(tmp_path, shipped_model("usa"), f"expect: {{{expect}}}")
    assert mistake.code == "nothing-expected"


def test_a_mix_of_pieces_must_be_one_that_the_rules_allow(tmp_path):
    text = """
        setup: true
        moves: [{keep: 3}, {keep: 3}]
        expect:
          allowed: [{mix: {train: 25, ship: 35}}]
          refused: [{mix: {train: 26, ship: 34}}, {mix: {train: 20, ship: 39}}]
    """
    assert run(tmp_path, "world", text) == []
