"""Putting routes, buildings and pieces in a player's possession."""

from .bits import RouteSet, union
from .board import Board
from .networks import joined
from .parts import Building, Route
from .pricing.quotes import added
from .rulebook import Rulebook
from .state import UNKNOWN, Player, State, changed


class Holdings:
    def __init__(self, board: Board, rules: Rulebook) -> None:
        self._all_routes = board.all_routes
        self._stock = board.stock
        self._dead_ends = board.dead_ends
        self._lane_bans = [ban for ban in rules.actions.claim.bans if ban.closes_lanes_to]
        self._piece_uses = rules.actions.claim.price.piece_uses
        self._varying: RouteSet = union([use.on for use in self._piece_uses])
        self._pieces_vary = self._varying != 0
        # _fitting[kind][n] is every route, less those that always need more than n pieces of that kind.
        self._fitting: list[list[RouteSet]] = []
        for kind in board.kinds:
            routes = [route for route in board.routes if route.kind == kind and not route.bit & self._varying]
            within = [0] * (max([route.length for route in routes], default=0) + 1)
            within[0] = board.all_routes - sum([route.bit for route in routes])
            for route in routes:
                within[route.length] |= route.bit
            for length in range(1, len(within)):
                within[length] |= within[length - 1]
            self._fitting.append(within)

    def start_with(self, you: Player, pieces: list[int]) -> None:
        """The rest of the stock is boxed."""
        self.set_pieces(you, pieces, [stock - kept for stock, kept in zip(self._stock, pieces, strict=True)])

    def set_pieces(self, you: Player, pieces: list[int], boxed: list[int]) -> None:
        you.pieces = pieces
        you.boxed = boxed
        you.supply = 0
        you.can_swap = False
        spare = sum(boxed)
        fitting = self._all_routes ^ you.closed
        for kind, within in enumerate(self._fitting):
            held = pieces[kind]
            you.supply += held
            if held < len(within):
                fitting &= within[held]
            if held > 0 and spare > boxed[kind]:
                you.can_swap = True
        you.open = fitting

    def swap(self, you: Player, give: int, get: int, count: int) -> None:
        pieces, boxed = you.pieces.copy(), you.boxed.copy()
        pieces[give] -= count
        boxed[give] += count
        pieces[get] += count
        boxed[get] -= count
        self.set_pieces(you, pieces, boxed)

    def spend(self, you: Player, kind: int, count: int) -> None:
        """As many as there are leave the game."""
        self.set_pieces(you, changed(you.pieces, kind, -min(count, you.pieces[kind])), you.boxed)

    def pieces_for(self, state: State, you: Player, route: Route) -> int:
        """How many go on the route itself."""
        uses = [use for use in self._piece_uses if use.on & route.bit]
        amounts = [use.amount(state, you, route) for use in uses if use.when is None or use.when(state, you, route)]
        return max(min(amounts, default=route.length), 0)

    def add_route(self, state: State, you: Player, route: Route) -> None:
        pieces = route.length
        if self._pieces_vary and route.bit & self._varying:
            # Paying may have changed what the clauses read.
            pieces = self.pieces_for(state, you, route) if state.laying == UNKNOWN else state.laying
            you.unlaid = added(you.unlaid, ((route.kind_id, route.length - pieces),))
        state.laying = UNKNOWN
        state.claimed |= route.bit
        state.open &= route.others
        you.routes |= route.bit
        if route.beside:
            self._close_lanes(state, you, route.beside)
        places = route.places
        you.networks = joined(you.networks, places, self._dead_ends) if you.cities & places else [*you.networks, places]
        you.cities |= places
        you.completed = you.ordered = UNKNOWN
        kind = route.kind_id
        left = you.pieces[kind] = you.pieces[kind] - pieces
        you.supply -= pieces
        if left <= 0:
            self.set_pieces(you, you.pieces, you.boxed)
        elif left < len(self._fitting[kind]):
            you.open &= self._fitting[kind][left]

    def _close_lanes(self, state: State, you: Player, lanes: RouteSet) -> None:
        state.beside |= lanes
        you.beside |= lanes
        for ban in self._lane_bans:
            closed = ban.forbids(state, you, lanes)
            if not closed:
                continue
            closed &= lanes
            if ban.closes_lanes_to == "everyone":
                state.open ^= state.open & closed
            else:
                you.closed |= closed
                you.open ^= you.open & closed


def add_building(state: State, you: Player, site: Building) -> Building:
    building = site.owned_by(you.seat, built=True)
    kind = site.kind_id
    state.buildings = [*state.buildings, building]
    state.sites = changed(state.sites, kind, site.places & ~state.sites[kind])
    you.sites = changed(you.sites, kind, site.places & ~you.sites[kind])
    you.unbuilt = changed(you.unbuilt, kind, -1)
    you.built = changed(you.built, kind, 1)
    return building
