"""How many of a set there can be in play, going by what is in the box."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from rulesdsl.compiler.language.ir.evaluator import Evaluator, It, attribute_of
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.expressions import Status
from rulesdsl.compiler.model.game import Game

_HUGE = 10**100  # past this a bound is infinite, so that it never overflows a float


class Interval(NamedTuple):
    """Whole numbers, or an infinity."""

    low: float
    high: float

    def within(self, other: "Interval") -> "Interval":
        return Interval(max(self.low, other.low), min(self.high, other.high))

    def combined(self, sign: str, other: "Interval") -> "Interval":
        if sign == "*":
            products = [ours * theirs if ours and theirs else 0 for ours in self for theirs in other]
            low, high = min(products), max(products)
        elif sign == "+":
            low, high = self.low + other.low, self.high + other.high
        else:
            low, high = self.low - other.high, self.high - other.low
        return Interval(-math.inf if low < -_HUGE else min(low, _HUGE), math.inf if high > _HUGE else max(high, -_HUGE))


class SetBounds:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._settings = game.settings
        self._evaluator = Evaluator(game)

    def bounds(self, measure: e.Measure, members: Sequence[int], anchored: bool, at_setup: bool) -> Interval:
        """`members` may be in the set. Unless `anchored`, its link has not yet narrowed them."""
        things = measure.things
        described = anchored and not any(isinstance(trait, e.Defined) for trait in things.traits)
        described = described and not (things.link and things.link.relation == "joined")
        if things.noun == "piece":
            return self._pieces(members, things, at_setup).combined("*", self._holders(things))
        if things.noun == "building":
            stock = sum(self._evaluator.copies("building", kind) for kind in members)
            return Interval(0, stock).combined("*", self._holders(things))
        items = self._evaluator.items(things.noun)
        weighed = [
            (
                attribute_of(items[member], measure.attribute or "length") or 0
                if measure.how in ("total", "longest")
                else 1,
                self._evaluator.copies(things.noun, member),
            )
            for member in members
        ]
        statuses = [trait for trait in things.traits if isinstance(trait, Status)]
        if described and things.owner == "anyone" and not statuses:
            whole = sum(weight * copies for weight, copies in weighed)
            return Interval(whole, whole)
        if statuses == [Status.UNCLAIMED] and described:
            whole = sum(weight for weight, _ in weighed)
            claimed = self._some_routes(measure, members, weighed, self._settings.max_players)
            return Interval(whole, whole).combined("-", claimed)
        if things.noun == "route" and (things.owner != "anyone" or Status.CLAIMED in statuses):
            return self._some_routes(measure, members, weighed, int(self._holders(things).high))
        most = math.inf
        if Status.FACE_UP in statuses:
            most = sum(self._settings.display.values())
        elif things.noun == "city" and things.owner != "anyone":
            routes = self._most_routes_anywhere
            most = routes + 1 if measure.how == "group" else 2 * routes * self._holders(things).high
        return _some(weighed, most)

    def with_subject(self, measure: e.Measure, found: Interval, subject: tuple[It, str] | None) -> Interval:
        """Narrows a measure by a subject that fits the set's description, and is yours or is about to be."""
        things = measure.things
        if subject is None or things.owner == "rival" or things.noun not in ("route", "building", "ticket", "city"):
            return found
        it, having = subject
        statuses = {trait for trait in things.traits if isinstance(trait, Status)}
        if measure.how == "count":
            weight = 1
        elif isinstance(it, Route) and measure.attribute in ("", "length"):
            weight = it.length
        else:
            return found
        if statuses & {Status.UNBUILT, Status.UNCLAIMED}:
            among = having == "next"
        elif statuses <= {Status.BUILT, Status.CLAIMED} and (statuses or things.owner == "you"):
            among = having == "yours"
        else:
            return found
        if among:
            return Interval(max(found.low, min(weight, found.high)), found.high)
        return Interval(found.low, max(found.low, found.high - 1)) if things.noun == "building" else found

    def _holders(self, things: e.SetExpr) -> Interval:
        """How many players' things the set holds."""
        if things.owner == "you":
            return Interval(1, 1)
        less = things.owner == "rival"
        return Interval(self._settings.min_players - less, self._settings.max_players - less)

    def _some_routes(
        self, measure: e.Measure, members: Sequence[int], weighed: Sequence[tuple[int, int]], players: int
    ) -> Interval:
        """What so many players can claim of these routes."""
        routes = [self._game.routes[member] for member in members]
        found = _some(weighed, self._most_routes(routes, players))
        if measure.how == "longest" or measure.attribute == "length":
            by_kind = sum(
                min(stock * players, sum(route.length for route in routes if route.kind == kind))
                for kind, stock in self._settings.pieces.items()
            )
            return found.within(Interval(0, min(by_kind, self._settings.kept_pieces * players)))
        return found

    def _most_routes(self, routes: Sequence[Route], players: int) -> int:
        def fitting(lengths: list[int], pieces: int) -> int:
            return bisect_right(list(accumulate(sorted(lengths))), pieces * players)

        by_kind = sum(
            fitting([route.length for route in routes if route.kind == kind], stock)
            for kind, stock in self._settings.pieces.items()
        )
        return min(by_kind, fitting([route.length for route in routes], self._settings.kept_pieces))

    @cached_property
    def _most_routes_anywhere(self) -> int:
        return self._most_routes(self._game.routes, 1)

    @cached_property
    def _spaces(self) -> list[int]:
        """On the board, by kind."""
        return [sum(r.length for r in self._game.routes if r.kind == kind) for kind in self._settings.pieces]

    def _pieces(self, kinds: Sequence[int], things: e.SetExpr, at_setup: bool) -> Interval:
        """One player's."""
        stocks = list(self._settings.pieces.values())
        stock = sum(stocks[kind] for kind in kinds)
        if at_setup and self._settings.can_exchange:
            return Interval(0, stock)
        kept = self._settings.kept_pieces
        chosen = Interval(max(0, kept - (sum(stocks) - stock)), min(stock, kept))
        spaces = sum(min(self._spaces[kind], stocks[kind]) for kind in kinds) if self._game.has_board else stock
        if Status.BOXED in things.traits:
            return Interval(stock - chosen.high, stock - chosen.low)
        if Status.PLACED in things.traits:
            return Interval(0, min(chosen.high, spaces))
        return Interval(max(0, chosen.low - spaces), chosen.high)


def _some(weighed: Sequence[tuple[int, int]], most: float) -> Interval:
    """The total of any choice of at most so many items, given as weights and copies."""

    def best(sign: int) -> float:
        total: float = 0
        room = most
        for weight, copies in sorted(((sign * weight, copies) for weight, copies in weighed), reverse=True):
            if weight <= 0 or room <= 0:
                break
            total += weight * min(copies, room)
            room -= copies
        return sign * total

    return Interval(best(-1), best(1))
