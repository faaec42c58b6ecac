"""Naming a bot, and plugging in one's own."""

import random
import re
import sys

import pytest

from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.bots import BUILT_IN, load_bot
from tests.bots.playing import play
from tests.support.games import ROOT, shipped_engine

FIRST = "class First:\n    def __init__(self, view, rng): pass\n    def choose(self, moves): return moves[0]\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def test_the_built_in_bots():
    assert list(BUILT_IN) == ["planner", "collector", "random"]
    assert len({load_bot(name) for name in BUILT_IN}) == 3


def test_the_random_bot_chooses_evenly():
    bot = load_bot("random")(None, random.Random(1))
    choices = [bot.choose("abc") for _ in range(3000)]
    assert all(900 < choices.count(move) < 1100 for move in "abc")


@pytest.mark.parametrize("name", ["usa", "world"])
def test_the_example_in_the_manual_plays(name, tmp_path):
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    (tmp_path / "greedy.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    assert "greedy.py:Greedy" in page
    game = play(shipped_engine(name), ["greedy.py:Greedy", "random"], 1)
    assert game.winners() == [0]


def test_a_bot_may_be_a_dataclass_and_import_the_files_beside_it(tmp_path):
    folder = tmp_path / "my bots"
    folder.mkdir()
    (folder / "favorite_place.py").write_text("PLACE = 1\n", encoding="utf-8")
    source = (
        "from __future__ import annotations\nfrom dataclasses import dataclass\nfrom favorite_place import PLACE\n"
        "@dataclass\nclass Café:\n    view: object\n    rng: object\n    def choose(self, moves): return moves[PLACE]\n"
    )
    (folder / "bot.py").write_text(source, encoding="utf-8-sig", newline="\r\n")
    assert load_bot(f"{folder / 'bot.py'}:Café")(None, None).choose("abc") == "b"


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("planer", "", 'did you mean "planner"?'),
        ("", "", "path/to/file.py:ClassName"),
        ("bot:First", FIRST, "path/to/file.py:ClassName"),
        ("other.py:First", "", "can't read the bot's file other.py"),
        ("bot.py", FIRST, "as in bot.py:First"),
        ("bot.py:", FIRST, "as in bot.py:First"),
        ("bot.py:Frist", FIRST, 'did you mean "First"?'),
        ("bot.py:First", "", "it needs a class with a method choose(self, moves)"),
        ("bot.py:First", "\ndef (:", "bot.py:2: SyntaxError"),
        ("bot.py:First", "\0", "failed to load: bot.py:1"),
        ("bot.py:First", "\n\nimport nothing_of_the_sort", "bot.py:3: ModuleNotFoundError"),
        ("bot.py:First", "raise SystemExit(3)", "bot.py:1: SystemExit"),
        ("bot.py:First", FIRST.replace("view, rng", "view"), "__init__(self, view, rng)"),
        ("bot.py:First", FIRST.replace("choose", "pick"), "choose(self, moves)"),
        ("bot.py:First", FIRST.replace("self, moves", "moves"), "choose(self, moves)"),
    ],
)
def test_a_mistake_is_explained(name, source, message, tmp_path):
    (tmp_path / "bot.py").write_text(source, encoding="utf-8")
    with pytest.raises(CannotRun, match=re.escape(message)):
        load_bot(name)
