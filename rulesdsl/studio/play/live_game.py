"""A game among people at one screen, and bots."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from rulesdsl.common.errors import CannotRun
from rulesdsl.studio.play.sitting import Chronicle, Sitting
from rulesdsl.tools.play.effect_words import ONLOOKER
from rulesdsl.tools.play.menus import preview
from rulesdsl.tools.play.rivals import Rivals
from rulesdsl.tools.playtest.running.failures import illegal_move
from rulesdsl.tools.records.files import YOU

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move

# What the screen waits for: a person's move, a bot's, the last person to hide their hand, or the next to show theirs.
Waiting: TypeAlias = Literal["person", "bot", "hide", "reveal", "over"]

_OPENING = ("claim", "build", "use", "exchange", "choose", "lay")


class LiveGame:
    def __init__(self, sitting: Sitting, moves: Sequence[Move] = (), file: Path | None = None) -> None:
        self.sitting = sitting
        self.file = file
        self.people = [seat for seat, name in enumerate(sitting.seats) if name == YOU]
        self._replay(moves, restore_plans=True)
        self.is_saved = True

    def _replay(self, moves: Sequence[Move], restore_plans: bool) -> None:
        self.table = self.sitting.table_after(())
        self.moves: list[Move] = []
        self.begun: list[tuple[Move, BaseGame]] = []  # played on copies only, so that the person can go back
        self.shown = None if len(self.people) > 1 else self.people[0]  # whose secrets the page may have
        self._decisions: list[int] = []  # where in `moves` each of the people's decisions starts
        self._chronicles: dict[int, Chronicle] = {}
        self._rivals = Rivals(self.table, self.sitting.seats)
        is_begun = False
        for move in moves:
            if restore_plans:
                self._rivals.follow(move)
            if self.table.player in self.people:
                self._decisions += [] if is_begun else [len(self.moves)]
                is_begun = self._preview(self.table, move) is not None
            self._play(move)

    @property
    def waiting(self) -> Waiting:
        if self.table.over:
            return "over"
        if self.table.player not in self.people:
            return "bot"
        return "person" if self.shown == self.table.player else "reveal" if self.shown is None else "hide"

    @property
    def position(self) -> BaseGame:
        """With the moves that are only begun."""
        return self.begun[-1][1] if self.begun else self.table

    @property
    def can_undo(self) -> bool:
        return bool(self._decisions)

    def story(self) -> list[str]:
        listener = ONLOOKER if self.shown is None else self.shown
        if listener not in self._chronicles:
            self._chronicles[listener] = Chronicle(self.sitting, listener)
        chronicle = self._chronicles[listener]
        return [*chronicle.lines(self.moves), *filter(None, [chronicle.unfinished_turn(self.table.player)])]

    def decide(self, option: int) -> None:
        """`option` is a place among the position's legal moves."""
        self._require("person")
        legal = self.position.legal_moves()
        if option >= len(legal):
            raise CannotRun("that is not one of the moves on offer")
        if twin := self._preview(self.position, legal[option]):
            self.begun.append((legal[option], twin))
            return
        self._decisions.append(len(self.moves))
        for move in [*(move for move, _ in self.begun), legal[option]]:
            self._play(move)
        self.begun.clear()

    def go_back(self) -> None:
        del self.begun[-1:]

    def play_bot(self) -> None:
        """Until its turn ends, or another seat is asked."""
        self._require("bot")
        seat = self.table.player
        view = self.table.view(seat)
        turns = view.turns
        while not self.table.over and self.table.player == seat and view.turns == turns:
            try:
                self._play(self._rivals.choose())
            except self.sitting.engine.IllegalMove as error:
                raise CannotRun(illegal_move(self.sitting.seats[seat], seat, error).cause) from None

    def hide(self) -> None:
        if len(self.people) > 1:
            self.shown = None
            self.begun.clear()

    def reveal(self) -> None:
        self._require("reveal")
        self.shown = self.table.player

    def undo(self) -> None:
        """Back to the last decision of a person. If it was another's, their hand stays hidden until they ask."""
        if not self._decisions:
            raise CannotRun("there is no move to take back")
        shown = self.shown
        self._replay(self.moves[: self._decisions[-1]], restore_plans=False)
        self.is_saved = False
        if shown == self.table.player:
            self.shown = shown

    def _play(self, move: Move) -> None:
        self.table.play(move)
        self.moves.append(move)
        self.is_saved = False

    @staticmethod
    def _preview(table: BaseGame, move: Move) -> BaseGame | None:
        return preview(table, move) if move.action in _OPENING else None

    def _require(self, waiting: Waiting) -> None:
        if self.waiting != waiting:
            raise CannotRun("the game has moved on, so nothing was played")
