"""What the engine's costs come to in cards, learnt by asking about supposed hands.

A pile is one int with a field of bits for the count of each card, and one field on top for all the wilds.
A set of cards is an int with a bit for each id.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from .memo import Memo

if TYPE_CHECKING:
    from rulesdsl.kernel.board import Board
    from rulesdsl.kernel.cards import Card
    from rulesdsl.kernel.view import Cost

_MOST_PILES_REMEMBERED = 2048
_MOST_PRICES_REMEMBERED = 1024
_EASE_OF_A_CHOICE = 0.85  # of the cards drawn for a price in one named color, the share that a free choice takes
_SHARE_OF_A_SURCHARGE = 0.3  # of the most that it could add


class Fit(NamedTuple):
    """How far a pile goes towards a price."""

    short: int  # wilds needed beside it
    used: int  # the part of the pile that goes towards it
    helps: int  # the cards that would bring it closer
    helps_twice: int  # those that would bring it closer by two or more


class Piles:
    def __init__(self, cards: Sequence[Card]) -> None:
        self.unit: dict[Card, int] = {}
        self.field: dict[Card, int] = {}
        self.wild_shift = 0
        for card in cards:
            if not card.wild:
                width = card.copies.bit_length()
                self.unit[card] = 1 << self.wild_shift
                self.field[card] = (1 << width) - 1 << self.wild_shift
                self.wild_shift += width
        self.unit.update({card: 1 << self.wild_shift for card in cards if card.wild})
        self.wilds = sum([1 << card.id for card in cards if card.wild])

    def of(self, cards: Iterable[Card]) -> int:
        return sum(map(self.unit.__getitem__, cards))

    def count(self, card: Card, pile: int) -> int:
        return (pile & self.field[card]) // self.unit[card]


class Way:
    """Paying a price, or one part of it, with some of the cards: usually those of one color."""

    __slots__ = ("_cards", "_cost", "_piles", "_rest", "cards", "fields", "fits")

    def __init__(self, piles: Piles, cost: Cost, cards: Sequence[Card], rest: int = 0) -> None:
        self._piles = piles
        self._cost = cost
        self._rest = rest  # the size of the price's other parts
        self._cards = sorted(cards, key=lambda card: (card.copies, card.id))  # the rarest are spared first
        self.cards = sum([1 << card.id for card in cards])
        self.fields = sum([piles.field[card] for card in cards])
        self.fits = Memo(self._fit, _MOST_PILES_REMEMBERED)

    def _short(self, cards: list[Card]) -> int:
        return max(self._cost.missing(cards) - self._rest, 0)

    def _fit(self, pile: int) -> Fit:
        size = self._cost.size
        held = [card for card in self._cards for _ in range(min(self._piles.count(card, pile), size))]
        short = self._short(held)
        gains = [(card.id, short - self._short([*held, card])) for card in self._cards] if short else []
        for card in self._cards:
            while card in held:
                held.remove(card)
                if self._short(held) > short:
                    held.append(card)
                    break
        helps, helps_twice = (sum([1 << id for id, gain in gains if gain >= least]) for least in (1, 2))
        return Fit(short, self._piles.of(held), helps, helps_twice)


class Price:
    """`parts` times over, any one of `ways`."""

    def __init__(self, piles: Piles, cost: Cost, picks: int) -> None:
        cards, size = cost.cards, cost.size
        self.may_rise = cost.may_rise
        self.wilds = cost.missing(_every_copy(cards))  # those that nothing else can stand for
        colors: dict[str | None, list[Card]] = {}
        for card in cards:
            colors.setdefault(card.color, []).append(card)
        enough = [each for each in colors.values() if cost.missing(_every_copy(each)) == self.wilds]
        mixed = size - cost.missing([min(each, key=lambda card: card.value) for each in colors.values()])
        self.parts = 1
        if mixed > 1 and _splits_evenly(cost, list(colors.values()), mixed):
            self.parts = mixed
            self.ways = [Way(piles, cost, each, size - size // mixed) for each in colors.values()]
        elif enough and (mixed <= 1 or len(colors) == 1 or len(enough) < len(colors)):
            self.ways = [Way(piles, cost, each) for each in enough]
        else:
            self.ways = [Way(piles, cost, cards)]

        self.fields = sum([way.fields for way in self.ways])

        copies = sum([card.copies for card in cards])
        worth = sum([card.copies * (size - cost.missing([card])) for card in cards])
        draws = (size - self.wilds) * copies / worth if worth else 0
        draws *= _EASE_OF_A_CHOICE if len(colors) > 1 else 1
        self.turns = 1 + self.wilds + (draws + self.may_rise * _SHARE_OF_A_SURCHARGE) / picks  # to collect and pay


def _every_copy(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards for _ in range(card.copies)]


def _splits_evenly(cost: Cost, colors: list[list[Card]], parts: int) -> bool:
    """Whether it is so many sets of equal size, each in any color."""
    if cost.size % parts or parts > len(colors):
        return False
    return all(
        cost.missing([card for each in some for card in _every_copy(each)[: cost.size // parts]]) == 0
        for some in (colors[:parts], colors[-parts:])
    )


class PriceList:
    """Makes one Price for equal costs, so that they share what they have learnt."""

    def __init__(self, board: Board) -> None:
        self.piles = Piles(board.cards)
        self._picks = board.picks
        self._prices: dict[tuple[str, tuple[Card, ...], int], Price] = {}

    def price(self, cost: Cost) -> Price:
        key = (str(cost), cost.cards, cost.may_rise)
        if key not in self._prices:
            if len(self._prices) >= _MOST_PRICES_REMEMBERED:
                self._prices.clear()
            self._prices[key] = Price(self.piles, cost, self._picks)
        return self._prices[key]
