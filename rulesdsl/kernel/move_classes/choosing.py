"""The moves that a designer's clauses offer."""

from typing import Any, assert_never

from ..cards import Card
from ..effects import Chosen
from ..parts import Building, City, Region, Route, Ticket, Token
from .base import Move, MoveName
from .turn import route_entry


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
        return isinstance(other, Choose) and self._details() == other._details()

    def __hash__(self) -> int:
        return hash(str(self._details()))


def chosen_entry(chosen: Chosen) -> list[Any]:
    """What it is, and then its name: the same in whatever order the content lists things."""
    if isinstance(chosen, bool):
        return ["yes"]
    if isinstance(chosen, int):
        return ["seat", chosen]
    if isinstance(chosen, str):
        return ["option", chosen]
    if isinstance(chosen, Route):
        return ["route", *route_entry(chosen)]
    if isinstance(chosen, City):
        return ["city", chosen.name]
    if isinstance(chosen, Token):
        return ["token", chosen.name]
    if isinstance(chosen, Ticket):
        return ["ticket", chosen.stops(), chosen.points, chosen.twin]
    if isinstance(chosen, Card):
        return ["card", chosen.name]
    if isinstance(chosen, Building):
        return ["building", chosen.kind, chosen.city.name, *([chosen.owner] if chosen.built else [])]
    if isinstance(chosen, Region):
        return ["region", chosen.name]
    assert_never(chosen)
