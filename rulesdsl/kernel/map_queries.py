"""What rules ask about the map, and about a player's networks on it."""

from collections.abc import Sequence

from .bits import CitySet, TicketSet, union
from .networks import worth_of
from .parts import Region, Route, Ticket
from .player import Player
from .state import State
from .trails.routes import joined_twice


def partly_in(parts: Sequence[Route | Ticket | Region], cities: CitySet) -> int:
    return union([part.bit for part in parts if part.places & cities])


def wholly_in(parts: Sequence[Route | Ticket | Region], cities: CitySet) -> int:
    return union([part.bit for part in parts if part.places and part.places & cities == part.places])


def connects(you: Player, start: CitySet, end: CitySet) -> bool:
    return you.joined_to(start) & end != 0


def connected_regions(state: State, you: Player) -> int:
    return union([wholly_in(state.board.regions, network) for network in you.networks])


def ticket_worth(state: State, ticket: Ticket) -> int:
    if ticket.options:
        for player in state.players:
            if player.tickets & ticket.bit:
                return worth_of(state.ticket_networks(player), ticket)
    return ticket.points


def twice_joined(state: State, you: Player) -> TicketSet:
    """A ticket with a choice of ends needs one of them so joined, and a tour needs every leg."""
    routes = state.board.routes_in(you.usable)
    found = 0
    for ticket in state.board.tickets_in(state.completed(you)):
        cities = ticket.cities
        if ticket.options:
            twice = any(joined_twice(routes, cities[0], end) for end in cities[1:])
        else:
            twice = all(joined_twice(routes, cities[at - 1], cities[at]) for at in range(1, len(cities)))
        if twice:
            found |= ticket.bit
    return found
