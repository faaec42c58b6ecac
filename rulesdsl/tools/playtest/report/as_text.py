"""The short summary for the terminal."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rulesdsl.common.files import shell_word
from rulesdsl.common.text import counted, table_lines, visible
from rulesdsl.tools.playtest.comparison import Comparison
from rulesdsl.tools.playtest.findings import Finding
from rulesdsl.tools.playtest.report import player_counts
from rulesdsl.tools.playtest.report.contents import SURENESS, Report
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.failures import bot_label
from rulesdsl.tools.playtest.running.measures import MEANS, Metric, Name
from rulesdsl.tools.playtest.wording import decimal, figure, with_interval, wrap
from rulesdsl.tools.playtest.yardsticks import Yardstick

_MOST_CHANGES = 12
_LABEL_WIDTH = 23


def as_text(report: Report, width: int, by_players: Sequence[Report] = ()) -> str:
    """With `by_players`, each number of players has its verdicts, and one table has the figures of them all."""
    lines = [line for each in by_players or [report] for line in (*_verdicts(each, width), "")]
    if by_players:
        lines += [
            f"Figures. {player_counts.NOTE}",
            *table_lines(player_counts.rows_by_players(by_players), indent="  "),
            "",
        ]
    elif report.results.finished:
        brackets = f", and in square brackets {report.peers_words}" if report.peers.ranges else ""
        lines += _wrapped(f"Figures, with 95% confidence intervals{brackets}", width)
        lines += [
            line for label, text in figure_lines(report) for line in _wrapped(text, width, f"  {label:<{_LABEL_WIDTH}}")
        ]
        lines.append("")
    if saved := [record for each in by_players or [report] for record in each.saved]:
        first = shell_word(saved[0].path)
        lines += [f"Saved {counted(len(saved), 'record')}. To see one: rulesdsl replay {visible(first)}", ""]
    return "\n".join(lines[:-1])


def _wrapped(text: str, width: int, lead: str = "") -> list[str]:
    return wrap(text, width, lead, " " * len(lead))


def _verdicts(report: Report, width: int) -> list[str]:
    results = report.results
    lines = _wrapped(
        f"{results.game.name}: {counted(results.games, 'game')} among {report.players}, seed {results.plan.seed}. "
        "These are bots' results; people may play otherwise.",
        width,
    )
    lines += [line for caution in report.cautions for line in _wrapped(caution, width)]
    if report.comparison:
        lines += ["", *_wrapped(f"Against {report.other_name}, on the same seeds", width)]
        lines += [line for change in _changes(report.comparison) for line in _wrapped(change, width, "  - ")]
    none = "No findings." if report.leads else "No findings: nothing stands out from luck."
    lines += ["", "Findings" if report.findings else none]
    for number, finding in enumerate(report.findings, 1):
        lines += _finding(finding, finding.problem, width, f"{number:>3}. ")
    if report.leads:
        lines += ["", "Worth a look"]
    for lead in report.leads:
        lines += _finding(lead, f"({SURENESS[lead.sureness]}) {lead.problem}", width, "   - ")
    return lines


def _finding(finding: Finding, problem: str, width: int, mark: str) -> list[str]:
    indent = " " * len(mark)
    place = visible(f"{indent}--> {_shown(finding.path)}:{finding.line}")
    return [*_wrapped(problem, width, mark), *_wrapped(finding.advice, width, indent), place]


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


def figure_lines(report: Report) -> Iterator[tuple[str, str]]:
    results = report.results

    def full(measure: Metric, name: Name = ()) -> str:
        return with_interval(results.estimate(measure, name), measure not in MEANS)

    def short(measure: Metric, name: Name = ()) -> str:
        return figure(results.estimate(measure, name), measure not in MEANS)

    def usual(yardstick: Yardstick, is_rate: bool = False) -> str:
        published = report.peers.ranges.get(yardstick)
        return f" [{published.words(is_rate)}]" if published else ""

    yield "Rounds", full(Metric.ROUNDS) + usual(Yardstick.ROUNDS)
    winner = f"winner {short(Metric.WINNING_SCORE)}{usual(Yardstick.WINNING_SCORE)}"
    ahead = f"ahead by {short(Metric.MARGIN)}{usual(Yardstick.WINNING_MARGIN)}"
    yield "Score", f"{full(Metric.SCORE)}{usual(Yardstick.SCORE)}; {winner}, {ahead}"
    yield "Points", ", ".join(f"{name} {short(Metric.CLAUSE_POINTS, (name,))}" for name in results.scoring_clauses)
    if results.sums(Metric.WON_OUTRIGHT).amount:
        yield "Won outright", full(Metric.WON_OUTRIGHT)
    if results.sums(Metric.COMPLETION).games:
        kept = f"{short(Metric.TICKETS_HELD)}{usual(Yardstick.TICKETS_KEPT)} kept by each player"
        yield "Tickets completed", f"{full(Metric.COMPLETION)}{usual(Yardstick.TICKET_COMPLETION, True)}, of {kept}"
    link = max(results.subjects.links, key=lambda link: results.sums(Metric.ROUTE_BLOCKED, link.name).value)
    if results.sums(Metric.ROUTE_BLOCKED, link.name).amount:
        blocked = full(Metric.ROUTE_BLOCKED, link.name) + usual(Yardstick.MOST_BLOCKING_ROUTE, True)
        yield "Most blocking route", f"{results.link_name(link)}, in {blocked} of games"
    if kinds := results.building_kinds:
        yield "Built by each player", ", ".join(f"{kind} {full(Metric.BUILT, (kind,))}" for kind in kinds)
    if actions := results.subjects.actions:
        yield "Used by each player", ", ".join(f"{name} {full(Metric.USES, (name,))}" for name in actions)
    if results.game.tokens:
        yield "Tokens for a player", "; ".join(_tokens(results))
    yield "Wins by seat", ", ".join(full(Metric.SEAT_WINS, (str(seat + 1),)) for seat in range(results.plan.players))
    if len(results.bots) > 1:
        yield (
            "Wins by each bot",
            ", ".join(f"{bot_label(bot)} {full(Metric.BOT_WINS, (bot,))}" for bot in results.bots),
        )
    dry = ", ".join(f"{deck} {full(Metric.DRY_GAMES, (deck,))}" for deck in results.game.decks)
    dry += usual(Yardstick.DRY_GAMES, True)
    if results.subjects.ticket_draw:
        dry += f", tickets {full(Metric.SHORT_GAMES)}{usual(Yardstick.SHORT_GAMES, True)}"
    yield "Games with a dry deck", dry
    yield "Stalled", f"{results.stalled:,}, with a cap of {results.plan.round_cap} rounds"


def _tokens(results: Results) -> Iterator[str]:
    """By kind. The page and the JSON have each sort."""
    measures = {"gained": Metric.TOKENS_GAINED, "placed": Metric.TOKENS_PLACED, "held at the end": Metric.TOKENS_HELD}
    for kind in dict.fromkeys(token.kind for token in results.game.tokens):
        sorts = [(token.name,) for token in results.game.tokens if token.kind == kind]
        totals = {word: sum(results.sums(each, sort).value for sort in sorts) for word, each in measures.items()}
        yield f"{kind} " + (", ".join(f"{decimal(total)} {word}" for word, total in totals.items() if total) or "none")
