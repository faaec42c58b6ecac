"""The bots in a game that people play."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.bots import Bot, load_bot
from rulesdsl.tools.playtest.running.failures import bot_error
from rulesdsl.tools.playtest.running.schedule import bot_rng
from rulesdsl.tools.records.files import YOU

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move


class Rivals:
    """`seats` has a bot's name for each seat but the people's."""

    def __init__(self, table: BaseGame, seats: Sequence[str]) -> None:
        self._table = table
        self._seats = seats
        self._classes = {name: load_bot(name) for name in set(seats) - {YOU}}
        self._bots: dict[int, Bot] = {}
        self._following = {seat for seat, name in enumerate(seats) if name != YOU}

    def choose(self) -> Move:
        """For the seat to move."""
        seat = self._table.player
        try:
            if seat not in self._bots:
                rng = bot_rng(self._table.record()["seed"], seat)
                self._bots[seat] = self._classes[self._seats[seat]](self._table.view(seat), rng)
            return self._bots[seat].choose(self._table.legal_moves())
        except (Exception, SystemExit) as error:
            raise CannotRun(bot_error(self._seats[seat], seat, error).cause) from None

    def follow(self, move: Move) -> None:
        """Before a saved move is replayed, to restore a bot's plans. One that now chooses differently starts afresh."""
        seat = self._table.player
        if seat in self._following:
            chosen = None
            with suppress(CannotRun):
                chosen = self.choose()
            if chosen != move:
                self._following.remove(seat)
                self._bots.pop(seat, None)
