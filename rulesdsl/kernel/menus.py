"""Turning a set of bits into moves, quickly."""

from collections.abc import Sequence

from .bits import ids
from .moves import Move, Moves

_MOST_SETS_REMEMBERED = 8192


class Menu:
    """A set is read in chunks, and the moves for each value of a chunk are remembered."""

    __slots__ = ("_chunks", "_moves")

    def __init__(self, moves: Sequence[Move], chunk_size: int) -> None:
        self._moves = list(moves)
        self._chunks: list[tuple[int, dict[int, Moves]]] = [
            (((1 << chunk_size) - 1) << start, {}) for start in range(0, len(moves), chunk_size)
        ]

    def select(self, members: int) -> Moves:
        moves: Moves = ()
        for bits, known in self._chunks:
            some = members & bits
            if some:
                found = known.get(some)
                if found is None:
                    if len(known) >= _MOST_SETS_REMEMBERED:
                        known.clear()
                    found = known[some] = tuple([self._moves[id] for id in ids(some)])
                moves += found
        return moves
