"""The figures by which a game is set beside the published boards."""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from typing import assert_never

from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.measures import WHOLE_WIN, Metric
from rulesdsl.tools.playtest.statistics import Sums

UNWANTED = 0.03  # of the times that a ticket came up
UNUSED = 0.01  # of games

_GAMES_FOR_EXTREMES = 50  # with fewer, the best and the worst of many tickets or routes are mostly luck
_AVERAGE_HOLDERS = 10  # added to each ticket's own, so that one that was seldom kept doesn't set the extreme


class Yardstick(StrEnum):
    ROUNDS = auto()
    SCORE = auto()
    WINNING_SCORE = auto()
    WINNING_MARGIN = auto()
    FIRST_TO_LAST = auto()
    TICKETS_KEPT = auto()
    TICKET_COMPLETION = auto()
    DRY_GAMES = auto()  # of the deck that is dry most
    DRY_TURNS = auto()
    SHORT_GAMES = auto()
    MOST_BLOCKING_ROUTE = auto()
    BOTTLENECK = auto()  # the most harm done by a route that many tickets need
    UNUSED_ROUTES = auto()  # as a share of the routes
    UNWANTED_TICKETS = auto()  # as a share of the tickets
    BEST_TICKET_WINS = auto()
    WORST_TICKET_WINS = auto()
    HARDEST_TICKET = auto()  # how far its completion is below the deck's


WHOLE_GAME = {
    Yardstick.ROUNDS: Metric.ROUNDS,
    Yardstick.SCORE: Metric.SCORE,
    Yardstick.WINNING_SCORE: Metric.WINNING_SCORE,
    Yardstick.WINNING_MARGIN: Metric.MARGIN,
    Yardstick.FIRST_TO_LAST: Metric.SPREAD,
    Yardstick.TICKETS_KEPT: Metric.TICKETS_HELD,
    Yardstick.TICKET_COMPLETION: Metric.COMPLETION,
    Yardstick.SHORT_GAMES: Metric.SHORT_GAMES,
}


def measure(results: Results, yardstick: Yardstick) -> float | None:
    """None if the games tell nothing of it."""
    is_of_the_whole = yardstick in (*WHOLE_GAME, Yardstick.DRY_GAMES, Yardstick.DRY_TURNS)
    if not is_of_the_whole and results.finished < _GAMES_FOR_EXTREMES:
        return None
    links, decks = [link.name for link in results.subjects.links], [(deck,) for deck in results.game.decks]
    match yardstick:
        case (
            Yardstick.ROUNDS
            | Yardstick.SCORE
            | Yardstick.WINNING_SCORE
            | Yardstick.WINNING_MARGIN
            | Yardstick.FIRST_TO_LAST
            | Yardstick.TICKETS_KEPT
            | Yardstick.TICKET_COMPLETION
            | Yardstick.SHORT_GAMES
        ):
            return _highest([results.sums(WHOLE_GAME[yardstick])])
        case Yardstick.DRY_GAMES:
            return _highest(results.sums(Metric.DRY_GAMES, deck) for deck in decks)
        case Yardstick.DRY_TURNS:
            return _highest(results.sums(Metric.DRY_TURNS, deck) for deck in decks)
        case Yardstick.MOST_BLOCKING_ROUTE:
            return _highest(results.sums(Metric.ROUTE_BLOCKED, link) for link in links)
        case Yardstick.BOTTLENECK:
            harms = Metric.ROUTE_BLOCKED, Metric.ROUTE_COST_TICKET
            return _highest(results.sums(harm, link.name) for link, _ in results.busy_links for harm in harms)
        case Yardstick.UNUSED_ROUTES:
            return _share_at_most(UNUSED, [results.sums(Metric.ROUTE_CLAIMED, link) for link in links])
        case Yardstick.UNWANTED_TICKETS:
            return _share_at_most(UNWANTED, [results.of_ticket(Metric.TICKET_KEPT, each) for each in results.tickets])
        case Yardstick.BEST_TICKET_WINS:
            return _extreme(max, results, Metric.TICKET_WINS, Metric.HOLDER_WINS, WHOLE_WIN)
        case Yardstick.WORST_TICKET_WINS:
            return _extreme(min, results, Metric.TICKET_WINS, Metric.HOLDER_WINS, WHOLE_WIN)
        case Yardstick.HARDEST_TICKET:
            lowest = _extreme(min, results, Metric.TICKET_COMPLETED, Metric.COMPLETION, 1)
            return None if lowest is None else results.sums(Metric.COMPLETION).value - lowest
        case _:
            assert_never(yardstick)


def _highest(figures: Iterable[Sums]) -> float | None:
    return max((sums.value for sums in figures if sums.games), default=None)


def _share_at_most(limit: float, figures: Iterable[Sums]) -> float | None:
    seen = [sums.value <= limit for sums in figures if sums.games]
    return sum(seen) / len(seen) if seen else None


def _extreme(
    pick: Callable[[list[float]], float], results: Results, of_one: Metric, of_all: Metric, unit: int
) -> float | None:
    usual, weight = results.sums(of_all), _AVERAGE_HOLDERS * unit
    if not usual.games:
        return None
    figures = [results.of_ticket(of_one, ticket) for ticket in results.tickets]
    return pick([(sums.amount + weight * usual.value) / (sums.base + weight) for sums in figures])
