"""The turn machine. A move changes the state and may push steps; `advance` then works through them to a decision."""

from typing import assert_never, cast

from .board import Board
from .chooser import Chooser, start_drawing
from .dealing import Dealer, blank_state
from .decks import draw, fill_gaps, pick_up, settle_display, turn_up
from .holdings import Holdings
from .market import Market
from .movegen import MoveGenerator
from .moves import AnyMove, Build, Choose, Claim, Keep, Lay, Mix, Moves, Pay, Plain, Refill, Split, Swap, TakeCard, Use
from .outcomes import Outcomes
from .payments import Cashier
from .rulebook import Rulebook
from .schedule import event_steps, moment_steps, set_up_steps, turn_steps
from .scoring import score_the_end
from .state import UNKNOWN, State
from .steps import Chore, ChoreName, Decision, DecisionPhase, DelayedTake, Pending
from .tickets import offer, put_back


class Machine:
    """One board and its rules, with the tables worked out from them. Every game of it shares this.

    This class plays everything the plain way. Engines use `FastMachine`, which must give the same games.
    """

    def __init__(self, board: Board, rules: Rulebook, fast: bool = False) -> None:
        self.board = board
        self.rules = rules
        self.dealer = Dealer(board, rules)
        self.holdings = Holdings(board, rules)
        self.outcomes = Outcomes(rules, self.holdings, deals_cards=True, fast=fast)
        self.outcomes_without_cards = Outcomes(rules, self.holdings, deals_cards=False, fast=fast)
        self.market = Market(board, rules, blank_state(board, board.min_players, 0))
        self.cashier = Cashier(board, self.market, self.holdings)
        self.movegen = MoveGenerator(board, rules.actions, self.cashier, self.outcomes_without_cards.porter)
        self.legality = self.movegen.legality
        self.chooser = Chooser(rules, self.movegen.offers, self.outcomes)
        self._set_up_steps = [set_up_steps(board, rules, players) for players in range(board.max_players + 1)]
        self._turn_steps = [turn_steps(rules, seat) for seat in range(board.max_players)]
        self._has_mix = len(board.kinds) > 1 and board.kept_pieces < sum(board.stock)
        self._most_pieces_to_end = sum(board.stock)  # a player with more left meets no ending

    # Steps

    def set_up(self, state: State) -> Moves:
        state.steps = self._set_up_steps[len(state.players)]
        return self.advance(state)

    def advance(self, state: State) -> Moves:
        """Goes on to the next decision, and returns its legal moves; none, if the game is over."""
        while True:
            if not state.steps:
                if state.phase != "over":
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
            elif isinstance(step, Pending):
                moves = self.chooser.take_step(state, step)
                if moves or not state.steps:
                    return moves or self.advance(state)  # a fast machine has a short cut to the next turn
            elif isinstance(step, DelayedTake):
                return self._take_after_all(state, self.movegen.catalog.takes[step.take])
            else:
                assert_never(step)

    def _ask(self, state: State, phase: DecisionPhase) -> Moves:
        state.phase = phase
        match phase:
            case "turn":
                return self.movegen.turn_openings(state)
            case "keep":
                return self.movegen.keeps(state) or self.advance(state)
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
                splits = self.movegen.splits(state)
                return splits if len(splits) > 1 else self.play(state, cast(Split, splits[0]))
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
        you, rules = state.you, self.rules
        match chore:
            case "events":  # one at a time, since each may bring about the next
                if self.outcomes.fire_event(state, you):
                    self.end_game(state)
            case "finish set-up":
                self._finish_set_up(state)
            case "reward first tickets":
                self.outcomes.reward_first_tickets(state, you, you.tickets)
            case "start turn":
                self.start_turn(state, you.seat)
            case "after cards":
                if state.picks < self.board.picks:
                    self.outcomes.reach(state, you, chore)
            case (
                "turn start"
                | "before cards"
                | "turn end"
                | "round end"
                | "before set-up"
                | "set-up"
                | "set-up in reverse"
            ):
                self.outcomes.reach(state, you, chore)
            case "end round":
                if you.next_seat == 0:
                    steps = [step for each in state.players for step in moment_steps(rules, "round end", each.seat)]
                    state.steps = (*steps, Chore("resume turn", you.seat), *state.steps)
                    state.turns += 1  # so that its clauses count this round as finished
            case "resume turn":
                state.turns -= 1
            case _:
                assert_never(chore)

    def _finish_set_up(self, state: State) -> None:
        board = self.board
        for player in state.players:
            pieces = player.mix.copy() if self._has_mix else [min(stock, board.kept_pieces) for stock in board.stock]
            self.holdings.start_with(player, pieces)
            player.mix = []
        state.turns = 0

    # Turns

    def start_turn(self, state: State, seat: int) -> None:
        state.mover = seat
        state.used = 0
        state.picks = self.board.picks
        state.steps = self._turn_steps[seat]
        if state.gaps and state.stocked:
            state.you = state.players[seat]
            fill_gaps(state, self.rules)

    def _after_taking(self, state: State) -> Moves:
        """A turn of taking cards may end with picks to spare, if there is nothing left to take."""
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
        if isinstance(move, Plain):
            return self._play_plain(state, move)
        if isinstance(move, Keep):
            self._keep(state, move)
        elif isinstance(move, Choose):
            self.chooser.answer(state, move)
        elif isinstance(move, Use):
            self._use(state, move._id)
        elif isinstance(move, Pay):
            if self.cashier.pay(state, move):
                self.outcomes.acquire(state, state.you, move._for)
            else:
                state.ask("surcharge")
        elif isinstance(move, Swap):
            self._swap(state, move)
        elif isinstance(move, TakeCard):
            self._take(state, move)
        elif isinstance(move, Refill):
            self._refill(state, move._deck)
        elif isinstance(move, Claim):
            state.target = move._route
            return self._ask(state, "pay")
        elif isinstance(move, Build):
            state.target = move._site
            return self._ask(state, "pay")
        elif isinstance(move, Mix):
            state.you.mix = state.you.mix + list(move._counts.values())
            return self._ask(state, "mix")
        elif isinstance(move, Lay):
            return self._ask(state, self.cashier.lay(state, move))
        elif isinstance(move, Split):
            offer(state, state.you, state.ticket_deal, move._counts)
        else:
            assert_never(move)
        return self.advance(state)

    def _play_plain(self, state: State, move: Plain) -> Moves:
        name = move._action
        match name:
            case "draw":
                return self._draw_tickets(state)
            case "exchange":
                state.unswappable = self.movegen.unswappable(state)
                return self._ask(state, "swap")
            case "done":
                self._end_exchange(state)
            case "withdraw":
                self.cashier.withdraw(state)
            case "decline":
                return self.decline(state)
            case "pass":
                state.passed = True
            case _:
                assert_never(name)
        return self.advance(state)

    def decline(self, state: State) -> Moves:
        state.steps = state.steps[1:]
        return self.advance(state)

    def _draw_tickets(self, state: State) -> Moves:
        count = self.board.later_tickets.draw
        if not self.movegen.draws_from_the_top or (state.ticket_discards and len(state.ticket_deck) < count):
            start_drawing(state)
            return self.advance(state)
        state.you.offered = state.ticket_deck[:count]
        state.ticket_deck = state.ticket_deck[count:]
        return self._ask(state, "keep")

    def _use(self, state: State, id: int) -> None:
        action, seat = self.rules.actions.custom[id], state.you.seat
        if action.timing == "free":
            state.used |= 1 << id
        if action.timing != "turn":
            state.steps = (*event_steps(self.rules, seat), Decision("turn", seat), *state.steps)
        self.outcomes.proceed(state, self.movegen.offers.effects_of_using(state, action))

    def _take_after_all(self, state: State, move: TakeCard) -> Moves:
        """What came first may have used up the card, and the player then takes another."""
        state.phase = "take"
        return self._ask(state, "take") if self.legality.objections(state, move) else self.take(state, move)

    def take(self, state: State, move: TakeCard) -> Moves:
        self._take(state, move)
        return self.advance(state)

    def _take(self, state: State, move: TakeCard) -> None:
        if state.phase == "turn" and "before cards" in self.rules.timed:
            delayed = DelayedTake(move._bit.bit_length() - 1, state.you.seat)
            state.steps = (*moment_steps(self.rules, "before cards", state.you.seat), delayed, *state.steps)
            return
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
        decks = state.stocked & self.board.refilling
        if decks and state.gaps:
            self._refill(state, decks.bit_length() - 1)
        else:
            state.ask("take")
        return self.advance(state)

    def _keep(self, state: State, move: Keep) -> None:
        you, kept = state.you, 0
        for place in move._places:
            kept |= move._offered[place].bit
        refused = len(you.offered) - len(move._places)
        if refused > 0:
            put_back(state, you.offered, state.ticket_deal.rest, kept)
        you.offered = []
        self.outcomes.keep(state, you, kept, refused)

    def _swap(self, state: State, move: Swap) -> None:
        self.holdings.swap(state.you, move._give, move._get, move._count)
        if len(state.you.pieces) > 2:
            state.swaps = [*state.swaps, (move._give, move._get, move._count)]
            state.ask("swap")
        else:  # a second swap could only undo or repeat this one
            self.outcomes.trigger(state, state.you, self.rules.actions.exchange, move._give, move._count)

    def _end_exchange(self, state: State) -> None:
        given_up = [(give, count) for give, _, count in state.swaps]
        state.swaps = []
        self.outcomes.reward_exchange(state, state.you, given_up)
