"""The jobs that a seat is collecting cards for."""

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
        self._link_jobs: dict[Edge, Purchase] = {}
        self._site_jobs: list[Purchase] = []
        self._lanes: list[Route] = []
        self._site_prices: dict[str, PricePlan] = {}
        self.prices_vary = False  # once seen to, they are asked for afresh
        self.jobs: list[Purchase] = []  # in the order in which they get cards
        self.moves = 0

    def set_sites(self, sites: Iterable[Building]) -> None:
        view, board_cache, prices = self._view, self._board_cache, self._site_prices
        self._site_jobs = []
        for site in sites:
            if self.prices_vary or site.kind not in prices:
                prices[site.kind] = board_cache.price_plans.of(view.cost(site))
            self._site_jobs.append(Purchase(None, site, [(None, prices[site.kind], board_cache.menu.build(site))]))
        self._put_in_order()

    def forget_site_prices(self) -> None:
        self._site_prices = {}

    def set_links(self, links: Iterable[Edge]) -> None:
        """Those that are shut get no job."""
        known = {} if self.prices_vary else self._link_jobs
        jobs = [(link, known.get(link) or self._link_job(link)) for link in links]
        self._link_jobs = {link: job for link, job in jobs if job is not None}
        self._put_in_order()

    def has_links(self) -> bool:
        return bool(self._link_jobs)

    def remove(self, link: Edge) -> None:
        if self._link_jobs.pop(link, None):
            self._put_in_order()

    def strike_closed_lanes(self) -> list[Edge]:
        """Returns the links that are left with none."""
        is_open = self._view.is_open
        if all(map(is_open, self._lanes)):
            return []
        hit = [link for link, job in self._link_jobs.items() if not all(map(is_open, job.lanes))]
        links = list(self._link_jobs)
        for link in hit:
            del self._link_jobs[link]
        self.set_links(links)
        return [link for link in hit if link not in self._link_jobs]

    def _link_job(self, link: Edge) -> Purchase | None:
        view, board_cache = self._view, self._board_cache
        offers: list[tuple[Route | None, PricePlan, int]] = []
        for lane in link.lanes:
            if view.is_open(lane):
                price = board_cache.price_plans.of(view.cost(lane)) if self.prices_vary else board_cache.prices[lane.id]
                offers.append((lane, price, board_cache.menu.claim(lane)))
        return Purchase(link, None, offers) if offers else None

    def _put_in_order(self) -> None:
        """Buildings may need the rarest cards. Links with a choice of colors make do with what is left."""
        self.jobs = self._site_jobs + sorted(self._link_jobs.values(), key=lambda job: len(job.choices))
        self._lanes = []
        self.moves = 0
        for job in self.jobs:
            self._lanes += job.lanes
            self.moves |= job.moves
