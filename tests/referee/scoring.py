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


def joined(routes, cities):
    reached = {cities[0]}
    while more := [route for route in routes if len(route.cities & reached) == 1]:
        reached = reached.union(*(route.cities for route in more))
    return reached.issuperset(cities)


def in_order(routes, cities):
    def walk(city, left, ahead):
        if city == ahead[0]:
            ahead = ahead[1:]
        return not ahead or any(walk(there, rest, ahead) for _, there, rest in ways_on(left, city))

    return walk(cities[0], frozenset(routes), cities)


def longest_path(routes):
    def walk(city, left):
        return max((route.length + walk(there, rest) for route, there, rest in ways_on(left, city)), default=0)

    return max((walk(city, frozenset(routes)) for route in routes for city in route.cities), default=0)


def score_ticket(routes, ticket):
    """Its points, and how they came about."""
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
            sum(joined(routes, ticket.cities) for ticket in player.tickets),
        ),
    )


def result(figures, player, rivals):
    """A player's final score, before any bonus for the longest path."""
    routes = best_network(player, rivals) if figures.building == "station" else player.routes
    tickets = [score_ticket(routes, ticket) for ticket in player.tickets]
    completed = [ticket for ticket in player.tickets if joined(routes, ticket.cities)]
    score = player.score + sum(points for points, _ in tickets)
    notes = {note for _, note in tickets}
    if any(not joined(player.routes, ticket.cities) for ticket in completed):
        notes.add("ticket completed by a borrowed route")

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
    return Result(score, len(completed), longest, frozenset(notes))


def final_standing(figures, players):
    """Each seat's final score, the winning seats, and notes on what happened."""
    results = [result(figures, player, [rival for rival in players if rival is not player]) for player in players]
    longest = max(each.longest_path for each in results)
    leads = [each.longest_path == longest > 0 for each in results]
    scores = [each.score + figures.longest_path_bonus * lead for each, lead in zip(results, leads, strict=True)]
    notes = set().union(*(each.notes for each in results))
    if sum(leads) > 1:
        notes.add("longest path shared")

    seats = list(range(len(players)))
    tests = {"score": scores}
    if figures.building != "harbor":
        tests["completed tickets"] = [each.completed for each in results]
        tests["fewest stations"] = [-len(player.buildings) for player in players]
        tests["longest path"] = leads
    for name, values in tests.items():
        best = max(values[seat] for seat in seats)
        seats = [seat for seat in seats if values[seat] == best]
        if len(seats) == 1:
            return scores, seats, notes | {f"won by {name}"}
    return scores, seats, notes | {"win shared"}
