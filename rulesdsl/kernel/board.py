"""What is in the box, how a game is set up, and which parts of the map meet."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Final, Literal, TypeAlias

from .bits import CitySet, DeckSet, Relation, RouteSet, TicketSet, ids, mask_of, picked
from .cards import NO_NUMBERS, Box, Card, CardSet
from .parts import City, Region, Route, Ticket, Token
from .trails.longest import longest_path
from .trails.routes import trail_edges, visits_in_order

Rest: TypeAlias = Literal["deck", "box", "shuffle", "shuffle-under", "discard"]

MAIN_PILE: Final = "tickets"
_MOST_PATHS_REMEMBERED: Final = 256


class TicketDeal:
    """Deal `draw` tickets, and `also` so many with each of some tags; keep at least `keep`."""

    def __init__(
        self,
        draw: int,
        keep: int,
        also: Mapping[str, int] = NO_NUMBERS,
        rest: Rest = "deck",
        split: bool = False,
        most: int | None = None,
        most_by_tag: Mapping[str, int] = NO_NUMBERS,
    ) -> None:
        self.draw = draw
        self.keep = keep
        self.also = also
        self.rest: Rest = rest  # where those not kept go
        self.split = split  # the player says how many of `draw` come from each pile
        self.most = most  # kept, in all
        self.most_by_tag = most_by_tag
        self.is_capped = most is not None or bool(most_by_tag)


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
        tokens: tuple[Token, ...] = (),
        regions: tuple[Region, ...] = (),
        spots: tuple[str, ...] = (),
        own_spots: tuple[str, ...] = (),
        pile_tags: tuple[str, ...] = (),
        first_cards: Mapping[str, int] = NO_NUMBERS,
        own_display_decks: tuple[str, ...] = (),
        undisplayed_decks: tuple[str, ...] = (),
        open_decks: tuple[str, ...] = (),
        turn_buildings: tuple[str, ...] | None = None,
        actions: tuple[str, ...] = (),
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
        self.tokens = tokens
        self.regions = regions
        self.spots = spots
        self.own_spots = own_spots  # those of `spots` of which every player has one
        self.first_cards = first_cards
        self.turn_buildings = tuple(buildings) if turn_buildings is None else turn_buildings
        self.actions = actions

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
        self.all_tokens: int = (1 << len(tokens)) - 1
        self.all_regions: int = (1 << len(regions)) - 1
        self.dead_ends: CitySet = mask_of([city.id for city in cities if city.dead_end])
        self.unopen_tokens = mask_of([token.id for token in tokens if token.visibility != "open"])
        self.secret_tokens = mask_of([token.id for token in tokens if token.visibility == "secret"])
        self.token_kinds = tuple(dict.fromkeys([token.kind for token in tokens]))

        self.open_cards = CardSet([card for card in cards if card.deck in open_decks])
        self.own_display: DeckSet = mask_of([decks.index(deck) for deck in own_display_decks])
        self.own_display_cards = CardSet([card for card in cards if card.deck in own_display_decks])
        side_decks = own_display_decks + undisplayed_decks
        self.has_side_decks = bool(side_decks)
        # The decks that share the display's other places.
        self.refilling: DeckSet = mask_of([id for id, deck in enumerate(decks) if deck not in side_decks])

        piles = _ticket_piles(tickets, pile_tags, first_tickets)
        self.ticket_piles = tuple(piles)
        self.pile_tickets: tuple[TicketSet, ...] = tuple(piles.values())
        self.piled_tickets: TicketSet = sum(self.pile_tickets)  # the others are dealt only at set-up

        for token in tokens:
            token.kind_id = self.token_kinds.index(token.kind)
        for region in regions:
            for city in region.cities:
                city.region = region
        self._routes_at = [0] * len(cities)
        self._tickets_at = [0] * len(cities)
        self._edges = trail_edges(routes)
        self._routes_by_cities: dict[CitySet, RouteSet] = {}
        self._paths: dict[int, int] = {}
        self._orders: dict[tuple[int, int], bool] = {}
        for route in routes:
            route.kind_id = self.kinds.index(route.kind)
            route.others = self.all_routes ^ route.bit
            for city in route.cities:
                self._routes_at[city.id] |= route.bit
        for route in routes:
            route.crosses = tuple(self.routes_in(route.crossing))
            if not route.beside_given:
                between = self._routes_at[route.cities[0].id] & self._routes_at[route.cities[1].id] & ~route.bit
                route.beside = sum(other.bit for other in self.routes_in(between) if other.kind == route.kind)
        self._beside = Relation([route.beside for route in routes])
        self._crossing = Relation([route.crossing for route in routes])
        for ticket in tickets:
            for city in ticket.cities:
                self._tickets_at[city.id] |= ticket.bit

    def __repr__(self) -> str:
        return f"<board {self.name}>"

    def routes_in(self, routes: RouteSet) -> list[Route]:
        return picked(self.routes, routes)

    def cities_in(self, cities: CitySet) -> list[City]:
        return picked(self.cities, cities)

    def tickets_in(self, tickets: TicketSet) -> list[Ticket]:
        return picked(self.tickets, tickets)

    def tokens_in(self, tokens: int) -> list[Token]:
        return picked(self.tokens, tokens)

    def regions_in(self, regions: int) -> list[Region]:
        return picked(self.regions, regions)

    def routes_at(self, cities: CitySet) -> RouteSet:
        # Remembered, because a ban may ask about a player's cities on every turn.
        routes = self._routes_by_cities.get(cities)
        if routes is None:
            if len(self._routes_by_cities) >= _MOST_PATHS_REMEMBERED:
                self._routes_by_cities.clear()
            routes = self._routes_by_cities[cities] = _gather(self._routes_at, cities)
        return routes

    def routes_touching(self, routes: RouteSet) -> RouteSet:
        """A route doesn't touch itself."""
        found = 0
        for at_city in self._routes_at:
            some = at_city & routes
            if some:
                found |= at_city if some.bit_count() > 1 else at_city ^ some
        return found

    def tickets_at(self, cities: CitySet) -> TicketSet:
        return _gather(self._tickets_at, cities)

    def cities_of(self, routes: RouteSet) -> CitySet:
        found = 0
        for id in ids(routes):
            found |= self.routes[id].places
        return found

    def lanes_beside(self, routes: RouteSet) -> RouteSet:
        return self._beside.of(routes)

    def routes_crossing(self, routes: RouteSet) -> RouteSet:
        return self._crossing.of(routes)

    def neighbors(self, city: City) -> CitySet:
        return self.cities_of(self._routes_at[city.id]) & ~city.bit

    def longest_path(self, routes: RouteSet) -> int:
        # Remembered, because a bonus for leading asks for every player's path once for each player.
        length = self._paths.get(routes)
        if length is None:
            if len(self._paths) >= _MOST_PATHS_REMEMBERED:
                self._paths.clear()
            length = self._paths[routes] = longest_path(picked(self._edges, routes))
        return length

    def in_order(self, routes: RouteSet, tour: Ticket) -> bool:
        key = (routes, tour.id)
        if key not in self._orders:
            if len(self._orders) >= _MOST_PATHS_REMEMBERED:
                self._orders.clear()
            self._orders[key] = visits_in_order(self.routes_in(routes), tour.cities)
        return self._orders[key]


def by_name(*cities: City) -> dict[str, City]:
    return {city.name: city for city in cities}


def tokens_by_name(*tokens: Token) -> dict[str, Token]:
    return {token.name: token for token in tokens}


def _ticket_piles(tickets: tuple[Ticket, ...], tags: tuple[str, ...], first: TicketDeal) -> dict[str, TicketSet]:
    """The piles that last the whole game. The main one comes first, and is left out if the others have every ticket."""
    piles = dict.fromkeys((MAIN_PILE, *tags), 0)
    for ticket in tickets:
        if not any(tag in first.also and tag not in tags for tag in ticket.tags):
            piles[next((tag for tag in tags if tag in ticket.tags), MAIN_PILE)] |= ticket.bit
    if tags and not piles[MAIN_PILE]:
        del piles[MAIN_PILE]
    return piles


def _gather(by_city: Sequence[int], cities: CitySet) -> int:
    found = 0
    while cities:
        id = cities.bit_length() - 1
        found |= by_city[id]
        cities ^= 1 << id
    return found
