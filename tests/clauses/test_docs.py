"""docs/clauses.md says what the compiler does."""

import re

import pytest

from rulesdsl.compiler.language import compile_clauses, limits
from rulesdsl.compiler.language.syntax.keywords import RESERVED
from rulesdsl.compiler.language.typecheck.declarations import RESERVED_ADJECTIVES, RESERVED_NUMBERS
from rulesdsl.compiler.loader import load_game
from tests.clauses.compiling import compiled
from tests.support.games import ROOT, write_game

PAGE = (ROOT / "docs" / "clauses.md").read_text(encoding="utf-8")


def rows(heading):
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return dict(re.findall(r"^\| (.+?) \| (.+?) \|$", section, re.MULTILINE)[1:])


def quoted(cell):
    return re.findall(r"`(.+?)`", cell)


@pytest.mark.parametrize("block", re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL), ids=lambda block: block.split()[1])
def test_the_examples_compile(tmp_path, block):
    game, found = load_game(write_game(tmp_path, "world", rules=block))
    assert [each.message for each in found + compile_clauses(game)[1]] == []


def test_the_conditions_compile():
    settings = ("you cannot claim a route if", "you cannot build a harbor if", "for each of your tickets, score 1 if")
    examples = [each for cell in rows("Conditions").values() for each in quoted(cell.split("; also")[0]) if " " in each]
    assert len(examples) > 20
    assert [each for each in examples if all(compiled(f"{start} {each}")[1] for start in settings)] == []


def test_the_reserved_words():
    listed = {what: set(quoted(words)) for what, words in rows("Reserved words").items()}
    assert listed.pop("anything") == RESERVED
    for noun, words in RESERVED_NUMBERS.items():
        assert listed.pop(f"a {noun}'s number") == set(words)
    for noun, words in RESERVED_ADJECTIVES.items():
        assert [each for what, each in listed.items() if what.startswith(f"a {noun}'s")] == [set(words)]


def test_the_limits():
    stated = [int(figure.replace(",", "")) for figure in rows("Limits").values()]
    sizes = [limits.MOST_WORDS, limits.LARGEST_NUMBER, limits.MOST_DIGITS, limits.DEEPEST, limits.MOST_PARTS]
    assert stated == [*sizes, limits.MOST_REVEALED, limits.MOST_MOVES]
