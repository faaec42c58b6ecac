"""The part of the turn machine that works through the steps which clauses leave."""

from typing import assert_never, cast

from .choices import Agenda, AnyPending, Asking, Begin, Effects, Later, May, Payment, evaluate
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
        self._sentences = rules.sentences
        self._offers = offers
        self._outcomes = outcomes

    def take_step(self, state: State, pending: Pending) -> Moves:
        """Returns the moves that answer it; none, if it needed no answer."""
        step = cast(AnyPending, pending)
        state.question = Question(step.clause, self._sentences[step.clause])
        if isinstance(step, Later):
            self._outcomes.proceed(state, evaluate(state, step, step.body))
        elif isinstance(step, Begin):
            self._begin(state, step)
        elif isinstance(step, Payment):
            state.target = self._offers.due(state, step)
            if state.target is not None:
                state.ask("pay")
        elif isinstance(step, Asking):
            return self._ask(state, step)
        else:
            assert_never(step)
        return ()

    def answer(self, state: State, move: Choose | None) -> None:
        """None declines."""
        effects = [] if move is None else self.effects_of(state, move)
        state.steps = state.steps[1:]
        self._outcomes.proceed(state, effects)

    def effects_of(self, state: State, move: Choose) -> Effects:
        return self._offers.effects_of_choosing(state, cast(Asking, state.steps[0]), move._chosen)

    def _ask(self, state: State, step: Asking) -> Moves:
        offers, optional = self._offers.of(state, step), isinstance(step, May)
        secret = self._offers.is_secret(state, step)
        if not offers and not (optional and secret):
            return ()
        if len(offers) == 1 and not optional and not secret:
            self._outcomes.proceed(state, offers[0][1])
            return ()
        if isinstance(step, Agenda):
            state.question = Question(step.clause, "which of these comes next?")
        state.steps = (step, *state.steps)
        state.phase = "choose"
        moves: Moves = tuple([Choose(chosen) for chosen, _ in offers])
        return (*moves, DECLINE) if optional else moves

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


def start_drawing(state: State) -> None:
    """A turn's deal of tickets."""
    state.ask("keep")
    if state.ticket_deal.split:
        state.ask("split")
    else:
        offer(state, state.you, state.ticket_deal)


def _is_the_turn(step: object) -> bool:
    return isinstance(step, Decision) and step.phase == "turn"
