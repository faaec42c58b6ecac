"""Where a game's tokens go."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulesdsl.kernel.view import View


class TokenFlow:
    """By sort, for all the players together."""

    def __init__(self, views: Sequence[View]) -> None:
        self.gained: Counter[str] = Counter()
        self.placed: Counter[str] = Counter()
        self._views = views
        self._held = [view.tokens() for view in views]

    def note_move(self, seat: int) -> None:
        effects = self._views[seat].last_effects
        for effect in effects:
            if not isinstance(effect.thing, str) and not isinstance(effect.receiver, int | None):
                self.placed[effect.thing.name] += effect.amount
        if effects:
            self.note_gains()

    def note_gains(self) -> None:
        """From each seat's own view, as the mover doesn't see a rival's secret tokens arrive."""
        now = [view.tokens() for view in self._views]
        for before, after in zip(self._held, now, strict=True):
            for token, count in after.items():
                self.gained[token.name] += max(0, count - before.get(token, 0))
        self._held = now
