"""Which cards to collect for a cost, and how many turns that is likely to take.

A pile is one int with a field of bits for the count of each card, and one field on top for all the wilds.
A set of cards is an int with a bit for each id.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple

from .memo import BoundedCache

if TYPE_CHECKING:
    from rulesdsl.kernel.board import Board
    from rulesdsl.kernel.cards import Card
    from rulesdsl.kernel.cost import Cost
    from rulesdsl.kernel.pricing.options import CostOption

_MOST_PILES_REMEMBERED: Final = 2048
_MOST_PRICES_REMEMBERED: Final = 1024
_EASE_OF_A_CHOICE: Final = 0.85  # a free choice of color takes this share of the draws that a named color takes
_SHARE_OF_A_SURCHARGE: Final = 0.3  # the expected surcharge, as a share of the largest possible


class Fit(NamedTuple):
    """How far a pile goes towards a price."""

    short: int  # how many wilds would make up the rest
    used: int  # the part of the pile that goes towards it
    helps: int  # the cards that would bring it closer
    helps_twice: int  # those that would bring it closer by two or more


class Piles:
    """Packs cards into piles, and counts them there."""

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
        self._planes = [  # each has one bit of every count
            sum([unit << place & self.field[card] for card, unit in self.unit.items()])
            for place in range(max([card.copies for card in cards], default=0).bit_length())
        ]
        self.unit.update({card: 1 << self.wild_shift for card in cards if card.wild})
        self.wilds = sum([1 << card.id for card in cards if card.wild])

    def of(self, cards: Iterable[Card]) -> int:
        return sum(map(self.unit.__getitem__, cards))

    def plain(self, pile: int) -> int:
        """How many cards it has, wilds aside."""
        return sum([(pile & plane).bit_count() << place for place, plane in enumerate(self._planes)])

    def count(self, card: Card, pile: int) -> int:
        return (pile & self.field[card]) // self.unit[card]


class CardGroup:
    """Cards that can be collected together for a price, or for one part of it: usually those of one color."""

    __slots__ = ("_cards", "_cost", "_piles", "_rest", "cards", "fields", "fits")

    def __init__(self, piles: Piles, cost: Cost, cards: Sequence[Card], rest: int = 0) -> None:
        self._piles = piles
        self._cost = cost
        self._rest = rest  # the size of the price's other parts
        self._cards = sorted(cards, key=lambda card: (card.copies, card.id))  # the rarest are spared first
        self.cards = sum([1 << card.id for card in cards])
        self.fields = sum([piles.field[card] for card in cards])
        self.fits = BoundedCache(self._fit, _MOST_PILES_REMEMBERED)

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


class PricePlan:
    """How to collect for a cost: `parts` times over, from any one of `groups`."""

    def __init__(self, piles: Piles, cost: Cost, picks: int) -> None:
        cards, size, options = cost.cards, cost.size, cost.options
        self.may_rise = cost.may_rise
        self.stand_in = stand_in_rate(cost)
        # These wilds are needed even by a hand that holds every other card.
        self.wilds = min([each.wilds for each in options]) if self.stand_in else cost.missing(_every_copy(cards))
        self.most_wilds = max([size if each.most_wilds is None else each.most_wilds for each in options])
        self.parts, choices = _shape(options, cards)
        if self.parts == 1:  # leave out the groups that can't pay it alone
            choices = [each for each in choices if cost.missing(_every_copy(each)) <= self.wilds]
        self.groups = [CardGroup(piles, cost, each, size - size // self.parts) for each in choices or [cards]]
        self.fields = sum([group.fields for group in self.groups])

        copies = sum([card.copies for card in cards])
        worth = sum([card.copies * _worth(card, options) for card in cards])
        draws = (size - self.wilds) * copies / worth if worth else 0
        draws *= _EASE_OF_A_CHOICE if len({card.color for card in cards}) > 1 else 1
        self.turns = 1 + self.wilds + (draws + self.may_rise * _SHARE_OF_A_SURCHARGE) / picks  # to collect and pay


def stand_in_rate(cost: Cost) -> int:
    """How many cards can stand in for one that is missing; 0 if none can."""
    return min([each.amount for option in cost.options for each in option.stand_ins], default=0)


def _shape(options: Sequence[CostOption], cards: tuple[Card, ...]) -> tuple[int, list[tuple[Card, ...]]]:
    """How many equal parts to collect, and the groups of cards that might pay one. Small groups cache best."""
    colors = _by_color(cards)
    parts = [part for option in options for part in option.parts]
    if len(options) == 1 and len(set(parts)) == 1 and not options[0].wilds:
        part = parts[0]
        if part.one_color:
            return len(parts), colors
        if len(parts) == len(part.demands) == 1 and part.demands[0].amount <= len(colors):
            return part.demands[0].amount, colors  # colors may be mixed, so each card is a part of its own
    if all(len(option.parts) == 1 for option in options) and all(part.one_color for part in parts):
        return 1, colors
    if any(len(_by_color([card for each in part.demands for card in each.cards])) == 1 for part in parts):
        return 1, colors  # one part names its color, which may pay for the others too
    return 1, [cards]


def _by_color(cards: Iterable[Card]) -> list[tuple[Card, ...]]:
    groups: dict[str | None, list[Card]] = {}
    for card in cards:
        groups.setdefault(card.color, []).append(card)
    return [tuple(group) for group in groups.values()]


def _worth(card: Card, options: Sequence[CostOption]) -> int:
    """The most that one copy can pay."""
    demands = [demand for option in options for part in option.parts for demand in part.demands]
    return max(
        [min(card.value if each.by_value else 1, each.amount) for each in demands if card in each.cards], default=1
    )


def _every_copy(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards for _ in range(card.copies)]


class PricePlans:
    """Makes one PricePlan for equal costs, so that they share their caches."""

    def __init__(self, board: Board) -> None:
        self.piles = Piles(board.cards)
        self._picks = board.picks
        self._plans: dict[tuple[tuple[CostOption, ...], int], PricePlan] = {}

    def of(self, cost: Cost) -> PricePlan:
        key = (cost.options, cost.may_rise)
        if key not in self._plans:
            if len(self._plans) >= _MOST_PRICES_REMEMBERED:
                self._plans.clear()
            self._plans[key] = PricePlan(self.piles, cost, self._picks)
        return self._plans[key]
