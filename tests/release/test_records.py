"""Files that the release wrote still replay, and its saved games resume."""

import json

import pytest

from tests.release.playing import sheets_of
from tests.release.reports import CHEAT, SAILS, WITNESS, playtest, resumed
from tests.release.running import RECORDS, output, pinned

PINS = pinned("records")
ENGINE_KEYS = ("format", "game", "fingerprint", "players", "seed")


def record_named(name):
    return json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", PINS)
def test_an_engine_replays_a_record_and_writes_it_as_it_was(name, engines):
    record, then = record_named(name), PINS[name]
    game = engines[then["game"]].Game.replay(record)
    assert (game.over, game.scores(), sheets_of(game)) == (then["over"], then["scores"], then["sheets"])
    again = json.loads(json.dumps(game.record()))
    for key in (*ENGINE_KEYS, "moves"):
        assert again[key] == record[key]


@pytest.mark.parametrize("name", ["usa", "playtest-failed", "playtest-stalled", "saved"])
def test_replay_finds_the_game_among_the_bundled_ones_or_by_the_records_folder(name, tmp_path):
    told = output("replay", RECORDS / f"{name}.json", "--svg", "board.svg", cwd=tmp_path)
    assert record_named(name)["game"] in told
    if PINS[name]["over"]:
        assert {str(score) for score in PINS[name]["scores"]} <= set(told.split())


@pytest.mark.parametrize(("name", "options"), [("saved", []), ("saved-with-own-bot", ["--bots", WITNESS])])
def test_a_saved_game_goes_on_from_where_it_was(name, options, tmp_path, engines):
    before, after = record_named(name), resumed(RECORDS / f"{name}.json", tmp_path, *options)
    assert set(before) <= set(after)
    assert [after[key] for key in ENGINE_KEYS] == [before[key] for key in ENGINE_KEYS]
    assert after["seats"].index("you") == before["seats"].index("you")
    assert after["moves"][: len(before["moves"])] == before["moves"] != after["moves"]
    assert engines[PINS[name]["game"]].Game.replay(after).record()["moves"] == after["moves"]


def test_a_playtest_saves_the_record_that_it_saved(tmp_path):
    report, _ = playtest(SAILS, CHEAT, cwd=tmp_path, status=1)
    then, now = record_named("playtest-failed"), json.loads((tmp_path / report["records"][0]["file"]).read_bytes())
    assert set(then) <= set(now)
    for key in (*ENGINE_KEYS, "outcome", "moves"):
        assert now[key] == then[key]
