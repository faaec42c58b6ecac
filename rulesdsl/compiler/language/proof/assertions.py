"""Evaluates the `check that` sentences, and reports those that fail."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.evaluator import It, Item
from rulesdsl.compiler.language.ir.walk import Expression
from rulesdsl.compiler.language.proof import blame
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.clauses import Check

FAILED_CHECK = Rule(
    "failed-check",
    "error",
    "The content doesn't bear out one of its own checks.",
    "A check states a fact about the box, such as the number of routes, so that a lost or mistyped line is caught.",
    "correct the content; or, if the change is meant, the check",
    bad=example("red-spaces: check that the total length of red routes is 28", under="checks"),
    good=example("red-spaces: check that the total length of red routes is 27", under="checks"),
)

_WANTED: dict[e.Comparison, str] = {
    "==": "not",
    "!=": "",
    "<": "not fewer than",
    "<=": "more than",
    ">": "not more than",
    ">=": "fewer than",
}


def failures(scope: Scope, check: Check) -> Iterator[Diagnostic]:
    if scope.unresolved or not (scope.is_whole() or _holds_entry_by_entry(scope, check)):
        return
    game, evaluator, sentence = scope.game, scope.evaluator, scope.sentence
    help = FAILED_CHECK.fix
    if scope.inherited:
        help = f'correct the content; or, if the change is meant, replace "{sentence.name}" or list it under `remove:`'
    if check.each is None:
        if not evaluator.holds(check.test):
            message = f'the check "{sentence.name}" fails: {_found(scope, check.test, None)}'
            yield FAILED_CHECK.at(sentence.span(), message, help)
        return
    items = evaluator.items(check.each.noun)
    each = (items[member] for member in evaluator.members(check.each))
    failing = blame.entries(game, [it for it in each if isinstance(it, Item) and not evaluator.holds(check.test, it)])
    for place, item in enumerate(failing[: blame.MOST_BLAMED], 1):
        others = blame.and_others(len(failing) - place if place == blame.MOST_BLAMED else 0)
        message = f'{blame.named(game, item)}{others} fails the check "{sentence.name}"'
        message += f": {_found(scope, check.test, item)}"
        yield FAILED_CHECK.at(item.origin.span, message, f"{help} ({sentence.name_span})")


def _holds_entry_by_entry(scope: Scope, check: Check) -> bool:
    """A route or ticket with a mistake is left out whole, so a check that counts nothing can still judge the rest."""
    return check.each is not None and not scope.counts and not scope.parts & scope.game.damaged - {"routes", "tickets"}


def _found(scope: Scope, test: e.Condition, it: It) -> str:
    """Why a test fails, with the values found."""
    evaluator = scope.evaluator
    if isinstance(test, e.Junction):
        failing = [_found(scope, each, it) for each in test.tests if not evaluator.holds(each, it)]
        return ", and ".join(dict.fromkeys(failing))
    inner = test.test if isinstance(test, e.Not) else test
    if isinstance(inner, e.Compare):
        found, wanted = evaluator.number(inner.left, it), evaluator.number(inner.right, it)
        if scope.node_of(inner.left) is None:
            return f"`{_text(scope, test)}` is so of {found} out of {wanted}"
        start = f"{_counted(scope, inner.left)} is {found}"
        written = scope.node_of(inner.right)
        if written and written.kind != "INT":
            return f"{start}, and {_text(scope, inner.right)} is {wanted}"
        return start if test is not inner else f"{start}, {_WANTED[inner.operator]} {wanted}"
    if isinstance(inner, e.Exists):
        found = evaluator.number(e.Measure("count", inner.things), it)
        return f"it isn't so that {_text(scope, test)} ({found or 'none'} found)"
    if isinstance(test, e.HasTraits) and isinstance(test.what, e.Subject):
        lacking = [trait for trait in test.traits if not evaluator.holds(e.HasTraits(test.what, (trait,)), it)]
        return "it isn't " + " or ".join(f'"{trait.word}"' for trait in lacking if isinstance(trait, e.Label))
    return f"it isn't so that {_text(scope, test)}"


def _counted(scope: Scope, amount: e.IntExpr) -> str:
    node = scope.node_of(amount)
    return ("the number of " if node and node.kind == "set" else "") + _text(scope, amount)


def _text(scope: Scope, expression: Expression) -> str:
    node = scope.node_of(expression)
    return scope.text(node) if node else "this"
