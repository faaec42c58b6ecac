"""Games written for the release still build, and the same seed and moves give the same game."""

import pytest

from tests.release.playing import board_digests, seeded_game
from tests.release.running import pinned

PINS = pinned("games")


@pytest.mark.parametrize("name", PINS)
def test_a_game_builds_and_plays_as_it_did(name, engines):
    engine, then = engines[name], PINS[name]
    assert engine.BOARD.fingerprint == then["fingerprint"]
    assert board_digests(engine.BOARD) == then["board"]
    for expected in then["games"].values():
        _, played = seeded_game(engine, expected["players"], expected["seed"])
        assert played == expected
