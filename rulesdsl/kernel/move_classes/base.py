"""What every move has, and the moves with no target."""

from typing import Any, Final, Literal, TypeAlias

from ..cards import Card

PlainName: TypeAlias = Literal["draw", "exchange", "done", "withdraw", "pass", "decline"]
MoveName: TypeAlias = Literal[
    PlainName, "take", "claim", "build", "keep", "refill", "pay", "lay", "swap", "mix", "split", "choose", "use"
]


class Move:
    __slots__ = ()

    @property
    def action(self) -> MoveName:
        raise NotImplementedError

    @property
    def target(self) -> Any:
        return None

    @property
    def cards(self) -> tuple[Card, ...]:
        return ()

    def _words(self) -> str:
        raise NotImplementedError

    def _details(self) -> list[Any]:
        return []

    def _entry(self) -> list[Any]:
        """The move in a record. This is a released format: by name, and never reworded."""
        return [self.action, *self._details()]

    def __repr__(self) -> str:
        return self._words()

    def __deepcopy__(self, memo: object) -> "Move":
        return self


Moves: TypeAlias = tuple[Move, ...]


class Plain(Move):
    """A move with no target."""

    __slots__ = ("_action", "_text")

    def __init__(self, action: PlainName, text: str) -> None:
        self._action: PlainName = action
        self._text = text

    @property
    def action(self) -> MoveName:
        return self._action

    def _words(self) -> str:
        return self._text


DRAW: Final = Plain("draw", "draw tickets")
EXCHANGE: Final = Plain("exchange", "exchange pieces")
DONE: Final = Plain("done", "exchange no more")
WITHDRAW: Final = Plain("withdraw", "take the cards back")
PASS: Final = Plain("pass", "pass")
DECLINE: Final = Plain("decline", "decline")
PLAIN_MOVES: Final = {move._action: move for move in (DRAW, EXCHANGE, DONE, WITHDRAW, PASS, DECLINE)}
