"""Tuning a deck: play it, replace or reprice its worst tickets, and play again."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import counted
from rulesdsl.compiler.analysis.averages import median
from rulesdsl.compiler.analysis.ticket_points import TicketPricer
from rulesdsl.compiler.language.proof.assertions import FAILED_CHECK
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import lint_model
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.measures import Metric
from rulesdsl.tools.playtest.running.runner import run, usable_cores
from rulesdsl.tools.playtest.running.schedule import plan_for
from rulesdsl.tools.suggest.deck import DeckBuilder, ticket_for

ROUNDS = 5
GAMES_A_ROUND = 500
GAMES_TO_COMPARE = 1000

_WORST_SHARE = 0.12  # of the deck, changed in one round
_CLEAR = 1.5  # standard errors
_WINS_OFF = 0.04
_WINS_FAR_OFF = 0.07
_HARDER = 0.12
_SELDOM_KEPT = 0.15
_SURE = 1.64  # standard errors: one-sided, 95%


class _Gap(NamedTuple):
    """How far a ticket's figure is from its deck's."""

    value: float
    variance: float

    def pooled(self, other: "_Gap") -> "_Gap":
        weight = other.variance / (self.variance + other.variance)
        return _Gap(weight * self.value + (1 - weight) * other.value, weight * self.variance)

    def beyond(self, limit: float) -> bool:
        return abs(self.value) > max(limit, _CLEAR * sqrt(self.variance))


class _WinSpread(NamedTuple):
    """The variance of holders' win rates among tickets, less what luck alone would give; and that figure's error."""

    variance: float
    error: float

    def __str__(self) -> str:
        return f"{100 * sqrt(max(self.variance, 0)):.1f}"


class Tuner:
    def __init__(
        self,
        game: Game,
        builder: DeckBuilder,
        pricer: TicketPricer,
        rng: Random,
        progress: Callable[[float, str], object],
    ) -> None:
        self._game, self._builder, self._pricer, self._rng, self._progress = game, builder, pricer, rng, progress
        self._played = 0
        self._wins: dict[int, _Gap] = {}  # over every round since the ticket last changed
        self._repriced: set[int] = set()

    def tune(self, deck: Sequence[Ticket], changeable: Sequence[Ticket]) -> tuple[list[Ticket], list[str]]:
        """The deck, with each ticket in its place, and the report. A deck that got no better is left as it was."""
        copies = Counter(id(ticket.origin) for ticket in deck)
        free = [ticket.id for ticket in changeable if not ticket.options and copies[id(ticket.origin)] == 1]
        tuned = list(deck)
        for number in range(1, ROUNDS + 1):
            results = self._play(tuned, GAMES_A_ROUND, self._rng.getrandbits(32), f"Round {number} of {ROUNDS}")
            for ticket in self._worst(results, [tuned[place] for place in free]):
                tuned[ticket.id] = self._mended(results, ticket, tuned)
        changed = [(old, new) for old, new in zip(deck, tuned, strict=True) if old != new]
        if not changed:
            return tuned, [f"In {self._played:,} games no ticket stood out, so tuning changed nothing."]
        seed = self._rng.getrandbits(32)
        before, after = (self._play(each, GAMES_TO_COMPARE, seed, "Comparing") for each in (deck, tuned))
        old, new = _spread(before), _spread(after)
        replaced = sum(old.cities != new.cities for old, new in changed)
        completed = [f"{each.sums(Metric.COMPLETION).value:.0%}" for each in (before, after)]
        report = [
            f"Tuning replaced {counted(replaced, 'ticket')} and repriced {len(changed) - replaced}.",
            f"On {GAMES_TO_COMPARE:,} fresh games each, the spread of holders' win rates went from {old} to {new} "
            f"points in 100, luck aside; tickets completed went from {completed[0]} to {completed[1]}.",
        ]
        if old.variance - new.variance > _SURE * sqrt(old.error**2 + new.error**2):
            return tuned, [*report, "That is a real improvement."]
        return list(deck), [*report, "Nothing really improved: luck could explain that. The deck is left untuned."]

    def _play(self, deck: Sequence[Ticket], games: int, seed: int, doing: str) -> Results:
        linted = lint_model(self._game._replace(tickets=tuple(deck), damaged=self._game.damaged - {"tickets"}))
        # A check of the box's totals may count tickets that are not written yet.
        errors = [each for each in linted.diagnostics if each.severity == "error" and each.code != FAILED_CHECK.code]
        if errors or linted.game is None:
            raise CannotRun(f"tuning plays the game, so mend this first: {errors[0].span}: {errors[0].message}")
        plan = plan_for([linted.game], games, None, seed, ["planner"])

        def advance(played: int) -> None:
            self._played += played
            self._progress(self._played / (ROUNDS * GAMES_A_ROUND + 2 * GAMES_TO_COMPARE), doing)

        done = run(plan, usable_cores(), advance)
        if done.interrupted:
            raise KeyboardInterrupt
        results = Results(linted.game, plan, done.totals)
        if done.crash or results.finished < games / 2:
            raise CannotRun(done.crash or "most games did not finish, so tuning can't judge. Run `rulesdsl playtest`")
        return results

    def _worst(self, results: Results, tickets: Sequence[Ticket]) -> list[Ticket]:
        badness: dict[int, float] = {}
        for ticket in tickets:
            if gap := _gap(results, ticket, Metric.TICKET_WINS, Metric.HOLDER_WINS):
                known = self._wins.get(ticket.id)
                gap = self._wins[ticket.id] = known.pooled(gap) if known else gap
            if _is_flawed(results, ticket):
                badness[ticket.id] = 1.0
            elif gap and gap.beyond(_WINS_OFF):
                badness[ticket.id] = abs(gap.value)
        worst = sorted((ticket for ticket in tickets if ticket.id in badness), key=lambda ticket: -badness[ticket.id])
        return worst[: max(1, round(_WORST_SHARE * len(results.game.tickets)))]

    def _mended(self, results: Results, ticket: Ticket, deck: Sequence[Ticket]) -> Ticket:
        """A point either way for a small fault, since lint would doubt more; otherwise another journey."""
        gap = self._wins.pop(ticket.id, _Gap(0, 1))
        small = abs(gap.value) < _WINS_FAR_OFF and not _is_flawed(results, ticket)
        fair = self._pricer.fields(ticket.cities, ticket.tags).get("points")
        if small and not ticket.tour and ticket.id not in self._repriced and ticket.points == fair:
            self._repriced.add(ticket.id)
            return ticket._replace(points=max(1, ticket.points - (1 if gap.value > 0 else -1)))
        old = self._builder.journey(ticket.cities)
        peers = [
            self._pricer.path(each.cities) for each in deck if (each.tour, each.tags) == (ticket.tour, ticket.tags)
        ]
        if old is None:
            return ticket
        usual = median(path.length for path in peers if path)
        self._builder.retire(old)
        new = self._builder.best(old.path.length + (usual - old.path.length) / 4, ticket.tour) or old
        self._builder.add(new)
        self._repriced.discard(ticket.id)
        return ticket_for(self._game, self._pricer, new, ticket.id, ticket.tags)._replace(origin=ticket.origin)


def _gap(results: Results, ticket: Ticket, own: Metric, usual: Metric) -> _Gap | None:
    sums = results.of_ticket(own, ticket)
    return (
        _Gap(sums.value - results.sums(usual).value, sums.variance) if sums.games > 10 and sums.variance > 0 else None
    )


def _is_flawed(results: Results, ticket: Ticket) -> bool:
    """Too hard to complete, or not wanted."""
    done = _gap(results, ticket, Metric.TICKET_COMPLETED, Metric.COMPLETION)
    kept = results.of_ticket(Metric.TICKET_KEPT, ticket)
    return bool(done and done.value < 0 and done.beyond(_HARDER)) or (kept.games > 30 and kept.value < _SELDOM_KEPT)


def _spread(results: Results) -> _WinSpread:
    gaps = [
        gap for each in results.game.tickets if (gap := _gap(results, each, Metric.TICKET_WINS, Metric.HOLDER_WINS))
    ]
    count = max(len(gaps), 1)
    variance = sum(gap.value**2 - gap.variance for gap in gaps) / count
    error = sqrt(sum(4 * max(gap.value**2 - gap.variance, 0) * gap.variance + 2 * gap.variance**2 for gap in gaps))
    return _WinSpread(variance, error / count)
