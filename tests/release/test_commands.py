"""Commands, options and lint codes may be added to, but none may go or change its meaning."""

import pytest

from tests.release import surfaces
from tests.release.running import output, pinned

COMMANDS = pinned("commands")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_takes_what_it_took(command):
    parameters = surfaces.commands()[command]
    for name, then in COMMANDS[command].items():
        now = parameters.pop(name)
        assert (now["kind"], now["default"]) == (then["kind"], then["default"]), name
        assert now["required"] <= then["required"], name
        assert now["many"] >= then["many"], name
        assert now["choices"] is None or set(now["choices"]) >= set(then["choices"] or ["any text"]), name
        assert now["min"] is None or (then["min"] is not None and now["min"] <= then["min"]), name
        assert now["max"] is None or (then["max"] is not None and now["max"] >= then["max"]), name
    assert [name for name, added in parameters.items() if added["required"]] == []


@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_help_names_every_command(flag):
    assert set(COMMANDS) <= set(output(flag).split())


def test_the_version_can_be_asked_for():
    assert "--version" in output("--help").split()


def test_every_lint_code_is_still_there_and_as_severe():
    then, now = pinned("lint-codes"), surfaces.lint_codes()
    assert {code: now.get(code) for code in then} == then
