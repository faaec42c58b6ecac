"""Type checking of conditions: comparisons, what a thing is, and tests joined by `and` or `or`."""

from collections.abc import Sequence
from typing import Literal

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, each_of
from rulesdsl.compiler.language.syntax.tree import Node, UnknownForm
from rulesdsl.compiler.language.typecheck import places
from rulesdsl.compiler.language.typecheck.logic import negated
from rulesdsl.compiler.language.typecheck.name_resolution import city_label
from rulesdsl.compiler.language.typecheck.noun_phrases import (
    WrittenTrait,
    check_statuses,
    check_unseen_card,
    description,
    traits_of,
)
from rulesdsl.compiler.language.typecheck.numbers import sum_of
from rulesdsl.compiler.language.typecheck.player_conditions import compared, everything_is, player_test, quantity
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status

_ASPECTS = {"color": "color", "colour": "color", "kind": "kind", "deck": "deck", "sort": "sort"}
_HAVE_ASPECT = {
    "color": ("route", "card", "token"),
    "kind": ("route", "piece", "building", "token"),
    "deck": ("card",),
    "sort": ("token",),
}


def guard(scope: Scope, node: Node) -> e.Condition:
    """`if ...` or `unless ...`."""
    word, test = node.parts
    return negated(condition(scope, test), word.text == "unless")


def condition(scope: Scope, node: Node) -> e.Condition:
    return scope.noted(_condition(scope, node), node)


def _condition(scope: Scope, node: Node) -> e.Condition:
    match node.kind, node.parts:
        case "bracketed", (inner,):
            return condition(scope, inner)
        case "denied", (inner,):
            return negated(condition(scope, inner))
        case "junction", parts:
            return _junction(scope, node, parts[::2], parts[1::2])
        case "statement", (left, being, predicate):
            return negated(statement(scope, left, predicate), being.text == "is not")
        case "touch", (left, touching, target):
            link = Node("link", (touching._replace(text="at"), target), touching.first, target.after)
            return negated(statement(scope, left, link), touching.text != "touches")
        case "universal", (counted, words):
            return everything_is(scope, counted, words.parts, "")
        case "there_is", (amount, counted):
            return quantity(scope, amount, counted, "")
        case "you_paid", (amount, counted):
            paid = Node("whereabouts", (), node.first, amount.first, "paid")
            return quantity(scope, amount, counted._replace(parts=(*counted.parts, paid)), "")
        case "have" | "connect" | "reach" | "lead" | "placed", _:
            return player_test(scope, node)
    raise UnknownForm(node)


def _junction(scope: Scope, node: Node, tests: Sequence[Node], joints: Sequence[Node]) -> e.Condition:
    for place, joint in enumerate(joints[1:], 1):
        if joint.text != joints[0].text:
            first, second, third = (scope.text(test) for test in tests[place - 1 : place + 2])
            one, other = joints[0].text, joint.text
            raise scope.refusal(
                AMBIGUOUS,
                joint,
                "`and` and `or` are mixed, so the condition can be read in two ways",
                f"write `({first} {one} {second}) {other} {third}` or `{first} {one} ({second} {other} {third})`; "
                "or define an adjective for one part",
            )
    word: Literal["and", "or"] = "and" if joints[0].text == "and" else "or"

    def read(place: int) -> e.Condition:
        if tests[place].kind != "echo":
            return condition(scope, tests[place])
        said = next(test for test in reversed(tests[:place]) if test.kind != "echo")
        return scope.noted(_echo(scope, said, word, tests[place]), tests[place])

    return e.Junction(word, tuple(each_of(range(len(tests)), read)))


def _echo(scope: Scope, said: Node, word: str, node: Node) -> e.Condition:
    """The short half of `its color is red or blue`."""
    negation, predicate = node.parts
    if said.kind != "statement":
        help = f"write it out in full on both sides of `{word}`"
        raise scope.refusal(MISFIT, node, f"`{scope.text(node)}` isn't a whole condition", help)
    left, being, earlier = said.parts
    bounded = earlier.kind == "comparison" and earlier.parts[0]
    if (being.text == "is not" and not negation) or (
        bounded and predicate.kind == "comparison" and not predicate.parts[0]
    ):
        carried = "not" if being.text == "is not" else earlier.parts[0].text
        start = f"{word} {scope.text(left)} is"
        message = f"`{carried}` may or may not carry over to `{scope.text(node)}`"
        help = f"write `{start} {carried} {scope.text(node)}` or `{start} {scope.text(node)}`"
        if carried == "not":
            help += f"; for neither, `and {scope.text(left)} is not {scope.text(node)}`"
        raise scope.refusal(AMBIGUOUS, node, message, help)
    return negated(statement(scope, left, predicate), bool(negation))


def statement(scope: Scope, left: Node, predicate: Node) -> e.Condition:
    """`left is predicate`."""
    if left.kind == "its" and left.parts[0].text in _ASPECTS:
        noun = scope.it(left).noun
        if left.parts[0].text not in scope.vocabulary.numbers[noun]:
            return _aspect(scope, left, noun, predicate)
    if places.is_reference(left) and not _is_declared_number(scope, left):
        return _described(scope, left, predicate)
    amount = sum_of(scope, left)
    if predicate.kind == "open_comparison":
        return compared(amount, predicate.parts[1].text, sum_of(scope, predicate.parts[0]))
    if predicate.kind == "comparison":
        return compared(amount, predicate.parts[0].text, sum_of(scope, predicate.parts[1]))
    message = f"`{scope.text(left)}` is a number, so it can't be `{scope.text(predicate)}`"
    help = "compare it with a number: `is 3`, `is at least 3`, `is more than 3`"
    raise scope.refusal(MISFIT, predicate, message, help)


def _is_declared_number(scope: Scope, node: Node) -> bool:
    return node.kind == "its" and "city" in scope.vocabulary.numbers[scope.it(node).noun]


def _aspect(scope: Scope, left: Node, noun: e.Noun, predicate: Node) -> e.Condition:
    """`its color is gray`."""
    aspect = _ASPECTS[left.parts[0].text]
    if noun not in _HAVE_ASPECT[aspect]:
        raise scope.refusal(MISFIT, left, f"a {noun} has no {aspect}")
    said = description(scope, noun, predicate.parts[0].parts) if predicate.kind == "traits" else []
    if len(said) != 1 or said[0].what != aspect:
        known = [word for word, each in scope.vocabulary.adjectives[noun].items() if each.what == aspect]
        help = f"the {aspect}s are {', '.join(word for word in known if word != 'grey')}"
        help += f"; or write `it is {scope.text(predicate)}`" if said else ""
        raise scope.refusal(MISFIT, predicate, f"`{scope.text(predicate)}` isn't a {aspect}", help)
    return has_traits(scope, scope.reference(left), noun, said)


def _described(scope: Scope, left: Node, predicate: Node) -> e.Condition:
    what, noun = places.reference(scope, left)
    if predicate.kind == "traits":
        said = description(scope, noun, predicate.parts[0].parts)
        if not said:
            raise scope.refusal(MISFIT, predicate, f"`{scope.text(left)}` is always a {noun}", "add an adjective")
        return has_traits(scope, what, noun, said)
    if predicate.kind in ("link", "between"):
        return _placed(scope, left, predicate)
    if predicate.kind in ("length", "open_length", "comparative_length"):
        return e.HasTraits(what, (places.length(scope, noun, predicate).trait,))
    if predicate.kind == "comparison" and not predicate.parts[0] and places.is_reference(predicate.parts[1]):
        other, sort = places.reference(scope, predicate.parts[1])
        what, other = (other, what) if not isinstance(other, e.NamedCity) else (what, other)
        if noun == sort == "city" and isinstance(other, e.NamedCity):
            return e.HasTraits(what, (city_label(scope, other),))
        help = 'to ask where it is, write `it is at "..."`'
    else:
        help = "compare one of its numbers, such as `its length` or `its points`"
    message = f"`{scope.text(left)}` is a {noun}, so it can't be `{scope.text(predicate)}`"
    raise scope.refusal(MISFIT, predicate, message, help)


def _placed(scope: Scope, left: Node, predicate: Node) -> e.Condition:
    """`it is at "Lima"`, `its city is joined to "Lima"`."""
    what, noun = places.place(scope, left)
    tests: list[e.Condition] = []
    for link in places.links(scope, noun, predicate):
        if isinstance(link, WrittenTrait):
            tests.append(e.HasTraits(what, (link.trait,)))
        elif what == link.to or (isinstance(what, e.Subject) and isinstance(link.to, e.Subject)):
            raise scope.refusal(MISFIT, predicate, "both sides speak of the same place", "name another city")
        elif link.relation == "within" or not any(isinstance(each, e.NamedCity) for each in (what, link.to)):
            help = f"count instead: `there is a {noun} {scope.text(predicate)}`"
            raise scope.refusal(MISFIT, predicate, "one of the two must be a city in quotes", help)
        else:
            tests.append(places.linked(scope, what, noun, link))
    return tests[0] if len(tests) == 1 else e.Junction("and", tuple(tests))


def has_traits(scope: Scope, what: e.Reference, noun: e.Noun, said: Sequence[WrittenTrait]) -> e.Condition:
    bound = [each.topic for each in scope.binders if each.topic.noun == noun]
    state = bound[-1].state if bound and (what is e.Subject.IT or isinstance(what, e.Outer)) else ""
    if noun in ("token", "region", "network"):
        check_statuses(scope, noun, said, {Status.CONNECTED}, f"this {noun}")
    elif noun in ("card", "piece"):
        allowed = {Status.FACE_UP, Status.BLIND} if state == "unseen" else {Status.FACE_UP} if state else set()
        check_statuses(scope, noun, said, allowed, f"this {noun}")
    elif noun == "building":
        check_statuses(scope, noun, said, set() if state == "loose" else {Status.YOURS, Status.RIVAL}, "this building")
    if state == "unseen":
        check_unseen_card(scope, said)
    for each in said:
        needs = set(each.needs)
        if each.trait is Status.YOURS or each.trait is Status.RIVAL:
            scope.need(Dependency.YOU, each.node)
            needs |= {Dependency.HOLDER} if noun == "ticket" else {Dependency.CITY} if noun == "building" else set()
        if state == "loose" and (needs or (noun == "building" and isinstance(each.trait, e.Defined))):
            help = "write `for each of your tickets`" if noun == "ticket" else "speak of built ones"
            whose = "a ticket that nobody may hold" if noun == "ticket" else "an unbuilt building"
            raise scope.refusal(MISFIT, each.node, f"`{scope.text(each.node)}` can't describe {whose}", help)
        for need in needs:
            scope.need(need, each.node)
    return e.HasTraits(what, traits_of(said))
