"""Adding a node to the IR makes mypy name every pass that must handle it."""

import importlib.util
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rulesdsl

pytestmark = [
    pytest.mark.typing,
    pytest.mark.skipif(not importlib.util.find_spec("mypy"), reason="mypy is not installed"),
]

RECORD = "@dataclass(frozen=True)\nclass "
# For each trial node: the model's file, a line's start in it, and what to put in its place.
TRIALS = {
    "Remainder": (
        "expressions.py",
        "IntExpr: TypeAlias = ",
        f'{RECORD}Remainder:\n    left: "IntExpr"\n    right: "IntExpr"\n\nIntExpr: TypeAlias = Remainder | ',
    ),
    "Coins": (
        "effects.py",
        "Effect: TypeAlias = (",
        f"{RECORD}Coins:\n    amount: IntExpr\n\nEffect: TypeAlias = (Coins |",
    ),
    "CoinCost": (
        "clauses.py",
        "ClauseIR: TypeAlias = (",
        f"{RECORD}CoinCost:\n    action: ActionPattern\n    amount: IntExpr\n\nClauseIR: TypeAlias = (CoinCost |",
    ),
    "Verb.SELL": ("verbs.py", '    CLAIM = "claim"', '    SELL = "sell"\n    CLAIM = "claim"'),
}
MUST_HANDLE = {
    "Remainder": {
        "language/ir/evaluator.py",
        "language/ir/intervals.py",
        "language/proof/coverage.py",
        "emit/python/expressions.py",
    },
    "Coins": {"emit/python/effects.py"},
    "CoinCost": {
        "language/typecheck/sentences.py",
        "language/ir/walk.py",
        "checks/stacked.py",
        "checks/unused.py",
        "emit/python/rules.py",
        "emit/reference.py",
    },
    "Verb.SELL": {
        "model/verbs.py",
        "checks/unused.py",
        "emit/python/functions.py",
        "emit/python/rules.py",
    },
}


@pytest.fixture(scope="module")
def mypy_errors(tmp_path_factory):
    """Of one run on a copy that has all the trial nodes: each error's file and message."""
    folder = tmp_path_factory.mktemp("trial")
    shutil.copytree(Path(rulesdsl.__file__).parent, folder / "rulesdsl", ignore=shutil.ignore_patterns("__pycache__"))
    for name, old, new in TRIALS.values():
        path = folder / "rulesdsl/compiler/model" / name
        text = path.read_text(encoding="utf-8")
        assert text.count(old) == 1
        path.write_text(text.replace(old, new), encoding="utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "--no-site-packages", "--ignore-missing-imports"]
    run = subprocess.run([*command, "rulesdsl/compiler"], cwd=folder, capture_output=True, text=True, check=False)
    return re.findall(r"^rulesdsl/compiler/(\S+?):\d+: error: (.*)", run.stdout.replace("\\", "/"), re.MULTILINE)


@pytest.mark.parametrize("node", TRIALS)
def test_mypy_names_each_pass_that_must_handle_a_new_node(node, mypy_errors):
    named = {file for file, message in mypy_errors if "assert_never" in message and re.search(rf"\b{node}\b", message)}
    assert MUST_HANDLE[node] - named == set()
