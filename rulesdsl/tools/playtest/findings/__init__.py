"""What a designer should change. A finding is large enough to matter, and too clear to be luck; a lead is less."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rulesdsl.tools.playtest.findings import decks, flow, routes, tickets, unused_rules
from rulesdsl.tools.playtest.findings.finding import Finding, Sureness, Topic, Trial
from rulesdsl.tools.playtest.findings.leads import LEAD_CHECKS
from rulesdsl.tools.playtest.published import Peers
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.statistics import holm
from rulesdsl.tools.playtest.yardsticks import Yardstick, measure

__all__ = ["Finding", "Sureness", "Topic", "judge"]

_MOST_OF_A_KIND = 3
_EXPLAINED = 0.6  # the share of its tickets that, once named by earlier findings, makes a finding an echo
_SLACK = 0.25  # over the worst published figure, which is itself an estimate: as a share of it,
_MOST_SLACK = 0.05  # but no more than this
_GAMES_FOR_LEADS = 30
# How many such leads luck alone would give, among all those tested.
_FLUKES = ((0.005, Sureness.SURE), (0.05, Sureness.LIKELY), (0.2, Sureness.POSSIBLE))


class _FindingKind(NamedTuple):
    trials: Callable[[Results], Iterable[Trial]]
    needs_earnest_bots: bool = True
    yardstick: Yardstick | None = None  # it gives only leads if by this a published board is as bad


# In the order of the report.
_CHECKS = (
    _FindingKind(flow.stalls, needs_earnest_bots=False),
    _FindingKind(routes.bridges),
    _FindingKind(tickets.overpaid),
    _FindingKind(decks.cards_run_out, yardstick=Yardstick.DRY_TURNS),
    _FindingKind(decks.tickets_run_out, yardstick=Yardstick.SHORT_GAMES),
    _FindingKind(flow.endings_missed, needs_earnest_bots=False),
    _FindingKind(routes.bottlenecks, yardstick=Yardstick.BOTTLENECK),
    _FindingKind(tickets.too_many_missed),
    _FindingKind(tickets.winning, yardstick=Yardstick.BEST_TICKET_WINS),
    _FindingKind(flow.unfair_seats, needs_earnest_bots=False),
    _FindingKind(tickets.too_hard, yardstick=Yardstick.HARDEST_TICKET),
    _FindingKind(unused_rules.unbuilt),
    _FindingKind(unused_rules.unused_actions),
    _FindingKind(unused_rules.idle_clauses),
    _FindingKind(tickets.unwanted, yardstick=Yardstick.UNWANTED_TICKETS),
    _FindingKind(routes.unused, yardstick=Yardstick.UNUSED_ROUTES),
)


def judge(results: Results, peers: Peers) -> tuple[list[Finding], list[Finding]]:
    """The findings, and the leads. A thing is named once."""
    found = flow.failures(results)
    explained: set[int] = set()
    doubtful: list[Trial] = []
    for check in _CHECKS:
        if check.needs_earnest_bots and results.careless_bots:
            continue
        trials = list(check.trials(results))
        if _as_published(results, peers, check.yardstick):
            doubtful += _as_leads(trials, " Some published boards are no better in this.")
            continue
        passed = holm([trial.chance for trial in trials], len(_CHECKS))
        doubtful += _as_leads(trials)
        clear = [trial for trial, is_clear in zip(trials, passed, strict=True) if is_clear]
        alike = []
        for trial in sorted(clear, key=lambda trial: -trial.size):
            if trial.finding is not None and not _is_echo(trial, explained):
                alike.append(trial.finding)
                explained |= trial.explains
        doubtful = [each for each in doubtful if not any(_is_same(each.finding, one) for one in alike)]
        found += _the_first_few(alike)
    is_broken = bool(explained) and explained == results.all_tickets  # so its other figures mean little
    if is_broken or results.finished < _GAMES_FOR_LEADS:
        return found, []
    if not results.careless_bots:
        doubtful = [lead for check in LEAD_CHECKS for lead in _as_leads(list(check(results, peers)))] + doubtful
    return found, _leads([each for each in doubtful if not _is_echo(each, explained)], found)


def _is_same(first: Finding | None, second: Finding) -> bool:
    return first is not None and (first.code, first.about) == (second.code, second.about)


def _is_echo(trial: Trial, explained: set[int]) -> bool:
    return bool(trial.echoes) and len(trial.echoes & explained) >= _EXPLAINED * len(trial.echoes)


def _as_published(results: Results, peers: Peers, yardstick: Yardstick | None) -> bool:
    if yardstick is None or yardstick not in peers.highest:
        return False
    own, worst = measure(results, yardstick), peers.highest[yardstick]
    return own is not None and 0 < own <= worst + min(_SLACK * worst, _MOST_SLACK)


def _as_leads(trials: Sequence[Trial], note: str = "") -> list[Trial]:
    leads = []
    for trial in sorted(trials, key=lambda trial: -trial.size):
        sureness = next((word for most, word in _FLUKES if trial.chance * len(trials) <= most), None)
        if trial.finding is not None and sureness is not None:
            lead = trial.finding._replace(problem=trial.finding.problem + note, sureness=sureness)
            leads.append(trial._replace(finding=lead))
    return leads


def _leads(trials: Iterable[Trial], found: Sequence[Finding]) -> list[Finding]:
    """The surest first, in each kind and then among them all."""
    named = {finding.about for finding in found}
    by_code: dict[str, list[Finding]] = {}
    for _, lead, *_ in trials:
        if lead is not None and (lead.about.kind == "game" or lead.about not in named):
            named.add(lead.about)
            by_code.setdefault(lead.code, []).append(lead)
    leads = [lead for alike in by_code.values() for lead in _the_first_few(sorted(alike, key=_doubt))]
    return sorted(leads, key=_doubt)


def _doubt(lead: Finding) -> int:
    return list(Sureness).index(lead.sureness)


def _the_first_few(alike: list[Finding]) -> list[Finding]:
    if len(alike) <= _MOST_OF_A_KIND:
        return alike
    *first, last = alike[:_MOST_OF_A_KIND]
    more = f" The same goes for {len(alike) - _MOST_OF_A_KIND} more."
    return [*first, last._replace(problem=last.problem + more)]
