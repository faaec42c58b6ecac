"""Damaged YAML and clauses give diagnostics, never a traceback; and if they give no error, the game builds."""

import re
import tempfile
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesdsl.common.diagnostics import text
from rulesdsl.compiler.emit.python import engine_files
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.tools.lint import github, json_list
from tests.lint.helpers import board
from tests.support.games import CONTENT, write_game

quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)

BASE = {
    name: (CONTENT / "rails-and-sails" / f"{name}.yaml").read_text(encoding="utf-8")
    for name in ("game", "decks", "rules")
}
GAME = BASE | board(
    ["A-B 3", "B-C 4 ship x2", "C-D 3", "D-E 5 ship", "E-A 2", "A-C 1"],
    ["A-C 2", "B-D 7", "A-D 5", "B-E 6"],
    ["A-B-C"],
    ports="B C D",
)
GAME["game"] = GAME["game"].replace("max: 5", "max: 2").replace("pieces: 60", "pieces: 14")
GAME["game"] = GAME["game"].replace("draw: 5, keep: 3", "draw: 2, keep: 1")

CLAUSES = [
    clause
    for name in ("rails-and-sails", "classic", "europe")
    for clause in yaml.safe_load((CONTENT / name / "rules.yaml").read_text(encoding="utf-8"))["rules"].values()
]
WORDS = sorted({word for clause in CLAUSES for word in clause.split()} | {"or", "not", "(", ")", '"A"', "0", "99999"})
SCRAPS = [
    *"{}[]:,-#&*!|>'\"%@?\t\n\r\0\ufeff\u2028\xa0 ",
    *("0", "-1", "1.5", "1e999", ".nan", "9" * 30, "~", "no", "[]", "{}", "*a", "&a ", "<<: ", "---\n", "!!set "),
    *("A", "gray", "wild", "all", "ship", "port", "add:", "remove:", "# allow: x", "東京", "\\ud800"),
]


def survives(files):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, content in files.items():
            (folder / f"{name}.yaml").write_bytes(content.encode("utf-8"))
        linted = lint_game(folder)
        for diagnostic in linted.diagnostics:
            source, start, end = diagnostic.span
            assert 0 <= start <= end <= len(source.text)
        assert all(
            line.isprintable() for line in text.render(linted.diagnostics, color=False).replace("\xa0", " ").split("\n")
        )
        assert len(github.render(linted.diagnostics).splitlines()) == len(linted.diagnostics)
        json_list.render(linted.diagnostics)
        if not linted.has_errors and linted.game.has_board:
            assert engine_files(linted.game)


def damaged(data, tokens, spares):
    """With a few tokens dropped, replaced or put in."""
    tokens = list(tokens)
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.randoms(use_true_random=True)).randrange(len(tokens) + 1)
        tokens[place : place + data.draw(st.integers(0, 2))] = data.draw(st.lists(st.sampled_from(spares), max_size=2))
    return tokens


def test_the_undamaged_game_has_no_errors(tmp_path):
    assert not lint_game(write_game(tmp_path, **GAME)).has_errors


@quick
@given(st.sampled_from(sorted(GAME)), st.data())
def test_damaged_yaml(name, data):
    survives(GAME | {name: "".join(damaged(data, re.findall(r"\w+|\W", GAME[name]), SCRAPS))})


@quick
@given(st.sampled_from(sorted(GAME)), st.data())
def test_lost_and_misplaced_lines(name, data):
    lines = GAME[name].splitlines(keepends=True)
    survives(GAME | {name: "".join(damaged(data, lines, lines))})


@quick
@given(st.sampled_from(CLAUSES), st.data())
def test_damaged_clauses(clause, data):
    sentence = " ".join(damaged(data, clause.split(), WORDS))
    survives(GAME | {"rules": GAME["rules"].replace("rules:\n", f"rules:\n  house: {sentence}\n")})
