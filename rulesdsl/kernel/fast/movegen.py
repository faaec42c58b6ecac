"""Move generation from bit sets and tables, for the phases that come up on most turns."""

from typing import Final

from ..actions import ActionTable
from ..bits import KindSet, RouteSet, ids
from ..board import Board
from ..legality import Legality
from ..movegen import MoveGenerator
from ..moves import DRAW, EXCHANGE, PASS, Move, Moves
from ..payments import Cashier
from ..state import Player, State
from ..transfers import Porter
from .move_tables import COMPILED, MoveTable, table
from .offers import FastOffers
from .token_bans import TokenBans

# A set of takes is looked up in two halves: each half is met again and again, though the whole seldom is.
_HALF_BITS: Final = 14
_LOW_HALF: Final = (1 << _HALF_BITS) - 1
_BOTH_HALVES: Final = (1 << 2 * _HALF_BITS) - 1
_MOST_LOOKED_UP: Final = 0 if COMPILED else _BOTH_HALVES


class FastMoveGenerator(MoveGenerator):
    # CPython reads attributes more slowly from an object with over 30 that are not slots.
    __slots__ = (
        "_afford_tables", "_build_tables", "_claim_bans", "_claim_table", "_claims_vary", "_fast_offers",
        "_first_blind", "_first_building", "_first_takes", "_has_draws", "_has_other_turns", "_has_take_bans",
        "_has_uses", "_high_takes", "_low_takes", "_market", "_may_always_draw", "_may_always_swap",
        "_most_without_buildings", "_other_optional_turns", "_other_turns", "_take_bans", "_take_table",
        "_takes_by_picks_left", "_token_bans", "_turn_buildings", "_two_swaps", "refills_by_stocked",
    )  # fmt: skip

    def __init__(self, board: Board, actions: ActionTable, cashier: Cashier, blind_porter: Porter) -> None:
        super().__init__(board, actions, cashier, blind_porter)
        market = self._market = cashier.market
        catalog = self.catalog
        self.offers = self._fast_offers = FastOffers(board, actions, catalog, cashier, blind_porter)
        self.legality = Legality(actions, catalog, cashier, self.offers)
        self._afford_tables = market.afford_tables

        self._low_takes: list[Moves | None] = [None] * (1 << _HALF_BITS)
        self._high_takes: list[Moves | None] = [None] * (1 << _HALF_BITS)
        self._take_table = MoveTable(catalog.takes)
        self._take_bans = [
            (ban, sum([take._bit for take in catalog.takes if take._take.card.bit & ban.cards]))
            for ban in actions.take.bans
        ]
        self._has_take_bans = bool(self._take_bans)
        self._first_blind = len(board.cards)
        self._takes_by_picks_left = [
            sum([take._bit for take in catalog.takes if take._picks <= picks]) for picks in range(board.picks + 1)
        ]
        # Those that may open a turn; none, if they can't simply be looked up.
        first_takes = self._takes_by_picks_left[board.picks]
        self._first_takes = 0 if self._take_bans or first_takes > _BOTH_HALVES else first_takes
        self.refills_by_stocked = [refills if len(refills) > 1 else () for refills in table(catalog.refills)]

        self._claim_table = MoveTable(catalog.claims)
        bans = [ban for ban in actions.claim.bans if not ban.closes_lanes_to]
        self._claim_bans = [ban for ban in bans if not ban.by_your_tokens]
        self._token_bans = TokenBans(bans, board.routes)
        self._claims_vary = bool(bans or market.untabled_routes)
        self._turn_buildings = [kind for kind, name in enumerate(board.building_kinds) if name in board.turn_buildings]
        self._build_tables = [MoveTable(builds) for builds in catalog.builds]
        # In a set of what is affordable, the bits of buildings lie above those of routes.
        self._first_building = len(board.routes)
        self._most_without_buildings = -1 if market.untabled_kinds else board.all_routes

        later = board.later_tickets
        any_ticket_will_do = self.draws_from_the_top or (later.split and board.piled_tickets == board.all_tickets)
        self._may_always_draw = later.draw > 0 and not actions.draw.bans and any_ticket_will_do
        self._has_draws = later.draw > 0 or bool(later.also)
        self._may_always_swap = not actions.exchange.bans
        self._two_swaps: list[Moves] = (
            [tuple(catalog.swaps(0, 1)), tuple(catalog.swaps(1, 0))] if len(board.kinds) == 2 else []
        )
        self._has_uses = bool(actions.custom)
        listed_here = ("take", "claim", "build", "draw", "exchange", "use")
        self._other_turns = [row for row in actions.timed("turn") if row.name not in listed_here]
        self._other_optional_turns = [row for row in actions.timed("optional turn") if row.name not in listed_here]
        others = bool(self._other_turns or self._other_optional_turns) or self._has_uses
        self._has_other_turns = others or not (self._may_always_draw and self._may_always_swap)

    def turn_openings(self, state: State) -> Moves:
        you = state.you
        takes = state.takeable = (state.shown | state.stocked << self._first_blind) & self._first_takes
        if COMPILED and takes:
            moves: list[Move] = []
            self._take_table.add(takes, moves)
        else:
            low = self._low_takes[takes & _LOW_HALF]
            high = self._high_takes[takes >> _HALF_BITS]
            moves = [*self.takes(state)] if low is None or high is None or not takes else [*low, *high]
        cache = you.afford_cache
        if cache is None:
            cache = you.afford_cache = self._afford_tables.afford_cache()
        affordable = cache.affordable if cache.hand == you.hand else self._afford_tables.affordable(you.hand, cache)
        routes = affordable & you.open & state.open
        if self._claims_vary:
            routes = self._varying_claims(state, routes)
        state.claimable = routes
        if routes:
            self._claim_table.add(routes, moves)
        if affordable > self._most_without_buildings:
            self._add_buildings(state, affordable >> self._first_building, moves)
        if self._has_other_turns or not moves:
            self._add_other_turns(state, moves)
        else:
            if state.ticket_deck or state.ticket_discards:
                moves.append(DRAW)
            if you.can_swap:
                moves.append(EXCHANGE)
        return tuple(moves)

    def _add_other_turns(self, state: State, moves: list[Move]) -> None:
        if self._may_always_draw:
            if state.ticket_deck or state.ticket_discards:
                moves.append(DRAW)
        elif self._has_draws and self.offers.can_draw(state, state.you):
            moves.append(DRAW)
        if self._other_turns:
            moves += self.legality.legal_openings(state, self._other_turns)
        if not moves:
            moves.append(PASS)
        if state.you.can_swap and (self._may_always_swap or not self.legality.objections(state, EXCHANGE)):
            moves.append(EXCHANGE)
        if self._has_uses:
            self._fast_offers.add_uses(state, moves)
        if self._other_optional_turns:
            moves += self.legality.legal_openings(state, self._other_optional_turns)

    def _varying_claims(self, state: State, routes: RouteSet) -> RouteSet:
        """Settles the routes whose prices the tables can't, and takes out those that are forbidden just now."""
        you, market = state.you, self._market
        if market.unscreened_routes:
            routes |= you.open & state.open & market.unscreened_routes
        if self._token_bans.bans:
            routes &= self._token_bans.allowed(state, you)
        doubtful = routes & market.untabled_routes
        if doubtful:
            routes ^= doubtful ^ market.route_stall.affordable(state, you, doubtful)
        for ban in self._claim_bans:
            if routes:
                routes ^= routes & ban.forbids(state, you, routes)
        return routes

    def unbanned_routes(self, state: State, you: Player, routes: RouteSet) -> RouteSet:
        """For unclaimed routes. The bans that close lanes were asked when the lanes beside were claimed."""
        routes &= state.open
        routes ^= routes & you.closed
        for ban in self._actions.claim.bans:
            if not ban.closes_lanes_to:
                routes ^= routes & ban.forbids(state, you, routes)
        return routes

    def _add_buildings(self, state: State, affordable_kinds: KindSet, moves: list[Move]) -> None:
        you, market = state.you, self._market
        for kind in self._turn_buildings:
            if you.unbuilt[kind]:
                cities = self._board.all_cities if affordable_kinds >> kind & 1 else 0
                if market.untabled_kinds >> kind & 1:
                    cities = market.affordable_cities(state, you, kind)
                if cities:
                    self._build_tables[kind].add(self.unbanned_cities(state, you, kind, cities), moves)

    def takes(self, state: State) -> Moves:
        takes = (state.shown | state.stocked << self._first_blind) & self._takes_by_picks_left[state.picks]
        if self._has_take_bans:
            takes = self._unbanned_takes(state, takes)
        state.takeable = takes
        if takes > _MOST_LOOKED_UP:
            return self._many_takes(takes)
        low = self._low_takes[takes & _LOW_HALF]
        high = self._high_takes[takes >> _HALF_BITS]
        return self._learn_takes(takes) if low is None or high is None else low + high

    def swaps(self, state: State) -> Moves:
        you = state.you
        if len(you.pieces) != 2 or not self._may_always_swap:
            return MoveGenerator.swaps(self, state)
        one_way, other_way = self._two_swaps
        return one_way[: min(you.pieces[0], you.boxed[1])] + other_way[: min(you.pieces[1], you.boxed[0])]

    def _learn_takes(self, takes: int) -> Moves:
        low = self._low_takes[takes & _LOW_HALF] = self._many_takes(takes & _LOW_HALF)
        high = self._high_takes[takes >> _HALF_BITS] = self._many_takes(takes & ~_LOW_HALF)
        return low + high

    def _many_takes(self, takes: int) -> Moves:
        moves: list[Move] = []
        self._take_table.add(takes, moves)
        return tuple(moves)

    def _unbanned_takes(self, state: State, takes: int) -> int:
        for ban, about in self._take_bans:
            for id in ids(takes & about):
                if ban.forbids(state, state.you, self.catalog.takes[id]._take):
                    takes ^= 1 << id
        return takes
