"""Very many random games under the harness's invariants: `python -m tests.benchmark.soak`. See docs/speed.md."""

import re
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import monotonic, process_time
from typing import NamedTuple

import click

from rulesdsl.tools.build.engine_loader import load_engine
from tests.benchmark import rule_sets
from tests.benchmark.faults import noting_faults, print_table
from tests.harness.invariants import MOST_MOVES, Endless, hoard, play_checked, play_quickly, random_move
from tests.lint.random_games import write_random_game
from tests.support.cookbook import RECIPES

COMMAND = "python -m tests.benchmark.soak"
CHECKED_IN_FULL = 500  # one game in so many, and the first of each batch
SMALL_BATCH = 150  # games; fewer would not repay building their engine
MOST_MOVES_IF_STALLING = 3000  # random rules may have no end, and hoarders may pass one card round for ever
MOST_SECONDS = 60  # for one game, or to build one engine
MOST_SETBACKS = 3  # failed or endless games in a row that end a batch
SLOWEST_PACE = 0.01  # seconds a game; a batch that is slower is cut short
SECONDS_BETWEEN_REPORTS = 15
COLUMNS = ("rule sets", "refused", "games", "checked in full", "cut off", "failed", "seconds")


class RuleSource(NamedTuple):
    row: str
    write: Callable
    share: float  # of the CPU time
    floor: float = 0  # its least share of the games
    is_random: bool = False  # then lint may refuse it, and its games need not end


SOURCES = {
    **{
        name: RuleSource(name, partial(rule_sets.shipped, name), 0.5 / len(rule_sets.SHIPPED), 1 / 200)
        for name in rule_sets.SHIPPED
    },
    **{
        "-".join(["recipe", *re.findall(r"\w+", title.lower())]): RuleSource(
            "recipes", partial(rule_sets.recipe, title), 0.12 / len(RECIPES), 1 / 2000
        )
        for title in RECIPES
    },
    "combined": RuleSource("combined recipes", rule_sets.combined_recipes, 0.1, 1 / 100, is_random=True),
    "recombined": RuleSource("recombined clauses", rule_sets.recombined_clauses, 0.2, 1 / 100, is_random=True),
    "made-up": RuleSource("made-up games", write_random_game, 0.08, 1 / 100, is_random=True),
}


class Batch(NamedTuple):
    """Games on one fresh engine. Its tables fill as it plays, so a failure is replayed from the batch's start."""

    source: str
    first_seed: int  # also of the rules, if they are random
    games: int

    def command(self, games):
        return f"{COMMAND} --replay {self.source} --seed {self.first_seed} --games {games}"


def play_batch(batch, folder, seconds=float("inf")):
    """Counts by column and by number of players, and the failures."""
    source, counts, faults, start = SOURCES[batch.source], Counter(), [], process_time()
    with forgetting_engines():
        engine = None
        with noting_faults(faults, batch.command(1), MOST_SECONDS):
            linted = source.write(folder, batch.first_seed)
            assert source.is_random or not linted.has_errors, [each.message for each in linted.diagnostics]
            counts["refused" if linted.has_errors else "rule sets"] += 1
            engine = None if linted.has_errors else load_engine(linted.game)
        setbacks = 0
        for number in range(batch.games if engine else 0):
            finished = counts["games"]
            with noting_faults(faults, batch.command(number + 1), MOST_SECONDS):
                counts.update(_play(engine, batch.first_seed + number, number == 0, source.is_random))
            setbacks = 0 if counts["games"] > finished else setbacks + 1
            if number == 0:
                deadline = process_time() + seconds
            if setbacks == MOST_SETBACKS or process_time() > deadline:
                break
    counts.update(failed=len(faults), seconds=process_time() - start)
    return counts, faults


def _play(engine, seed, is_first, has_random_rules):
    in_full = is_first or seed % CHECKED_IN_FULL == 0
    tables = range(engine.BOARD.min_players, engine.BOARD.max_players + 1)
    players = tables[(seed + seed // CHECKED_IN_FULL) % len(tables)]
    hoards = in_full and seed % 7 == 0
    may_stall = has_random_rules or hoards
    most_moves = MOST_MOVES_IF_STALLING if may_stall else MOST_MOVES
    try:
        if in_full:
            play_checked(engine, players, seed, hoard if hoards else random_move, 60, most_moves)
        else:
            play_quickly(engine, players, seed, most_moves)
    except Endless:
        if not may_stall:
            raise
        return ["cut off"]
    return ["games", players, *["checked in full"] * in_full]


@contextmanager
def forgetting_engines():
    """Or thousands of them would stay in memory."""
    before = set(sys.modules)
    yield
    for name in set(sys.modules) - before:
        if name.startswith("_rulesdsl_engine_"):
            del sys.modules[name]


def _play_in_scratch(batch):
    with tempfile.TemporaryDirectory() as scratch:
        return play_batch(batch, Path(scratch, "game"), batch.games * SLOWEST_PACE)


class Schedule:
    """Gives each source its floor of the games, and then its share of the time: cheap boards get more games."""

    def __init__(self, games, names, first_seed, seconds=None):
        self.games, self.seconds, self.next_seed = games, seconds, first_seed
        self.counts = {name: Counter() for name in names}
        self.running = Counter()  # games, by source

    def total(self, column):
        return sum(counts[column] for counts in self.counts.values())

    def next_batch(self):
        left = self.games - self.total("games") - self.running.total()
        working = [name for name, counts in self.counts.items() if not self._is_broken(counts)]
        if left <= 0 or not working:
            return None
        name = min(working, key=self._precedence)
        size = SMALL_BATCH if SOURCES[name].is_random else 2000 if SOURCES[name].row != "recipes" else 600
        batch = Batch(name, self.next_seed, min(size, left, max(self.games // 200, SMALL_BATCH)))
        self.next_seed += batch.games + 1  # so that first seeds give every number of players
        self.running[name] += batch.games
        return batch

    def add(self, batch, counts):
        self.running[batch.source] -= batch.games
        self.counts[batch.source].update(counts)

    @staticmethod
    def _is_broken(counts):
        return counts["failed"] + counts["refused"] > counts["games"] + 10

    def _precedence(self, name):
        source, counts = SOURCES[name], self.counts[name]
        if (played := counts["games"] + self.running[name]) < source.floor * self.games:
            return 0, played / source.floor
        pace = counts["seconds"] / max(counts["games"], 1)
        if self.seconds and self.total("seconds") / self.seconds > self.total("games") / self.games:
            return 1, pace
        return 2, (counts["seconds"] + pace * self.running[name]) / source.share


def soak(schedule, jobs=1):
    """Prints failures as they come, and progress to standard error."""
    running, reported = {}, monotonic()
    with ProcessPoolExecutor(jobs) as pool:
        while True:
            while len(running) < jobs and (batch := schedule.next_batch()):
                running[pool.submit(_play_in_scratch, batch)] = batch
            if not running:
                return
            for done in wait(running, return_when=FIRST_COMPLETED).done:
                counts, faults = done.result()
                schedule.add(running.pop(done), counts)
                for fault in faults:
                    print(fault, flush=True)
            if monotonic() > reported + SECONDS_BETWEEN_REPORTS:
                reported = monotonic()
                games, seconds, failed = map(schedule.total, ("games", "seconds", "failed"))
                click.echo(f"{games:,} of {schedule.games:,} games, {seconds:.0f} CPU s, {failed} failed", err=True)


def print_summary(counts_by_source):
    rows = defaultdict(Counter)
    for name, counts in counts_by_source.items():
        distinct = counts["rule sets"] if SOURCES[name].is_random else min(counts["rule sets"], 1)
        rows[SOURCES[name].row].update({**counts, "rule sets": distinct})
    rows["In all"] = sum(rows.values(), Counter())
    print_table(
        ["Played", "Players", *map(str.capitalize, COLUMNS)],
        [
            [row, " ".join(str(key) for key in range(1, 10) if counts[key]), *(round(counts[key]) for key in COLUMNS)]
            for row, counts in rows.items()
        ],
    )


def short_soak(_scratch, rounds):
    """The benchmark's part."""
    soak(schedule := Schedule(10_000 * rounds, SOURCES, first_seed=1))
    games, in_full, failed = map(schedule.total, ("games", "checked in full", "failed"))
    yield f"Soak of {games:,} games, {in_full:,} checked in full", "no failure", f"{failed} failed"


@click.command(help=__doc__)
@click.option("--games", default=1_000_000, show_default=True, help="How many to finish.")
@click.option("--jobs", default=1, show_default=True, help="Processes to use.")
@click.option("--seed", default=1, show_default=True, help="The first.")
@click.option("--seconds", type=int, help="CPU time to aim at: while behind that pace, the cheapest board is played.")
@click.option("--only", multiple=True, type=click.Choice(list(SOURCES)), metavar="NAME", help="May be repeated.")
@click.option("--replay", type=click.Choice(list(SOURCES)), metavar="NAME", help="One batch, whose files are kept.")
def main(games, jobs, seed, seconds, only, replay):
    if replay:
        folder = Path(tempfile.mkdtemp(prefix="soak-"), "game")
        counts, faults = play_batch(Batch(replay, seed, games), folder)
        print(*faults, *[f"The game is in {folder}\n"] * folder.exists(), sep="\n")
        print_summary(counts_by_source := {replay: counts})
    else:
        schedule = Schedule(games, only or SOURCES, seed, seconds)
        try:
            soak(schedule, jobs)
        finally:  # after Ctrl+C too
            print_summary(counts_by_source := schedule.counts)
    sys.exit(any(counts["failed"] for counts in counts_by_source.values()))


if __name__ == "__main__":
    main()
