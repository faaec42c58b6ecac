"""Further places for a dead end, so that a short route into it need not be drawn across the board, or over another."""

from itertools import product
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.geometry import Point, distance_to_segment, dot, left_of, norm, unit
from rulesdsl.compiler.emit.diagrams.places import USUAL_PITCH, Places
from rulesdsl.compiler.model.game import Game

_TOO_FAR = 2.0  # times the room that its spaces need
_ENOUGH_ROOM = 75
_A_MARK = 10
_MOST_ROUTES = 2000  # each flag is tried against every route
_HEADINGS = [unit(complex(x, y)) for x, y in product(range(-3, 4), repeat=2) if 3 in (abs(x), abs(y))]


class Flagged(NamedTuple):
    game: Game  # with a copy of the dead end after its cities for each flag, at which routes now end
    places: Places
    stands_for: list[int]  # for each of those cities, the real one


def with_flags(game: Game, places: Places) -> Flagged:
    cities, routes, points = list(game.cities), list(game.routes), list(places.points)
    stands_for = [city.id for city in cities]
    for route in game.routes if len(routes) <= _MOST_ROUTES else ():
        inland, abroad = sorted(route.cities, key=lambda city: cities[city].dead_end)
        lanes = [route.id, *route.beside]
        if not cities[abroad].dead_end or cities[inland].dead_end or route.id != min(lanes):
            continue
        is_its_last = sum(abroad in other.cities for other in routes) == len(lanes)
        if is_its_last or route.bend is not None or route.crosses or route.id in places.wrapped:
            continue
        reach = USUAL_PITCH * (route.length + 1) + _A_MARK * (len(route.shows) + len(route.tags))
        line = points[inland], points[abroad]
        others = [(points[r.cities[0]], points[r.cities[1]]) for r in routes if r.id not in lanes]
        if norm(line[1] - line[0]) > _TOO_FAR * reach or any(_cross(line, other) for other in others):
            flag = len(cities)
            points.append(_clearest(*line, reach, others))
            cities.append(
                cities[abroad]._replace(id=flag, tokens={}, layout=cities[abroad].layout._replace(label=None))
            )
            stands_for.append(abroad)
            for lane in lanes:
                ends = (inland, flag) if routes[lane].cities[0] == inland else (flag, inland)
                routes[lane] = routes[lane]._replace(cities=ends)
    return Flagged(
        game._replace(cities=tuple(cities), routes=tuple(routes)), places._replace(points=points), stands_for
    )


def _cross(one: tuple[Point, Point], other: tuple[Point, Point]) -> bool:
    """Sharing an end is not crossing."""

    def parts(line: tuple[Point, Point], ends: tuple[Point, Point]) -> bool:
        first, second = (dot(end - line[0], left_of(line[1] - line[0])) for end in ends)
        return first * second < 0

    return not set(one) & set(other) and parts(one, other) and parts(other, one)


def _clearest(start: Point, towards: Point, reach: float, routes: list[tuple[Point, Point]]) -> Point:
    """Of the spots that are clear of other routes, the nearest to the dead end's own place."""

    def merit(end: Point) -> tuple[float, float]:
        probes = [(start + (end - start) * share, share) for share in (0.3, 0.5, 0.75, 1)]
        room = min(distance_to_segment(point, *route) / share for point, share in probes for route in routes)
        return min(room, _ENOUGH_ROOM), -norm(end - towards)

    return max((start + heading * reach for heading in _HEADINGS), key=merit)
