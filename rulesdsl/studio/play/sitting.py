"""What a game in play and a record under review share: the content, the engine and the story so far."""

from __future__ import annotations

from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING

from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.play import words
from rulesdsl.tools.play.narration import Narrator
from rulesdsl.tools.playtest.running.failures import bot_label

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move


class Sitting:
    """It keeps the content that it began with, whatever is edited meanwhile."""

    def __init__(self, game: Game, engine: ModuleType, seats: Sequence[str], players: int, seed: int) -> None:
        self.game = game
        self.engine = engine
        self.seats = list(seats)
        self.players = players
        self.seed = seed
        self.names = words.seat_names([bot_label(seat) for seat in seats], players)

    def table_after(self, moves: Sequence[Move]) -> BaseGame:
        table: BaseGame = self.engine.Game(self.players, self.seed)
        for move in moves:
            table.play(move)
        return table


class Chronicle:
    """The story as one listener may hear it. It plays the moves on a table of its own."""

    def __init__(self, sitting: Sitting, listener: int) -> None:
        self._narrator = Narrator(sitting.table_after(()), sitting.names, listener)
        self._lines: list[list[str]] = []  # for each move told so far

    def lines(self, moves: Sequence[Move]) -> list[str]:
        """`moves` must agree with those of earlier calls, as far as both go."""
        self._lines += [self._narrator.play(move) for move in moves[len(self._lines) :]]
        return [line for lines in self._lines[: len(moves)] for line in lines]

    def unfinished_turn(self, seat: int) -> str:
        return self._narrator.unfinished_turn(seat)
