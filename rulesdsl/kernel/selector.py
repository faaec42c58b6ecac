"""Sets of routes, cities, cards and the like by description, so that rules.py need not list their ids."""

from .bits import CitySet, RouteSet, union
from .board import Board


class Selector:
    """Each method gives the mask of the things that have everything asked for."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._index: dict[tuple[str, str, object], int] = {}  # by sort of thing, property and value
        for route in board.routes:
            ends = tuple(sorted([city.name for city in route.cities]))
            self._file("route", route.bit, route.tags, ends, kind=route.kind, color=route.color, length=route.length)
            self._file("route", route.bit, (), (), between=ends, twin=route.twin)
        for city in board.cities:
            self._file("city", city.bit, city.tags, (), name=city.name)
        for ticket in board.tickets:
            stops = tuple([city.name for city in ticket.cities])
            self._file("ticket", ticket.bit, ticket.tags, stops, tour=ticket.tour, points=ticket.points)
            self._file("ticket", ticket.bit, (), (), cities=stops, twin=ticket.twin)
        for card in board.cards:
            self._file("card", card.bit, card.tags, (), name=card.name, deck=card.deck, color=card.color)
            self._file("card", card.bit, (), (), wild=card.wild, value=card.value)
        for token in board.tokens:
            self._file("token", token.bit, token.tags, (), name=token.name, kind=token.kind, color=token.color)
        for region in board.regions:
            self._file("region", region.bit, region.tags, (), name=region.name)

    def routes(self, **wanted: object) -> RouteSet:
        """By `kind`, `tag`, `color`, `length`, `at` a city, `between` two in alphabetical order, and `twin`."""
        return self._matching("route", self._board.all_routes, wanted)

    def cities(self, **wanted: object) -> CitySet:
        """By `tag` and `name`."""
        return self._matching("city", self._board.all_cities, wanted)

    def tickets(self, **wanted: object) -> int:
        """By `tour`, `tag`, `points`, `at` a city, all their `cities`, and `twin`."""
        return self._matching("ticket", self._board.all_tickets, wanted)

    def cards(self, **wanted: object) -> int:
        """By `wild`, `deck`, `tag`, `color`, `value` and `name`."""
        return self._matching("card", self._board.box.all.members, wanted)

    def tokens(self, **wanted: object) -> int:
        """By `kind`, `tag`, `color` and `name`."""
        return self._matching("token", self._board.all_tokens, wanted)

    def regions(self, **wanted: object) -> int:
        """By `tag` and `name`."""
        return self._matching("region", self._board.all_regions, wanted)

    def any_of(self, *masks: int) -> int:
        return union(masks)

    def _file(self, sort: str, bit: int, tags: tuple[str, ...], at: tuple[str, ...], **properties: object) -> None:
        entries = [*properties.items(), *[("tag", tag) for tag in tags], *[("at", city) for city in at]]
        for name, value in entries:
            self._index[sort, name, value] = self._index.get((sort, name, value), 0) | bit

    def _matching(self, sort: str, found: int, wanted: dict[str, object]) -> int:
        for name, value in wanted.items():
            found &= self._index[sort, name, value]
        return found
