"""The bots repeat themselves for a seed, and use nothing but the engine's public interface."""

import ast
import json
import os
import re
import subprocess
import sys

from rulesdsl.tools.bots.planner import board_cache, memo
from tests.bots.playing import play, variant
from tests.support.games import ROOT, shipped_engine

TABLE = ["planner", "planner", "collector", "random"]


def test_a_game_is_the_same_in_another_process():
    script = (
        "import json; from tests.bots.playing import play; from tests.support.games import shipped_engine\n"
        f"print(json.dumps(play(shipped_engine('london'), {TABLE}, 5).record()))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment, encoding="utf-8")
    assert json.loads(output) == play(shipped_engine("london"), TABLE, 5).record()


def test_earlier_games_leave_no_trace(tmp_path, monkeypatch):
    rules = {  # these differ with the deal, so they would show up whatever was learnt from one game and kept
        "hoard": "when you claim a route, score the number of face-up red cards",
        "rebate": "to claim a route, pay the number of your red cards less",
    }
    engine = variant(tmp_path, "europe", rules)
    in_a_row = [play(engine, TABLE, seed).record() for seed in range(3)]
    for seed in (2,):
        monkeypatch.setattr(board_cache, "_board_caches", {})
        assert play(engine, TABLE, seed).record() == in_a_row[seed]


def test_a_memo_stays_within_its_bound():
    squares = memo.BoundedCache(lambda number: number * number, 10)
    assert [squares[number % 25] for number in range(100)] == [(number % 25) ** 2 for number in range(100)]
    assert len(squares) <= 10


def attributes(folder):
    """The names read after a dot on anything but `self`, and those that the folder's classes define."""
    read, defined = set(), set()
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute):
                if isinstance(node.ctx, ast.Store):
                    defined.add(node.attr)
                elif ast.unparse(node.value) != "self":
                    read.add(node.attr)
            elif isinstance(node, ast.ClassDef):
                defined |= {each.name for each in node.body if isinstance(each, ast.FunctionDef)}
                defined |= {each.target.id for each in node.body if isinstance(each, ast.AnnAssign)}
    return read, defined


def test_every_part_of_the_engine_that_bots_use_is_documented():
    read, their_own = attributes(ROOT / "rulesdsl" / "tools" / "bots")
    _, of_the_kernel = attributes(ROOT / "rulesdsl" / "kernel")
    page = (ROOT / "docs" / "engine.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"`(?:\w*\.)?(\w+)", page))
    of_python = {*dir(dict), *dir(list), *dir(set), *dir(str)}
    assert {"score_if", "open_routes"} <= read & of_the_kernel
    assert (read & of_the_kernel) - documented - their_own - of_python == set()
    assert {name for name in read if re.match(r"_[a-z]", name)} == set()
