"""Bonuses that a seat could still win by claiming several links."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Final

from .board_cache import BoardCache
from .graph import Edge, Path
from .network import SeatMap
from .route_plan import RoutePlan
from .trails import Trails

if TYPE_CHECKING:
    from rulesdsl.kernel.view import View

_MOST_SCORED: Final = 4
_CHANCE_FOR_A_LINK: Final = 0.93  # that it is had in time
_CLOSE_RACE: Final = 0.3  # as a share of the pieces: a lead or a lag that is larger is seldom made up


class Projects:
    def __init__(self, view: View, board_cache: BoardCache, network: SeatMap, plan: RoutePlan) -> None:
        self._view = view
        self._board_cache = board_cache
        self._network = network
        self._plan = plan
        self._trails: dict[int, tuple[int, Trails]] = {}  # by seat, with the number of its links

    def worthwhile(self, pieces: float) -> list[tuple[Path, float]]:
        """Sets of links that take at most so many pieces, each with the points to expect of it."""
        bonuses, view = self._board_cache.bonuses, self._view
        if not bonuses.trips and not bonuses.for_second_paths:
            return []
        self._network.refresh()
        weights = self._plan.weights()
        for link in self._network.shut:
            weights[link.id] = weights[link.id] and inf
        missing = [[link for link in path if weights[link.id]] for path in self._candidates(weights)]
        sized = [(sum([link.length for link in links]), at) for at, links in enumerate(missing) if links]
        planned, found = [link.lanes[0] for link in self._plan.links], []
        for links in [missing[at] for size, at in sorted(sized) if size <= pieces][:_MOST_SCORED]:
            try:
                points = view.score_if(planned + [link.lanes[0] for link in links]) - view.score_if(planned)
            except ValueError:  # too few pieces
                continue
            found.append((links, points * _CHANCE_FOR_A_LINK ** (len(links) - 1)))
        return found

    def _candidates(self, weights: list[float]) -> list[Path]:
        graph, bonuses = self._board_cache.graph, self._board_cache.bonuses
        paths = [graph.trip(weights, stops, in_order=False) for stops in bonuses.trips]
        for ticket, path in self._plan.paths.items() if bonuses.for_second_paths else ():
            stops = self._board_cache.journeys[ticket].stops
            paths.append(graph.path_avoiding(weights, path, stops[0], stops[-1]))
        return [path for path in paths if path]

    def lengthening(self) -> dict[Edge, float]:
        """What links are worth in the race for the longest path."""
        board_cache, view = self._board_cache, self._view
        bonus = board_cache.bonuses.for_leading
        if not bonus:
            return {}
        ours = self._trails_of(view.seat)
        lead = ours.longest - max([self._trails_of(seat).longest for seat in range(view.players) if seat != view.seat])
        span = view.board.kept_pieces * _CLOSE_RACE
        bonus *= 1 + board_cache.token_worth.rival_share
        cities = self._network.cities
        found = {}
        for link in board_cache.links:
            if link.ends[0] in cities or link.ends[1] in cities:
                gain = ours.gain(link)
                if gain:
                    found[link] = bonus * (_chance((lead + gain) / span) - _chance(lead / span))
        return found

    def _trails_of(self, seat: int) -> Trails:
        routes, link_of = self._view.routes(seat), self._board_cache.link_of
        if seat not in self._trails or self._trails[seat][0] != len(routes):
            self._trails[seat] = (len(routes), Trails([link_of[route] for route in routes if route in link_of]))
        return self._trails[seat][1]


def _chance(lead: float) -> float:
    return 0.5 + lead / (1 + abs(lead)) / 2
