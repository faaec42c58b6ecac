"""Files that the release wrote still replay."""

import json

import pytest

from tests.release.running import RECORDS, pinned

PINS = pinned("records")


@pytest.mark.parametrize("name", PINS)
def test_an_engine_replays_a_record_and_writes_it_as_it_was(name, engines):
    record, then = json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8")), PINS[name]
    game = engines[then["game"]].Game.replay(record)
    assert (game.over, game.scores()) == (then["over"], then["scores"])
    again = json.loads(json.dumps(game.record()))
    for key in ("format", "game", "fingerprint", "players", "seed", "moves"):
        assert again[key] == record[key]
