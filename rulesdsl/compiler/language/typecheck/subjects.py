"""The things that `for each` goes over, or that `choose` picks among."""

from dataclasses import replace

from rulesdsl.compiler.language.errors import MISFIT
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.numbers import figure_of
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.language.typecheck.secrets import members, note_secrets
from rulesdsl.compiler.language.typecheck.sets import unread_things
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.nouns import PLURALS


def options_of(scope: Scope, node: Node) -> e.SetExpr:
    found = unread_things(scope, node, "all")
    unowned = found.owner == "anyone" and found.holder is None
    words = scope.text(node)
    if found.noun in ("piece", "network") or e.Status.UNBUILT in found.traits:
        message = f"`{words}` can't be told apart, so one can't be chosen"
        raise scope.misreading(MISFIT, node, message, "choose a city, a route, a token, a card or a ticket")
    if unowned and found.noun in ("card", "ticket"):
        raise scope.refusal(
            MISFIT, node, f"you can choose only among your own {PLURALS[found.noun]}", f"write `one of your {words}`"
        )
    if unowned and found.noun == "token":
        found = scope.noted(replace(found, holder=e.Supply.BANK), node)
    if found.owner != "you":
        note_secrets(scope, found, node, which=True)
    return found


def looped(scope: Scope, each: Node) -> e.SetExpr:
    """The things of a `for each` that begins a phrase."""
    if each.kind == "batch":
        help = f"put it after the amount: `score 1 {scope.text(each)}`"
        raise scope.refusal(MISFIT, each, f"`{scope.text(each)}` can only multiply a number", help)
    (node,) = each.parts
    if figure := figure_of(scope, node):
        help = (
            "leave this out; for the others, write `each rival ...`"
            if figure == "player"
            else f"write `... per {figure}`"
        )
        message = "every clause applies to each player already" if figure == "player" else f"a {figure} can't be `it`"
        raise scope.refusal(MISFIT, each, message, help)
    found = unread_things(scope, node, "all" if each.kind == "each_sort" else "each")
    scope.counts -= 1
    if each.kind == "each_sort":
        if found.noun != "token":
            raise scope.refusal(
                MISFIT, each, f"only tokens come in sorts, not {PLURALS[found.noun]}", "write `for each`"
            )
        colors = [scope.game.tokens[token].color for token in members(scope, found)]
        if scope.says(each._replace(after=node.first), "color", "colour") and len(set(colors) - {None}) < len(colors):
            message = f"`{scope.text(node)}` don't have one sort for each color"
            raise scope.refusal(MISFIT, each, message, "write `for each sort of`")
    return found
