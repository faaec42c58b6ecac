"""Where things are: `it`, `its city`, a named city, and the links that narrow a set by one of them."""

from collections.abc import Sequence
from itertools import permutations

from rulesdsl.compiler.language.errors import MISFIT
from rulesdsl.compiler.language.ir.evaluator import COMPARISONS, cities_of
from rulesdsl.compiler.language.syntax.tree import Node, UnknownForm
from rulesdsl.compiler.language.typecheck.name_resolution import city_label, city_of
from rulesdsl.compiler.language.typecheck.noun_phrases import WrittenTrait, description, traits_of
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Noun, Subject
from rulesdsl.compiler.model.nouns import PLURALS, noun_signature

BOUNDS: dict[str, e.Comparison] = {
    "at least": ">=",
    "or more": ">=",
    "at most": "<=",
    "or fewer": "<=",
    "more than": ">",
    "longer than": ">",
    "fewer than": "<",
    "shorter than": "<",
    "exactly": "==",
    "": "==",
}


def is_reference(node: Node) -> bool:
    return node.kind in ("CITY", "it", "its_city") or (node.kind == "its" and node.parts[0].text == "city")


def reference(scope: Scope, node: Node) -> tuple[e.Reference, Noun]:
    if not is_reference(node):
        raise UnknownForm(node)
    if node.kind == "CITY":
        return city_of(scope, node), "city"
    noun = scope.it(node).noun
    return (Subject.IT, noun) if node.kind == "it" else (its_city(scope, node), "city")


def its_city(scope: Scope, node: Node) -> Subject:
    topic = scope.it(node)
    if topic.noun != "building":
        help = {
            "city": "write `it`",
            "route": 'write `it is at "Lima"`, or `there is a port city at it`',
            "ticket": 'write `it names "Lima"`, or `there is a port city at it`',
        }.get(topic.noun, "")
        raise scope.refusal(MISFIT, node, f"only a building has one city, and `it` is a {topic.noun} here", help)
    if topic.state == "loose":
        raise scope.refusal(MISFIT, node, "an unbuilt building has no city", "speak of built ones")
    scope.need(Dependency.CITY, node)
    scope.parts.add("cities")
    return Subject.ITS_CITY


def place(scope: Scope, node: Node) -> tuple[e.Reference, Noun]:
    """Something with cities. A building stands for its city."""
    found, noun = reference(scope, node)
    if not noun_signature(noun).has_place:
        raise scope.refusal(MISFIT, node, f"`it` is a {noun} here, which has no place on the board")
    return (its_city(scope, node), "city") if noun == "building" else (found, noun)


def links(scope: Scope, noun: Noun, node: Node) -> list[e.Link | WrittenTrait]:
    """A `link` or a `between`, as it narrows things of one sort."""
    if not noun_signature(noun).has_place:
        raise scope.refusal(MISFIT, node, f"{PLURALS[noun]} have no place on the board")
    word = "between" if node.kind == "between" else node.parts[0].text
    if word in ("between", "from", "to") and noun not in ("route", "ticket"):
        raise scope.refusal(MISFIT, node, f"only routes and tickets run {word} cities", "write `at` or `joined to`")
    if word == "between":
        return [e.Link("at", place(scope, end)[0]) for end in node.parts]
    return [link(scope, noun, word, node.parts[1], node)]


def link(scope: Scope, noun: Noun, word: str, target: Node, node: Node) -> e.Link | WrittenTrait:
    if target.kind == "some_city":
        if word in ("beside", "joined to"):
            raise scope.refusal(MISFIT, target, f"`{word}` needs one place: `it`, `its city` or a city in quotes")
        return _at_some_city(scope, noun, target, node)
    to, sort = place(scope, target)
    if word == "joined to":
        scope.need(Dependency.YOU, node)
        return e.Link("joined", to)
    if word in ("at", "in", "to", "from"):
        return e.Link("at", to)
    if word != "beside":
        raise UnknownForm(node)
    if noun != sort or noun not in ("route", "city"):
        message = f"a {noun} can't be beside a {sort}: routes are beside their other lanes, and cities beside cities"
        raise scope.refusal(MISFIT, node, message, f"write `at {scope.text(target)}`")
    scope.parts.add("routes")
    return e.Link("beside", to)


def is_end(qualifier: Node) -> bool:
    return qualifier.kind == "link" and qualifier.parts[0].text in ("from", "to")


def sorts_of_ends(scope: Scope, noun: Noun, qualifiers: Sequence[Node]) -> WrittenTrait | None:
    """In `from a port to a port`, one port can't serve as both."""
    ends = [each for each in qualifiers if is_end(each)]
    targets = [each.parts[1] for each in ends]
    if len(ends) < 2 or noun not in ("route", "ticket") or all(each.kind != "some_city" for each in targets):
        return None
    whole = ends[0]._replace(after=ends[-1].after)
    if len(ends) > 2 or any(each.kind not in ("some_city", "CITY") for each in targets):
        help = "write `from a ... city to a ... city`, or a city in quotes for either"
        raise scope.refusal(MISFIT, whole, "a sort of city can be paired only with another, or with a name", help)
    first, second = (
        {city_of(scope, each).id} if each.kind == "CITY" else _some_cities(scope, each) for each in targets
    )
    members = (
        member
        for member, item in enumerate(scope.evaluator.items(noun))
        if any(one in first and other in second for one, other in permutations(cities_of(item), 2))
    )
    return WrittenTrait(e.Label(scope.text(whole), frozenset(members)), whole)


def _some_cities(scope: Scope, target: Node) -> frozenset[int]:
    scope.parts.add("cities")
    traits = traits_of(description(scope, "city", target.parts[0].parts))
    wanted = e.SetExpr("city", traits=traits)
    help = "define a word: `a route is near if there is a ... city at it`"
    scope.require_static(wanted, target, "only a fixed sort of city can stand here", help)
    return frozenset(scope.evaluator.members(wanted))


def _at_some_city(scope: Scope, noun: Noun, target: Node, node: Node) -> WrittenTrait:
    cities = _some_cities(scope, target)
    if noun == "building":
        return _building_where(scope, e.HasTraits(Subject.ITS_CITY, (e.Label(scope.text(target), cities),)), node)
    items = enumerate(scope.evaluator.items(noun))
    members = frozenset(member for member, item in items if not cities.isdisjoint(cities_of(item)))
    return WrittenTrait(e.Label(scope.text(node), members), node)


def _building_where(scope: Scope, test: e.Condition, node: Node) -> WrittenTrait:
    return WrittenTrait(e.Defined(scope.text(node), test), node, needs=frozenset({Dependency.CITY}))


def as_trait(scope: Scope, noun: Noun, narrowing: e.Link, node: Node) -> WrittenTrait:
    """A link to a named city as an adjective, for where a set has no room for it."""
    assert isinstance(narrowing.to, e.NamedCity)
    if noun == "building":
        return _building_where(scope, linked(scope, Subject.ITS_CITY, "city", narrowing), node)
    word = f"{narrowing.relation} {city_label(scope, narrowing.to).word}"
    if narrowing.relation == "joined":
        return WrittenTrait(e.Defined(word, linked(scope, Subject.IT, noun, narrowing)), node)
    members = () if scope.unresolved else scope.evaluator.members(e.SetExpr(noun, link=narrowing))
    return WrittenTrait(e.Label(word, frozenset(members)), node)


def linked(scope: Scope, what: e.Reference, noun: Noun, narrowing: e.Link) -> e.Condition:
    """Whether one thing has a link to another. One of the two must be a named city; every relation is mutual."""
    if isinstance(narrowing.to, e.NamedCity):
        named, other = narrowing.to, what
    else:
        assert isinstance(what, e.NamedCity)
        named, other = what, narrowing.to
    label = city_label(scope, named)
    if narrowing.relation == "at" and noun == "city" and other == what:
        return e.HasTraits(other, (label,))
    return e.Exists(e.SetExpr("city", traits=(label,), link=e.Link(narrowing.relation, other)))


def length(scope: Scope, noun: Noun, node: Node) -> WrittenTrait:
    """`of length 6`, `longer than 4`."""
    if noun != "route":
        raise scope.refusal(MISFIT, node, f"only routes have a length, not {PLURALS[noun]}")
    match node.kind, node.parts:
        case ("length" | "comparative_length", (bound, number)) | ("open_length", (number, bound)):
            fits, limit = COMPARISONS[BOUNDS[bound.text]], scope.integer(number)
        case _:
            raise UnknownForm(node)
    members = frozenset(route.id for route in scope.game.routes if fits(route.length, limit))
    return WrittenTrait(e.Label(scope.text(node), members), node)
