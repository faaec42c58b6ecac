"""Routes that too much depends on, and routes that nobody wants."""

from collections.abc import Iterator

from rulesdsl.common.yaml_text import flow
from rulesdsl.compiler.analysis.paths import Network, trips_of
from rulesdsl.tools.playtest.findings.finding import Finding, Topic, Trial, finding_at
from rulesdsl.tools.playtest.results import MANY_TICKETS, Results
from rulesdsl.tools.playtest.running.measures import Metric, RouteGroup
from rulesdsl.tools.playtest.statistics import chance_above, chance_below
from rulesdsl.tools.playtest.wording import in_games, percent
from rulesdsl.tools.playtest.yardsticks import UNUSED

_BRIDGE_HARM = (0.10, 0.05)  # games in which it cost someone a ticket
_BOTTLENECK_HARM = (0.55, 0.40)  # likewise, or in which it blocked someone
_UNUSED = (UNUSED, 0.05)


def bridges(results: Results) -> Iterator[Trial]:
    for link, users in results.busy_links:
        stranded = _stranded_without(results, link, users)
        if len(stranded) >= MANY_TICKETS * len(results.game.tickets):
            harm = results.sums(Metric.ROUTE_COST_TICKET, link.name)
            need = f"is a bridge: {len(stranded)} of the {len(results.game.tickets)} tickets have no other way"
            finding = _crowded(results, link, "bridge", need) if harm.value >= _BRIDGE_HARM[0] else None
            yield Trial(chance_above(harm, _BRIDGE_HARM[1]), finding, len(stranded) + harm.value, stranded, stranded)


def bottlenecks(results: Results) -> Iterator[Trial]:
    for link, users in results.busy_links:
        harms = [results.sums(measure, link.name) for measure in (Metric.ROUTE_COST_TICKET, Metric.ROUTE_BLOCKED)]
        worst = max(harms, key=lambda harm: harm.value)
        need = f"is a bottleneck: it is on the shortest path of {len(users)} of the {len(results.game.tickets)} tickets"
        finding = _crowded(results, link, "bottleneck", need) if worst.value >= _BOTTLENECK_HARM[0] else None
        size = len(users) * sum(harm.value for harm in harms)
        yield Trial(len(harms) * chance_above(worst, _BOTTLENECK_HARM[1]), finding, size, users, users)


def _stranded_without(results: Results, link: RouteGroup, tickets: frozenset[int]) -> frozenset[int]:
    game = results.game
    rest = Network(game.cities, [route for route in game.routes if route.id not in link.lanes])
    return frozenset(id for id in tickets if not any(rest.joins(trip.cities) for trip in trips_of(game.tickets[id])))


def _crowded(results: Results, link: RouteGroup, code: str, need: str) -> Finding:
    blocked = results.sums(Metric.ROUTE_BLOCKED, link.name)
    cost = percent(results.sums(Metric.ROUTE_COST_TICKET, link.name).value)
    harm = f"A player who is shut out of it misses a ticket in {cost} of games"
    harm += f", and claiming it blocks a rival's plan in {percent(blocked.value)}." if blocked.games else "."
    advice = "Add another way across, or move some of those tickets so that they don't need it."
    return about(results, link, code, f"{need}. {harm}", advice)


def unused(results: Results) -> Iterator[Trial]:
    for link in results.subjects.links:
        claims, finding = results.sums(Metric.ROUTE_CLAIMED, link.name), None
        if claims.value <= _UNUSED[0]:
            start, end = map(flow, results.cities(results.lanes(link)[0]))
            problem, advice = f"was claimed in {in_games(claims)}.", "Add a ticket that leads over it, or remove it."
            override = f"`remove: {{routes: [{{from: {start}, to: {end}}}]}}` takes it out"
            finding = about(results, link, "unused-route", problem, advice, override)
        yield Trial(chance_below(claims, _UNUSED[1]), finding, -claims.value)


def about(
    results: Results,
    link: RouteGroup,
    code: str,
    problem: str,
    advice: str,
    override: str = "put the new route under `add:`",
) -> Finding:
    subject = Topic("route", results.link_name(link), link.lanes)
    span = results.lanes(link)[0].origin.span
    return finding_at(results.game, span, code, f"The route {subject.name} {problem}", advice, override, subject)
