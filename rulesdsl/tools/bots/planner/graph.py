"""The map as a graph, and the cheapest paths over it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import City, Route


class Edge:
    """A link: the interchangeable lanes between two cities. Cities are ids."""

    __slots__ = ("ends", "id", "kind", "lanes", "length", "points", "turns", "work")

    def __init__(self, id: int, lane: Route, length: int, points: float, turns: float, work: float) -> None:
        self.id = id
        self.lanes = [lane]
        self.ends = (lane.cities[0].id, lane.cities[1].id)
        self.kind = lane.kind
        self.length = length  # the pieces that it takes
        self.points = points
        self.turns = turns
        self.work = work  # its turns and pieces, as one figure


Path = list[Edge]


class Graph:
    """Searches take a weight for each link, by id; one of `inf` is closed. No path passes through a dead end."""

    def __init__(self, cities: Sequence[City], links: list[Edge]) -> None:
        self._links = links
        self._ways_out: list[list[tuple[int, int]]] = [[] for _ in cities]
        for link in links:
            start, end = link.ends
            self._ways_out[start].append((end, link.id))
            self._ways_out[end].append((start, link.id))
        self._exits = [[] if city.dead_end else self._ways_out[city.id] for city in cities]

    def path(self, weights: list[float], start: int, end: int) -> Path | None:
        exits = self._exits
        if not exits[start]:
            exits = exits.copy()
            exits[start] = self._ways_out[start]
        best = [inf] * len(exits)
        best[start] = 0.0
        via = [0] * len(exits)
        queue = [(0.0, start)]
        limit = inf
        while queue:
            distance, city = heappop(queue)
            if distance >= limit:
                break
            if distance == best[city]:
                for other, link in exits[city]:
                    further = distance + weights[link]
                    if further < best[other]:
                        best[other] = further
                        via[other] = link
                        heappush(queue, (further, other))
                limit = best[end]
        if limit == inf:
            return None
        path = []
        while end != start:
            edge = self._links[via[end]]
            path.append(edge)
            end = edge.ends[0] + edge.ends[1] - end
        return path

    def path_avoiding(self, weights: list[float], avoided: Path, start: int, end: int) -> Path | None:
        weights = list(weights)
        for link in avoided:
            weights[link.id] = inf
        return self.path(weights, start, end)

    def trip(self, weights: list[float], stops: Sequence[int], in_order: bool) -> Path | None:
        """Joins the stops. In order, no link is used twice; otherwise, a link once used is free."""
        if len(stops) == 2:
            return self.path(weights, stops[0], stops[1])
        weights = list(weights)
        found: dict[Edge, None] = {}
        for start, end in pairwise(stops):
            leg = self.path(weights, start, end)
            if leg is None:
                return None
            for link in leg:
                found[link] = None
                weights[link.id] = inf if in_order else 0.0
        return list(found)

    def reach(self, weights: list[float], starts: Iterable[int]) -> tuple[list[float], list[int]]:
        """For each city, the weight and the length of the cheapest path from any of `starts`."""
        exits, links = self._exits, self._links
        best = [inf] * len(exits)
        lengths = [0] * len(exits)
        queue = [(0.0, city) for city in sorted(starts)]
        for _, city in queue:
            best[city] = 0.0
        while queue:
            distance, city = heappop(queue)
            if distance == best[city]:
                for other, link in exits[city]:
                    further = distance + weights[link]
                    if further < best[other]:
                        best[other] = further
                        lengths[other] = lengths[city] + links[link].length
                        heappush(queue, (further, other))
        return best, lengths


def networks_of(links: list[Edge]) -> list[set[int]]:
    """The cities of each network that the links form."""
    networks: list[set[int]] = []
    for link in links:
        touched = [cities for cities in networks if not cities.isdisjoint(link.ends)]
        networks = [cities for cities in networks if cities not in touched]
        networks.append({*link.ends, *[city for cities in touched for city in cities]})
    return networks
