"""How well and how fast the planner plays: against the released planner, and among its like on every board."""

import importlib
import io
import random
import subprocess
import sys
import tarfile
from collections import Counter
from functools import partial
from statistics import mean
from time import process_time

from rulesdsl.tools.bots import load_bot
from tests.benchmark.engines import RELEASE, RELEASED_BOARDS
from tests.benchmark.measuring import interleaved, middle
from tests.bots.playing import completion, ended_by_clause, play_out, views_of
from tests.support.games import CONTENT, ROOT, shipped_engine

DUELS_A_BOARD = 400
GAMES_A_BOARD = 40
GAMES_A_SPELL = 5
BASES = ("city", "classic", "rails-and-sails")


def released_planner(scratch):
    """It imports nothing from outside its own folder, so that folder is a package by itself."""
    folder = scratch / "released_bots"
    if not folder.exists():
        tree = f"{RELEASE}:rulesdsl/playtest/bots"
        archive = subprocess.run(["git", "archive", tree], cwd=ROOT, capture_output=True, check=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        (folder / "__init__.py").write_text("", encoding="utf-8")
        sys.path.append(str(scratch))
    return importlib.import_module("released_bots.planner").Planner


def game_among(engine, classes, seed):
    game = engine.Game(len(classes), seed)
    return play_out(game, [bot(game.view(seat), random.Random(10 * seed + seat)) for seat, bot in enumerate(classes)])


def duel(scratch, _rounds):
    """Each deal is played twice, with the seats changed. A shared win counts as half."""
    ours, theirs, shares = load_bot("planner"), released_planner(scratch), []
    for board in RELEASED_BOARDS:
        wins = []
        for number in range(DUELS_A_BOARD):
            seed, seat = divmod(number, 2)
            winners = game_among(
                shipped_engine(board), [theirs, ours] if seat else [ours, theirs], 50_000 + seed
            ).winners()
            wins.append((seat in winners) / len(winners))
        shares.append(mean(wins))
        yield f"Wins against the planner of {RELEASE}, {DUELS_A_BOARD} games of {board}", "", f"{shares[-1]:.0%}"
    yield f"Wins against the planner of {RELEASE}, all four boards", "60%", f"{mean(shares):.1%}"


def speed(scratch, rounds):
    engine = shipped_engine("world")

    def seconds(bot, games, number):
        start = process_time()
        for seed in range(number * games, (number + 1) * games):
            game_among(engine, [bot] * 4, seed)
        return process_time() - start

    both = load_bot("planner"), released_planner(scratch)
    for bot in both:  # what a bot learns of a board is kept, and soon paid off in a long run
        seconds(bot, 4 * GAMES_A_SPELL, 1000)
    results = interleaved(2 * rounds, *[partial(seconds, bot, GAMES_A_SPELL) for bot in both])
    ratio = middle(results, lambda ours, theirs: ours / theirs)
    yield f"Time of four planners on world, over that of {RELEASE}'s", "1.25×", f"{ratio:.2f}×"


def targets(_scratch, _rounds):
    for board in sorted(folder.name for folder in CONTENT.iterdir() if folder.is_dir() and folder.name not in BASES):
        engine = shipped_engine(board)
        players = min(engine.BOARD.max_players, 4)
        start = process_time()
        games = [game_among(engine, [load_bot("planner")] * players, seed) for seed in range(GAMES_A_BOARD)]
        each = (process_time() - start) / GAMES_A_BOARD
        uses = Counter(entry[1] for game in games for entry in game.record()["moves"] if entry[0] == "use")
        won = mean(game.view(0).winner is not None for game in games)
        figures = [
            f"{completion(games):.0%} of {mean(len(view.tickets) for view in views_of(games)):.1f} tickets",
            f"score {mean(view.score() for view in views_of(games)):.0f}",
            f"{mean(map(ended_by_clause, games)):.0%} ended by a clause",
            *([f"{won:.0%} won outright"] if won else []),
            *[f"{action} {uses[action] / GAMES_A_BOARD:.1f} times a game" for action in engine.BOARD.actions],
            f"{each * 1000:.0f} ms",
        ]
        yield f"{players} planners, {GAMES_A_BOARD} games of {board}", "80%, 99%, each action", "; ".join(figures)
