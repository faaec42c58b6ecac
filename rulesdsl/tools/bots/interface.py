"""What a bot is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Protocol, TypeAlias

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View


class Bot(Protocol):
    """Made afresh for each game and seat. It may also have `wanted`, the routes that it means to claim."""

    def choose(self, moves: Sequence[Move]) -> Move: ...


BotClass: TypeAlias = Callable[["View", Random], Bot]
