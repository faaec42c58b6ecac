"""The report as one web page that needs nothing else."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulesdsl.common.text import counted, listed
from rulesdsl.tools.playtest.comparison import Difference
from rulesdsl.tools.playtest.findings.finding import Finding, from_here
from rulesdsl.tools.playtest.report import player_counts
from rulesdsl.tools.playtest.report.board_sections import board_sections
from rulesdsl.tools.playtest.report.charts import bars, histogram
from rulesdsl.tools.playtest.report.contents import SURENESS, Report
from rulesdsl.tools.playtest.report.markup import Content, Markup, joined, tag
from rulesdsl.tools.playtest.running.failures import bot_label
from rulesdsl.tools.playtest.running.measures import MEANS, Metric
from rulesdsl.tools.playtest.statistics import FALSE_ALARMS
from rulesdsl.tools.playtest.wording import figure, interval
from rulesdsl.tools.playtest.yardsticks import WHOLE_GAME, Yardstick

_OPEN_CHANGES = 12


def as_html(report: Report, by_players: Sequence[Report] = ()) -> str:
    results = report.results
    style, script = (Markup(_beside(name)) for name in ("page.css", "page.js"))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-{digest}'"
    head = joined(
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        Markup(f'<meta http-equiv="Content-Security-Policy" content="{policy}"><link rel="icon" href="data:,">'),
        tag("title", f"Playtest of {results.game.name}"),
        tag("style", style),
    )
    sections = [*_verdicts(report), *_by_players(report, by_players)]
    sections += [*(_figures(report) if results.finished else ()), *_small_print(report)]
    links = [tag("a", title, href=f"#part-{place}") for place, (title, _) in enumerate(sections)]
    parts = [
        (tag("section", tag("h2", title), content, id=f"part-{place}"), "\n")
        for place, (title, content) in enumerate(sections)
    ]
    body = tag("body", tag("header", _heading(report), tag("nav", links)), tag("main", parts), tag("script", script))
    return f"<!doctype html>\n{tag('html', tag('head', head), body, lang='en')}\n"


def _beside(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _heading(report: Report) -> Content:
    results = report.results
    return (
        tag("p.kicker", "Playtest"),
        tag("h1", results.game.name),
        tag(
            "p.lead",
            f"{counted(results.games, 'game')} among {report.players}, with seed {results.plan.seed}. "
            "These are bots’ results: they show where to look, and people may play otherwise.",
        ),
    )


def _verdicts(report: Report) -> Iterator[tuple[str, Content]]:
    cautions = [tag("p.caution", caution) for caution in report.cautions]
    if comparison := report.comparison:
        changes = [_change(change) for change in comparison.changes]
        verdict = f"{len(changes) or 'none'} of {comparison.compared:,} figures really changed."
        more = changes[_OPEN_CHANGES:]
        yield (
            "What changed",
            (
                tag("p", f"Against {report.other_name}, played on the same seeds, {verdict}"),
                tag("ul.changes", changes[:_OPEN_CHANGES]) if changes else None,
                tag("details", tag("summary", f"{len(more):,} more"), tag("ul.changes", more)) if more else None,
            ),
        )
    none = "No findings, but see what is worth a look." if report.leads else "Nothing stands out from luck."
    yield "Findings", (cautions, _findings(report) or tag("p.fine", none))
    if report.leads:
        note = "These are smaller or less sure than findings, or are seen on published boards too. You may mean them."
        yield "Worth a look", (tag("p.note", note), _leads(report))


def _findings(report: Report) -> Markup | None:
    return tag("ol.findings", map(_finding, report.findings)) if report.findings else None


def _leads(report: Report) -> Markup:
    return tag(
        "ul.leads", (_finding(each, tag(f"span.{each.sureness}", SURENESS[each.sureness])) for each in report.leads)
    )


def _finding(finding: Finding, badge: Content = None) -> Markup:
    place = tag("code.place", f"{from_here(finding.path)}, line {finding.line}")
    return tag("li", badge, tag("p", _with_code(finding.problem)), tag("p.advice", _with_code(finding.advice)), place)


def _by_players(main: Report, reports: Sequence[Report]) -> Iterator[tuple[str, Content]]:
    if not reports:
        return
    (_, *counts), *rows = player_counts.rows_by_players(reports)
    head = tag("tr", tag("td"), (tag("td.number", tag("b", counted(int(count), "player"))) for count in counts))
    body = [tag("tr", tag("td", label), (tag("td.number", cell) for cell in cells)) for label, *cells in rows]
    others = [
        tag(
            "details",
            tag(
                "summary",
                f"With {counted(each.results.plan.players, 'player')}: {counted(len(each.findings), 'finding')}, "
                f"and {len(each.leads) or 'nothing'} worth a look",
            ),
            [tag("p.caution", caution) for caution in each.cautions],
            _findings(each),
            _leads(each),
            open="" if each.findings else None,
        )
        for each in reports
        if each is not main
    ]
    note = f"{player_counts.NOTE} The rest of this page is about {counted(main.results.plan.players, 'player')}."
    yield "By players", (tag("p.note", note), tag("div.scroll", tag("table", head, body), tabindex=0), others)


def _change(change: Difference) -> Markup:
    _, low, high = change.difference
    scale, unit = (100, " percentage points") if change.is_rate else (1, "")
    reach = "" if low is None or high is None else f" ({low * scale:+.1f} to {high * scale:+.1f}{unit})"
    return tag("li.up" if change.after > change.before else "li.down", change.message, tag("small", reach))


def _with_code(text: str) -> Content:
    return [tag("code", part) if place % 2 else part for place, part in enumerate(text.split("`"))]


def _card(title: str, note: str, chart: Content) -> Markup:
    return tag("div.card", tag("h3", title), tag("p.note", note), chart)


def _figures(report: Report) -> Iterator[tuple[str, Content]]:
    results = report.results

    def tile(label: str, yardstick: Yardstick) -> Markup:
        estimate, is_rate = results.estimate(WHOLE_GAME[yardstick]), WHOLE_GAME[yardstick] not in MEANS
        usual = report.peers.ranges.get(yardstick)
        return tag(
            "div.tile",
            tag("span", label),
            tag("b", figure(estimate, is_rate)),
            tag("small", interval(estimate, is_rate)),
            tag("small.published", f"Published: {usual.words(is_rate)}") if usual else None,
        )

    tiles = [
        tile("Rounds", Yardstick.ROUNDS),
        tile("Mean score", Yardstick.SCORE),
        tile("Winning score", Yardstick.WINNING_SCORE),
        tile("Winner’s lead", Yardstick.WINNING_MARGIN),
        tile("First to last", Yardstick.FIRST_TO_LAST),
        tile("Tickets completed", Yardstick.TICKET_COMPLETION),
    ]
    note = f"“Published” is {report.peers_words}: {listed(report.peers.boards)}."
    peers = tag("p.note", note) if report.peers.ranges else None
    yield "The games", (tag("div.tiles", tiles), peers, tag("div.cards", _charts(report)))
    yield from board_sections(results)


def _charts(report: Report) -> Iterator[Markup]:
    results = report.results
    estimate, players = results.estimate, results.plan.players
    yield _card("Length", "Games, by their rounds.", histogram(results.tally.rounds, "game", "Games by rounds"))
    yield _card("Scores", "Players, by their final score.", histogram(results.tally.scores, "player", "Final scores"))
    points = [(clause, estimate(Metric.CLAUSE_POINTS, (clause,))) for clause in results.scoring_clauses]
    yield _card("Where points come from", "What a player gets from each clause.", bars(points, False))
    seats = [(f"Seat {seat}", estimate(Metric.SEAT_WINS, (str(seat),))) for seat in range(1, players + 1)]
    yield _card("Wins by seat", "Seat 1 starts. The dashed line is a fair share.", bars(seats, True, 1 / players))
    if len(results.bots) > 1:
        wins = [(bot_label(bot), estimate(Metric.BOT_WINS, (bot,))) for bot in results.bots]
        yield _card(
            "Wins by bot", "For each one that sits down. They take the seats in turn.", bars(wins, True, 1 / players)
        )
        done = [(bot_label(bot), estimate(Metric.BOT_COMPLETION, (bot,))) for bot in results.bots]
        yield _card("Tickets completed, by bot", "Of those that it kept.", bars(done, True))
    games = [(f"{deck} cards", estimate(Metric.DRY_GAMES, (deck,))) for deck in results.game.decks]
    turns = [(f"{deck} cards", estimate(Metric.DRY_TURNS, (deck,))) for deck in results.game.decks]
    if results.subjects.ticket_draw:
        games.append(("tickets", estimate(Metric.SHORT_GAMES)))
        turns.append(("tickets", estimate(Metric.SHORT_TURNS)))
    note = (
        "Cards are dry when the discards are gone too; tickets, when a full draw is not left. "
        "Turns with no route left to claim don't count."
    )
    if (dry := report.peers.ranges.get(Yardstick.DRY_GAMES)) and (
        short := report.peers.ranges.get(Yardstick.SHORT_GAMES)
    ):
        note += (
            f" On published boards, cards run dry in {dry.words(True)} of games, and tickets in {short.words(True)}."
        )
    charts = tag("h4", "Games"), bars(games, True), tag("h4", "Turns"), bars(turns, True)
    yield _card("Decks that run dry", note, charts)
    ends = [("Stalled", estimate(Metric.STALLED)), ("Nobody could move", estimate(Metric.PASSED_OUT))]
    note = f"A game has stalled if it is still going after {results.plan.round_cap} rounds."
    yield _card("Games that miss their ending", note, bars(ends, True))
    if results.sums(Metric.WON_OUTRIGHT).amount:
        outright = bars([("Won outright", estimate(Metric.WON_OUTRIGHT))], True)
        yield _card("Outright wins", "Games that a “you win” clause ended, whatever the scores.", outright)


def _small_print(report: Report) -> Iterator[tuple[str, Content]]:
    if report.saved:
        items = [
            tag("li", tag("code", f"rulesdsl replay {each.path.as_posix()}"), f" {each.outcome}: {each.cause}")
            for each in report.saved
        ]
        yield "Records", tag("ul.records", items)
    yield (
        "How to read this",
        tag(
            "p.note",
            "Small figures and whiskers are 95% confidence intervals: the range that more games by these bots would "
            "likely settle in. Among so many figures a few will look odd by luck, so trust the findings before the "
            "tables. A finding must be large enough to matter, and so clear that luck alone would put one in no more "
            f"than {FALSE_ALARMS:.0%} of reports. A shared win counts in part.",
        ),
    )
