"""The boards beyond the first four lint clean and pass their scenarios."""

import pytest

from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.compiler.scenarios.reader import read_scenarios
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.scenarios.runner import run_scenarios
from tests.scenarios.running import failures_in
from tests.support.games import BOARDS, CONTENT

BASES = ("classic", "rails-and-sails", "city")


@pytest.mark.parametrize("name", sorted(bundled_games().keys() - {*BOARDS, *BASES}))
def test_a_board_lints_clean_and_passes_its_scenarios(name):
    linted = lint_game(CONTENT / name)
    assert [each.message for each in linted.diagnostics] == []
    scenarios, mistakes = read_scenarios(CONTENT / name / "scenarios.yaml", linted.game)
    assert (len(scenarios) > 3, mistakes) == (True, [])
    assert failures_in(run_scenarios(linted.game, load_engine(linted.game), scenarios)) == []


def test_the_bases_and_the_first_boards_lint_clean():
    assert [each.message for name in (*BASES, *BOARDS) for each in lint_game(CONTENT / name).diagnostics] == []


def test_only_a_published_oddity_is_allowed():
    allowed = [
        (path.parent.name, line.strip())
        for path in CONTENT.glob("*/*.yaml")
        for line in path.read_text(encoding="utf-8").splitlines()
        if "allow:" in line
    ]
    assert allowed == [("europa-1912", "- {from: Paris, to: Roma, points: 10}    # allow: ticket-points")]
