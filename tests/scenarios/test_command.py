"""`rulesdsl test` as a designer meets it, with the examples of docs/scenarios.md."""

import re

import pytest
from click.testing import CliRunner

from rulesdsl.cli import main
from tests.support.games import CONTENT, ROOT, write_game

PAGE = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
FIRST, SECOND, SET_UP = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
[FAILURE] = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def rulesdsl(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result.exit_code, result.output


@pytest.mark.parametrize(
    ("example", "tally"), [(FIRST, "1 scenario"), (SECOND, "3 scenarios"), (SET_UP, "2 scenarios")]
)
def test_the_examples_pass(example, tally, here):
    write_game(here / "my-game", "world", scenarios=example)
    assert rulesdsl("test", "my-game") == (0, f"my-game: {tally} passed\n")


def test_a_failure_reads_as_the_page_shows(here):
    write_game(here / "my-game", "world", scenarios=FIRST.replace("score: 22", "score: 30"))
    assert rulesdsl("test", "my-game/scenarios.yaml") == (1, FAILURE)


def test_scenarios_are_not_inherited_and_a_game_with_none_says_so(here):
    write_game(here / "content" / "bare", "usa")
    write_game(here / "content" / "base", "classic")
    expected = "content/bare: no scenarios\ncontent/base: no scenarios: it is a base, with no map\n"
    assert rulesdsl("test") == (0, expected)


def test_an_error_stops_its_own_game_only(here):
    write_game(here / "a", "world", scenarios=FIRST.replace("Luanda, yellow", "Lunda, yellow"))
    write_game(here / "b", "world", scenarios=FIRST)
    status, output = rulesdsl("test", ".")
    assert status == 1
    assert 'error[unknown-city]: no city is named "Lunda"\n  --> a/scenarios.yaml:18:27' in output
    assert output.endswith("a: not run, because of 1 error\nb: 1 scenario passed\n")


@pytest.mark.parametrize("allowed", [False, True])
def test_a_stale_scenario_is_a_warning_to_lint_and_an_error_to_test(allowed, here):
    text = FIRST.replace("small-double}", "small-double}  # allow: not-in-the-game") if allowed else FIRST
    write_game(here / "game", "world", scenarios=text, rules="remove: [small-double]")
    status, output = rulesdsl("lint", "game")
    assert (status, "warning[not-in-the-game]" in output) == (0, not allowed)
    status, output = rulesdsl("test", "game")
    assert (status, 'error[not-in-the-game]: no clause is named "small-double"' in output) == (1, True)


def test_scenarios_in_a_base_do_not_pass_unrun(here):
    write_game(here / "game", "classic", scenarios="scenarios: [{expect: {score: 0}}]")
    status, output = rulesdsl("test", "game")
    assert (status, "error[scenarios-without-map]" in output) == (1, True)


def test_a_misnamed_file_does_not_pass_unrun(here):
    write_game(here / "game", "world", scenario=FIRST)
    status, output = rulesdsl("test", "game")
    assert (status, "error[misnamed-file]" in output) == (1, True)


def test_a_missing_folder_cannot_run(here):
    assert rulesdsl("test", "nowhere")[0] == 2


def test_a_file_as_people_save_it(here):
    text = FIRST.replace("red train", "Red  Train").replace("players: 2", '"Players": "2"').replace("purple", "Purple")
    write_game(here / "game", "world")
    (here / "game" / "Scenarios.yml").write_bytes(f"---\n{text}".replace("\n", "\r\n").encode("utf-16"))
    assert rulesdsl("test", "game") == (0, "game: 1 scenario passed\n")


def test_a_scenarios_name_cannot_move_the_cursor(here):
    write_game(here / "game", scenarios='scenarios: [{name: "a\\e[2Jb", expect: {score: 1}}]')
    status, output = rulesdsl("test", "game")
    assert (status, "\x1b" in output, "a\\x1b[2Jb" in output) == (1, False, True)


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("map", "{name: Dallas,", "{name: Dalas,"),
        ("map", "Dallas, to: Houston, length: 1", "Dallas, to: Houston, length: 0"),
        ("tickets", "Denver, to: El Paso", "Denver, to: El Passo"),
    ],
)
def test_a_mistake_elsewhere_is_not_reported_again_in_the_scenarios(file, right, wrong, here):
    files = {path.stem: path.read_text(encoding="utf-8") for path in (CONTENT / "usa").glob("*.yaml")}
    assert right in files[file]
    write_game(here / "game", **files | {file: files[file].replace(right, wrong)})
    status, output = rulesdsl("lint", "game")
    assert (status, "scenarios.yaml" in output) == (1, False)
