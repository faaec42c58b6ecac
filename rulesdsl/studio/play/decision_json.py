"""What the seat to move is asked, and what it may not do, as data for the page."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, assert_never

from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.play.position_json import pile_json
from rulesdsl.tools.play import words
from rulesdsl.tools.play.menus import menu_for, preview
from rulesdsl.tools.play.move_words import move_label, prospects, route_label
from rulesdsl.tools.play.refusals import refusals, turn_openings

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import City, Route
    from rulesdsl.kernel.view import View

_MOST_WITH_PROSPECTS = 40  # each takes a copy of the game


def decision_json(table: BaseGame, begun: Sequence[Move]) -> Json:
    view, legal = table.view(table.player), table.legal_moves()
    options = [_option(view, move) | {"id": place} for place, move in enumerate(legal)]
    if view.phase == "choose" and len(legal) <= _MOST_WITH_PROSPECTS:
        for option, move in zip(options, legal, strict=True):
            option["note"] = _note(table, view, move)
    return {
        "phase": view.phase,
        "question": "Which tickets do you keep?" if view.phase == "keep" else menu_for(table, tuple(begun)).question,
        "options": options,
        "refused": _refused(table, view),
        "target": _place(view.target),
        "laid": pile_json(view.laid),
        "revealed": pile_json(view.revealed),
        "canGoBack": bool(begun),
    }


def place_json(table: BaseGame, names: Sequence[str], seat: int, place: Route | City, is_asked: bool) -> Json:
    """A route or city as `seat` sees it. If that seat is to start a turn, with what refuses each move there."""
    view = table.view(seat)
    is_route = words.is_a(place, "Route")
    moves = [move for move in turn_openings(table) if _place(move.target) == _place(place) != {}]
    facts = []
    for move in moves:
        if is_route and (owners := view.owners(move.target)):
            facts += [f"Claimed by {names[owner]}." for owner in owners]
        elif is_route or view.unbuilt()[move.target.kind]:
            facts.append(f"{'It' if is_route else f'A {move.target.kind}'} costs {view.cost(move.target)}.")
    facts += [
        f"{name} has a {site.kind} here."
        for each, name in enumerate(names)
        for site in view.buildings(each)
        if site.city == place
    ]
    if not is_route and view.tokens_on(place):
        facts.append(f"Here: {words.tokens(view.tokens_on(place))}.")
    return {
        "title": route_label(view, moves[0].target) if is_route else ", ".join([str(place), *place.tags]),
        "facts": facts,
        "refused": _refusals(table, view, moves) if is_asked and view.phase == "turn" else [],
    }


def _option(view: View, move: Move) -> Json:
    action = move.action
    option: Json = {"action": action, "label": move_label(view, move)}
    match action:
        case "take" | "refill":
            return option | ({"card": move.cards[0].id} if move.cards else {"deck": move.target})
        case "claim" | "build" | "choose":
            return option | _place(move.target)
        case "keep":
            return {"action": action, "label": "", "tickets": [ticket.id for ticket in move.target]}
        case "pay" | "lay":
            return option | {"cards": pile_json(move.cards)}
        case "use":
            return option | {"clause": move.target}
        case "mix" | "split" | "swap" | "draw" | "exchange" | "done" | "withdraw" | "pass" | "decline":
            return option
        case _:
            assert_never(action)


def _note(table: BaseGame, view: View, move: Move) -> str:
    """An option's price, or else what it would bring."""
    if move.action != "choose":
        return ""
    twin = preview(table, move)
    then = twin.view(twin.player) if twin else view
    if then.phase == "pay" and not isinstance(then.target, str | None):
        return f"for {then.cost(then.target)}"
    return prospects(view, move)


def _place(thing: object) -> Json:
    """Where on the board it is, if anywhere."""
    if words.is_a(thing, "Building"):
        thing = getattr(thing, "city", None)
    return {noun.lower(): getattr(thing, "id", None) for noun in ("Route", "City") if words.is_a(thing, noun)}


def _refused(table: BaseGame, view: View) -> list[Json]:
    """Routes and buildings are too many, so the page asks about one when it is picked."""
    if view.phase not in ("turn", "take"):
        return []
    moves = [move for move in turn_openings(table) if move.action not in ("claim", "build")]
    return _refusals(table, view, (move for move in moves if not move.cards or move.cards[0] in view.display))


def _refusals(table: BaseGame, view: View, moves: Iterable[Move]) -> list[Json]:
    return [
        _option(view, move) | {"label": str(move), "reasons": [each._asdict() for each in found]}
        for move in moves
        if (found := refusals(table, move))
    ]
