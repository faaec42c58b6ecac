"""The bot that any other should beat."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View


class RandomBot:
    """Every legal move is as likely as any other."""

    def __init__(self, view: View, rng: Random) -> None:
        self._random = rng.random  # the one method whose results Python promises to keep

    def choose(self, moves: Sequence[Move]) -> Move:
        return moves[int(self._random() * len(moves))]
