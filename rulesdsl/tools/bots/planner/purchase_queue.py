"""The purchases that a seat is collecting cards for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .bans import Lock
from .board_cache import BoardCache
from .graph import Edge
from .network import SeatMap
from .prices import PricePlan
from .purchase import Purchase

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Building, Route, Token
    from rulesdsl.kernel.view import View


class PurchaseQueue:
    def __init__(self, view: View, board_cache: BoardCache, network: SeatMap) -> None:
        self._view = view
        self._board_cache = board_cache
        self._network = network
        self._link_purchases: dict[Edge, Purchase] = {}
        self._site_purchases: list[Purchase] = []
        self._open_lanes: list[Route] = []
        self._site_prices: dict[str, PricePlan] = {}
        self.prices_vary = False  # set once a price has changed in play; cached prices are then not used
        self.locks: dict[Route, Lock] = {}  # on the lanes that it collects for, though they are shut
        self.keys: dict[Token, Purchase] = {}  # the tokens that would open them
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

    def forget_link_prices(self) -> None:
        links, self._link_purchases = list(self._link_purchases), {}
        self.set_links(links)

    def set_links(self, links: Iterable[Edge]) -> None:
        """Links that are not expected to open are left out."""
        known = {} if self.prices_vary else self._link_purchases
        purchases = [(link, known.get(link) or self._link_purchase(link)) for link in links]
        self._link_purchases = {link: purchase for link, purchase in purchases if purchase is not None}
        self._put_in_order()

    def has_open_links(self) -> bool:
        return bool(self._open_lanes)

    def is_waiting(self) -> bool:
        """Whether a link will open with no other claimed first."""
        return any(not lock.reach and not lock.growth for lock in self.locks.values())

    def remove(self, link: Edge) -> None:
        if self._link_purchases.pop(link, None):
            self._put_in_order()

    def review_lanes(self) -> dict[Edge, bool]:
        """Notes the lanes that have opened or closed. Returns their links, and whether each can still be had."""
        is_open = self._view.is_open
        if not self.locks and all(map(is_open, self._open_lanes)):
            return {}
        changed = [lane for lane in self._open_lanes if not is_open(lane)]
        changed += [lane for lane, lock in self.locks.items() if is_open(lane) or self._network.lock(lane) != lock]
        if not changed:
            return {}
        hit = dict.fromkeys([self._board_cache.link_of[lane] for lane in changed])
        links = list(self._link_purchases)
        for link in hit:
            del self._link_purchases[link]
        self.set_links(links)
        return {link: link in self._link_purchases for link in hit}

    def _link_purchase(self, link: Edge) -> Purchase | None:
        view, board_cache = self._view, self._board_cache
        lanes = [lane for lane in link.lanes if view.is_open(lane)]
        for lane in link.lanes:
            self.locks.pop(lane, None)
        if not lanes:
            for lane in link.lanes:
                lock = self._network.lock(lane)
                if lock is not None:
                    self.locks[lane] = lock
                    lanes.append(lane)
        live = self.prices_vary or bool(view.board.tokens)
        offers: list[tuple[Route | None, PricePlan, int]] = []
        for lane in lanes:
            price = board_cache.price_plans.of(view.cost(lane)) if live else board_cache.prices[lane.id]
            offers.append((lane, price, board_cache.move_index.claim(lane)))
        return Purchase(link, None, offers) if offers else None

    def _put_in_order(self) -> None:
        """Buildings may need the rarest cards. Links with a choice of colors make do with what is left."""
        links = sorted(self._link_purchases.values(), key=lambda purchase: len(purchase.choices))
        lanes = [lane for purchase in links for lane in purchase.lanes]
        if self.locks or self.keys:
            self.locks = {lane: self.locks[lane] for lane in lanes if lane in self.locks}
            lanes = [lane for lane in lanes if lane not in self.locks]
            keys = [key for lock in self.locks.values() for key in lock.keys]
            self.keys = {key: self.keys.get(key) or self._key_purchase(key) for key in keys}
        self._open_lanes = lanes
        self.purchases = [*self.keys.values(), *self._site_purchases, *links]
        self.moves = 0
        for purchase in self.purchases:
            self.moves |= purchase.moves

    def _key_purchase(self, key: Token) -> Purchase:
        return Purchase(None, None, [(None, self._board_cache.price_plans.of(self._view.cost(key)), 0)])
