"""Generated engines against OpenSpiel's C++ gin rummy, both played at random from Python."""

import random
from functools import partial
from time import perf_counter
from typing import NamedTuple

from rulesdsl.tools.build.native import load_package
from tests.benchmark.commands import rulesdsl
from tests.benchmark.measuring import interleaved, middle
from tests.support.games import BOARDS, CONTENT, shipped_engine

GAMES = 200


class Rate(NamedTuple):
    decisions: float
    games: float


def yardstick(number):
    import pyspiel

    rummy = pyspiel.load_game("gin_rummy")
    choose = random.Random(number).choice
    decisions = 0
    start = perf_counter()
    for _ in range(GAMES):
        state = rummy.new_initial_state()
        while not state.is_terminal():
            # Its chance events are uniform, so the quick `legal_actions` serves for them too.
            decisions += not state.is_chance_node()
            state.apply_action(choose(state.legal_actions()))
        state.returns()
    seconds = perf_counter() - start
    return Rate(decisions / seconds, GAMES / seconds)


def random_play(engine, number):
    choose = random.Random(number).choice
    decisions = 0
    start = perf_counter()
    for seed in range(number * GAMES, (number + 1) * GAMES):
        game = engine.Game(players=4, seed=seed)
        while not game.over:
            game.play(choose(game.legal_moves()))
            decisions += 1
        game.scores()
    seconds = perf_counter() - start
    return Rate(decisions / seconds, GAMES / seconds)


def against_yardstick(engine, rounds):
    results = interleaved(rounds, partial(random_play, engine), yardstick)
    decisions = middle(results, lambda ours, theirs: ours.decisions / theirs.decisions)
    games = middle(results, lambda ours, theirs: ours.games / theirs.games)
    return f"{decisions:.1f}× and {games:.2f}× ({middle(results, lambda ours, _: ours.games):,.0f} games/s)"


def pure_python(scratch, rounds):
    for board in BOARDS:
        target = "5× and 0.9×" if board == "world" else ""
        yield f"Pure Python, {board}: decisions/s, games/s", target, against_yardstick(shipped_engine(board), rounds)


def native(scratch, rounds):
    rulesdsl("build", CONTENT / "world", "--native", "--out", scratch / "native")
    engine = load_package(scratch / "native" / "world")
    assert engine._compiled.IN_USE
    yield "`build --native`, world: decisions/s, games/s", "15× and 2.7×", against_yardstick(engine, rounds)


def copying(scratch, rounds):
    engine = shipped_engine("world")

    def copies_a_second(number):
        game, choose = engine.Game(players=4, seed=number), random.Random(number).choice
        for _ in range(250):
            game.play(choose(game.legal_moves()))
        start = perf_counter()
        for _ in range(20_000):
            game.copy()
        return 20_000 / (perf_counter() - start)

    results = interleaved(rounds, partial(random_play, engine), copies_a_second)
    yield "`copy()` in mid-game", "3 decisions", f"{middle(results, lambda play, copies: play.decisions / copies):.1f}"
