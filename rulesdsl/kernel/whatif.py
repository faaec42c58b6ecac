"""What would be, if a player had more than they do. Prices and bans are left aside."""

from collections.abc import Iterable

from .holdings import add_building, reward
from .parts import Building, Route, Ticket
from .scoring import best_loan
from .state import UNKNOWN, State
from .turns import Machine


class Supposition:
    def __init__(self, machine: Machine, state: State, seat: int) -> None:
        self._machine = machine
        self._rules = machine.rules
        self._state = state.copy()
        self._you = self._state.you = self._state.players[seat]
        if state.turns == UNKNOWN:
            self._give_pieces()

    def exchange(self, kinds: Iterable[str]) -> None:
        given_up = [self._state.board.kinds.index(kind) for kind in kinds]
        if given_up:
            reward(self._state, self._you, self._rules.exchange_rewards, given_up, with_cards=False)

    def claim(self, routes: Iterable[Route]) -> None:
        for route in routes:
            if not self._you.routes & route.bit:
                self._find_pieces(route)
                self._machine.holdings.add_route(self._state, self._you, route)
                reward(self._state, self._you, self._rules.claim_rewards, [route], with_cards=False)

    def build(self, sites: Iterable[Building]) -> None:
        for site in sites:
            if not self._you.unbuilt[site.kind_id]:
                raise ValueError(f"there is no {site.kind} left to build")
            building = add_building(self._state, self._you, site)
            reward(self._state, self._you, self._rules.build_rewards, [building], with_cards=False)

    def keep(self, tickets: Iterable[Ticket]) -> None:
        you, held = self._you, self._you.tickets
        for ticket in tickets:
            you.hold(you.tickets | ticket.bit)
        rewards = self._rules.keep_rewards if self._state.turns == UNKNOWN else self._rules.draw_rewards
        if rewards:
            reward(self._state, you, rewards, [None] * (you.tickets & ~held).bit_count(), with_cards=False)

    def final_score(self) -> int:
        state, you = self._state, self._you
        for rival in state.rivals(you):  # final rewards may read secrets
            rival.hand = 0
            rival.hold(0)
        if self._rules.loans:
            you.borrow(best_loan(state, self._rules, you))
        return you.score + sum([final.amount(state, you) for final in self._rules.final_rewards])

    def ends_after(self, rounds: int) -> bool:
        state = self._state
        state.turns = max(state.turns, 0) + max(rounds, 0) * len(state.players)
        return any(ending.reached(state, self._you) for ending in self._rules.endings)

    def _give_pieces(self) -> None:
        """Any mix will do, as pieces are then exchanged to suit."""
        board = self._state.board
        pieces: list[int] = []
        for stock in board.stock:
            pieces.append(min(stock, board.kept_pieces - sum(pieces)))
        boxed = [stock - kept for stock, kept in zip(board.stock, pieces, strict=True)]
        for player in self._state.players:
            self._machine.holdings.set_pieces(player, pieces.copy(), boxed)

    def _find_pieces(self, route: Route) -> None:
        """Exchanges, free of charge, what the route lacks."""
        you, kind = self._you, route.kind_id
        for other in range(len(you.pieces)):
            count = min(route.length - you.pieces[kind], you.boxed[kind], you.pieces[other])
            if other != kind and count > 0:
                self._machine.holdings.swap(you, other, kind, count)
        if you.pieces[kind] < route.length:
            raise ValueError(f"there would be too few pieces for {route}")
