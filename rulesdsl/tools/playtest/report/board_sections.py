"""The page's shaded board, and its tables of tickets, routes and buildings."""

from collections.abc import Iterator

from rulesdsl.tools.playtest.report.charts import mean_cell, number_cell, rate_cell, table
from rulesdsl.tools.playtest.report.markup import Content, Markup, tag
from rulesdsl.tools.playtest.results import Results
from rulesdsl.tools.playtest.running.measures import Metric
from rulesdsl.tools.playtest.wording import percent, with_interval

# Each step is darker than the last, so that they keep their order without color.
_SHADES = (
    (0.05, "#ffffff", "under 5%"),
    (0.20, "#fde9a9", "5–20%"),
    (0.40, "#fdbf5e", "20–40%"),
    (0.60, "#f5853a", "40–60%"),
    (0.80, "#d23f26", "60–80%"),
    (2.00, "#7d1128", "80% or more"),
)


def board_sections(results: Results) -> Iterator[tuple[str, Content]]:
    yield "The board", _board(results)
    if results.game.tickets:
        yield "Tickets", _tickets(results)
    yield "Routes", _routes(results)
    if results.building_kinds:
        yield "Buildings", _buildings(results)
    if results.subjects.actions:
        yield "Actions and offers", _actions(results)
    if results.game.tokens:
        yield "Tokens", _tokens(results)


def _board(results: Results) -> Content:
    from rulesdsl.compiler.emit.diagrams import Paint, board_svg  # slow to import, and most runs make no page

    routes = {}
    for link in results.subjects.links:
        for place, lane in enumerate(results.lanes(link)):
            if claimed := results.lane_claimed(link, place):
                shade = next(color for limit, color, _ in _SHADES if claimed.value < limit)
                about = f"{results.link_name(link)}, {lane.color}: claimed in {with_interval(claimed, True)} of games"
                routes[lane.id] = Paint(shade, tooltip=about)
    cities = {city.id: Paint("#ffffff") for city in results.game.cities}
    legend = [(color, words) for _, color, words in _SHADES]
    svg = board_svg(results.game, "How often each route is claimed", routes, cities, legend)
    if svg is None:
        return tag(
            "p.caution", "Graphviz is not installed, so there is no picture. The table of routes has the figures."
        )
    note = "Darker routes are claimed in more games. Numbers are lengths; point at a route for its figure."
    return tag("p.note", note), tag("div.board", Markup(svg), tabindex=0)


def _tickets(results: Results) -> Iterator[Content]:
    usual = percent(results.sums(Metric.HOLDER_WINS).value)
    yield tag(
        "p.note",
        "“Kept” is out of the times that it came up; the other rates are out of the times that it was kept. "
        f"The holder of an average ticket wins {usual} of games. Press a heading to sort.",
    )
    for tours in False, True:
        tickets = [ticket for ticket in results.tickets if ticket.tour == tours]
        tickets.sort(key=lambda ticket: -results.of_ticket(Metric.TICKET_WINS, ticket).value)
        columns = {"Kept": Metric.TICKET_KEPT, "Completed": Metric.TICKET_COMPLETED}
        columns |= {"In order": Metric.TICKET_ORDERED} if tours else {}
        columns["Holder wins"] = Metric.TICKET_WINS
        rows = [
            (
                tag("td", results.ticket_name(ticket), _copies(len(results.copies(ticket)))),
                number_cell(ticket.points),
                number_cell(results.times_held(ticket)),
                [rate_cell(results.estimate(each, results.subjects.tickets[ticket.id])) for each in columns.values()],
            )
            for ticket in tickets
        ]
        if rows:
            yield tag("div.tickets", table(["Tour" if tours else "Ticket", "Points", "Times kept", *columns], rows))


def _copies(count: int) -> Content:
    return tag("small", f" {count} copies") if count > 1 else None


def _routes(results: Results) -> Content:
    measures = Metric.ROUTE_BLOCKED, Metric.ROUTE_CLAIMED, Metric.ROUTE_COST_TICKET
    links = sorted(results.subjects.links, key=lambda link: [-results.sums(each, link.name).value for each in measures])
    rows = []
    for link in links:
        lanes = results.lanes(link)
        about = f" {', '.join(lane.color for lane in lanes)} {lanes[0].kind}"
        rates = [rate_cell(results.estimate(measures[place], link.name)) for place in (1, 0, 2)]
        rows.append((tag("td", results.link_name(link), tag("small", about)), number_cell(lanes[0].length), rates))
    note = (
        "Shares of games. A route blocked someone if a claim shut it to a bot that planned to use it. It cost a ticket "
        "if a player who was shut out of it missed a ticket whose shortest path it is on."
    )
    return tag("p.note", note), table(["Route", "Length", "Claimed", "Blocked someone", "Cost a ticket"], rows)


def _buildings(results: Results) -> Content:
    kinds = results.building_kinds
    counts = {
        city.name: sum(results.sums(Metric.BUILT_AT, (kind, city.name)).amount for kind in kinds)
        for city in results.game.cities
    }
    rows = [
        (tag("td", city), [rate_cell(results.estimate(Metric.BUILT_AT, (kind, city))) for kind in kinds])
        for city in sorted(counts, key=lambda city: -counts[city])
        if counts[city]
    ]
    each = "; ".join(f"{kind} {with_interval(results.estimate(Metric.BUILT, (kind,)), False)}" for kind in kinds)
    note = f"Built by each player: {each}. Below, the share of games in which a city has one, if it ever does."
    return tag("p.note", note), tag("div.narrow", table(["City", *kinds], rows)) if rows else None


def _actions(results: Results) -> Content:
    rows = [
        (
            tag("td", clause),
            mean_cell(results.estimate(Metric.USES, (clause,))),
            [rate_cell(results.estimate(each, (clause,))) for each in (Metric.ANY_USE, Metric.ACCEPTED)],
        )
        for clause in results.subjects.actions
    ]
    note = "Each action of your own, and each “you may”. “Accepted” is out of the times that it was on offer."
    return tag("p.note", note), table(["Clause", "Uses by a player", "Games with a use", "Accepted"], rows)


def _tokens(results: Results) -> Content:
    measures = Metric.TOKENS_GAINED, Metric.TOKENS_PLACED, Metric.TOKENS_HELD
    rows = [
        (tag("td", token.name), [mean_cell(results.estimate(each, (token.name,))) for each in measures])
        for token in results.game.tokens
    ]
    note = "For each player in a game. Placed tokens go on the board, or in a spot."
    return tag("p.note", note), table(["Token", "Gained", "Placed", "Held at the end"], rows)
