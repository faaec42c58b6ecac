"""What is in the box, how a game is set up, and which parts of the map meet."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Final

from .bits import CitySet, RouteSet, TicketSet, ids
from .cards import NO_NUMBERS, Box, Card, CardSet
from .parts import City, Route, Ticket
from .trails.longest import longest_path
from .trails.ordered import in_order

_MOST_PATHS_REMEMBERED: Final = 256


class TicketDeal:
    """Deal `draw` tickets, and `also` so many with each of some tags; keep at least `keep`."""

    def __init__(self, draw: int, keep: int, also: Mapping[str, int] = NO_NUMBERS, returned: bool = True) -> None:
        self.draw = draw
        self.keep = keep
        self.also = also
        self.returned = returned  # the rest go under the deck, not out of the game


class Board:
    def __init__(
        self,
        name: str,
        fingerprint: str,
        min_players: int,
        max_players: int,
        colors: tuple[str, ...],
        pieces: dict[str, int],
        kept_pieces: int,
        buildings: dict[str, int],
        decks: tuple[str, ...],
        hand: dict[str, int],
        display: dict[str, int],
        picks: int,
        first_tickets: TicketDeal,
        later_tickets: TicketDeal,
        cards: tuple[Card, ...],
        cities: tuple[City, ...],
        routes: tuple[Route, ...],
        tickets: tuple[Ticket, ...],
    ) -> None:
        self.name = name
        self.fingerprint = fingerprint
        self.min_players = min_players
        self.max_players = max_players
        self.colors = colors
        self.pieces: Mapping[str, int] = MappingProxyType(pieces)
        self.kept_pieces = kept_pieces
        self.buildings: Mapping[str, int] = MappingProxyType(buildings)
        self.decks = decks
        self.picks = picks
        self.first_tickets = first_tickets
        self.later_tickets = later_tickets
        self.cards = cards
        self.cities = cities
        self.routes = routes
        self.tickets = tickets

        self.box = Box(cards, colors)
        self.deck_cards = [CardSet([card for card in cards if card.deck == deck]) for deck in decks]
        self.hand_sizes = [hand.get(deck, 0) for deck in decks]
        self.display_sizes = [display.get(deck, 0) for deck in decks]
        self.kinds = tuple(pieces)
        self.stock = tuple(pieces.values())
        self.building_kinds = tuple(buildings)
        self.building_stock = tuple(buildings.values())
        self.all_routes: RouteSet = (1 << len(routes)) - 1
        self.all_cities: CitySet = (1 << len(cities)) - 1
        self.all_tickets: TicketSet = (1 << len(tickets)) - 1

        self._routes_at = [0] * len(cities)
        self._tickets_at = [0] * len(cities)
        self._paths: dict[int, int] = {}
        for route in routes:
            route.kind_id = self.kinds.index(route.kind)
            route.others = self.all_routes ^ route.bit
            for city in route.cities:
                self._routes_at[city.id] |= route.bit
        for route in routes:
            between = self._routes_at[route.cities[0].id] & self._routes_at[route.cities[1].id] & ~route.bit
            route.beside = sum(other.bit for other in self.routes_in(between) if other.kind == route.kind)
        for ticket in tickets:
            for city in ticket.cities:
                self._tickets_at[city.id] |= ticket.bit

    def __repr__(self) -> str:
        return f"<board {self.name}>"

    def routes_in(self, routes: RouteSet) -> list[Route]:
        return [self.routes[id] for id in ids(routes)]

    def cities_in(self, cities: CitySet) -> list[City]:
        return [self.cities[id] for id in ids(cities)]

    def tickets_in(self, tickets: TicketSet) -> list[Ticket]:
        return [self.tickets[id] for id in ids(tickets)]

    def routes_at(self, cities: CitySet) -> RouteSet:
        return _gather(self._routes_at, cities)

    def tickets_at(self, cities: CitySet) -> TicketSet:
        return _gather(self._tickets_at, cities)

    def cities_of(self, routes: RouteSet) -> CitySet:
        found = 0
        for id in ids(routes):
            found |= self.routes[id].places
        return found

    def neighbors(self, city: City) -> CitySet:
        return self.cities_of(self._routes_at[city.id]) & ~city.bit

    def longest_path(self, routes: RouteSet) -> int:
        # Remembered, because a bonus for leading asks for every player's path once for each player.
        length = self._paths.get(routes)
        if length is None:
            if len(self._paths) >= _MOST_PATHS_REMEMBERED:
                self._paths.clear()
            length = self._paths[routes] = longest_path(self._edges(routes))
        return length

    def in_order(self, routes: RouteSet, tour: Ticket) -> bool:
        return in_order(self._edges(routes), [city.id for city in tour.cities]) is True

    def _edges(self, routes: RouteSet) -> list[tuple[int, int, int]]:
        return [(route.cities[0].id, route.cities[1].id, route.length) for route in self.routes_in(routes)]


def by_name(*cities: City) -> dict[str, City]:
    return {city.name: city for city in cities}


def _gather(by_city: Sequence[int], cities: CitySet) -> int:
    found = 0
    for id in ids(cities):
        found |= by_city[id]
    return found
