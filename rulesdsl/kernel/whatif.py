"""What would be, if a player had more than they do. Prices and bans are left aside."""

from collections.abc import Iterable, Mapping
from typing import cast

from .bits import union
from .cards import Card
from .choices import Asking, Begin, Later, May, Payment, evaluate
from .cost import Cost, cost_of
from .effects import BANK, Transfer
from .journal import Journal
from .moves import DECLINE, Build, Choose, Claim, Keep, Move, Moves, Pay, TakeCard, Use
from .parts import NOBODY, Building, City, Route, Ticket, Token
from .scoring import best_loan
from .state import State, changed
from .steps import Question
from .stores import add_tokens
from .targets import Target
from .turns import Machine


class WhatIf:
    def __init__(self, machine: Machine, state: State, seat: int) -> None:
        self._machine = machine
        self._rules = machine.rules
        self._outcomes = machine.outcomes_without_cards
        self._state = state.copy()
        self._you = self._state.you = self._state.players[seat]
        self.costs: list[Cost] = []  # these two are found by `follow`
        self.takes_turn = False
        if state.setting_up:
            self._give_pieces()
        if state.board.tokens or self._rules.adds_steps:
            self._forget_secrets()

    def gain(self, tokens: Mapping[Token, int]) -> None:
        """A negative count gives some up, as far as there are any."""
        for token, count in tokens.items():
            self._from_bank(token, self._you.seat, max(count, -self._you.tokens[token.id]))

    def place(self, placed: Iterable[tuple[Token, City | Route]]) -> None:
        for token, place in placed:
            self._from_bank(token, place, 1)

    def hold(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if card.count(self._you.hand) < card.copies:
                self._you.hand += card.unit

    def wait(self, rounds: int) -> None:
        if rounds > 0:
            self._state.turns = max(self._state.turns, 0) + rounds * len(self._state.players)

    def exchange(self, kinds: Iterable[str]) -> None:
        given_up = [(self._state.board.kinds.index(kind), 1) for kind in kinds]
        if given_up:
            self._outcomes.reward_exchange(self._state, self._you, given_up)

    def claim(self, routes: Iterable[Route]) -> None:
        for route in routes:
            if not self._you.routes & route.bit:
                self._find_pieces(route)
                self._acquire(route)

    def lose(self, routes: Iterable[Route]) -> None:
        """To the next seat, whose rewards and pieces are left aside."""
        state = self._state
        rival = state.players[self._you.next_seat]
        for route in routes:
            if route.bit & state.unclaimed and rival is not self._you:
                rival.pieces = changed(rival.pieces, route.kind_id, route.length)
                self._machine.holdings.add_route(state, rival, route)
                self._outcomes.share_routes(state)

    def build(self, sites: Iterable[Building]) -> None:
        for site in sites:
            if not self._you.unbuilt[site.kind_id]:
                raise ValueError(f"there is no {site.kind} left to build")
            self._acquire(site)

    def keep(self, tickets: Iterable[Ticket], refused: int = 0) -> None:
        new = union([ticket.bit for ticket in tickets]) & ~self._you.tickets
        if new:
            self._outcomes.keep(self._state, self._you, new, refused)
            if self._state.setting_up:
                self._outcomes.reward_first_tickets(self._state, self._you, new)

    def transfers_of(self, move: Move | Route | Building | Token) -> list[Transfer]:
        state = self._state
        journal = state.journal = Journal([])
        if not isinstance(move, Pay | Choose):  # those two go on with the steps that are waiting
            state.steps = ()
        self._play(move)
        self._run_steps(0, priced=False)
        self.settled()
        return journal.of_move(0)

    def follow(self, move: Move | Route | Building | Token) -> tuple[list[Transfer], Moves, State]:
        """As far as the next choice that the move itself opens, whose moves are returned."""
        state = self._state
        journal = state.journal = Journal([])
        if not isinstance(move, Choose):
            state.steps = ()
        waiting = max(len(state.steps) - 1, 0)
        self.takes_turn = isinstance(move, Use) and self._rules.actions.custom[move._id].timing == "turn"
        self._play(move)
        self._run_steps(waiting, priced=True)
        step = state.steps[0] if len(state.steps) > waiting else None
        choices: Moves = ()
        if isinstance(step, Asking) and step.seat == self._you.seat:
            choices = self._machine.movegen.offers.moves(state, step)
            if choices:
                state.phase, state.question = "choose", Question(step.clause, self._rules.sentences[step.clause])
                choices += (DECLINE,) if isinstance(step, May) else ()
        return journal.of_move(0), choices, state if choices else self.settled()

    def _run_steps(self, waiting: int, priced: bool) -> None:
        """Those that need no choice, until only so many are left."""
        state = self._state
        while len(state.steps) > waiting and isinstance(step := state.steps[0], Later | Begin | Payment):
            if priced and not isinstance(step, Later) and step.seat == self._you.seat:
                self._note_price(step)
            state.steps = state.steps[1:]
            state.question = Question(step.clause, "")
            if isinstance(step, Later):
                self._outcomes.proceed(state, evaluate(state, step))
            elif isinstance(step, Begin) and step.target is not None:
                self._acquire(step.target)

    def _note_price(self, step: Begin | Payment) -> None:
        target: Target | None
        if isinstance(step, Begin):
            self.takes_turn |= step.as_turn
            target = None if step.free else step.target
        else:
            target = self._machine.movegen.offers.due(self._state, step)
        if target is not None:
            self.costs.append(cost_of(self._machine.cashier, self._state, self._you, target))

    def settled(self) -> State:
        """Once the events that are due have fired. Every decision is left out."""
        state = self._state
        if self._rules.has_events:
            while (effects := self._outcomes.next_event(state, self._you)) is not None:
                self._outcomes.apply(state, effects)
            if state.winner == NOBODY and any(wins(state, self._you) for wins in self._rules.victories):
                state.winner = self._you.seat
        return state

    def final_score(self) -> int:
        state, you = self.settled(), self._you
        board = state.board
        for rival in state.rivals(you):  # final rewards may read secrets
            rival.hand &= board.open_cards.fields
            rival.hold(rival.shown)
            if board.tokens:
                rival.tokens = [rival.tokens[each.id] if each.visibility == "open" else 0 for each in board.tokens]
        if self._rules.loans:
            you.borrow(best_loan(state, self._rules, you))
        return you.score + sum([final.amount(state, you) for final in self._rules.final_rewards])

    def ends_after(self, rounds: int) -> bool:
        state = self.settled()
        state.turns = max(state.turns, 0)
        self.wait(rounds)
        return state.winner != NOBODY or any(ending.reached(state, self._you) for ending in self._rules.endings)

    def _play(self, move: Move | Route | Building | Token) -> None:
        state, you, machine = self._state, self._you, self._machine
        if isinstance(move, Route | Claim):
            route = move._route if isinstance(move, Claim) else move
            you.pieces[route.kind_id] = max(you.pieces[route.kind_id], route.length)  # it may be asked of any route
            self.claim([route])
        elif isinstance(move, Building | Build):
            self.build([move._site if isinstance(move, Build) else move])
        elif isinstance(move, Token):
            self._acquire(move)
        elif isinstance(move, Pay):
            state.paid = move._pile + state.laid
            you.hand -= move._pile
            self._outcomes.acquire(state, you, move._for)
        elif isinstance(move, Choose) and state.phase == "choose" and state.steps[0].seat == you.seat:
            effects = machine.movegen.offers.effects_of_choosing(state, cast(Asking, state.steps[0]), move._chosen)
            state.steps = state.steps[1:]
            self._outcomes.proceed(state, effects)
        elif isinstance(move, Use):
            action = self._rules.actions.custom[move._id]
            self._outcomes.proceed(state, machine.movegen.offers.effects_of_using(state, action))
        elif isinstance(move, TakeCard):
            self._outcomes.trigger(state, you, self._rules.actions.take, move._take, 1)
        elif isinstance(move, Keep):
            self.keep(move._tickets, len(you.offered) - len(move._places))

    def _acquire(self, target: Target) -> None:
        """A clause that reads what was paid gets the payment with the fewest wilds: from the hand, if that can pay."""
        state, you = self._state, self._you
        if self._rules.reads_paid:
            offer = self._machine.market.quote(state, you, target).offers[0]
            state.paid = (offer.payments(you.hand, 0) or offer.payments(state.board.box.pile, 0) or [0])[0]
        self._outcomes.acquire(state, you, target)

    def _from_bank(self, token: Token, holder: int | City | Route, count: int) -> None:
        """Even if the bank has too few."""
        add_tokens(self._state, holder, token.id, count)
        add_tokens(self._state, BANK, token.id, -min(count, self._state.bank[token.id]))

    def _forget_secrets(self) -> None:
        """What an effect could move must not depend on a secret. So rivals get what they started with."""
        state = self._state
        state.seed = 0
        rivals = state.rivals(self._you)
        first_of_kind: dict[str, int] = {}
        for token in state.board.tokens:
            if token.visibility == "open":
                continue
            id, first = token.id, first_of_kind.setdefault(token.kind, token.id)
            for rival in rivals:
                held = rival.tokens[id]
                rival.seniority = changed(rival.seniority, id, -rival.seniority[id])
                rival.tokens = changed(rival.tokens, id, -held)
                if token.visibility == "counted":  # their number is known, but not their sorts
                    rival.tokens = changed(rival.tokens, first, held)
                else:
                    rival.tokens = changed(rival.tokens, id, token.each)
                    state.bank = changed(state.bank, id, held - token.each)
            if token.visibility == "secret":
                state.bank = changed(state.bank, id, max(-state.bank[id], 0))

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
        needed = self._machine.holdings.pieces_for(self._state, you, route)
        for other in range(len(you.pieces)):
            count = min(needed - you.pieces[kind], you.boxed[kind], you.pieces[other])
            if other != kind and count > 0:
                self._machine.holdings.swap(you, other, kind, count)
        if you.pieces[kind] < needed:
            raise ValueError(f"there would be too few pieces for {route}")
