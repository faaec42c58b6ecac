"""Remembers the designer's definitions while one question is answered, so that each is worked out once."""

from collections.abc import Callable

from .player import Player
from .state import State


class Memo:
    """It is good only until the state changes."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._known: dict[tuple[object, int], int] = {}

    def members(self, definition: "Callable[[State, Player, Memo], int]", you: Player) -> int:
        key = (definition, you.seat)
        if key not in self._known:
            self._known[key] = definition(self._state, you, self)
        return self._known[key]
