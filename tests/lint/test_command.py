"""`rulesdsl lint`: exit statuses, formats and allowances."""

import json
import os
import re
import shutil
import subprocess
import sys

import click
import pytest
import yaml
from click.testing import CliRunner

from rulesdsl.cli import main
from rulesdsl.cli.reporting import checked_game
from rulesdsl.common.errors import CannotRun
from tests.lint.helpers import codes, lint, marked
from tests.support.games import CONTENT, ROOT, write_game

UNDERPAID = "add:\n  tickets:\n    - {from: Boston, to: Denver, points: 8}"
MISSPELT = "add:\n  tickets:\n    - {from: Boston, to: Denvre, points: 15}\n"
AWKWARD = 'a%0A::error::<b>[x](y) \\ """'
AWKWARD_CITY = f"add:\n  cities:\n    - {{name: {json.dumps(AWKWARD)}}}\n"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, ["lint", *arguments], catch_exceptions=False)


def test_several_clean_games_are_counted():
    result = run("--strict", str(CONTENT / "classic"), str(CONTENT / "usa"), str(CONTENT / "world"))
    assert (result.exit_code, result.output) == (0, "Checked 3 games: no problems.\n")


def test_exit_statuses(tmp_path):
    write_game(tmp_path / "warns", tickets=UNDERPAID)
    write_game(tmp_path / "fails", tickets=MISSPELT)
    runs = [["warns"], ["warns", "--strict"], ["fails/tickets.yaml"], ["missing"]]
    assert [run(*arguments).exit_code for arguments in runs] == [0, 1, 1, 2]


def test_a_mistake_in_a_shared_base_is_reported_once(tmp_path):
    write_game(tmp_path / "base", settings="turn: {tickets: {keep: 9}}", tickets=MISSPELT)
    for name in ("one", "two"):
        write_game(tmp_path / name, "base")
    found = json.loads(run(".", "--format", "json").stdout)
    assert [(each["file"], each["code"]) for each in found] == [
        ("base/game.yaml", "keep-too-many"),
        ("base/tickets.yaml", "unknown-city"),
    ]


def test_a_mistake_that_has_no_one_place_is_reported_once_too(tmp_path):
    write_game(tmp_path / "base", rules="remove: [last-turns]", map="add: [{name: Hilo}]")
    write_game(tmp_path / "one", "base")
    write_game(tmp_path / "two", "base", rules="remove: [longest]", map="remove: [[Boston, Montreal]]")
    found = json.loads(run(".", "--format", "json").stdout)
    assert [(each["file"], each["code"]) for each in found] == [
        ("base/map.yaml", "isolated-city"),
        ("base/rules.yaml", "no-ending"),
    ]


def test_json(tmp_path):
    write_game(tmp_path / "game", tickets=MISSPELT)
    assert json.loads(run("game", "--format", "json").stdout) == [
        {
            "code": "unknown-city",
            "severity": "error",
            "message": 'no city is named "Denvre"',
            "help": 'did you mean "Denver"?',
            "file": "game/tickets.yaml",
            "line": 3,
            "column": 26,
            "end_line": 3,
            "end_column": 32,
        }
    ]


def test_a_clean_game_in_each_format(tmp_path):
    write_game(tmp_path / "game")
    assert run("game", "--format", "json").stdout == "[]\n"
    assert run("game", "--format", "github").stdout == ""
    assert json.loads(run("game", "--format", "sarif").stdout)["runs"][0]["results"] == []


def test_github_annotations_keep_names_as_text(tmp_path):
    write_game(tmp_path / "a,b%", map=AWKWARD_CITY)
    (line,) = run("a,b%", "--format", "github").stdout.splitlines()
    properties, text = re.fullmatch("::warning ([^:]*)::(.*)", line).groups()
    assert properties.split(",")[:4] == ["file=a%2Cb%25/map.yaml", "line=3", "endLine=3", "col=14"]
    as_github_reads_it = text.replace("%0D", "\r").replace("%0A", "\n").replace("%25", "%")
    assert as_github_reads_it.split("\n") == [
        f'a,b%/map.yaml:3:14: no route reaches "{AWKWARD}"',
        "help: add a route to it, or remove it",
    ]


def test_sarif(tmp_path):
    write_game(tmp_path / "my game#1", map=AWKWARD_CITY, tickets=MISSPELT)
    log = json.loads(run("my game#1", "--format", "sarif").stdout)
    (only_run,) = log["runs"]
    assert (log["version"], only_run["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    for result in only_run["results"]:
        rule = only_run["tool"]["driver"]["rules"][result["ruleIndex"]]
        assert (rule["id"], rule["defaultConfiguration"]["level"]) == (result["ruleId"], result["level"])
        assert all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help"))
    isolated, unknown = only_run["results"]
    assert "\\[x\\](y)" in isolated["message"]["text"]
    assert unknown["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20game%231/tickets.yaml"},
        "region": {"startLine": 3, "startColumn": 26, "endLine": 3, "endColumn": 32},
    }


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path):
    write_game(tmp_path / "game", map="add:\n  cities:\n    - {name: Омск}\n")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "-m", "rulesdsl", "lint", "game"], capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"\\u041e\\u043c" in done.stdout


def test_other_commands_stop_on_errors_and_go_on_past_warnings(tmp_path, capsys):
    assert checked_game(write_game(tmp_path / "warns", tickets=UNDERPAID)).name == "Test"
    with pytest.raises(click.exceptions.Exit) as stopped:
        checked_game(write_game(tmp_path / "fails", tickets=MISSPELT))
    output = capsys.readouterr()
    assert (stopped.value.exit_code, output.out) == (1, "")
    assert "warning[ticket-points]" in output.err and "error[unknown-city]" in output.err
    with pytest.raises(CannotRun, match="holds 2 games"):
        checked_game(tmp_path)


def git(*arguments):
    subprocess.run(["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *arguments], check=True)


def run_hook(files):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    assert hook["always_run"]
    return CliRunner().invoke(main, [*hook["entry"].split()[1:], *filter(re.compile(hook["files"]).search, files)])


def test_the_pre_commit_hook_lints_the_games_of_the_files_that_it_is_given(tmp_path):
    git("init", "-q")
    write_game(tmp_path / "boards/mine", tickets=MISSPELT)
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", tmp_path)
    result = run_hook([path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.yaml")])
    assert result.exit_code == 1
    assert result.output.endswith("Checked 1 game: 1 error.\n")


@pytest.mark.parametrize(
    ("change", "status"),
    [("rm mine/game.yaml", 1), ("mv mine/rules.yaml mine/rules.ymal", 1), ("rm -r mine", 0), ("rm notes.txt", 0)],
)
def test_the_pre_commit_hook_sees_files_that_a_commit_deletes_or_misnames(tmp_path, change, status):
    write_game(tmp_path / "mine", rules="remove: [ties]\n")
    (tmp_path / "notes.txt").write_text("")
    for step in ("init -q", "add .", "commit -qm first", change):
        git(*step.split())
    assert run_hook([]).exit_code == status


def test_braces_in_sarif_are_doubled(tmp_path):
    write_game(tmp_path / "game", map='add:\n  cities:\n    - {name: "A{0}"}\n')
    (result,) = json.loads(run("game", "--format", "sarif").stdout)["runs"][0]["results"]
    assert '"A{{0}}"' in result["message"]["text"]


def test_github_output_is_utf8_in_any_locale(tmp_path):
    write_game(tmp_path / "game", map="add:\n  cities:\n    - {name: Омск}\n")
    assert (
        "Омск".encode() in CliRunner(charset="cp1252").invoke(main, ["lint", "game", "--format", "github"]).stdout_bytes
    )


class TestAllowances:
    def test_on_one_line_only(self, tmp_path):
        second = "\n    - {from: Miami, to: Seattle, points: 9}\n"
        (found,) = lint(tmp_path, tickets=f"{UNDERPAID}  # allow: ticket-points{second}")
        assert (found.code, found.span.line) == ("ticket-points", 4)

    def test_for_the_game(self, tmp_path):
        assert lint(tmp_path, settings="allow: [ticket-points]", tickets=UNDERPAID) == []

    def test_one_that_does_nothing_is_reported(self, tmp_path):
        (found,) = lint(tmp_path, settings="allow: [ticket-points, far-city]", tickets=UNDERPAID)
        assert (found.code, marked(found)) == ("unused-allowance", ("game.yaml", "far-city"))

    def test_an_error_cannot_be_allowed(self, tmp_path):
        found = lint(tmp_path, settings="allow: [unknown-city]", tickets=MISSPELT)
        assert codes(found) == ["bad-allowance", "unknown-city"]

    def test_a_misspelt_code(self, tmp_path):
        (found,) = lint(tmp_path, settings="allow: [far-cty]")
        assert (found.code, found.help) == ("bad-allowance", 'did you mean "far-city"?')

    def test_one_in_a_base_is_inherited_and_never_unused(self, tmp_path):
        assert lint(tmp_path / "base", "classic", "allow: [far-city]") == []
        write_game(tmp_path / "board", settings="allow: [ticket-points, far-city]")
        assert lint(tmp_path / "variant", "board", tickets=UNDERPAID) == []

    def test_one_is_not_called_unused_while_an_error_hides_its_warning(self, tmp_path):
        found = lint(tmp_path, tickets=UNDERPAID.replace("Denver", "Denvre") + "  # allow: ticket-points\n")
        assert codes(found) == ["unknown-city"]
