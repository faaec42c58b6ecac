"""Interval analysis of sets: bounds on a measure in play, going by what is in the box."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple, assert_never

from rulesdsl.compiler.language.ir.evaluator import Evaluator, It, counts_sorts, follows_your_routes, weight_of
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.builtin_numbers import (
    measure_signature,
)
from rulesdsl.compiler.model.expressions import Status
from rulesdsl.compiler.model.game import Game

_HUGE = 10**100  # past this a bound is infinite, so that it never overflows a float


class Interval(NamedTuple):
    """Whole numbers, or an infinity."""

    low: float
    high: float

    def within(self, other: "Interval") -> "Interval":
        return Interval(max(self.low, other.low), min(self.high, other.high))

    def spanning(self, other: "Interval") -> "Interval":
        return Interval(min(self.low, other.low), max(self.high, other.high))

    def divided(self, divisor: "Interval", rounding: Literal["down", "up"]) -> "Interval":
        """By the part of the divisor that is above 0."""
        ends = [_quotient(ours, max(theirs, 1), rounding) for ours in self for theirs in divisor]
        return Interval(min(ends), max(ends))

    def combined(self, sign: e.Operator, other: "Interval") -> "Interval":
        match sign:
            case "*":
                products = [ours * theirs if ours and theirs else 0 for ours in self for theirs in other]
                low, high = min(products), max(products)
            case "+":
                low, high = self.low + other.low, self.high + other.high
            case "-":
                low, high = self.low - other.high, self.high - other.low
            case "max":
                low, high = max(self.low, other.low), max(self.high, other.high)
            case "min":
                low, high = min(self.low, other.low), min(self.high, other.high)
            case _:
                assert_never(sign)
        return Interval(-math.inf if low < -_HUGE else min(low, _HUGE), math.inf if high > _HUGE else max(high, -_HUGE))


def _quotient(left: float, right: float, rounding: Literal["down", "up"]) -> float:
    if abs(left) == math.inf:
        return left
    if rounding == "up":
        return -_quotient(-left, right, "down")
    return -(left < 0) if right == math.inf else left // right


class SetBounds:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._settings = game.settings
        self._evaluator = Evaluator(game)

    def bounds(self, measure: e.Measure, members: Sequence[int], anchored: bool, at_setup: bool) -> Interval:
        """`members` may be in the set. Unless `anchored`, its link has not yet narrowed them."""
        things = measure.things
        match things.noun:
            case "piece":
                return self._pieces(members, things, at_setup).combined("*", self._holders(things))
            case "building":
                stock = sum(self._evaluator.copies("building", kind) for kind in members)
                return Interval(0, stock).combined("*", self._holders(things))
            case "route" | "city" | "ticket" | "card" | "region":
                return self._items(measure, members, anchored)
            case "token":
                return self._tokens(measure, members, anchored)
            case "network":
                return Interval(0, self._most_routes_anywhere if self._game.has_board else math.inf)
            case _:
                assert_never(things.noun)

    def _tokens(self, measure: e.Measure, members: Sequence[int], anchored: bool) -> Interval:
        things, weight = measure.things, measure_signature(measure.how).weight
        if weight == "age":
            return Interval(0, math.inf)
        tokens = [self._game.tokens[member] for member in members]
        weighed = [(weight_of(token, measure), self._evaluator.counted(measure, token.id)) for token in tokens]
        in_the_game = things.owner == "anyone" and things.holder is None
        same_for_any_players = weight == "sort" or counts_sorts(things) or not any(token.each for token in tokens)
        if in_the_game and same_for_any_players and anchored and all(isinstance(t, e.Label) for t in things.traits):
            whole = sum(each * copies for each, copies in weighed)
            return Interval(whole, whole)
        return _some(weighed, math.inf)

    def _items(self, measure: e.Measure, members: Sequence[int], anchored: bool) -> Interval:
        """A status that is not named here leaves any choice of the members possible, which is sound."""
        things = measure.things
        described = anchored and not any(isinstance(trait, e.Defined) for trait in things.traits)
        described = described and not (things.link and follows_your_routes(things.link.relation))
        items = self._evaluator.items(things.noun)
        if measure.attribute == e.WORTH:
            tickets = [self._game.tickets[each] for each in members]
            return _some([(max((ticket.points, *ticket.options)), 1) for ticket in tickets], math.inf)
        weighed = [(weight_of(items[each], measure), self._evaluator.copies(things.noun, each)) for each in members]
        statuses = [trait for trait in things.traits if isinstance(trait, Status)]
        if described and things.owner == "anyone" and things.holder is None and not statuses:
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
            most = _most_cities(measure.how, self._most_routes_anywhere, self._holders(things).high)
        return _some(weighed, most)

    def with_subject(self, measure: e.Measure, found: Interval, subject: tuple[It, str] | None) -> Interval:
        """Narrows a measure by a subject that fits the set's description, and is yours or is about to be."""
        things = measure.things
        if things.holder is not None:
            return found
        if subject is None or things.owner == "rival" or things.noun not in ("route", "building", "ticket", "city"):
            return found
        it, having = subject
        statuses = {trait for trait in things.traits if isinstance(trait, Status)}
        if measure_signature(measure.how).weight == "one" and measure_signature(measure.how).static:
            weight = 1
        elif isinstance(it, Route) and _weighs_by_length(measure):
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
        fewest, most = self._settings.min_players, self._settings.max_players
        match things.owner:
            case "you":
                return Interval(1, 1)
            case "rival":
                return Interval(fewest - 1, most - 1)
            case "anyone":
                return Interval(fewest, most)
            case _:
                assert_never(things.owner)

    def _some_routes(
        self, measure: e.Measure, members: Sequence[int], weighed: Sequence[tuple[int, int]], players: int
    ) -> Interval:
        """What so many players can claim of these routes."""
        routes = [self._game.routes[member] for member in members]
        found = _some(weighed, self._most_routes(routes, players))
        if _weighs_by_length(measure) and not self._routes_may_be_cheaper:
            by_kind = sum(
                min(stock * players, sum(route.length for route in routes if route.kind == kind))
                for kind, stock in self._settings.pieces.items()
            )
            return found.within(Interval(0, min(by_kind, self._settings.kept_pieces * players)))
        return found

    def _most_routes(self, routes: Sequence[Route], players: int) -> int:
        if self._routes_may_be_cheaper:
            return len(routes)

        def fitting(lengths: list[int], pieces: int) -> int:
            return bisect_right(list(accumulate(sorted(lengths))), pieces * players)

        by_kind = sum(
            fitting([route.length for route in routes if route.kind == kind], stock)
            for kind, stock in self._settings.pieces.items()
        )
        return min(by_kind, fitting([route.length for route in routes], self._settings.kept_pieces))

    @cached_property
    def _routes_may_be_cheaper(self) -> bool:
        """In pieces, than their length."""
        return any(isinstance(clause.meaning, c.PieceUse) for clause in self._game.clauses)

    @cached_property
    def _pieces_may_be_lost(self) -> bool:
        """In any other way than by filling a route."""
        return any(changes_piece_counts(clause.meaning) for clause in self._game.clauses)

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
        if (at_setup and self._settings.can_exchange) or self._pieces_may_be_lost:
            return Interval(0, stock)
        kept = self._settings.kept_pieces
        chosen = Interval(max(0, kept - (sum(stocks) - stock)), min(stock, kept))
        spaces = sum(min(self._spaces[kind], stocks[kind]) for kind in kinds) if self._game.has_board else stock
        if Status.BOXED in things.traits:
            return Interval(stock - chosen.high, stock - chosen.low)
        if Status.PLACED in things.traits:
            return Interval(0, min(chosen.high, spaces))
        if Status.REMAINING in things.traits:
            return Interval(max(0, chosen.low - spaces), chosen.high)
        return Interval(0, stock)


def changes_piece_counts(meaning: c.ClauseIR) -> bool:
    """Whether it lets a route take other than its length in pieces, or takes pieces away."""
    if isinstance(meaning, c.PieceUse):
        return True
    if isinstance(meaning, c.Cost):
        charged = any(charge.things.noun == "piece" for charge in meaning.charges)
        return charged or any(map(changes_piece_counts, meaning.alternatives))
    return any(isinstance(each, fx.Transfer) and each.things.noun == "piece" for each in effects_in(meaning))


def _weighs_by_length(measure: e.Measure) -> bool:
    return measure_signature(measure.how).weight == "length" or measure.attribute == "length"


def _most_cities(how: e.MeasureKind, routes: int, holders: float) -> float:
    """How many cities can count towards a measure, if each holder has at most so many routes."""
    match how:
        case "group":
            return routes + 1
        case "count" | "total" | "longest" | "sorts" | "seniority":
            return 2 * routes * holders
        case _:
            assert_never(how)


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
