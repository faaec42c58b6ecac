import random

import pytest

from rulesdsl.kernel.trails.longest import longest_path
from tests.search import networks
from tests.search.networks import brute_longest, unit
from tests.support.games import BOARDS

TRIANGLE = [(0, 1, 2), (1, 2, 3), (2, 0, 4)]


@pytest.mark.parametrize(
    ("edges", "length"),
    [
        pytest.param([], 0, id="no routes"),
        pytest.param([(3, 7, 5)], 5, id="one route"),
        pytest.param([(0, 1, 2), (1, 0, 3)], 5, id="there and back by parallel routes"),
        pytest.param([(0, 1, 1), (0, 2, 2), (0, 3, 3)], 5, id="two arms of a star"),
        pytest.param(TRIANGLE, 9, id="all the way round a loop"),
        pytest.param([*TRIANGLE, (0, 3, 1)], 10, id="a loop and its tail"),
        pytest.param([*TRIANGLE, (0, 3, 1), (0, 4, 5), (0, 5, 6)], 20, id="in by one tail and out by another"),
        pytest.param([*TRIANGLE, (0, 3, 5), (1, 4, 5)], 17, id="the long way between two tails"),
        pytest.param([*TRIANGLE, (0, 3, 1), (3, 4, 1), (4, 0, 1)], 12, id="a figure of eight"),
        pytest.param([*TRIANGLE, (5, 6, 8)], 9, id="a loop beats a separate route"),
        pytest.param([*TRIANGLE, (5, 6, 10)], 10, id="a separate route beats a loop"),
    ],
)
def test_small_networks(edges, length):
    assert longest_path(edges) == length


@pytest.mark.parametrize("longest", [1, 8])
def test_agrees_with_brute_force(longest):
    rng = random.Random(longest)
    for _ in range(400):
        cities = rng.randint(2, 16)
        edges = networks.scattered(rng, cities, rng.randint(1, min(cities + 4, 14)), longest)
        assert longest_path(edges) == brute_longest(edges), edges


def test_agrees_with_brute_force_where_every_city_is_odd():
    rng = random.Random(3)
    for _ in range(40):
        edges = [(a, b, rng.randint(1, 4)) for a, b, _ in networks.regular(rng, rng.choice([6, 8, 10]), 3)]
        assert longest_path(edges) == brute_longest(edges), edges


@pytest.mark.parametrize("name", BOARDS)
def test_agrees_with_brute_force_on_the_short_routes_of_a_board(name):
    rng = random.Random(4)
    board = networks.board(name)
    for _ in range(5):
        edges = networks.densest(rng, board, 24)
        assert longest_path(edges) == brute_longest(edges), edges


# An edge left out evens two cities at most, and two cities may stay odd.
@pytest.mark.parametrize(
    ("edges", "left_out"),
    [
        pytest.param(networks.clique(11), 0, id="clique of even cities"),
        pytest.param(networks.clique(12), (12 - 2) // 2, id="clique of odd cities"),
        pytest.param(networks.grid(2, 25), 23 - 1, id="ladder"),
        pytest.param(networks.grid(6, 6), (16 - 2) // 2, id="grid"),
        pytest.param(networks.rings(25, 1), (50 - 2) // 2, id="prism"),
        pytest.param(networks.rings(23, 2), (46 - 2) // 2, id="cubic with no Hamiltonian cycle"),
        pytest.param(networks.hubs(3, 25), 25 - 2, id="hubs, whose spokes are never neighbors"),
        pytest.param(unit((0, city) for city in range(1, 76)), 75 - 2, id="star"),
    ],
)
def test_networks_too_dense_for_brute_force(edges, left_out):
    assert longest_path(edges) == len(edges) - left_out


def test_parts_behind_three_bridges_cannot_all_be_reached():
    edges = []
    for first in (1, 8, 15):
        edges += [(0, first, 1)] + [(first + a, first + b, 1) for a, b, _ in networks.clique(7)]
    assert longest_path(edges) == 2 * (21 + 1)


def test_needs_no_deep_recursion():
    assert longest_path(networks.grid(2, 600)) == 3 * 600 - 2 - 597
