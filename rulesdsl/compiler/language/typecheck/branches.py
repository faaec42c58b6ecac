"""The branches of a payout as they were written, each with its `if`; and effects joined into one."""

from collections.abc import Iterator
from typing import NamedTuple

from rulesdsl.compiler.language.errors import AMBIGUOUS
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import places
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.model import effects as fx


class WrittenBranch(NamedTuple):
    """One branch of a payout, in whichever order its words came."""

    deeds: Node
    test: Node = ABSENT  # a guard
    late: Node = ABSENT  # `at the end`


def branches(payout: Node) -> Iterator[WrittenBranch]:
    match payout.kind, payout.parts:
        case "payout", parts:
            for node in parts:
                if node.kind == "branch":
                    deeds, early, test, late = node.parts
                    yield WrittenBranch(deeds, test, early or late)
                elif node.kind == "guarded_branch":
                    yield WrittenBranch(node.parts[1], node.parts[0])
                else:
                    raise UnknownForm(node)
        case "guarded_payout", (test, each, body):
            yield WrittenBranch(Node("each_payout", (each, body), each.first, body.after), test)
        case _:
            yield WrittenBranch(payout)


def as_effect(payout: tuple[fx.Branch, ...]) -> fx.Effect:
    return payout[0].effect if payout[0].test is None else fx.Conditional(payout)


def check_reach(scope: Scope, branch: WrittenBranch) -> None:
    """An `if` at the end of several effects is for them all, where they read as one run."""
    node, test, _ = branch
    if not test or test.first < node.first:
        return
    while node.kind in ("series", "may", "acted", "bargain", "choice", "each_deeds"):
        apart = node.kind == "series" and (
            scope.text(node.parts[1]) != "and" or node.parts[2].kind in ("may", "acted", "each_deeds")
        )
        if apart or (node.kind in ("choice", "each_deeds") and places.mentions_it(test)):
            words = scope.text(test).lstrip(", ")
            help = f"for all, begin with it: `{words}, ...`; for the last alone, write a clause of its own"
            raise scope.refusal(AMBIGUOUS, test, f"`{words}` could be about all these effects, or the last", help)
        node = node.parts[-1]


def series(*effects: fx.Effect) -> fx.Effect:
    flat = tuple(part for each in effects for part in (each.effects if isinstance(each, fx.Series) else (each,)))
    return flat[0] if len(flat) == 1 else fx.Series(flat)
