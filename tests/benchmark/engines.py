"""Generated engines against OpenSpiel's C++ gin rummy and the released engines, all played at random from Python."""

import io
import random
import subprocess
import tarfile
from functools import partial
from time import process_time
from typing import NamedTuple

from rulesdsl.tools.build.native import load_package
from tests.benchmark.commands import rulesdsl
from tests.benchmark.measuring import interleaved, middle
from tests.benchmark.rule_sets import SHIPPED
from tests.support.games import CONTENT, ROOT, shipped_engine

GAMES = 200
SPELLS = 20
SPELLS_AGAINST_YARDSTICK = 4
RELEASE = "38a287d"
RELEASED_BOARDS = ("world", "great-lakes", "usa", "europe")


class Rate(NamedTuple):
    decisions: float
    games: float


def yardstick(number, games=GAMES):
    import pyspiel

    rummy = pyspiel.load_game("gin_rummy")
    choose = random.Random(number).choice
    decisions = 0
    start = process_time()
    for _ in range(games):
        state = rummy.new_initial_state()
        while not state.is_terminal():
            # Its chance events are uniform, so the quick `legal_actions` serves for them too.
            decisions += not state.is_chance_node()
            state.apply_action(choose(state.legal_actions()))
        state.returns()
    seconds = process_time() - start
    return Rate(decisions / seconds, games / seconds)


def random_play(engine, number, games=GAMES, players=4):
    choose = random.Random(number).choice
    decisions = 0
    start = process_time()
    for seed in range(number * games, (number + 1) * games):
        game = engine.Game(players=players, seed=seed)
        while not game.over:
            game.play(choose(game.legal_moves()))
            decisions += 1
        game.scores()
    seconds = process_time() - start
    return Rate(decisions / seconds, games / seconds)


def against_yardstick(engine, rounds):
    play = partial(random_play, engine, players=min(4, engine.BOARD.max_players))
    play(rounds + 1)  # an engine fills its tables as it plays
    spell = GAMES // SPELLS_AGAINST_YARDSTICK
    results = interleaved(
        rounds * SPELLS_AGAINST_YARDSTICK, partial(play, games=spell), partial(yardstick, games=spell)
    )
    decisions = middle(results, lambda ours, theirs: ours.decisions / theirs.decisions)
    games = middle(results, lambda ours, theirs: ours.games / theirs.games)
    return f"{decisions:.1f}× and {games:.2f}× ({middle(results, lambda ours, _: ours.games):,.0f} games/s)"


def pure_python(scratch, rounds):
    for board in SHIPPED:
        target = "6×" if board == "world" else "3×"
        yield f"Pure Python, {board}: decisions/s, games/s", target, against_yardstick(shipped_engine(board), rounds)


def against_release(scratch, rounds):
    archive = subprocess.run(["git", "archive", RELEASE, "generated"], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(scratch / "release", filter="data")
    for board in RELEASED_BOARDS:
        released = load_package(scratch / "release" / "generated" / board.replace("-", "_"))
        # Short spells, as the difference is smaller than a busy machine's swings.
        both = [partial(random_play, engine, games=GAMES // SPELLS) for engine in (shipped_engine(board), released)]
        results = interleaved(rounds * SPELLS, *both)
        ratio = middle(results, lambda ours, theirs: ours.games / theirs.games)
        yield f"Games/s against {RELEASE}, {board}", "1.0×", f"{ratio:.2f}×"


def native(scratch, rounds):
    rulesdsl("build", CONTENT / "world", "--native", "--out", scratch / "native")
    engine = load_package(scratch / "native" / "world")
    assert engine._compiled.IN_USE
    yield "`build --native`, world: decisions/s, games/s", "18×", against_yardstick(engine, rounds)


def copying(scratch, rounds):
    engine = shipped_engine("world")

    def copies_a_second(number):
        game, choose = engine.Game(players=4, seed=number), random.Random(number).choice
        for _ in range(250):
            game.play(choose(game.legal_moves()))
        start = process_time()
        for _ in range(20_000):
            game.copy()
        return 20_000 / (process_time() - start)

    results = interleaved(rounds, partial(random_play, engine), copies_a_second)
    yield "`copy()` in mid-game", "3 decisions", f"{middle(results, lambda play, copies: play.decisions / copies):.1f}"
