"""Clauses with a time of their own: moments of the turn, first times, winning, and a designer's actions."""

from collections.abc import Mapping

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.branches import WrittenBranch, as_effect, branches
from rulesdsl.compiler.language.typecheck.conditions import condition, guard
from rulesdsl.compiler.language.typecheck.effects import branches_of, payout_of
from rulesdsl.compiler.language.typecheck.player_conditions import quantity
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.sets import things
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb

_MOMENTS: Mapping[str, c.Moment] = {moment.value.replace(",", ""): moment for moment in c.Moment}


def timed(scope: Scope, when: Node, payout: Node) -> c.Timed:
    moment = _MOMENTS[when.text]
    if moment is c.Moment.BEFORE_SETUP:
        scope.occasion = "table"
    elif moment in (c.Moment.SETUP, c.Moment.SETUP_REVERSED, c.Moment.ROUND_END):
        scope.occasion = "all"
    elif moment is c.Moment.TURN_START:
        scope.occasion = "turn"
    found = payout_of(scope, payout)
    if moment is c.Moment.BEFORE_SETUP:
        message = "before set-up it is nobody's turn, so the clause can't depend on a player, as {} does"
        scope.forbid(Dependency.YOU, MISFIT, message, "write `at set-up`, which comes to each player in turn")
    if moment in (c.Moment.SETUP, c.Moment.ROUND_END) and Dependency.YOU not in scope.needs:
        # It is about nobody, so it happens once, and not for each player.
        seat = e.Number(1) if moment is c.Moment.SETUP else e.GameVariable.PLAYERS
        found = (fx.Branch(as_effect(found), e.Compare(e.GameVariable.SEAT, "==", seat)),)
    return c.Timed(moment, found)


def custom_action(scope: Scope, timing: Node, payout: Node) -> c.CustomAction:
    scope.occasion, scope.optional, scope.offered = "turn", True, True
    written = list(branches(payout))
    deeds, test, late = written[0]
    if len(written) > 1 or deeds.kind == "each_payout":
        message = "an action is one offer, which a player takes or leaves"
        help = f"write `{scope.text(timing)}, you may ... if ...`, and a clause for each offer"
        raise scope.refusal(MISFIT, payout, message, help)
    if deeds.kind != "may":
        words = scope.text(deeds)
        help = f"write `{scope.text(timing)}, you may {words}` or `at the start of your turn, {words}`"
        raise scope.refusal(AMBIGUOUS, deeds, f"`{words}` could be an offer, or a duty", help)
    once = _made_once(deeds) if timing.text != "as your turn" else deeds
    ((effect, when),) = branches_of(scope, [WrittenBranch(once, test, late)])
    if not isinstance(effect, fx.May):
        raise scope.refusal(MISFIT, deeds, "an action is one offer", "write a clause for each `you may`")
    return c.CustomAction(
        "turn" if timing.text == "as your turn" else "free" if once == deeds else "repeated", effect.body, when
    )


def _made_once(offer: Node) -> Node:
    """`you may build any number of depots` offers one, again and again."""
    (body,) = offer.parts
    if body.kind != "perform" or body.parts[1].kind != "any_number":
        return offer
    verb, number, *rest = body.parts
    return offer._replace(parts=(body._replace(parts=(verb, number._replace(kind="number"), *rest)),))


def first_time(scope: Scope, written: Node, payout: Node) -> c.FirstTime:
    test = _feat(scope, written)
    race = written.parts[0].text == "the first player to" if written.parts else False
    scope.third_person = race
    return c.FirstTime(test, payout_of(scope, payout), race)


def victory(scope: Scope, written: Node) -> c.Victory:
    test = guard(scope, written) if written.kind == "guard" else _feat(scope, written)
    if Dependency.YOU not in scope.needs:
        message = f"`{scope.text(written).lstrip(', ')}` is the same for every player, so it can't say who wins"
        raise scope.refusal(MISFIT, written, message, "ask something about `you`; or write `the game ends when ...`")
    return c.Victory(test)


def _feat(scope: Scope, node: Node) -> e.Condition:
    if node.kind != "achieve":
        scope.third_person = bool(node.parts) and node.parts[0].text == "the first player to"
        return condition(scope, node)
    _, word, amount, counted = node.parts
    verb = Verb(word.text)
    if not verb.signature.acquires and verb is not Verb.COMPLETE:
        help = "ask about what you have: `the first time you have 10 cards, ...`"
        raise scope.refusal(MISFIT, word, f"the game keeps no count of how often you {verb}", help)
    done = Node("NAME", (), word.first, word.after, "completed")
    test = (
        quantity(scope, amount, counted, "you", done)
        if verb is Verb.COMPLETE
        else quantity(scope, amount, counted, "you")
    )
    noun = things(scope, counted, "you").noun
    if noun != verb.signature.noun:
        raise scope.refusal(MISFIT, counted, f"a player can {verb} a {verb.signature.noun}, not a {noun}")
    return scope.noted(test, node)


def shared_routes(scope: Scope, node: Node) -> c.SharedRoutes:
    routes = things(scope, node)
    if routes.noun != "route" or routes.owner == "you" or e.Status.UNCLAIMED in routes.traits:
        raise scope.refusal(MISFIT, node, "only other players' routes can be shared", "write `anyone's ... routes`")
    if routes.owner == "anyone" and e.Status.CLAIMED not in routes.traits:
        routes = scope.noted(e.SetExpr("route", "anyone", (e.Status.CLAIMED, *routes.traits), routes.link), node)
    message = "shared routes settle which tickets are completed, so they can't depend on {}"
    scope.forbid(Dependency.COMPLETION, MISFIT, message)
    return c.SharedRoutes(routes)
