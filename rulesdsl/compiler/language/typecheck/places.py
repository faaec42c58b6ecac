"""Where things are: `it`, `its city`, a named city, and the links that narrow a set by one of them."""

from collections.abc import Sequence
from itertools import permutations

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT
from rulesdsl.compiler.language.ir.evaluator import COMPARISONS, cities_of
from rulesdsl.compiler.language.syntax.tree import Node, UnknownForm
from rulesdsl.compiler.language.typecheck.name_resolution import city_label, named_place, number_of
from rulesdsl.compiler.language.typecheck.noun_phrases import WrittenTrait, description, traits_of
from rulesdsl.compiler.language.typecheck.scope import Antecedent, Dependency, Scope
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
    return node.kind in ("CITY", "it", "its_city", "that") or (node.kind == "its" and node.parts[0].text == "city")


def reference(scope: Scope, node: Node) -> tuple[e.Reference, Noun]:
    if not is_reference(node):
        raise UnknownForm(node)
    if node.kind == "CITY":
        return named_place(scope, node)
    if node.kind == "that":
        if found := scope.nearest(scope.vocabulary.nouns_of(node.parts[0].text), node):
            return found
        message = f"`{scope.text(node)}` has nothing to stand for here"
        raise scope.misreading(
            MISFIT, node, message, "it must follow a move, a `for each` or a `choose` of such a thing"
        )
    noun = scope.it(node).noun
    return (scope.reference(node), noun) if node.kind == "it" else (its_city(scope, node), "city")


def there(scope: Scope, node: Node) -> tuple[e.Reference, Noun]:
    """The nearest city or route that the sentence is about; a building stands for its city."""
    found = scope.nearest(("city", "route", "building"), node)
    if found is None:
        message = "`there` has no city or route to stand for"
        raise scope.refusal(MISFIT, node, message, 'name the place, as in `on "..."`')
    return _standing(scope, *found, node)


def _standing(scope: Scope, found: e.Reference, noun: Noun, node: Node) -> tuple[e.Reference, Noun]:
    if noun != "building":
        return found, noun
    if any(each.topic == ("building", "loose") for each in scope.binders):
        raise scope.refusal(MISFIT, node, "an unbuilt building has no city", "speak of built ones")
    scope.need(Dependency.CITY, node)
    scope.parts.add("cities")
    return Subject.ITS_CITY if found is Subject.IT else found, "city"


def its_city(scope: Scope, node: Node) -> e.Reference:
    topic = scope.it(node)
    if topic.noun != "building":
        help = {
            "city": "write `it`",
            "route": 'write `it is at "..."`, or `there is a ... city at it`',
            "ticket": 'write `it names "..."`, or `there is a ... city at it`',
        }.get(topic.noun, "")
        raise scope.refusal(MISFIT, node, f"only a building has one city, and `it` is a {topic.noun} here", help)
    return _standing(scope, scope.reference(node), "building", node)[0]


def place(scope: Scope, node: Node) -> tuple[e.Reference, Noun]:
    """Something with cities. A building stands for its city."""
    found, noun = reference(scope, node)
    if not noun_signature(noun).has_place:
        raise scope.refusal(MISFIT, node, f"`it` is a {noun} here, which has no place on the board", "name a city")
    return _standing(scope, found, noun, node)


def links(scope: Scope, noun: Noun, node: Node) -> list[e.Link | WrittenTrait]:
    """A `link` or a `between`, as it narrows things of one sort."""
    if not noun_signature(noun).has_place:
        raise scope.misreading(MISFIT, node, f"{PLURALS[noun]} have no place on the board", "leave the place out")
    word = "between" if node.kind == "between" else node.parts[0].text
    if word in ("between", "from", "to") and noun not in ("route", "ticket"):
        raise scope.misreading(MISFIT, node, f"only routes and tickets run {word} cities", "write `at` or `joined to`")
    if word == "between":
        return [e.Link("at", place(scope, end)[0]) for end in node.parts]
    return [link(scope, noun, word, node.parts[1], node)]


def link(scope: Scope, noun: Noun, word: str, target: Node, node: Node) -> e.Link | WrittenTrait:
    if word == "shown on":
        raise scope.refusal(
            MISFIT, node, f"only sorts of token are shown on the board, not {PLURALS[noun]}", "write `at`"
        )
    if word == "on" and noun != "building":
        raise scope.misreading(
            MISFIT, node, f"only tokens and buildings stand on a place, not {PLURALS[noun]}", "write `at`"
        )
    if target.kind == "some_city":
        if word in ("beside", "joined to", "crossing"):
            message = f"`{scope.text(node)}` needs one place: `it`, `its city` or a city's name"
            help = "for any of several, use a condition: `... where (there is a ... at it)`"
            raise scope.misreading(MISFIT, target, message, help)
        return _at_some_city(scope, noun, target, node, wholly=word == "wholly in")
    to, sort = place(scope, target)
    if isinstance(to, e.NamedRegion) and word in ("at", "in", "on", "to", "from", "wholly in") and noun != "network":
        cities = scope.game.regions[to.id].cities
        _check_in_region(scope, noun, word, node)
        return _among_cities(scope, noun, cities, node, wholly=word == "wholly in")
    if sort == "region":
        _check_in_region(scope, noun, word, node)
    if word == "wholly in":
        return e.Link("within", to)
    if word == "crossing":
        if noun != "route" or sort != "route":
            raise scope.refusal(MISFIT, node, "only a route can cross, and only another route", "write `at`")
        return e.Link("crossing", to)
    if word == "joined to":
        scope.need(Dependency.YOU, node)
        return e.Link("joined", to)
    if word in ("at", "in", "on", "to", "from"):
        return e.Link("at", to)
    if word != "beside":
        raise UnknownForm(node)
    if noun != sort or noun not in ("route", "city"):
        message = f"a {noun} can't be beside a {sort}: routes are beside their other lanes, and cities beside cities"
        help = f"for those that touch it, write `at {scope.text(target)}`"
        if noun == "building" and sort == "city":
            named = isinstance(to, e.NamedCity)
            near = f"its city is beside {scope.text(target)}" if named else "its city is beside ..."
            help = f"for one route away, write `where ({near})`"
        raise scope.refusal(MISFIT, node, message, help)
    scope.parts.add("routes")
    return e.Link("beside", to)


def _check_in_region(scope: Scope, noun: Noun, word: str, node: Node) -> None:
    if word == "in" and noun in ("route", "ticket"):
        where = scope.text(node.parts[1])
        message = f"a {noun} `{scope.text(node)}` could have one of its cities there, or all"
        raise scope.refusal(AMBIGUOUS, node, message, f"write `touching {where}` or `wholly in {where}`")


def is_end(qualifier: Node) -> bool:
    return qualifier.kind == "link" and qualifier.parts[0].text in ("from", "to")


def sorts_of_ends(scope: Scope, noun: Noun, qualifiers: Sequence[Node]) -> WrittenTrait | None:
    """In `from a port to a port`, one port can't serve as both."""
    ends = [each for each in qualifiers if is_end(each)]
    targets = [each.parts[1] for each in ends]
    if len(ends) < 2 or noun not in ("route", "ticket") or not any(names_several(scope, each) for each in targets):
        return None
    whole = ends[0]._replace(after=ends[-1].after)
    if len(ends) > 2 or any(each.kind not in ("some_city", "CITY") for each in targets):
        help = "write `from a ... city to a ... city`, or a city in quotes for either"
        raise scope.refusal(MISFIT, whole, "a sort of city can be paired only with another, or with a name", help)
    first, second = (cities_named(scope, each) for each in targets)
    members = (
        member
        for member, item in enumerate(scope.evaluator.items(noun))
        if any(one in first and other in second for one, other in permutations(cities_of(item), 2))
    )
    return WrittenTrait(e.Label(scope.text(whole), frozenset(members)), whole)


def names_several(scope: Scope, target: Node) -> bool:
    return target.kind == "some_city" or (target.kind == "CITY" and named_place(scope, target)[1] == "region")


def cities_named(scope: Scope, target: Node) -> frozenset[int]:
    """A city or region in quotes, or a fixed sort of either."""
    if target.kind != "CITY":
        return _some_cities(scope, target)
    found, _ = named_place(scope, target)
    return scope.game.regions[found.id].cities if isinstance(found, e.NamedRegion) else frozenset({found.id})


def _some_cities(scope: Scope, target: Node) -> frozenset[int]:
    scope.parts.add("cities")
    words = target.parts[0].parts
    if scope.vocabulary.nouns_of(words[-1].text) == ["region"]:
        regions = e.SetExpr("region", traits=traits_of(description(scope, "region", words)))
        scope.require_static(regions, target, "only a fixed sort of region can stand here")
        return frozenset().union(*(scope.game.regions[each].cities for each in scope.evaluator.members(regions)))
    traits = traits_of(description(scope, "city", target.parts[0].parts))
    wanted = e.SetExpr("city", traits=traits)
    help = "define a word: `a route is near if there is a ... city at it`"
    scope.require_static(wanted, target, "only a fixed sort of city can stand here", help)
    return frozenset(scope.evaluator.members(wanted))


def _at_some_city(scope: Scope, noun: Noun, target: Node, node: Node, wholly: bool) -> WrittenTrait:
    if noun == "network":
        help = "define a word: `a network is coastal if there is a port city in it`"
        raise scope.refusal(MISFIT, node, "a network can't be described by a sort of city", help)
    if scope.vocabulary.nouns_of(target.parts[0].parts[-1].text) == ["region"] and not wholly and node.parts:
        _check_in_region(scope, noun, node.parts[0].text, node)
    return _among_cities(scope, noun, _some_cities(scope, target), node, wholly)


def _among_cities(scope: Scope, noun: Noun, cities: frozenset[int], node: Node, wholly: bool) -> WrittenTrait:
    if noun == "building":
        label = e.Label(scope.text(node.parts[1]), cities)
        return _building_where(scope, e.HasTraits(Subject.ITS_CITY, (label,)), node)
    fits = all if wholly else any
    items = enumerate(scope.evaluator.items(noun))
    members = frozenset(member for member, item in items if fits(city in cities for city in cities_of(item)))
    return WrittenTrait(e.Label(scope.text(node), members), node)


def same_number(scope: Scope, noun: Noun, node: Node) -> WrittenTrait:
    """`of its length`."""
    (name,) = node.parts
    if name.text in ("sort", "type") and noun == "token":
        raise scope.misreading(MISFIT, node, f"`{scope.text(node)}` needs a token for `it` to stand for")
    other = scope.it(node)
    if other.state == "unseen":
        raise scope.refusal(MISFIT, node, f"a {other.noun} taken blind has no number that a clause can read")
    own, theirs = number_of(scope, noun, name), number_of(scope, other.noun, name)
    with scope.binding(Antecedent(noun), visible=False):
        mine = scope.noted(e.Attribute(Subject.IT, own), node)
        test = e.Compare(mine, "==", scope.noted(e.Attribute(scope.reference(node), theirs), node))
    return WrittenTrait(e.Defined("", test), node)


def _building_where(scope: Scope, test: e.Condition, node: Node) -> WrittenTrait:
    return WrittenTrait(e.Defined(scope.text(node), test), node, needs=frozenset({Dependency.CITY}))


def as_trait(scope: Scope, noun: Noun, narrowing: e.Link, node: Node) -> WrittenTrait:
    """A link to a named city as an adjective, for where a set has no room for it."""
    assert isinstance(narrowing.to, e.NamedCity)
    if noun == "building":
        return _building_where(scope, linked(scope, Subject.ITS_CITY, "city", narrowing), node)
    word = f"{narrowing.relation} {city_label(scope, narrowing.to).word}"
    if narrowing.relation == "joined" or noun == "network":
        return WrittenTrait(e.Defined(word, linked(scope, Subject.IT, noun, narrowing)), node)
    members = () if scope.unresolved else scope.evaluator.members(e.SetExpr(noun, link=narrowing))
    return WrittenTrait(e.Label(word, frozenset(members)), node)


def linked(scope: Scope, what: e.Reference, noun: Noun, narrowing: e.Link) -> e.Condition:
    """Whether one thing has a link to another. One of the two must be a named city; such a relation is mutual."""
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


def mentions_it(node: Node) -> bool:
    own = node.kind in ("it", "its", "its_city", "its_citys", "own_prizes", "same_number", "same_sort", "its (own)")
    return own or (node.kind != "such_that" and any(map(mentions_it, node.parts)))


def how_many(scope: Scope, amount: Node, counted: e.SetExpr) -> e.Condition:
    """`a`, `no`, `2` (at least) or `at most 2` of a set."""
    match amount.kind, amount.parts:
        case "quantity", _:
            return e.Exists(counted)
        case "none", _:
            return e.Not(e.Exists(counted))
        case ("bounded", (bound, number)) | ("open_comparison", (number, bound)):
            limit = scope.integer(number)
            sign = BOUNDS[bound.text or ("at least" if limit else "exactly")]
            return e.Compare(e.Measure("count", counted), sign, e.Number(limit))
    raise UnknownForm(amount)
