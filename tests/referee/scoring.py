"""The final score, by walking every path."""

from itertools import product
from typing import NamedTuple

from tests.referee.box import BUILDINGS_EACH


class Result(NamedTuple):
    score: int
    completed: int
    longest_path: int
    notes: frozenset  # the rarer things that happened, so that a test can tell that it met them


def ways_on(routes, city):
    """Each (route, its other city, the routes left) from `city`."""
    return [(route, min(route.cities - {city}), routes - {route}) for route in routes if city in route.cities]


def networks(routes):
    """The cities of each. Routes that meet only at a dead end are not joined."""
    found = []
    for route in routes:
        met = [cities for cities in found if cities & (route.cities - route.dead_ends)]
        found = [cities for cities in found if cities not in met] + [route.cities.union(*met)]
    return found


def joined(routes, cities):
    return any(network.issuperset(cities) for network in networks(routes))


def is_completed(routes, ticket):
    return score_ticket(routes, ticket)[0] > 0


def in_order(routes, cities):
    def walk(city, left, ahead):
        if city == ahead[0]:
            ahead = ahead[1:]
        return not ahead or any(walk(there, rest, ahead) for _, there, rest in ways_on(left, city))

    return walk(cities[0], frozenset(routes), cities)


def longest_path(routes):
    def walk(city, left):
        ways = ways_on(left, city)
        return max((way.length + (0 if to in way.dead_ends else walk(to, rest)) for way, to, rest in ways), default=0)

    return max((walk(city, frozenset(routes)) for route in routes for city in route.cities), default=0)


def score_ticket(routes, ticket):
    """Its points, and how they came about."""
    if ticket.choices:
        start, *ends = ticket.cities
        won = [points for end, points in zip(ends, ticket.choices, strict=True) if joined(routes, (start, end))]
        return max(won, default=-ticket.penalty), f"ticket with {min(len(won), 2)} of its ends joined"
    kind = "ticket" if ticket.reduced is None else "tour"
    if not joined(routes, ticket.cities):
        return -ticket.penalty, f"{kind} failed"
    if kind == "ticket":
        return ticket.points, "ticket completed"
    if in_order(routes, ticket.cities):
        return ticket.points, "tour in order"
    return ticket.reduced, "tour out of order"


def best_network(player, rivals):
    """The player's routes, with the best choice of one rival's route for each station."""
    offers = [
        [None, *(route for rival in rivals for route in rival.routes if city in route.cities)]
        for city in player.buildings
    ]
    return max(
        ([*player.routes, *filter(None, loans)] for loans in product(*offers)),
        key=lambda routes: (
            sum(score_ticket(routes, ticket)[0] for ticket in player.tickets),
            sum(is_completed(routes, ticket) for ticket in player.tickets),
        ),
    )


def result(figures, player, rivals):
    """A player's final score, before any bonus for the longest path."""
    routes = best_network(player, rivals) if figures.building == "station" else player.routes
    tickets = [score_ticket(routes, ticket) for ticket in player.tickets]
    completed = [ticket for ticket in player.tickets if is_completed(routes, ticket)]
    score = player.score + sum(points for points, _ in tickets)
    notes = {note for _, note in tickets}
    if any(not is_completed(player.routes, ticket) for ticket in completed):
        notes.add("ticket completed by a borrowed route")
    through = [route._replace(dead_ends=frozenset()) for route in routes]
    if any(is_completed(through, ticket) for ticket in player.tickets if ticket not in completed):
        notes.add("ticket stopped by a dead end")

    unbuilt = BUILDINGS_EACH - len(player.buildings)
    if figures.building == "station":
        score += 4 * unbuilt
    if figures.building == "harbor":
        score -= 4 * unbuilt
        for city in player.buildings:
            served = [ticket for ticket in completed if city in ticket.cities]
            score += figures.harbor_points[min(len(served), 3)]
            notes.add(f"harbor with {len(served)} tickets" if len(served) <= 3 else "harbor with over 3 tickets")
            notes.update("harbor with a tour" for ticket in served if ticket.reduced is not None)
    longest = longest_path(player.routes) if figures.longest_path_bonus else 0
    if longest and through != routes and longest_path(through) > longest:
        notes.add("path stopped by a dead end")
    return Result(score, len(completed), longest, frozenset(notes))


def leaders(values):
    """Whether each is the greatest. It takes at least 1."""
    return [value == max(values) > 0 for value in values]


def prizes_by_place(values, prizes):
    """Each value's prize. Equals share the higher place, the next is skipped, and None has no place."""
    ranked = sorted((value for value in values if value is not None), reverse=True)
    return [0 if value is None else (*prizes, *[0] * len(values))[ranked.index(value)] for value in values]


def final_standing(referee):
    """Each seat's final score, the winning seats, and notes on what happened."""
    figures, players = referee.figures, referee.players
    results = [result(figures, player, [rival for rival in players if rival is not player]) for player in players]
    leads, globetrotters = leaders([each.longest_path for each in results]), leaders([r.completed for r in results])
    scores = [
        each.score + bonus + figures.longest_path_bonus * lead + figures.globetrotter_bonus * globetrotter
        for each, bonus, lead, globetrotter in zip(results, referee.bonuses(results), leads, globetrotters, strict=True)
    ]
    notes = set().union(*(each.notes for each in results))
    if sum(leads) > 1:
        notes.add("longest path shared")
    if figures.globetrotter_bonus and sum(globetrotters) > 1:
        notes.add("globetrotter shared")

    seats = list(range(len(players)))
    tests = {"score": scores} | referee.tie_breaks(results, leads)
    for name, values in tests.items():
        best = max(values[seat] for seat in seats)
        seats = [seat for seat in seats if values[seat] == best]
        if len(seats) == 1:
            return scores, seats, notes | {f"won by {name}"}
    return scores, seats, notes | {"win shared"}
