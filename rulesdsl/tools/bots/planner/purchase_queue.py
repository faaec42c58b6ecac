"""The purchases that a seat is collecting cards for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .board_cache import BoardCache
from .graph import Edge
from .prices import PricePlan
from .purchase import Purchase

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Building, Route
    from rulesdsl.kernel.view import View


class PurchaseQueue:
    def __init__(self, view: View, board_cache: BoardCache) -> None:
        self._view = view
        self._board_cache = board_cache
        self._link_purchases: dict[Edge, Purchase] = {}
        self._site_purchases: list[Purchase] = []
        self._lanes: list[Route] = []
        self._site_prices: dict[str, PricePlan] = {}
        self.prices_vary = False  # set once a price has changed in play; cached prices are then not used
        self.purchases: list[Purchase] = []  # in the order in which they get cards
        self.moves = 0

    def set_sites(self, sites: Iterable[Building]) -> None:
        view, board_cache, prices = self._view, self._board_cache, self._site_prices
        self._site_purchases = []
        for site in sites:
            if self.prices_vary or site.kind not in prices:
                prices[site.kind] = board_cache.price_plans.of(view.cost(site))
            self._site_purchases.append(
                Purchase(None, site, [(None, prices[site.kind], board_cache.move_index.build(site))])
            )
        self._put_in_order()

    def forget_site_prices(self) -> None:
        self._site_prices = {}

    def set_links(self, links: Iterable[Edge]) -> None:
        """Links with no open lane are left out."""
        known = {} if self.prices_vary else self._link_purchases
        purchases = [(link, known.get(link) or self._link_purchase(link)) for link in links]
        self._link_purchases = {link: purchase for link, purchase in purchases if purchase is not None}
        self._put_in_order()

    def has_links(self) -> bool:
        return bool(self._link_purchases)

    def remove(self, link: Edge) -> None:
        if self._link_purchases.pop(link, None):
            self._put_in_order()

    def strike_closed_lanes(self) -> list[Edge]:
        """Drops the lanes that have closed. Returns the links that now have no open lane."""
        is_open = self._view.is_open
        if all(map(is_open, self._lanes)):
            return []
        hit = [link for link, purchase in self._link_purchases.items() if not all(map(is_open, purchase.lanes))]
        links = list(self._link_purchases)
        for link in hit:
            del self._link_purchases[link]
        self.set_links(links)
        return [link for link in hit if link not in self._link_purchases]

    def _link_purchase(self, link: Edge) -> Purchase | None:
        view, board_cache = self._view, self._board_cache
        offers: list[tuple[Route | None, PricePlan, int]] = []
        for lane in link.lanes:
            if view.is_open(lane):
                price = board_cache.price_plans.of(view.cost(lane)) if self.prices_vary else board_cache.prices[lane.id]
                offers.append((lane, price, board_cache.move_index.claim(lane)))
        return Purchase(link, None, offers) if offers else None

    def _put_in_order(self) -> None:
        """Buildings may need the rarest cards. Links with a choice of colors make do with what is left."""
        self.purchases = self._site_purchases + sorted(
            self._link_purchases.values(), key=lambda purchase: len(purchase.choices)
        )
        self._lanes = []
        self.moves = 0
        for purchase in self.purchases:
            self._lanes += purchase.lanes
            self.moves |= purchase.moves
