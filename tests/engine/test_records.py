"""The files in records/ were made in record format 1. They must replay in every release: never regenerate them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from rulesdsl.compiler.analysis.fingerprint import fingerprint
from tests.support.games import BOARDS, CONTENT, ROOT, engine_of, model_of, shipped_engine, shipped_model, write_game

HERE = Path(__file__).parent


def recorded(board):
    return json.loads((HERE / "records" / f"{board}.json").read_text(encoding="utf-8"))


def replay_alone(folder, package, board):
    arguments = [HERE / "replay_records.py", folder, package, HERE / "records" / f"{board}.json"]
    done = subprocess.run([sys.executable, "-I", "-S", "-B", *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("board", BOARDS)
def test_the_committed_engine_replays_old_games_with_only_the_standard_library(board):
    ended, expected = replay_alone(ROOT, f"generated.{board.replace('-', '_')}", board), recorded(board)
    assert (ended["scores"], ended["winners"]) == (expected["scores"], expected["winners"])


def test_a_record_survives_reordering_and_a_new_layout(tmp_path):
    board, tickets = (yaml.safe_load((CONTENT / f"world/{name}.yaml").read_bytes()) for name in ("map", "tickets"))
    for items in (board["cities"], board["routes"], tickets["tickets"], tickets["tours"]):
        items.reverse()
    for item in board["routes"] + tickets["tickets"]:
        item["from"], item["to"] = item["to"], item["from"]
    board["cities"][0]["lat"] += 1
    engine = engine_of(write_game(tmp_path / "x", "world", map=yaml.dump(board), tickets=yaml.dump(tickets)))
    assert engine.Game.replay(recorded("world")["record"]).scores() == recorded("world")["scores"]


@pytest.mark.parametrize(
    "change",
    [
        {"settings": "turn: {picks: 3}"},
        {"settings": "pieces: {train: 44}"},
        {"rules": "remove: [small-double]"},
        {"rules": "tables: {route-points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 16}}"},
        {"tickets": "add: {tickets: [{from: Boston, to: Denver, points: 13}]}"},
        {"map": "add: {routes: [{from: Boston, to: Miami, length: 6}]}"},
    ],
)
def test_any_change_to_the_game_changes_its_fingerprint(tmp_path, change):
    assert fingerprint(model_of(write_game(tmp_path / "x", "usa", **change))) != fingerprint(shipped_model("usa"))


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"format": 2}, "has format 2"),
        ({"format": None}, "not a game record"),
        ({"fingerprint": "0" * 16}, "made from other content"),
        ({"players": 9}, "can't have 9 players"),
        ({"seed": "1"}, '"seed" is missing or of the wrong kind'),
        ({"moves": [["claim", "Atlantis"]]}, "move 1, .* is not legal"),
        ({"moves": [None]}, "move 1, None, is not legal"),
    ],
)
def test_a_bad_record_is_refused_with_the_reason(damage, reason):
    engine = shipped_engine("usa")
    with pytest.raises(engine.BadRecord, match=reason):
        engine.Game.replay(recorded("usa")["record"] | damage)
