"""Putting routes, buildings and pieces in a player's possession, and paying the rewards for a move."""

from typing import TypeVar

from .board import Board
from .decks import draw_pile
from .parts import Building, Route
from .rulebook import POINTS, Reward
from .state import UNKNOWN, Player, State, changed, joined

It = TypeVar("It")


class Holdings:
    def __init__(self, board: Board) -> None:
        # By kind, then by a number of pieces: the routes that take no more.
        self._fitting: list[list[int]] = []
        for kind in board.kinds:
            routes = [route for route in board.routes if route.kind == kind]
            within = [0] * (max([route.length for route in routes], default=0) + 1)
            for route in routes:
                within[route.length] |= route.bit
            for length in range(1, len(within)):
                within[length] |= within[length - 1]
            self._fitting.append(within)

    def set_pieces(self, you: Player, pieces: list[int], boxed: list[int]) -> None:
        you.pieces = pieces
        you.boxed = boxed
        you.supply = fitting = held = spare = 0
        for kind in range(len(pieces)):
            within = self._fitting[kind]
            fitting |= within[pieces[kind]] if pieces[kind] < len(within) else within[-1]
            if pieces[kind]:
                held |= 1 << kind
                you.supply += pieces[kind]
            if boxed[kind]:
                spare |= 1 << kind
        you.fitting = fitting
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
        state.unclaimed = state.board.all_routes ^ state.claimed
        you.routes |= route.bit
        if route.beside:
            state.beside |= route.beside
            you.beside |= route.beside
        apart = not you.cities & route.places
        you.networks = [*you.networks, route.places] if apart else joined(you.networks, route.places)
        you.cities |= route.places
        you.completed = you.ordered = UNKNOWN
        left = you.pieces[route.kind_id] = you.pieces[route.kind_id] - route.length
        you.supply -= route.length
        if left < len(self._fitting[route.kind_id]):
            self.set_pieces(you, you.pieces, you.boxed)


def add_building(state: State, you: Player, site: Building) -> Building:
    building = site.owned_by(you.seat, built=True)
    kind = site.kind_id
    state.buildings = [*state.buildings, building]
    state.sites = changed(state.sites, kind, site.places & ~state.sites[kind])
    you.sites = changed(you.sites, kind, site.places & ~you.sites[kind])
    you.unbuilt = changed(you.unbuilt, kind, -1)
    you.built = changed(you.built, kind, 1)
    return building


def reward(state: State, you: Player, rewards: list[Reward[It]], subjects: list[It], with_cards: bool = True) -> None:
    if len(rewards) == 1 and rewards[0].deck == POINTS:  # the usual case, worth a short cut
        points = 0
        for it in subjects:
            points += rewards[0].amount(state, you, it)
        you.earn(rewards[0].name, points)
    elif rewards:
        _reward_all(state, you, rewards, subjects, with_cards)


def _reward_all(state: State, you: Player, rewards: list[Reward[It]], subjects: list[It], with_cards: bool) -> None:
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
