"""What is in the box, and the tables that rules look numbers up in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from rulesdsl.common.text import counted, listed
from rulesdsl.compiler.emit.prose.blocks import Headline, TextBlock, TextTable, amounts, plain_items
from rulesdsl.compiler.model.board import Card, City, Region, Route, Ticket, Token
from rulesdsl.compiler.model.expressions import Table
from rulesdsl.compiler.model.game import Game


def box(game: Game) -> Iterator[TextBlock]:
    settings = game.settings
    routes = Counter(route.kind for route in game.routes)
    spaces = sum(route.length for route in game.routes)
    kinds = listed(counted(count, f"{kind} route") for kind in settings.pieces if (count := routes[kind]))
    tours = sum(ticket.tour for ticket in game.tickets)
    tickets = counted(len(game.tickets) - tours, "ticket") + (f" and {counted(tours, 'tour')}" if tours else "")
    stock = {f"{kind} piece": count for kind, count in settings.pieces.items()}
    stock |= {f"{kind} building": count for kind, count in settings.buildings.items()}
    yield plain_items(
        [
            f"A board of {counted(len(game.cities), 'city', 'cities')}{_tagged(city.tags for city in game.cities)}.",
            f"{kinds or 'No routes'}{_tagged(route.tags for route in game.routes)}, "
            f"with {counted(spaces, 'space')} in all. Each lane of a double route counts as a route.",
            *_on_the_board(game),
            f"{tickets}{_tagged(ticket.tags for ticket in game.tickets)}.",
            f"For each player: {amounts(stock)}.",
            *(f"A place called the {spot.name}{', one for each player' * spot.each}." for spot in game.spots),
            f"Cards in {counted(len(settings.colors), 'color')}: {listed(settings.colors)}.",
        ]
    )
    yield _cards(game)
    if game.tokens:
        yield _tokens(game)
    if game.regions:
        rows = [[each.name, listed(_names(game, sorted(each.cities))), _marked(each)] for each in game.regions]
        yield _without_empty_columns([["Region", "Cities", "Marked"], *rows])


def traits(thing: Card | City | Region | Route | Ticket | Token) -> list[str]:
    """Its tags, and its numbers that are not 0."""
    return [*sorted(thing.tags), *(f"{name} {value}" for name, value in sorted(thing.numbers.items()) if value)]


def route_name(game: Game, route: Route) -> str:
    return "–".join(_names(game, route.cities))


def table_heads(table: Table) -> list[str]:
    keys = sorted(table.rows)
    return [f"{key} or more" if table.open_ended and key == keys[-1] else str(key) for key in keys]


def tables(game: Game) -> Iterator[TextBlock]:
    for name, table in game.tables.items():
        yield Headline(3, name)
        gives = [str(value) for _, value in sorted(table.rows.items())]
        yield TextTable([["For", *table_heads(table)], ["It gives", *gives]])
    for name, prizes in game.prizes.items():
        places = max(map(len, prizes.by_players.values()), default=0)
        rows = [
            ["Points" if players is None else counted(players, "player"), *map(str, won), *[""] * (places - len(won))]
            for players, won in prizes.by_players.items()
        ]
        yield Headline(3, name)
        yield TextTable([["Place", *map(str, range(1, places + 1))], *rows])


def _on_the_board(game: Game) -> Iterator[str]:
    if dead_ends := [city.name for city in game.cities if city.dead_end]:
        yield f"Dead ends: {listed(dead_ends)}. Routes into a dead end don't join one another there."
    crossings = {
        tuple(sorted((route_name(game, route), route_name(game, game.routes[other])))): None
        for route in game.routes
        for other in sorted(route.crosses)
    }
    if crossings:
        yield f"Routes that cross: {'; '.join(map(listed, crossings))}."


def _cards(game: Game) -> TextTable:
    faces: defaultdict[tuple[str, str, int, int, str], list[str]] = defaultdict(list)
    for card in game.cards:
        faces[card.deck, card.face, card.copies, card.value, _marked(card)] += [card.color] if card.color else []
    rows = [
        [deck, face, _copies(game, copies, colors), str(value), marked]
        for (deck, face, copies, value, marked), colors in faces.items()
    ]
    return _without_empty_columns([["Deck", "Card", "Copies", "Worth", "Marked"], *rows])


def _tokens(game: Game) -> TextTable:
    sorts: defaultdict[tuple[str, int, int, str, str, str], list[str]] = defaultdict(list)
    for token in game.tokens:
        name, prizes = token.name.removeprefix(f"{token.color} "), ", ".join(map(str, token.prizes))
        sorts[name, token.bank, token.each, _seen(token), prizes, _marked(token)] += filter(None, [token.color])
    rows = [
        [name, _copies(game, bank, colors), _copies(game, each, colors) if each else "", *rest]
        for (name, bank, each, *rest), colors in sorts.items()
    ]
    return _without_empty_columns([["Token", "In the bank", "For each player", "Held", "Prizes", "Marked"], *rows])


def _seen(token: Token) -> str:
    match token.visibility:
        case "open":
            return "face up"
        case "counted":
            return "face down"
        case "secret":
            return "in secret"
        case _:
            assert_never(token.visibility)


def _copies(game: Game, copies: int, colors: Sequence[str]) -> str:
    which = (
        "each color" if set(colors) == set(game.settings.colors) else "each of " * (len(colors) > 1) + listed(colors)
    )
    return f"{copies} in {which}" if colors else str(copies)


def _without_empty_columns(rows: Sequence[Sequence[str]]) -> TextTable:
    used = [column for column in range(len(rows[0])) if any(row[column] for row in rows[1:])] or [0]
    return TextTable([[row[column] for column in used] for row in rows])


def _marked(thing: Card | Region | Token) -> str:
    return ", ".join(traits(thing))


def _names(game: Game, cities: Iterable[int]) -> list[str]:
    return [game.cities[city].name for city in cities]


def _tagged(tags_of_each: Iterable[frozenset[str]]) -> str:
    counts = sorted(Counter(tag for tags in tags_of_each for tag in tags).items())
    return f" ({', '.join(f'{count} marked {tag}' for tag, count in counts)})" if counts else ""
