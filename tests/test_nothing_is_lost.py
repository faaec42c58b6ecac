"""No command writes over a designer's work without a word; and what differs from one machine to the next."""

import sys

import click
import pytest
from click.testing import CliRunner

from rulesdsl.cli import main
from rulesdsl.common import files
from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.build.native import toolchain
from tests.support.games import ROOT, write_game


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, arguments)


@pytest.mark.parametrize("option", ["--json", "--html"])
def test_a_playtest_report_never_replaces_a_saved_game(tmp_path, option):
    record = (ROOT / "tests/engine/records/usa.json").read_bytes()
    (tmp_path / "game.json").write_bytes(record)
    result = run("playtest", "usa", "--games", "1", option, "game.json")
    assert (result.exit_code, (tmp_path / "game.json").read_bytes()) == (2, record)
    assert "saved game" in result.output


def test_the_page_is_written_even_if_the_pipe_for_the_json_closes(tmp_path, monkeypatch):
    def closed(*_, **__):
        raise BrokenPipeError

    monkeypatch.setattr(click, "echo", closed)
    run("playtest", "usa", "--games", "1", "--jobs", "1", "--json", "-", "--html", "page.html")
    assert "</html>" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_draft_that_replaces_the_package_of_its_namesake_says_so(tmp_path):
    write_game(tmp_path / "content/b")
    write_game(tmp_path / "drafts/b", rules="remove: [ties]\n")
    assert "warning" not in run("build", "content/b").output
    assert "is the package of content/b" in run("build", "drafts/b").output


def test_an_old_mypy_is_named_as_the_cause(monkeypatch):
    monkeypatch.setattr(toolchain.importlib.util, "find_spec", lambda name: True)
    monkeypatch.setattr(toolchain, "version", lambda name: "1.15.0")
    with pytest.raises(CannotRun, match=r"mypy 2\.5 or later, and 1\.15\.0"):
        toolchain.require_tools()


def test_paths_are_quoted_for_the_shell_at_hand(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert [files.shell_word(word) for word in (r"games\north-sea", "my game")] == [r"games\north-sea", '"my game"']
    monkeypatch.setattr(sys, "platform", "linux")
    assert files.shell_word("my game") == "'my game'"
