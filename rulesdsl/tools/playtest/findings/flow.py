"""How games go as a whole: whether they end, and who wins."""

from collections.abc import Iterator
from pathlib import Path

from rulesdsl.common.text import listed
from rulesdsl.common.yaml_text import flow
from rulesdsl.compiler.model.clauses import Ban, Ending
from rulesdsl.compiler.model.verbs import Verb
from rulesdsl.tools.playtest.findings.finding import Finding, Topic, Trial, finding_at, start_of
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.failures import bot_file, bot_label
from rulesdsl.tools.playtest.running.measures import Metric
from rulesdsl.tools.playtest.statistics import chance_above, chance_below
from rulesdsl.tools.playtest.wording import percent

_STALLS = (0.01, 0.002)
_PASSED_OUT = (0.10, 0.05)
_MOST = 0.5  # of the games, or of the routes that are left
_SEAT_EDGE = 0.3  # as a share of the fair number of wins,
_LARGE_SEAT_EDGE = 0.1  # or of all games
_HARMLESS_SEAT_EDGE = 0.1  # as a share of the fair number


def failures(results: Results) -> list[Finding]:
    """One failure is a fact, and needs no test."""
    failure = results.tally.failures[0].failure if results.tally.failures else None
    if failure is None:
        return []
    problem = f"{results.failed:,} of {results.games:,} games failed. In the first, {failure.cause.rstrip('.')}."
    if file := bot_file(failure.bot):
        advice = "Mend the bot; `rulesdsl replay` shows the game up to that move."
        return [Finding("failed-games", problem, advice, Path(file).expanduser().absolute(), failure.line or 1)]
    advice = "This is a fault in rulesdsl, not in your game: please report it, with the record."
    return [finding_at(results.game, start_of(results.game), "failed-games", problem, advice)]


def stalls(results: Results) -> Iterator[Trial]:
    stalled = results.sums(Metric.STALLED)
    if stalled.value >= _STALLS[0]:
        problem = f"{percent(stalled.value)} of games had not ended after {results.plan.round_cap} rounds."
        advice = "Replay one to see what the players wait for, then make the end easier to reach."
        yield Trial(chance_above(stalled, _STALLS[1]), _about_ending(results, "stalled-games", problem, advice))


def endings_missed(results: Results) -> Iterator[Trial]:
    passed = results.sums(Metric.PASSED_OUT)
    if passed.value >= _PASSED_OUT[0]:
        problem = f"{percent(passed.value)} of games end because nobody can move, and not by the rule for the end."
        advice = "Make the end come sooner, give players fewer pieces, or add routes."
        finding = _about_ending(results, "end-missed", problem, advice)
        explains = results.all_tickets if passed.value >= _MOST else frozenset()
        yield Trial(chance_above(passed, _PASSED_OUT[1]), finding, explains=explains)


def _about_ending(results: Results, code: str, problem: str, advice: str) -> Finding:
    """Points at the designer's ban if one has shut the board, and else at the rule for the end."""
    game, forbidden = results.game, results.sums(Metric.FORBIDDEN)
    bans = [
        clause
        for clause in game.clauses
        if isinstance(clause.meaning, Ban) and clause.meaning.action.verb is Verb.CLAIM and game.owns(clause.span)
    ]
    if bans and forbidden.value >= _MOST:
        problem += f" By then, nobody may claim {percent(forbidden.value)} of the routes that are left."
        names = listed((f'"{ban.name}"' for ban in bans), "or")
        advice = f"Loosen the clause {names}, or make the end come sooner."
        return finding_at(game, bans[0].span, code, problem, advice, about=Topic("clause", bans[0].name))
    if others := [bot_label(bot) for bot in results.bots if bot != "planner"]:
        advice = f"The fault may lie with {listed(others, 'or')}, so try planners alone first. {advice}"
    endings = [clause for clause in game.clauses if isinstance(clause.meaning, Ending)]
    if not endings:
        return finding_at(game, start_of(game), code, problem, advice)
    clause = max(endings, key=lambda clause: game.owns(clause.span))
    override = f"write your own `{flow(clause.name)}` clause"
    return finding_at(game, clause.span, code, problem, advice, override, Topic("clause", clause.name))


def unfair_seats(results: Results) -> Iterator[Trial]:
    players = results.plan.players
    fair, wins = 1 / players, [results.sums(Metric.SEAT_WINS, (str(seat + 1),)) for seat in range(players)]
    best, worst = (pick(range(players), key=lambda seat: wins[seat].value) for pick in (max, min))
    edge = max(wins[best].value - fair, fair - wins[worst].value)
    if results.finished and edge >= min(_SEAT_EDGE * fair, _LARGE_SEAT_EDGE):
        advice = "Ease the first race: add lanes to the most blocked routes, or deal larger starting hands."
        if sum(seat * each.value for seat, each in enumerate(wins)) > (players - 1) / 2:
            advice = "Later seats have the edge, so look at the rule for the end, and at bonuses for leading."
        finding = finding_at(
            results.game,
            start_of(results.game),
            "unfair-seats",
            f"The order of play matters: seat {best + 1} wins {percent(wins[best].value)} of games and seat "
            f"{worst + 1} wins {percent(wins[worst].value)}, where {percent(fair)} would be fair.",
            advice,
        )
        # The two were picked as the extremes of all the seats, each of which could have strayed either way.
        slack = _HARMLESS_SEAT_EDGE * fair
        chance = min(chance_above(wins[best], fair + slack), chance_below(wins[worst], fair - slack))
        yield Trial(2 * players * chance, finding)
