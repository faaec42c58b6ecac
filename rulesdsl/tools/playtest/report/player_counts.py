"""The main figures for each number of players, side by side."""

from collections.abc import Sequence

from rulesdsl.tools.playtest.report.contents import Report
from rulesdsl.tools.playtest.wording import NO_FIGURE, decimal, percent
from rulesdsl.tools.playtest.yardsticks import Yardstick, measure

# Each with its label, and whether it is a rate.
_ROWS = (
    (Yardstick.ROUNDS, "Rounds", False),
    (Yardstick.SCORE, "Mean score", False),
    (Yardstick.WINNING_MARGIN, "Winner's lead", False),
    (Yardstick.TICKETS_KEPT, "Tickets kept", False),
    (Yardstick.TICKET_COMPLETION, "Tickets completed", True),
    (Yardstick.MOST_BLOCKING_ROUTE, "Most blocking route", True),
    (Yardstick.DRY_GAMES, "Games with a dry deck", True),
    (Yardstick.SHORT_GAMES, "Games short of tickets", True),
)
NOTE = "In brackets, the range on published boards with as many players."


def rows_by_players(reports: Sequence[Report]) -> list[list[str]]:
    """A table, with its headings first."""
    rows = [["Players", *(str(report.results.plan.players) for report in reports)]]
    rows += [[label, *(_cell(report, each, is_rate) for report in reports)] for each, label, is_rate in _ROWS]
    return [*rows, ["Findings", *(str(len(report.findings)) for report in reports)]]


def _cell(report: Report, yardstick: Yardstick, is_rate: bool) -> str:
    value, usual = measure(report.results, yardstick), report.peers.ranges.get(yardstick)
    if value is None:
        return NO_FIGURE
    return (percent if is_rate else decimal)(value) + (f" [{usual.words(is_rate)}]" if usual else "")
