"""Bans that read nothing but the player's tokens, asked once for each holding."""

from collections.abc import Sequence
from typing import Final, Generic, TypeVar

from ..clauses import BaseBan
from ..state import Player, State

It = TypeVar("It")

_MOST_HOLDINGS_REMEMBERED: Final = 4096


class TokenBans(Generic[It]):
    """Those among some bans that go `by_your_tokens`."""

    def __init__(self, bans: Sequence[BaseBan[It]], targets: Sequence[It]) -> None:
        self.bans = [ban for ban in bans if ban.by_your_tokens]
        self._targets = targets
        self._allowed: dict[tuple[int, ...], int] = {}

    def allowed(self, state: State, you: Player) -> int:
        """A mask of the targets that none of them forbids."""
        holding = tuple(you.tokens)
        allowed = self._allowed.get(holding)
        if allowed is None:
            if len(self._allowed) >= _MOST_HOLDINGS_REMEMBERED:
                self._allowed.clear()
            allowed = (1 << len(self._targets)) - 1
            for ban in self.bans:
                allowed &= ~ban.among(state, you, self._targets, allowed)
            self._allowed[holding] = allowed
        return allowed
