"""The moves that a designer's clauses offer."""

from typing import Any

from ..effects import Chosen
from ..move_names import chosen_entry, is_same
from .base import Move, MoveName


class Use(Move):
    """Starts one of the designer's actions. `_id` is its place among them."""

    __slots__ = ("_clause", "_id")

    def __init__(self, id: int, clause: str) -> None:
        self._id = id
        self._clause = clause

    @property
    def action(self) -> MoveName:
        return "use"

    @property
    def target(self) -> Any:
        return self._clause

    def _words(self) -> str:
        return f"use {self._clause}"

    def _details(self) -> list[Any]:
        return [self._clause]


class Choose(Move):
    __slots__ = ("_chosen",)

    def __init__(self, chosen: Chosen) -> None:
        self._chosen = chosen

    @property
    def action(self) -> MoveName:
        return "choose"

    @property
    def target(self) -> Any:
        return self._chosen

    def _words(self) -> str:
        chosen = self._chosen
        if isinstance(chosen, bool):
            return "accept"
        return f"choose seat {chosen}" if isinstance(chosen, int) else f"choose {chosen}"

    def _details(self) -> list[Any]:
        return chosen_entry(self._chosen)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Choose) and is_same(self._chosen, other._chosen)

    def __hash__(self) -> int:
        return hash(str(self._details()))
