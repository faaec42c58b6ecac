"""What would be, if a player had more than they do. Prices and bans are left aside."""

from collections.abc import Iterable

from .bits import union
from .parts import Building, Route, Ticket
from .scoring import best_loan
from .state import State
from .turns import Machine


class WhatIf:
    def __init__(self, machine: Machine, state: State, seat: int) -> None:
        self._machine = machine
        self._rules = machine.rules
        self._outcomes = machine.outcomes_without_cards
        self._state = state.copy()
        self._you = self._state.you = self._state.players[seat]
        if state.setting_up:
            self._give_pieces()

    def exchange(self, kinds: Iterable[str]) -> None:
        given_up = [(self._state.board.kinds.index(kind), 1) for kind in kinds]
        if given_up:
            self._outcomes.reward_exchange(self._state, self._you, given_up)

    def claim(self, routes: Iterable[Route]) -> None:
        for route in routes:
            if not self._you.routes & route.bit:
                self._find_pieces(route)
                self._outcomes.claim(self._state, self._you, route)

    def build(self, sites: Iterable[Building]) -> None:
        for site in sites:
            if not self._you.unbuilt[site.kind_id]:
                raise ValueError(f"there is no {site.kind} left to build")
            self._outcomes.build(self._state, self._you, site)

    def keep(self, tickets: Iterable[Ticket]) -> None:
        new = union([ticket.bit for ticket in tickets]) & ~self._you.tickets
        if new:
            self._outcomes.keep(self._state, self._you, new)
            if self._state.setting_up:
                self._outcomes.reward_first_tickets(self._state, self._you, new)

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
        for player in self._state.players:
            self._machine.holdings.start_with(player, pieces.copy())

    def _find_pieces(self, route: Route) -> None:
        """Exchanges, free of charge, what the route lacks."""
        you, kind = self._you, route.kind_id
        for other in range(len(you.pieces)):
            count = min(route.length - you.pieces[kind], you.boxed[kind], you.pieces[other])
            if other != kind and count > 0:
                self._machine.holdings.swap(you, other, kind, count)
        if you.pieces[kind] < route.length:
            raise ValueError(f"there would be too few pieces for {route}")
