"""What makes two games the same game, for records.

The fingerprint is part of the record format. A setting added later may enter it only where it is not the default.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping

from rulesdsl.compiler.model.board import Route, Ticket
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.game import Game, TicketDeal


def route_twins(game: Game) -> list[int]:
    """For each lane, its number among those that a record could not otherwise tell apart."""
    return _numbered(_route_key(game, route) for route in game.routes)


def ticket_twins(game: Game) -> list[int]:
    return _numbered(_ticket_key(game, ticket) for ticket in game.tickets)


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
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def _route_key(game: Game, route: Route) -> tuple[Hashable, ...]:
    return (*sorted(game.cities[city].name for city in route.cities), route.kind, route.color, route.length)


def _ticket_key(game: Game, ticket: Ticket) -> tuple[Hashable, ...]:
    names = [game.cities[city].name for city in ticket.cities]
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
