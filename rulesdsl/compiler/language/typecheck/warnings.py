"""Warnings for sentences that have one exact meaning, which is seldom the one that their words suggest."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.walk import Expression, children
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.owners import whose_help
from rulesdsl.compiler.language.typecheck.scope import Count, Scope
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.builtin_numbers import variable_signature
from rulesdsl.compiler.model.expressions import Status

NO_OWNER = Rule(
    "no-owner",
    "warning",
    "A rule of play counts things without saying whose they are.",
    "With no owner, cards and tickets are all those in the box, routes and cities are all those on the board, and "
    "buildings are all the players'. People often leave out `your` and mean it.",
    "say whose they are; or, if you mean them all, `in the box`, `on the board` or `anyone's`",
    bad=example("collector: at the end, score 2 times the number of wild cards"),
    good=example("collector: at the end, score 2 times the number of your wild cards"),
)
SKIPPABLE_ENDING = Rule(
    "skippable-ending",
    "warning",
    "An ending waits for one exact number that a turn can jump over.",
    "A player who goes from 98 points to 102 never has 100, and the game would go on.",
    "write `at least` or `at most`; or `exactly`, if that is the rule",
    bad=example("race: the game ends when your score is 100"),
    good=example("race: the game ends when your score is at least 100"),
)

_ALL_OF_THEM: dict[e.Noun, str] = {
    "card": "every such card in the box, whoever holds it",
    "ticket": "every such ticket in the box, whoever holds it",
    "route": "every such route on the board, claimed or not",
    "city": "every such city on the board, reached or not",
    "building": "those of all the players together",
}


def doubts(scope: Scope, meaning: c.ClauseIR) -> Iterator[Diagnostic]:
    if isinstance(meaning, c.Check) or scope.sentence.under_checks:
        return
    for node, count in scope.counted.items():
        if _may_be_meant_as_owned(scope, meaning, count):
            words = scope.text(node)
            help = whose_help(count.things.noun, words, display=isinstance(meaning, c.Redeal))
            yield NO_OWNER.at(scope.span(node), f"`{words}` means {_ALL_OF_THEM[count.things.noun]}", help)
    for part in _parts(meaning):
        written = scope.node_of(part)
        if written and isinstance(meaning, c.Ending) and isinstance(part, e.Compare):
            yield from _skippable(scope, part, written)


def _parts(node: c.ClauseIR | Expression) -> Iterator[Expression]:
    """Those of this sentence: a definition has a subject of its own."""
    for child in children(node):
        if not isinstance(child, e.Defined):
            yield child
            yield from _parts(child)


def _may_be_meant_as_owned(scope: Scope, meaning: c.ClauseIR, count: Count) -> bool:
    things, how = count
    if things.holder or things.noun not in _ALL_OF_THEM:
        return False
    if things.link and things.link.relation in ("within", "crossing") and things.noun != "route":
        return False
    if things.noun == "building":
        return how == "number" and _is_unowned(things, Status.BUILT) and things.link is None
    if not _is_unowned(things):
        return False
    # `the number of your ports is the number of ports` shows that the writer tells the two apart.
    others = (each.things for each in scope.counted.values() if not _is_unowned(each.things))
    if any((other.noun, other.link) == (things.noun, things.link) for other in others):
        return False
    if things.link and things.link.relation == "joined":
        return things.noun != "city"
    if isinstance(meaning, c.Definition) and things.noun != "card":
        return False  # `a city is a hub if the number of routes at it is at least 7`
    if things.noun in ("card", "ticket") or things.link is None:
        return True
    # `the number of routes at it` is a fact about the map, as is `there is a ferry at it`.
    return things.noun == "route" and (how == "each" or (how == "there" and not things.traits))


def _is_unowned(things: e.SetExpr, *ignored: Status) -> bool:
    return things.owner == "anyone" and all(isinstance(each, e.Label) or each in ignored for each in things.traits)


def _skippable(scope: Scope, test: e.Compare, written: Node) -> Iterator[Diagnostic]:
    bare = written.kind == "statement" and written.parts[2].kind == "comparison" and not written.parts[2].parts[0]
    if not bare or test.operator != "==" or not isinstance(test.right, e.Number) or not test.right.value:
        return
    amount = test.left
    if isinstance(amount, e.Measure):
        # A turn adds one route or building, but any number of spaces, cities, cards, tickets or pieces.
        jumps = amount.how != "count" or amount.things.noun not in ("route", "building")
    else:
        jumps = isinstance(amount, e.GameVariable) and variable_signature(amount).changes == "by any amount"
    if jumps:
        left, number = scope.text(written.parts[0]), test.right.value
        help = f"write `is at least {number}` or `is at most {number}`; or `is exactly {number}`, if that is the rule"
        message = f"`{left}` can jump over {number} in one turn, and then the game goes on"
        yield SKIPPABLE_ENDING.at(scope.span(written), message, help)
