"""A game as lists of items, each with the facts that `diff` compares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

from rulesdsl.compiler.analysis.fingerprint import unusual_lanes
from rulesdsl.compiler.model.board import Card, City, Region, Route, Ticket, Token
from rulesdsl.compiler.model.game import DeckOptions, Game

Facts: TypeAlias = tuple[tuple[str, str], ...]  # each a label and its value
Items: TypeAlias = Iterable[tuple[tuple[str, ...], Facts]]  # what tells each item apart, and the rest of it
Names: TypeAlias = Sequence[str]  # of a game's cities, by id


def _facts(values: Mapping[str, object], item: City | Region | Route | Ticket | Card | Token | None = None) -> Facts:
    if item is not None:
        values = {**values, "tags": _set(item.tags), **dict(sorted(item.numbers.items()))}
    return tuple((label, str(value)) for label, value in values.items() if value is not None and value != "")


def _set(words: Iterable[str]) -> str:
    return ", ".join(sorted(words))


def _yes(flag: bool) -> str:
    return "yes" if flag else ""


def _numbers(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def settings_of(game: Game, _: Names) -> Items:
    settings = game.settings
    values: dict[str, object] = {
        "name": game.name,
        "players.min": settings.min_players,
        "players.max": settings.max_players,
        "colors": _set(settings.colors),
        "turn.picks": settings.picks,
        "ticket-piles": ", ".join(settings.ticket_piles),
    }
    if len(settings.pieces) > 1 or settings.kept_pieces != sum(settings.pieces.values()):
        values["setup.pieces"] = settings.kept_pieces
    if settings.turn_buildings is not None and set(settings.turn_buildings) != set(settings.buildings):
        values["turn.build"] = _set(settings.turn_buildings) or "nothing"
    groups: dict[str, Mapping[str, object]] = {
        "pieces": settings.pieces,
        "buildings": settings.buildings,
        "tags": {noun: _set(tags) for noun, tags in settings.tags.items()},
        "numbers": {noun: _set(names) for noun, names in settings.numbers.items()},
        "setup.hand": {deck: count for deck, count in settings.hand.items() if count},
        "setup.display": {deck: count for deck, count in settings.display.items() if count},
        "setup.cards": settings.first_cards,
    }
    for deck, options in settings.deck_options.items():
        refill = "" if options.refill == DeckOptions().refill else options.refill
        groups[f"decks.{deck}"] = {"refill": refill, "open": _yes(options.open)}
    for path, deal in ("setup.tickets", settings.first_tickets), ("turn.tickets", settings.later_tickets):
        groups |= {path: {"draw": deal.draw, "keep": deal.keep, "rest": deal.rest}, f"{path}.also": deal.also}
        values |= {f"{path}.split": _yes(deal.split), f"{path}.most": deal.most or ""}
        groups[f"{path}.most"] = deal.most_by_tag
    values |= {f"{path}.{name}": value for path, group in groups.items() for name, value in group.items()}
    return [((path,), _facts({"": value})) for path, value in values.items() if value != ""]


def cards_of(game: Game, _: Names) -> Items:
    for card in game.cards:
        face = card.face if len(game.decks) == 1 else f"{card.face} ({card.deck} deck)"
        values = {"count": card.copies, "value": card.value, "wild": "yes" if card.wild else None}
        yield (face, card.color or ""), _facts(values, card)


def tokens_of(game: Game, _: Names) -> Items:
    for token in game.tokens:
        values = {
            "bank": token.bank,
            "each": token.each or None,
            "secret": _yes(token.visibility == "secret"),
            "counted": _yes(token.visibility == "counted"),
            "prizes": _numbers(token.prizes),
        }
        yield (token.name,), _facts(values, token)


def spots_of(game: Game, _: Names) -> Items:
    return [((spot.name,), _facts({"each": _yes(spot.each)})) for spot in game.spots]


def prizes_of(game: Game, _: Names) -> Items:
    for name, prizes in game.prizes.items():
        rows = sorted((players or 0, row) for players, row in prizes.by_players.items())
        yield (name,), _facts({f"for {players} players:" if players else "": _numbers(row) for players, row in rows})


def tables_of(game: Game, _: Names) -> Items:
    for name, table in game.tables.items():
        last = max(table.rows, default=0) if table.open_ended else None
        yield (name,), _facts({f"for {key}{'+' * (key == last)}:": table.rows[key] for key in sorted(table.rows)})


def sentences_of(under_checks: bool) -> Callable[[Game, Names], Items]:
    def listing(game: Game, _: Names) -> Items:
        tidied = {clause.name: clause.text for clause in game.clauses}
        for each in game.sentences:
            if each.under_checks == under_checks:
                yield (each.name,), _facts({"": tidied.get(each.name, " ".join(each.text.split()))})

    return listing


def cities_of(game: Game, names: Names) -> Items:
    for city in game.cities:
        region = None if city.region is None else game.regions[city.region].name
        yield (names[city.id],), _facts({"dead-end": _yes(city.dead_end), "region": region, **_on(game, city)}, city)


def regions_of(game: Game, _: Names) -> Items:
    return [((region.name,), _facts({}, region)) for region in game.regions]


def _on(game: Game, place: City | Route) -> dict[str, str]:
    return {
        "shows": _set(game.tokens[token].name for token in place.shows),
        "tokens": ", ".join(f"{count} {name}" for name, count in sorted(place.tokens.items())),
    }


def routes_of(game: Game, names: Names, with_kind: bool) -> Items:
    unusual = unusual_lanes(game)
    for route in game.routes:
        values = {
            "kind": route.kind if with_kind else None,
            "length": route.length,
            "color": route.color,
            "double": _double(game, route) if route.id in unusual else None,
            "crosses": _set({" - ".join(either_way(game.routes[id].cities, names)) for id in route.crosses}),
            **_on(game, route),
        }
        yield either_way(route.cities, names), _facts(values, route)


def _double(game: Game, route: Route) -> str | None:
    if any(game.routes[lane].kind != route.kind for lane in route.beside):
        return "with any kind"
    return None if route.beside else "no"


def drawing_of(game: Game, names: Names) -> dict[tuple[str, ...], Facts]:
    """What only the pictures show."""
    found: dict[tuple[str, ...], Facts] = {}
    for city in game.cities:
        layout = city.layout
        place = {axis: getattr(layout, axis) for axis in ("lat", "lon", "x", "y")}
        values = {axis: f"{value:.10g}" for axis, value in place.items() if value is not None}
        shift = ", ".join(f"{value:.10g}" for value in layout.shift) if any(layout.shift) else None
        found[names[city.id],] = _facts({**values, "shift": shift, "label": layout.label})
    lanes: dict[tuple[str, ...], list[Route]] = {}
    for route in game.routes:
        lanes.setdefault(either_way(route.cities, names), []).append(route)
    for ends, routes in lanes.items():
        # A bend is to the left, so it changes sign with the direction in which a route is written.
        bends = {r.bend if names[r.cities[0]] == ends[0] else 0 - r.bend for r in routes if r.bend is not None}
        wraps = {"yes" if route.wrap else "no" for route in routes if route.wrap is not None}
        found[ends] = _facts({"bend": _set(f"{bend:g}" for bend in bends), "wrap": _set(wraps)})
    return found


def tickets_of(game: Game, names: Names) -> Items:
    for ticket in game.tickets:
        if ticket.options:
            start, *ends = (names[city] for city in ticket.cities)
            points = dict(sorted(zip(ends, ticket.options, strict=True)))
            yield (
                (start, " or ".join(points)),
                _facts({f"points to {end}": each for end, each in points.items()}, ticket),
            )
            continue
        values = {"points": ticket.points, "reduced": ticket.reduced, "penalty": ticket.penalty}
        yield either_way(ticket.cities, names), _facts(values, ticket)


def either_way(cities: Sequence[int], names: Names) -> tuple[str, ...]:
    """The same from either end."""
    trip = tuple(names[city] for city in cities)
    return min(trip, trip[::-1])
