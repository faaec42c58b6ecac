"""A link to claim, a building to build or a token to buy, and how close some cards come to paying for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .graph import Edge
from .prices import PricePlan

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Building, Route


class Purchase:
    __slots__ = (
        "_cards",
        "_parts",
        "choices",
        "fields",
        "handy",
        "lane",
        "lanes",
        "link",
        "may_rise",
        "most_wilds",
        "moves",
        "needed",
        "pile",
        "short",
        "site",
        "spare",
        "stand_in",
        "starters",
        "urgent",
        "used",
        "wilds",
    )  # fmt: skip

    def __init__(
        self, link: Edge | None, site: Building | None, offers: list[tuple[Route | None, PricePlan, int]]
    ) -> None:
        """`offers` has the lane, the price and the move's bit: for each lane, or once for a site or a token."""
        self.link = link
        self.site = site
        self.lane, price, _ = offers[0]  # the lane that the cards suit best
        self.may_rise = price.may_rise
        self.wilds = price.wilds
        self.most_wilds = price.most_wilds
        self.stand_in = price.stand_in
        self._parts = range(price.parts)
        self.choices = [(group, lane) for lane, price, _ in offers for group in price.groups]
        self.lanes: list[Route] = []
        self.moves = self.fields = 0
        for lane, price, bit in offers:
            self.moves |= bit
            self.fields |= price.fields
            if lane is not None:
                self.lanes.append(lane)

        self._cards = 0
        for group, _ in self.choices:
            self._cards |= group.cards

        self.pile = -1  # the cards last given to `try_cards`, which sets the fields below
        self.short = self.used = 0
        self.spare = False  # whether a card is left over for a surcharge
        self.urgent = self.needed = self.handy = 0  # sets of cards to take, the most wanted first
        self.starters = 0  # the cards of which any would begin a color

    def try_cards(self, pile: int) -> None:
        self.pile = pile
        self.short = self.used = self.urgent = self.needed = self.handy = self.starters = 0
        for _ in self._parts:
            short = 1 << 30
            for group, lane in self.choices:
                fit = group.fits[pile & group.fields]
                if fit[0] < short:
                    short, used, helps, helps_twice = fit
                    best, self.lane = group, lane
            pile -= used
            self.short += short
            self.used += used
            if used or len(self.choices) <= 2:
                self.needed |= helps
                self.urgent |= helps_twice if self.site is None else helps  # a building may want rare cards
            elif self.site is None:
                # No color is begun yet, so a face-up card beats a blind draw only if it counts double.
                self.handy |= helps_twice
                self.starters = self._cards
            else:
                self.handy |= self._cards
        if self.may_rise:
            self.spare = pile & best.fields != 0
            if not self.spare:
                self.handy |= best.cards
