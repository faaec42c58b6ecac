"""Turning a set of bits into moves, a few bits at a time, from tables small enough to stay in the processor's cache."""

from collections.abc import Sequence
from itertools import compress
from types import FunctionType
from typing import Any, Final

from ..moves import Move, Moves


def table(moves: Sequence[Move]) -> list[Moves]:
    """A tuple for each set of these few moves."""
    found: list[Moves] = [()]
    for move in moves:
        found += [(*chosen, move) for chosen in found]
    return found


# Under mypyc a plain loop is much the quicker; in the interpreter, the loop that itertools runs is.
_COMPILED: Final = not isinstance(table, FunctionType)


class MoveTable:
    """For large sets, which are cheaper to cut into bytes than to shift."""

    __slots__ = ("_places", "_size", "_tables")

    def __init__(self, moves: Sequence[Move]) -> None:
        # Any, so that mypyc doesn't check each move's type as it is copied.
        self._tables: list[list[tuple[Any, ...]]] = [
            table(moves[start : start + 8]) for start in range(0, len(moves), 8)
        ]
        self._size = len(self._tables)
        self._places = list(range(self._size))

    def add(self, members: int, moves: list[Move]) -> None:
        tables = self._tables
        data = members.to_bytes(self._size, "little")
        if _COMPILED:
            for at in range(len(tables)):
                if data[at]:
                    for move in tables[at][data[at]]:
                        moves.append(move)
        else:
            for at in compress(self._places, data):
                moves += tables[at][data[at]]
