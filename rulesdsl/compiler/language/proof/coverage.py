"""Proves that a clause can't fail in play: each number that it reads is there, and so is each row of a table."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import assert_never

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.language.ir.evaluator import (
    It,
    Item,
    Site,
    attribute_of,
    calculate,
    follows_your_routes,
    is_static,
    row_of,
)
from rulesdsl.compiler.language.ir.intervals import Interval, IntervalAnalysis, PathCondition
from rulesdsl.compiler.language.ir.walk import (
    Expression,
    children,
    price_amounts,
    reads_it,
    reference_of,
    subject_of,
    walk,
)
from rulesdsl.compiler.language.proof import blame
from rulesdsl.compiler.language.proof.flaws import MOST_SHOWN, Flaws
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.builtin_numbers import (
    always_has,
    measure_signature,
)

_MOST_VALUES = 2000  # listed one by one; past that, every number between the bounds counts


class Proof:
    def __init__(self, scope: Scope, ranges: IntervalAnalysis) -> None:
        self._scope = scope
        self._game = scope.game
        self._ranges = ranges
        self._evaluator = ranges.evaluator
        # Routes and tickets with a mistake are left out whole, so those that remain can still be judged one by one.
        self._whole = scope.is_whole()
        self._items_sound = not scope.parts & scope.game.damaged - {"routes", "tickets"}
        self._flaws = Flaws(scope)
        self._totalled: set[int] = set()

    def mistakes(self, meaning: c.ClauseIR) -> list[Diagnostic]:
        if not self._items_sound or self._scope.unresolved:
            return []
        for asked, test in self._scope.folded:
            for it in self._ranges.subjects(asked) if self._has_risk(test, asked) else ():
                self._visit(test, it, PathCondition())
        things = subject_of(meaning)
        amounts = [each for each in _card_amounts(meaning) if is_static(each) and not isinstance(each, e.Number)]
        if things:
            self._visit(things, None, PathCondition())
        if self._has_risk(meaning, things) or amounts:
            known = _path_condition(meaning, things)
            for it in self._subjects(meaning, things):
                self._visit_clause(meaning, it, known)
                for amount in amounts:
                    self._check_amount(amount, it)
        return self._flaws.diagnostics()

    def _has_risk(self, whole: c.ClauseIR | Expression, things: e.SetExpr | None) -> bool:
        return any(_can_fail(node, things) for node in walk(whole))

    def _subjects(self, meaning: c.ClauseIR, things: e.SetExpr | None) -> Iterable[It]:
        if things is None:
            return [None]
        found = self._ranges.subjects(things)
        if not any(reads_it(part) for part in children(meaning)):
            # No expression reads `it`, so one subject stands for all, unless owning it narrows a count.
            return found if things.noun == "building" or _path_condition(meaning, things).having else found[:1]
        if things.noun != "building" or not any(reference_of(node) is e.Subject.ITS_CITY for node in walk(meaning)):
            return found
        sites = (Site(kind, city.id) for kind in found if isinstance(kind, int) for city in self._game.cities)
        return (site for site in sites if self._ranges.may_fit(things, site))

    def _visit_clause(self, meaning: c.ClauseIR, it: It, known: PathCondition) -> None:
        if not isinstance(meaning, c.Reward | c.FinalReward):
            for part in children(meaning):
                self._visit(part, it, known)
            return
        left: PathCondition | None = known
        for effect, test in meaning.payout:
            if left is None:
                return
            if test:
                self._visit(test, it, left)
            paying = self._ranges.given(test, True, it, left) if test else left
            if paying is not None:
                for part in children(effect):
                    self._visit(part, it, paying)
            left = self._ranges.given(test, False, it, left) if test else None

    def _visit(self, node: Expression, it: It, known: PathCondition) -> None:
        """In the order in which the engine works it out, leaving out what it would never reach."""
        if isinstance(node, e.Defined):
            return  # proved where it is defined
        if isinstance(node, e.Junction):
            for test in node.tests:
                self._visit(test, it, known)
                going_on = self._ranges.given(test, node.operator == "and", it, known)
                if going_on is None:
                    return
                known = going_on
            return
        if isinstance(node, e.Ranks):
            known = PathCondition(at_setup=known.at_setup)  # what is known of you says nothing of the others
        lacking = self._flaws.numbers_lacked
        for child in children(node):
            self._visit(child, it, known)
        if isinstance(node, e.Attribute):
            self._check_has(node, self._evaluator.referent(node.of, it), node.name)
        elif isinstance(node, e.Measure) and measure_signature(node.how).weight == "attribute":
            self._check_total(node, it)
        elif isinstance(node, e.TableLookup) and lacking == self._flaws.numbers_lacked:
            self._check_rows(node, it, known)

    def _check_has(self, node: e.Attribute | e.Measure, thing: It, name: str) -> None:
        if isinstance(thing, Item) and attribute_of(thing, name) is None:
            self._flaws.lacks_number(node, thing)

    def _check_total(self, total: e.Measure, it: It) -> None:
        things = total.things
        each_time = reads_it(things) and things.link is not None and not follows_your_routes(things.link.relation)
        if always_has(things.noun, total.attribute) or (id(total) in self._totalled and not each_time):
            return
        self._totalled.add(id(total))
        items = self._evaluator.items(things.noun)
        for member in self._ranges.possible(things, it if each_time else None):
            self._check_has(total, items[member], total.attribute)

    def _check_rows(self, lookup: e.TableLookup, it: It, known: PathCondition) -> None:
        if not self._whole and any(isinstance(node, e.SetExpr) for node in walk(lookup)):
            return
        table = self._game.tables[lookup.table]
        if is_static(lookup.key):
            key = self._evaluator.number(lookup.key, it)
            if row_of(table, key) is None:
                item = blame.item_of(self._game, it) if reads_it(lookup.key) else None
                self._flaws.lacks_row(lookup, key, item)
            return
        keys = self._ranges.bounds(lookup.key, it, known)
        gaps = list(islice(_gaps(table, keys, self._values(lookup.key, it, known)), MOST_SHOWN + 1))
        if gaps:
            self._flaws.may_lack_rows(lookup, gaps, keys)

    def _values(self, sum: e.IntExpr, it: It, known: PathCondition) -> set[int] | None:
        """Every value that a sum may take, if they are few: `2 times ...` needs only the even rows."""
        low, high = self._ranges.bounds(sum, it, known)
        found = None
        if isinstance(sum, e.TableLookup):
            found = set(self._game.tables[sum.table].rows.values())
        elif isinstance(sum, e.Arithmetic):
            lefts, rights = self._values(sum.left, it, known), self._values(sum.right, it, known)
            if lefts is not None and rights is not None and len(lefts) * len(rights) <= _MOST_VALUES:
                found = {calculate(left, sum.operator, right) for left in lefts for right in rights}
        if found is not None:
            return {value for value in found if low <= value <= high}
        return set(range(int(low), int(high) + 1)) if high - low < _MOST_VALUES / 10 else None

    def _check_amount(self, amount: e.IntExpr, it: It) -> None:
        value = self._evaluator.number(amount, it)
        if value < 0 and (self._whole or not any(isinstance(node, e.SetExpr) for node in walk(amount))):
            item = blame.item_of(self._game, it) if reads_it(amount) else None
            self._flaws.is_negative(amount, item)


def _can_fail(node: Expression, subject: e.SetExpr | None) -> bool:
    """Whether this node itself needs a proof, which `Proof._visit` must then give."""
    match node:
        case e.TableLookup():
            return True
        case e.Measure(how):
            return measure_signature(how).weight == "attribute"
        case e.Attribute(of, name):
            return not always_has(subject.noun if subject and of is e.Subject.IT else "city", name)
        case e.Arithmetic() | e.Number() | e.GameVariable() | e.SetExpr():
            return False
        case e.Compare() | e.HasTraits() | e.Exists() | e.Ranks() | e.Not() | e.Junction():
            return False
        case e.Label() | e.Status() | e.Defined() | e.Quotient() | e.Place() | e.Prize() | e.Extreme():
            return False
        case e.Connects() | e.SomePlayer():
            return False
        case _:
            assert_never(node)


def _path_condition(meaning: c.ClauseIR, things: e.SetExpr | None) -> PathCondition:
    """What is sure whenever the engine asks this clause."""
    match meaning:
        case c.Definition() | c.Redeal():
            return PathCondition(at_setup=True)
        case c.FinalReward() | c.Loan():
            yours = things is not None and things.owner == "you" and e.Status.UNBUILT not in things.traits
            return PathCondition(things.noun if things else None, "yours" if yours else "")
        case c.Reward(action):
            verb = action.verb.signature
            return PathCondition(verb.noun, "yours" if verb.acquires else "", verb.at_setup)
        case c.Ban(action) | c.Cost(action) | c.Discount(action) | c.WildLimit(action) | c.Surcharge(action):
            verb = action.verb.signature
            return PathCondition(verb.noun, "next" if verb.acquires else "")
        case c.PickCost() | c.Ending() | c.TieBreak() | c.Check() | c.Substitution() | c.PieceUse():
            return PathCondition()
        case c.Timed() | c.FirstTime() | c.CustomAction() | c.Victory() | c.SharedRoutes():
            return PathCondition()
        case _:
            assert_never(meaning)


def _card_amounts(meaning: c.ClauseIR) -> list[e.IntExpr]:
    return price_amounts(meaning) if isinstance(meaning, c.PriceTerm) else []


def _gaps(table: e.Table, keys: Interval, values: set[int] | None) -> Iterator[float]:
    if values is not None:
        yield from (key for key in sorted(values) if row_of(table, key) is None)
    elif keys.low == -math.inf:
        yield keys.low
    else:
        last = min(keys.high, max(table.rows)) if table.open_ended else keys.high
        key = int(keys.low)
        while key <= last:
            if key not in table.rows:
                yield key
            key += 1
