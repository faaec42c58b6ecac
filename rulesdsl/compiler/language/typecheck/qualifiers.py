"""What describes a set, after its noun: places, lengths, holders and conditions."""

from collections.abc import Callable
from typing import NamedTuple

from rulesdsl.compiler.language.errors import MISFIT
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import holders, places
from rulesdsl.compiler.language.typecheck.noun_phrases import (
    WrittenTrait,
    check_compatible,
    description,
    phrase,
    traits_of,
)
from rulesdsl.compiler.language.typecheck.scope import Antecedent, Dependency, Scope
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Noun, Status
from rulesdsl.compiler.model.nouns import PLURALS, noun_signature

_ReadSet = Callable[..., e.SetExpr]  # sets.things: a qualifier may hold another set
_KEPT_IN = {"in your hand": ("card", "ticket"), "in your network": ("city", "route")}
ALL_ARE = {
    "in the box": ("card", "ticket", "token"),
    "in the game": ("card", "ticket", "token"),
    "on the board": ("city", "route", "region"),
}


class Described(NamedTuple):
    noun: Noun
    said: list[WrittenTrait]
    link: e.Link | None
    yours: Node  # the words that make it yours, if any
    holder: e.Holder | None = None


def described(
    scope: Scope, node: Node, expected: Noun | None, things: _ReadSet, participle: Node = ABSENT
) -> Described:
    owner, words, *qualifiers = node.parts
    noun, said = phrase(scope, [participle, *words.parts] if participle else words.parts, expected)
    yours = owner if owner.text == "your" else ABSENT
    holders.check_person(scope, owner)
    links: list[tuple[e.Link, Node]] = []
    kept_by: list[e.Holder] = []
    if owner.text == "its (own)":
        qualifiers.insert(0, holders.at_it(owner, "on" if noun == "token" else "at"))
    if ends := places.sorts_of_ends(scope, noun, qualifiers):
        said.append(ends)
        qualifiers = [each for each in qualifiers if not places.is_end(each)]
    for qualifier in qualifiers:
        if holder := holders.of_qualifier(scope, noun, qualifier, things):
            kept_by.append(holder)
        elif link_of_sort := holders.sort_link(scope, noun, qualifier):
            links.append((link_of_sort, qualifier))
        elif qualifier.kind == "same_number":
            said.append(places.same_number(scope, noun, qualifier))
        elif qualifier.kind == "such_that":
            said.append(_such_that(scope, noun, said, qualifier))
        elif qualifier.kind == "furnished":
            said.append(_furnished(scope, noun, qualifier, things))
        elif qualifier.kind == "superlative_trait":
            help = "it can say which token to move: `take the souvenir there with the highest value`"
            raise scope.refusal(MISFIT, qualifier, f"`{scope.text(qualifier)}` can't narrow a set here", help)
        elif qualifier.kind == "connected" or qualifier.text == "paid":
            status = Status.CONNECTED if qualifier.kind == "connected" else Status.PAID
            said.append(_kernel_trait(scope, noun, status, qualifier))
        elif qualifier.text == "there" and noun_signature(noun).has_place:
            links.append((e.Link("at", places.there(scope, qualifier)[0]), qualifier))
        elif qualifier.kind in ("link", "between"):
            found = places.links(scope, noun, qualifier)
            links += [(each, qualifier) for each in found if isinstance(each, e.Link)]
            said += [each for each in found if isinstance(each, WrittenTrait)]
        elif qualifier.kind == "held":
            if noun == "building" and scope.says(qualifier, "reach"):
                message = f"`{scope.text(qualifier)}` describes cities, not buildings"
                raise scope.misreading(MISFIT, qualifier, message, "write `where (you have a route at its city)`")
            yours = qualifier
            said += description(scope, noun, qualifier.parts) if qualifier.parts else []
        elif qualifier.kind in ("length", "open_length", "comparative_length"):
            said.append(places.length(scope, noun, qualifier))
        elif qualifier.kind != "whereabouts":
            raise UnknownForm(qualifier)
        elif noun in _KEPT_IN.get(qualifier.text, ()):
            yours = qualifier
        elif noun not in ALL_ARE.get(qualifier.text, ()):
            said.append(WrittenTrait(_whereabouts(scope, noun, qualifier), qualifier))
    check_compatible(scope, noun, said)
    for place, (link, where) in enumerate(links):
        if link in [earlier for earlier, _ in links[:place]]:
            raise scope.refusal(MISFIT, where, "the same place is named twice", "name two different cities")
    # A set has room for one link. Those to a named city can be adjectives instead; a building-to-be has no other way.
    links.sort(key=lambda each: (isinstance(each[0].to, e.NamedCity), each[0].relation != "joined"))
    to_be = noun == "building" and expected and links and isinstance(links[0][0].to, e.NamedCity)
    kept = links.pop(0)[0] if links and not to_be else None
    for link, where in links:
        if not isinstance(link.to, e.NamedCity):
            raise scope.refusal(MISFIT, where, "a set of things can be linked to `it` only once", "keep one such place")
        said.append(places.as_trait(scope, noun, link, where))
    if len(kept_by) > 1:
        raise scope.misreading(MISFIT, node, f"`{scope.text(node)}` can't be in two places", "name one")
    return Described(noun, said, kept, yours, kept_by[0] if kept_by else None)


def _kernel_trait(scope: Scope, noun: Noun, status: Status, node: Node) -> WrittenTrait:
    fits, need = ("card", Dependency.PAID) if status is Status.PAID else ("region", Dependency.YOU)
    if noun != fits:
        raise scope.misreading(MISFIT, node, f"`{scope.text(node)}` describes {fits}s, not {PLURALS[noun]}")
    scope.need(need, node)
    return WrittenTrait(status, node)


def _furnished(scope: Scope, noun: Noun, node: Node, things: _ReadSet) -> WrittenTrait:
    """`a city with no souvenirs`, `routes with a track on it`."""
    amount, counted = node.parts
    if noun not in ("city", "route"):
        help = f"define a word: `a {noun} is special if ...`"
        raise scope.refusal(MISFIT, node, f"`with` says what is on a city or a route, not a {noun}", help)
    sort, _ = phrase(scope, counted.parts[1].parts)
    placed = any(
        each.text == "there" or places.mentions_it(each) for each in counted.parts[2:] if each.kind != "same_sort"
    )
    if not placed:
        counted = counted._replace(parts=(*counted.parts, holders.at_it(node, "on" if sort == "token" else "at")))
    with scope.watching() as needs, scope.binding(Antecedent(noun)):
        test = places.how_many(scope, amount, things(scope, counted))
        needs.pop(Dependency.IT, None)
    return WrittenTrait(e.Defined("", scope.noted(test, node)), node)


def _such_that(scope: Scope, noun: Noun, said: list[WrittenTrait], node: Node) -> WrittenTrait:
    """`routes where (it is red or it is blue)`: a definition with no name."""
    assert scope.condition
    with scope.watching() as needs, scope.binding(Antecedent(noun)):
        test = scope.condition(node.parts[0])
        of_the_thing = frozenset(needs.keys() & {Dependency.HOLDER, Dependency.CITY})
        for need in (Dependency.IT, *of_the_thing):
            needs.pop(need, None)
    if noun in ("card", "piece"):
        scope.require_static(test, node, f"what describes {PLURALS[noun]} must be settled by the content alone")
    if not is_static(test) or noun == "network":
        return WrittenTrait(e.Defined("", test), node, needs=of_the_thing)
    fixed = e.SetExpr(noun, traits=tuple(each for each in traits_of(said) if isinstance(each, e.Label)))
    scope.folded.append((fixed, test))
    items = enumerate(() if scope.unresolved else scope.evaluator.items(noun))
    members = frozenset(member for member, item in items if scope.evaluator.holds(test, item))
    return WrittenTrait(e.Label(scope.text(node), members), node)


def _whereabouts(scope: Scope, noun: Noun, node: Node) -> Status:
    meanings = {
        ("on the display", "card"): Status.FACE_UP,
        ("on the board", "piece"): Status.PLACED,
        ("on the board", "building"): Status.BUILT,
        ("in the box", "piece"): Status.BOXED,
        ("left", "piece"): Status.REMAINING,
        ("left", "building"): Status.UNBUILT,
        ("left", "route"): Status.UNCLAIMED,
    }
    if (node.text, noun) not in meanings:
        help = "leave it out; for those not yet drawn or gained, write `in the deck` or `in the bank`"
        raise scope.misreading(MISFIT, node, f"`{scope.text(node)}` can't describe {PLURALS[noun]}", help)
    return meanings[node.text, noun]
