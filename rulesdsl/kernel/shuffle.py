"""The shuffle. It is part of the record format: a seed must deal the same cards on every machine, for ever."""

from hashlib import shake_128
from struct import unpack
from typing import TypeVar

T = TypeVar("T")


def shuffle(items: list[T], seed: int, serial: int) -> None:
    """Fisher-Yates. Counting the shuffles of a game in `serial` leaves no generator state to copy."""
    count = len(items)
    noise: tuple[int, ...] = unpack(f"<{count}I", shake_128(f"{seed}/{serial}".encode()).digest(4 * count))
    for last in range(count - 1, 0, -1):
        other = noise[last] % (last + 1)
        items[last], items[other] = items[other], items[last]
