"""A walk over everything that a clause or an expression is made of."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e

Expression: TypeAlias = e.IntExpr | e.Condition | e.SetExpr | e.Trait


def children(node: c.ClauseIR | Expression) -> Sequence[Expression]:
    """The expressions directly within, in the order written. A Defined holds its definition's test."""
    found: Sequence[Expression | None]
    match node:
        case e.SetExpr(traits=traits) | e.HasTraits(traits=traits):
            found = traits
        case e.Measure(things=things) | e.Exists(things):
            found = [things]
        case e.Arithmetic(left, _, right) | e.Compare(left, _, right):
            found = [left, right]
        case e.TableLookup(key=inner) | e.Ranks(by=inner):
            found = [inner]
        case e.Junction(tests=tests):
            found = tests
        case e.Not(test) | e.Defined(test=test) | c.Definition(test=test) | c.Ending(test=test) | c.Redeal(test):
            found = [test]
        case c.Ban():
            found = [node.action.subject, node.test]
        case c.Cost():
            found = [node.action.subject, *(demand.amount for demand in node.demands)]
        case c.Discount() | c.WildLimit():
            found = [node.action.subject, node.amount]
        case c.Surcharge() | c.PickCost():
            found = [node.action.subject]
        case c.Reward() | c.FinalReward():
            found = [subject_of(node), *(part for prize, test in node.payout for part in (prize.amount, test))]
        case c.Loan():
            found = [node.each, node.routes]
        case c.TieBreak():
            found = [key.by for key in node.keys]
        case c.Check():
            found = [node.each, node.test]
        case _:
            found = []
    return [child for child in found if child is not None]


def walk(node: c.ClauseIR | Expression) -> Iterator[Expression]:
    """Every expression within, outermost first, through definitions too; an expression yields itself first."""
    if not isinstance(node, c.ClauseIR):
        yield node
    for child in children(node):
        yield from walk(child)


def subject_of(meaning: c.ClauseIR) -> e.SetExpr | None:
    """The things that `it` stands for, one at a time."""
    if isinstance(meaning, c.Definition):
        return e.SetExpr(meaning.noun)
    if isinstance(meaning, c.FinalReward | c.Loan | c.Check):
        return meaning.each
    return None if isinstance(meaning, c.Ending | c.Redeal | c.TieBreak) else meaning.action.subject


def reference_of(node: Expression) -> e.Reference | None:
    """The one thing that this very expression speaks of."""
    if isinstance(node, e.SetExpr):
        return node.link.to if node.link else None
    return node.of if isinstance(node, e.Attribute) else node.what if isinstance(node, e.HasTraits) else None


def reads_it(node: Expression) -> bool:
    """Whether it depends on the sentence's subject. A definition has a subject of its own."""
    if isinstance(node, e.Defined):
        return False
    return isinstance(reference_of(node), e.Subject) or any(map(reads_it, children(node)))
