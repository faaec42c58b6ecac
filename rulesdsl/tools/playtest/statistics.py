"""Estimates and tests. Games are independent of each other, but the seats and tickets within one are not.

So each figure is a ratio of two totals, and its variance comes from how whole games stray from that ratio.
"""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

FALSE_ALARMS = 0.01  # the chance that luck alone passes any of a report's tests

_Z_95 = NormalDist().inv_cdf(0.975)


class Sums(NamedTuple):
    """Over the games that have a base: of each one's amount and base, and of their products."""

    games: int = 0
    amount: int = 0
    base: int = 0
    amount_amount: int = 0
    amount_base: int = 0
    base_base: int = 0

    def with_games(self, amount: int, base: int, times: int = 1) -> "Sums":
        return Sums(
            self.games + times,
            self.amount + times * amount,
            self.base + times * base,
            self.amount_amount + times * amount * amount,
            self.amount_base + times * amount * base,
            self.base_base + times * base * base,
        )

    @property
    def value(self) -> float:
        return self.amount / self.base if self.base else 0.0

    @property
    def variance(self) -> float:
        """Of `value`."""
        own = Products(self.amount_amount, self.amount_base, self.amount_base, self.base_base)
        return _covariance(self, self, own) * self.games / (self.games - 1) if self.games > 1 else math.inf

    @property
    def trials(self) -> float:
        """For a rate: how many independent tries would tell as much."""
        rate, variance = self.value, self.variance
        if not 0 < variance < math.inf:
            return self.games
        return min(rate * (1 - rate) / variance, self.base)


class Products(NamedTuple):
    """Over pairs of games: of the first one's amount or base, times the second one's."""

    amount_amount: int = 0
    amount_base: int = 0
    base_amount: int = 0
    base_base: int = 0

    def with_pair(self, first: tuple[int, int], second: tuple[int, int]) -> "Products":
        return Products(
            self.amount_amount + first[0] * second[0],
            self.amount_base + first[0] * second[1],
            self.base_amount + first[1] * second[0],
            self.base_base + first[1] * second[1],
        )


class Estimate(NamedTuple):
    """A value with its 95% confidence interval. One game gives a mean no interval."""

    value: float
    low: float | None
    high: float | None


def _covariance(first: Sums, second: Sums, products: Products) -> float:
    """In whole numbers until the last step, so that equal runs differ by exactly nothing."""
    scaled = (
        products.amount_amount * first.base * second.base
        - products.amount_base * first.base * second.amount
        - products.base_amount * first.amount * second.base
        + products.base_base * first.amount * second.amount
    )
    return scaled / (first.base * second.base) ** 2


def mean(sums: Sums) -> Estimate:
    return _around(sums.value, sums.variance, sums.games - 1)


def rate(sums: Sums) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too."""
    share, weight = sums.value, _Z_95**2 / sums.trials
    middle = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Estimate(share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach)))


def chance_above(sums: Sums, limit: float) -> float:
    """How often luck would give a rate this high, if the true one were `limit`. By the ratio of likelihoods."""
    share = sums.value
    if share <= limit or not sums.games:
        return 1.0
    if limit <= 0:
        return 0.0
    surprise = sum(
        seen * math.log(seen / expected) for seen, expected in ((share, limit), (1 - share, 1 - limit)) if seen
    )
    return _tail(math.sqrt(max(0.0, 2 * sums.trials * surprise)))


def chance_below(sums: Sums, limit: float) -> float:
    games, amount, base, amount_amount, amount_base, base_base = sums
    rest = Sums(
        games, base - amount, base, base_base - 2 * amount_base + amount_amount, base_base - amount_base, base_base
    )
    return chance_above(rest, 1 - limit)


def chance_mean_above(sums: Sums, limit: float) -> float:
    """How often luck would give a mean this high, if the true one were `limit`."""
    if sums.value <= limit or sums.games < 2:
        return 1.0
    return _students_tail(sums.value - limit, sums.variance, sums.games - 1) if sums.variance > 0 else 0.0


def difference(first: Sums, second: Sums, products: Products, of_rates: bool) -> tuple[Estimate, float]:
    """The first less the second, where games come in pairs; and how often luck would give one as large."""
    gap, freedom = first.value - second.value, min(first.games, second.games) - 1
    if freedom < 1:
        return Estimate(gap, None, None), 1.0
    shared = _covariance(first, second, products) * (freedom + 1) / freedom
    variance = max(0.0, first.variance + second.variance - 2 * shared)
    if of_rates:  # as if one more game each way had differed: a few games that all agree prove little
        variance += 1 / first.games**2 + 1 / second.games**2
    if not variance:
        return Estimate(gap, gap, gap), float(gap == 0)
    return _around(gap, variance, freedom), 2 * _students_tail(gap, variance, freedom)


def holm(chances: Sequence[float], families: int = 1) -> list[bool]:
    """Which tests pass, allowing for how many there are, in one of so many families that share the risk equally."""
    passed = [False] * len(chances)
    for rank, place in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        if chances[place] * (len(chances) - rank) > FALSE_ALARMS / families:
            break
        passed[place] = True
    return passed


def _around(value: float, variance: float, freedom: int) -> Estimate:
    if freedom < 1:
        return Estimate(value, None, None)
    reach = math.sqrt(variance * freedom * math.expm1((_Z_95 / _wallace(freedom)) ** 2 / freedom))
    return Estimate(value, value - reach, value + reach)


def _wallace(freedom: int) -> float:
    """By Wallace's approximation, Student's t is as rare as a normal z of this times sqrt(f ln(1 + t²/f))."""
    return (8 * freedom + 1) / (8 * freedom + 3)


def _students_tail(gap: float, variance: float, freedom: int) -> float:
    return _tail(_wallace(freedom) * math.sqrt(freedom * math.log1p(gap**2 / variance / freedom)))


def _tail(z: float) -> float:
    return math.erfc(z / math.sqrt(2)) / 2
