"""The figures of a board, as `rulesdsl stats` gives them. The fields' names are the keys of its JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from rulesdsl.compiler.analysis.paths import Network, Search, ticket_paths
from rulesdsl.compiler.model.board import GRAY, Route
from rulesdsl.compiler.model.game import Game

MOST_NEEDED = 10

Key = TypeVar("Key")


class Spread(NamedTuple):
    min: int
    max: int
    mean: float
    total: int


class Share(NamedTuple):
    routes: int
    spaces: int


class TicketFigures(NamedTuple):
    cities: list[str]
    points: int
    shortest_path: int | None  # None if no routes join its cities
    difference: int | None
    path: list[str]


class NeededRoute(NamedTuple):
    cities: list[str]
    kind: str
    length: int
    lanes: int
    tickets: int  # those that have a shortest path over it
    detour: int | None  # spaces more, by the shortest other way between its cities; None if there is none


class Figures(NamedTuple):
    name: str
    cities: int
    routes: int
    double_routes: int
    spaces: int
    tickets: int  # tours aside
    tours: int
    by_color: dict[str, Share]
    by_kind: dict[str, Share]
    by_length: dict[int, Share]
    degree: Spread | None
    routes_at_city: dict[str, int]
    ticket_points: Spread | None
    points_per_space: float | None
    ticket_paths: list[TicketFigures]
    most_needed: list[NeededRoute]


def figures_of(game: Game) -> Figures:
    names = [city.name for city in game.cities]
    degrees = Counter(city for route in game.routes for city in route.cities)
    tickets = _tickets(game, names)
    simple = [ticket for ticket in tickets if len(ticket.cities) == 2]
    joined = [(ticket.points, ticket.shortest_path) for ticket in simple if ticket.shortest_path]
    routes = game.routes
    return Figures(
        name=game.name,
        cities=len(names),
        routes=len(routes),
        double_routes=len({(frozenset(route.cities), route.kind) for route in routes if route.beside}),
        spaces=sum(route.length for route in routes),
        tickets=len(simple),
        tours=len(tickets) - len(simple),
        by_color=_shares((*game.settings.colors, GRAY), ((route.color, route) for route in routes)),
        by_kind=_shares(game.settings.pieces, ((route.kind, route) for route in routes)),
        by_length=_shares(sorted({route.length for route in routes}), ((route.length, route) for route in routes)),
        degree=_spread([degrees[city.id] for city in game.cities]),
        routes_at_city={
            city.name: degrees[city.id] for city in sorted(game.cities, key=lambda city: (-degrees[city.id], city.name))
        },
        ticket_points=_spread([ticket.points for ticket in simple]),
        points_per_space=round(sum(p for p, _ in joined) / sum(spaces for _, spaces in joined), 2) if joined else None,
        ticket_paths=tickets,
        most_needed=list(_most_needed(game, names)),
    )


def plain(value: Any) -> Any:
    """Figures as data for JSON."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


def _spread(values: Sequence[int]) -> Spread | None:
    return Spread(min(values), max(values), round(sum(values) / len(values), 2), sum(values)) if values else None


def _shares(keys: Iterable[Key], routes: Iterable[tuple[Key, Route]]) -> dict[Key, Share]:
    shares = dict.fromkeys(keys, Share(0, 0))
    for key, route in routes:
        shares[key] = Share(shares[key].routes + 1, shares[key].spaces + route.length)
    return shares


def _tickets(game: Game, names: Sequence[str]) -> list[TicketFigures]:
    """Those that pay most over their path come first."""
    figures = [
        TicketFigures(
            [names[city] for city in ticket.cities],
            ticket.points,
            path.length if path else None,
            ticket.points - path.length if path else None,
            [names[city] for city in path.cities] if path else [],
        )
        for ticket, path in zip(game.tickets, ticket_paths(game), strict=True)
    ]
    return sorted(figures, key=lambda each: (each.difference is not None, -(each.difference or 0), each.cities))


def _most_needed(game: Game, names: Sequence[str]) -> Iterator[NeededRoute]:
    network = Network(game.cities, game.routes)
    on_leg: dict[frozenset[int], set[int]] = {}
    for start, ends in network.legs_by_start(ticket.cities for ticket in game.tickets):
        search = Search(network, start)
        on_leg.update((frozenset((start, end)), _on_shortest_paths(network, search, end)) for end in ends)
    needs = Counter(
        route
        for ticket in game.tickets
        for route in set[int]().union(*(on_leg[frozenset(leg)] for leg in pairwise(ticket.cities)))
    )
    ends_of = {route: sorted(names[city] for city in game.routes[route].cities) for route in needs}
    for chosen in sorted(needs, key=lambda id: (-needs[id], ends_of[id], game.routes[id].kind))[:MOST_NEEDED]:
        route = game.routes[chosen]
        lanes = {route.id, *route.beside}
        around = Network(game.cities, (each for each in game.routes if each.id not in lanes)).shortest(*route.cities)
        detour = around.length - route.length if around else None
        yield NeededRoute(ends_of[chosen], route.kind, route.length, len(lanes), needs[chosen], detour)


def _on_shortest_paths(network: Network, search: Search, end: int) -> set[int]:
    """The routes of every shortest path, so that no tie is broken by chance."""
    search.advance(end)
    distances, routes = search.distances, set[int]()
    waiting = [end] if end in distances else []
    seen = set(waiting)
    for city in waiting:
        for other, length, route in network.exits[city]:
            if distances.get(other) == distances[city] - length:
                routes.add(route.id)
                if other not in seen:
                    seen.add(other)
                    waiting.append(other)
    return routes
