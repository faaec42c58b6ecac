"""An engine's board.py."""

from collections.abc import Mapping

from rulesdsl.compiler.analysis.fingerprint import fingerprint, route_twins, ticket_twins, unusual_lanes
from rulesdsl.compiler.emit.python.writer import Writer, dict_of, literal, tuple_of
from rulesdsl.compiler.model.board import City, Route
from rulesdsl.compiler.model.clauses import CustomAction
from rulesdsl.compiler.model.game import Game, TicketDeal


def board_module(game: Game) -> str:
    out = Writer()
    out.docstring("The cards, cities, routes and tickets, and the figures for set-up and turns.")
    out.line()
    out.line("from typing import Final")
    out.line()
    out.line(f"from .kernel.board import Board, TicketDeal, by_name{', tokens_by_name' if game.tokens else ''}")
    out.line("from .kernel.cards import Card")
    parts = ["City", *["Region"] * bool(game.regions), "Route", "Ticket", *["Token"] * bool(game.tokens)]
    out.line(f"from .kernel.parts import {', '.join(parts)}")
    tokens, regions = [_tokens] * bool(game.tokens), [_regions] * bool(game.regions)
    for write in (_cards, *tokens, _cities, *regions, _routes, _tickets, _board):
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


def _tokens(out: Writer, game: Game) -> None:
    with out.block("TOKEN: Final = tokens_by_name(", ")"):
        for token in game.tokens:
            more = _keywords(
                sort=token.sort and literal(token.sort),
                color=token.color and literal(token.color),
                bank=token.bank,
                each=token.each,
                visibility=token.visibility != "open" and literal(token.visibility),
                prizes=token.prizes and tuple_of(map(str, token.prizes)),
            )
            more += _marks(token.tags, token.numbers)
            out.line(f"Token({token.id}, {literal(token.name)}, {literal(token.kind)}{more}),")


def _cities(out: Writer, game: Game) -> None:
    with out.block("CITY: Final = by_name(", ")"):
        for city in game.cities:
            more = _marks(city.tags, city.numbers) + _keywords(dead_end=city.dead_end) + _tokens_on(game, city)
            out.line(f"City({city.id}, {literal(city.name)}{more}),")


def _regions(out: Writer, game: Game) -> None:
    with out.block("REGIONS: tuple[Region, ...] = (", ")"):
        for region in game.regions:
            cities = tuple_of(_city(game, city) for city in sorted(region.cities))
            out.line(f"Region({region.id}, {literal(region.name)}, {cities}{_marks(region.tags, region.numbers)}),")


def _routes(out: Writer, game: Game) -> None:
    unusual = unusual_lanes(game)
    with out.block("ROUTES: tuple[Route, ...] = (", ")"):
        for route, twin in zip(game.routes, route_twins(game), strict=True):
            ends = ", ".join(_city(game, city) for city in route.cities)
            more = _marks(route.tags, route.numbers, twin)
            more += _keywords(
                beside=route.id in unusual and tuple_of(map(str, route.beside)),
                crosses=route.crosses and tuple_of(map(str, sorted(route.crosses))),
            )
            more += _tokens_on(game, route)
            out.line(f"Route({route.id}, {ends}, {literal(route.kind)}, {route.length}, {literal(route.color)}{more}),")


def _tickets(out: Writer, game: Game) -> None:
    with out.block("TICKETS: tuple[Ticket, ...] = (", ")"):
        for ticket, twin in zip(game.tickets, ticket_twins(game), strict=True):
            cities = tuple_of(_city(game, city) for city in ticket.cities)
            more = f", reduced={ticket.reduced}, penalty={ticket.penalty}" if ticket.tour else ""
            more += _marks(ticket.tags, ticket.numbers, twin)
            more += _keywords(options=ticket.options and tuple_of(map(str, ticket.options)))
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
        **_optional_settings(game),
    }
    with out.block("BOARD: Final = Board(", ")"):
        for name, value in arguments.items():
            out.line(f"{name}={value},")


def _optional_settings(game: Game) -> dict[str, str]:
    """Only those that the game uses."""
    settings = game.settings
    decks = settings.deck_options.items()
    names = {
        "spots": [spot.name for spot in game.spots],
        "own_spots": [spot.name for spot in game.spots if spot.each],
        "pile_tags": list(settings.ticket_piles),
        "own_display_decks": [deck for deck, options in decks if options.refill == "own"],
        "undisplayed_decks": [deck for deck, options in decks if options.refill == "none"],
        "open_decks": [deck for deck, options in decks if options.open],
        "actions": sorted(clause.name for clause in game.clauses if isinstance(clause.meaning, CustomAction)),
    }
    found = {"tokens": "tuple(TOKEN.values())"} if game.tokens else {}
    found |= {"regions": "REGIONS"} if game.regions else {}
    found |= {key: tuple_of(map(literal, words)) for key, words in names.items() if words}
    if settings.first_cards:
        found["first_cards"] = dict_of(settings.first_cards)
    if settings.turn_buildings is not None:
        found["turn_buildings"] = tuple_of(map(literal, settings.turn_buildings))
    return found


def _deal(deal: TicketDeal) -> str:
    more = _keywords(
        also=deal.also and dict_of(deal.also),
        rest=deal.rest != "deck" and literal(deal.rest),
        split=deal.split,
        most=deal.most is not None and str(deal.most),
        most_by_tag=deal.most_by_tag and dict_of(deal.most_by_tag),
    )
    return f"TicketDeal(draw={deal.draw}, keep={deal.keep}{more})"


def _tokens_on(game: Game, place: City | Route) -> str:
    shown = [f"TOKEN[{literal(game.tokens[token].name)}]" for token in sorted(place.shows)]
    return _keywords(shows=shown and tuple_of(shown), first_tokens=place.tokens and dict_of(place.tokens))


def _keywords(**values: object) -> str:
    """Further arguments, less those that are empty or false."""
    return "".join(f", {name}={value}" for name, value in values.items() if value)


def _city(game: Game, city: int) -> str:
    return f"CITY[{literal(game.cities[city].name)}]"


def _marks(tags: frozenset[str], numbers: Mapping[str, int], twin: int = 1) -> str:
    marks = f", tags={tuple_of(map(literal, sorted(tags)))}" if tags else ""
    marks += f", numbers={dict_of(numbers)}" if numbers else ""
    return marks + (f", twin={twin}" if twin > 1 else "")
