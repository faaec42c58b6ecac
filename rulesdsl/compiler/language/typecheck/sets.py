"""Type checking of sets: `your completed tickets naming its city`, and whose they are."""

from typing import Literal

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.language.typecheck import holders
from rulesdsl.compiler.language.typecheck.noun_phrases import (
    WrittenTrait,
    check_compatible,
    check_statuses,
    traits_of,
)
from rulesdsl.compiler.language.typecheck.qualifiers import ALL_ARE, described
from rulesdsl.compiler.language.typecheck.scope import Antecedent, Dependency, Scope
from rulesdsl.compiler.language.typecheck.secrets import note_secrets
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Noun, Status
from rulesdsl.compiler.model.nouns import PLURALS

_STOCK_STATUSES = {Status.REMAINING, Status.BOXED, Status.PLACED, Status.BUILT, Status.UNBUILT}
_OF_SETS = set(Status) - {Status.BLIND, Status.MATCHING, Status.YOURS}

# What the words before a set say of its owner. implied: yours, unless the set says otherwise.
# each: after `for each` or `per`, where nobody means everyone's unbuilt harbors or completed tickets.
# all: it needs no owner, since the sentence says elsewhere where the things are.
OwnerHint = Literal["you", "rival", "implied", "each", "all", ""]


def things(scope: Scope, node: Node, owner: OwnerHint = "", participle: Node = ABSENT) -> e.SetExpr:
    """In a check, pieces and buildings with no status are left so, and mean one player's stock."""
    found = unread_things(scope, node, owner, participle)
    note_secrets(scope, found, node)
    return found


def unread_things(
    scope: Scope, node: Node, owner: OwnerHint = "", participle: Node = ABSENT, held_by: e.Holder | None = None
) -> e.SetExpr:
    """A set that may be moved without anyone's learning what is in it."""
    noun, said, link, yours, holder = described(scope, node, None, things, participle)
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
    everywhere = any(noun in ALL_ARE.get(each.text, ()) for each in node.parts[2:])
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
    return owner.text == "anyone's" or any(each.text in ALL_ARE for each in qualifiers)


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
            f"write `your remaining {words}`, `your placed {words}` or `anyone's {words}`",
        )
    return [WrittenTrait(Status.REMAINING if noun == "piece" else Status.BUILT, node), *said]


def subject(scope: Scope, node: Node) -> e.SetExpr:
    """The things of a `for each`, which `it` stands for from here on."""
    found = things(scope, node, "each")
    scope.counts -= 1
    scope.topic = topic_of(found)
    return found


def topic_of(found: e.SetExpr) -> Antecedent:
    loose = Status.UNBUILT in found.traits or (found.noun == "ticket" and found.owner == "anyone")
    return Antecedent(found.noun, "loose" if loose else "")
