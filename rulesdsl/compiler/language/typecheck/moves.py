"""The object of a move: `claim a gray route`, in a ban, a price, a reward or an effect."""

from typing import Literal

from rulesdsl.compiler.language.errors import MISFIT, SECRET
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.noun_phrases import (
    check_statuses,
    check_unseen_card,
    traits_of,
)
from rulesdsl.compiler.language.typecheck.qualifiers import described
from rulesdsl.compiler.language.typecheck.scope import Antecedent, Scope
from rulesdsl.compiler.language.typecheck.sets import things
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.clauses import ActionPattern
from rulesdsl.compiler.model.expressions import Status
from rulesdsl.compiler.model.verbs import Verb

_EVERYDAY_VERBS = {(Verb.DRAW, "card"): Verb.TAKE, (Verb.TAKE, "ticket"): Verb.DRAW, (Verb.BUILD, "route"): Verb.CLAIM}


def wanted(scope: Scope, verb: Verb, node: Node) -> e.SetExpr:
    """What an effect has you claim, build or buy."""
    noun, said, link, yours, holder = described(scope, node, verb.signature.noun, things)
    if noun != verb.signature.noun:
        raise scope.misreading(MISFIT, node, f"a player can {verb} a {verb.signature.noun}, not a {noun}")
    if yours or holder not in (None, e.Supply.BANK) or node.parts[0].text == "anyone's":
        raise scope.refusal(MISFIT, node, f"the {noun} that you {verb} has no owner yet", "write `a`")
    allowed = {Status.RIVAL, Status.UNCLAIMED} if verb is Verb.CLAIM else set()
    check_statuses(scope, noun, said, allowed, f"the {noun} that you {verb}")
    rival = any(each.trait is Status.RIVAL for each in said)
    traits = traits_of([each for each in said if not isinstance(each.trait, Status)])
    return scope.noted(e.SetExpr(noun, "rival" if rival else "anyone", traits, link), node)


def action(scope: Scope, node: Node) -> ActionPattern:
    """A verb and its object, which `it` stands for from here on."""
    verb, what = Verb(node.parts[0].text), node.parts[1]
    noun, said, link, yours, holder = described(scope, what, verb.signature.noun, things)
    verb = _EVERYDAY_VERBS.get((verb, noun), verb)
    if noun != verb.signature.noun:
        right = next((other for other in Verb if other.signature.noun == noun), None)
        help = f"write `{right} a {noun}`" if right else 'to speak of a city, write `claim a route at "..."`'
        raise scope.refusal(MISFIT, node, f"a player can {verb} a {verb.signature.noun}, not a {noun}", help)
    if (yours and noun != "piece") or what.parts[0].text == "anyone's":
        raise scope.refusal(MISFIT, yours or what, f"the {noun} that you {verb} has no owner yet", "write `a`")
    if holder:
        raise scope.refusal(MISFIT, what, f"a clause can't tell where the {noun} that you {verb} is", "leave that out")
    if noun == "ticket" and (said or link) and verb is not Verb.COMPLETE:
        message = f"the tickets that a player {verb}s are secret, so the clause can't tell them apart"
        raise scope.refusal(SECRET, what, message, f"write `{verb} a ticket`, or score them at the end")
    check_statuses(scope, noun, said, {Status.FACE_UP, Status.BLIND}, f"the {noun} that you {verb}")
    traits = traits_of(said)
    if noun == "card" and Status.FACE_UP not in traits:
        check_unseen_card(scope, said)
    seen: Literal["taken", "unseen"] = "taken" if Status.FACE_UP in traits else "unseen"
    scope.topic = Antecedent(noun, seen if noun in ("card", "ticket") and verb is not Verb.COMPLETE else "")
    return ActionPattern(verb, scope.noted(e.SetExpr(noun, traits=traits, link=link), what))
