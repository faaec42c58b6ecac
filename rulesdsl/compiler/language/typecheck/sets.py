"""Type checking of sets: `your completed tickets naming its city`, and the subject of an action."""

from typing import Literal, NamedTuple

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, SECRET
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import places
from rulesdsl.compiler.language.typecheck.noun_phrases import (
    WrittenTrait,
    check_compatible,
    check_statuses,
    check_unseen_card,
    description,
    phrase,
    shows_on_the_back,
    traits_of,
)
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope, Topic
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.clauses import ActionPattern
from rulesdsl.compiler.model.expressions import Noun, Status
from rulesdsl.compiler.model.nouns import PLURALS
from rulesdsl.compiler.model.verbs import Verb

_STOCK_STATUSES = {Status.REMAINING, Status.BOXED, Status.PLACED, Status.BUILT, Status.UNBUILT}
_OF_SETS = set(Status) - {Status.BLIND, Status.MATCHING, Status.YOURS}
_KEPT_IN = {"in your hand": ("card", "ticket"), "in your network": ("city", "route")}
_ALL_ARE = {"in the box": ("card", "ticket"), "on the board": ("city", "route")}
_EVERYDAY_VERBS = {(Verb.DRAW, "card"): Verb.TAKE, (Verb.TAKE, "ticket"): Verb.DRAW, (Verb.BUILD, "route"): Verb.CLAIM}

# What the words before a set say of its owner. implied: yours, unless the set says otherwise.
# each: after `for each` or `per`, where nobody means everyone's unbuilt harbors or completed tickets.
OwnerHint = Literal["you", "rival", "implied", "each", ""]


class _Described(NamedTuple):
    noun: Noun
    said: list[WrittenTrait]
    link: e.Link | None
    yours: Node  # the words that make it yours, if any


def things(scope: Scope, node: Node, owner: OwnerHint = "", participle: Node = ABSENT) -> e.SetExpr:
    """In a check, pieces and buildings with no status are left so, and mean one player's stock."""
    noun, said, link, yours = _described(scope, node, None, participle)
    scope.counts += 1
    check_statuses(scope, noun, said, _OF_SETS, f"a set of {PLURALS[noun]}")
    statuses = {each.trait for each in said if isinstance(each.trait, Status)}
    everywhere = any(noun in _ALL_ARE.get(each.text, ()) for each in node.parts[2:])
    # `your routes on the board` are just your routes; but no card or ticket in the box is anyone's.
    held = bool(yours) or Status.RIVAL in statuses or owner not in ("", "each")
    everywhere = everywhere and (noun in ("card", "ticket") or not held)
    nobodys = statuses & {Status.UNCLAIMED, Status.FACE_UP} or node.parts[0].text == "anyone's" or everywhere
    needs_holder = any(Dependency.HOLDER in each.needs for each in said)
    personal = needs_holder or noun == "piece" or Status.UNBUILT in statuses
    implied = owner == "implied" or (scope.setting == "ties" and needs_holder)
    implied = implied or (owner == "each" and scope.setting != "check" and (personal or node in scope.yours))
    rivals = Status.RIVAL in statuses or owner == "rival"
    mine = bool(yours) or owner == "you" or (implied and not rivals and not nobodys)
    if (mine and rivals) or (nobodys and (mine or rivals)):
        whose = "both yours and a rival's" if mine and rivals else "anyone's own"
        message = f"`{scope.text(node)}` can't be {whose}"
        raise scope.refusal(MISFIT, node, message, "write `there is ...`, or `the number of ...`, with one owner")
    said = [each for each in said if each.trait is not Status.RIVAL]
    if needs_holder and not (mine or rivals):
        words = scope.text(node.parts[1])
        message = f"whose {words}? A ticket is judged by its holder's routes"
        raise scope.refusal(AMBIGUOUS, node, message, f"write `your {words}` or `rival {words}`")
    if node.parts[0].text == "anyone's" and noun not in ("piece", "building"):
        said = _held_by_anyone(scope, node, noun, said)
    if noun in ("piece", "building"):
        said = _with_stock_status(scope, node, noun, said, bool(link), owned=mine or rivals or bool(nobodys))
    found = e.SetExpr(noun, "you" if mine else "rival" if rivals else "anyone", traits_of(said), link)
    if mine or rivals:
        scope.need(Dependency.YOU, node)
        if _is_secret(scope, found):
            scope.need(Dependency.OWN_SECRET if mine else Dependency.RIVAL_SECRET, node)
    if found.owner != "anyone" or statuses:
        scope.parts |= {"settings"} if noun in ("card", "ticket", "building") else {"settings", "routes"}
    return scope.noted(found, node)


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


def _is_secret(scope: Scope, held: e.SetExpr) -> bool:
    if held.noun == "ticket":
        return bool(held.traits or held.link)
    return held.noun == "card" and not all(shows_on_the_back(scope, trait) for trait in held.traits)


def _described(scope: Scope, node: Node, expected: Noun | None, participle: Node = ABSENT) -> _Described:
    owner, words, *qualifiers = node.parts
    noun, said = phrase(scope, [participle, *words.parts] if participle else words.parts, expected)
    yours = owner if owner.text == "your" else ABSENT
    links: list[tuple[e.Link, Node]] = []
    if ends := places.sorts_of_ends(scope, noun, qualifiers):
        said.append(ends)
        qualifiers = [each for each in qualifiers if not places.is_end(each)]
    for qualifier in qualifiers:
        if qualifier.kind in ("link", "between"):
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
    kept = links.pop(0)[0] if links and not (noun == "building" and expected) else None
    for link, where in links:
        if not isinstance(link.to, e.NamedCity):
            raise scope.refusal(MISFIT, where, "a set of things can be linked to `it` only once")
        said.append(places.as_trait(scope, noun, link, where))
    return _Described(noun, said, kept, yours)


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
        help = "leave it out; a clause can count the cards and tickets that players hold, but not those in a deck"
        raise scope.refusal(MISFIT, node, f"`{scope.text(node)}` can't describe {PLURALS[noun]}", help)
    return meanings[node.text, noun]


def subject(scope: Scope, node: Node) -> e.SetExpr:
    """The things of a `for each`, which `it` stands for from here on."""
    found = things(scope, node, "each")
    scope.counts -= 1
    loose = Status.UNBUILT in found.traits or (found.noun == "ticket" and found.owner == "anyone")
    scope.topic = Topic(found.noun, "loose" if loose else "")
    return found


def action(scope: Scope, node: Node) -> ActionPattern:
    """A verb and its object, which `it` stands for from here on."""
    verb, what = Verb(node.parts[0].text), node.parts[1]
    noun, said, link, yours = _described(scope, what, verb.signature.noun)
    verb = _EVERYDAY_VERBS.get((verb, noun), verb)
    if noun != verb.signature.noun:
        right = next((other for other in Verb if other.signature.noun == noun), None)
        help = f"write `{right} a {noun}`" if right else 'to speak of a city, write `claim a route at "Lima"`'
        raise scope.refusal(MISFIT, node, f"a player can {verb} a {verb.signature.noun}, not a {noun}", help)
    if (yours and noun != "piece") or what.parts[0].text == "anyone's":
        raise scope.refusal(MISFIT, yours or what, f"the {noun} that you {verb} has no owner yet", "write `a`")
    if noun == "ticket" and (said or link):
        message = f"the tickets that a player {verb}s are secret, so the clause can't tell them apart"
        raise scope.refusal(SECRET, what, message, f"write `{verb} a ticket`, or score them at the end")
    check_statuses(scope, noun, said, {Status.FACE_UP, Status.BLIND}, f"the {noun} that you {verb}")
    traits = traits_of(said)
    if noun == "card" and Status.FACE_UP not in traits:
        check_unseen_card(scope, said)
    seen: Literal["taken", "unseen"] = "taken" if Status.FACE_UP in traits else "unseen"
    scope.topic = Topic(noun, seen if noun in ("card", "ticket") else "")
    return ActionPattern(verb, scope.noted(e.SetExpr(noun, traits=traits, link=link), what))
