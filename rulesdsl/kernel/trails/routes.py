"""The searches, asked of routes. A trail may start or finish at a dead end, but never passes through one."""

from collections.abc import Sequence

from ..parts import City, Route
from .disjoint import has_two_paths
from .limits import MOST_ROUTES_SURE, MOST_STOPS_SURE, STEPS_BEFORE_GIVING_UP
from .longest import Edge
from .ordered import in_order


def trail_edges(routes: Sequence[Route]) -> tuple[Edge, ...]:
    """An edge for each route. One that has a dead end gets a city of its own there."""
    edges: list[Edge] = []
    spare = max([route.places for route in routes], default=0).bit_length()
    for route in routes:
        ends: list[int] = []
        for city in route.cities:
            ends.append(spare if city.dead_end else city.id)
            spare += city.dead_end
        edges.append((ends[0], ends[1], route.length))
    return tuple(edges)


def visits_in_order(routes: list[Route], stops: Sequence[City]) -> bool:
    first, last = stops[0], stops[-1]
    if any(stop.dead_end for stop in stops[1:-1]):
        return False
    inland = _edges(routes, 0)
    exact = len(stops) <= MOST_STOPS_SURE or len(routes) <= MOST_ROUTES_SURE
    budget = -1 if exact else STEPS_BEFORE_GIVING_UP
    # With just one route into it, a dead end can't be passed through.
    for start in _one_at_a_time(routes, first):
        for finish in _one_at_a_time(routes, last):
            if in_order([*inland, *start, *finish], [stop.id for stop in stops], budget):
                return True
    return False


def joined_twice(routes: list[Route], start: City, end: City) -> bool:
    """By two paths that share no route."""
    return has_two_paths(_edges(routes, start.bit | end.bit), start.id, end.id)


def _one_at_a_time(routes: list[Route], city: City) -> list[list[Edge]]:
    if not city.dead_end:
        return [[]]
    return [[edge] for edge in _edges([route for route in routes if route.places & city.bit], city.bit)]


def _edges(routes: list[Route], allowed: int) -> list[Edge]:
    """Less those at any dead end that is not allowed."""
    return [
        (route.cities[0].id, route.cities[1].id, route.length)
        for route in routes
        if all(not city.dead_end or city.bit & allowed != 0 for city in route.cities)
    ]
