"""Against textbook values, and against simulations whose truth is known."""

from random import Random
from statistics import stdev

import pytest

from rulesdsl.tools.playtest.statistics import Products, Sums, chance_above, chance_below, difference, holm, mean, rate


def sums_of(games):
    sums = Sums()
    for amount, base in games:
        sums = sums.with_games(amount, base)
    return sums


def paired(first, second, of_rates):
    products = Products()
    for one, other in zip(first, second, strict=True):
        products = products.with_pair(one, other)
    return difference(sums_of(first), sums_of(second), products, of_rates)


@pytest.mark.parametrize(("hits", "tries", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_a_rate_has_wilsons_interval(hits, tries, low, high):
    estimate = rate(sums_of([(1, 1)] * hits + [(0, 1)] * (tries - hits)))
    assert estimate == pytest.approx((hits / tries, low, high), abs=0.001)


def test_a_mean_has_students_interval():
    values = [12, 15, 9, 20, 11, 17]
    reach = 2.571 * stdev(values) / 6**0.5
    assert mean(sums_of((value, 1) for value in values)) == pytest.approx((14, 14 - reach, 14 + reach), abs=0.02)
    assert mean(sums_of([(5, 1)])) == (5, None, None)


def test_seats_that_fare_alike_count_as_one():
    outcomes = [1] * 30 + [0] * 70
    alone, in_fours = sums_of((each, 1) for each in outcomes), sums_of((4 * each, 4) for each in outcomes)
    assert rate(in_fours) == pytest.approx(rate(alone))


def test_intervals_hold_the_truth_95_times_in_100_when_games_differ():
    rng, held = Random(1), 0
    for _ in range(400):
        games = []
        for _ in range(60):
            luck, tickets = rng.choice([0.5, 0.9]), rng.randint(4, 12)
            games.append((sum(rng.random() < luck for _ in range(tickets)), tickets))
        _, low, high = rate(sums_of(games))
        held += low <= 0.7 <= high
    assert 368 <= held <= 392


def test_chances_are_near_the_binomial_ones():
    sums = sums_of([(1, 1)] * 40 + [(0, 1)] * 60)
    assert 0.0004 < chance_above(sums, 0.25) < 0.0008  # more than 39 of 100 has 0.00069, and more than 40, 0.00032
    assert chance_below(sums, 0.25) == 1
    assert chance_below(sums_of([(0, 1)] * 100), 0.5) < 1e-20
    assert chance_below(Sums(), 0.5) == chance_above(Sums(), 0.5) == 1


def test_holm_steps_down():
    assert holm([0.0049, 0.003, 0.02]) == [True, True, False]
    assert holm([0.004, 0.004, 0.004]) == [False] * 3
    assert holm([0.006], families=2) == [False]


def test_pairing_shows_a_small_steady_gain():
    rng = Random(2)
    before = [(rng.randrange(400), 4) for _ in range(50)]
    estimate, chance = paired([(amount + rng.choice([3, 5]), 4) for amount, _ in before], before, False)
    assert 0.85 < estimate.low < 1 < estimate.high < 1.15
    assert chance < 1e-9
    assert paired(before, before, False) == ((0, 0, 0), 1)


@pytest.mark.parametrize("share", [0.03, 0.5])
def test_unrelated_runs_differ_no_more_often_than_chance_says(share):
    rng = Random(3)

    def games():
        return [(rng.random() < share, 1) for _ in range(25)]

    assert sum(paired(games(), games(), True)[1] < 0.01 for _ in range(1000)) <= 15
