"""Where each city goes on the page."""

from itertools import pairwise
from math import log, pi, radians, sqrt, tan
from statistics import median
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.autolayout import lay_out
from rulesdsl.compiler.emit.diagrams.geometry import Grid, Point, Rect, norm, unit
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.game import Game

USUAL_PITCH = 43  # points of page to a space, on the median route
_TIGHT_PITCH = 21  # what all but the most cramped routes should get
_ELBOW_ROOM = 44  # between two cities
_POLE = 85.0


class Globe(NamedTuple):
    """How the page lies on the earth."""

    scale: float  # points to a degree of longitude
    moves: list[tuple[Point, Point]]  # for each city with a latitude: its true place on the page, and how far it moved


class Places(NamedTuple):
    points: list[Point]
    wrapped: frozenset[int]  # the routes that leave at the edges
    globe: Globe | None


def mercator(lon: float, lat: float) -> Point:
    """In degrees of longitude. Rounded, since `log` and `tan` differ in the last bit between machines."""
    return complex(lon, round(-180 / pi * log(tan(radians(45 + min(_POLE, max(-_POLE, lat)) / 2))), 4))


def place_cities(game: Game) -> Places:
    longitudes = _longitudes(game)
    given: dict[int, Point] = {}
    true: dict[int, Point] = {}
    for city in game.cities:
        lat, _, x, y, (across, along), _ = city.layout
        if lat is not None and city.id in longitudes:
            true[city.id] = mercator(longitudes[city.id], lat)
            given[city.id] = mercator(longitudes[city.id] + across, lat + along)
        elif x is not None and y is not None and not longitudes:
            given[city.id] = complex(x + across, y + along)

    wrapped = frozenset(route.id for route in game.routes if _wraps(route, given if true else {}))
    on_page = [route for route in game.routes if route.id not in wrapped]
    if len(set(given.values())) < min(2, len(game.cities)):
        given, true = {}, {}  # one spot says nothing about the rest
    places = list(given.values()) if len(given) == len(game.cities) else lay_out(len(game.cities), on_page, given)
    scale = _scale(places, on_page)
    points = _separated([place * scale for place in places])
    moves = [(place * scale, points[city] - place * scale) for city, place in true.items()]
    return Places(points, wrapped, Globe(scale, moves) if true else None)


def _longitudes(game: Game) -> dict[int, float]:
    """A board that straddles the date line, but does not go round the world, is kept in one piece."""
    found = {city.id: city.layout.lon for city in game.cities if city.layout.lon is not None}
    links = [(found[a], found[b]) for a, b in (route.cities for route in game.routes) if a in found and b in found]
    if any(abs(a - b) > 180 for a, b in links) and not any(route.wrap for route in game.routes):
        cut, _ = max(pairwise(sorted(found.values())), key=lambda gap: gap[1] - gap[0])
        if all(((a <= cut) != (b <= cut)) == (abs(a - b) > 180) for a, b in links):
            return {city: lon + 360 if lon <= cut else lon for city, lon in found.items()}
    return found


def _wraps(route: Route, on_globe: dict[int, Point]) -> bool:
    a, b = route.cities
    if route.wrap is not None:
        return route.wrap
    return a in on_globe and b in on_globe and abs((on_globe[a] - on_globe[b]).real) > 180


def _scale(places: list[Point], routes: list[Route]) -> float:
    extent = Rect.around(places)
    size = max(extent.width, extent.height, 1e-9)
    chords = [(norm(places[route.cities[0]] - places[route.cities[1]]), route.length) for route in routes]
    pitches = sorted(chord / (min(length, 12) + 0.8) for chord, length in chords if chord > size * 1e-9)
    smallest, largest = 190 * sqrt(len(places)) / size, max(600 * sqrt(len(places)), 40 * len(places)) / size
    if not pitches:
        return smallest
    usual = USUAL_PITCH / median(pitches)
    roomy = min(max(usual, _TIGHT_PITCH / pitches[len(pitches) // 8]), usual * 1.6)
    return min(max(roomy, smallest), largest)


def _separated(points: list[Point]) -> list[Point]:
    """Steps each city that would touch an earlier one out to the nearest free spot."""
    taken: Grid[Point] = Grid(_ELBOW_ROOM)
    tried: dict[tuple[int, int], int] = {}  # so that each city of a heap resumes where the last one stopped
    moved = []
    for point in points:
        heap = (int(point.real // _ELBOW_ROOM), int(point.imag // _ELBOW_ROOM))
        spot = point
        while crowding := [other for other in taken.near(spot) if norm(spot - other) < _ELBOW_ROOM]:
            if spot is point and point != crowding[0]:
                spot = crowding[0] + unit(point - crowding[0]) * (_ELBOW_ROOM + 1)
            else:
                tried[heap] = tried.get(heap, 0) + 1
                spot = point + _spiral(tried[heap]) * (_ELBOW_ROOM * 1.8)
        taken.add(spot, spot)
        moved.append(spot)
    return moved


def _spiral(step: int) -> Point:
    """The cells of a square grid, ring by ring, from step 1."""
    ring = (int(sqrt(step)) + 1) // 2
    side, along = divmod(step - (2 * ring - 1) * (2 * ring - 1), 2 * ring)
    along += 1 - ring
    return (complex(ring, along), complex(-along, ring), complex(-ring, -along), complex(along, -ring))[side]
