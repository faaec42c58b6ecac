"""Telling the engine's things apart. Each engine has classes of its own, so `isinstance` can't."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeGuard

if TYPE_CHECKING:
    from rulesdsl.kernel.cards import Card
    from rulesdsl.kernel.parts import Building, City, Route, Ticket, Token


def is_route(thing: object) -> TypeGuard[Route]:
    return hasattr(thing, "length")


def is_site(thing: object) -> TypeGuard[Building]:
    return hasattr(thing, "city")


def is_token(thing: object) -> TypeGuard[Token]:
    return hasattr(thing, "visibility")


def is_city(thing: object) -> TypeGuard[City]:
    return hasattr(thing, "dead_end")


def is_ticket(thing: object) -> TypeGuard[Ticket]:
    return hasattr(thing, "tour")


def is_card(thing: object) -> TypeGuard[Card]:
    return hasattr(thing, "wild")
