"""Shortest paths over a board, measured in pieces. A path may start or end at a dead end, but never passes one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from rulesdsl.compiler.analysis.prices import pieces_by_route
from rulesdsl.compiler.model.board import City, Route, Ticket
from rulesdsl.compiler.model.game import Game


class ShortestPath(NamedTuple):
    length: int  # in spaces, plus any extra pieces
    cities: tuple[int, ...]  # ids, from the start to the end
    routes: tuple[int, ...]  # ids, one for each step; of a double route, one lane


class Trip(NamedTuple):
    """One way to complete a ticket."""

    cities: tuple[int, ...]
    points: int


class Search:
    """Dijkstra's search from one city. It goes only as far as it is asked to, and carries on from there."""

    def __init__(self, network: "Network", start: int) -> None:
        self._network = network
        self._start = start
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

    def leads_on(self, city: int) -> bool:
        return city == self._start or city not in self._network.dead_ends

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
            if not self.leads_on(city):
                continue
            self.steps += len(exits[city])
            for other, length, route in exits[city]:
                if other not in best or distance + length < best[other]:
                    best[other], via[other] = distance + length, route
                    heappush(queue, (distance + length, ranks[other], other))


class Network:
    """Routes as a graph. Among equally short paths, names decide, so the order of the files never does."""

    def __init__(self, cities: Sequence[City], routes: Iterable[Route], extra: Mapping[int, int] | None = None) -> None:
        """`extra` has, by a route's id, the pieces that it takes besides its length."""
        extra = extra or {}
        self.dead_ends = frozenset(city.id for city in cities if city.dead_end)
        self.ranks = [0] * len(cities)
        for rank, city in enumerate(sorted(cities, key=lambda city: city.name)):
            self.ranks[city.id] = rank
        # For each city: (the other city, its weight, the route), for the lightest of each kind between the two.
        self.exits: list[list[tuple[int, int, Route]]] = [[] for _ in cities]
        seen = set()
        for route in sorted(routes, key=lambda route: (route.length + extra.get(route.id, 0), route.kind, route.color)):
            a, b = sorted(route.cities)
            if (a, b, route.kind) not in seen:
                seen.add((a, b, route.kind))
                weight = route.length + extra.get(route.id, 0)
                self.exits[a].append((b, weight, route))
                self.exits[b].append((a, weight, route))

    def shortest(self, start: int, end: int) -> ShortestPath | None:
        return Search(self, start).path_to(end)

    def joins(self, cities: Sequence[int]) -> bool:
        """Whether one network could hold them all."""
        if len(cities) == 2 and any(other == cities[1] for other, _, _ in self.exits[cities[0]]):
            return True
        return bool(set.intersection(*map(self._parts_at, cities)))

    def parts(self) -> list[list[int]]:
        """The groups of cities that routes join, even through a dead end, the largest first.

        A city with no route is a part of its own.
        """
        return self._groups(frozenset())

    def _parts_at(self, city: int) -> set[int]:
        """A dead end touches every part that has a route to it."""
        cities = [other for other, _, _ in self.exits[city]] if city in self.dead_ends else [city]
        return {self._inland_part[each] for each in cities if each not in self.dead_ends}

    @cached_property
    def _inland_part(self) -> dict[int, int]:
        return {city: number for number, part in enumerate(self._groups(self.dead_ends)) for city in part}

    def _groups(self, without: frozenset[int]) -> list[list[int]]:
        parts, seen = [], set(without)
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


def extra_pieces(game: Game) -> dict[int, int]:
    """By id, the routes that always take more pieces than they have spaces, with how many more."""
    taken = zip(game.routes, pieces_by_route(game), strict=True)
    return {route.id: pieces - route.length for route, pieces in taken if pieces > route.length}


def trips_of(ticket: Ticket) -> list[Trip]:
    """One for each end, if it has a choice of ends."""
    if not ticket.options:
        return [Trip(ticket.cities, ticket.points)]
    start, *ends = ticket.cities
    return [Trip((start, end), points) for end, points in zip(ends, ticket.options, strict=True)]


def trip_paths(game: Game) -> dict[tuple[int, ...], ShortestPath | None]:
    """The shortest path of every ticket's trips, by their cities; None where no routes join them.

    A tour's is the shortest path of each leg in turn, so it may use a route twice.
    """
    network = Network(game.cities, game.routes, extra_pieces(game))
    trips = [trip.cities for ticket in game.tickets for trip in trips_of(ticket)]
    legs: dict[tuple[int, int], ShortestPath | None] = {}
    for start, ends in network.legs_by_start(trips):
        search = Search(network, start)
        legs.update(((start, end), search.path_to(end)) for end in ends)
    return {trip: end_to_end(trip, legs) for trip in trips}


def ticket_paths(game: Game) -> list[ShortestPath | None]:
    """The shortest path of each ticket, by id. With a choice of ends, it leads to the nearest."""
    paths = trip_paths(game)

    def nearest(ticket: Ticket) -> ShortestPath | None:
        found = [path for trip in trips_of(ticket) if (path := paths[trip.cities])]
        return min(found, key=lambda path: (path.length, game.cities[path.cities[-1]].name), default=None)

    return [nearest(ticket) for ticket in game.tickets]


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
