"""Listing the legal moves of each kind of decision."""

from itertools import combinations
from typing import Final

from .bills import Market
from .bits import has, ids
from .board import Board
from .move_tables import MoveTable, table
from .moves import DONE, DRAW, EXCHANGE, PASS, Build, Claim, Mix, Move, Moves, Refill, Swap, TakeCard, keeping, paying
from .parts import Building, Route
from .pricing.search import Price
from .rulebook import Rulebook, Take
from .state import Player, State

_MOST_REMEMBERED: Final = 16384
_MOST_PAYMENTS_REMEMBERED: Final = 4


class MoveGenerator:
    def __init__(self, board: Board, rules: Rulebook, market: Market) -> None:
        self._board = board
        self._rules = rules
        self._market = market
        self.takes = _takes(board, rules)
        self.claims = [Claim(route) for route in board.routes]
        self.builds = [
            [Build(Building(kind, name, city)) for city in board.cities]
            for kind, name in enumerate(board.building_kinds)
        ]
        self.refills = [Refill(deck, name) for deck, name in enumerate(board.decks)]
        self._low_takes: list[Moves | None] = [None] * (1 << 14)
        self._high_takes: list[Moves | None] = [None] * (1 << 14)
        self._take_menu = MoveTable(self.takes)
        self._has_take_bans = bool(rules.take_bans)
        self._claim_menu = MoveTable(self.claims)
        self._build_menus = [MoveTable(builds) for builds in self.builds]
        prices = [market.bill(route).fixed for route in board.routes]
        # No cards, for a price that varies: its payments are not remembered.
        self._cards_that_matter = [price.fields | board.box.wilds.fields if price else 0 for price in prices]
        self._payments: list[dict[int, Moves]] = [{} for _ in board.routes]
        self._most_hands_a_route = _MOST_REMEMBERED // (len(board.routes) + 1)
        self._no_buildings = -1 if market.untabled_kinds else board.all_routes  # affordable above this may hold one
        self._claim_bans = [ban for ban in rules.claim_bans if not ban.closes_lanes_to]
        self._claims_vary = bool(self._claim_bans or market.untabled_routes)
        self._may_always_draw = board.later_tickets.draw > 0 and not rules.draw_bans
        self._may_always_swap = not rules.exchange_bans
        self._first_blind = len(board.cards)
        self._takes_within = [
            sum([take._bit for take in self.takes if take._picks <= picks]) for picks in range(board.picks + 1)
        ]
        # By the decks stocked; none where there is no choice.
        self.refills_from = [refills if len(refills) > 1 else () for refills in table(self.refills)]
        self._first_mixes = self._mixes(0, board.kept_pieces)
        self._ticket_choices: dict[tuple[int, int], list[list[int]]] = {}
        self._swaps: dict[tuple[int, int], list[Move]] = {}

    def actions(self, state: State) -> Moves:
        """What may start a turn."""
        you = state.you
        moves = [*self.cards_to_take(state)]
        known = you.afford_cache
        if known is None:
            known = you.afford_cache = self._market.affording.afford_cache()
        affordable = known.affordable if known.hand == you.hand else self._market.affording.affordable(you.hand, known)
        routes = affordable & you.open & state.open
        if self._claims_vary:
            routes = self._varying_claims(state, routes)
        state.claimable = routes
        if routes:
            self._claim_menu.add(routes, moves)
        if affordable > self._no_buildings:
            self._add_buildings(state, affordable >> len(self.claims), moves)
        if state.ticket_deck and (self._may_always_draw or self._may_draw(state)):
            moves.append(DRAW)
        elif not moves:
            moves.append(PASS)
        if you.can_swap and (self._may_always_swap or self.swaps(state, self.unswappable(state))):
            moves.append(EXCHANGE)
        return tuple(moves)

    def _varying_claims(self, state: State, routes: int) -> int:
        """Adds the routes whose prices are in no table, and takes out those that are forbidden just now."""
        you, market = state.you, self._market
        if market.untabled_routes:
            routes |= market.affordable_routes(state, you, you.open & state.open & market.untabled_routes)
        for ban in self._claim_bans:
            routes ^= routes & ban.forbids(state, you, routes)
        return routes

    def cards_to_take(self, state: State) -> Moves:
        takes = (state.shown | state.stocked << self._first_blind) & self._takes_within[state.picks]
        if self._has_take_bans:
            takes = self._unbanned_takes(state, takes)
        state.takeable = takes
        if takes > 0xFFFFFFF:
            return self._many_takes(takes)
        low = self._low_takes[takes & 0x3FFF]
        high = self._high_takes[takes >> 14]
        return self._learn_takes(takes) if low is None or high is None else low + high

    def _learn_takes(self, takes: int) -> Moves:
        """Each half of a set of takes is met again and again, though the whole seldom is."""
        low = self._low_takes[takes & 0x3FFF] = tuple([self.takes[id] for id in ids(takes & 0x3FFF)])
        high = self._high_takes[takes >> 14] = tuple([self.takes[id + 14] for id in ids(takes >> 14)])
        return low + high

    def _many_takes(self, takes: int) -> Moves:
        """For a game with more kinds of card than the two halves hold."""
        moves: list[Move] = []
        self._take_menu.add(takes, moves)
        return tuple(moves)

    def _unbanned_takes(self, state: State, takes: int) -> int:
        for ban in self._rules.take_bans:
            for id in ids(takes):
                if ban.forbids(state, state.you, self.takes[id]._take):
                    takes ^= 1 << id
        return takes

    def _add_buildings(self, state: State, affordable_kinds: int, moves: list[Move]) -> None:
        you, market = state.you, self._market
        for kind in range(len(you.unbuilt)):
            if you.unbuilt[kind]:
                cities = self._board.all_cities if affordable_kinds >> kind & 1 else 0
                if market.untabled_kinds >> kind & 1:
                    cities = market.affordable_cities(state, you, kind)
                if cities:
                    self._build_menus[kind].add(self.unbanned_cities(state, you, kind, cities), moves)

    def unbanned_routes(self, state: State, you: Player, routes: int) -> int:
        for ban in self._rules.claim_bans:
            routes &= ~ban.forbids(state, you, routes)
        return routes

    def unbanned_cities(self, state: State, you: Player, kind: int, cities: int) -> int:
        for ban in self._rules.build_bans:
            cities &= ~ban.forbids(state, you, kind, cities)
        return cities

    def _may_draw(self, state: State) -> bool:
        banned = any(ban.forbids(state, state.you, None) for ban in self._rules.draw_bans)
        return self._board.later_tickets.draw > 0 and not banned

    def route_payments(self, state: State, route: Route) -> Moves:
        cards = state.you.hand & self._cards_that_matter[route.id]
        known = self._payments[route.id]
        moves = known.get(cards)
        if moves is None:
            moves = self.payments(self._market.price(state, state.you, route), route, state.you.hand)
            if len(known) >= self._most_hands_a_route:
                known.clear()
            if cards and len(moves) <= _MOST_PAYMENTS_REMEMBERED:
                known[cards] = moves
        return moves

    def payments(self, price: Price, target: Route | Building, hand: int) -> Moves:
        box = self._board.box
        return tuple([paying(box, target, pile) for pile in price.payments(hand)])

    def keeps(self, you: Player, at_least: int) -> Moves:
        count = len(you.offered)
        choices = self._ticket_choices.get((count, at_least))
        if choices is None:
            sizes = range(min(at_least, count), count + 1)
            choices = [list(places) for size in sizes for places in combinations(range(count), size)]
            self._ticket_choices[count, at_least] = choices
        return keeping(you.offered, choices)

    def mixes(self, you: Player) -> Moves:
        """The choices for the first kind of piece that is not yet settled."""
        return self._mixes(len(you.mix), self._board.kept_pieces - sum(you.mix)) if you.mix else self._first_mixes

    def _mixes(self, kind: int, left: int) -> Moves:
        kinds, stock = self._board.kinds, self._board.stock
        counts = range(max(left - sum(stock[kind + 1 :]), 0), min(stock[kind], left) + 1)
        if kind == len(kinds) - 2:
            return tuple([Mix({kinds[kind]: count, kinds[-1]: left - count}) for count in counts])
        return tuple([Mix({kinds[kind]: count}) for count in counts])

    def unswappable(self, state: State) -> int:
        banned = 0
        for ban in self._rules.exchange_bans:
            for kind in range(len(self._board.kinds)):
                if ban.forbids(state, state.you, kind):
                    banned |= 1 << kind
        return banned

    def swaps(self, state: State, unswappable: int) -> Moves:
        """Within one exchange, no kind is both given up and taken, and no two kinds are swapped twice."""
        you = state.you
        moves: list[Move] = []
        for give, held in enumerate(you.pieces):
            for get, boxed in enumerate(you.boxed):
                if give == get or not held or not boxed or has(unswappable, give):
                    continue
                if not state.swaps or not _clashes(give, get, state.swaps):
                    moves += self.swaps_of(give, get)[: min(held, boxed)]
        if moves and state.swaps:
            moves.append(DONE)
        return tuple(moves)

    def swaps_of(self, give: int, get: int) -> list[Move]:
        moves = self._swaps.get((give, get))
        if moves is None:
            most = min(self._board.stock[give], self._board.stock[get])
            made: list[Move] = [Swap(self._board.kinds, give, get, count) for count in range(1, most + 1)]
            moves = self._swaps.setdefault((give, get), made)
        return moves


def _clashes(give: int, get: int, swaps: list[tuple[int, int, int]]) -> bool:
    return any(give == got or get == gave or (give, get) == (gave, got) for gave, got, _ in swaps)


def _takes(board: Board, rules: Rulebook) -> list[TakeCard]:
    """A move for each face-up card, then one for each deck."""
    takes: list[TakeCard] = []
    for card in board.cards:
        picks = [cost.picks for cost in rules.pick_costs if has(cost.face_up, card.id)]
        takes.append(TakeCard(Take(card, True), board.decks.index(card.deck), max(picks, default=1), card.bit))
    for deck, cards in enumerate(board.deck_cards):
        picks = [cost.picks for cost in rules.pick_costs if has(cost.blind, deck)]
        takes.append(TakeCard(Take(cards.cards[0], False), deck, max(picks, default=1), 1 << len(takes)))
    return takes
