"""How a payment can go on, where one sort of stand-in may fill a price in one color. Its terms are `stand_ins`'s."""

from collections.abc import Callable, Iterable
from typing import Final, TypeAlias

from ..cards import CardSet, Pile
from .search import Price

_MOST_HANDS_REMEMBERED: Final = 512

Plan: TypeAlias = tuple[Pile, list[int]]  # the cards paid as themselves, and how many are laid for each StandIn
# Of a plan: how many of the stand-in's cards it takes in all; how many it lays; the cards paid as themselves; and the
# fields of the stand-in's cards that those don't use up.
Row: TypeAlias = tuple[int, int, Pile, int]


class PlanTable:
    """Apart from how many cards there are to lay, a plan depends only on the wilds and the cards of its color."""

    def __init__(self, price: Price, cards: CardSet, group: int, plans: Callable[[Pile], Iterable[Plan]]) -> None:
        self._cards = cards
        self._group = group  # how many of them stand in for one
        self._plans = plans  # those of a hand, given any number of other cards to lay
        self._colors = sorted({way.fields for option in price.options for way in option[0]})
        self._colored = price.fields
        self._wilds = price.box.wilds.fields
        self._known: dict[Pile, list[Row]] = {}

    def going_on(self, hand: Pile, laid: Pile) -> tuple[list[Pile], Pile]:
        """The piles that complete the payment, and the part of the hand from which a card can be laid next."""
        cards = self._cards
        count = cards.count(laid) if laid else 0
        at_hand = count + cards.count(hand)
        held, in_a_group = hand & cards.fields, count % self._group != 0
        piles: list[Pile] = []
        spare = 0
        wilds, colored = hand & self._wilds, hand & self._colored
        # Each color's plans include those that use none of its cards.
        for color in self._colors if colored else self._colors[:1]:
            if colored & color or not colored:
                some = colored & color | wilds
                rows = self._known.get(some)
                for takes, lays, pile, left in self._learn(some) if rows is None else rows:
                    if takes > at_hand:
                        break
                    if lays > count:
                        spare |= left
                    elif lays == count:
                        piles.append(pile)
                if in_a_group and held & spare == held:
                    break
        return sorted(set(piles)) if len(piles) > 1 else piles, held & spare

    def _learn(self, hand: Pile) -> list[Row]:
        cards = self._cards
        held = [card.field for card in cards.cards if hand & card.field]
        rows: list[Row] = []
        for pile, places in self._plans(hand):
            used_up = sum([field for field in held if not (hand - pile) & field])
            rows.append((places[0] + cards.count(pile), places[0], pile, cards.fields ^ used_up))
        rows.sort()
        if len(self._known) >= _MOST_HANDS_REMEMBERED:
            self._known.clear()
        self._known[hand] = rows
        return rows
