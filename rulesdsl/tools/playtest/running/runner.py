"""Sharing a plan's games among processes."""

import gc
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import NamedTuple, cast

from rulesdsl.tools.bots import load_bot
from rulesdsl.tools.playtest.running.compiled import load_players
from rulesdsl.tools.playtest.running.schedule import Schedule
from rulesdsl.tools.playtest.running.tally import Totals, products_of, tally_of

_LARGEST_BATCH = 16
_BATCHES_A_JOB = 8  # at least, so that the jobs end together
_MOST_AHEAD = 4  # batches for each job that may wait on a slow one
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_MOST_JOBS_ON_WINDOWS = 60  # it can wait on no more pipes


class Run(NamedTuple):
    totals: Totals  # always of the plan's first games, with none left out
    interrupted: bool = False
    crash: str = ""  # why it could not go on


class _Crash(Exception):
    pass


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # a container may see cores that it has no time on
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text(encoding="ascii").split()
        cores = min(cores, math.ceil(int(quota) / int(period)))
    return cores


def run(plan: Schedule, jobs: int, advance: Callable[[int], object] = lambda games: None) -> Run:
    """`advance` is told of each batch of games. Ctrl+C ends the run with what it has."""
    size = max(1, min(_LARGEST_BATCH, plan.games // (jobs * _BATCHES_A_JOB)))
    starts = range(0, plan.games, size)
    batches = (range(start, min(start + size, plan.games)) for start in starts)
    jobs = min(jobs, len(starts), _MOST_JOBS_ON_WINDOWS if os.name == "nt" else jobs)
    totals = Totals.empty(len(plan.versions))
    try:
        with closing(_in_workers(plan, batches, jobs) if jobs > 1 else _here(plan, batches)) as results:
            for batch in results:
                totals = totals.plus(batch)  # one assignment, which Ctrl+C can't leave half done
                advance(batch.games)
    except KeyboardInterrupt:
        return Run(totals, interrupted=totals.games < plan.games)
    except _Crash as crash:
        return Run(totals, crash=str(crash))
    return Run(totals)


class _BatchPlayer:
    """Plays batches. Engines and bots are loaded once, as the bots keep what they learn of a board."""

    def __init__(self, plan: Schedule) -> None:
        self._plan = plan
        self._engines = [version.load() for version in plan.versions]
        built_in, self._new_match, self._observe = load_players(plan.compiled_bots)
        self._classes = {name: built_in.get(name) or load_bot(name) for name in dict.fromkeys(plan.bots)}

    def play(self, numbers: range) -> Totals:
        plan, tallies, seen = self._plan, [], []
        for engine, version in zip(self._engines, plan.versions, strict=True):
            matches = [
                self._new_match(engine, version.subjects, plan.seats_of(each), plan.seed_of(each)) for each in numbers
            ]
            for match in matches:
                match.play(self._classes, plan.round_cap * plan.players)
            seen.append([self._observe(match) for match in matches])
            tallies.append(tally_of(numbers, matches, seen[-1]))
        return Totals(len(numbers), tuple(tallies), products_of(*seen) if len(seen) > 1 else {})


def _here(plan: Schedule, batches: Iterator[range]) -> Generator[Totals, None, None]:
    yield from map(_BatchPlayer(plan).play, batches)


def _in_workers(plan: Schedule, batches: Iterator[range], jobs: int) -> Generator[Totals, None, None]:
    """The standard pools won't do: one hangs if a worker dies, and the other can't stop a bot that is in a loop."""
    workers: dict[Connection, BaseProcess] = {}
    # Off the main thread, as in a server, signals can't be set, and a fork could inherit a lock that is held.
    is_main = threading.current_thread() is threading.main_thread()
    new_process = multiprocessing.Process if is_main else multiprocessing.get_context("spawn").Process
    try:
        with _deaf_to_ctrl_c() if is_main else nullcontext():
            for _ in range(jobs):
                ours, theirs = multiprocessing.Pipe()
                process = new_process(target=_work, args=(theirs, [*workers, ours]))
                process.start()
                workers[ours] = process
                theirs.close()
        for pipe in workers:
            pipe.send(plan)
        yield from _in_order(list(workers), batches)
    except (EOFError, ConnectionError):
        raise _Crash(
            "a process that was playing games ended without a word. It may have run out of memory, "
            "or a bot may have ended it. Try --jobs 1"
        ) from None
    finally:
        for worker in workers.values():
            worker.kill()
        for pipe, worker in workers.items():
            worker.join()
            pipe.close()


def _in_order(idle: list[Connection], batches: Iterator[range]) -> Iterator[Totals]:
    most_waiting = _MOST_AHEAD * len(idle)
    busy: dict[Connection, range] = {}
    waiting: dict[int, Totals] = {}  # by the number of their first game
    due = 0
    while True:
        while idle and (len(waiting) < most_waiting or due in waiting) and (batch := next(batches, None)):
            busy[idle[-1]] = batch
            idle.pop().send(batch)
        if due in waiting:
            totals = waiting.pop(due)
            due += totals.games
            yield totals
        elif busy:
            for pipe in cast(list[Connection], wait(list(busy))):
                waiting[busy.pop(pipe).start] = pipe.recv()
                idle.append(pipe)
        else:
            return


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile stay so, and print no traceback if it comes while they start."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _work(pipe: Connection, parents_ends: Sequence[Connection]) -> None:
    for name in "SIGINT", "SIGTERM", "SIGHUP":  # these reach the parent too, which stops its workers itself
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a bot prints must not get into the report
    for end in parents_ends:
        end.close()  # or the pipe would stay open after the parent was killed, and this would wait for ever
    with suppress(EOFError, ConnectionError):
        table = _BatchPlayer(pipe.recv())
        gc.freeze()  # games leave little garbage, and looking for it among all that is loaded takes 3% of the time
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        while True:
            pipe.send(table.play(pipe.recv()))
