"""The words for a move that a player is offered."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from rulesdsl.tools.play import words
from rulesdsl.tools.play.effect_words import deed, goods

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Route
    from rulesdsl.kernel.view import View


def move_label(view: View, move: Move) -> str:
    """Short, as for a button or a list whose heading says what is being decided."""
    action = move.action
    match action:
        case "mix" | "split":
            return words.counts(move.target)
        case "claim":
            return route_label(view, move.target)
        case "pay":
            return f"pay {words.payment(move)}"
        case "lay":
            return f"lay {words.cards(move.cards)} as a stand-in"
        case "choose":
            if isinstance(move.target, bool):
                return "yes"
            if isinstance(move.target, int):
                return f"Seat {move.target + 1}" + " (you)" * (move.target == view.seat)
            return route_label(view, move.target) if words.is_a(move.target, "Route") else str(move.target)
        case (
            "take"
            | "build"
            | "keep"
            | "refill"
            | "swap"
            | "use"
            | "draw"
            | "exchange"
            | "done"
            | "withdraw"
            | "pass"
            | "decline"
        ):
            return str(move)
        case _:
            assert_never(action)


def route_label(view: View, route: Route) -> str:
    """With its tags, and the tokens that are on it."""
    there = view.tokens_on(route)
    return ", ".join([str(route), *route.tags, *([f"with {words.tokens(there)}"] if there else [])])


def prospects(view: View, move: Move) -> str:
    """What a legal move would bring unasked, such as "takes 1 red passenger from Bonn". It may be empty."""
    names = words.seat_names((), view.players)
    deeds = [deed(effect, goods(view, effect), view.seat, names) for effect in view.effects_of(move)]
    return ", ".join(text if seat == view.seat else f"{names[seat]} {text}" for seat, text in deeds)
