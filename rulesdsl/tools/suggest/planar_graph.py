"""Which cities to join: a greedy triangulation, thinned to the density of the published boards."""

from cmath import phase
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from heapq import heappop, heappush, nsmallest
from math import inf, radians
from typing import TypeAlias

from rulesdsl.compiler.emit.diagrams.geometry import Point, distance_to_segment, dot, left_of

Pair: TypeAlias = tuple[int, int]  # of cities, the lower id first

_NEAREST = 12
_SHARPEST = radians(24)  # between two routes of one city, so that their spaces have room
_CLEARANCE = 0.1  # of its length, between a route and a city that it passes
_CROWDED = 6  # routes at one city


def pair_of(cities: Iterable[int]) -> Pair:
    low, high = sorted(cities)
    return low, high


class PlanarGraph:
    def __init__(self, points: Sequence[Point], fixed: Collection[Pair]) -> None:
        self._points = points
        self._fixed = set(fixed)
        self.neighbors: list[set[int]] = [set() for _ in points]
        for pair in fixed:
            self._join(pair)

    @property
    def pairs(self) -> list[Pair]:
        return [(a, b) for a, others in enumerate(self.neighbors) for b in sorted(others) if a < b]

    def distance(self, pair: Pair) -> float:
        return abs(self._points[pair[0]] - self._points[pair[1]])

    def triangulate(self) -> None:
        """Shortest first. A city that this leaves with one way in, or none, is then joined less fussily."""
        cities = range(len(self._points))
        near = {pair_of((a, b)) for a in cities for b in nsmallest(_NEAREST + 1, cities, self._from(a)) if a != b}
        for pair in sorted(near, key=lambda pair: (self.distance(pair), pair)):
            if self._is_free(pair) and self._has_room(pair):
                self._join(pair)
        every = sorted(((a, b) for a in cities for b in cities if a < b), key=self.distance)
        for needs_room in (True, False):
            blocks = self._blocks()
            for a, b in every:
                if blocks[a] != blocks[b] and self._is_free((a, b)) and (not needs_room or self._has_room((a, b))):
                    self._join((a, b))
                    blocks = self._blocks()

    def thin(self, count: int, dislike: Callable[[Pair], float]) -> None:
        """Drops the pairs that a detour serves almost as well, but none that would leave a bridge."""
        kept = set(self._fixed)
        blocks = len(set(self._blocks()))
        spareness = {pair: self._spareness(pair) + dislike(pair) for pair in self.pairs if pair not in kept}
        while spareness and len(self.pairs) > count:
            pair = max(spareness, key=lambda pair: (spareness[pair], pair))
            del spareness[pair]
            self._part(pair)
            if len(set(self._blocks())) > blocks:
                self._join(pair)
                continue
            around = {*pair, *self.neighbors[pair[0]], *self.neighbors[pair[1]]}
            spareness |= {each: self._spareness(each) + dislike(each) for each in spareness if around & set(each)}

    def traffic(self, length: Callable[[Pair], float]) -> Counter[Pair]:
        """How many shortest paths between cities take each pair."""
        used: Counter[Pair] = Counter()
        for start in range(len(self._points)):
            came_from = self._search(start, length)[1]
            behind = Counter(came_from.keys())
            for city in reversed(came_from):
                used[pair_of((city, came_from[city]))] += behind[city]
                behind[came_from[city]] += behind[city]
        return used

    def _spareness(self, pair: Pair) -> float:
        self._part(pair)
        detour = self._search(pair[0], self.distance, pair[1])[0].get(pair[1], inf)
        left = [len(self.neighbors[city]) for city in pair]
        self._join(pair)
        crowding = sum(0.25 * (count >= _CROWDED) - 0.35 * (count < 3) + 0.03 * count for count in left)
        return self.distance(pair) / (detour or inf) + crowding

    def _search(
        self, start: int, length: Callable[[Pair], float], end: int | None = None
    ) -> tuple[dict[int, float], dict[int, int]]:
        """Distances, and the city before each, nearest first."""
        distances: dict[int, float] = {}
        came_from: dict[int, int] = {}
        queue = [(0.0, start, start)]
        while queue and end not in distances:
            distance, city, before = heappop(queue)
            if city not in distances:
                distances[city] = distance
                if city != start:
                    came_from[city] = before
                for other in self.neighbors[city] - distances.keys():
                    heappush(queue, (distance + length(pair_of((city, other))), other, city))
        return distances, came_from

    def _blocks(self) -> list[int]:
        """A label for each city, shared by those that two separate paths join."""
        label = list(range(len(self._points)))
        parent: dict[int, int] = {}
        depth: dict[int, int] = {}
        for root in label:
            waiting = [] if root in depth else [root]
            depth.setdefault(root, 0)
            for city in waiting:
                for other in sorted(self.neighbors[city] - depth.keys()):
                    parent[other], depth[other] = city, depth[city] + 1
                    waiting.append(other)

        def top(city: int) -> int:
            while label[city] != city:
                city = label[city]
            return city

        for a, b in self.pairs:
            if parent.get(a) != b and parent.get(b) != a:  # it closes a loop in the spanning forest
                while (a := top(a)) != (b := top(b)):
                    deeper = a if depth[a] >= depth[b] else b
                    label[deeper] = parent[deeper]
        return [top(city) for city in range(len(label))]

    def _from(self, city: int) -> Callable[[int], float]:
        return lambda other: self.distance((city, other))

    def _is_free(self, pair: Pair) -> bool:
        a, b = (self._points[city] for city in pair)
        others = ((c, d) for c, ends in enumerate(self.neighbors) if c not in pair for d in ends if c < d)
        crosses = any(d not in pair and _cross(a, b, self._points[c], self._points[d]) for c, d in others)
        return pair[1] not in self.neighbors[pair[0]] and not crosses

    def _has_room(self, pair: Pair) -> bool:
        points = self._points
        for city, other in (pair, pair[::-1]):
            heading = points[other] - points[city]
            turns = (phase((points[each] - points[city]) * heading.conjugate()) for each in self.neighbors[city])
            if any(abs(turn) < _SHARPEST for turn in turns):
                return False
        a, b = (points[city] for city in pair)
        passed = (point for point in points if dot(point - a, b - a) > 0 < dot(point - b, a - b))
        return all(distance_to_segment(point, a, b) >= _CLEARANCE * abs(a - b) for point in passed)

    def _join(self, pair: Pair) -> None:
        self.neighbors[pair[0]].add(pair[1])
        self.neighbors[pair[1]].add(pair[0])

    def _part(self, pair: Pair) -> None:
        self.neighbors[pair[0]].remove(pair[1])
        self.neighbors[pair[1]].remove(pair[0])


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    def apart(start: Point, end: Point, one: Point, other: Point) -> bool:
        side = left_of(end - start)
        return dot(one - start, side) * dot(other - start, side) < 0

    return apart(a, b, c, d) and apart(c, d, a, b)
