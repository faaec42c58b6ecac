"""Whether each ticket and tour can be completed."""

from collections.abc import Sequence
from functools import cached_property

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.analysis.paths import Network, Search, ShortestPath, Trip, end_to_end, ticket_paths, trips_of
from rulesdsl.compiler.analysis.prices import extra_cards
from rulesdsl.compiler.analysis.ticket_points import effort_of
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame, own_file, to_common_cause
from rulesdsl.compiler.checks.piece_budget import Budget, fewest_spaces, no_mix_fits
from rulesdsl.compiler.checks.player_bounds import PlayerBounds
from rulesdsl.compiler.checks.tour_budget import Exits, no_trail_fits
from rulesdsl.compiler.checks.unused import scored_tickets
from rulesdsl.compiler.checks.wording import city_name, ticket_name
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.model.board import Ticket
from rulesdsl.compiler.model.game import Game

_HILO = {"cities": ["name: Hilo, lat: 19.73, lon: -155.09"], "tickets": ["from: Denver, to: Hilo, points: 16"]}
_TO_HILO = "from: Hilo, to: San Francisco, length: 6, color: gray"
_CHOICE = "from: Denver, to: {Seattle: 9, Hilo: 16}"
_KEY_WEST = {
    "cities": ["name: Key West, lat: 24.6, lon: -81.8"],
    "routes": ["from: Key West, to: Miami, kind: train, length: 1, color: gray"],
}
_TOUR = "cities: [{}], points: 9, reduced: 6, penalty: 15"

UNJOINED_TICKET = Rule(
    "unjoined-ticket",
    "error",
    "No routes join a ticket's cities.",
    "Whoever keeps it is sure to lose its points. Routes that a rule forbids to everyone don't count, nor does a way "
    "through a dead end.",
    "add the missing route, or correct the ticket",
    bad=examples.added(**_HILO),
    good=examples.added(**_HILO, routes=[_TO_HILO]),
)
UNJOINED_END = Rule(
    "unjoined-end",
    "warning",
    "No routes join a ticket's city to one of the ends that it offers.",
    "The ticket can be completed by another end, but nobody can earn this one's points.",
    "add the missing route, or correct the ticket",
    bad=examples.added(cities=_HILO["cities"], tickets=[_CHOICE]),
    good=examples.added(cities=_HILO["cities"], tickets=[_CHOICE], routes=[_TO_HILO]),
)
TICKET_TOO_LONG = Rule(
    "ticket-too-long",
    "error",
    "A ticket or tour needs more pieces than a player has.",
    "No choice of routes joins its cities within a player's stock of each kind and the number of pieces kept, even "
    "with exchanges and borrowed routes.",
    "shorten the way, or give players more pieces",
    bad=examples.settings("pieces: {train: 19}"),
    good=examples.settings("pieces: {train: 30}"),
)
TOUR_ORDER = Rule(
    "tour-order",
    "error",
    "A tour can't be done in order.",
    "A tour in order is one path that meets its cities in turn. It may cross a city again but may not reuse a route, "
    "so it can't turn back at a dead end; and a player must have the pieces for all of it. Otherwise nobody can earn "
    "the tour's full points.",
    "reorder its cities, or add a route",
    bad=examples.added(**_KEY_WEST, tours=[_TOUR.format("New York, Key West, Caracas")]),
    good=examples.added(**_KEY_WEST, tours=[_TOUR.format("Key West, New York, Winnipeg")]),
    base="world",
)

# The bound on work, which docs/lint.md states: each leg of a ticket has steps of its own, and all share a reserve.
_STEPS_FOR_A_LEG = 600
_RESERVE = 1_000_000
_STEPS_FOR_A_POSITION = 5  # what one unit of the kernel's budget takes
_LANDMARKS = 4


def ticket_lengths(game: Game) -> dict[int, int]:
    """The lengths by which lint judges a sound game's tickets, by id: over the routes that can be claimed."""
    return _checked(game).lengths


def ticket_efforts(game: Game) -> dict[int, int]:
    """Likewise, with the extra cards that their paths cost."""
    return _checked(game).efforts


def _checked(game: Game) -> "TicketChecks":
    ranges = IntervalAnalysis(game)
    checks = TicketChecks(game, ranges, PlayerBounds(game, ranges, frozenset()))
    checks.run()
    return checks


class TicketChecks:
    def __init__(self, game: Game, ranges: IntervalAnalysis, bounds: PlayerBounds) -> None:
        self._game = game
        self._ranges = ranges
        self._bounds = bounds
        self._network = Network(game.cities, bounds.in_pieces(bounds.routes))
        self._parts = self._network.parts()
        self._part_of = {city: number for number, part in enumerate(self._parts) for city in part}
        self._budget = Budget(_RESERVE)
        self._guessed = {each.route.id for each in game.stand_ins or () if not (each.sure_ends and each.sure_length)}
        self._paths: dict[int, ShortestPath] = {}  # by ticket id, of those with no mistake

    @property
    def lengths(self) -> dict[int, int]:
        return {id: path.length for id, path in self._paths.items()}

    @property
    def efforts(self) -> dict[int, int]:
        extras = extra_cards(self._game) if self._paths else {}
        return {id: effort_of(path, extras) for id, path in self._paths.items()}

    def run(self) -> list[Diagnostic]:
        game, found, trips = self._game, list[Diagnostic](), list[Ticket]()
        for ticket in game.tickets:
            joined = [trip for trip in trips_of(ticket) if self._network.joins(trip.cities)]
            trips += [ticket._replace(cities=trip.cities) for trip in joined]
            if len(joined) < len(trips_of(ticket)):
                found.append(self._unjoined_end(ticket, joined) if joined else self._unjoined(ticket))
        legs = self._legs(trips)
        self._budget = Budget(_RESERVE)
        # Of a choice of ends, the nearest. One whose search ran out of budget counts as further.
        nearest: dict[int, tuple[Ticket, ShortestPath | None]] = {}
        for trip in trips:
            path, best = end_to_end(trip.cities, legs), nearest.get(trip.id, (trip, None))[1]
            if best is None or (path is not None and path.length < best.length):
                nearest[trip.id] = trip, path
        paths = list(nearest.values())
        # The longest first: where one setting spoils several, the advice for the first then does for all.
        for ticket, path in sorted(paths, key=lambda each: -each[1].length if each[1] else 0):
            self._budget.grant(_STEPS_FOR_A_LEG)
            if path and not self._bounds.too_long.isdisjoint(path.routes):
                continue  # the route has its own error
            if mistake := self._too_long(ticket, path) or self._out_of_order(ticket, path):
                found.append(mistake)
            elif path and self._guessed.isdisjoint(path.routes) and not ticket.options:
                self._paths[ticket.id] = path
        if any(
            each.length < route.length
            for each, route in zip(self._bounds.in_pieces(game.routes), game.routes, strict=True)
        ):
            # A route that may take no pieces is no shorter for that.
            usual = ticket_paths(game)
            self._paths = {id: path for id in self._paths if (path := usual[id])}
        too_long = [mistake for mistake in found if mistake.code == TICKET_TOO_LONG.code]
        others = [mistake for mistake in found if mistake.code != TICKET_TOO_LONG.code]
        return [*others, *to_common_cause(self._game, too_long, *self._bounds.causes())]

    def _legs(self, tickets: Sequence[Ticket]) -> dict[tuple[int, int], ShortestPath | None]:
        legs = {}
        for start, ends in self._network.legs_by_start(ticket.cities for ticket in tickets):
            search = Search(self._network, start)
            for end in ends:
                self._budget.grant(_STEPS_FOR_A_LEG)
                before = search.steps
                legs[start, end] = search.path_to(end, before + self._budget.steps)
                self._budget.spend(search.steps - before)
        return legs

    def _unjoined_end(self, ticket: Ticket, joined: Sequence[Trip]) -> Diagnostic:
        game = self._game
        end = next(trip.cities[1] for trip in trips_of(ticket) if trip not in joined)
        return UNJOINED_END.at(
            blame(game, ticket.origin.of("to"), own_file(game, "map")),
            f"no routes join {city_name(game, ticket.cities[0])} to {city_name(game, end)}, which a ticket offers",
        )

    def _unjoined(self, ticket: Ticket) -> Diagnostic:
        game, cities = self._game, trips_of(ticket)[0].cities
        # The stray is the city in the smaller part.
        stray = max(cities, key=self._part_of.__getitem__)
        other = min(cities, key=self._part_of.__getitem__)
        how = ""
        if stray == other:
            stray, other, how = cities[-1], cities[0], " without passing a dead end"
        routes = "routes that can be claimed" if self._bounds.bans else "routes"
        bans = (clause.span for clause in self._bounds.bans)
        return UNJOINED_TICKET.at(
            blame(game, _city_span(ticket, stray), *bans, own_file(game, "map")),
            f"no {routes} join {city_name(game, stray)} to {city_name(game, other)}{how}, "
            f"so {ticket_name(game, ticket)} can't be completed",
        )

    def _too_long(self, ticket: Ticket, path: ShortestPath | None) -> Diagnostic | None:
        bounds, network, budget = self._bounds, self._network, self._budget
        if not bounds.known or (path and bounds.can_cover(set(path.routes))):
            return None
        if path is None and ticket.options:
            return None
        if path is None:
            least = self._least_distance(ticket.cities)
        else:
            least = fewest_spaces(network, ticket.cities, None, budget) if ticket.tour else path.length
        if least > bounds.reach():
            return self._lacks(ticket, None, least)
        if path is None or len(bounds.kinds) < 2 or ticket.options:  # a further end may suit the pieces better
            return None
        most = {kind: bounds.reach(kind) for kind in bounds.kinds}
        no_mix = no_mix_fits(network, ticket.cities, most, bounds.reach(), budget)
        for kind in bounds.kinds if no_mix or ticket.tour else ():
            if (least := fewest_spaces(network, ticket.cities, kind, budget)) > most[kind]:
                return self._lacks(ticket, kind, least)
        if not no_mix:
            return None
        message = f"no path for {ticket_name(self._game, ticket)} fits a player's pieces: {bounds.describe()}"
        return TICKET_TOO_LONG.at(blame(self._game, ticket.origin.span, *bounds.causes()), message)

    def _lacks(self, ticket: Ticket, kind: str | None, least: int) -> Diagnostic:
        bounds = self._bounds
        needed = least - bounds.borrowed_spaces
        pieces = f"{kind} pieces" if kind else "pieces"
        return TICKET_TOO_LONG.at(
            blame(self._game, ticket.origin.span, *bounds.causes(kind)),
            f"{ticket_name(self._game, ticket)} needs at least {needed} {pieces}, but a player has {bounds.most(kind)}",
            f"shorten the way, or {bounds.more(kind, needed)}",
        )

    def _least_distance(self, cities: Sequence[int]) -> int:
        """Past the budget: two cities are at least as far apart as their distances from a third differ."""
        return max(
            max(distances) - min(distances)
            for landmark in self._landmarks
            if (distances := [landmark.get(city, 0) for city in cities])
        )

    @cached_property
    def _landmarks(self) -> list[dict[int, int]]:
        """The distances from a few cities at the edges of the board."""
        landmarks: list[dict[int, int]] = []
        cities = [city._replace(dead_end=False) for city in self._game.cities]  # or the bound would not hold
        network = Network(cities, self._bounds.in_pieces(self._bounds.routes))
        for _ in range(_LANDMARKS):
            edge = max(self._parts[0], key=lambda city: min((each[city] for each in landmarks), default=0))
            search = Search(network, edge)
            search.advance()
            landmarks.append(search.distances)
        return landmarks

    def _out_of_order(self, tour: Ticket, path: ShortestPath | None) -> Diagnostic | None:
        game, bounds = self._game, self._bounds
        if not tour.tour or not bounds.known or tour.id in self._scored_in_any_order:
            return None
        name = ticket_name(game, tour)
        for city in tour.cities[1:-1]:
            if len(self._exits[city]) < 2 or game.cities[city].dead_end:
                message = f"{name} can't be done in order: {city_name(game, city)} is a dead end"
                advice = f"make {city_name(game, city)} the first or last city"
                advice += "" if game.cities[city].dead_end else ", or add a route to it"
                return TOUR_ORDER.at(blame(game, _city_span(tour, city), own_file(game, "map")), message, advice)
        span = blame(game, tour.origin.of("cities"), own_file(game, "map"), *bounds.causes())
        doubles_back = path is not None and len(set(path.routes)) < len(path.routes)
        if doubles_back and self._never_in_order(tour):
            return TOUR_ORDER.at(span, f"{name} can't be done in order: every path would use a route twice")
        if path is None or (not doubles_back and bounds.can_cover(path.routes)):
            return None
        advice = "reorder its cities, add a route, or give players more pieces"
        if path.length > bounds.reach():
            needed = path.length - bounds.borrowed_spaces
            message = f"{name} can't be done in order: that takes at least {needed} pieces"
            return TOUR_ORDER.at(span, f"{message}, but a player has {bounds.most()}", advice)
        if self._never_fits_in_order(tour):
            message = f"{name} can't be done in order with a player's pieces: {bounds.describe()}"
            return TOUR_ORDER.at(span, message, advice)
        return None

    @cached_property
    def _scored_in_any_order(self) -> set[int]:
        """In a game that scores tours and never asks whether one is `ordered`, their order is no mistake."""
        if any("ordered" in sentence.text.lower() for sentence in self._game.sentences):
            return set()
        return scored_tickets(self._game, self._ranges)

    def _never_fits_in_order(self, tour: Ticket) -> bool:
        bounds = self._bounds
        allowed = min(self._budget.steps, _RESERVE // 10)
        budget = Budget(allowed)
        most = {kind: bounds.reach(kind) for kind in bounds.kinds}
        never = no_trail_fits(self._exits, tour.cities, most, bounds.reach(), budget)
        self._budget.spend(allowed - budget.steps)
        return never

    def _never_in_order(self, tour: Ticket) -> bool:
        from rulesdsl.kernel.trails.ordered import in_order

        if not self._budget.spend(len(self._lanes) * len(tour.cities)):
            return False
        allowed = min(self._budget.steps, _RESERVE // 10)
        answer = in_order(self._lanes, tour.cities, allowed // _STEPS_FOR_A_POSITION)
        if answer is not True:
            self._budget.spend(allowed)
        return answer is False

    @cached_property
    def _lanes(self) -> list[tuple[int, int, int]]:
        return [(*route.cities, route.length) for route in self._bounds.usable_together()]

    @cached_property
    def _exits(self) -> Exits:
        exits: Exits = [[] for _ in self._game.cities]
        for route in self._bounds.usable_together():
            for start, end in (route.cities, route.cities[::-1]):
                exits[start].append((end, route))
        return exits


def _city_span(ticket: Ticket, city: int) -> Span:
    place = ticket.cities.index(city)
    return ticket.origin.of(f"cities.{place}" if ticket.tour else ("from", "to")[min(place, 1)])
