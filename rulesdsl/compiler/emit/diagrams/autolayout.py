"""Places for cities that have none: stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman).

Graphviz could do this, but its result changes with its version, and it may not be installed.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import median
from typing import TypeAlias

from rulesdsl.compiler.analysis.dijkstra import nearest_first
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect, dot, left_of, norm, unit
from rulesdsl.compiler.model.board import Route

Links: TypeAlias = list[dict[int, float]]
Spring: TypeAlias = tuple[int, int, float, float]  # two cities, the distance wanted, and how hard it is wanted

_SMALL_BOARD = 100  # up to this many cities, every pair has a spring; above it, near cities and landmarks do
_NEAR = 16
_LANDMARKS = 8
_ROUNDS = 30
_LOOSE_LINK = 4.0


def lay_out(count: int, routes: Sequence[Route], fixed: Mapping[int, Point]) -> list[Point]:
    """A place for each of `count` cities. Those in `fixed` keep theirs."""
    links = _links(count, routes)
    landmarks = _landmarks(links)
    scale = _scale_of(fixed, links)
    places = _first_guess(links, landmarks, {city: place * (1 / scale) for city, place in fixed.items()})
    _relax(places, _springs(links, landmarks, fixed), fixed)
    if not fixed:
        return _turned_wide(places)
    return [fixed.get(city, place * scale) for city, place in enumerate(places)]


def _links(count: int, routes: Sequence[Route]) -> Links:
    links: Links = [{} for _ in range(count)]
    for route in routes:
        a, b = route.cities
        links[a][b] = links[b][a] = 1.5 + min(route.length, 9)
    # Tie each separate part of the board to an earlier one, so that it is drawn beside it.
    reached: set[int] = set()
    parts: list[int] = []
    for city in range(count):
        if city not in reached:
            part = [other for other, _ in _outwards(links, city)]
            reached.update(part)
            if parts:
                anchor = parts[(len(parts) - 1) // 3]
                links[city][anchor] = links[anchor][city] = _LOOSE_LINK
            parts.append(part[-1])
    return links


def _outwards(links: Links, *starts: int) -> Iterator[tuple[int, float]]:
    """Cities with their distances, nearest first."""
    return nearest_first(dict.fromkeys(starts, 0.0), lambda city: links[city].items())


def _landmarks(links: Links) -> dict[int, dict[int, float]]:
    """Cities far from one another, each with its distance to every city."""
    landmarks: dict[int, dict[int, float]] = {}
    for _ in range(min(_LANDMARKS, len(links))):
        *_, (farthest, _) = _outwards(links, *(landmarks or [0]))
        landmarks[farthest] = dict(_outwards(links, farthest))
    return landmarks


def _scale_of(fixed: Mapping[int, Point], links: Links) -> float:
    """How many of the designer's units go to one unit of route."""
    ratios = [
        norm(fixed[city] - fixed[other]) / distance
        for city in list(fixed)[:_LANDMARKS]
        for other, distance in _outwards(links, city)
        if other in fixed and fixed[other] != fixed[city]
    ]
    return median(ratios) if ratios else 1


def _first_guess(links: Links, landmarks: dict[int, dict[int, float]], fixed: dict[int, Point]) -> list[Point]:
    random = Random(0)  # `random()` is the one method whose results Python promises to keep
    jitter = [complex(random.random() - 0.5, random.random() - 0.5) for _ in links]
    if fixed:
        places = dict(fixed)
        for city, _ in _outwards(links, *fixed):
            if city not in places:
                places[city] = next(places[other] for other in links[city] if other in places) + jitter[city]
        return [places[city] for city in range(len(links))]
    west, east, north, south = (list(landmarks.values()) * 4)[:4]
    return [complex(west[city] - east[city], north[city] - south[city]) * 0.5 + by for city, by in enumerate(jitter)]


def _springs(links: Links, landmarks: dict[int, dict[int, float]], fixed: Mapping[int, Point]) -> list[Spring]:
    """Each moves its first city only."""
    count = len(links)
    small = count <= _SMALL_BOARD
    springs: list[Spring] = []
    for city in range(count):
        if city in fixed:
            continue
        for other, distance in islice(_outwards(links, city), 1, None if small else _NEAR):
            springs.append((city, other, distance, (3 if other in links[city] else 1) / (distance * distance)))
        if not small:
            far = [(other, reach[city]) for other, reach in landmarks.items() if other != city]
            springs += [(city, other, distance, _NEAR / (distance * distance)) for other, distance in far]
    random = Random(0)
    return sorted(springs, key=lambda _: random.random())


def _relax(places: list[Point], springs: list[Spring], fixed: Mapping[int, Point]) -> None:
    step = 400.0
    for _ in range(_ROUNDS):
        for city, other, distance, weight in springs:
            apart = places[city] - places[other]
            now = sqrt(apart.real * apart.real + apart.imag * apart.imag) or 1
            places[city] += apart * ((distance - now) / now * min(weight * step, 1) * (1 if other in fixed else 0.5))
        step *= 0.78
        springs.reverse()


def _turned_wide(places: list[Point]) -> list[Point]:
    """Turned to be as low as it can be, which suits a screen."""
    headings = [unit(complex(x, y)) for x, y in [*((4, y) for y in range(-4, 4)), *((x, 4) for x in range(-3, 5))]]
    turns = ([complex(dot(place, ahead), -dot(place, left_of(ahead))) for place in places] for ahead in headings)
    return min(turns, key=lambda turned: Rect.around(turned).height)
