"""Networks and trails that never pass through a dead end, against walking every trail."""

import random
from itertools import permutations

import pytest

from rulesdsl.kernel.networks import completed_by, extended, worth_of
from rulesdsl.kernel.parts import City, Route, Ticket
from rulesdsl.kernel.trails.longest import longest_path
from rulesdsl.kernel.trails.routes import joined_twice, trail_edges, visits_in_order
from tests.search.networks import clique, scattered


def board_of(edges, count, dead_ends=()):
    cities = [City(at, f"city {at}", dead_end=at in dead_ends) for at in range(count)]
    return cities, [Route(at, cities[a], cities[b], "train", size, "gray") for at, (a, b, size) in enumerate(edges)]


def trails(routes, cities, used=frozenset()):
    """Every trail that starts with these cities: all its cities in turn, and its routes."""
    yield cities, used
    if not (used and cities[-1].dead_end):
        for route in routes:
            if route not in used and cities[-1] in route.cities:
                there = route.cities[route.cities[0] is cities[-1]]
                yield from trails(routes, (*cities, there), used | {route})


@pytest.fixture(scope="module")
def boards():
    rng, found = random.Random(1), []
    for _ in range(150):
        cities, routes = board_of(scattered(rng, 6, rng.randint(2, 8), 4), 6, rng.sample(range(6), rng.randint(0, 3)))
        found.append((cities, routes, {city: list(trails(routes, (city,))) for city in cities}))
    return found


def test_the_longest_trail(boards):
    for _, routes, walks in boards:
        lengths = [sum(route.length for route in used) for some in walks.values() for _, used in some]
        assert longest_path(trail_edges(routes)) == max(lengths)


def test_tickets_and_their_worth(boards):
    for cities, routes, walks in boards:
        networks = extended([], routes, sum(city.bit for city in cities if city.dead_end))
        for start, near, far in list(permutations(cities, 3))[::7]:
            reached = {visited[-1] for visited, _ in walks[start]}
            plain, choice = Ticket(0, (start, near), 5), Ticket(1, (start, near, far), 3, options=(3, 8))
            assert completed_by(networks, [plain, choice]) == (near in reached) + 2 * bool(reached & {near, far})
            assert worth_of(networks, choice) == (8 if far in reached else 3)


def test_tours_in_order(boards):
    for cities, routes, walks in boards:
        for stops in list(permutations(cities, 3))[::5]:
            rests = (iter(visited) for visited, _ in walks[stops[0]])
            assert visits_in_order(routes, stops) == any(all(stop in rest for stop in stops) for rest in rests)


def test_two_paths_that_share_no_route(boards):
    twice = 0
    for cities, routes, walks in boards:
        for start, end in list(permutations(cities, 2))[::4]:
            paths = {used for visited, used in walks[start] if visited[-1] is end and len(set(visited)) == len(visited)}
            expected = any(not one & other for one in paths for other in paths)
            assert joined_twice(routes, start, end) == expected
            twice += expected
    assert twice > 50


def test_a_long_tour_on_a_dense_map_is_still_found():
    cities, routes = board_of(clique(12), 12)
    assert visits_in_order(routes, cities)
