"""Bonuses that take several routes, found by scoring sets of routes on the empty board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from .graph import Edge, Graph, Path

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Ticket
    from rulesdsl.kernel.view import View

_MOST_PATHS_SCORED: Final = 120
_MOST_TRIPS: Final = 24
_TICKETS_TRIED: Final = 4


class BonusSurvey:
    def __init__(self, blank: View, graph: Graph, links: list[Edge], weights: list[float]) -> None:
        self._blank = blank
        self._graph = graph
        self._links = links
        self._weights = weights
        self._nothing = blank.score_if()
        self._alone = [self._score([link]) for link in links]
        # A first route wins any bonus for the longest path or the largest network.
        firsts = sorted([(alone or 0) - link.points for link, alone in zip(links, self._alone, strict=True)])
        self.for_leading = max(firsts[len(firsts) // 4], 0) if firsts and blank.players > 1 else 0
        self.for_second_paths = any(map(self._pays_twice, blank.board.tickets[:_TICKETS_TRIED]))
        self.trips = [*self._regions(), *self._connections()][:_MOST_TRIPS]  # cities that it pays to join

    def _score(self, path: Path, tickets: Sequence[Ticket] = ()) -> int | None:
        try:
            return self._blank.score_if([link.lanes[0] for link in path], tickets) - self._nothing
        except ValueError:  # too few pieces
            return None

    def _pays_whole(self, path: Path) -> bool:
        """Whether it scores more than its links do one by one."""
        score = self._score(path)
        if score is None or len(path) < 2:
            return False
        return score > sum([self._alone[link.id] or 0 for link in path]) - self.for_leading * (len(path) - 1) + 0.5

    def _pays_twice(self, ticket: Ticket) -> bool:
        start, end = ticket.cities[0].id, ticket.cities[1].id
        first = self._graph.path(self._weights, start, end) or []
        both = first + (self._graph.path_avoiding(self._weights, first, start, end) or [])
        scores = [self._score(path, held) for path in (first, both) for held in ([], [ticket])]
        once, once_held, twice, twice_held = [score or 0 for score in scores]
        return None not in scores and not ticket.options and twice_held - twice > once_held - once

    def _regions(self) -> list[tuple[int, ...]]:
        trips = [tuple([city.id for city in region.cities]) for region in self._blank.board.regions]
        paths = [self._graph.trip(self._weights, stops, in_order=False) or [] for stops in trips]
        return [stops for stops, path in zip(trips, paths, strict=True) if self._pays_whole(path)]

    def _connections(self) -> list[tuple[int, ...]]:
        """A path between far cities also joins all those on its way, so few paths need scoring."""
        cities = range(len(self._blank.board.cities))
        far = [self._graph.reach(self._weights, [city])[1] for city in cities[:_MOST_PATHS_SCORED]]
        pairs = [(start, end) for start in range(len(far)) for end in cities[start + 1 :]]
        pairs = [(start, end) for start, end in pairs if 0 < far[start][end] <= self._blank.board.kept_pieces]
        tried: list[set[int]] = []
        found: dict[tuple[int, ...], None] = {}
        for start, end in sorted(pairs, key=lambda pair: -far[pair[0]][pair[1]]):
            if len(tried) < _MOST_PATHS_SCORED and not any(start in each and end in each for each in tried):
                path = self._graph.path(self._weights, start, end) or []
                tried.append({city for link in path for city in link.ends})
                if self._pays_whole(path):
                    found[self._ends_that_matter(path)] = None
        return list(found)

    def _ends_that_matter(self, path: Path) -> tuple[int, ...]:
        while self._pays_whole(path[1:]):
            path = path[1:]
        while self._pays_whole(path[:-1]):
            path = path[:-1]
        ends = [city for link in path for city in link.ends]
        return tuple(sorted([city for city in ends if ends.count(city) == 1]))
