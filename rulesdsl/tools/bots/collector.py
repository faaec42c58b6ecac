"""The bot that plays for long routes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .planner.bot import Planner

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move


class Collector(Planner):
    """A planner that ignores its tickets: it keeps those that lose least, and claims the routes that pay best."""

    plays_tickets = False

    def _keep(self, moves: Sequence[Move]) -> Move:
        journeys = self._board_cache.journeys
        return max(self._unstalling(moves), key=lambda move: sum([journeys[ticket].loss for ticket in move.target]))
