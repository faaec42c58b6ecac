"""The error for a move that is not legal. None of this runs unless a move is refused."""

from typing import assert_never, cast

from .moves import AnyMove, Move
from .state import State
from .steps import Phase
from .turns import Machine


class IllegalMove(ValueError):
    """A move was refused. `clauses` names each clause against it; none, if it broke only the basic rules."""

    def __init__(self, message: str, clauses: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.clauses = clauses


def refusal(machine: Machine, state: State, move: object) -> IllegalMove:
    if not isinstance(move, Move):
        return IllegalMove(f"{move!r} is not a move of this game: pick one from legal_moves()")
    found = machine.legality.objections(state, cast(AnyMove, move)) or [(_wrong_phase(state.phase), [])]
    sentences = machine.rules.sentences
    reasons = [" ".join([reason, *[f"[{name}: {sentences[name]}]" for name in names]]) for reason, names in found]
    clauses = tuple(dict.fromkeys([name for _, names in found for name in names]))
    return IllegalMove(f"cannot {move}: {'; '.join(reasons)}", clauses)


def _wrong_phase(phase: Phase) -> str:
    match phase:
        case "keep":
            return "you must now choose which tickets to keep"
        case "mix":
            return "you must now choose a mix of pieces"
        case "turn":
            return "you must now start a turn"
        case "take":
            return "you must now take another card"
        case "refill":
            return "you must now choose a deck to refill the display from"
        case "pay":
            return "you must now choose the cards to pay with"
        case "surcharge":
            return "you must now pay the extra cards or take the cards back"
        case "swap":
            return "you must now choose the pieces to exchange"
        case "split":
            return "you must now say how many tickets to draw from each pile"
        case "choose":
            return "you must now make a choice"
        case "over":
            return "the game is over"
        case _:
            assert_never(phase)
