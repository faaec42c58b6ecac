"""Type checking of sets: `your completed tickets naming its city`, and the subject of an action."""

from typing import Literal, NamedTuple

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, SECRET
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import holders, places
from rulesdsl.compiler.language.typecheck.noun_phrases import (
    WrittenTrait,
    check_compatible,
    check_statuses,
    check_unseen_card,
    description,
    phrase,
    traits_of,
)
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope, Topic
from rulesdsl.compiler.language.typecheck.secrets import note_secrets
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.clauses import ActionPattern
from rulesdsl.compiler.model.expressions import Noun, Status
from rulesdsl.compiler.model.nouns import PLURALS, noun_signature
from rulesdsl.compiler.model.verbs import Verb

_STOCK_STATUSES = {Status.REMAINING, Status.BOXED, Status.PLACED, Status.BUILT, Status.UNBUILT}
_OF_SETS = set(Status) - {Status.BLIND, Status.MATCHING, Status.YOURS}
_KEPT_IN = {"in your hand": ("card", "ticket"), "in your network": ("city", "route")}
_ALL_ARE = {
    "in the box": ("card", "ticket", "token"),
    "in the game": ("card", "ticket", "token"),
    "on the board": ("city", "route", "region"),
}
_EVERYDAY_VERBS = {(Verb.DRAW, "card"): Verb.TAKE, (Verb.TAKE, "ticket"): Verb.DRAW, (Verb.BUILD, "route"): Verb.CLAIM}

# What the words before a set say of its owner. implied: yours, unless the set says otherwise.
# each: after `for each` or `per`, where nobody means everyone's unbuilt harbors or completed tickets.
# all: it needs no owner, since the sentence says elsewhere where the things are.
OwnerHint = Literal["you", "rival", "implied", "each", "all", ""]


class _Described(NamedTuple):
    noun: Noun
    said: list[WrittenTrait]
    link: e.Link | None
    yours: Node  # the words that make it yours, if any
    holder: e.Holder | None = None


def things(scope: Scope, node: Node, owner: OwnerHint = "", participle: Node = ABSENT) -> e.SetExpr:
    """In a check, pieces and buildings with no status are left so, and mean one player's stock."""
    found = unread_things(scope, node, owner, participle)
    note_secrets(scope, found, node)
    return found


def unread_things(
    scope: Scope, node: Node, owner: OwnerHint = "", participle: Node = ABSENT, held_by: e.Holder | None = None
) -> e.SetExpr:
    """A set that may be moved without anyone's learning what is in it."""
    noun, said, link, yours, holder = _described(scope, node, None, participle)
    if holder and held_by:
        raise scope.refusal(MISFIT, node, f"`{scope.text(node)}` can't be in two places", "name one")
    holder = holder or held_by
    if holder:
        holders.check_can_hold(scope, holder, noun, node)
    if holder == e.HeldBy(e.Who.YOU):
        holder, yours = None, node
    if noun == "region":
        return _regions(scope, node, said, link, bool(yours) or owner in ("you", "implied"), owner == "rival")
    if any(each.trait is Status.PAID for each in said) or (isinstance(holder, e.InSpot) and holder.owner is e.Who.YOU):
        owner, yours = "" if owner == "you" else owner, ABSENT
    scope.counts += 1
    check_statuses(scope, noun, said, _OF_SETS, f"a set of {PLURALS[noun]}")
    statuses = {each.trait for each in said if isinstance(each.trait, Status)}
    everywhere = any(noun in _ALL_ARE.get(each.text, ()) for each in node.parts[2:])
    # `your routes on the board` are just your routes; but no card or ticket in the box is anyone's.
    held = bool(yours) or Status.RIVAL in statuses or owner not in ("", "each", "all")
    everywhere = everywhere and (noun in ("card", "ticket", "token") or not held)
    anyones = node.parts[0].text == "anyone's"
    nobodys = statuses & {Status.UNCLAIMED, Status.FACE_UP, Status.PAID} or anyones or everywhere or holder
    needs_holder = any(Dependency.HOLDER in each.needs for each in said)
    personal = needs_holder or noun in ("piece", "token") or Status.UNBUILT in statuses
    personal = personal and not (link and link.relation == "shown")
    implied = owner == "implied" or (scope.setting == "ties" and needs_holder)
    implied = implied or (owner == "each" and scope.setting != "check" and (personal or node in scope.yours))
    rivals = Status.RIVAL in statuses or owner == "rival"
    mine = bool(yours) or owner == "you" or (implied and not rivals and not nobodys)
    if noun == "network":
        if rivals or nobodys:
            raise scope.refusal(MISFIT, node, "a clause can speak only of your own networks", "write `your networks`")
        mine = True
    if (mine and rivals) or (nobodys and (mine or rivals)):
        whose = "both yours and a rival's" if mine and rivals else "anyone's own"
        message = f"`{scope.text(node)}` can't be {whose}"
        raise scope.refusal(MISFIT, node, message, "write `there is ...`, or `the number of ...`, with one owner")
    said = [each for each in said if each.trait is not Status.RIVAL]
    if needs_holder and not (mine or rivals or isinstance(holder, e.HeldBy)):
        words = scope.text(node.parts[1])
        message = f"whose {words}? A ticket is judged by its holder's routes"
        raise scope.refusal(AMBIGUOUS, node, message, f"write `your {words}` or `rival {words}`")
    if noun == "token" and not (mine or rivals or nobodys or owner == "all" or scope.setting == "check"):
        _check_whose_tokens(scope, node, link)
    if anyones and noun == "token":
        holder = e.HeldBy(e.Who.EVERYONE)
    elif anyones and noun not in ("piece", "building"):
        said = _held_by_anyone(scope, node, noun, said)
    if noun in ("piece", "building"):
        said = _with_stock_status(scope, node, noun, said, bool(link), owned=mine or rivals or bool(nobodys))
    found = e.SetExpr(noun, "you" if mine else "rival" if rivals else "anyone", traits_of(said), link, holder)
    if mine or rivals:
        scope.need(Dependency.YOU, node)
    if found.owner != "anyone" or statuses:
        scope.parts |= {"settings"} if noun in ("card", "ticket", "building") else {"settings", "routes"}
    return scope.noted(found, node)


def _regions(
    scope: Scope, node: Node, said: list[WrittenTrait], link: e.Link | None, mine: bool, rivals: bool
) -> e.SetExpr:
    traits = traits_of(said)
    check_statuses(scope, "region", said, {Status.CONNECTED}, "a region, which has no owner")
    if rivals or node.parts[0].text == "anyone's" or (mine and Status.CONNECTED not in traits):
        help = "write `regions that you connect`; or `regions in it`, of each of your networks"
        raise scope.refusal(MISFIT, node, "a region has no owner", help)
    scope.counts += 1
    return scope.noted(e.SetExpr("region", traits=traits, link=link), node)


def _check_whose_tokens(scope: Scope, node: Node, link: e.Link | None) -> None:
    if not link or link.relation != "shown":
        words = scope.text(node)
        message = f"`{words}` could mean yours, those in the bank, or all that there are"
        help = f"write `your {words}`, `{words} in the bank`, `{words} on the board` or `{words} in the game`"
        raise scope.refusal(AMBIGUOUS, node, message, help)


def says_all(node: Node) -> bool:
    """Whether a set says outright that it isn't one player's."""
    owner, _, *qualifiers = node.parts
    return owner.text == "anyone's" or any(each.text in _ALL_ARE for each in qualifiers)


def _held_by_anyone(scope: Scope, node: Node, noun: Noun, said: list[WrittenTrait]) -> list[WrittenTrait]:
    if noun != "route":
        words = scope.text(node._replace(first=node.parts[1].first))
        everywhere = "on the board" if noun == "city" else "in the box"
        help = f"speak of `your {words}` and `rival {words}` apart; or for all that there are, `{words} {everywhere}`"
        raise scope.refusal(MISFIT, node, f"a clause can't speak of all the players' {PLURALS[noun]} at once", help)
    said = [WrittenTrait(Status.CLAIMED, node.parts[0]), *said]
    check_compatible(scope, noun, said)
    return said


def _with_stock_status(
    scope: Scope, node: Node, noun: Noun, said: list[WrittenTrait], linked: bool, owned: bool
) -> list[WrittenTrait]:
    placed = linked or any(Dependency.CITY in each.needs for each in said)
    unbuilt = any(each.trait is Status.UNBUILT for each in said)
    if unbuilt and (placed or any(isinstance(each.trait, e.Defined) for each in said)):
        message = "an unbuilt building stands nowhere, so only its kind can describe it"
        raise scope.refusal(MISFIT, node, message, "speak of built ones")
    if any(isinstance(each.trait, Status) and each.trait in _STOCK_STATUSES for each in said):
        return said
    if scope.setting == "check" and not (owned or placed):
        return said
    if noun == "piece" and not owned:
        words = scope.text(node)
        raise scope.refusal(
            AMBIGUOUS,
            node,
            f"`{words}` could mean yours, or all the players' together",
            f"write `your {words}` or `anyone's {words}`",
        )
    return [WrittenTrait(Status.REMAINING if noun == "piece" else Status.BUILT, node), *said]


def _described(scope: Scope, node: Node, expected: Noun | None, participle: Node = ABSENT) -> _Described:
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
            said.append(_furnished(scope, noun, qualifier))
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
            yours = qualifier
            said += description(scope, noun, qualifier.parts) if qualifier.parts else []
        elif qualifier.kind in ("length", "open_length", "comparative_length"):
            said.append(places.length(scope, noun, qualifier))
        elif qualifier.kind != "whereabouts":
            raise UnknownForm(qualifier)
        elif noun in _KEPT_IN.get(qualifier.text, ()):
            yours = qualifier
        elif noun not in _ALL_ARE.get(qualifier.text, ()):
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
            raise scope.refusal(MISFIT, where, "a set of things can be linked to `it` only once")
        said.append(places.as_trait(scope, noun, link, where))
    if len(kept_by) > 1:
        raise scope.misreading(MISFIT, node, f"`{scope.text(node)}` can't be in two places", "name one")
    return _Described(noun, said, kept, yours, kept_by[0] if kept_by else None)


def _kernel_trait(scope: Scope, noun: Noun, status: Status, node: Node) -> WrittenTrait:
    fits, need = ("card", Dependency.PAID) if status is Status.PAID else ("region", Dependency.YOU)
    if noun != fits:
        raise scope.misreading(MISFIT, node, f"`{scope.text(node)}` describes {fits}s, not {PLURALS[noun]}")
    scope.need(need, node)
    return WrittenTrait(status, node)


def _furnished(scope: Scope, noun: Noun, node: Node) -> WrittenTrait:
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
    with scope.watching() as needs, scope.binding(Topic(noun)):
        test = places.how_many(scope, amount, things(scope, counted))
        needs.pop(Dependency.IT, None)
    return WrittenTrait(e.Defined("", scope.noted(test, node)), node)


def _such_that(scope: Scope, noun: Noun, said: list[WrittenTrait], node: Node) -> WrittenTrait:
    """`routes where (it is red or it is blue)`: a definition with no name."""
    assert scope.condition
    with scope.watching() as needs, scope.binding(Topic(noun)):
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


def subject(scope: Scope, node: Node) -> e.SetExpr:
    """The things of a `for each`, which `it` stands for from here on."""
    found = things(scope, node, "each")
    scope.counts -= 1
    scope.topic = topic_of(found)
    return found


def topic_of(found: e.SetExpr) -> Topic:
    loose = Status.UNBUILT in found.traits or (found.noun == "ticket" and found.owner == "anyone")
    return Topic(found.noun, "loose" if loose else "")


def wanted(scope: Scope, verb: Verb, node: Node) -> e.SetExpr:
    """What an effect has you claim, build or buy."""
    noun, said, link, yours, holder = _described(scope, node, verb.signature.noun)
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
    noun, said, link, yours, holder = _described(scope, what, verb.signature.noun)
    verb = _EVERYDAY_VERBS.get((verb, noun), verb)
    if noun != verb.signature.noun:
        right = next((other for other in Verb if other.signature.noun == noun), None)
        help = f"write `{right} a {noun}`" if right else 'to speak of a city, write `claim a route at "Lima"`'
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
    scope.topic = Topic(noun, seen if noun in ("card", "ticket") and verb is not Verb.COMPLETE else "")
    return ActionPattern(verb, scope.noted(e.SetExpr(noun, traits=traits, link=link), what))
