"""Where building would pay."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from .board_cache import BoardCache
from .network import SeatMap
from .route_plan import RoutePlan

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Building, City, Ticket
    from rulesdsl.kernel.view import View

_MOST_SITES_TRIED: Final = 3


class Sites:
    """Chooses sites. A city not yet reached is assumed open, since reaching it may be all that the rules ask."""

    def __init__(self, view: View, board_cache: BoardCache, network: SeatMap, plan: RoutePlan) -> None:
        self._view = view
        self._board_cache = board_cache
        self._network = network
        self._plan = plan
        self._costs = {kind: turns * board_cache.rate for kind, turns in board_cache.building_turns.items()}
        self._unbuilt = {kind: view.board.buildings[kind] for kind in self._costs}
        self._built: list[tuple[str, City]] = []
        self._open: dict[tuple[str, City], None] = {}
        self._refused: set[tuple[str, City]] = set()
        self._tried: dict[tuple[str, City], int] = {}
        self._openers: list[Building] = []  # those that would lift a ban on the plan's links
        self.intended: list[Building] = []  # the best first

    def spare(self) -> dict[str, int]:
        """The buildings that have no purpose yet."""
        spare = self._unbuilt.copy()
        for site in self.intended:
            spare[site.kind] -= 1
        return spare

    def review(self) -> None:
        if not self._costs:
            return
        view = self._view
        buildings = [building for seat in range(view.players) for building in view.buildings(seat)]
        self._built = [(building.kind, building.city) for building in view.buildings()]
        self._unbuilt = {kind: count for kind, count in view.unbuilt().items() if kind in self._costs}
        self._open = {(site.kind, site.city): None for site in view.open_sites()}
        self._refused.update([(each.kind, each.city) for each in buildings if (each.kind, each.city) not in self._open])
        self._refused.update(self._built)
        loans = [site for site in self._plan.loans.values() if (site.kind, site.city) in self._open]
        loans = [site for site in loans if (site.kind, site.city) not in self._built]
        self._openers = self._opening_sites(loans)
        loans += self._openers
        best = self._best(_by_city(self._plan.paths), loans, list(self._open))
        self.intended = loans + [view.site(kind, city) for _, kind, city in best]

    def _opening_sites(self, taken: list[Building]) -> list[Building]:
        """As few as will open the plan's shut links, while the buildings last."""
        view, shut = self._view, self._network.shut
        sites: list[Building] = []
        for kind, left in self._unbuilt.items():
            links = [link for link in self._plan.links if link in shut and shut[link].building == kind]
            for _ in range(left - [site.kind for site in taken].count(kind)):
                ends = [city for link in links for city in link.lanes[0].cities if (kind, city) in self._open]
                if not ends:
                    break
                sites.append(view.site(kind, max(ends, key=ends.count)))
                built = view.suppose(buildings=sites)
                links = [link for link in links if not any(map(built.is_open, link.lanes))]
                links = [link for link in links if sites[-1].city.id not in link.ends]
        return sites

    def is_lost(self, site: Building) -> bool:
        return (site.kind, site.city) not in self._open and (site.kind, site.city) not in self._built

    def prospects(self, tickets: Iterable[Ticket]) -> float:
        """What buildings could add, less the work of building, if these were the tickets completed."""
        if not self._costs:
            return 0.0
        named = _by_city(tickets)
        points = self._board_cache.site_points
        built = sum([points[kind, city, named.get(city, ())] for kind, city in self._built])
        to_build = sum([gain for gain, _, _ in self._best(named, [], [])])
        return built + to_build

    def confirm(self, site: Building) -> bool:
        """Whether the engine says that it adds anything, now or with the plan carried out. If not, it is given up."""
        view = self._view
        if any(site.city is lender.city for lender in [*self._plan.loans.values(), *self._openers]):
            return True
        # Asking with the plan's routes takes much longer, and is seldom needed.
        for routes in ([], [link.lanes[0] for link in self._plan.links]):
            with suppress(ValueError):  # too few pieces
                if view.score_if(routes, buildings=[site]) > view.score_if(routes):
                    return True
        self._refused.add((site.kind, site.city))
        return False

    def look_around(self) -> bool:
        """Once a game, tries the busiest cities of our network, in case a building scores for routes there."""
        if self._tried or not self._network.ours or not any(self.spare().values()):
            return False
        self.review()
        ends = [city for link in self._network.ours for city in link.ends]
        hubs = sorted(self._open, key=lambda key: -ends.count(key[1].id))
        now = self._view.score_if() if hubs else 0
        for kind, spare in self.spare().items():
            for key in [key for key in hubs if key[0] == kind and spare][:_MOST_SITES_TRIED]:
                self._tried[key] = self._view.score_if(buildings=[self._view.site(*key)]) - now
        self.review()
        return True

    def _best(
        self, named: dict[City, tuple[Ticket, ...]], taken: list[Building], others: list[tuple[str, City]]
    ) -> list[tuple[float, str, City]]:
        points, reached = self._board_cache.site_points, self._network.cities
        best: list[tuple[float, str, City]] = []
        for kind, left in self._unbuilt.items():
            cities = [site.city for site in taken if site.kind == kind]
            if left <= len(cities):
                continue
            found = []
            for city in [*named, *[city for each, city in others if each == kind and city not in named]]:
                key = (kind, city)
                if key not in self._refused and (key in self._open or city.id not in reached) and city not in cities:
                    gain = max(points[kind, city, named.get(city, ())], self._tried.get(key, 0)) - self._costs[kind]
                    if gain > 0:
                        found.append((gain, key in self._open, -city.id, city))
            found.sort(reverse=True)
            best += [(gain, kind, city) for gain, _, _, city in found[: left - len(cities)]]
        return best


def _by_city(tickets: Iterable[Ticket]) -> dict[City, tuple[Ticket, ...]]:
    named: dict[City, tuple[Ticket, ...]] = {}
    for ticket in sorted(tickets, key=lambda ticket: ticket.id):
        for city in ticket.cities:
            named[city] = (*named[city], ticket) if city in named else (ticket,)
    return named
