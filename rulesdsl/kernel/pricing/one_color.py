"""One part of a price, once its color is chosen.

These searches spend from a purse: a pile in which all wilds are counted together, in the topmost field.
"""

from typing import Final

from ..bits import has, lowest_place
from ..cards import Box, Card
from .terms import ANY_COLORS, Demand

_MOST_HANDS_REMEMBERED: Final = 2048
_MOST_COVERS_REMEMBERED: Final = 200


class Need:
    """A demand, with the cards that can meet it, the most valuable first."""

    def __init__(self, box: Box, demand: Demand, color: str) -> None:
        members, amount, by_value, _ = demand
        cards = [card for card in box.cards if has(members, card.id) and color in (ANY_COLORS, card.color)]
        self.amount = amount
        self.weighted: list[tuple[Card, int]] = [(card, card.value if by_value else 1) for card in cards]
        self.weighted.sort(key=lambda entry: -entry[1])
        self.fields: int = sum(card.field for card in cards)
        self.wild_shift = box.wild_shift

    def held(self, purse: int) -> int:
        total = 0
        for card, weight in self.weighted:
            total += ((purse & card.field) >> card.shift) * weight
        return total

    def covers(self, purse: int) -> list[int]:
        """Since the least valuable card is laid last, and only while something is owed, none can be left out."""
        found: list[int] = []
        wilds = purse >> self.wild_shift
        within_reach = wilds + self.held(purse)
        begun = [(0, self.amount)]
        for card, weight in self.weighted:
            held = card.count(purse)
            within_reach -= held * weight
            going_on: list[tuple[int, int]] = []
            for pile, owed in begun:
                for count in range(held + 1):
                    left = owed - count * weight
                    if left <= 0:
                        found.append(pile + count * card.unit)
                        break
                    if left <= within_reach:
                        going_on.append((pile + count * card.unit, left))
            begun = going_on
        return found + [pile + (owed << self.wild_shift) for pile, owed in begun if owed <= wilds]


class Way:
    """Needs to be met together. Few cards matter to one color, so the same questions come often, and are remembered."""

    def __init__(self, box: Box, demands: tuple[Demand, ...], color: str) -> None:
        self.color = color
        self.needs = [Need(box, demand, color) for demand in demands]
        self.fields = 0
        self.overlapping = False
        for need in self.needs:
            self.overlapping = self.overlapping or self.fields & need.fields != 0
            self.fields |= need.fields
        self.wild_shift = box.wild_shift
        self._with_wilds: int = self.fields | ((1 << 32) - 1) << box.wild_shift
        self._shift = lowest_place(self._with_wilds)
        self._short: dict[int, int] = {}
        self._covers: dict[int, list[int]] = {}

    def short(self, purse: int) -> int:
        """How many wilds it takes, beside the other cards of the purse."""
        cards = purse & self.fields
        wilds = self._short.get(cards >> self._shift)
        if wilds is None:
            wilds = sum([max(need.amount - need.held(cards), 0) for need in self.needs])
            while self.overlapping and not self.covers(cards | wilds << self.wild_shift):
                wilds += 1
            if len(self._short) >= _MOST_HANDS_REMEMBERED:
                self._short.clear()
            self._short[cards >> self._shift] = wilds
        return wilds

    def covers(self, purse: int) -> list[int]:
        """Each pile out of the purse that meets every need, in order."""
        purse &= self._with_wilds
        found = self._covers.get(purse >> self._shift)
        if found is None:
            piles = {0}
            for need in self.needs:
                piles = {pile + cover for pile in piles for cover in need.covers(purse - pile)}
            found = sorted(piles)
            if len(self._covers) >= _MOST_HANDS_REMEMBERED:
                self._covers.clear()
            if len(found) <= _MOST_COVERS_REMEMBERED:
                self._covers[purse >> self._shift] = found
        return found
