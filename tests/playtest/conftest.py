"""Each test runs the command line in a folder of its own."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from rulesdsl.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, typed=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)

    return invoke


@pytest.fixture
def few_games_suffice(monkeypatch):
    """For tests of what a finding says, and not of how sure it is."""
    monkeypatch.setattr("rulesdsl.tools.playtest.findings.holm", lambda chances, _: [each < 1 for each in chances])


@pytest.fixture
def playtest(run):
    """Gives the JSON."""

    def report(game, *options, games=40, status=0):
        result = run("playtest", game, "--games", games, "--jobs", 1, "--json", "report.json", *options)
        assert result.exit_code == status, result.output
        return json.loads(Path("report.json").read_text(encoding="utf-8"))

    return report
