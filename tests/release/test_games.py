"""Games written for the release still build, and the same seed and moves give the same game."""

import pytest

from tests.release.playing import board_digests, seeded_game
from tests.release.reports import witnessed
from tests.release.running import GAMES, output, pinned

PINS, PLAYTESTS = pinned("games"), pinned("playtests")


@pytest.mark.parametrize("name", PINS)
def test_a_game_builds_and_plays_as_it_did(name, engines):
    engine, then = engines[name], PINS[name]
    assert engine.BOARD.fingerprint == then["fingerprint"]
    assert board_digests(engine.BOARD) == then["board"]
    for expected in then["games"].values():
        _, played = seeded_game(engine, expected["players"], expected["seed"])
        assert played == expected


@pytest.mark.parametrize("name", [name for name in PLAYTESTS if name.startswith("cookbook/")])
def test_a_recipe_plays_as_it_did(name, tmp_path):
    played, then = witnessed(GAMES / name, tmp_path), PLAYTESTS[name]
    assert {key: played[key] for key in then} == then


def test_scenarios_written_for_the_release_pass():
    games = ["boards/europe", "boards/world", "designs/baltic", "cookbook/a-bonus-for-going-from-coast-to-coast"]
    assert "no scenarios" not in output("test", *games, cwd=GAMES)


def test_sentences_of_doubtful_meaning_still_build(engines):
    assert engines["designs/doubtful-sentences"].Game(2, seed=1).legal_moves()
