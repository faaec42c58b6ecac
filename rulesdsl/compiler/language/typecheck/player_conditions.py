"""What a player has, connects or leads in: `you have 3 harbors`, `you connect "Lima" to "Tokyo"`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, each_of
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import places
from rulesdsl.compiler.language.typecheck.logic import all_of, negated
from rulesdsl.compiler.language.typecheck.numbers import count, group, ranked
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.sets import OwnerHint, things
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status

_PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "last": -1}
_RUN_DOWN = (Status.REMAINING, Status.BOXED, Status.UNBUILT, Status.UNCLAIMED)


def compared(left: e.IntExpr, bound: str, right: e.IntExpr) -> e.Compare:
    return e.Compare(left, places.BOUNDS[bound], right)


def player_test(scope: Scope, node: Node) -> e.Condition:
    """A test that begins with `you`, `a player` or `a rival`."""
    who, verb, *rest = node.parts
    denied = "not" in verb.text.split()
    if who.text in ("a rival", "no rival"):
        return negated(_rival_has(scope, node, denied), who.text == "no rival")
    if who.text == "a player":
        _check_means_you(scope, node)
    scope.need(Dependency.YOU, node)
    match node.kind, rest:
        case "have", [held]:
            test = holding(scope, held)
        case "connect", [network] if network.kind == "places":
            test = _connects_places(scope, network)
        case "connect", [network] if network.kind == "region":
            test = _connects_region(scope, network)
        case "reach", [target]:
            link = Node("link", (verb._replace(text="at"), target), verb.first, target.after)
            routes = Node("words", (Node("NAME", (), verb.first, verb.after, "routes"),), verb.first, verb.after)
            test = e.Exists(things(scope, node._replace(parts=(ABSENT, routes, link)), "you"))
        case "connect", [network]:
            raise UnknownForm(network)
        case "lead", [by]:
            test = e.Ranks(ranked(scope, by), 1)
        case "placed", [ordinal, by]:
            test = e.Ranks(ranked(scope, by), _PLACES[ordinal.text])
        case _:
            raise UnknownForm(node)
    return negated(test, denied)


def _check_means_you(scope: Scope, node: Node) -> None:
    """An ending is tried for each player in turn, so there `a player` is `you`."""
    who = node.parts[0]
    if scope.setting != "ending":
        message = f"`{scope.text(who)}` could mean you, or any of the players"
        help = "write `you`; or for anyone's, `there is a claimed route at ...` or `there is a harbor at ...`"
        raise scope.refusal(AMBIGUOUS, who, message, help)
    if Dependency.YOU in scope.needs:
        message = f"`{scope.text(who)}` could be the same player as before, or another"
        raise scope.refusal(
            AMBIGUOUS, who, message, "write `you` for the one who has just played, or write two endings"
        )


def _rival_has(scope: Scope, node: Node, denied: bool) -> e.Condition:
    held = node.parts[2]
    if node.kind != "have" or denied or held.kind != "some" or held.parts[1].kind != "quantity":
        raise scope.refusal(
            AMBIGUOUS,
            node,
            "a clause can't single out one rival, and rivals taken together may not be what you mean",
            "for all of them together, write `the number of rival routes`; to compare players, `you lead in ...`",
        )
    participle, amount, counted = held.parts
    return quantity(scope, amount, counted, "rival", participle)


def holding(scope: Scope, node: Node) -> e.Condition:
    """What follows `you have`."""
    match node.kind, node.parts:
        case "some", (participle, amount, counted):
            return quantity(scope, amount, counted, "you", participle)
        case "every", (participle, counted):
            return everything_is(scope, counted, [participle], "you" if participle.text != "claimed" else "")
        case "extreme_holding", (extreme, by):
            return e.Ranks(ranked(scope, by), 1 if extreme.text == "most" else -1)
        case "placed_holding", (ordinal, by):
            return e.Ranks(ranked(scope, by), _PLACES[ordinal.text])
        case "longest_holding", (by,):
            return e.Ranks(ranked(scope, by), 1)
    raise UnknownForm(node)


def quantity(scope: Scope, node: Node, counted: Node, owner: OwnerHint, participle: Node = ABSENT) -> e.Condition:
    """`a`, `no`, `3` or `at most 3` of a set."""
    found = scope.noted(count(scope, counted, owner, participle), counted)
    if counted in scope.counted:
        scope.counted[counted] = scope.counted[counted]._replace(how="there")
    if node.kind == "open_comparison":
        return compared(found, node.parts[1].text, e.Number(scope.integer(node.parts[0])))
    if node.kind == "bounded" and node.parts[0]:
        return compared(found, node.parts[0].text, e.Number(scope.integer(node.parts[1])))
    if node.kind not in ("bounded", "none", "quantity"):
        raise UnknownForm(node)
    number = scope.integer(node.parts[1]) if node.kind == "bounded" else int(node.kind != "none")
    if node.kind != "bounded" or number == 0:
        some = e.Exists(found.things) if isinstance(found, e.Measure) else compared(found, "more than", e.Number(0))
        return negated(some, number == 0)
    if scope.setting == "check" or found is e.GameVariable.PLAYERS:
        return compared(found, "exactly", e.Number(number))
    if isinstance(found, e.Measure) and any(trait in _RUN_DOWN for trait in found.things.traits):
        words = f"{number} {scope.text(counted)}"
        raise scope.refusal(
            AMBIGUOUS,
            node._replace(after=counted.after),
            f"these run down in play, so `{words}` could mean that many or more, or that many or fewer",
            f"write `at least {words}`, `at most {words}` or `exactly {words}`",
        )
    return compared(found, "at least", e.Number(number))


def everything_is(scope: Scope, counted: Node, words: Sequence[Node], owner: OwnerHint) -> e.Condition:
    """`all your tickets are completed`, `you have built all your harbors`, `you have claimed all ferries`."""
    whole = things(scope, counted, owner)
    if whole.noun == "piece":
        raise scope.refusal(MISFIT, counted, "a clause can't say what all pieces are", "write `you have no pieces`")
    if whole.noun == "building" and [word.text for word in words] == ["built"] and not whole.link:
        traits = tuple(Status.UNBUILT if trait is Status.BUILT else trait for trait in whole.traits)
        if not any(isinstance(trait, e.Defined) for trait in traits) and traits != whole.traits:
            return e.Not(e.Exists(replace(whole, traits=traits)))
    by_you = owner == "" and words[0].first < counted.first
    written = counted.parts[1]
    if scope.vocabulary.nouns_of(words[-1].text) == [whole.noun] and not scope.vocabulary.adjective(
        whole.noun, words[-1].text, any_form=True
    ):
        words = words[:-1]
    extra = [_singular(scope, whole.noun, word) for word in words]
    narrower = counted._replace(
        parts=(counted.parts[0], written._replace(parts=(*extra, *written.parts)), *counted.parts[2:])
    )
    if [word.text for word in words] == ["yours"]:
        narrower, by_you = counted, True
    part = things(scope, narrower, "you" if by_you else owner)
    moved = {Status.FACE_UP, Status.UNBUILT, Status.BUILT}
    if {trait for trait in part.traits if trait not in whole.traits} & moved or part == whole:
        help = "compare numbers instead: `the number of ... is 0`"
        raise scope.refusal(MISFIT, counted, f"a clause can't ask this of all `{scope.text(counted)}`", help)
    return e.Compare(e.Measure("count", part), "==", e.Measure("count", whole))


def _singular(scope: Scope, noun: e.Noun, word: Node) -> Node:
    found = None if scope.vocabulary.adjective(noun, word.text) else scope.vocabulary.adjective(noun, word.text, True)
    return word._replace(text=found.name.lower()) if found else word


def _connects_places(scope: Scope, node: Node) -> e.Condition:
    ends = each_of(node.parts, lambda end: places.place(scope, end))
    for (end, noun), written in zip(ends, node.parts, strict=True):
        if noun != "city":
            help = f'write `it is joined to "Lima"`{", or `it is completed`" if noun == "ticket" else ""}'
            raise scope.refusal(MISFIT, written, f"`it` is a {noun} here, and only cities are connected", help)
        if [other for other, _ in ends].count(end) > 1:
            raise scope.refusal(MISFIT, node, f"`{scope.text(written)}` is named twice", "name two different cities")
    scope.parts |= {"routes", "settings"}
    return all_of(*(places.linked(scope, to, "city", e.Link("joined", end)) for (to, _), (end, _) in pairwise(ends)))


def _connects_region(scope: Scope, node: Node) -> e.Condition:
    """`all nordic cities`, `5 nordic cities`."""
    words = node.parts[-1]
    cities = things(scope, words._replace(kind="set", parts=(ABSENT, words)), "you")
    joined = scope.noted(group(scope, cities, words), node)
    if len(node.parts) == 2:
        return compared(joined, "at least", e.Number(scope.integer(node.parts[0])))
    everyones = replace(cities, owner="anyone")
    if not is_static(everyones):
        return all_of(e.Exists(everyones), compared(joined, "at least", e.Measure("count", everyones)))
    # Nobody connects a region that has no cities.
    return compared(joined, "at least", e.Number(max(1, len(scope.evaluator.members(everyones)))))
