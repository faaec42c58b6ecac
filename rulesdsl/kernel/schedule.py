"""The steps that a game's set-up and turns start with. A game gets only those that its clauses need."""

from .board import Board
from .rulebook import Rulebook
from .steps import Chore, Decision, Moment, Step, Steps


def set_up_steps(board: Board, rules: Rulebook, players: int) -> Steps:
    """Everyone's tickets, then everyone's pieces, then the clauses."""
    steps: list[Step] = [Chore("before set-up", 0)] if "before set-up" in rules.timed else []
    for seat in range(players):
        steps += [Decision("split", seat)] if board.first_tickets.split else []
        steps.append(Decision("keep", seat))
    steps += [Decision("mix", seat) for seat in range(players)]
    steps.append(Chore("finish set-up", 0))
    if rules.actions.keep.rewards:
        steps += [Chore("reward first tickets", seat) for seat in range(players)]
    steps += [step for seat in range(players) for step in moment_steps(rules, "set-up", seat)]
    steps += [step for seat in reversed(range(players)) for step in moment_steps(rules, "set-up in reverse", seat)]
    return (*steps, Chore("start turn", 0))


def turn_steps(rules: Rulebook, seat: int) -> Steps:
    steps = event_steps(rules, seat) + moment_steps(rules, "turn start", seat)
    steps += (Decision("turn", seat), *event_steps(rules, seat))
    steps += moment_steps(rules, "after cards", seat) + moment_steps(rules, "turn end", seat)
    return (*steps, Chore("end round", seat)) if "round end" in rules.timed else steps


def moment_steps(rules: Rulebook, moment: Moment, seat: int) -> Steps:
    return (Chore(moment, seat), *event_steps(rules, seat)) if moment in rules.timed else ()


def event_steps(rules: Rulebook, seat: int) -> Steps:
    return (Chore("events", seat),) if rules.has_events else ()
