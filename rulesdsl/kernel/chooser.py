"""The part of the turn machine that works through the steps which clauses leave."""

from typing import Any, cast

from .choices import Agenda, AnyPending, Asking, Begin, Later, May, Payment, evaluate
from .moves import DECLINE, Choose, Moves
from .offers import Offers
from .outcomes import Outcomes
from .rulebook import Rulebook
from .state import State
from .steps import Decision, Pending, Question
from .tickets import offer


class Chooser:
    """While a step is being asked, it stays at the head of `state.steps`."""

    def __init__(self, rules: Rulebook, offers: Offers, outcomes: Outcomes) -> None:
        self._questions = {clause: Question(clause, text) for clause, text in rules.sentences.items()}
        self._offers = offers
        self._outcomes = outcomes

    def take_step(self, state: State, pending: Any) -> Moves:
        """Returns the moves that answer it; none, if it needed no answer."""
        step: AnyPending = pending
        state.question = self._questions[step.clause]
        while isinstance(step, Later):
            effects = evaluate(state, step)
            if len(effects) != 1 or not isinstance(effects[0], Pending):
                self._outcomes.proceed(state, effects)
                return ()
            step = cast(AnyPending, effects[0])  # it would be the next step
        if isinstance(step, May):
            moves = self._offers.moves(state, step)
            return _asked(state, step, (*moves, DECLINE)) if moves or step.secret else ()
        if isinstance(step, Begin):
            self._begin(state, step)
        elif isinstance(step, Payment):
            state.target = self._offers.due(state, step)
            if state.target is not None:
                state.ask("pay")
        else:
            return self._insist(state, step)
        return ()

    def answer(self, state: State, move: Choose) -> None:
        step: Any = state.steps[0]
        state.steps = state.steps[1:]
        self._outcomes.proceed(state, self._offers.effects_of_offer(state, step, move._chosen))

    def _insist(self, state: State, step: Asking) -> Moves:
        moves = self._offers.moves(state, step)
        if not moves:
            return ()
        if len(moves) == 1 and not self._offers.is_secret(state, step):
            self._outcomes.proceed(state, self._offers.effects_of_offer(state, step, cast(Choose, moves[0])._chosen))
            return ()
        if isinstance(step, Agenda):
            state.question = Question(step.clause, "which of these comes next?")
        return _asked(state, step, moves)

    def _begin(self, state: State, step: Begin) -> None:
        if step.target is None and not self._offers.can_draw(state, state.you):
            return
        if step.as_turn:
            state.steps = tuple([each for each in state.steps if not _is_the_turn(each)])
        if step.target is None:
            start_drawing(state)
        elif step.free:
            state.paid = 0
            self._outcomes.acquire(state, state.you, step.target)
        else:
            state.target = step.target
            state.ask("pay")


def _asked(state: State, step: Pending, moves: Moves) -> Moves:
    state.steps = (step, *state.steps)
    state.phase = "choose"
    return moves


def start_drawing(state: State) -> None:
    """A turn's deal of tickets."""
    state.ask("keep")
    if state.ticket_deal.split:
        state.ask("split")
    else:
        offer(state, state.you, state.ticket_deal)


def _is_the_turn(step: object) -> bool:
    return isinstance(step, Decision) and step.phase == "turn"
