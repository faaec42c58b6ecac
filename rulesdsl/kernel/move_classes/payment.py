"""The moves of the pay phase."""

from typing import Any

from ..board import Board
from ..cards import Box, Card, Pile, listed
from ..parts import Token
from ..price_words import describe_dues
from ..pricing.quotes import Counts
from ..targets import Target, public_target
from .base import Move, MoveName


class Dues:
    """What a payment hands over besides cards, and besides the pieces that go on a route."""

    __slots__ = ("board", "pieces", "tokens")

    def __init__(self, board: Board, tokens: Counts, pieces: Counts) -> None:
        self.board = board
        self.tokens = tokens
        self.pieces = pieces


class Pay(Move):
    __slots__ = ("_box", "_dues", "_for", "_pile")

    _box: Box
    _dues: Dues | None
    _for: Target
    _pile: Pile

    @property
    def action(self) -> MoveName:
        return "pay"

    @property
    def target(self) -> Any:
        return public_target(self._for)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(self._box.all.among(self._pile))

    @property
    def tokens(self) -> dict[Token, int]:
        dues = self._dues
        return {} if dues is None else {dues.board.tokens[id]: count for id, count in dues.tokens}

    @property
    def pieces(self) -> dict[str, int]:
        dues = self._dues
        return {} if dues is None else {dues.board.kinds[kind]: count for kind, count in dues.pieces}

    def _besides(self) -> tuple[Counts, Counts]:
        return ((), ()) if self._dues is None else (self._dues.tokens, self._dues.pieces)

    def _words(self) -> str:
        dues = [] if self._dues is None else describe_dues(self._dues.board, self._dues.tokens, self._dues.pieces)
        cards = [f"{card.count(self._pile)} {card.name}" for card in self._box.cards if self._pile & card.field]
        return f"pay {listed(cards + dues) or 'nothing'} for {self._for}"

    def _details(self) -> list[Any]:
        cards = {card.name: card.count(self._pile) for card in self._box.cards if self._pile & card.field}
        if self._dues is None:
            return [cards]
        return [cards, {token.name: count for token, count in self.tokens.items()}, self.pieces]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pay):
            return False
        return self._pile == other._pile and self._for == other._for and self._besides() == other._besides()

    def __hash__(self) -> int:
        return hash(self._pile)


class Lay(Move):
    """Lays one card towards a stand-in."""

    __slots__ = ("_card", "_for")

    def __init__(self, target: Target, card: Card) -> None:
        self._for = target
        self._card = card

    @property
    def action(self) -> MoveName:
        return "lay"

    @property
    def target(self) -> Any:
        return public_target(self._for)

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self._card,)

    def _words(self) -> str:
        return f"lay 1 {self._card} towards a stand-in"

    def _details(self) -> list[Any]:
        return [self._card.name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lay) and self._card is other._card and self._for == other._for

    def __hash__(self) -> int:
        return self._card.id


# Pay and Keep have no `__init__`: hundreds are made in a game, and it would double what each costs.
def paying(box: Box, target: Target, pile: Pile, dues: Dues | None = None) -> Pay:
    move = Pay()
    move._dues = dues
    move._box = box
    move._for = target
    move._pile = pile
    return move
