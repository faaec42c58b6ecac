"""The full wording of a clause compiles back to the same meaning."""

import re
from random import Random

import pytest

from rulesdsl.compiler.emit.paraphrase.sentences import full_wording
from rulesdsl.compiler.language import compile_clauses
from rulesdsl.compiler.language.ir.canonical import canonical
from rulesdsl.compiler.language.ir.evaluator import Evaluator
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.model.clauses import Check
from tests.clauses.compiling import compiled
from tests.clauses.recombining import DEFINITIONS, recombined
from tests.meaning.trying import with_rules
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
    at the start of your turn, put 1 of your coins on "Lima"
    before set-up, for each port city, put a share there
    the first player to have 3 harbors gains 2 coins
    the first time a rival has at least 10 coins, draw 1 ship card
    you win once you have more coins than each rival and you reach "Lima"
"""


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


def test_the_shipped_clauses():
    games = list(shipped())
    assert sum(not isinstance(each.meaning, Check) for game in games for each in game.clauses) > 80
    assert [each for game in games for each in changed_by_rewording(game)] == []


@pytest.mark.parametrize("seed", [1, 2])
def test_recombined_clauses(seed):
    random = Random(seed)
    texts = [text for text in (recombined(random) for _ in range(200)) if not text.startswith(("a ", "break"))]
    game, _ = compiled(*DEFINITIONS, *texts)
    assert len(game.clauses) > 40
    assert changed_by_rewording(game) == []


def test_effects_and_events(tmp_path):
    page = (ROOT / "docs" / "effects.md").read_text(encoding="utf-8")
    texts = re.findall(r"^  [\w-]+: (.*)$", page, re.MULTILINE) + [each.strip() for each in WITH_TOKENS.split("\n")]
    rules = "prizes: {medals: [9, 4]}"
    board, found = load_game(write_game(tmp_path, "world", "numbers: {token: [value]}", tokens=TOKENS, rules=rules))
    assert found == []
    game, _ = compiled(*filter(None, texts), game=board)
    assert len(game.clauses) > 35
    assert changed_by_rewording(game) == []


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
            "score the number of wilds",
            "at the end of the game, you score the number of wild cards in the box",
        ),
    ],
)
def test_what_was_left_unsaid_is_said(written, understood):
    game, _ = compiled(written)
    assert full_wording(game, game.clauses[0].meaning) == understood
