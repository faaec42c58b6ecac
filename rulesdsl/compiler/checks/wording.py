"""How messages name the parts of a game."""

from collections.abc import Sequence

from rulesdsl.common.text import listed
from rulesdsl.compiler.model.board import Route, Ticket
from rulesdsl.compiler.model.game import Game

_MOST_NAMED = 4


def city_name(game: Game, city: int) -> str:
    return f'"{game.cities[city].name}"'


def city_names(game: Game, cities: Sequence[int]) -> str:
    names = [city_name(game, city) for city in cities[:_MOST_NAMED]]
    return listed(names if len(cities) <= _MOST_NAMED else [*names[:-1], f"{len(cities) - _MOST_NAMED + 1:,} more"])


def route_name(game: Game, route: Route) -> str:
    start, end = route.cities
    return f"the route from {city_name(game, start)} to {city_name(game, end)}"


def ticket_name(game: Game, ticket: Ticket) -> str:
    noun = "tour" if ticket.tour else "ticket"
    if len(ticket.options) > 1:
        ends = " or ".join(city_name(game, city) for city in ticket.cities[1:])
        return f"the ticket from {city_name(game, ticket.cities[0])} to {ends}"
    return f"the {noun} from {city_name(game, ticket.cities[0])} to {city_name(game, ticket.cities[-1])}"
