"""The full wording of a clause compiles back to the same meaning."""

import re
from dataclasses import is_dataclass
from enum import Enum
from random import Random

import pytest

from rulesdsl.compiler.emit.paraphrase.sentences import full_wording
from rulesdsl.compiler.language import compile_clauses
from rulesdsl.compiler.language.ir.canonical import canonical
from rulesdsl.compiler.language.ir.evaluator import Evaluator
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.clauses import Check
from tests.clauses.compiling import compiled
from tests.clauses.recombining import DEFINITIONS, recombined
from tests.meaning.trying import variant_of, with_rules
from tests.support.games import CONTENT, ROOT, write_game

TOKENS = """
    tokens:
      coin: {each: 5, bank: 50}
      alien: {bank: 1}
      share:
        sorts:
          erie: {bank: 4, prizes: [9, 4], numbers: {value: 2}}
          reading: {bank: 4, prizes: [5], numbers: {value: 1}}
    spots: {warehouse: {each: true}, pot: {}}
"""
WITH_TOKENS = """
    to claim a route, you may instead pay 3 coins or 2 wild cards
    to claim a red route, also pay 1 coin and 1 train card in its color per space
    to claim a ship route, use no ships if there is an alien on it
    to claim a route, any 2 red train cards count as a wild unless you have a coin
    to claim a route, pay 1 less, down to no cards if its length is at least 3
    when you claim a route, pay 1 coin to the pot and each rival gains 1 point
    when you claim a route, take 1 coin from a rival and score 1
    when you claim a route, take a share from one of its cities
    when you claim a route, you may pay 2 red cards to score its length
    when you draw a ticket, kept or not, lose half your coins, rounded up
    at the end of each round, put a coin in the pot if there are no coins in the pot
    at the end of your turn, players with no coins gain a coin
    at the start of your turn, move 1 coin from you onto "Lima"
    before set-up, for each port city, put a share there
    the first player to have 3 harbors gains 2 coins
    the first time a rival has at least 10 coins, draw 1 ship card
    you win once you have more coins than each rival and you reach "Lima"
    you cannot take a blind card if the number of rounds is more than 50
    at the end, score the number of your placed ships minus the number of your boxed ships
    when you claim a route, score 1 if it touches a port city and you do not reach a port city
    at the end, score 1 for each of your routes that touch a port city
    when you claim a route, score 1 if it does not touch a port city or you have reached a port city
    when you claim a route where (a rival has a route touching it), score 1
    at the end, score 1 for each of your harbors where (its city is "Lima" or its city is "Tokyo")
    a piece is heavy if it is a ship
    a token is plain if it is not a share
    a network is wide if the number of cities in it is more than 5
    to claim a route, also pay 1 wild card if you have fewer than 2 coins
    to claim a route, pay 2 less for each of your harbors, down to 1 card if your score is not 0
    to claim a route, pay at most 1 wild card if a rival has a route touching it
    to claim a ship route, also reveal 2 ship cards and pay 1 more per matching card unless you have a harbor
    to claim a route of length 1, use no pieces
    as your turn, if there are at least 3 unclaimed routes at "Lima", you may pay 2 cards in one color to gain a coin
    at the start of your turn, take the share with the highest value from the pot
    at the end of your turn, return the share with the lowest value
    at the end, borrow a rival route at "Lima"
    at the end, score the lesser of 9 and the fewest coins that a rival has
    at the end, for each port city, score 1 if it is yours, otherwise lose 1 if it is rival
    when you claim a route, for each harbor at it, score 1 if there is a claimed route beside that route
    when you claim a route, you may score 1 and gain a coin
    when you claim a route, you may draw 1 ship card or gain a coin
    when you complete a ticket, score 1 if your score is less than 9
"""
# Only a surcharge's own field says `matching`; the others are no part of a meaning.
NOT_IN_A_MEANING = {e.Status.MATCHING, e.Table, e.PrizeList, c.Use, c.Clause}


def changed_by_rewording(game):
    """Each clause whose full wording means something else, or nothing."""
    said = {each.name: full_wording(game, each.meaning) for each in game.clauses}
    blank = game._replace(sentences=(), clauses=(), failed_sentences=(), damaged=frozenset())
    again = {each.name: each.meaning for each in with_rules(blank, said)[0].clauses}
    evaluator = Evaluator(game)
    return [
        (each.text, said[each.name])
        for each in game.clauses
        if canonical(again.get(each.name), evaluator) != canonical(each.meaning, evaluator)
    ]


def shipped():
    """Each board with its own rules and the definitions that they use; an inherited one is met in its base."""
    seen = set()
    for folder in sorted(CONTENT.iterdir()):
        if (folder / "map.yaml").exists():
            game = load_game(folder)[0]
            fresh = [each for each in game.sentences if each.text not in seen or each.text.startswith("a ")]
            seen.update(each.text for each in fresh)
            yield compile_clauses(game._replace(sentences=tuple(fresh)))[0]


@pytest.fixture(scope="module")
def shipped_games():
    return list(shipped())


def test_the_shipped_clauses(shipped_games):
    assert sum(not isinstance(each.meaning, Check) for game in shipped_games for each in game.clauses) > 80
    assert [each for game in shipped_games for each in changed_by_rewording(game)] == []


@pytest.mark.parametrize("seed", [1, 2])
def test_recombined_clauses(seed):
    random = Random(seed)
    texts = [text for text in (recombined(random) for _ in range(200)) if not text.startswith(("a ", "break"))]
    game, _ = compiled(*DEFINITIONS, *texts)
    assert len(game.clauses) > 40
    assert changed_by_rewording(game) == []


@pytest.fixture(scope="module")
def with_effects(tmp_path_factory):
    page = (ROOT / "docs" / "effects.md").read_text(encoding="utf-8")
    texts = re.findall(r"^  [\w-]+: (.*)$", page, re.MULTILINE)
    extra = [each.strip() for each in WITH_TOKENS.strip().splitlines()]
    folder, rules = tmp_path_factory.mktemp("game"), "prizes: {medals: [9, 4]}"
    board, found = load_game(write_game(folder, "world", "numbers: {token: [value]}", tokens=TOKENS, rules=rules))
    assert found == []
    game, _ = compiled(*texts, *extra, game=board)
    assert [each.sentence.text for each in game.failed_sentences if each.sentence.text in extra] == []
    return game


@pytest.fixture(scope="module")
def with_regions():
    board = variant_of("london")
    texts = ("a region is rich if its bonus is at least 3", f'score 5 if you connect "{board.regions[0].name}"')
    return with_rules(board, {f"rule-{place}": text for place, text in enumerate(texts)}, inheriting=())[0]


def test_effects_events_and_regions(with_effects, with_regions):
    assert len(with_effects.clauses) > 55
    assert changed_by_rewording(with_effects) + changed_by_rewording(with_regions) == []


def parts_of(node):
    """Each class and member of an enum within."""
    if isinstance(node, Enum):
        yield node
    elif is_dataclass(node) or isinstance(node, tuple):
        yield type(node)
        for field in node if isinstance(node, tuple) else vars(node).values():
            yield from parts_of(field)


def test_every_node_of_the_ir_makes_the_round_trip(shipped_games, with_effects, with_regions):
    clauses = (each for game in (*shipped_games, with_effects, with_regions) for each in game.clauses)
    seen = {part for clause in clauses for part in parts_of(clause.meaning)}
    classes = [each for module in (c, fx, e) for each in vars(module).values() if isinstance(each, type)]
    nodes = [each for each in classes if each.__module__ in (c.__name__, fx.__name__, e.__name__)]
    wanted = {part for each in nodes for part in (each if issubclass(each, Enum) else [each])}
    assert wanted - seen == NOT_IN_A_MEANING


@pytest.mark.parametrize(
    ("written", "understood"),
    [
        (
            "when you claim a route, score 1 point per train",
            "each time you claim a route, you score the number of your remaining trains",
        ),
        (
            "lose 2 if you have 10 cards",
            "at the end of the game, if you have at least 10 cards, you lose 2 points",
        ),
        ("to claim a red route, pay 3 cards", "to claim a red route, pay 3 cards in any color"),
        ("to claim a route, pay 1 fewer", "to claim a route, pay 1 less, down to 1 card"),
        (
            "when you claim a route, you may pay 1 wild card to score 3",
            "each time you claim a route, you may pay 1 wild card and score 3 points",
        ),
        (
            "when you complete a ticket, score 1 if your score is under 9",
            "each time you complete a ticket, if your score is less than 9, you score 1 point",
        ),
        (
            "score the number of wilds",
            "at the end of the game, you score the number of wild cards in the box",
        ),
    ],
)
def test_what_was_left_unsaid_is_said(written, understood):
    game, _ = compiled(written)
    assert full_wording(game, game.clauses[0].meaning) == understood
