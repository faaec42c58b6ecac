"""The commonest moves, played without going through the pending steps: each leads straight to the next decision."""

from ..board import Board
from ..cards import NO_SUIT
from ..chooser import Chooser
from ..decks import discard, draw, settle_display, turn_up
from ..moves import Lay, Moves, Pay, TakeCard
from ..parts import Route
from ..rulebook import Rulebook
from ..state import State
from ..turns import Machine
from .movegen import FastMoveGenerator
from .route_payments import RoutePayments


class FastMachine(Machine):
    # CPython reads attributes more slowly from an object with over 30 that are not slots.
    __slots__ = (
        "_afford_tables", "_all_decks", "_cards", "_fast_movegen", "_has_plain_price", "_is_watched",
        "_lone_claim_reward", "_most_pieces_for_care", "_payments", "_picks", "_refilling", "_refills_by_stocked",
        "_takes_vary",
    )  # fmt: skip

    def __init__(self, board: Board, rules: Rulebook) -> None:
        super().__init__(board, rules, fast=True)
        self.movegen = self._fast_movegen = FastMoveGenerator(
            board, rules.actions, self.cashier, self.outcomes_without_cards.porter
        )
        self.legality = self.movegen.legality
        self.chooser = Chooser(rules, self.movegen.offers, self.outcomes)
        self._afford_tables = self.market.afford_tables
        self._cards = board.cards
        self._is_watched = [card.bit & rules.watched != 0 for card in board.cards]
        self._refills_by_stocked = self._fast_movegen.refills_by_stocked
        # Clauses may add steps, which come before the next pick; a side deck refills by rules of its own.
        self._takes_vary = bool(rules.actions.take.rewards) or board.has_side_decks or "before cards" in rules.timed
        self._refilling = board.refilling
        limits = [sum(board.stock) if each.most_pieces is None else each.most_pieces for each in rules.endings]
        self._most_pieces_to_end = max(limits, default=0)
        # With no more pieces than this, a turn ends the plain way. Every turn does, if it is more than one decision.
        bare_turns = all(len(steps) == 1 for steps in self._turn_steps)
        self._most_pieces_for_care = self._most_pieces_to_end if bare_turns else sum(board.stock)
        self._picks = board.picks
        self._all_decks = (1 << len(board.decks)) - 1
        self._lone_claim_reward = None if rules.shared_routes else self.outcomes.lone_reward(rules.actions.claim)
        bills = [self.market.bill(route) for route in board.routes]
        self._has_plain_price = [bill.plain is not None and not bill.surcharges for bill in bills]
        self._payments = [RoutePayments(self.cashier, route, len(board.routes)) for route in board.routes]

    def advance(self, state: State) -> Moves:
        """Goes straight to the next player's turn, where nothing else can happen in between."""
        mover = state.players[state.mover]
        if (
            state.steps
            or mover.supply <= self._most_pieces_for_care
            or state.turns_left > 0
            or state.passed
            or state.used
            or (state.gaps > 0 and state.stocked)
        ):
            return Machine.advance(self, state)
        state.turns += 1
        state.passes = 0
        seat = state.mover = mover.next_seat
        state.you = state.players[seat]
        state.picks = self._picks
        state.phase = "turn"
        return self._fast_movegen.turn_openings(state)

    def pay(self, state: State, move: Pay) -> Moves:
        route = move._for
        if type(route) is not Route:
            return self.play(state, move)
        you = state.you
        if self._has_plain_price[route.id] and state.tab is None:
            pile = state.paid = move._pile
            you.hand -= pile
            state.target = None
            if state.stocked == self._all_decks:
                state.discards += pile
            else:
                discard(state, pile)
        elif not self.cashier.pay(state, move):
            state.phase = "surcharge"
            return self.cashier.moves(state, route)
        reward = self._lone_claim_reward
        if reward is None:
            self.outcomes.claim(state, you, route)
        else:
            self.holdings.add_route(state, you, route)
            self.outcomes.earn_alone(state, you, reward.name, reward.amount(state, you, route))
        return self.advance(state)

    def lay(self, state: State, move: Lay) -> Moves:
        state.phase = self.cashier.lay(state, move)
        return self.cashier.moves(state, move._for)

    def take(self, state: State, move: TakeCard) -> Moves:
        if self._takes_vary and self._is_plain_take(state, move):
            return Machine.take(self, state, move)
        you, face_up_card = state.you, move._card
        state.picks -= move._picks
        if face_up_card is None:
            stack = state.decks[move._deck]
            card = self._cards[stack.pop()] if len(stack) > 1 else draw(state, move._deck)
        else:
            card = face_up_card
        cache = you.afford_cache
        if cache is not None and cache.hand == you.hand and card.suit != NO_SUIT:
            you.hand = self._afford_tables.gain(cache, card)
        else:
            you.hand += card.unit
        if face_up_card is not None:
            state.gaps += 1
            face_up = state.face_up = state.face_up - card.unit
            if not face_up & card.field:
                state.shown ^= card.bit
            if self._is_watched[card.id]:
                state.redeal_checked = False
            stocked = state.stocked & self._refilling
            if stocked == 1:
                return self.refill(state, 0)
            if stocked > 1:
                state.phase = "refill"
                return self._refills_by_stocked[stocked] or self.refill(state, stocked.bit_length() - 1)
        if state.picks == 0:
            return self.advance(state)
        state.phase = "take"
        return self._fast_movegen.takes(state) or self._after_taking(state)

    def _is_plain_take(self, state: State, move: TakeCard) -> bool:
        if self.rules.actions.take.rewards or (state.phase == "turn" and "before cards" in self.rules.timed):
            return True
        return move._card is not None and move._card.bit & self.board.own_display_cards.members != 0

    def refill(self, state: State, deck: int) -> Moves:
        stack = state.decks[deck]
        if len(stack) > 1:  # `turn_up`, less the call
            card = self._cards[stack.pop()]
            state.face_up += card.unit
            state.shown |= card.bit
            state.gaps -= 1
        else:
            card = turn_up(state, deck)
        if self._is_watched[card.id] or not state.redeal_checked:
            settle_display(state, self.rules)
        if state.picks == 0:
            return self.advance(state)
        state.phase = "take"
        return self._fast_movegen.takes(state) or self._after_taking(state)

    def claim(self, state: State, route: Route) -> Moves:
        state.phase = "pay"
        state.target = route
        return self._payments[route.id].moves(state)
