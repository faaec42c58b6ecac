"""The commonest moves, played without going through the pending steps: each leads straight to the next decision."""

from ..board import Board
from ..cards import NO_SUIT
from ..decks import draw, settle_display, turn_up
from ..moves import Moves, TakeCard
from ..parts import Route
from ..rulebook import Rulebook
from ..state import State
from ..turns import Machine
from .movegen import FastMoveGenerator


class FastMachine(Machine):
    def __init__(self, board: Board, rules: Rulebook) -> None:
        super().__init__(board, rules, fast=True)
        self.movegen = self._fast_movegen = FastMoveGenerator(board, rules.actions, self.market)
        self.legality = self.movegen.legality
        self._afford_tables = self.market.afford_tables
        self._watched = rules.watched
        self._refills_by_stocked = self._fast_movegen.refills_by_stocked
        self._has_take_rewards = bool(rules.actions.take.rewards)
        limits = [sum(board.stock) if each.most_pieces is None else each.most_pieces for each in rules.endings]
        self._most_pieces_to_end = max(limits, default=0)

    def take(self, state: State, move: TakeCard) -> Moves:
        if self._has_take_rewards:
            return self.play(state, move)  # their effects may add steps, which come before the next pick
        you, card = state.you, move._card
        state.picks -= move._picks
        if card is None:
            card = draw(state, move._deck)
        else:
            state.gaps += 1
            face_up = state.face_up = state.face_up - card.unit
            if not face_up & card.field:
                state.shown ^= card.bit
            if card.bit & self._watched:
                state.redeal_checked = False
        hand, cache = you.hand + card.unit, you.afford_cache
        if cache is not None and cache.hand == you.hand and card.suit != NO_SUIT:
            self._afford_tables.gain(cache, card, hand)
        you.hand = hand
        if move._card is not None and state.stocked:
            state.phase = "refill"
            return self._refills_by_stocked[state.stocked] or self.refill(state, state.stocked.bit_length() - 1)
        if not state.picks:
            return self._after_taking(state)
        state.phase = "take"
        return self._fast_movegen.takes(state) or self._after_taking(state)

    def refill(self, state: State, deck: int) -> Moves:
        if turn_up(state, deck).bit & self._watched or not state.redeal_checked:
            settle_display(state, self.rules)
        if not state.picks:
            return self._after_taking(state)
        state.phase = "take"
        return self._fast_movegen.takes(state) or self._after_taking(state)

    def claim(self, state: State, route: Route) -> Moves:
        state.phase = "pay"
        state.target = route
        return self._fast_movegen.route_payments(state, route)
