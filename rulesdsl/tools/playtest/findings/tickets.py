"""Tickets that pay too much, decide the game, can't be done, or are never kept."""

from collections.abc import Iterator

from rulesdsl.common.text import counted
from rulesdsl.common.yaml_text import Value, flow
from rulesdsl.compiler.analysis.ticket_points import fair_points
from rulesdsl.compiler.checks.blame import setting
from rulesdsl.compiler.checks.tickets import ticket_efforts, ticket_lengths
from rulesdsl.compiler.language.ir.walk import walk
from rulesdsl.compiler.model import expressions
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.clauses import Check
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.playtest.findings.finding import Finding, Topic, Trial, finding_at
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.measures import Metric
from rulesdsl.tools.playtest.statistics import chance_above, chance_below
from rulesdsl.tools.playtest.wording import percent
from rulesdsl.tools.playtest.yardsticks import UNWANTED

_OVERPAID = 1.7  # times what its deck pays for that length
_LEAST_POINTS_OVER = 4
_EXTRA_WINS = (0.30, 0.12)  # as shares of the games that other holders lose
_USUALLY_KEPT = 0.6
_HARDER = (0.30, 0.15)  # below the deck's completion
_MISSED = (0.60, 0.70)  # the deck's completion
_MOSTLY = 0.5
_UNWANTED = (UNWANTED, 0.12)


def overpaid(results: Results) -> Iterator[Trial]:
    """The points are a plain fact. What play must show is that no extra risk earns them."""
    game = results.game
    if not _points_count(game):
        return
    lengths = ticket_lengths(game)
    usual = results.sums(Metric.COMPLETION).value
    estimates = fair_points(game.tickets, ticket_efforts(game))
    for ticket in (ticket for ticket in results.tickets if ticket.id in estimates):
        fair = round(estimates[ticket.id])
        if ticket.points >= max(_OVERPAID * fair, fair + _LEAST_POINTS_OVER):
            done = results.of_ticket(Metric.TICKET_COMPLETED, ticket)
            finding = about(
                results,
                ticket,
                "overpaid-ticket",
                f"is worth too much: it pays {ticket.points} for {counted(lengths[ticket.id], 'space')}, where others "
                f"of that length pay about {fair}. Its holders complete it {percent(done.value)} of the time.",
                f"Lower its points to about {fair}.",
                fair,
            )
            yield Trial(chance_above(done, usual / 2), finding, ticket.points - fair, frozenset([ticket.id]))


def _points_count(game: Game) -> bool:
    """House rules may score tickets without their printed points."""
    parts = (part for clause in game.clauses if not isinstance(clause.meaning, Check) for part in walk(clause.meaning))
    return any(
        (isinstance(part, expressions.Attribute) and part.name == "points")
        or (isinstance(part, expressions.Measure) and part.attribute == "points")
        for part in parts
    )


def winning(results: Results) -> Iterator[Trial]:
    if len(results.bots) > 1:
        return  # the tickets that the better bot likes would seem to win
    usual = results.sums(Metric.HOLDER_WINS).value
    large, clear = (usual + share * (1 - usual) for share in _EXTRA_WINS)
    for ticket in results.tickets:
        wins, finding = results.of_ticket(Metric.TICKET_WINS, ticket), None
        # One that is kept only when it fits the others wins for that reason.
        if wins.value >= large and results.of_ticket(Metric.TICKET_KEPT, ticket).value >= _USUALLY_KEPT:
            problem = (
                f"decides too many games: its holders win {percent(wins.value)} of their games, "
                f"against {percent(usual)} for the average ticket."
            )
            finding = too_good(results, ticket, "winning-ticket", problem)
        yield Trial(chance_above(wins, clear), finding, wins.value, echoes=frozenset([ticket.id]))


def too_hard(results: Results) -> Iterator[Trial]:
    usual = results.sums(Metric.COMPLETION).value
    for ticket in results.tickets:
        done, finding = results.of_ticket(Metric.TICKET_COMPLETED, ticket), None
        if done.games and done.value <= usual - _HARDER[0]:
            problem = f"is a trap: {percent(done.value)} of its holders complete it, against {percent(usual)} for all."
            advice = "Give it another path, or choose cities that are easier to reach."
            finding = about(results, ticket, "hard-ticket", problem, advice)
        yield Trial(chance_below(done, usual - _HARDER[1]), finding, -done.value, echoes=frozenset([ticket.id]))


def unwanted(results: Results) -> Iterator[Trial]:
    for ticket in results.tickets:
        kept, finding = results.of_ticket(Metric.TICKET_KEPT, ticket), None
        if kept.games and kept.value <= _UNWANTED[0]:
            problem = (
                f"is not wanted: the bots kept it on {kept.amount or 'none'} of the {kept.base:,} times it came up."
            )
            finding = too_poor(results, ticket, "unwanted-ticket", problem)
        yield Trial(chance_below(kept, _UNWANTED[1]), finding, -kept.value, echoes=frozenset([ticket.id]))


def too_many_missed(results: Results) -> Iterator[Trial]:
    game, done = results.game, results.sums(Metric.COMPLETION)
    is_a_race = results.sums(Metric.WON_OUTRIGHT).value >= _MOSTLY  # which stops everyone in the middle of a ticket
    if done.games and done.value <= _MISSED[0] and not is_a_race:
        finding = finding_at(
            game,
            setting(game, "setup.tickets.keep") or game.tickets[0].origin.span,
            "missed-tickets",
            f"Only {percent(done.value)} of the tickets that players keep are completed.",
            "Add routes, shorten the longest tickets, or let players keep fewer.",
            "set `setup.tickets.keep`",
        )
        yield Trial(chance_below(done, _MISSED[1]), finding, echoes=results.all_tickets)


def too_good(results: Results, ticket: Ticket, code: str, problem: str) -> Finding:
    if not _points_count(results.game):
        return about(results, ticket, code, problem, "Choose cities that are harder to join.")
    advice = "Lower its points, or move one of its cities off the best-scoring routes."
    return about(results, ticket, code, problem, advice, ticket.points * 3 // 4)


def too_poor(results: Results, ticket: Ticket, code: str, problem: str) -> Finding:
    if not _points_count(results.game):
        return about(results, ticket, code, problem, "Choose cities nearer to those of other tickets.")
    advice = "Raise its points, or choose cities nearer to those of other tickets."
    return about(results, ticket, code, problem, advice, ticket.points * 5 // 4 + 1)


def about(results: Results, ticket: Ticket, code: str, problem: str, advice: str, points: int = 0) -> Finding:
    names = results.cities(ticket)
    which: dict[str, Value] = {"cities": names} if ticket.tour else {"from": names[0], "to": names[1]}
    if ticket.options:
        which["to"], points = names[1:], 0  # each end has points of its own
    change, removal = flow([which | {"points": points}]), flow([which])
    override = f"write `change: {change}`" if points else f"`remove: {removal}` takes it out"
    subject = Topic("ticket", results.ticket_name(ticket), results.copies(ticket))
    problem = f"The {'tour' if ticket.tour else 'ticket'} {subject.name} {problem}"
    return finding_at(results.game, ticket.origin.of("points"), code, problem, advice, override, subject)
