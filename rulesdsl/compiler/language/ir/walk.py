"""Traversal of the IR. A node's children come from its fields, so a new node needs no entry in `children`."""

from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from typing import TypeAlias, assert_never, get_args

from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e

Expression: TypeAlias = e.IntExpr | e.Condition | e.SetExpr | e.Trait

_EXPRESSION_TYPES = frozenset(get_args(Expression))


def children(node: c.ClauseIR | fx.Effect | Expression) -> Sequence[Expression]:
    """The expressions directly within, in the order of the fields. A Defined holds its definition's test."""
    found: list[Expression] = []
    if not isinstance(node, Enum):
        _collect(node, found)
    return found


def _collect(holder: object, found: list[Expression]) -> None:
    """Looks through tuples and records that are not themselves expressions, such as a Branch or a Link."""
    for field in holder if isinstance(holder, tuple) else vars(holder).values():
        sort: type = type(field)
        if sort in _EXPRESSION_TYPES:
            found.append(field)
        elif _has_fields(sort):
            _collect(field, found)


@cache
def _has_fields(sort: type) -> bool:
    return issubclass(sort, tuple) or is_dataclass(sort)


def walk(node: c.ClauseIR | Expression) -> Iterator[Expression]:
    """Every expression within, in pre-order, through definitions too; an expression yields itself first."""
    if not isinstance(node, c.ClauseIR):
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
        case c.Ending() | c.Redeal() | c.TieBreak():
            return None
        case c.Ban() | c.Cost() | c.Discount() | c.WildLimit() | c.Surcharge() | c.PickCost() | c.Reward():
            return meaning.action.subject
        case _:
            assert_never(meaning)


def reference_of(node: Expression) -> e.Reference | None:
    """The one thing that this node itself refers to, leaving its children aside."""
    match node:
        case e.SetExpr(link=link):
            return link.to if link else None
        case e.Attribute(reference) | e.HasTraits(reference):
            return reference
        case e.Number() | e.Measure() | e.TableLookup() | e.Arithmetic() | e.GameVariable():
            return None
        case e.Compare() | e.Exists() | e.Ranks() | e.Not() | e.Junction() | e.Label() | e.Status() | e.Defined():
            return None
        case _:
            assert_never(node)


def reads_it(node: Expression) -> bool:
    """Whether it depends on the sentence's subject. A definition has a subject of its own."""
    if isinstance(node, e.Defined):
        return False
    return isinstance(reference_of(node), e.Subject) or any(map(reads_it, children(node)))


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
        case c.Surcharge():
            return []
        case _:
            assert_never(term)
