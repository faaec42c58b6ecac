"""Proves that a clause can't fail in play: its numbers, table rows and prizes are there, and no divisor can be 0."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import assert_never

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.language import limits
from rulesdsl.compiler.language.ir.evaluator import It, Item, attribute_of, calculate, is_static, row_of
from rulesdsl.compiler.language.ir.intervals import Interval, IntervalAnalysis, PathCondition
from rulesdsl.compiler.language.ir.walk import effects_in, price_amounts, reads_it, subject_of, walk
from rulesdsl.compiler.language.proof import blame
from rulesdsl.compiler.language.proof.flaws import MOST_SHOWN, Flaws
from rulesdsl.compiler.language.proof.paths import Part, Paths
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Token
from rulesdsl.compiler.model.builtin_numbers import always_has, measure_signature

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
        self._only_subject: e.Noun | None = None
        self._amounts: set[int] = set()  # by identity: the fixed sums that must not be negative
        self._unknown: set[int] = set()  # likewise: the numbers that were missing when they were last read

    def mistakes(self, meaning: c.ClauseIR) -> list[Diagnostic]:
        if not self._items_sound or self._scope.unresolved:
            return []
        paths = Paths(self._ranges, self._check, self._needs_proof)
        for asked, test in self._scope.folded:
            for it in self._ranges.subjects(asked) if any(map(self._needs_proof, walk(test))) else ():
                paths.follow(test, it, PathCondition(asked.noun))
        things = subject_of(meaning)
        self._only_subject = things.noun if things and not _binds_another(meaning) else None
        self._amounts = {id(each) for each in _amounts(meaning) if is_static(each) and not isinstance(each, e.Number)}
        paths.follow_clause(meaning)
        return self._flaws.diagnostics()

    def _needs_proof(self, node: Part) -> bool:
        """Whether this node itself can fail, which `_check` must then rule out."""
        if id(node) in self._amounts:
            return True
        match node:
            case e.TableLookup() | e.Quotient() | e.Prize():
                return True
            case e.Measure(how):
                return measure_signature(how).weight == "attribute"
            case e.Attribute(of, name):
                return not always_has(self._only_subject if self._only_subject and of is e.Subject.IT else "city", name)
            case fx.Transfer(by=by):
                return bool(by)
            case e.Arithmetic(operator=operator):
                return operator == "*"
            case e.Number() | e.GameVariable() | e.SetExpr() | e.Place() | e.Extreme():
                return False
            case e.Compare() | e.HasTraits() | e.Exists() | e.Ranks() | e.Not() | e.Junction():
                return False
            case e.Connects() | e.SomePlayer() | e.Label() | e.Status() | e.Defined():
                return False
            case fx.Points() | fx.FreeCards() | fx.Payment() | fx.Show() | fx.Perform() | fx.ForEach():
                return False
            case fx.Choose() | fx.May() | fx.Series() | fx.Either() | fx.Conditional():
                return False
            case _:
                assert_never(node)

    def _check(self, node: Part, it: It, known: PathCondition) -> None:
        match node:
            case e.Attribute(of, name):
                self._unknown.discard(id(node))
                self._check_has(node, self._ranges.referent(of, it, known), name)
            case e.Measure(how, things, name) if measure_signature(how).weight == "attribute":
                self._check_all_have(node, things, name, it, known)
            case fx.Transfer(things, by=name) if name:
                self._check_all_have(node, things, name, it, known)
            case e.TableLookup(_, key) if self._can_judge(key):
                self._check_rows(node, it, known)
            case e.Quotient(_, divisor) if self._can_judge(divisor):
                if (bounds := self._ranges.bounds(divisor, it, known)).low <= 0:
                    self._flaws.bad_divisor(divisor, bounds, self._cause(divisor, bounds, it, known))
            case e.Prize():
                self._check_prizes(node, it, known)
            case e.Arithmetic(left, "*", right):
                sizes = [max(map(abs, self._ranges.bounds(each, it, known))) for each in (left, right)]
                if max(sizes) < 10**limits.MOST_DIGITS <= sizes[0] * sizes[1]:
                    self._flaws.is_huge()
        if id(node) in self._amounts and isinstance(node, e.IntExpr) and self._can_judge(node):
            self._check_amount(node, it, known)

    def _check_amount(self, amount: e.IntExpr, it: It, known: PathCondition) -> None:
        if self._ranges.bounds(amount, it, known).high < 0:
            self._flaws.is_negative(amount, blame.item_of(self._game, it) if reads_it(amount) else None)

    def _can_judge(self, amount: e.IntExpr) -> bool:
        """Not if it reads a number that is missing, or counts things of which some were lost to an error."""
        return not any(
            id(node) in self._unknown or (isinstance(node, e.SetExpr) and not self._whole) for node in walk(amount)
        )

    def _cause(self, amount: e.IntExpr, bounds: Interval, it: It, known: PathCondition) -> Item | None:
        """The entry that alone settles an amount, if one does."""
        if isinstance(amount, e.Attribute) and isinstance(amount.of, e.Outer):
            return blame.item_of(self._game, self._ranges.referent(amount.of, it, known))
        settled = bounds.low == bounds.high and is_static(amount) and reads_it(amount)
        return blame.item_of(self._game, it) if settled else None

    def _check_has(self, node: e.Attribute | e.Measure | fx.Transfer, thing: It, name: str) -> None:
        item = blame.item_of(self._game, thing)
        if item is not None and name != e.WORTH and attribute_of(item, name) is None:
            self._unknown.add(id(node))
            self._flaws.lacks_number(node, name, item)

    def _check_all_have(
        self, node: e.Measure | fx.Transfer, things: e.SetExpr, name: str, it: It, known: PathCondition
    ) -> None:
        if always_has(things.noun, name) or (id(node) in self._totalled and not reads_it(things)):
            return
        self._totalled.add(id(node))
        self._unknown.discard(id(node))
        items = self._evaluator.items(things.noun)
        for member in self._ranges.possible_here(things, it, known):
            self._check_has(node, items[member], name)

    def _check_prizes(self, prize: e.Prize, it: It, known: PathCondition) -> None:
        if not isinstance(prize.prizes, str):
            token = self._ranges.referent(prize.prizes, it, known)
            if isinstance(token, Token) and not token.prizes:
                self._flaws.has_no_prizes(token)
            return
        prizes = self._game.prizes[prize.prizes]
        fewest, most = self._ranges.bounds(e.GameVariable.PLAYERS, it, known)
        lacking = [count for count in range(int(fewest), int(most) + 1) if count not in prizes.by_players]
        if lacking and None not in prizes.by_players:
            self._flaws.lacks_prizes(prizes, lacking)

    def _check_rows(self, lookup: e.TableLookup, it: It, known: PathCondition) -> None:
        table, keys = self._game.tables[lookup.table], self._ranges.bounds(lookup.key, it, known)
        cause = self._cause(lookup.key, keys, it, known)
        if keys.low == keys.high and (cause or is_static(lookup.key)):
            if row_of(table, int(keys.low)) is None:
                self._flaws.lacks_row(lookup, int(keys.low), cause)
            return
        gaps = list(islice(_gaps(table, keys, self._values(lookup.key, it, known)), MOST_SHOWN + 1))
        if gaps:
            self._flaws.may_lack_rows(lookup, gaps, keys)

    def _values(self, sum: e.IntExpr, it: It, known: PathCondition) -> set[int] | None:
        """Every value that a sum may take, if they are few: `2 times ...` needs only the even rows."""
        low, high = self._ranges.bounds(sum, it, known)
        found = None
        if isinstance(sum, e.TableLookup):
            found = set(self._game.tables[sum.table].rows.values())
        elif isinstance(sum, e.Prize):
            found = self._ranges.prizes(sum, it, known)
        elif isinstance(sum, e.Arithmetic):
            lefts, rights = self._values(sum.left, it, known), self._values(sum.right, it, known)
            if lefts is not None and rights is not None and len(lefts) * len(rights) <= _MOST_VALUES:
                found = {calculate(left, sum.operator, right) for left in lefts for right in rights}
        if found is not None:
            return {value for value in found if low <= value <= high}
        return set(range(int(low), int(high) + 1)) if high - low < _MOST_VALUES / 10 else None


def _binds_another(meaning: c.ClauseIR) -> bool:
    loops = any(isinstance(effect, fx.ForEach | fx.Choose) for effect in effects_in(meaning))
    return loops or any(isinstance(node, e.Defined) and not node.word for node in walk(meaning))


def _amounts(meaning: c.ClauseIR) -> Iterator[e.IntExpr]:
    """Of things to be paid or moved."""
    if isinstance(meaning, c.PriceTerm):
        yield from price_amounts(meaning)
    if isinstance(meaning, c.PieceUse):
        yield meaning.amount
    if isinstance(meaning, c.Cost):
        yield from (charge.amount for charge in meaning.charges)
        yield from (amount for other in meaning.alternatives for amount in _amounts(other))
    for effect in effects_in(meaning):
        if isinstance(effect, fx.Payment):
            yield from (demand.amount for demand in effect.demands)
        elif isinstance(effect, fx.Transfer) and effect.amount is not None:
            yield effect.amount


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
