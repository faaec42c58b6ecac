"""Stopping a command without losing its work."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def polite_signals() -> Iterator[None]:
    """Being told to end, or losing the terminal, counts as Ctrl+C."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]  # nohup's wish stands
    for number in heeded:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
