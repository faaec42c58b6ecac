"""0 if all went well, 1 for a fault in the game, 2 if the command could not run, and 130 for Ctrl+C."""

import json
import shlex
import shutil

import pytest

from tests.release.reports import CHEAT, IDLER, INTERRUPTED, SAILS, STARTER, variant
from tests.release.running import RECORDS, output, run

FILES = {
    "routes.csv": "from,to,length,color\n" + "".join(f"Town {n},Town {n + 1},3,gray\n" for n in range(20)),
    "islands.csv": "from,to,length,color\n" + "".join(f"Town {n},Town {n + 1},3,gray\n" for n in range(20) if n != 5),
    "tickets.csv": "from,to,points\n" + "".join(f"Town {n},Town {n + 2},6\n" for n in range(15)),
    "failing/scenarios.yaml": "scenarios: [{name: wrong, expect: {score: 999}}]",
    "damaged.json": "{",
}
ONE_GAME = "--games 1 --jobs 1 --players 2 --bots"
STATUSES = {
    "no-such-command": 2,
    "lint --no-such-option": 2,
    "init fresh": 0,
    "init starter": 2,
    "init orphan --extends no-such-base": 2,
    "import imported --routes routes.csv --tickets tickets.csv --extends starter": 0,
    "import islands --routes islands.csv --tickets tickets.csv --extends starter": 1,
    "import unread --routes no-such.csv": 2,
    "import starter --routes routes.csv": 2,
    "lint starter": 0,
    "lint starter/map.yaml": 0,
    "lint warned": 0,
    "lint warned --strict": 1,
    "lint misspelt": 1,
    "lint nowhere": 2,
    "explain unknown-city": 0,
    "explain no-such-code": 2,
    "build misspelt": 1,
    "build starter --check": 1,
    "build nowhere": 2,
    "build starter --out routes.csv": 2,
    "build starter --check --watch": 2,
    "test starter": 0,
    "test failing": 1,
    "test misspelt": 1,
    "test nowhere": 2,
    "stats unreadable": 1,
    "stats nowhere": 2,
    "diff starter starter": 0,
    "diff starter warned --format markdown": 0,
    "diff starter unreadable": 1,
    "diff starter nowhere": 2,
    f"playtest starter {ONE_GAME} random --html report.html --json report.json": 0,
    f"playtest starter-sails {ONE_GAME} {{idler}}": 0,  # it stalls
    f"playtest starter {ONE_GAME} {{cheat}}": 1,
    f"playtest starter {ONE_GAME} {{interrupted}}": 130,
    f"playtest starter {ONE_GAME} no-such-bot": 2,
    "playtest misspelt": 1,
    "playtest starter --players 9": 2,
    "playtest nowhere": 2,
    "play starter --seed 1": 0,
    "play misspelt": 1,
    "play": 2,
    "play starter --save routes.csv": 2,
    "play --resume damaged.json": 2,
    "replay damaged.json": 2,
    "replay nowhere.json": 2,
    "replay usa.json starter": 2,
}
# A mistake that no growth of the language can make right, and its code.
MISTAKES = {
    "unknown-city": {"tickets": "add: [{from: Ashford, to: Larkfeld, points: 9}]"},
    "missing-key": {"map": "add: {routes: [{from: Ashford, to: Juniper}]}"},
    "bad-value": {"settings": "turn: {picks: -1}"},
    "keep-too-many": {"settings": "turn: {tickets: {draw: 1, keep: 2}}"},
    "bad-tour": {"tickets": "add: {tours: [{cities: [Ashford, Dunmore], points: 3, reduced: 2, penalty: 1}]}"},
    "empty-file": {"rules": ""},
    "clause-syntax": {"rules": "rules: {broken: score score if if}"},
    "failed-check": {"rules": "checks: {box: check that the number of cards is 1}"},
    "repeated-ticket": {"tickets": "add: [{from: Foxhollow, to: Highmoor, points: 4}]"},
}


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    desk = tmp_path_factory.mktemp("desk")
    variant(desk / "misspelt", **MISTAKES["unknown-city"])
    variant(desk / "warned", **MISTAKES["repeated-ticket"])
    variant(desk / "unreadable", map="routes: [")
    variant(desk / "failing")
    shutil.copytree(SAILS, desk / SAILS.name)
    shutil.copy(RECORDS / "usa.json", desk)
    for name, text in FILES.items():
        (desk / name).write_text(text, encoding="utf-8")
    return desk


@pytest.mark.parametrize("line", STATUSES)
def test_a_command_ends_as_it_did(line, desk):
    arguments = [word.format(idler=IDLER, cheat=CHEAT, interrupted=INTERRUPTED) for word in shlex.split(line)]
    result = run(*arguments, cwd=desk, typed="quit\n")
    assert result.exit_code == STATUSES[line], result.output


def test_a_fresh_build_passes_its_check(engines):
    engines["designs/starter"]
    output("build", STARTER, "--out", engines.out, "--check")


@pytest.mark.parametrize("code", MISTAKES)
def test_a_mistake_keeps_its_code(code, tmp_path):
    found = json.loads(run("lint", variant(tmp_path / "mine", **MISTAKES[code]), "--format", "json").stdout)
    assert code in [each["code"] for each in found]
