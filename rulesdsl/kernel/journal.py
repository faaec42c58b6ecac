"""A game's moves, and the effects of the last one."""

from typing import Any

from .effects import BANK, Transfer


class Journal:
    """Nothing is cleared between moves, as that would slow them all: entries carry the number of their move."""

    __slots__ = ("_move", "_transfers", "lone_reward", "moves")

    def __init__(self, moves: list[Any]) -> None:
        self.moves = moves  # a move is added once it has been played
        self._move = -1
        self._transfers: list[Transfer] = []
        # A short cut for a move whose only effect is points: its number, the clause, the seat and the points.
        self.lone_reward = (-1, "", 0, 0)

    def note(self, transfer: Transfer) -> None:
        if self._move != len(self.moves):
            self._move = len(self.moves)
            self._transfers = []
        self._transfers.append(transfer)

    def of_move(self, number: int) -> list[Transfer]:
        """Only the latest move that had effects is kept."""
        move, clause, seat, points = self.lone_reward
        if move == number and points:
            return [Transfer("points", points, BANK, seat, 0, clause)]
        return self._transfers if self._move == number else []

    def copy(self, moves: list[Any]) -> "Journal":
        twin = Journal(moves)
        twin._move = self._move
        twin._transfers = self._transfers  # the next move starts a list of its own
        twin.lone_reward = self.lone_reward
        return twin
