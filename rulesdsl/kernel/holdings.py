"""Putting routes, buildings and pieces in a player's possession, and paying the rewards for a move."""

from typing import TypeVar

from .board import Board
from .decks import draw_pile
from .parts import Building, Route
from .rulebook import POINTS, Reward, Rulebook
from .state import UNKNOWN, Player, State, changed, joined

It = TypeVar("It")


class Holdings:
    def __init__(self, board: Board, rules: Rulebook) -> None:
        self._all_routes = board.all_routes
        self._lane_bans = [ban for ban in rules.claim_bans if ban.closes_lanes_to]
        # By kind, then by a number of pieces: all routes but those that take more of that kind.
        self._fitting: list[list[int]] = []
        for kind in board.kinds:
            routes = [route for route in board.routes if route.kind == kind]
            within = [0] * (max([route.length for route in routes], default=0) + 1)
            within[0] = board.all_routes - sum([route.bit for route in routes])
            for route in routes:
                within[route.length] |= route.bit
            for length in range(1, len(within)):
                within[length] |= within[length - 1]
            self._fitting.append(within)

    def set_pieces(self, you: Player, pieces: list[int], boxed: list[int]) -> None:
        you.pieces = pieces
        you.boxed = boxed
        you.supply = held = spare = 0
        fitting = self._all_routes ^ you.closed
        for kind in range(len(pieces)):
            within = self._fitting[kind]
            if pieces[kind] < len(within):
                fitting &= within[pieces[kind]]
            if pieces[kind]:
                held |= 1 << kind
                you.supply += pieces[kind]
            if boxed[kind]:
                spare |= 1 << kind
        you.open = fitting
        one_kind_only = held == spare and held & held - 1 == 0
        you.can_swap = held != 0 and spare != 0 and not one_kind_only

    def swap(self, you: Player, give: int, get: int, count: int) -> None:
        pieces, boxed = you.pieces.copy(), you.boxed.copy()
        pieces[give] -= count
        boxed[give] += count
        pieces[get] += count
        boxed[get] -= count
        self.set_pieces(you, pieces, boxed)

    def add_route(self, state: State, you: Player, route: Route) -> None:
        state.claimed |= route.bit
        state.open &= route.others
        you.routes |= route.bit
        if route.beside:
            self._close_lanes(state, you, route.beside)
        apart = not you.cities & route.places
        you.networks = [*you.networks, route.places] if apart else joined(you.networks, route.places)
        you.cities |= route.places
        you.completed = you.ordered = UNKNOWN
        left = you.pieces[route.kind_id] = you.pieces[route.kind_id] - route.length
        you.supply -= route.length
        if left <= 0:
            self.set_pieces(you, you.pieces, you.boxed)
        elif left < len(self._fitting[route.kind_id]):
            you.open &= self._fitting[route.kind_id][left]

    def _close_lanes(self, state: State, you: Player, lanes: int) -> None:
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


def reward_for(state: State, you: Player, rewards: list[Reward[It]], it: It, times: int) -> None:
    """A short cut for the usual case: one thing, or several alike, and one clause that gives points."""
    if len(rewards) == 1:
        only = rewards[0]
        if only.deck == POINTS and times:
            you.earn(only.name, only.amount(state, you, it) * times)
            return
    if rewards:
        reward(state, you, rewards, [it] * times)


def reward(state: State, you: Player, rewards: list[Reward[It]], subjects: list[It], with_cards: bool = True) -> None:
    """All are worked out before any is paid, so that the order of clauses can't matter."""
    amounts = [[each.amount(state, you, it) for it in subjects] for each in rewards]
    free_cards: list[tuple[int, int]] = []
    for each, earned in zip(rewards, amounts, strict=True):
        if each.deck == POINTS:
            you.earn(each.name, sum(earned))
        elif with_cards:
            free_cards += [(each.deck, count) for count in earned]
    for deck, count in sorted(free_cards):
        you.hand += draw_pile(state, deck, count)
