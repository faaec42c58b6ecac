"""An engine's board.py."""

from collections.abc import Mapping

from rulesdsl.compiler.analysis.fingerprint import fingerprint, route_twins, ticket_twins
from rulesdsl.compiler.emit.python.writer import Writer, dict_of, literal, tuple_of
from rulesdsl.compiler.model.game import Game, TicketDeal


def board_module(game: Game) -> str:
    out = Writer()
    out.docstring("The cards, cities, routes and tickets, and the figures for set-up and turns.")
    out.line()
    out.line("from typing import Final")
    out.line()
    out.line("from .kernel.board import Board, TicketDeal, by_name")
    out.line("from .kernel.cards import Card")
    out.line("from .kernel.parts import City, Route, Ticket")
    for write in (_cards, _cities, _routes, _tickets, _board):
        out.line()
        write(out, game)
    return out.text()


def _cards(out: Writer, game: Game) -> None:
    with out.block("CARDS: tuple[Card, ...] = (", ")"):
        for card in game.cards:
            color = "None" if card.color is None else literal(card.color)
            more = (f", value={card.value}" if card.value != 1 else "") + (", wild=True" if card.wild else "")
            more += _marks(card.tags, card.numbers)
            out.line(
                f"Card({card.id}, {literal(card.name)}, {literal(card.deck)}, {color}, copies={card.copies}{more}),"
            )


def _cities(out: Writer, game: Game) -> None:
    with out.block("CITY: Final = by_name(", ")"):
        for city in game.cities:
            out.line(f"City({city.id}, {literal(city.name)}{_marks(city.tags, city.numbers)}),")


def _routes(out: Writer, game: Game) -> None:
    with out.block("ROUTES: tuple[Route, ...] = (", ")"):
        for route, twin in zip(game.routes, route_twins(game), strict=True):
            ends = ", ".join(_city(game, city) for city in route.cities)
            more = _marks(route.tags, route.numbers, twin)
            out.line(f"Route({route.id}, {ends}, {literal(route.kind)}, {route.length}, {literal(route.color)}{more}),")


def _tickets(out: Writer, game: Game) -> None:
    with out.block("TICKETS: tuple[Ticket, ...] = (", ")"):
        for ticket, twin in zip(game.tickets, ticket_twins(game), strict=True):
            cities = tuple_of(_city(game, city) for city in ticket.cities)
            more = f", reduced={ticket.reduced}, penalty={ticket.penalty}" if ticket.tour else ""
            more += _marks(ticket.tags, ticket.numbers, twin)
            out.line(f"Ticket({ticket.id}, {cities}, points={ticket.points}{more}),")


def _board(out: Writer, game: Game) -> None:
    settings = game.settings
    arguments = {
        "name": literal(game.name),
        "fingerprint": literal(fingerprint(game)),
        "min_players": settings.min_players,
        "max_players": settings.max_players,
        "colors": tuple_of(map(literal, settings.colors)),
        "pieces": dict_of(settings.pieces),
        "kept_pieces": settings.kept_pieces,
        "buildings": dict_of(settings.buildings),
        "decks": tuple_of(map(literal, game.decks)),
        "hand": dict_of(settings.hand),
        "display": dict_of(settings.display),
        "picks": settings.picks,
        "first_tickets": _deal(settings.first_tickets),
        "later_tickets": _deal(settings.later_tickets),
        "cards": "CARDS",
        "cities": "tuple(CITY.values())",
        "routes": "ROUTES",
        "tickets": "TICKETS",
    }
    with out.block("BOARD: Final = Board(", ")"):
        for name, value in arguments.items():
            out.line(f"{name}={value},")


def _deal(deal: TicketDeal) -> str:
    more = (f", also={dict_of(deal.also)}" if deal.also else "") + (", returned=False" if deal.rest == "box" else "")
    return f"TicketDeal(draw={deal.draw}, keep={deal.keep}{more})"


def _city(game: Game, city: int) -> str:
    return f"CITY[{literal(game.cities[city].name)}]"


def _marks(tags: frozenset[str], numbers: Mapping[str, int], twin: int = 1) -> str:
    marks = f", tags={tuple_of(map(literal, sorted(tags)))}" if tags else ""
    marks += f", numbers={dict_of(numbers)}" if numbers else ""
    return marks + (f", twin={twin}" if twin > 1 else "")
