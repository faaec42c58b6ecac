"""Turning a set of bits into moves."""

from collections.abc import Sequence
from itertools import compress
from types import FunctionType
from typing import Any, Final

from ..moves import Move, Moves

_WORD: Final = 1 << 60  # below this, mypyc keeps an int in a machine word


def table(moves: Sequence[Move]) -> list[Moves]:
    """A tuple for each set of these few moves."""
    found: list[Moves] = [()]
    for move in moves:
        found += [(*chosen, move) for chosen in found]
    return found


# The interpreter is quicker with tables. Machine code is quicker with a loop, as tables miss the processor's cache.
COMPILED: Final = not isinstance(table, FunctionType)


class MoveTable:
    """A large set is cheaper to cut into bytes than to shift."""

    __slots__ = ("_moves", "_places", "_size", "_tables")

    def __init__(self, moves: Sequence[Move]) -> None:
        self._moves: list[Any] = list(moves)  # Any, so that mypyc doesn't check each move's type as it is copied
        self._size = (len(moves) + 7) // 8
        self._places = list(range(self._size))
        self._tables = [] if COMPILED else [table(moves[8 * at : 8 * at + 8]) for at in self._places]

    def add(self, members: int, moves: list[Move]) -> None:
        if COMPILED:
            self.add_bit_by_bit(members, moves)
            return
        tables = self._tables
        data = members.to_bytes(self._size, "little")
        for at in compress(self._places, data):
            moves += tables[at][data[at]]

    def add_bit_by_bit(self, members: int, moves: list[Any]) -> None:
        if members < _WORD:
            self._add_word(members, 0, moves)
            return
        data = members.to_bytes(self._size, "little")
        for start in range(0, self._size, 7):
            word = 0
            for at in range(start, min(start + 7, self._size)):
                word |= data[at] << 8 * (at - start)
            self._add_word(word, 8 * start, moves)

    def _add_word(self, word: int, first: int, moves: list[Any]) -> None:
        while word:
            rest = word & word - 1
            moves.append(self._moves[first + (word ^ rest).bit_length() - 1])
            word = rest
