"""What makes two games the same game, for records.

The fingerprint is part of the record format. A setting added later may enter it only where it is not the default.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from rulesdsl.compiler.model.board import City, Route, Ticket
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.game import DeckOptions, Game, TicketDeal


def route_twins(game: Game) -> list[int]:
    """For each lane, its number among those that a record could not otherwise tell apart."""
    return _numbered(_route_key(game, route) for route in game.routes)


def ticket_twins(game: Game) -> list[int]:
    return _numbered(_ticket_key(game, ticket) for ticket in game.tickets)


def unusual_lanes(game: Game) -> set[int]:
    """Those that are not beside exactly the other lanes of their kind between their cities."""
    abreast: dict[Hashable, set[int]] = {}
    for route in game.routes:
        abreast.setdefault((frozenset(route.cities), route.kind), set()).add(route.id)
    return {r.id for r in game.routes if {r.id, *r.beside} != abreast[frozenset(r.cities), r.kind]}


def fingerprint(game: Game) -> str:
    """It ignores the game's name, layout and checks, and the order of cities, routes, tickets and clauses."""
    settings = game.settings
    routes = zip(game.routes, route_twins(game), strict=True)
    tickets = zip(game.tickets, ticket_twins(game), strict=True)
    facts = {
        "players": [settings.min_players, settings.max_players],
        "pieces": [list(settings.pieces.items()), settings.kept_pieces],
        "buildings": _counts(settings.buildings),
        "cards dealt": [_counts(settings.hand), _counts(settings.display), settings.picks],
        "tickets dealt": [_deal(settings.first_tickets), _deal(settings.later_tickets)],
        "decks": game.decks,
        "cards": [[c.name, c.deck, c.color, c.wild, c.value, c.copies, *_marks(c.tags, c.numbers)] for c in game.cards],
        "cities": sorted([city.name, *_marks(city.tags, city.numbers)] for city in game.cities),
        "routes": sorted([_route_key(game, r), twin, *_marks(r.tags, r.numbers)] for r, twin in routes),
        "tickets": sorted(
            [_ticket_key(game, t), twin, t.reduced, t.penalty, *_marks(t.tags, t.numbers)] for t, twin in tickets
        ),
        "tables": {name: [sorted(table.rows.items()), table.open_ended] for name, table in game.tables.items()},
        "rules": {clause.name: clause.text for clause in game.clauses if not isinstance(clause.meaning, Check)},
    }
    facts |= {name: fact for name, fact in _optional_facts(game).items() if fact}
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def _optional_facts(game: Game) -> dict[str, Any]:
    """Each is empty for a game that doesn't use it."""
    settings = game.settings
    lanes = [(*_route_key(game, route), twin) for route, twin in zip(game.routes, route_twins(game), strict=True)]
    tickets = zip(game.tickets, ticket_twins(game), strict=True)
    deals = {"first": settings.first_tickets, "later": settings.later_tickets}
    return {
        "ticket piles": settings.ticket_piles,
        "splits": [name for name, deal in deals.items() if deal.split],
        "most kept": {
            name: [deal.most, dict(deal.most_by_tag)]
            for name, deal in deals.items()
            if deal.most is not None or deal.most_by_tag
        },
        "deck options": {deck: options for deck, options in settings.deck_options.items() if options != DeckOptions()},
        "first cards": _counts(settings.first_cards),
        "not built as a turn": sorted(
            () if settings.turn_buildings is None else set(settings.buildings) - set(settings.turn_buildings)
        ),
        "tokens": sorted(
            [t.name, t.kind, t.color, t.bank, t.each, t.visibility, t.prizes, *_marks(t.tags, t.numbers)]
            for t in game.tokens
        ),
        "spots": {spot.name: spot.each for spot in game.spots},
        "regions": {
            region.name: [
                sorted(game.cities[city].name for city in region.cities),
                *_marks(region.tags, region.numbers),
            ]
            for region in game.regions
        },
        "dead ends": sorted(city.name for city in game.cities if city.dead_end),
        "on cities": {city.name: _tokens_on(game, city) for city in game.cities if city.shows or city.tokens},
        "on routes": sorted([lanes[r.id], _tokens_on(game, r)] for r in game.routes if r.shows or r.tokens),
        "crossings": sorted([lanes[r.id], lanes[other]] for r in game.routes for other in r.crosses),
        "beside": sorted(
            [lanes[id], sorted(lanes[other] for other in game.routes[id].beside)] for id in unusual_lanes(game)
        ),
        "choices of ends": sorted(
            [
                _ticket_key(game, t),
                twin,
                sorted(zip([game.cities[c].name for c in t.cities[1:]], t.options, strict=True)),
            ]
            for t, twin in tickets
            if t.options
        ),
        "prizes": {
            name: {str(players): prizes for players, prizes in each.by_players.items()}
            for name, each in game.prizes.items()
        },
    }


def _tokens_on(game: Game, place: City | Route) -> list[object]:
    return [sorted(game.tokens[token].name for token in place.shows), sorted(_counts(place.tokens).items())]


def _route_key(game: Game, route: Route) -> tuple[Hashable, ...]:
    return (*sorted(game.cities[city].name for city in route.cities), route.kind, route.color, route.length)


def _ticket_key(game: Game, ticket: Ticket) -> tuple[Hashable, ...]:
    names = [game.cities[city].name for city in ticket.cities]
    if ticket.options:
        return (names[0], *sorted(names[1:])), ticket.points
    return tuple(names if ticket.tour else sorted(names)), ticket.points


def _numbered(names: Iterable[Hashable]) -> list[int]:
    seen: Counter[Hashable] = Counter()
    numbers = []
    for name in names:
        seen[name] += 1
        numbers.append(seen[name])
    return numbers


def _counts(counts: Mapping[str, int]) -> dict[str, int]:
    return {name: count for name, count in counts.items() if count}


def _deal(deal: TicketDeal) -> list[object]:
    return [deal.draw, deal.keep, dict(deal.also), deal.rest]


def _marks(tags: frozenset[str], numbers: Mapping[str, int]) -> list[object]:
    return [sorted(tags), sorted(numbers.items())]
