"""A position as data for the page. Everything here is read from views, so it holds only what `shown` may know."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.play.sitting import Sitting
from rulesdsl.tools.play import position, words
from rulesdsl.tools.play.ways import Ways

if TYPE_CHECKING:
    from rulesdsl.kernel.cards import Card
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.parts import Ticket, Token
    from rulesdsl.kernel.view import View


def position_json(sitting: Sitting, table: BaseGame, shown: int | None) -> Json:
    """With no seat shown, each seat is described as the next one sees it."""
    view = table.view(shown or 0)
    board = view.board
    return {
        "player": None if table.over else table.player,
        "round": view.turns // table.players + 1,
        "turnsLeft": view.turns_left,
        "seats": [
            _seat(sitting, table.view((seat + 1) % table.players) if shown is None else view, seat)
            for seat in range(table.players)
        ],
        "display": [card_json(card) for card in view.display],
        "decks": [{"name": deck, "size": size} for deck, size in view.deck_sizes.items()],
        "ticketsLeft": view.tickets_left,
        "supplies": _supplies(sitting, view),
        "cityTokens": {city.id: _tokens(held) for city in board.cities if (held := view.tokens_on(city))},
        "routeTokens": {route.id: _tokens(held) for route in board.routes if (held := view.tokens_on(route))},
        "own": None if shown is None else _own(sitting, view),
        "sheet": _sheet(sitting, table, shown),
    }


def card_json(card: Card) -> Json:
    return {"id": card.id, "name": card.name, "color": card.color, "wild": card.wild}


def pile_json(cards: Iterable[Card]) -> list[Json]:
    ordered = sorted(cards, key=lambda card: (card.wild, card.color or "", card.id))
    return [card_json(card) | {"count": count} for card, count in Counter(ordered).items()]


def _seat(sitting: Sitting, view: View, seat: int) -> Json:
    return {
        "name": sitting.names[seat],
        "score": view.score(seat),
        "pieces": dict(view.pieces(seat)),
        "unbuilt": {kind: count for kind, count in view.unbuilt(seat).items() if view.board.buildings[kind]},
        "cards": sum(view.hand_sizes(seat).values()),
        "tickets": view.ticket_count(seat),
        "routes": [route.id for route in view.routes(seat)],
        "buildings": [{"kind": site.kind, "city": site.city.id} for site in view.buildings(seat)],
        "things": position.on_show(sitting.game, view, seat),
    }


def _supplies(sitting: Sitting, view: View) -> list[str]:
    lines = list(position.on_the_table(sitting.game, view))
    if view.ticket_discards:
        lines.append(f"Face-up tickets: {', '.join(map(str, view.ticket_discards))}")
    return lines + ([f"The bank: {words.tokens(view.bank)}"] if view.bank else [])


def _tokens(held: Mapping[Token, int]) -> list[Json]:
    return [{"name": token.name, "color": token.color, "count": count} for token, count in held.items()]


def _own(sitting: Sitting, view: View) -> Json:
    ways = Ways(sitting.game, view)
    return {
        "seat": view.seat,
        "hand": pile_json(view.hand),
        "tickets": _tickets(view, ways, view.tickets),
        "offered": _tickets(view, ways, view.offered),
    }


def _tickets(view: View, ways: Ways, tickets: Sequence[Ticket]) -> list[Json]:
    entries = []
    for ticket in tickets:
        is_done = ticket in view.completed
        way = None if is_done else ways.shortest(ticket)
        entries.append(
            {
                "id": ticket.id,
                "text": str(ticket),
                "cities": [city.id for city in ticket.cities],
                "done": is_done,
                "state": position.ticket_state(view, ticket, way),
                "way": [route.id for route in way.to_claim] if way else [],
            }
        )
    return entries


def _sheet(sitting: Sitting, table: BaseGame, shown: int | None) -> Json:
    """Until the end, only the shown seat's points are split by clause: a clause's name may tell what a rival holds."""
    *rows, totals = words.score_rows(table)
    if not table.over:
        rows = [[name, *(each if seat == shown else "" for seat, each in enumerate(points))] for name, *points in rows]
    holdings = [
        list(words.holdings(table.view(seat), name))[1:] for seat, name in enumerate(sitting.names) if table.over
    ]
    return {
        "rows": [*rows, totals],
        "sentences": {clause.name: clause.text for clause in sitting.game.clauses},
        "outcome": words.outcome(table, sitting.names) if table.over else None,
        "winners": table.winners(),
        "holdings": [[line.strip() for line in lines] for lines in holdings],
    }
