"""The links that a seat means to claim for its tickets, mended as rivals get in the way."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, Final, NamedTuple

from .board_cache import WEIGHT_IN_POINTS, BoardCache
from .graph import Edge, Path
from .network import SeatMap
from .pieces import PieceSupply

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Building, Ticket
    from rulesdsl.kernel.view import View

_AGAINST_A_DETOUR: Final = 0.5  # points lost by building count for this much, as a detour also risks being cut again
_SCARCE_MARKUP: Final = 3.0  # extra weight per space, in turns, on links whose kind of piece is running out


class TicketPath(NamedTuple):
    """A way to complete a ticket."""

    path: Path
    cost: float  # in points, for the links that it adds to the plan
    pieces: int
    loans: tuple[tuple[Edge, Building], ...] = ()  # rivals' links on the path, and the buildings that borrow them


NO_WAY: Final = TicketPath([], inf, 0)


class RoutePlan:
    def __init__(self, view: View, board_cache: BoardCache, network: SeatMap, supply: PieceSupply) -> None:
        self._view = view
        self._board_cache = board_cache
        self._network = network
        self._supply = supply
        self.paths: dict[Ticket, Path] = {}  # of the tickets completed or on their way
        self.stranded: list[Ticket] = []  # the tickets with no path for now
        self.links: dict[Edge, None] = {}  # still to claim
        self.loans: dict[Edge, Building] = {}
        self._not_lending: set[str] = set()

    def adopt(self, ticket: Ticket, option: TicketPath) -> None:
        if option.cost == inf:
            self.stranded.append(ticket)
            return
        self.paths[ticket] = option.path
        self.loans.update(option.loans)
        self._want(option.path)

    def _want(self, path: Path) -> None:
        ours = self._network.ours
        for link in path:
            if link not in ours and link not in self.loans:
                self.links[link] = None

    def drop(self, tickets: Sequence[Ticket]) -> None:
        for ticket in tickets:
            del self.paths[ticket]
        if self.loans:
            built = [building.city for building in self._view.buildings()]
            used = {link for path in self.paths.values() for link in path}
            self.loans = {link: site for link, site in self.loans.items() if link in used or site.city in built}
        self.links = {}
        for path in self.paths.values():
            self._want(path)

    def mend(self, spare_buildings: dict[str, int]) -> None:
        """Finds new paths for the tickets that have none, or whose paths are cut, where that is worth the work."""
        weights, journeys = self._network.weights, self._board_cache.journeys
        cut = [
            ticket
            for ticket, path in self.paths.items()
            if any(weights[link.id] == inf and link not in self.loans for link in path)
        ]
        if cut and any(lock.reach for lock in self._network.shut.values()):  # the other paths may hang on these
            cut = [ticket for ticket, path in self.paths.items() if any(link in self.links for link in path)]
        if cut or any(link in self._network.ours for link in self.links):
            self.drop(cut)
        waiting, self.stranded = cut + self.stranded, []
        for ticket in sorted(waiting, key=lambda ticket: journeys[ticket].loss - journeys[ticket].win):
            option = self.option(ticket)
            for kind, spare in spare_buildings.items():
                if kind not in self._not_lending:
                    borrowing = self._borrow(ticket, kind, spare, option.cost)
                    spare_buildings[kind] -= len(borrowing.loans)
                    if borrowing.loans:
                        option = borrowing
                        break
            self.adopt(ticket, option if option.cost <= journeys[ticket].win - journeys[ticket].loss else NO_WAY)

    def tighten(self) -> None:
        """Plans each ticket again, given the others: an early one may have a cheaper way over a later one's links."""
        if self.loans or any(lock.reach for lock in self._network.shut.values()):
            return
        weights = self._network.weights
        for ticket, path in list(self.paths.items())[:-1]:
            shared = {link for other, links in self.paths.items() if other is not ticket for link in links}
            own = sum([weights[link.id] for link in path if link in self.links and link not in shared])
            if own and not ticket.tour and not ticket.options:
                self.drop([ticket])
                option = self.option(ticket)
                self.adopt(ticket, option if option.cost < own * WEIGHT_IN_POINTS - 1e-9 else TicketPath(path, 0, 0))

    def weights(self) -> list[float]:
        """What each link would add to the plan."""
        weights = self._network.weights.copy()
        for link in self.links:
            weights[link.id] = 0.0
        for link in self.loans:
            weights[link.id] = 0.0
        return weights

    def option(self, ticket: Ticket) -> TicketPath:
        """The cheapest way that the pieces allow."""
        journey = self._board_cache.journeys[ticket]
        if not journey.path:
            return NO_WAY
        weights = self.weights()
        best = self._fitting(weights, journey.stops, in_order=True)
        if best.cost == inf and ticket.tour:
            best = self._fitting(weights, journey.stops, in_order=False)
        for end, points in journey.other_ends:
            other = self._fitting(weights, (journey.stops[0], end), in_order=True)
            if other.cost - points < best.cost:
                best = TicketPath(other.path, other.cost - points, other.pieces)
        return best

    def _fitting(self, weights: list[float], stops: Sequence[int], in_order: bool) -> TicketPath:
        graph, supply = self._board_cache.graph, self._supply
        path = graph.trip(weights, stops, in_order)
        if path is None:
            return NO_WAY
        path += self._approach(path, weights)
        best, needs = self._cost(path, weights)
        lacking = supply.lacking(needs)
        if lacking or best.cost == inf:
            markup = self._board_cache.rate * _SCARCE_MARKUP
            sparing = [
                weight + link.length * markup if weight and (link.kind in lacking or not lacking) else weight
                for link, weight in zip(self._board_cache.links, weights, strict=True)
            ]
            other = graph.trip(sparing, stops, in_order)
            if other and other != path:
                other += self._approach(other, weights)
                best = min(best, self._cost(other, weights)[0], key=lambda option: option.cost)
        return best

    def _approach(self, path: Path, weights: list[float]) -> Path:
        """The way from our network to a path that will open only once it is reached."""
        shut = self._network.shut
        if not shut or not path or not all(link in shut and shut[link].reach for link in path):
            return []
        homes = [*sorted(self._network.cities), *[building.city.id for building in self._view.buildings()]]
        homes += [link.ends[0] for link in self.links]
        if not homes:
            return []
        weights = weights.copy()
        for link in path:
            weights[link.id] = 0.0
        approach = self._board_cache.graph.path(weights, homes[0], path[0].ends[0]) or []
        return [link for link in approach if link not in path]

    def _cost(self, path: Path, weights: list[float]) -> tuple[TicketPath, dict[str, int]]:
        """Also gives the pieces that the whole plan would then need."""
        supply = self._supply
        added = [link for link in path if weights[link.id]]
        needs = supply.needs([*self.links, *added])
        strain = supply.strain(needs) if added else 0.0
        if 0 < strain < inf:
            strain -= min(supply.strain(supply.needs(self.links)), strain)
        cost = sum([weights[link.id] for link in added]) * WEIGHT_IN_POINTS + strain
        return TicketPath(path, cost, sum([link.length for link in added])), needs

    def _borrow(self, ticket: Ticket, kind: str, spare: int, to_beat: float) -> TicketPath:
        """A cheaper way over rivals' links, if buildings of this kind turn out to lend them."""
        board_cache, view = self._board_cache, self._view
        if spare <= 0:
            return NO_WAY
        each = board_cache.building_turns[kind] * board_cache.rate * WEIGHT_IN_POINTS
        each = max(each - board_cache.site_points[kind, ticket.cities[0], ()] * _AGAINST_A_DETOUR, each / 2)
        if each >= to_beat:
            return NO_WAY
        taken = [site.city for site in self.loans.values()]
        sites = {site.city.id: site for site in view.open_sites() if site.kind == kind and site.city not in taken}
        weights = self.weights()
        with_loans = weights.copy()
        for link in board_cache.links:
            lost = weights[link.id] == inf and link not in self._network.shut
            if lost and (link.ends[0] in sites or link.ends[1] in sites):
                with_loans[link.id] = each / WEIGHT_IN_POINTS
        path = board_cache.graph.trip(with_loans, board_cache.journeys[ticket].stops, in_order=True) or []
        loans: list[tuple[Edge, Building]] = []
        for link in [link for link in path if weights[link.id] == inf]:
            site = sites.pop(link.ends[0], None) or sites.pop(link.ends[1], None)
            if site is None or len(loans) == spare:
                return NO_WAY
            loans.append((link, site))
            weights[link.id] = 0.0
        option = self._cost(path, weights)[0]
        cost = option.cost + each * len(loans)
        if not loans or cost >= to_beat or not self._lends(kind, path, loans):
            return NO_WAY
        return TicketPath(path, cost, option.pieces, tuple(loans))

    def _lends(self, kind: str, path: Path, loans: list[tuple[Edge, Building]]) -> bool:
        """Whether such buildings borrow routes: if so, they add more to a path with gaps than to a whole one."""
        view = self._view
        gaps = [link for link, _ in loans]
        own = [link for link in path if link not in self._network.ours and link not in gaps]
        sites = [site for _, site in loans]
        try:
            with_gaps = [link.lanes[0] for link in own]
            gain = view.score_if(with_gaps, buildings=sites) - view.score_if(with_gaps)
        except ValueError:
            return False
        try:
            whole = with_gaps + [link.lanes[0] for link in gaps]
            gain -= view.score_if(whole, buildings=sites) - view.score_if(whole)
        except ValueError:
            gain -= sum([self._board_cache.site_points[kind, site.city, ()] for site in sites])
        if gain <= 0:
            self._not_lending.add(kind)
        return gain > 0

    def saving(self, link: Edge) -> float:
        """In points, how much having this link would help the tickets, were it lost or not."""
        graph, journeys = self._board_cache.graph, self._board_cache.journeys
        weights = self._network.weights.copy()
        weights[link.id] = 0.0
        most = 0.0
        for ticket in [*self.paths, *self.stranded]:
            journey, path = journeys[ticket], self.paths.get(ticket)
            now = (journey.win - journey.loss) / WEIGHT_IN_POINTS
            if path is not None:
                now = sum([self._network.weights[each.id] for each in path if each in self.links])
            other = graph.trip(weights, journey.stops, in_order=False) if now else None
            if other and link in other:
                most = max(most, now - sum([weights[each.id] for each in other]))
        return most * WEIGHT_IN_POINTS

    def start_over(self) -> None:
        """Forgets the paths of the unfinished tickets, so that `mend` plans them again."""
        waiting = [ticket for ticket, path in self.paths.items() if any(link in self.links for link in path)]
        self.drop(waiting)
        self.stranded += waiting
