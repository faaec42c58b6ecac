"""The figures of a board, as `rulesdsl stats` gives them. The fields' names are the keys of its JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from rulesdsl.compiler.analysis.paths import Network, Search, extra_pieces, ticket_paths, trip_paths, trips_of
from rulesdsl.compiler.model.board import GRAY, City, Route
from rulesdsl.compiler.model.game import MAIN_PILE, Game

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


class TokenFigures(NamedTuple):
    sorts: int
    bank: int  # before set-up
    each: int
    on_board: int  # taken from the bank at set-up
    shown_on: int  # cities and routes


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
    dead_ends: list[str]
    regions: dict[str, int]  # how many cities each has
    crossings: int
    extra_pieces: int
    choice_tickets: int
    ticket_piles: dict[str, int]
    tokens: dict[str, TokenFigures]  # by kind


def figures_of(game: Game) -> Figures:
    names = [city.name for city in game.cities]
    degrees = Counter(city for route in game.routes for city in route.cities)
    tickets = _tickets(game, names)
    simple = [ticket for ticket in game.tickets if not ticket.tour]
    joined = [(each.points, each.shortest_path) for each in tickets if len(each.cities) == 2 and each.shortest_path]
    routes = game.routes
    return Figures(
        name=game.name,
        cities=len(names),
        routes=len(routes),
        double_routes=len({min(route.id, *route.beside) for route in routes if route.beside}),
        spaces=sum(route.length for route in routes),
        tickets=len(simple),
        tours=len(game.tickets) - len(simple),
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
        dead_ends=sorted(city.name for city in game.cities if city.dead_end),
        regions=dict(sorted((region.name, len(region.cities)) for region in game.regions)),
        crossings=len({_pair(route, routes[other]) for route in routes for other in route.crosses}),
        extra_pieces=sum(extra_pieces(game).values()),
        choice_tickets=sum(bool(ticket.options) for ticket in game.tickets),
        ticket_piles=_ticket_piles(game),
        tokens={kind: _tokens(game, kind) for kind in dict.fromkeys(token.kind for token in game.tokens)},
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


def _pair(route: Route, other: Route) -> frozenset[frozenset[int]]:
    """The same for all their lanes."""
    return frozenset((frozenset(route.cities), frozenset(other.cities)))


def _ticket_piles(game: Game) -> dict[str, int]:
    """Those that last the whole game; none if there is just the one deck."""
    piles = game.settings.ticket_piles
    dealt_once = set(game.settings.first_tickets.also) - set(piles)
    sizes = Counter(
        next((pile for pile in piles if pile in ticket.tags), MAIN_PILE)
        for ticket in game.tickets
        if ticket.tags.isdisjoint(dealt_once)
    )
    return {pile: sizes[pile] for pile in (MAIN_PILE, *piles) if piles and sizes[pile]}


def _tokens(game: Game, kind: str) -> TokenFigures:
    sorts = [token for token in game.tokens if token.kind == kind]
    names, ids = {kind, *(token.name for token in sorts)}, {token.id for token in sorts}
    places: list[City | Route] = [*game.cities, *game.routes]
    return TokenFigures(
        sorts=len(sorts),
        bank=sum(token.bank for token in sorts),
        each=sum(token.each for token in sorts),
        on_board=sum(count for place in places for name, count in place.tokens.items() if name in names),
        shown_on=sum(not ids.isdisjoint(place.shows) for place in places),
    )


def _tickets(game: Game, names: Sequence[str]) -> list[TicketFigures]:
    """A ticket with a choice of ends has a row for each. Those that pay most over their path come first."""
    paths = trip_paths(game)
    figures = []
    for cities, points in (trip for ticket in game.tickets for trip in trips_of(ticket)):
        path = paths[cities]
        length, way = (path.length, [names[city] for city in path.cities]) if path else (None, [])
        difference = None if length is None else points - length
        figures.append(TicketFigures([names[city] for city in cities], points, length, difference, way))
    return sorted(figures, key=lambda each: (each.difference is not None, -(each.difference or 0), each.cities))


def _most_needed(game: Game, names: Sequence[str]) -> Iterator[NeededRoute]:
    extra = extra_pieces(game)
    network = Network(game.cities, game.routes, extra)
    # A ticket with a choice of ends needs the way to the nearest.
    trips = [
        (path.cities[0], path.cities[-1]) if path and ticket.options else ticket.cities
        for ticket, path in zip(game.tickets, ticket_paths(game), strict=True)
        if path or not ticket.options
    ]
    on_leg: dict[frozenset[int], set[int]] = {}
    for start, ends in network.legs_by_start(trips):
        search = Search(network, start)
        on_leg.update((frozenset((start, end)), _on_shortest_paths(network, search, end)) for end in ends)
    needs = Counter(
        route for trip in trips for route in set[int]().union(*(on_leg[frozenset(leg)] for leg in pairwise(trip)))
    )
    ends_of = {route: sorted(names[city] for city in game.routes[route].cities) for route in needs}
    for chosen in sorted(needs, key=lambda id: (-needs[id], ends_of[id], game.routes[id].kind))[:MOST_NEEDED]:
        route = game.routes[chosen]
        lanes = {route.id, *route.beside}
        around = Network(game.cities, (each for each in game.routes if each.id not in lanes), extra).shortest(
            *route.cities
        )
        detour = around.length - route.length - extra.get(chosen, 0) if around else None
        yield NeededRoute(ends_of[chosen], route.kind, route.length, len(lanes), needs[chosen], detour)


def _on_shortest_paths(network: Network, search: Search, end: int) -> set[int]:
    """The routes of every shortest path, so that no tie is broken by chance."""
    search.advance(end)
    distances, routes = search.distances, set[int]()
    waiting = [end] if end in distances else []
    seen = set(waiting)
    for city in waiting:
        for other, length, route in network.exits[city]:
            if distances.get(other) == distances[city] - length and search.leads_on(other):
                routes.add(route.id)
                if other not in seen:
                    seen.add(other)
                    waiting.append(other)
    return routes
