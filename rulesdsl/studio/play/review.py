"""Stepping through a record, a turn at a time, over one seat's shoulder."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulesdsl.studio.play.sitting import Chronicle, Sitting
from rulesdsl.tools.records.files import YOU

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move


class Review:
    def __init__(self, sitting: Sitting, moves: Sequence[Move], cause: str) -> None:
        self.sitting = sitting
        self.cause = cause  # why a playtest kept it
        self._moves = moves
        self._stops = self._turn_ends()
        self._chronicles: dict[int, Chronicle] = {}
        self.go_to(0, sitting.seats.index(YOU) if YOU in sitting.seats else 0)

    @property
    def last_stop(self) -> int:
        return len(self._stops) - 1

    def go_to(self, stop: int, seat: int) -> None:
        self.stop, self.shown = stop, seat
        self.position = self.sitting.table_after(self._moves[: self._stops[stop]])

    def story(self) -> list[str]:
        if self.shown not in self._chronicles:
            self._chronicles[self.shown] = Chronicle(self.sitting, self.shown)
        return self._chronicles[self.shown].lines(self._moves[: self._stops[self.stop]])

    def _turn_ends(self) -> list[int]:
        """How many moves have been played at the deal, after the set-up, and after each turn."""
        table = self.sitting.table_after(())
        view = table.view(0)
        stops, is_set_up = [0], view.phase == "turn"
        for played, move in enumerate(self._moves, 1):
            turns = view.turns
            table.play(move)
            if view.turns != turns or played == len(self._moves) or (view.phase == "turn" and not is_set_up):
                stops.append(played)
                is_set_up = True
        return stops
