"""The short summary for the terminal."""

from collections.abc import Iterator
from pathlib import Path

from rulesdsl.common.files import shell_word
from rulesdsl.common.text import counted, visible
from rulesdsl.tools.playtest.comparison import Comparison
from rulesdsl.tools.playtest.report.contents import Report
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.match import bot_label
from rulesdsl.tools.playtest.running.measures import MEANS, Metric, Name
from rulesdsl.tools.playtest.wording import figure, with_interval, wrap

_MOST_CHANGES = 12
_LABEL_WIDTH = 23


def as_text(report: Report, width: int) -> str:
    results = report.results

    def wrapped(text: str, lead: str = "") -> list[str]:
        return wrap(text, width, lead, " " * len(lead))

    lines = wrapped(
        f"{results.game.name}: {counted(results.games, 'game')} among {report.players}, seed {results.plan.seed}. "
        "These are bots' results; people may play otherwise."
    )
    lines += [line for caution in report.cautions for line in wrapped(caution)]
    if report.comparison:
        lines += ["", *wrapped(f"Against {report.other_name}, on the same seeds")]
        lines += [line for change in _changes(report.comparison) for line in wrapped(change, "  - ")]
    lines += ["", "Findings" if report.findings else "No findings: nothing stands out from luck."]
    for number, finding in enumerate(report.findings, 1):
        lead = f"{number:>3}. "
        lines += wrapped(finding.problem, lead) + wrapped(finding.advice, " " * len(lead))
        lines.append(visible(f"{' ' * len(lead)}--> {_shown(finding.path)}:{finding.line}"))
    if results.finished:
        lines += ["", "Figures, with 95% confidence intervals"]
        lines += [line for label, text in _figures(results) for line in wrapped(text, f"  {label:<{_LABEL_WIDTH}}")]
    if report.saved:
        first = shell_word(report.saved[0].path)
        lines += ["", f"Saved {counted(len(report.saved), 'record')}. To see one: rulesdsl replay {visible(first)}"]
    return "\n".join(lines)


def _shown(path: Path) -> str:
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def _changes(comparison: Comparison) -> Iterator[str]:
    changes = comparison.changes
    if not comparison.compared:
        yield "There are too few games to compare."
    elif not changes:
        yield f"No real difference, in {comparison.compared:,} figures compared."
    yield from (change.message for change in changes[:_MOST_CHANGES])
    if len(changes) > _MOST_CHANGES:
        yield f"And {len(changes) - _MOST_CHANGES:,} more, which --html and --json list."


def _figures(results: Results) -> Iterator[tuple[str, str]]:
    def full(measure: Metric, name: Name = ()) -> str:
        return with_interval(results.estimate(measure, name), measure not in MEANS)

    def short(measure: Metric, name: Name = ()) -> str:
        return figure(results.estimate(measure, name), measure not in MEANS)

    yield "Rounds", full(Metric.ROUNDS)
    yield "Score", f"{full(Metric.SCORE)}; winner {short(Metric.WINNING_SCORE)}, ahead by {short(Metric.MARGIN)}"
    yield "Points", ", ".join(f"{name} {short(Metric.CLAUSE_POINTS, (name,))}" for name in results.scoring_clauses)
    if results.sums(Metric.COMPLETION).games:
        yield "Tickets completed", f"{full(Metric.COMPLETION)}, of {short(Metric.TICKETS_HELD)} kept by each player"
    if kinds := results.building_kinds:
        yield "Built by each player", ", ".join(f"{kind} {full(Metric.BUILT, (kind,))}" for kind in kinds)
    yield "Wins by seat", ", ".join(full(Metric.SEAT_WINS, (str(seat + 1),)) for seat in range(results.plan.players))
    if len(results.bots) > 1:
        yield (
            "Wins by each bot",
            ", ".join(f"{bot_label(bot)} {full(Metric.BOT_WINS, (bot,))}" for bot in results.bots),
        )
    dry = [f"{deck} {full(Metric.DRY_GAMES, (deck,))}" for deck in results.game.decks]
    if results.subjects.ticket_draw:
        dry.append(f"tickets {full(Metric.SHORT_GAMES)}")
    yield "Games with a dry deck", ", ".join(dry)
    yield "Stalled", f"{results.stalled:,}, with a cap of {results.plan.round_cap} rounds"
