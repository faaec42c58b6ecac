"""How records name the things that can be chosen. A name is the same in whatever order the content lists things."""

from functools import lru_cache
from typing import Any, assert_never

from .cards import Card
from .effects import Chosen
from .parts import Building, City, Region, Route, Ticket, Token


def route_entry(route: Route) -> list[Any]:
    return [*sorted([city.name for city in route.cities]), route.kind, route.color, route.length, route.twin]


def chosen_entry(chosen: Chosen) -> list[Any]:
    """What it is, and then its name."""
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


def is_same(one: Chosen, other: Chosen) -> bool:
    """A building is made anew whenever it is asked for."""
    if isinstance(one, Building) and isinstance(other, Building):
        return chosen_entry(one) == chosen_entry(other)
    return type(one) is type(other) and one == other


@lru_cache(maxsize=4096, typed=True)
def name_order(chosen: Any) -> str:
    return str(chosen_entry(chosen))
