"""Which routes a player can still count on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .planner.bans import Locks
from .planner.board_cache import board_cache_of

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Route
    from rulesdsl.kernel.view import View


def attainable_routes(view: View) -> tuple[Route, ...]:
    """The open routes, and those whose ban can lift: with time, by building up to them, or with a token."""
    locks, now = Locks(view, board_cache_of(view).bans), set(view.open_routes())
    return tuple([route for route in view.board.routes if route in now or not locks.on(route).lasting])
