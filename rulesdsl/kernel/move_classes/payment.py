"""The moves of the pay phase."""

from typing import Any

from ..cards import Box, Card, Pile
from ..targets import Target, public_target
from .base import Move, MoveName


class Pay(Move):
    __slots__ = ("_box", "_for", "_pile")

    _box: Box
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

    def _words(self) -> str:
        return f"pay {self._box.describe(self._pile)} for {self._for}"

    def _details(self) -> list[Any]:
        return [{card.name: card.count(self._pile) for card in self._box.cards if self._pile & card.field}]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pay) and self._pile == other._pile and self._for is other._for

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
        return isinstance(other, Lay) and self._card is other._card and self._for is other._for

    def __hash__(self) -> int:
        return self._card.id


# Pay and Keep have no `__init__`: hundreds are made in a game, and it would double what each costs.
def paying(box: Box, target: Target, pile: Pile) -> Pay:
    move = Pay()
    move._box = box
    move._for = target
    move._pile = pile
    return move
