"""The shipped scenarios pass, and leave no clause untested."""

from functools import cache

import pytest

from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.compiler.scenarios.reader import read_scenarios
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.scenarios.runner import run_scenarios
from tests.scenarios.running import failures_in, without_by
from tests.support.games import BOARDS, CONTENT, shipped_engine, shipped_model, write_game

RULES = [
    (board, sentence.name)
    for board in BOARDS
    for sentence in load_game(CONTENT / board)[0].sentences
    if not sentence.under_checks
]


@cache
def scenarios_of(board):
    scenarios, mistakes = read_scenarios(CONTENT / board / "scenarios.yaml", shipped_model(board))
    assert scenarios
    assert mistakes == []
    return scenarios


@pytest.mark.parametrize("board", BOARDS)
def test_they_pass(board):
    assert failures_in(run_scenarios(shipped_model(board), shipped_engine(board), scenarios_of(board))) == []


@pytest.mark.parametrize(("board", "clause"), RULES)
def test_removing_a_clause_fails_lint_or_a_scenario(board, clause, tmp_path):
    linted = lint_game(write_game(tmp_path, board, rules=f"remove: [{clause}]"))
    assert len(linted.game.sentences) == len(shipped_model(board).sentences) - 1
    errors = {each.code for each in linted.diagnostics if each.severity == "error"}
    if errors:
        assert errors <= {"no-price", "no-ending"}
    else:
        outcomes = run_scenarios(linted.game, load_engine(linted.game), map(without_by, scenarios_of(board)))
        assert any(outcome.failures for outcome in outcomes)
