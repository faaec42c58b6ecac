"""Sets a scenario's position out on an engine's `Stage`."""

from __future__ import annotations

from collections.abc import Mapping
from types import ModuleType
from typing import TYPE_CHECKING

from rulesdsl.compiler.model.clauses import PriceTerm
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.scenarios.default_layout import lay_out_cards, ticket_deck
from rulesdsl.compiler.scenarios.model import Contents, Holding, Position

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.layouts import SeatLayout, SpotLayout, TableLayout
    from rulesdsl.kernel.testing import Stage


class EngineAdapter:
    """Each engine has its own copy of the kernel, so the kernel's classes serve here only as types."""

    def __init__(self, game: Game, engine: ModuleType) -> None:
        self.game = game
        self._engine = engine
        self.stage: Stage = engine.game.STAGE
        self.board = self.stage.board
        self.price_clauses = {clause.name for clause in game.clauses if isinstance(clause.meaning, PriceTerm)}

    def start(self, position: Position) -> BaseGame:
        """A game at the start of seat 0's turn, or of the set-up."""
        if position.seed is not None:
            play: BaseGame = self._engine.Game(len(position.players), position.seed)
            return play
        display, decks = lay_out_cards(self.game, position)
        table: TableLayout = {
            "display": list(display),
            "decks": [decks[deck] for deck in self.board.decks],
            "top_cards": position.top_cards,
            "discards": position.discards,
            "tickets": list(ticket_deck(self.game, position)),
            "on_cities": position.on_cities,
            "on_routes": position.on_routes,
            "bank": position.bank,
            "spots": _spots(position.spots),
        }
        return self.stage.start(table, [self._seat(holding) for holding in position.players], position.round - 1)

    def ended(self, play: BaseGame) -> BaseGame:
        return self.stage.ended(play)

    def _seat(self, holding: Holding) -> SeatLayout:
        return {
            "hand": holding.hand,
            "tickets": holding.tickets,
            "pieces": holding.pieces,
            "routes": holding.routes,
            "buildings": holding.buildings,
            "shown": holding.shown,
            "tokens": holding.tokens,
            "spots": _spots(holding.spots),
        }


def _spots(spots: Mapping[str, Contents]) -> dict[str, SpotLayout]:
    return {name: {"tokens": contents.tokens, "cards": contents.cards} for name, contents in spots.items()}
