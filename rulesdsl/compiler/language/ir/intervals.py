"""Interval analysis: bounds on an integer expression in play, and whether a condition can hold.

The answers are sound: nothing that can happen is left out. They follow from the board, the stocks and the number of
players, not from other clauses, so a ban may keep a game well inside them. On a base they say nothing of routes.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, assert_never

from rulesdsl.compiler.language.ir.evaluator import (
    COMPARISONS,
    Evaluator,
    It,
    Site,
    attribute_of,
    follows_your_routes,
    id_of,
    is_known,
    row_of,
)
from rulesdsl.compiler.language.ir.set_bounds import Interval, SetBounds
from rulesdsl.compiler.language.ir.walk import reads_it
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Ticket, Token
from rulesdsl.compiler.model.builtin_numbers import (
    variable_signature,
)
from rulesdsl.compiler.model.game import Game

__all__ = ["OPPOSITE", "Interval", "IntervalAnalysis", "PathCondition"]

_ANYTHING = Interval(-math.inf, math.inf)
OPPOSITE: Mapping[e.Comparison, e.Comparison] = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_MIRRORED: Mapping[e.Comparison, e.Comparison] = {"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}


class PathCondition(NamedTuple):
    """What is sure to be true whenever an expression is reached."""

    noun: e.Noun | None = None  # of `it`
    having: Literal["yours", "next", ""] = ""  # `it` is yours; or you are about to claim or build it
    at_setup: bool = False  # pieces may not be chosen yet
    facts: Mapping[e.IntExpr, Interval] = {}  # from the tests that led here
    outer: Mapping[e.Noun, It] = {}  # the subjects further out than `it`

    def of_anyone(self) -> "PathCondition":
        """What is known of you says nothing of the other players."""
        return self._replace(having="", facts={})


_NOTHING = PathCondition()


class IntervalAnalysis:
    """Without `it`, an answer covers every subject."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.evaluator = Evaluator(game)
        self._set_bounds = SetBounds(game)
        self._fixed: dict[tuple[int, bool], tuple[e.Measure, Interval]] = {}
        self._defined: dict[tuple[int, int | None], tuple[e.Defined, bool, bool]] = {}

    def can_hold(self, condition: e.Condition, it: It = None, known: PathCondition = _NOTHING) -> bool:
        return self.given(condition, True, it, known) is not None

    def can_fail(self, condition: e.Condition, it: It = None, known: PathCondition = _NOTHING) -> bool:
        return self.given(condition, False, it, known) is not None

    def subjects(self, things: e.SetExpr) -> list[It]:
        """Each `it` that may be among them. A building is its kind alone."""
        items = self.evaluator.items(things.noun)
        return [items[member] for member in self.possible(things) if self.evaluator.copies(things.noun, member)]

    def possible(self, things: e.SetExpr, it: It = None) -> Sequence[int]:
        """The ids of those that may be among them."""
        found = self.evaluator.candidates(things, it)
        items = self.evaluator.items(things.noun)
        for trait in things.traits:
            if isinstance(trait, e.Defined):
                found = [member for member in found if self._may_be(trait, items[member], True)]
        return found

    def possible_here(self, things: e.SetExpr, it: It, known: PathCondition) -> Sequence[int]:
        """As `possible`, for a set whose link may be to an Outer."""
        return self.possible(*self._anchored(things, it, known))

    def referent(self, reference: e.Reference, it: It, known: PathCondition) -> It:
        if isinstance(reference, e.Outer):
            return known.outer.get(reference.noun)
        return self.evaluator.referent(reference, it)

    def _anchored(self, things: e.SetExpr, it: It, known: PathCondition) -> tuple[e.SetExpr, It]:
        """The same set, with a link to a known Outer made one to `it`."""
        link = things.link
        if link and isinstance(link.to, e.Outer) and is_known(anchor := known.outer.get(link.to.noun)):
            return replace(things, link=e.Link(link.relation, e.Subject.IT)), anchor
        return things, it

    def may_fit(self, things: e.SetExpr, it: It) -> bool:
        return all(self._may_be(trait, it, True) for trait in things.traits)

    def bounds(self, amount: e.IntExpr, it: It = None, known: PathCondition = _NOTHING) -> Interval:
        """The lowest and the highest value; either may be infinite."""
        found = self._unnarrowed(amount, it, known)
        return found.within(known.facts[amount]) if known.facts and amount in known.facts else found

    def given(
        self, condition: e.Condition, outcome: bool, it: It = None, known: PathCondition = _NOTHING
    ) -> PathCondition | None:
        """The path condition once a test has had this outcome; None if it can't have it."""
        match condition:
            case e.Not(test):
                return self.given(test, not outcome, it, known)
            case e.Junction(word, tests):
                if (word == "and") != outcome:  # any one test settles it
                    return known if any(self.given(test, outcome, it, known) for test in tests) else None
                for test in tests:
                    narrower = self.given(test, outcome, it, known)
                    if narrower is None:
                        return None
                    known = narrower
                return known
            case e.Compare(left, sign, right):
                return self._compared(left, sign if outcome else OPPOSITE[sign], right, it, known)
            case e.Exists(things):
                return self._compared(e.Measure("count", things), ">" if outcome else "==", e.Number(0), it, known)
            case e.HasTraits(what, traits):
                thing = self.referent(what, it, known)
                possible = (all if outcome else any)(self._may_be(trait, thing, outcome) for trait in traits)
            case e.Ranks(by, place):
                reachable = place <= self._game.settings.max_players and self.bounds(by, it, known).high > 0
                possible = not outcome or place < 0 or reachable
            case e.Connects(start, end):
                possible = not outcome or all(self.possible_here(each, it, known) for each in (start, end))
                possible = possible or not self._game.has_board
            case e.SomePlayer(_, test):
                possible = not outcome or self.can_hold(test, it, known.of_anyone())
            case _:
                assert_never(condition)
        return known if possible else None

    def _compared(
        self, left: e.IntExpr, sign: e.Comparison, right: e.IntExpr, it: It, known: PathCondition
    ) -> PathCondition | None:
        ours, theirs = self.bounds(left, it, known), self.bounds(right, it, known)
        if ours.low == ours.high and theirs.low == theirs.high:
            return known if COMPARISONS[sign](ours.low, theirs.low) else None
        ours, theirs = _narrowed(ours, sign, theirs), _narrowed(theirs, _MIRRORED[sign], ours)
        if ours.low > ours.high or theirs.low > theirs.high:
            return None
        return known._replace(facts={**known.facts, left: ours, right: theirs})

    def _may_be(self, trait: e.Trait, thing: It, outcome: bool) -> bool:
        if thing is None:
            return True
        match trait:
            case e.Status():
                return True
            case e.Label(_, members):
                return (id_of(thing) in members) == outcome
            case e.Defined():
                return self._may_meet(trait, thing, outcome)
            case _:
                assert_never(trait)

    def _may_meet(self, trait: e.Defined, thing: It, outcome: bool) -> bool:
        if isinstance(thing, Site):
            return self.given(trait.test, outcome, thing) is not None
        key = id(trait), id_of(thing)
        if key not in self._defined:
            self._defined[key] = trait, self.can_fail(trait.test, thing), self.can_hold(trait.test, thing)
        return self._defined[key][2] if outcome else self._defined[key][1]

    def _unnarrowed(self, amount: e.IntExpr, it: It, known: PathCondition) -> Interval:
        match amount:
            case e.Number(value):
                return Interval(value, value)
            case e.Attribute(of, name):
                thing = self.referent(of, it, known)
                if name == e.WORTH and isinstance(thing, Ticket):
                    return Interval(thing.points, max((thing.points, *thing.options)))
                number = attribute_of(self._game.cities[thing.city] if isinstance(thing, Site) else thing, name)
                return _ANYTHING if number is None else Interval(number, number)
            case e.Arithmetic(left, sign, right):
                return self.bounds(left, it, known).combined(sign, self.bounds(right, it, known))
            case e.Quotient(left, right, rounding):
                return self.bounds(left, it, known).divided(self.bounds(right, it, known), rounding)
            case e.Place():
                return Interval(0, self._game.settings.max_players)
            case e.Prize():
                prizes = self.prizes(amount, it, known)
                return Interval(min(prizes), max(prizes))
            case e.Extreme(by, among):
                found = self.bounds(by, it, known.of_anyone())
                never_empty = among in (e.Who.YOU, e.Who.EVERYONE, e.Who.CHOSEN) or (
                    among is e.Who.RIVALS and self._game.settings.min_players > 1
                )
                return found if never_empty else found.spanning(Interval(0, 0))
            case e.TableLookup(name, key):
                return _rows(self._game.tables[name], self.bounds(key, it, known))
            case e.Measure():
                things, anchor = self._anchored(amount.things, it, known)
                measure = amount if things is amount.things else replace(amount, things=things)
                found = self._measure(measure, anchor, known.at_setup)
                return self._set_bounds.with_subject(amount, found, self._sure(amount, it, known))
            case e.GameVariable():
                return Interval(*variable_signature(amount).bounds(self._game.settings))
            case _:
                assert_never(amount)

    def prizes(self, prize: e.Prize, it: It, known: PathCondition) -> set[int]:
        """All that it may come to."""
        if isinstance(prize.prizes, str):
            return {0}.union(*self._game.prizes[prize.prizes].by_players.values())
        token = self.referent(prize.prizes, it, known)
        return {0}.union(*(each.prizes for each in ([token] if isinstance(token, Token) else self._game.tokens)))

    def _measure(self, measure: e.Measure, it: It, at_setup: bool) -> Interval:
        things = measure.things
        if things.link is not None and not follows_your_routes(things.link.relation) and reads_it(things):
            anchored = is_known(self.evaluator.referent(things.link.to, it))
            return self._set_bounds.bounds(measure, self.possible(things, it), anchored, at_setup)
        # An Exists makes its Measure afresh each time, so the key is the set's identity.
        key = id(things), at_setup
        if key not in self._fixed or self._fixed[key][0] != measure:
            self._fixed[key] = measure, self._set_bounds.bounds(measure, self.possible(things), True, at_setup)
        return self._fixed[key][1]

    def _sure(self, measure: e.Measure, it: It, known: PathCondition) -> tuple[It, str] | None:
        """The subject and how you have it, if it is sure to fit the set's description."""
        things = measure.things
        if not known.having or things.noun != known.noun or it is None:
            return None
        at_itself = things.noun == "building" and things.link == e.Link("at", e.Subject.ITS_CITY)
        if things.link is not None and not at_itself:
            return None
        described = [trait for trait in things.traits if not isinstance(trait, e.Status)]
        return None if any(self._may_be(trait, it, False) for trait in described) else (it, known.having)


def _narrowed(ours: Interval, sign: e.Comparison, theirs: Interval) -> Interval:
    """The part of our range for which `ours sign theirs` can hold."""
    if sign == "!=":
        if theirs.low != theirs.high:
            return ours
        return Interval(ours.low + (ours.low == theirs.low), ours.high - (ours.high == theirs.low))
    low = theirs.low + (sign == ">") if sign in ("==", ">", ">=") else -math.inf
    high = theirs.high - (sign == "<") if sign in ("==", "<", "<=") else math.inf
    return ours.within(Interval(low, high))


def _rows(table: e.Table, keys: Interval) -> Interval:
    if keys.low == keys.high:
        values = [row_of(table, int(keys.low)) or 0]
    else:
        values = [value for key, value in table.rows.items() if keys.low <= key <= keys.high]
        if table.open_ended and keys.high > max(table.rows):
            values.append(table.rows[max(table.rows)])
    return Interval(min(values, default=0), max(values, default=0))
