"""The shortest way that a player can still build for a ticket."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from rulesdsl.compiler.analysis.paths import Network, end_to_end, extra_pieces, trips_of
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.bots import attainable_routes

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import City, Route, Ticket
    from rulesdsl.kernel.view import View


class TicketWay(NamedTuple):
    cities: list[City]  # from start to end
    to_claim: list[Route]


class Ways:
    """Over the routes that serve the seat, those open to it, and those under a ban that may lift."""

    def __init__(self, game: Game, view: View) -> None:
        self._game = game
        self._board = view.board
        self._own = {route.id for route in view.usable_routes()}
        routes = [game.routes[route.id] for route in attainable_routes(view) if route.id not in self._own]
        routes += [game.routes[id]._replace(length=0) for id in self._own]
        extra = {id: pieces for id, pieces in extra_pieces(game).items() if id not in self._own}
        self._network = Network(game.cities, routes, extra)

    def shortest(self, ticket: Ticket) -> TicketWay | None:
        """With a choice of ends, to the nearest."""
        paths = [
            end_to_end(trip.cities, {leg: self._network.shortest(*leg) for leg in pairwise(trip.cities)})
            for trip in trips_of(self._game.tickets[ticket.id])
        ]
        path = min(filter(None, paths), key=lambda path: path.length, default=None)
        if path is None:
            return None
        to_claim = [self._board.routes[id] for id in dict.fromkeys(path.routes) if id not in self._own]
        return TicketWay([self._board.cities[id] for id in path.cities], to_claim)
