"""Why a scenario's move was not made."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulesdsl.kernel.legality import Objection


class Refused(Exception):
    """The rules do not allow a move. The game may be left part of the way through it."""

    def __init__(self, objections: list[Objection]) -> None:
        super().__init__()
        self.objections = objections
        self.clauses = {clause for _, clauses in objections for clause in clauses}


class OutOfPlace(Exception):
    """A move answers a question that the game has not asked, so it is neither allowed nor refused."""
