"""What the soak and the fuzzers share: a hang or a traceback is noted, and the run goes on."""

import signal
import traceback
from contextlib import contextmanager

import pytest

_FRAMES_SHOWN = 4


class Hang(BaseException):
    """Not an Exception, so that the code under test can't catch it."""


@contextmanager
def time_limit(seconds):
    """In CPU time, so that a busy machine is not taken for a hang."""

    def interrupt(*_):
        raise Hang(f"still running after {seconds} CPU seconds")

    before = signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


@contextmanager
def noting_faults(faults, command, seconds):
    """Adds whatever goes wrong to `faults`, as text that starts with the command that repeats it."""
    try:
        with time_limit(seconds):
            yield
    except (Exception, Hang, pytest.fail.Exception) as error:
        trace = traceback.format_exception(error, limit=-_FRAMES_SHOWN, chain=False)
        faults.append(f"FAILED: {command}\n{''.join(trace[1:])}")


def print_table(headings, rows):
    for cells in (headings, ["---"] * len(headings), *rows):
        print(f"| {' | '.join(f'{cell:,}' if isinstance(cell, int) else cell for cell in cells)} |")
