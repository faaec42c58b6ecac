"""One form for IR that differs only in its words, so that `==` compares meanings."""

from dataclasses import is_dataclass, replace
from typing import Any, TypeVar

from rulesdsl.compiler.language.ir.evaluator import Evaluator
from rulesdsl.compiler.language.ir.intervals import OPPOSITE
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e

_Node = TypeVar("_Node")


def canonical(node: _Node, evaluator: Evaluator) -> _Node:
    """A set's fixed adjectives become one, or none if they leave nothing out; its other traits are sorted."""
    found: _Node = _canonical(node, evaluator)
    return found


def denied(test: e.Condition) -> e.Condition:
    """Its opposite, with no `not` before a comparison, an `and` or an `or`."""
    match test:
        case e.Not(inner):
            return inner
        case e.Compare(left, sign, right):
            return e.Compare(left, OPPOSITE[sign], right)
        case e.Junction(word, tests):
            return e.Junction("or" if word == "and" else "and", tuple(map(denied, tests)))
    return e.Not(test)


def _canonical(node: Any, evaluator: Evaluator) -> Any:
    if isinstance(node, tuple):
        parts = [_canonical(each, evaluator) for each in node]
        if isinstance(node, fx.Demand):
            return fx.Demand(*parts)._replace(words="")
        return type(node)(*parts) if hasattr(node, "_fields") else tuple(parts)
    if not is_dataclass(node) or isinstance(node, type):
        return node
    node = replace(node, **{name: _canonical(field, evaluator) for name, field in vars(node).items()})
    match node:
        case e.Not(test):
            return _canonical(denied(test), evaluator) if isinstance(test, e.Junction) else denied(test)
        case e.Junction(word, tests):
            nested = (
                (each.tests if isinstance(each, e.Junction) and each.operator == word else (each,)) for each in tests
            )
            return e.Junction(word, tuple(each for part in nested for each in part))
        case e.Defined():
            return replace(node, word="")
        case e.SetExpr(noun):
            everything = e.Label("", frozenset(range(len(evaluator.items(noun)))))
            return replace(node, traits=tuple(each for each in _merged(node.traits) if each != everything))
        case e.HasTraits():
            return replace(node, traits=_merged(node.traits))
        case fx.Either(options):
            return fx.Either(tuple(("", effect) for _, effect in options))
    return node


def _merged(traits: tuple[e.Trait, ...]) -> tuple[e.Trait, ...]:
    labels = [each.members for each in traits if isinstance(each, e.Label)]
    others = sorted({each for each in traits if not isinstance(each, e.Label)}, key=repr)
    return (e.Label("", frozenset.intersection(*labels)), *others) if labels else tuple(others)
