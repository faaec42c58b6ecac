"""What really differs between two versions that were played on the same seeds."""

from collections.abc import Iterator
from typing import NamedTuple

from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.failures import bot_label
from rulesdsl.tools.playtest.running.measures import MEANS, Key, Metric
from rulesdsl.tools.playtest.running.tally import Totals
from rulesdsl.tools.playtest.statistics import Estimate, Products, Sums, difference, holm
from rulesdsl.tools.playtest.wording import decimal, percent

_LEAST_GAMES = 20  # in each version; with fewer, the test of a difference can't be trusted
_LEAST_RATE = 0.03
_LEAST_RATE_OF_A_PART = 0.10
_LEAST_SHARE = 0.02  # of a mean; for points, of the winning score
_LEAST_MEAN = 0.1
_POINTS = (Metric.SCORE, Metric.WINNING_SCORE, Metric.MARGIN, Metric.SPREAD, Metric.CLAUSE_POINTS)


class Difference(NamedTuple):
    what: str
    before: float
    after: float
    difference: Estimate
    is_rate: bool

    @property
    def message(self) -> str:
        show = percent if self.is_rate else decimal
        verb = "rose" if self.after > self.before else "fell"
        return f"{self.what} {verb} from {show(self.before)} to {show(self.after)}."


class Comparison(NamedTuple):
    other: Results
    compared: int
    changes: list[Difference]  # of the game as a whole first, then of its parts, the largest first


def compare(new: Results, old: Results, totals: Totals) -> Comparison:
    whole = _changes(new, old, totals, dict(_of_the_whole(new, old)), _LEAST_RATE)
    parts = _changes(new, old, totals, dict(_of_the_parts(new)), _LEAST_RATE_OF_A_PART)
    largest_first = sorted(parts[1], key=lambda change: -abs(change.difference.value))
    return Comparison(old, whole[0] + parts[0], whole[1] + largest_first)


def _changes(
    new: Results, old: Results, totals: Totals, labels: dict[Key, str], least_rate: float
) -> tuple[int, list[Difference]]:
    """How many figures could be compared, and those that differ."""
    changes, chances, large = [], [], []
    for key, what in labels.items():
        after, before, is_rate = _sums(new, key), _sums(old, key), key[0] not in MEANS
        if min(after.games, before.games) >= _LEAST_GAMES:
            gap, chance = difference(after, before, totals.products.get(key, Products()), is_rate)
            scale = old.sums(Metric.WINNING_SCORE).value if key[0] in _POINTS else before.value
            least = least_rate if is_rate else max(_LEAST_MEAN, _LEAST_SHARE * abs(scale))
            changes.append(Difference(what, before.value, after.value, gap, is_rate))
            chances.append(chance)
            large.append(abs(gap.value) >= least)
    verdicts = zip(changes, holm(chances, families=2), large, strict=True)
    return len(changes), [change for change, clear, matters in verdicts if clear and matters]


def _sums(results: Results, key: Key) -> Sums:
    """A clause that a version lacks scores nothing in it."""
    if key[0] is Metric.CLAUSE_POINTS and key not in results.tally.sums:
        return Sums().with_games(0, results.plan.players, results.finished)
    return results.sums(*key)


def _of_the_whole(new: Results, old: Results) -> Iterator[tuple[Key, str]]:
    yield (Metric.STALLED, ()), "The share of games that stall"
    yield (Metric.PASSED_OUT, ()), "The share of games that end because nobody can move"
    if new.sums(Metric.WON_OUTRIGHT).amount or old.sums(Metric.WON_OUTRIGHT).amount:
        yield (Metric.WON_OUTRIGHT, ()), "The share of games that are won outright"
    yield (Metric.ROUNDS, ()), "The number of rounds"
    yield (Metric.SCORE, ()), "The mean score"
    yield (Metric.WINNING_SCORE, ()), "The winning score"
    yield (Metric.MARGIN, ()), "The winner's lead"
    yield (Metric.SPREAD, ()), "The gap from first to last"
    yield (Metric.TICKETS_HELD, ()), "The number of tickets that a player keeps"
    yield (Metric.COMPLETION, ()), "The share of tickets completed"
    yield (Metric.SHORT_GAMES, ()), "The share of games in which tickets run short"
    for clause in dict.fromkeys(new.scoring_clauses + old.scoring_clauses):
        yield (Metric.CLAUSE_POINTS, (clause,)), f'What a player scores by "{clause}"'
    for deck in new.game.decks:
        yield (Metric.DRY_GAMES, (deck,)), f"The share of games in which the {deck} deck runs out"
        yield (Metric.DRY_TURNS, (deck,)), f"The share of turns with the {deck} deck empty"
    for kind in new.building_kinds:
        yield (Metric.BUILT, (kind,)), f"The number of {kind} buildings for each player"
    for clause in new.subjects.actions:
        yield (Metric.USES, (clause,)), f'How often a player uses "{clause}"'
    for token in new.game.tokens:
        yield (Metric.TOKENS_GAINED, (token.name,)), f"The number of {token.name} tokens that a player gains"
    for seat in range(1, new.plan.players + 1):
        yield (Metric.SEAT_WINS, (str(seat),)), f"The win rate of seat {seat}"
    for bot in new.bots if len(new.bots) > 1 else ():
        yield (Metric.BOT_WINS, (bot,)), f"The win rate of {bot_label(bot)}"


def _of_the_parts(results: Results) -> Iterator[tuple[Key, str]]:
    for ticket in results.tickets:
        name = results.subjects.tickets[ticket.id]
        what = f"the {'tour' if ticket.tour else 'ticket'} {results.ticket_name(ticket)}"
        yield (Metric.TICKET_KEPT, name), f"How often {what} is kept"
        yield (Metric.TICKET_COMPLETED, name), f"How often {what} is completed"
        yield (Metric.TICKET_WINS, name), f"How often the holder of {what} wins"
    for link in results.subjects.links:
        what = f"the route {results.link_name(link)}"
        yield (Metric.ROUTE_CLAIMED, link.name), f"How often {what} is claimed"
        yield (Metric.ROUTE_BLOCKED, link.name), f"How often {what} blocks someone"
    for kind in results.building_kinds:
        for city in results.game.cities:
            yield (Metric.BUILT_AT, (kind, city.name)), f"How often {city.name} has a {kind}"
