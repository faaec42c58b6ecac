"""Whole processes, against yamllint on the same files."""

import shutil
import subprocess
import sys
from typing import NamedTuple

from tests.benchmark.measuring import interleaved, middle
from tests.support.big_board import write_big_board
from tests.support.games import BOARDS, CONTENT

BASE = CONTENT / "rails-and-sails"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


# Run by a small process of its own, since a child's peak memory starts from that of its parent.
STOPWATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(time.perf_counter() - start, megabytes, used.ru_utime + used.ru_stime)
"""


def python(*arguments):
    command = [sys.executable, "-c", STOPWATCH, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return Run(*map(float, done.stdout.split()))


def rulesdsl(*arguments):
    return python("-m", "rulesdsl", *arguments)


def yamllint(game):
    return python("-m", "yamllint", "-d", "{extends: default, rules: {line-length: disable}}", game, BASE)


def big_board(scratch, times):
    folder = scratch / f"times{times}"
    if not folder.exists():
        write_big_board(folder, times)
    return folder


def fresh(folder):
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def time_ratio(results):
    ratio = middle(results, lambda ours, theirs: ours.seconds / theirs.seconds)
    return f"{ratio:.2f}× ({middle(results, lambda ours, _: ours.seconds):.2f} s)"


def lint(scratch, rounds):
    world, large = CONTENT / "world", big_board(scratch, 10)
    results = interleaved(rounds, lambda _: rulesdsl("lint", world), lambda _: yamllint(world))
    yield "`lint`, world", "1.2× yamllint", time_ratio(results)
    results = interleaved(rounds, lambda _: rulesdsl("lint", large), lambda _: yamllint(large))
    memory = middle(results, lambda ours, _: ours.megabytes)
    yield "`lint`, 10 times as large", "0.5× yamllint, 150 MB", f"{time_ratio(results)}, {memory:.0f} MB"


def build(scratch, rounds):
    results = interleaved(
        rounds,
        lambda _: rulesdsl("build", *(CONTENT / board for board in BOARDS), "--out", fresh(scratch / "all")),
        lambda _: yamllint(CONTENT / "world"),
    )
    yield "`build`, four games with pictures", "15× yamllint on world", time_ratio(results)
