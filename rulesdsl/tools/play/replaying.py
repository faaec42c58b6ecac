"""A record, told from start to finish. Nothing in it is kept secret."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from rulesdsl.common.text import counted
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.play import picture, words
from rulesdsl.tools.play.narration import Narrator
from rulesdsl.tools.records.files import Record, moves_of

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame


class Replay:
    def __init__(self, record: Record, game: Game) -> None:
        self._game = game
        engine = load_engine(game)
        moves = moves_of(record, game, engine)
        self._table: BaseGame = engine.Game(record.data["players"], record.data["seed"])
        self._names = words.seat_names(record.seats, self._table.players)

        self.lines = [
            f"{game.name}: {counted(self._table.players, 'player')}, seed {record.data['seed']}",
            "",
            "Set-up",
        ]
        for seat, name in enumerate(self._names):
            self.lines.append(f"  {name} is dealt {words.cards(self._table.view(seat).hand)}.")
        narrator = Narrator(self._table, self._names)
        for move in moves:
            self.lines += narrator.play(move)
        if rest := narrator.unfinished_turn(self._table.player):
            self.lines.append(rest)
        self.lines += self._ending(record)

    def _ending(self, record: Record) -> Iterator[str]:
        table, view = self._table, self._table.view(0)
        yield ""
        if not table.over:
            yield f"The record stops here, with {self._names[table.player]} to move."
            if record.note("outcome"):
                yield f"The game {record.note('outcome')}: {record.note('cause')}"
            yield f"Face up: {words.cards(view.display)}."
            yield f"Left to draw: {words.counts(view.deck_sizes)}; {counted(view.tickets_left, 'ticket')}."
            yield ""
        for seat, name in enumerate(self._names):
            yield from words.holdings(table.view(seat), name)
        yield ""
        yield from words.score_sheets(table, self._names)

    def draw(self, path: Path) -> None:
        picture.draw(path, self._game, self._table.view(0), self._names)
