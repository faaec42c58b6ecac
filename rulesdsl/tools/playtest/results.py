"""One version's totals, ready to be asked about."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from rulesdsl.common.text import listed
from rulesdsl.compiler.model.board import Route, Ticket
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.playtest import statistics
from rulesdsl.tools.playtest.running.failures import bot_label
from rulesdsl.tools.playtest.running.measures import MEANS, Metric, Name, RouteGroup
from rulesdsl.tools.playtest.running.schedule import Schedule
from rulesdsl.tools.playtest.running.tally import Totals
from rulesdsl.tools.playtest.statistics import Estimate, Sums

_EARNEST_COMPLETION = 0.5
MANY_TICKETS = 0.25


class RouteHeat(NamedTuple):
    """Shares of games. `claimed` is of this lane, and the others of its whole route."""

    claimed: Estimate | None
    blocked: Estimate | None
    cost_ticket: Estimate | None


class Results:
    def __init__(self, game: Game, plan: Schedule, totals: Totals, version: int = 0) -> None:
        self.game = game
        self.plan = plan
        self.subjects = plan.versions[version].subjects
        self.tally = totals.tallies[version]
        self.games = totals.games
        self.failed = self.tally.failed
        self.stalled = self.sums(Metric.STALLED).amount
        self.finished = self.games - self.failed - self.stalled
        self.bots = Counter(plan.bots)  # with how many seats each has

    def sums(self, measure: Metric, name: Name = ()) -> Sums:
        return self.tally.sums.get((measure, name), Sums())

    def estimate(self, measure: Metric, name: Name = ()) -> Estimate | None:
        """None if it was never seen."""
        sums = self.sums(measure, name)
        if not sums.games:
            return None
        return statistics.mean(sums) if measure in MEANS else statistics.rate(sums)

    def of_ticket(self, measure: Metric, ticket: Ticket) -> Sums:
        return self.sums(measure, self.subjects.tickets[ticket.id])

    def times_held(self, ticket: Ticket) -> int:
        return self.of_ticket(Metric.TICKET_COMPLETED, ticket).base

    def copies(self, ticket: Ticket) -> tuple[int, ...]:
        """The ids of them all. They share their figures."""
        return tuple(self._copies[self.subjects.tickets[ticket.id]])

    def heat(self) -> dict[int, RouteHeat]:
        """By the id of each lane."""
        return {
            lane: RouteHeat(
                self.lane_claimed(link, place),
                self.estimate(Metric.ROUTE_BLOCKED, link.name),
                self.estimate(Metric.ROUTE_COST_TICKET, link.name),
            )
            for link in self.subjects.links
            for place, lane in enumerate(link.lanes)
        }

    def lane_claimed(self, link: RouteGroup, place: int) -> Estimate | None:
        if len(link.lanes) == 1:
            return self.estimate(Metric.ROUTE_CLAIMED, link.name)
        return self.estimate(Metric.LANE_CLAIMED, (*link.name, str(place)))

    def lanes(self, link: RouteGroup) -> list[Route]:
        return [self.game.routes[lane] for lane in link.lanes]

    def cities(self, part: Route | Ticket) -> list[str]:
        return [self.game.cities[city].name for city in part.cities]

    def ticket_name(self, ticket: Ticket) -> str:
        start, *rest = self.cities(ticket)
        return f"{start}–{listed(rest, 'or') if ticket.options else '–'.join(rest)}"

    def link_name(self, link: RouteGroup) -> str:
        """With its kind, only if another kind of route joins the same cities."""
        route = self.game.routes[link.lanes[0]]
        return "–".join(self.cities(route)) + (f" ({route.kind})" if self._links_between[link.name[:2]] > 1 else "")

    @cached_property
    def _copies(self) -> dict[Name, list[int]]:
        ids: dict[Name, list[int]] = {}
        for id, name in enumerate(self.subjects.tickets):
            ids.setdefault(name, []).append(id)
        return ids

    @cached_property
    def tickets(self) -> list[Ticket]:
        """Of those that have copies, only the first."""
        return [self.game.tickets[ids[0]] for ids in self._copies.values()]

    @cached_property
    def busy_links(self) -> list[tuple[RouteGroup, frozenset[int]]]:
        """Those on the shortest paths of many tickets, each with those tickets."""
        users: dict[int, set[int]] = {}
        for ticket, way in enumerate(self.subjects.ways):
            for link in way:
                users.setdefault(link, set()).add(ticket)
        many = max(2, MANY_TICKETS * len(self.game.tickets))
        return [(self.subjects.links[link], frozenset(ids)) for link, ids in sorted(users.items()) if len(ids) >= many]

    @cached_property
    def _links_between(self) -> Counter[Name]:
        return Counter(link.name[:2] for link in self.subjects.links)

    @cached_property
    def scoring_clauses(self) -> list[str]:
        """Those that give most come first."""
        names = [name[0] for measure, name in self.tally.sums if measure is Metric.CLAUSE_POINTS]
        return sorted(names, key=lambda name: (-self.sums(Metric.CLAUSE_POINTS, (name,)).amount, name))

    @property
    def all_tickets(self) -> frozenset[int]:
        return frozenset(ticket.id for ticket in self.game.tickets)

    @property
    def building_kinds(self) -> list[str]:
        return [kind for kind, stock in self.game.settings.buildings.items() if stock]

    @cached_property
    def careless_bots(self) -> list[str]:
        """Those that don't play for their tickets. What befalls them says little of the board."""
        completion = {bot: self.sums(Metric.BOT_COMPLETION, (bot,)) for bot in self.bots if bot != "planner"}
        return [
            bot_label(bot)
            for bot, sums in completion.items()
            if bot in ("random", "collector") or (sums.games and sums.value < _EARNEST_COMPLETION)
        ]
