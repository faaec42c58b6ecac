"""Totals over games. They are whole numbers, so the order of adding never shows, and their size is the board's."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from operator import add
from typing import Any, NamedTuple, TypeVar

from rulesdsl.tools.playtest.running.failures import BotFailure
from rulesdsl.tools.playtest.running.match import Match
from rulesdsl.tools.playtest.running.measures import Key, Observations
from rulesdsl.tools.playtest.statistics import Products, Sums

MOST_RECORDS = 5  # of stalled games, and as many of failed ones

Row = TypeVar("Row", Sums, Products)


class Incident(NamedTuple):
    """A game that stalled, or failed."""

    number: int  # from 0
    failure: BotFailure | None
    record: dict[str, Any]


class Tally(NamedTuple):
    """Of one version."""

    sums: dict[Key, Sums]
    rounds: Counter[int]  # how many games took so many
    scores: Counter[int]
    failed: int = 0
    stalls: tuple[Incident, ...] = ()  # the first few
    failures: tuple[Incident, ...] = ()

    def plus(self, later: "Tally") -> "Tally":
        return Tally(
            _added(self.sums, later.sums),
            self.rounds + later.rounds,
            self.scores + later.scores,
            self.failed + later.failed,
            (self.stalls + later.stalls)[:MOST_RECORDS],
            (self.failures + later.failures)[:MOST_RECORDS],
        )


class Totals(NamedTuple):
    """Of the first `games` games of a plan, or of a batch of them."""

    games: int
    tallies: tuple[Tally, ...]  # one for each version
    products: dict[Key, Products]  # of the two versions' games with one seed

    @staticmethod
    def empty(versions: int) -> "Totals":
        return Totals(0, tuple(Tally({}, Counter(), Counter()) for _ in range(versions)), {})

    def plus(self, later: "Totals") -> "Totals":
        tallies = tuple(mine.plus(theirs) for mine, theirs in zip(self.tallies, later.tallies, strict=True))
        return Totals(self.games + later.games, tallies, _added(self.products, later.products))


def _added(first: Mapping[Key, Row], second: Mapping[Key, Row]) -> dict[Key, Row]:
    total = dict(first)
    for key, row in second.items():
        total[key] = type(row)(*map(add, total[key], row)) if key in total else row
    return total


def tally_of(numbers: Sequence[int], matches: Sequence[Match], seen: Iterable[Observations]) -> Tally:
    # Most amounts are 0 or 1 out of 1, so it is quicker to count the like ones first.
    alike: Counter[tuple[Key, tuple[int, int]]] = Counter()
    for observations in seen:
        alike.update(observations.items())
    sums: dict[Key, Sums] = {}
    for (key, (amount, base)), times in alike.items():
        if base:
            sums[key] = sums.get(key, Sums()).with_games(amount, base, times)
    finished = [match for match in matches if match.game.over and not match.failure]
    incidents = [
        Incident(number, match.failure, match.game.record())
        for number, match in zip(numbers, matches, strict=True)
        if match not in finished
    ]
    failures = tuple(incident for incident in incidents if incident.failure)
    return Tally(
        sums,
        Counter(-(-match.views[0].turns // match.game.players) for match in finished),
        Counter(score for match in finished for score in match.game.scores()),
        len(failures),
        tuple(incident for incident in incidents if not incident.failure)[:MOST_RECORDS],
        failures[:MOST_RECORDS],
    )


def products_of(first: Iterable[Observations], second: Iterable[Observations]) -> dict[Key, Products]:
    products: dict[Key, Products] = {}
    for one, other in zip(first, second, strict=True):
        for key in one.keys() & other.keys():
            products[key] = products.get(key, Products()).with_pair(one[key], other[key])
    return products
