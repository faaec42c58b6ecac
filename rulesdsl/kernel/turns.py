"""The turn machine. A move changes the state and may push steps; `advance` then works through them to a decision."""

from typing import assert_never

from .board import Board
from .dealing import Dealer, blank_state
from .decks import draw, fill_gaps, pick_up, settle_display, turn_up
from .holdings import Holdings
from .market import Market
from .movegen import MoveGenerator
from .moves import AnyMove, Build, Choose, Claim, Keep, Lay, Mix, Moves, Pay, Plain, Refill, Split, Swap, TakeCard, Use
from .outcomes import Outcomes
from .parts import Building, Route
from .payments import Cashier
from .rulebook import Rulebook
from .scoring import score_the_end
from .state import UNKNOWN, State
from .steps import Chore, ChoreName, Decision, DecisionPhase, set_up_steps, turn_steps


class Machine:
    """One board and its rules, with the tables worked out from them. Every game of it shares this.

    This class plays everything the plain way. Engines use `FastMachine`, which must give the same games.
    """

    def __init__(self, board: Board, rules: Rulebook, fast: bool = False) -> None:
        self.board = board
        self.rules = rules
        self.dealer = Dealer(board, rules)
        self.holdings = Holdings(board, rules)
        self.outcomes = Outcomes(rules.actions, self.holdings, deals_cards=True, fast=fast)
        self.outcomes_without_cards = Outcomes(rules.actions, self.holdings, deals_cards=False, fast=fast)
        self.market = Market(board, rules, blank_state(board, board.min_players, 0))
        self.cashier = Cashier(board, self.market, self.holdings)
        self.movegen = MoveGenerator(board, rules.actions, self.cashier)
        self.legality = self.movegen.legality
        self._turn_steps = [turn_steps(seat) for seat in range(board.max_players)]
        self._has_mix = len(board.kinds) > 1 and board.kept_pieces < sum(board.stock)
        self._most_pieces_to_end = sum(board.stock)  # a player with more left meets no ending

    # Steps

    def set_up(self, state: State) -> Moves:
        state.steps = set_up_steps(len(state.players))
        return self.advance(state)

    def advance(self, state: State) -> Moves:
        """Goes on to the next decision, and returns its legal moves; none, if the game is over."""
        if not state.steps:
            self._end_turn(state)
            if not state.steps:
                return ()
        step = state.steps[0]
        state.steps = state.steps[1:]
        state.you = state.players[step.seat]
        if isinstance(step, Decision):
            return self._ask(state, step.phase)
        if isinstance(step, Chore):
            self._do(state, step.name)
            return self.advance(state)
        assert_never(step)

    def _ask(self, state: State, phase: DecisionPhase) -> Moves:
        state.phase = phase
        match phase:
            case "turn":
                return self.movegen.turn_openings(state)
            case "take":
                return (self.movegen.takes(state) if state.picks else ()) or self._after_taking(state)
            case "refill":
                return self.movegen.refills(state) or self._refill_unasked(state)
            case "pay":
                assert state.target is not None
                return self.cashier.moves(state, state.target)
            case "surcharge":
                assert state.target is not None
                return self.cashier.moves(state, state.target)
            case "split":
                return self.advance(state)
            case "keep":
                return self.movegen.keeps(state) or self.advance(state)
            case "mix":
                return (self.movegen.mixes(state.you) if self._has_mix else ()) or self.advance(state)
            case "swap":
                moves = self.movegen.swaps(state)
                if not moves:
                    self._end_exchange(state)
                return moves or self.advance(state)
            case _:
                assert_never(phase)

    def _do(self, state: State, chore: ChoreName) -> None:
        match chore:
            case "finish set-up":
                self._finish_set_up(state)
            case "start turn":
                self.start_turn(state, state.you.seat)
            case _:
                assert_never(chore)

    def _finish_set_up(self, state: State) -> None:
        board = self.board
        for player in state.players:
            pieces = player.mix.copy() if self._has_mix else [min(stock, board.kept_pieces) for stock in board.stock]
            self.holdings.start_with(player, pieces)
            player.mix = []
        state.turns = 0
        for player in state.players:
            self.outcomes.reward_first_tickets(state, player, player.tickets)

    # Turns

    def start_turn(self, state: State, seat: int) -> None:
        state.mover = seat
        state.picks = self.board.picks
        state.steps = self._turn_steps[seat]
        if state.gaps and state.stocked:
            state.you = state.players[seat]
            fill_gaps(state, self.rules)

    def _after_taking(self, state: State) -> Moves:
        """Every turn of taking cards ends here, whether its picks are used up or there is nothing left to take."""
        state.picks = 0
        return self.advance(state)

    def _end_turn(self, state: State) -> None:
        """Starts the next turn, or ends the game."""
        mover = state.you = state.players[state.mover]
        state.turns += 1
        if state.passed:
            state.passed = False
            state.passes += 1
        else:
            state.passes = 0
        if (mover.supply <= self._most_pieces_to_end or state.turns_left > 0 or state.passes) and self._is_over(state):
            self.end_game(state)
        else:
            self.start_turn(state, mover.next_seat)

    def _is_over(self, state: State) -> bool:
        """Counts down the last turns, once an ending has been reached."""
        if state.turns_left > 0:
            state.turns_left -= 1
        for ending in self.rules.endings:
            if ending.reached(state, state.you):
                turns = ending.turns * len(state.players)
                state.turns_left = turns if state.turns_left == UNKNOWN else min(state.turns_left, turns)
        return not state.turns_left or state.passes == len(state.players)

    def end_game(self, state: State) -> None:
        state.phase = "over"
        state.steps = ()
        score_the_end(state, self.rules)

    # Moves

    def play(self, state: State, move: AnyMove) -> Moves:
        """Plays a legal move, and returns the next legal moves."""
        if isinstance(move, Pay):
            self._pay(state, move)
        elif isinstance(move, Plain):
            self._play_plain(state, move)
        elif isinstance(move, Keep):
            self._keep(state, move)
        elif isinstance(move, Swap):
            self._swap(state, move)
        elif isinstance(move, TakeCard):
            self._take(state, move)
        elif isinstance(move, Refill):
            self._refill(state, move._deck)
        elif isinstance(move, Claim):
            state.target = move._route
            state.ask("pay")
        elif isinstance(move, Build):
            state.target = move._site
            state.ask("pay")
        elif isinstance(move, Mix):
            state.you.mix = state.you.mix + list(move._counts.values())
            state.ask("mix")
        elif isinstance(move, Lay):
            state.ask(self.cashier.lay(state, move))
        elif isinstance(move, (Split, Choose, Use)):
            pass
        else:
            assert_never(move)
        return self.advance(state)

    def _play_plain(self, state: State, move: Plain) -> None:
        name = move._action
        match name:
            case "draw":
                count = self.board.later_tickets.draw
                state.you.offered = state.ticket_deck[:count]
                state.ticket_deck = state.ticket_deck[count:]
                state.ask("keep")
            case "exchange":
                state.unswappable = self.movegen.unswappable(state)
                state.ask("swap")
            case "done":
                self._end_exchange(state)
            case "withdraw":
                self.cashier.withdraw(state)
            case "decline":
                pass
            case "pass":
                state.passed = True
            case _:
                assert_never(name)

    def _take(self, state: State, move: TakeCard) -> None:
        state.picks -= move._picks
        if move._card is None:
            state.you.hand += draw(state, move._deck).unit
            state.ask("take")
        else:
            pick_up(state, move._card)
            state.ask("refill")
        self.outcomes.trigger(state, state.you, self.rules.actions.take, move._take, 1)

    def _refill(self, state: State, deck: int) -> None:
        turn_up(state, deck)
        settle_display(state, self.rules)
        state.ask("take")

    def _refill_unasked(self, state: State) -> Moves:
        """At most one deck has cards."""
        if state.stocked:
            self._refill(state, state.stocked.bit_length() - 1)
        else:
            state.ask("take")
        return self.advance(state)

    def _pay(self, state: State, move: Pay) -> None:
        you, target = state.you, move._for
        if not self.cashier.pay(state, move):
            return
        if isinstance(target, Route):
            self.outcomes.claim(state, you, target)
        elif isinstance(target, Building):
            self.outcomes.build(state, you, target)

    def _keep(self, state: State, move: Keep) -> None:
        you, kept = state.you, 0
        for place in move._places:
            kept |= move._offered[place].bit
        if state.ticket_deal.returned:
            returning = self.dealer.in_ticket_deck & ~kept
            state.ticket_deck = state.ticket_deck + [ticket for ticket in you.offered if ticket.bit & returning]
        you.offered = []
        self.outcomes.keep(state, you, kept)

    def _swap(self, state: State, move: Swap) -> None:
        self.holdings.swap(state.you, move._give, move._get, move._count)
        state.swaps = [*state.swaps, (move._give, move._get, move._count)]
        if len(state.you.pieces) > 2:
            state.ask("swap")
        else:  # a second swap could only undo or repeat this one
            self._end_exchange(state)

    def _end_exchange(self, state: State) -> None:
        given_up = [(give, count) for give, _, count in state.swaps]
        state.swaps = []
        self.outcomes.reward_exchange(state, state.you, given_up)
