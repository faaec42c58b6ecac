"""Running scenarios from tests."""

from textwrap import dedent

from rulesdsl.compiler.scenarios.reader import read_scenarios
from rulesdsl.tools.scenarios.report import failure_text
from rulesdsl.tools.scenarios.runner import run_scenarios
from tests.support.games import shipped_engine, shipped_model


def read(tmp_path, game, text):
    """`text` is the keys of one scenario."""
    path = tmp_path / "scenarios.yaml"
    path.write_text("scenarios:\n  - " + dedent(text).strip().replace("\n", "\n    ") + "\n", encoding="utf-8")
    return read_scenarios(path, game)


def run(tmp_path, board, text):
    """The failures of one scenario on a shipped board, or on a pair of a game and its engine."""
    game, engine = (shipped_model(board), shipped_engine(board)) if isinstance(board, str) else board
    scenarios, mistakes = read(tmp_path, game, text)
    assert [mistake.message for mistake in mistakes] == []
    [outcome] = run_scenarios(game, engine, scenarios)
    return outcome.failures


def failures_in(outcomes):
    return [failure_text(outcome) for outcome in outcomes if outcome.failures]


def without_by(scenario):
    """Such a scenario can tell that a clause is gone only by what the engine does."""
    expectations = [
        each._replace(value=each.value._replace(by="")) if each.key == "refused" else each
        for each in scenario.expectations
    ]
    return scenario._replace(expectations=expectations)
