"""Traversal of the IR. A node's children come from its fields, so a new node needs no entry in `children`."""

from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from typing import Any, TypeAlias, assert_never, get_args

from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e

Expression: TypeAlias = e.IntExpr | e.Condition | e.SetExpr | e.Trait

_EXPRESSION_TYPES = frozenset(get_args(Expression))
_REFERENCE_TYPES = frozenset(get_args(e.Reference))
_EFFECT_TYPES = frozenset(get_args(fx.Effect))
_NO_TYPES: frozenset[type] = frozenset()


def children(node: c.ClauseIR | fx.Effect | Expression) -> Sequence[Expression]:
    """The expressions directly within, in the order of the fields. A Defined holds its definition's test."""
    return _collect(node, _EXPRESSION_TYPES, _NO_TYPES, [])


def references_of(node: c.ClauseIR | fx.Effect | Expression) -> Sequence[e.Reference]:
    """The single things that this node itself refers to, in its link or holders too, leaving its children aside."""
    return _collect(node, _REFERENCE_TYPES, _EXPRESSION_TYPES, [])


def effects_in(node: c.ClauseIR | fx.Effect) -> Iterator[fx.Effect]:
    """Every effect within, in pre-order; an effect yields itself first."""
    if isinstance(node, fx.Effect):
        yield node
    for child in _collect(node, _EFFECT_TYPES, _EXPRESSION_TYPES, []):
        yield from effects_in(child)


def _collect(holder: object, wanted: frozenset[type], opaque: frozenset[type], found: list[Any]) -> list[Any]:
    """Looks through tuples and records that are neither wanted nor opaque, such as a Branch or a Link."""
    if isinstance(holder, Enum):
        return found
    for field in holder if isinstance(holder, tuple) else vars(holder).values():
        sort: type = type(field)
        if sort in wanted:
            found.append(field)
        elif _has_fields(sort) and sort not in opaque:
            _collect(field, wanted, opaque, found)
    return found


@cache
def _has_fields(sort: type) -> bool:
    return issubclass(sort, tuple) or is_dataclass(sort)


def walk(node: c.ClauseIR | fx.Effect | Expression) -> Iterator[Expression]:
    """Every expression within, in pre-order, through definitions too; an expression yields itself first."""
    if isinstance(node, Expression):
        yield node
    for child in children(node):
        yield from walk(child)


def subject_of(meaning: c.ClauseIR) -> e.SetExpr | None:
    """The things that `it` stands for, one at a time."""
    match meaning:
        case c.Definition():
            return e.SetExpr(meaning.noun)
        case c.FinalReward() | c.Loan() | c.Check():
            return meaning.each
        case c.Ending() | c.Redeal() | c.TieBreak() | c.SharedRoutes():
            return None
        case c.Timed() | c.FirstTime() | c.CustomAction() | c.Victory():
            return None
        case c.Ban() | c.Cost() | c.Discount() | c.WildLimit() | c.Surcharge() | c.PieceUse():
            return meaning.action.subject
        case c.PickCost() | c.Reward():
            return meaning.action.subject
        case c.Substitution(action):
            return action.subject if action else None
        case _:
            assert_never(meaning)


def reads_it(node: Expression | fx.Effect) -> bool:
    """Whether it may depend on a subject that is bound outside it: IT, or an Outer."""
    if isinstance(node, e.Defined):
        return bool(outer_nouns(node))
    bound = any(isinstance(reference, e.Subject | e.Outer) for reference in references_of(node))
    return bound or any(map(reads_it, children(node)))


def outer_nouns(node: Expression | fx.Effect) -> frozenset[e.Noun]:
    """The nouns of the Outers within. A definition with a word of its own has none that reach out of it."""
    if isinstance(node, e.Defined) and node.word:
        return frozenset()
    own = frozenset(reference.noun for reference in references_of(node) if isinstance(reference, e.Outer))
    return own.union(*map(outer_nouns, children(node)))


def conjuncts(test: e.Condition) -> tuple[e.Condition, ...]:
    """The tests that an `and` joins; or just this one."""
    return test.tests if isinstance(test, e.Junction) and test.operator == "and" else (test,)


def price_amounts(term: c.PriceTerm) -> list[e.IntExpr]:
    """The numbers of cards that a price clause works out."""
    match term:
        case c.Cost():
            return [demand.amount for demand in term.demands]
        case c.Discount() | c.WildLimit():
            return [term.amount]
        case c.Surcharge() | c.Substitution() | c.PieceUse():
            return []
        case _:
            assert_never(term)
