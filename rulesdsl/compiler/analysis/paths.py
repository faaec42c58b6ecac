"""Shortest paths over a board, measured in spaces."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from rulesdsl.compiler.model.board import City, Route
from rulesdsl.compiler.model.game import Game


class ShortestPath(NamedTuple):
    length: int  # in spaces
    cities: tuple[int, ...]  # ids, from the start to the end
    routes: tuple[int, ...]  # ids, one for each step; of a double route, one lane


class Search:
    """Dijkstra's search from one city. It goes only as far as it is asked to, and carries on from there."""

    def __init__(self, network: "Network", start: int) -> None:
        self._network = network
        self._via: dict[int, Route] = {}
        self._queue = [(0, 0, start)]
        self._best = {start: 0}
        self.distances: dict[int, int] = {}  # of the cities reached so far
        self.steps = 0  # routes looked at so far

    def path_to(self, end: int, most_steps: float = float("inf")) -> ShortestPath | None:
        """None if no routes join the cities, or if `steps` would pass `most_steps`."""
        self.advance(end, most_steps)
        if end not in self.distances:
            return None
        cities, routes = [end], []
        while route := self._via.get(cities[-1]):
            self.steps += 1
            if self.steps > most_steps:
                return None
            routes.append(route.id)
            cities.append(sum(route.cities) - cities[-1])
        return ShortestPath(self.distances[end], tuple(reversed(cities)), tuple(reversed(routes)))

    def advance(self, end: int | None = None, most_steps: float = float("inf")) -> None:
        queue, best, distances, via = self._queue, self._best, self.distances, self._via
        exits, ranks = self._network.exits, self._network.ranks
        while queue and end not in distances:
            distance, _, city = queue[0]
            if city in distances:
                heappop(queue)
                continue
            if self.steps + len(exits[city]) > most_steps:
                return
            heappop(queue)
            distances[city] = distance
            self.steps += len(exits[city])
            for other, length, route in exits[city]:
                if other not in best or distance + length < best[other]:
                    best[other], via[other] = distance + length, route
                    heappush(queue, (distance + length, ranks[other], other))


class Network:
    """Routes as a graph. Among equally short paths, names decide, so the order of the files never does."""

    def __init__(self, cities: Sequence[City], routes: Iterable[Route]) -> None:
        self.ranks = [0] * len(cities)
        for rank, city in enumerate(sorted(cities, key=lambda city: city.name)):
            self.ranks[city.id] = rank
        # For each city: (the other city, the length, the route), once for each kind of route between the two.
        self.exits: list[list[tuple[int, int, Route]]] = [[] for _ in cities]
        seen = set()
        for route in sorted(routes, key=lambda route: (route.length, route.kind, route.color)):
            a, b = sorted(route.cities)
            if (a, b, route.kind) not in seen:
                seen.add((a, b, route.kind))
                self.exits[a].append((b, route.length, route))
                self.exits[b].append((a, route.length, route))

    def shortest(self, start: int, end: int) -> ShortestPath | None:
        return Search(self, start).path_to(end)

    def parts(self) -> list[list[int]]:
        """The groups of cities that routes join, the largest first. A city with no route is a part of its own."""
        parts, seen = [], set()
        for first in range(len(self.exits)):
            if first not in seen:
                seen.add(first)
                part = [first]
                for city in part:
                    for other, _, _ in self.exits[city]:
                        if other not in seen:
                            seen.add(other)
                            part.append(other)
                parts.append(sorted(part))
        return sorted(parts, key=len, reverse=True)

    def legs_by_start(self, trips: Iterable[Sequence[int]]) -> Iterator[tuple[int, list[int]]]:
        """Each city that a leg is searched from, with the other ends. A leg is searched from its first city by name."""
        ends: dict[int, list[int]] = {}
        for trip in trips:
            for leg in pairwise(trip):
                start, end = sorted(leg, key=self.ranks.__getitem__)
                ends.setdefault(start, []).append(end)
        return iter(sorted(ends.items(), key=lambda item: self.ranks[item[0]]))


def ticket_paths(game: Game) -> list[ShortestPath | None]:
    """The shortest path of each ticket, by id; None where no routes join its cities.

    A tour's is the shortest path of each leg in turn, so it may use a route twice.
    """
    network = Network(game.cities, game.routes)
    legs: dict[tuple[int, int], ShortestPath | None] = {}
    for start, ends in network.legs_by_start(ticket.cities for ticket in game.tickets):
        search = Search(network, start)
        legs.update(((start, end), search.path_to(end)) for end in ends)
    return [end_to_end(ticket.cities, legs) for ticket in game.tickets]


def end_to_end(trip: Sequence[int], legs: dict[tuple[int, int], ShortestPath | None]) -> ShortestPath | None:
    """The paths of a trip's legs as one. `legs` has each in one direction or the other."""
    length, cities, routes = 0, list(trip[:1]), list[int]()
    for start, end in pairwise(trip):
        leg = legs.get((start, end)) or legs.get((end, start))
        if leg is None:
            return None
        direction = 1 if leg.cities[0] == start else -1
        length += leg.length
        cities += leg.cities[::direction][1:]
        routes += leg.routes[::direction]
    return ShortestPath(length, tuple(cities), tuple(routes))
