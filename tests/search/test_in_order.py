import random
from collections import Counter

import pytest

from rulesdsl.kernel.trails.ordered import in_order
from tests.search import networks
from tests.search.networks import brute_in_order, cities_of, unit

LINE = unit([(0, 1), (1, 2), (2, 3)])
LOOP = [*LINE, (3, 0, 1)]
STAR = unit([(0, 1), (0, 2), (0, 3)])


@pytest.mark.parametrize(
    ("edges", "stops", "ordered"),
    [
        pytest.param(LINE, [0, 1, 3], True, id="along a line"),
        pytest.param(LINE, [3, 1, 0], True, id="from the other end"),
        pytest.param(LINE, [0, 3, 1], False, id="joined, but doubling back"),
        pytest.param([*LINE, (3, 1, 1)], [0, 3, 1], True, id="crossing a stop before its turn"),
        pytest.param(STAR, [1, 2, 3], False, id="a middle stop on a spur"),
        pytest.param([*STAR, (2, 0, 1)], [1, 2, 3], True, id="a spur with a second route back"),
        pytest.param(LOOP, [0, 2, 0], True, id="a round trip"),
        pytest.param(LOOP, [0, 2, 1, 3], False, id="across a loop twice"),
        pytest.param(LINE, [0, 1, 9], False, id="a stop with no route"),
        pytest.param([*LINE, (8, 9, 1)], [0, 1, 9], False, id="a stop on another network"),
        pytest.param([], [0, 1], False, id="no routes"),
    ],
)
def test_small_networks(edges, stops, ordered):
    assert in_order(edges, stops) is ordered


def test_agrees_with_brute_force():
    rng = random.Random(1)
    for _ in range(1000):
        edges = networks.scattered(rng, rng.randint(2, 9), rng.randint(1, 10))
        stops = rng.choices(cities_of(edges), k=rng.randint(2, 6))
        assert in_order(edges, stops) is brute_in_order(edges, stops), (edges, stops)


def test_agrees_with_brute_force_where_the_first_try_settles_nothing():
    rng = random.Random(2)
    answers = Counter()
    while answers.total() < 200:
        edges = rng.choice([networks.regular(rng, 12, 3), networks.grid(3, 4), networks.honeycomb(4, 5)])
        stops = rng.sample(cities_of(edges), rng.randint(3, 7))
        if in_order(edges, stops, budget=0) is None:
            expected = brute_in_order(edges, stops)
            assert in_order(edges, stops) is expected, (edges, stops)
            assert in_order(edges, stops, budget=40) in (expected, None), (edges, stops)
            answers[expected] += 1
    assert min(answers[True], answers[False]) >= 30


def test_legs_cannot_cross_where_no_city_has_four_routes():
    # The stops lie around the rim in the order 3, 31, 45, 24, and have two routes each. So the first leg parts
    # the two ends of the last.
    edges, stops = networks.honeycomb(6, 8), [3, 45, 24, 31]
    assert in_order(edges, stops, budget=0) is None
    assert in_order(edges, stops) is False


def test_four_legs_do_not_fit_along_three_lanes():
    assert in_order(networks.grid(3, 15), [16, 28, 17, 27, 18]) is False


def test_a_whole_board_is_settled_without_a_budget_when_the_answer_is_plain():
    edges = networks.grid(80, 80)
    assert in_order(edges, [81, 6000, 150, 6310, 3240], budget=0) is True
    assert in_order([*edges, (3240, 6400, 1)], [81, 6400, 150], budget=0) is False


def test_a_budget_stops_a_hopeless_search():
    assert in_order(networks.honeycomb(40, 40), [3, 1597, 840, 839], budget=10_000) is None
