"""What a player has, connects or leads in: `you have 3 harbors`, `you connect "Lima" to "Tokyo"`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, each_of
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import holders, places
from rulesdsl.compiler.language.typecheck.logic import all_of, negated
from rulesdsl.compiler.language.typecheck.numbers import count, group, ranked, sorts
from rulesdsl.compiler.language.typecheck.scope import Antecedent, Dependency, Scope
from rulesdsl.compiler.language.typecheck.secrets import note_secrets
from rulesdsl.compiler.language.typecheck.sets import OwnerHint, things, unread_things
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status

_PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "last": -1}
_RUN_DOWN = (Status.REMAINING, Status.BOXED, Status.UNBUILT, Status.UNCLAIMED)


def compared(left: e.IntExpr, bound: str, right: e.IntExpr) -> e.Compare:
    return e.Compare(left, places.BOUNDS[bound], right)


def player_test(scope: Scope, node: Node) -> e.Condition:
    """A test that begins with `you`, `a player` or `a rival`."""
    who = node.parts[0]
    if who.text in ("a rival", "no rival"):
        return negated(_rival_has(scope, node), who.text == "no rival")
    if who.text == "a player" and scope.setting != "ending":
        return _some_player(scope, e.Who.EVERYONE, node)
    if who.text == "a player":
        _check_means_you(scope, node)
    return _your_test(scope, node)


def _some_player(scope: Scope, among: e.Who, node: Node) -> e.Condition:
    with about_others(scope, node._replace(first=node.parts[0].after), node.parts[0]):
        test = scope.noted(_your_test(scope, node), node)
    if among is e.Who.RIVALS:
        scope.need(Dependency.YOU, node)
    return e.SomePlayer(among, test)


@contextmanager
def about_others(scope: Scope, node: Node, who: Node) -> Iterator[None]:
    """Within, `you` is each of those players, so the sentence must say `their`."""
    if scope.says(node, "you", "your", "yours"):
        message = f"a test of `{scope.text(who)}` can't speak of `you` too"
        raise scope.refusal(MISFIT, node, message, "write `their`; to compare, `the most ... that a rival has`")
    before, scope.third_person, scope.rebinds = scope.third_person, True, True
    with scope.as_each_player() as needs:
        yield
        needs.pop(Dependency.YOU, None)
    scope.third_person = before


def _your_test(scope: Scope, node: Node) -> e.Condition:
    _, verb, *rest = node.parts
    denied = "not" in verb.text.split()
    scope.need(Dependency.YOU, node)
    match node.kind, rest:
        case "have", [held]:
            test = holding(scope, held)
        case "connect", [network] if network.kind == "places":
            test = _connects_places(scope, network)
        case "connect", [network] if network.kind == "region":
            test = _connects_region(scope, network)
        case "connect", [network] if network.kind == "whole":
            test = _connects_whole(scope, network.parts[0])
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
    if Dependency.YOU in scope.needs:
        message = f"`{scope.text(who)}` could be the same player as before, or another"
        raise scope.refusal(
            AMBIGUOUS, who, message, "write `you` for the one who has just played, or write two endings"
        )


def _rival_has(scope: Scope, node: Node) -> e.Condition:
    held = node.parts[2]
    if node.kind != "have" or node.parts[1].text != "have" or held.kind != "some" or held.parts[1].kind != "quantity":
        return _some_player(scope, e.Who.RIVALS, node)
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
        case "sorts_holding", (amount, counted):
            found = scope.noted(sorts(scope, counted, "you"), counted)
            assert isinstance(found, e.Measure)
            test = places.how_many(scope, amount, found.things)
            return replace(test, left=found) if isinstance(test, e.Compare) else test
        case "that_many", _:
            if scope.owed is None:
                help = "it follows a payment of your own: `pay 2 coins if you have that many`"
                raise scope.refusal(MISFIT, node, f"`{scope.text(node)}` has no number to stand for", help)
            note_secrets(scope, scope.owed[0], node)
            return compared(e.Measure("count", scope.owed[0]), "at least", scope.owed[1])
        case "more_than_rivals", (how, counted, rivals):
            fewer = how.text == "fewer (than)"
            if scope.says(rivals, "any"):
                message = f"`{scope.text(rivals)}` could mean every one of them, or at least one"
                raise scope.refusal(AMBIGUOUS, rivals, message, "write `each rival` or `a rival`")
            own = ranked(scope, counted)
            best = e.Extreme(own, e.Who.RIVALS, highest=(rivals.text == "each rival") != fewer)
            return e.Compare(own, "<" if fewer else ">" if how.text == "more (than)" else ">=", best)
    raise UnknownForm(node)


def quantity(scope: Scope, node: Node, counted: Node, owner: OwnerHint, participle: Node = ABSENT) -> e.Condition:
    """`a`, `no`, `3` or `at most 3` of a set."""
    if not owner and node.kind in ("quantity", "none") and (parts := holders.somewhere(scope, counted)):
        return negated(_is_somewhere(scope, *parts), node.kind == "none")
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


def _is_somewhere(scope: Scope, tokens: Node, where: Node) -> e.Condition:
    """`there is an alien at one of your cities`."""
    sites = things(scope, where, "all")
    holders.check_sites(scope, sites, where)
    with scope.binding(Antecedent(sites.noun), visible=False):
        there = e.Exists(unread_things(scope, tokens, held_by=e.On(e.Subject.IT)))
    return e.Exists(scope.noted(replace(sites, traits=(*sites.traits, e.Defined("", there))), where))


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


def _connects_whole(scope: Scope, target: Node) -> e.Condition:
    """`you connect it`, `you connect "Toscana"`, `you connect an island region`."""
    if target.kind == "some_city":
        regions = things(scope, target._replace(kind="set", parts=(ABSENT, target.parts[0])), "all")
        if regions.noun == "region":
            return e.Exists(replace(regions, traits=(*regions.traits, Status.CONNECTED)))
    else:
        what, noun = places.reference(scope, target)
        if noun == "region":
            return e.HasTraits(what, (Status.CONNECTED,))
    help = f"write `you connect {scope.text(target)} to ...`, or `you reach {scope.text(target)}`"
    raise scope.misreading(MISFIT, target, "only a region can be connected by itself", help)


def _end(scope: Scope, target: Node) -> e.SetExpr:
    """The cities, any of which will do."""
    if target.kind in ("some_city", "CITY"):
        return e.SetExpr("city", traits=(e.Label(scope.text(target), places.cities_named(scope, target)),))
    return e.SetExpr("city", link=e.Link("at", places.place(scope, target)[0]))


def _connects_places(scope: Scope, node: Node) -> e.Condition:
    if len(node.parts) == 2 and any(places.names_several(scope, end) for end in node.parts):
        scope.parts |= {"routes", "settings"}
        start, finish = (scope.noted(_end(scope, end), end) for end in node.parts)
        if is_static(start) and is_static(finish) and not (start.link or finish.link):
            shared = set(scope.evaluator.members(start)) & set(scope.evaluator.members(finish))
            if shared and not scope.unresolved:
                message = f'"{scope.game.cities[min(shared)].name}" is at both ends, so reaching it would be enough'
                help = "name two sorts with no city in common; or count them, as in `you connect 2 port cities`"
                raise scope.refusal(MISFIT, node, message, help)
        return e.Connects(start, finish)
    ends = each_of(node.parts, lambda end: places.place(scope, end))
    for (end, noun), written in zip(ends, node.parts, strict=True):
        if noun != "city":
            help = f'write `it is joined to "..."`{", or `it is completed`" if noun == "ticket" else ""}'
            raise scope.refusal(MISFIT, written, f"`it` is a {noun} here, and only cities are connected", help)
        if [other for other, _ in ends].count(end) > 1:
            raise scope.refusal(MISFIT, node, f"`{scope.text(written)}` is named twice", "name two different cities")
    scope.parts |= {"routes", "settings"}
    return all_of(*(_joined(scope, to, end) for (to, _), (end, _) in pairwise(ends)))


def _joined(scope: Scope, one: e.Reference, other: e.Reference) -> e.Condition:
    if isinstance(one, e.NamedCity) or isinstance(other, e.NamedCity):
        return places.linked(scope, one, "city", e.Link("joined", other))
    return e.Connects(e.SetExpr("city", link=e.Link("at", one)), e.SetExpr("city", link=e.Link("at", other)))


def _connects_region(scope: Scope, node: Node) -> e.Condition:
    """`all nordic cities`, `5 nordic cities`."""
    words = node.parts[-1]
    written = words._replace(kind="set", parts=(ABSENT, words))
    if scope.vocabulary.nouns_of(words.parts[-1].text) == ["region"]:
        regions = things(scope, written, "all")
        done = e.Measure("count", replace(regions, traits=(*regions.traits, Status.CONNECTED)))
        goal = e.Number(scope.integer(node.parts[0])) if len(node.parts) == 2 else e.Measure("count", regions)
        return compared(done, "at least", goal)
    cities = things(scope, written, "you")
    joined = scope.noted(group(scope, cities, words), node)
    if len(node.parts) == 2:
        return compared(joined, "at least", e.Number(scope.integer(node.parts[0])))
    everyones = replace(cities, owner="anyone")
    if not is_static(everyones):
        return all_of(e.Exists(everyones), compared(joined, "at least", e.Measure("count", everyones)))
    # Nobody connects a region that has no cities.
    return compared(joined, "at least", e.Number(max(1, len(scope.evaluator.members(everyones)))))
