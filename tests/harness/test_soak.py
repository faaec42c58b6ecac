"""The benchmark's soak notices a planted fault, and shares its games out as it says."""

import shlex
from collections import Counter

import pytest
from click.testing import CliRunner

from tests.benchmark import soak
from tests.benchmark.faults import time_limit
from tests.support.games import shipped_engine


def lose_a_card(game):
    next(deck for deck in game._state.decks if deck).pop()


def hang(game):
    while True:
        pass


@pytest.mark.parametrize(("fault", "sign"), [(lose_a_card, "check_cards"), (hang, "Hang")])
def test_a_fault_in_one_game_is_caught_and_can_be_replayed(fault, sign, monkeypatch, tmp_path):
    engine = shipped_engine("london")
    start = engine.Game.__init__

    def faulty_start(game, players, seed, *more):
        start(game, players, seed, *more)
        if seed == 13:
            fault(game)

    def play_quickly_or_time_out(*arguments, play=soak.play_quickly):
        with time_limit(0.1):
            return play(*arguments)

    monkeypatch.setattr(engine.Game, "__init__", faulty_start)
    monkeypatch.setattr(soak, "play_quickly", play_quickly_or_time_out)
    monkeypatch.setattr(soak.tempfile, "tempdir", str(tmp_path))
    counts, [failure] = soak.play_batch(soak.Batch("london", first_seed=11, games=6), tmp_path)
    assert (counts["games"], counts["checked in full"], counts["failed"]) == (5, 1, 1)
    assert sign in failure

    replayed = CliRunner().invoke(soak.main, shlex.split(failure.splitlines()[0].partition(soak.COMMAND)[2]))
    assert replayed.exit_code == 1
    assert sign in replayed.output


def test_a_slow_board_gets_its_floor_and_a_quick_one_the_rest():
    seconds_a_game = {"france": 1, "london": 0.001, "usa": 0.002}
    schedule = soak.Schedule(100_000, seconds_a_game, first_seed=1)
    while batch := schedule.next_batch():
        schedule.add(batch, Counter(games=batch.games, seconds=batch.games * seconds_a_game[batch.source]))
    france, london, usa = (counts["games"] for counts in schedule.counts.values())
    assert (france, london + usa) == (500, 99_500)
    assert london == pytest.approx(2 * usa, rel=0.05)
