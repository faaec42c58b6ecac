"""Cards, and piles of them.

A pile whose order doesn't matter (a hand, a payment, the display, the discards) is one int, with a field of bits for
the count of each card. Piles then add, subtract, copy and key a cache at the cost of a number.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Final, TypeAlias

from .bits import CardKindSet, has

Pile: TypeAlias = int

NO_NUMBERS: Final[Mapping[str, int]] = MappingProxyType({})
NO_SUIT: Final = -1


class Card:
    """All the copies of one card. `color` is None for a wild, or another card that has none."""

    __slots__ = (
        "bit", "color", "copies", "deck", "field", "id", "name", "numbers", "rank", "shift", "suit", "tags",
        "unit", "value", "wild",
    )  # fmt: skip

    def __init__(
        self,
        id: int,
        name: str,
        deck: str,
        color: str | None,
        copies: int,
        value: int = 1,
        wild: bool = False,
        tags: tuple[str, ...] = (),
        numbers: Mapping[str, int] = NO_NUMBERS,
    ) -> None:
        self.id = id
        self.name = name
        self.deck = deck
        self.color = color
        self.copies = copies
        self.value = value
        self.wild = wild
        self.tags = tags
        self.numbers = numbers
        self.bit: int = 1 << id
        # Its place in a pile, which the Box gives it.
        self.shift = 0
        self.unit = 0
        self.field = 0
        self.suit = NO_SUIT  # its color's place among the colors
        self.rank = 0  # its place among the cards of that color

    def count(self, pile: Pile) -> int:
        return (pile & self.field) >> self.shift

    def __repr__(self) -> str:
        return self.name


class CardSet:
    """Some kinds of card, to look for in piles."""

    __slots__ = ("_eights", "_fours", "_lone_shift", "_ones", "_twos", "cards", "fields", "members")

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = tuple(cards)
        self.members: CardKindSet = sum(card.bit for card in cards)
        self.fields: int = sum(card.field for card in cards)
        self._lone_shift = cards[0].shift if len(cards) == 1 else -1
        # The bits of each worth in all their fields, which can be counted at once.
        self._ones: int = sum(card.unit for card in cards)
        self._twos: int = sum(card.unit << 1 & card.field for card in cards)
        self._fours: int = sum(card.unit << 2 & card.field for card in cards)
        self._eights: int = self.fields - self._ones - self._twos - self._fours  # and above

    def count(self, pile: Pile) -> int:
        if self._lone_shift >= 0:
            return (pile & self.fields) >> self._lone_shift
        if pile & self._eights:
            return sum([(pile & card.field) >> card.shift for card in self.cards])
        ones, twos, fours = pile & self._ones, pile & self._twos, pile & self._fours
        return ones.bit_count() + 2 * twos.bit_count() + 4 * fours.bit_count()

    def among(self, pile: Pile) -> list[Card]:
        """One entry for each copy."""
        found: list[Card] = []
        for card in self.cards:
            if pile & card.field:
                found += [card] * card.count(pile)
        return found

    def ids_among(self, pile: Pile) -> list[int]:
        found: list[int] = []
        for card in self.cards:
            found += [card.id] * ((pile & card.field) >> card.shift)
        return found


class Box:
    """Every card of a game."""

    def __init__(self, cards: Sequence[Card], colors: Sequence[str]) -> None:
        self.cards = tuple(cards)
        self.colors = tuple(colors)
        # Wilds go on top: a subtraction that takes too many then turns the pile negative.
        # Each color's cards lie side by side, so that its share of a hand is one small number.
        by_color = [card for color in [*colors, None] for card in cards if card.color == color and not card.wild]
        self.wild_shift = _lay_out(by_color, 0)
        _lay_out([card for card in cards if card.wild], self.wild_shift)
        for suit, color in enumerate(colors):
            for rank, card in enumerate([card for card in by_color if card.color == color]):
                card.suit = suit
                card.rank = rank
        self.all = CardSet(cards)
        self.wilds = CardSet([card for card in cards if card.wild])
        self.plain_fields: int = (1 << self.wild_shift) - 1
        self.several_wilds = len(self.wilds.cards) > 1
        self.pile: int = sum(card.unit * card.copies for card in cards)

    def some(self, members: CardKindSet) -> CardSet:
        return CardSet([card for card in self.cards if has(members, card.id)])

    def wilds_in(self, pile: Pile) -> int:
        return self.wilds.count(pile) if self.several_wilds else pile >> self.wild_shift

    def describe(self, pile: Pile) -> str:
        counts = [f"{card.count(pile)} {card.name}" for card in self.cards if pile & card.field]
        return listed(counts) if counts else "nothing"


def _lay_out(cards: list[Card], shift: int) -> int:
    for card in cards:
        width = card.copies.bit_length()
        card.shift = shift
        card.unit = 1 << shift
        card.field = ((1 << width) - 1) << shift
        shift += width
    return shift


def listed(items: Sequence[str]) -> str:
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} and {items[-1]}"
