"""Steps: what is still to happen in a turn, or in the set-up. They are immutable, so copies of a game share them."""

from typing import Literal, TypeAlias

DecisionPhase: TypeAlias = Literal["keep", "mix", "turn", "take", "refill", "pay", "surcharge", "swap", "split"]
Phase: TypeAlias = Literal[DecisionPhase, "choose", "over"]
Moment: TypeAlias = Literal[
    "before set-up", "set-up", "set-up in reverse", "turn start", "before cards", "after cards", "turn end", "round end"
]
# A chore that is named for a moment triggers that moment's clauses.
ChoreName: TypeAlias = Literal[
    Moment, "finish set-up", "reward first tickets", "start turn", "events", "end round", "resume turn"
]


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


class DelayedTake:
    """A turn's first take, which has waited for what comes before cards. `take` is its place in the catalog."""

    __slots__ = ("seat", "take")

    def __init__(self, take: int, seat: int) -> None:
        self.take = take
        self.seat = seat

    def __repr__(self) -> str:
        return f"<seat {self.seat} makes take {self.take}>"


class Pending:
    """An effect that waits its turn; `choices` has the subclasses. These are filled in when its clause is evaluated."""

    __slots__ = ("clause", "paid", "seat")

    clause: str
    seat: int
    paid: int  # the cards paid for the move that brought it about

    def __repr__(self) -> str:
        return f"<for seat {self.seat}: {type(self).__name__} of {self.clause}>"


class Question:
    """What a player is asked in the `choose` phase: `text`, on behalf of a `clause`."""

    __slots__ = ("clause", "text")

    def __init__(self, clause: str, text: str) -> None:
        self.clause = clause
        self.text = text

    def __repr__(self) -> str:
        return self.text


Step: TypeAlias = Decision | Chore | DelayedTake | Pending
Steps: TypeAlias = tuple[Step, ...]
