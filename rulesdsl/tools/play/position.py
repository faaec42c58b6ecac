"""How things stand, from one seat's view alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rulesdsl.common.text import counted, folded, listed, table_lines
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.play import words
from rulesdsl.tools.play.move_words import route_label
from rulesdsl.tools.play.ways import TicketWay, Ways

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import City, Route, Ticket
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
    for seat, name in enumerate(names):
        if things := on_show(game, view, seat):
            yield f"{name} has {'; '.join(things)}"
    yield from on_the_table(game, view)
    if view.turns_left is not None:
        yield f"The game ends in {counted(view.turns_left, 'turn')}, counting everyone's."
    yield from own_things(game, view)
    if view.display:
        yield f"Face up: {words.cards(view.display)}"


def on_the_table(game: Game, view: View) -> Iterator[str]:
    """The shared spots, and the piles of tickets."""
    for spot in game.spots:
        if not spot.each and (contents := _in_spot(view, spot.name)):
            yield f"The {spot.name} has {contents}"
    if len(view.ticket_piles) > 1:
        yield f"Ticket piles: {words.counts(view.ticket_piles)}"


def on_show(game: Game, view: View, seat: int) -> list[str]:
    """A seat's tokens, spots, open cards and shown tickets, as far as this view sees them."""
    seen = view.tokens(seat)
    named = {token.kind for token in seen}
    unnamed = [
        words.some(count, kind) for kind, count in view.token_counts(seat).items() if count and kind not in named
    ]
    things = [words.tokens(seen), *unnamed]
    things += [
        f"{contents} in the {spot.name}"
        for spot in game.spots
        if spot.each and (contents := _in_spot(view, spot.name, seat))
    ]
    if seat != view.seat and view.open_cards(seat):
        things.append(f"{words.cards(view.open_cards(seat))} in hand")
    if seat != view.seat and view.shown(seat):
        things.append(f"shown {listed(map(str, view.shown(seat)))}")
    return list(filter(None, things))


def _in_spot(view: View, name: str, seat: int | None = None) -> str:
    held, cards = view.spot(name, seat)
    return listed(filter(None, [words.tokens(held), counted(cards, "card") if cards else ""]))


def tokens(view: View) -> Iterator[str]:
    """Those in the bank and on the board."""
    if not view.board.tokens:
        yield "This game has no tokens."
        return
    secret = sorted({token.kind for token in view.board.tokens if token.visibility == "secret"})
    yield f"The bank: {words.tokens(view.bank) or 'nothing'}" + (f" (not counting {listed(secret)})" if secret else "")
    places: list[City | Route] = [*view.board.cities, *view.board.routes]
    yield from (f"{place}: {words.tokens(there)}" for place in places if (there := view.tokens_on(place)))


def own_things(game: Game, view: View) -> Iterator[str]:
    if view.tickets:
        yield "Your tickets:"
        yield from (f"  {line}" for line in tickets(game, view, view.tickets))
    yield f"Your hand: {words.cards(view.hand)}"


def tickets(game: Game, view: View, which: Sequence[Ticket]) -> Iterator[str]:
    """Each ticket with the shortest way that is still to be had, since the player has no board to look at."""
    ways = Ways(game, view)
    for ticket in which:
        yield f"{ticket}: {ticket_state(view, ticket, ways.shortest(ticket))}"


def ticket_state(view: View, ticket: Ticket, way: TicketWay | None) -> str:
    if ticket in view.completed:
        state = "completed" + (", but not in order" if ticket.tour and ticket not in view.ordered else "")
    else:
        state = _way_words(view, ticket, way) if way else "no way is open now"
    return state + " (shown)" * (ticket in view.shown())


def _way_words(view: View, ticket: Ticket, way: TicketWay) -> str:
    if not way.to_claim:
        return "your routes join it already"
    spaces = {kind: sum(route.length for route in way.to_claim if route.kind == kind) for kind in view.board.pieces}
    stops = [city.name for city in way.cities[1:-1]]
    text = f"{words.counts({kind: count for kind, count in spaces.items() if count})} to go"
    text += f" to {way.cities[-1].name}" if ticket.options else ""
    text += f", by {', '.join(stops)}" if stops else ", direct"
    bans = dict.fromkeys(f'"{ban}"' for route in way.to_claim for ban in view.bans(route))
    return text + (f"; for now {listed(bans)} {'bars' if len(bans) == 1 else 'bar'} the way" if bans else "")


def routes(view: View, names: Sequence[str], wanted: str) -> Iterator[str]:
    """The routes at the cities that match `wanted`; if that is empty, all the claimed routes."""
    if not wanted:
        for seat, name in enumerate(names):
            held = map(words.thing_name, view.routes(seat))
            yield f"{name}: {', '.join([*held, *map(str, view.buildings(seat))]) or 'nothing yet'}"
        yield "For the routes at a city and their prices, add its name: routes " + view.board.cities[0].name
        return
    cities = [city for city in view.board.cities if folded(wanted) in folded(city.name)]
    if not cities:
        yield f'No city has "{wanted}" in its name.'
    for city in [city for city in cities if folded(city.name) == folded(wanted)] or cities:
        there = [f"with {words.tokens(view.tokens_on(city))}"] if view.tokens_on(city) else []
        yield ", ".join([city.name, *city.tags, *["dead end"] * city.dead_end, *there])
        for route in (route for route in view.board.routes if city in route.cities):
            if owners := view.owners(route):
                state = f"claimed by {listed(names[owner] for owner in owners)}"
            elif not view.is_open(route):
                state = "closed to you by " + (listed(f'"{ban}"' for ban in view.bans(route)) or "the rules")
            else:
                cost = view.cost(route)
                state = f"costs {cost}" + (f"; you lack {cost.missing()}" if cost.missing() else "")
            yield f"  {route_label(view, route)}: {state}"
