"""Steps: what is still to happen in a turn, or in the set-up. They are immutable, so copies of a game share them."""

from typing import Literal, TypeAlias

DecisionPhase: TypeAlias = Literal["keep", "mix", "turn", "take", "refill", "pay", "surcharge", "swap", "split"]
Phase: TypeAlias = Literal[DecisionPhase, "choose", "over"]
ChoreName: TypeAlias = Literal["finish set-up", "start turn"]


class Decision:
    """A step that `seat` decides. It is skipped if there is nothing to decide when it comes up."""

    __slots__ = ("phase", "seat")

    def __init__(self, phase: DecisionPhase, seat: int) -> None:
        self.phase: DecisionPhase = phase
        self.seat = seat

    def __repr__(self) -> str:
        return f"<seat {self.seat} decides: {self.phase}>"


class Chore:
    """A step that the machine does for `seat`, without asking."""

    __slots__ = ("name", "seat")

    def __init__(self, name: ChoreName, seat: int) -> None:
        self.name: ChoreName = name
        self.seat = seat

    def __repr__(self) -> str:
        return f"<for seat {self.seat}: {self.name}>"


class Question:
    """What a player is asked in the `choose` phase: `text`, on behalf of a `clause`."""

    __slots__ = ("clause", "text")

    def __init__(self, clause: str, text: str) -> None:
        self.clause = clause
        self.text = text

    def __repr__(self) -> str:
        return self.text


Step: TypeAlias = Decision | Chore
Steps: TypeAlias = tuple[Step, ...]


def set_up_steps(players: int) -> Steps:
    """Everyone's tickets, then everyone's pieces."""
    steps: list[Step] = [Decision("keep", seat) for seat in range(players)]
    steps += [Decision("mix", seat) for seat in range(players)]
    return (*steps, Chore("finish set-up", 0), Chore("start turn", 0))


def turn_steps(seat: int) -> Steps:
    """What every turn starts with. Whatever happens at the start or the end of each turn belongs in this tuple."""
    return (Decision("turn", seat),)
