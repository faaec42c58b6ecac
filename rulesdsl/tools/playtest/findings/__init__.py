"""What a designer should change. A finding is large enough to matter, and too clear to be luck."""

from collections.abc import Callable, Iterable

from rulesdsl.tools.playtest.findings import decks, flow, routes, tickets
from rulesdsl.tools.playtest.findings.finding import Finding, Trial
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.statistics import holm

__all__ = ["Finding", "findings_of"]

Check = Callable[[Results], Iterable[Trial]]

_MOST_OF_A_KIND = 3
_EXPLAINED = 0.6  # the share of its tickets that, once named by earlier findings, makes a finding an echo

# In the order of the report. False marks those that hold however badly the bots play.
_CHECKS: tuple[tuple[Check, bool], ...] = (
    (flow.stalls, False),
    (routes.bridges, True),
    (tickets.overpaid, True),
    (decks.cards_run_out, True),
    (decks.tickets_run_out, True),
    (flow.endings_missed, False),
    (routes.bottlenecks, True),
    (tickets.too_many_missed, True),
    (tickets.winning, True),
    (flow.unfair_seats, False),
    (tickets.too_hard, True),
    (flow.unbuilt, True),
    (flow.idle_clauses, True),
    (tickets.unwanted, True),
    (routes.unused, True),
)


def findings_of(results: Results) -> list[Finding]:
    found = flow.failures(results)
    explained: set[int] = set()
    for check, needs_earnest_bots in _CHECKS:
        if needs_earnest_bots and results.careless_bots:
            continue
        trials = list(check(results))
        passed = holm([trial.chance for trial in trials], len(_CHECKS))
        clear = [trial for trial, is_clear in zip(trials, passed, strict=True) if is_clear]
        alike = []
        for trial in sorted(clear, key=lambda trial: -trial.size):
            echo = trial.echoes and len(trial.echoes & explained) >= _EXPLAINED * len(trial.echoes)
            if trial.finding is not None and not echo:
                alike.append(trial.finding)
                explained |= trial.explains
        found += _the_first_few(alike)
    return found


def _the_first_few(alike: list[Finding]) -> list[Finding]:
    if len(alike) <= _MOST_OF_A_KIND:
        return alike
    *first, last = alike[:_MOST_OF_A_KIND]
    more = f" The same goes for {len(alike) - _MOST_OF_A_KIND} more."
    return [*first, last._replace(problem=last.problem + more)]
