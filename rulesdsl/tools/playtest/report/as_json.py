"""The report as JSON. It has no times and no absolute paths, so a seed always gives the same bytes."""

import json
from collections.abc import Sequence
from typing import Any

from rulesdsl.compiler.analysis.fingerprint import fingerprint
from rulesdsl.tools.playtest.comparison import Comparison
from rulesdsl.tools.playtest.findings.finding import Finding, from_here
from rulesdsl.tools.playtest.report.contents import Report
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.failures import bot_label
from rulesdsl.tools.playtest.running.measures import Metric, Name
from rulesdsl.tools.playtest.statistics import Estimate
from rulesdsl.tools.playtest.yardsticks import measure

FORMAT = 1

_PLACES = 4
_SUMMARY = {
    "rounds": Metric.ROUNDS,
    "score": Metric.SCORE,
    "winning_score": Metric.WINNING_SCORE,
    "winning_margin": Metric.MARGIN,
    "first_to_last": Metric.SPREAD,
    "tickets_kept": Metric.TICKETS_HELD,
    "ticket_completion": Metric.COMPLETION,
    "stalled": Metric.STALLED,
    "ended_by_passing": Metric.PASSED_OUT,
    "won_outright": Metric.WON_OUTRIGHT,
}


def as_json(report: Report, by_players: Sequence[Report] = ()) -> str:
    data = _report(report) | {"by_players": [_report(each) for each in by_players]}
    return json.dumps(data, indent=2, allow_nan=False) + "\n"


def _report(report: Report) -> dict[str, Any]:
    results, plan = report.results, report.results.plan
    return {
        "format": FORMAT,
        **_headline(results),
        "games_asked": plan.games,
        "players": plan.players,
        "seed": plan.seed,
        "round_cap": plan.round_cap,
        "findings": [_finding(each) for each in report.findings],
        "leads": [_finding(each) | {"sureness": each.sureness} for each in report.leads],
        "published": _published(report),
        "against": _against(report.comparison) if report.comparison else None,
        "records": [
            {"file": each.path.as_posix(), "outcome": each.outcome, "cause": each.cause} for each in report.saved
        ],
        "summary": _figures(results, (), **_SUMMARY),
        **_players(results),
        **_board(results),
        **_actions_and_tokens(results),
        "games_by_rounds": sorted(results.tally.rounds.items()),
        "players_by_score": sorted(results.tally.scores.items()),
    }


def _finding(finding: Finding) -> dict[str, Any]:
    place = {"file": from_here(finding.path), "line": finding.line}
    about = {"kind": finding.about.kind, "name": finding.about.name}
    return {"code": finding.code, "message": finding.message, **place, "about": about}


def _published(report: Report) -> dict[str, Any]:
    ranges = {
        yardstick: {"value": _rounded(measure(report.results, yardstick)), "lowest": usual.low, "highest": usual.high}
        for yardstick, usual in report.peers.ranges.items()
    }
    return {"boards": report.peers.boards, "ranges": ranges}


def _actions_and_tokens(results: Results) -> dict[str, Any]:
    of_an_action = {"per_player": Metric.USES, "games": Metric.ANY_USE, "accepted": Metric.ACCEPTED}
    of_a_token = {"gained": Metric.TOKENS_GAINED, "placed": Metric.TOKENS_PLACED, "held": Metric.TOKENS_HELD}
    return {
        "actions": [
            {"clause": each, **_figures(results, (each,), **of_an_action)} for each in results.subjects.actions
        ],
        "tokens": [
            {"token": each.name, "kind": each.kind, **_figures(results, (each.name,), **of_a_token)}
            for each in results.game.tokens
        ],
    }


def _headline(results: Results) -> dict[str, Any]:
    score, completion = results.estimate(Metric.SCORE), results.estimate(Metric.COMPLETION)
    return {
        "game": results.game.name,
        "fingerprint": fingerprint(results.game),
        "games": results.games,
        "stalled": results.stalled,
        "failed": results.failed,
        "mean_score": _rounded(score.value if score else None),
        "ticket_completion": _rounded(completion.value if completion else None),
    }


def _against(comparison: Comparison) -> dict[str, Any]:
    changes = [
        {
            "message": change.message,
            "before": _rounded(change.before),
            "after": _rounded(change.after),
            "difference": _estimate(change.difference),
        }
        for change in comparison.changes
    ]
    summary = _figures(comparison.other, (), **_SUMMARY)
    return {**_headline(comparison.other), "summary": summary, "compared": comparison.compared, "changes": changes}


def _players(results: Results) -> dict[str, Any]:
    of_a_bot = {"wins": Metric.BOT_WINS, "score": Metric.BOT_SCORE, "ticket_completion": Metric.BOT_COMPLETION}
    return {
        "clauses": [
            {"clause": clause, **_figures(results, (clause,), points=Metric.CLAUSE_POINTS)}
            for clause in results.scoring_clauses
        ],
        "seats": [
            {"seat": seat, **_figures(results, (str(seat),), wins=Metric.SEAT_WINS, score=Metric.SEAT_SCORE)}
            for seat in range(1, results.plan.players + 1)
        ],
        "bots": [
            {"bot": bot_label(bot), "seats": seats, **_figures(results, (bot,), **of_a_bot)}
            for bot, seats in results.bots.items()
        ],
    }


def _board(results: Results) -> dict[str, Any]:
    game = results.game
    of_a_ticket = {
        "kept": Metric.TICKET_KEPT,
        "completed": Metric.TICKET_COMPLETED,
        "ordered": Metric.TICKET_ORDERED,
        "wins": Metric.TICKET_WINS,
    }
    of_a_route = {
        "claimed": Metric.ROUTE_CLAIMED,
        "blocked": Metric.ROUTE_BLOCKED,
        "cost_ticket": Metric.ROUTE_COST_TICKET,
    }
    return {
        "decks": [
            {"deck": deck, **_figures(results, (deck,), dry_games=Metric.DRY_GAMES, dry_turns=Metric.DRY_TURNS)}
            for deck in game.decks
        ],
        "ticket_deck": _figures(results, (), short_games=Metric.SHORT_GAMES, short_turns=Metric.SHORT_TURNS),
        "tickets": [
            {
                "cities": results.cities(ticket),
                "points": ticket.points,
                "copies": len(results.copies(ticket)),
                "choice_of_ends": bool(ticket.options),
                "times_kept": results.times_held(ticket),
                **_figures(results, results.subjects.tickets[ticket.id], **of_a_ticket),
            }
            for ticket in results.tickets
        ],
        "routes": [
            {
                "cities": results.cities(results.lanes(link)[0]),
                "kind": results.lanes(link)[0].kind,
                **_figures(results, link.name, **of_a_route),
                "lanes": [
                    {
                        "color": lane.color,
                        "length": lane.length,
                        "claimed": _estimate(results.lane_claimed(link, place)),
                    }
                    for place, lane in enumerate(results.lanes(link))
                ],
            }
            for link in results.subjects.links
        ],
        "buildings": [
            {
                "kind": kind,
                **_figures(results, (kind,), per_player=Metric.BUILT, games=Metric.ANY_BUILT),
                "cities": [
                    {"city": city.name, **_figures(results, (kind, city.name), built=Metric.BUILT_AT)}
                    for city in game.cities
                ],
            }
            for kind in results.building_kinds
        ],
    }


def _figures(results: Results, name: Name, /, **measures: Metric) -> dict[str, Any]:
    return {key: _estimate(results.estimate(metric, name)) for key, metric in measures.items()}


def _estimate(estimate: Estimate | None) -> dict[str, float | None] | None:
    return None if estimate is None else {key: _rounded(value) for key, value in estimate._asdict().items()}


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, _PLACES) + 0.0
