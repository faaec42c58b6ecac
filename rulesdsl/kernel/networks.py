"""Networks, and the tickets that they complete.

A network is the set of cities that some routes join. A dead end joins nothing, so it may be in several networks.
"""

from .bits import CitySet, TicketSet, union
from .parts import Route, Ticket


def joined(networks: list[CitySet], cities: CitySet, dead_ends: CitySet) -> list[CitySet]:
    """The networks, once a route joins these cities."""
    apart: list[int] = []
    junctions = cities & ~dead_ends if dead_ends else cities
    merged = cities
    for network in networks:
        if network & junctions:
            merged |= network
        elif network != cities:
            apart.append(network)
    apart.append(merged)
    return apart


def extended(networks: list[CitySet], routes: list[Route], dead_ends: CitySet) -> list[CitySet]:
    for route in routes:
        networks = joined(networks, route.places, dead_ends)
    return networks


def reached_from(networks: list[CitySet], cities: CitySet) -> CitySet:
    found = 0
    for network in networks:
        if network & cities:
            found |= network
    return found


def completed_by(networks: list[CitySet], tickets: list[Ticket]) -> TicketSet:
    completed, unreached = 0, ~union(networks)
    for ticket in tickets:
        places = ticket.places
        if ticket.has_options:
            start = ticket.cities[0].bit
            if reached_from(networks, start) & places & ~start:
                completed |= ticket.bit
        elif not places & unreached:
            for network in networks:
                if network & places == places:
                    completed |= ticket.bit
                    break
    return completed


def worth_of(networks: list[CitySet], ticket: Ticket) -> int:
    """The best points among the ends that are joined; else the lowest."""
    best = ticket.points
    if ticket.options:
        reached = reached_from(networks, ticket.cities[0].bit)
        for end, points in ticket.options.items():
            if reached & end.bit and points > best:
                best = points
    return best
