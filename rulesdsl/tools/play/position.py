"""How things stand, from one seat's view alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from rulesdsl.common.text import counted, folded, table_lines
from rulesdsl.compiler.analysis.paths import Network
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.play import words

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import Ticket
    from rulesdsl.kernel.view import View


def position(game: Game, view: View, names: Sequence[str]) -> Iterator[str]:
    board = view.board
    kinds = [kind for kind, stock in board.buildings.items() if stock]
    rows = [["", "score", "/".join(board.pieces), "cards", "tickets", *(f"{kind} left" for kind in kinds)]]
    for seat, name in enumerate(names):
        pieces, hand = ("/".join(map(str, each.values())) for each in (view.pieces(seat), view.hand_sizes(seat)))
        unbuilt = [str(view.unbuilt(seat)[kind]) for kind in kinds]
        rows.append([name, str(view.score(seat)), pieces, hand, str(view.ticket_count(seat)), *unbuilt])
    yield from table_lines(rows, indent="  ")
    if view.turns_left is not None:
        yield f"The game ends in {counted(view.turns_left, 'turn')}, counting everyone's."
    yield from own_things(game, view)
    yield f"Face up: {words.cards(view.display)}"


def own_things(game: Game, view: View) -> Iterator[str]:
    if view.tickets:
        yield "Your tickets:"
        yield from (f"  {line}" for line in tickets(game, view, view.tickets))
    yield f"Your hand: {words.cards(view.hand)}"


def tickets(game: Game, view: View, which: Sequence[Ticket]) -> Iterator[str]:
    """Each ticket with the shortest way that is still open, since the player has no board to look at."""
    routes = [game.routes[route.id] for route in view.open_routes()]
    network = Network(game.cities, routes + [game.routes[route.id]._replace(length=0) for route in view.routes()])
    for ticket in which:
        if ticket in view.completed:
            yield f"{ticket}: completed" + (", but not in order" if ticket.tour and ticket not in view.ordered else "")
            continue
        legs = [network.shortest(start.id, end.id) for start, end in pairwise(ticket.cities)]
        if not all(legs):
            yield f"{ticket}: no way is open now"
            continue
        used = {route for leg in legs if leg for route in leg.routes} - {route.id for route in view.routes()}
        stops = [game.cities[city].name for leg in legs if leg for city in leg.cities[1:]][:-1]
        by = f"by {', '.join(stops)}" if stops else "direct"
        lanes = [game.routes[route] for route in used]
        spaces = {kind: sum(lane.length for lane in lanes if lane.kind == kind) for kind in view.board.pieces}
        yield f"{ticket}: {words.counts({kind: count for kind, count in spaces.items() if count})} to go, {by}"


def routes(view: View, names: Sequence[str], wanted: str) -> Iterator[str]:
    """The routes at the cities that match `wanted`; if that is empty, all the claimed routes."""
    if not wanted:
        for seat, name in enumerate(names):
            held = ["–".join(city.name for city in route.cities) for route in view.routes(seat)]
            yield f"{name}: {', '.join([*held, *map(str, view.buildings(seat))]) or 'nothing yet'}"
        yield "For the routes at a city and their prices, add its name: routes " + view.board.cities[0].name
        return
    cities = [city for city in view.board.cities if folded(wanted) in folded(city.name)]
    if not cities:
        yield f'No city has "{wanted}" in its name.'
    for city in [city for city in cities if folded(city.name) == folded(wanted)] or cities:
        yield ", ".join([city.name, *city.tags])
        for route in (route for route in view.board.routes if city in route.cities):
            owner = view.owner(route)
            if owner is not None:
                state = f"claimed by {names[owner]}"
            elif not view.is_open(route):
                state = "closed to you by the rules"
            else:
                cost = view.cost(route)
                state = f"costs {cost}" + (f"; you lack {cost.missing()}" if cost.missing() else "")
            yield f"  {', '.join([str(route), *route.tags])}: {state}"
