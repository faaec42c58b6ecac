"""The jobs that a seat is collecting cards for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .board_cache import Atlas
from .graph import Link
from .prices import Price
from .purchase import Job

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Building, Route
    from rulesdsl.kernel.view import View


class Agenda:
    def __init__(self, view: View, atlas: Atlas) -> None:
        self._view = view
        self._atlas = atlas
        self._link_jobs: dict[Link, Job] = {}
        self._site_jobs: list[Job] = []
        self._lanes: list[Route] = []
        self._site_prices: dict[str, Price] = {}
        self.prices_vary = False  # once seen to, they are asked for afresh
        self.jobs: list[Job] = []  # in the order in which they get cards
        self.moves = 0

    def set_sites(self, sites: Iterable[Building]) -> None:
        view, atlas, prices = self._view, self._atlas, self._site_prices
        self._site_jobs = []
        for site in sites:
            if self.prices_vary or site.kind not in prices:
                prices[site.kind] = atlas.price_list.price(view.cost(site))
            self._site_jobs.append(Job(None, site, [(None, prices[site.kind], atlas.menu.build(site))]))
        self._put_in_order()

    def forget_site_prices(self) -> None:
        self._site_prices = {}

    def set_links(self, links: Iterable[Link]) -> None:
        """Those that are shut get no job."""
        known = {} if self.prices_vary else self._link_jobs
        jobs = [(link, known.get(link) or self._link_job(link)) for link in links]
        self._link_jobs = {link: job for link, job in jobs if job is not None}
        self._put_in_order()

    def has_links(self) -> bool:
        return bool(self._link_jobs)

    def remove(self, link: Link) -> None:
        if self._link_jobs.pop(link, None):
            self._put_in_order()

    def strike_closed_lanes(self) -> list[Link]:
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

    def _link_job(self, link: Link) -> Job | None:
        view, atlas = self._view, self._atlas
        offers: list[tuple[Route | None, Price, int]] = []
        for lane in link.lanes:
            if view.is_open(lane):
                price = atlas.price_list.price(view.cost(lane)) if self.prices_vary else atlas.prices[lane.id]
                offers.append((lane, price, atlas.menu.claim(lane)))
        return Job(link, None, offers) if offers else None

    def _put_in_order(self) -> None:
        """Buildings may need the rarest cards. Links with a choice of colors make do with what is left."""
        self.jobs = self._site_jobs + sorted(self._link_jobs.values(), key=lambda job: len(job.choices))
        self._lanes = []
        self.moves = 0
        for job in self.jobs:
            self._lanes += job.lanes
            self.moves |= job.moves
