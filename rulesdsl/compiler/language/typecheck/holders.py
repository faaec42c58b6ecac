"""Who or what holds tokens, cards and tickets: the bank, a player, a city, a route or a spot."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import assert_never

from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, Refusal
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck import places
from rulesdsl.compiler.language.typecheck.name_resolution import UNKNOWN_WORD
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.vocabulary import forms
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.clauses import Use
from rulesdsl.compiler.model.nouns import PLURALS

SetReader = Callable[[Scope, Node], e.SetExpr]  # sets and holders hold each other

_SUPPLIES = dict.fromkeys(("bank", "supply", "deck", "decks"), e.Supply.BANK) | {"box": e.Supply.BOX}
_SUPPLIES |= {"game": e.Supply.BOX, "board": e.Supply.BOARD}
# Words for a player whom you have yet to choose.
UNCHOSEN: Mapping[str, e.Who] = {
    **dict.fromkeys(("a player", "a player's"), e.Who.EVERYONE),
    **dict.fromkeys(("a rival", "a rival's"), e.Who.RIVALS),
}


def at_it(node: Node, relation: str) -> Node:
    """The words `at it` or `on it`, where these words imply them."""
    word, it = Node("relation", (), node.first, node.after, relation), Node("it", (), node.first, node.after)
    return Node("link", (word, it), node.first, node.after)


def check_person(scope: Scope, word: Node) -> None:
    if word and scope.text(word) == "their" and not scope.third_person:
        help = "a clause counts only what is `your` own; for others, write `the most ... that a rival has`"
        raise scope.refusal(MISFIT, word, "`their` has nobody to stand for here", help)


def of_qualifier(scope: Scope, noun: e.Noun, node: Node, read: SetReader) -> e.Holder | None:
    """The holder that some words after a noun name, if they do."""
    if node.kind == "located":
        if noun not in ("token", "card", "ticket"):
            message = f"only tokens, cards and tickets can be `{scope.text(node)}`, not {PLURALS[noun]}"
            raise scope.misreading(MISFIT, node, message)
        return holder(scope, node.parts[0], read)
    if noun != "token":
        return None
    if node.kind == "whereabouts":
        if node.text == "there":
            return e.On(places.there(scope, node)[0])
        named: dict[str, e.Holder] = {"on the board": e.Supply.BOARD, "in your hand": e.HeldBy(e.Who.YOU)}
        return named.get(node.text)
    if node.kind != "link" or node.parts[0].text not in ("at", "in", "on", "from"):
        return None
    relation, target = node.parts
    if target.kind == "some_city":
        raise _unsettled(scope, target)
    place = on(scope, target)
    if relation.text == "at" and places.place(scope, target)[1] == "route":
        message = f"`{scope.text(node)}` could mean on the route, or on one of its cities"
        raise scope.refusal(AMBIGUOUS, node, message, "write `on it`; or `for each of its cities`, and then `there`")
    return place


def on(scope: Scope, target: Node) -> e.On:
    place, noun = places.place(scope, target)
    if noun not in ("city", "route"):
        message = f"`{scope.text(target)}` is a {noun}, and tokens lie only on cities and routes"
        raise scope.refusal(MISFIT, target, message, "write `for each city at it`, and then `there`")
    return e.On(place)


def sort_link(scope: Scope, noun: e.Noun, node: Node) -> e.Link | None:
    """`of that sort`, `shown on it`."""
    if node.kind == "same_sort":
        token = scope.nearest(("token",), node)
        if noun != "token" or token is None:
            message = f"`{scope.text(node)}` compares a token with one that the sentence has already named"
            raise scope.refusal(MISFIT, node, message, "begin `for each sort of ...` or `choose a ...`")
        return e.Link("same-sort", token[0])
    if noun == "token" and node.kind == "link" and node.parts[0].text == "shown on":
        if node.parts[1].kind == "some_city":
            raise _unsettled(scope, node.parts[1])
        return e.Link("shown", on(scope, node.parts[1]).place)
    return None


def somewhere(scope: Scope, node: Node) -> tuple[Node, Node] | None:
    """Splits tokens `on one of your cities`, or `at` a route or ticket, into the tokens and the places."""
    owner, words, *qualifiers = node.parts
    if not qualifiers or scope.vocabulary.nouns_of(words.parts[-1].text) != ["token"]:
        return None
    for last in qualifiers:
        rest = node._replace(parts=(owner, words, *(each for each in qualifiers if each is not last)))
        if last.kind == "located" and last.parts[0].kind == "some_place":
            return rest, last.parts[0].parts[0]
        if last.kind == "link" and last.parts[0].text in ("at", "in") and last.parts[1].kind != "some_city":
            noun = places.place(scope, last.parts[1])[1]
            if noun != "city" and (noun, last.parts[0].text) != ("route", "in"):
                cities = Node("words", (Node("NAME", (), last.first, last.after, "cities"),), last.first, last.after)
                return rest, Node("set", (ABSENT, cities, last), last.first, last.after)
    return None


def check_sites(scope: Scope, sites: e.SetExpr, node: Node) -> None:
    if sites.noun not in ("city", "route", "building") or e.Status.UNBUILT in sites.traits:
        message = f"tokens lie only on cities and routes, not on `{scope.text(node)}`"
        raise scope.refusal(MISFIT, node, message, "name a city or a route")


def holder(scope: Scope, node: Node, read: SetReader) -> e.Holder:
    if node.kind == "some_place":
        raise _unsettled(scope, node)
    if node.kind == "spot":
        return _spot(scope, node, read)
    if node.kind == "thither":
        return e.On(places.there(scope, node)[0])
    if places.is_reference(node):
        return on(scope, node)
    return e.HeldBy(players(scope, node, read))


def _unsettled(scope: Scope, node: Node) -> Refusal:
    help = f"name one, or begin `for each ...` or `choose {scope.text(node)} and`"
    return scope.misreading(MISFIT, node, f"`{scope.text(node)}` doesn't say which one", help)


def _spot(scope: Scope, node: Node, read: SetReader) -> e.Holder:
    whose, name = node.parts
    spots = scope.vocabulary.spots
    spot = next((spots[form] for form in forms(name.text) if form in spots), None)
    if spot is None:
        return _unnamed_spot(scope, node, read)
    scope.parts.add("tokens")
    scope.uses.add(Use("spot", None, spot.name))
    if spot.each and whose.text == "the":
        help = f"write `your {spot.name}`, `a player's {spot.name}` or `every {spot.name}`"
        raise scope.refusal(AMBIGUOUS, node, f"every player has a {spot.name}, so say whose", help)
    if not spot.each and whose.text != "the":
        raise scope.refusal(MISFIT, node, f"there is one {spot.name}, and it is nobody's", f"write `the {spot.name}`")
    return e.InSpot(spot.name, players(scope, whose, read) if spot.each else None)


def _unnamed_spot(scope: Scope, node: Node, read: SetReader) -> e.Holder:
    whose, name = node.parts
    if whose.text != "the" and name.text in ("hand", "hands"):
        return e.HeldBy(players(scope, whose, read))
    if whose.text == "the" and name.text in _SUPPLIES:
        return _SUPPLIES[name.text]
    if whose.text == "the" and name.text in ("city", "route"):
        return on(scope, node._replace(kind="that", parts=(name,)))
    if "tokens" in scope.game.damaged:
        raise Refusal
    help = did_you_mean(name.text, [*scope.vocabulary.spots, "bank", "deck"], "add it under `spots:` in tokens.yaml")
    raise scope.misreading(UNKNOWN_WORD, name, f'no spot is named "{name.text}"', help)


def players(scope: Scope, node: Node, read: SetReader) -> e.Players:
    """Those that need no choice and no test."""
    match node.kind, node.text.removesuffix("'s"):
        case ("yourself", _) | ("whose", "your"):
            check_person(scope, node)
            scope.need(Dependency.YOU, node)
            return e.Who.YOU
        case "anyone" | "whose", "each player":
            return e.Who.EVERYONE
        case "anyone" | "whose", "each rival":
            scope.need(Dependency.YOU, node)
            return e.Who.RIVALS
        case "anyone" | "whose", "that player":
            if not scope.chosen:
                message = f"`{scope.text(node)}` has nobody to stand for here"
                raise scope.refusal(MISFIT, node, message, "begin `choose a rival and`")
            return e.Who.CHOSEN
        case "anyone" | "whose", "its owner":
            return _owner(scope, node._replace(kind="it"))
        case "anyone" | "whose", _:
            raise _unsettled(scope, node)
        case "owners" | "each_owner", _:
            (owned,) = node.parts
            return (
                _owners(scope, owned, read, node.kind == "each_owner") if owned.kind == "set" else _owner(scope, owned)
            )
    raise UnknownForm(node)


def _owner(scope: Scope, node: Node) -> e.Owners:
    owned, noun = places.reference(scope, node)
    _check_owned(scope, noun, node)
    if noun == "building":
        places.place(scope, node)
    return e.Owners(owned)


def _owners(scope: Scope, node: Node, read: SetReader, each: bool) -> e.Owners:
    owned = read(scope, node)
    _check_owned(scope, owned.noun, node)
    if e.Status.UNCLAIMED in owned.traits or e.Status.UNBUILT in owned.traits:
        raise scope.refusal(MISFIT, node, f"`{scope.text(node)}` has no owner on the board", "speak of those in play")
    if owned.noun == "route" and owned.owner == "anyone" and e.Status.CLAIMED not in owned.traits:
        owned = scope.noted(replace(owned, traits=(e.Status.CLAIMED, *owned.traits)), node)
    return e.Owners(owned, each)


def _check_owned(scope: Scope, noun: e.Noun, node: Node) -> None:
    if noun not in ("route", "building"):
        message = f"only a route or a building has an owner, and `{scope.text(node)}` is a {noun}"
        raise scope.refusal(MISFIT, node, message, "write `the owner of a route at it`, or of a building there")


def check_can_hold(scope: Scope, held_by: e.Holder, noun: e.Noun, node: Node) -> None:
    match held_by:
        case e.On() | e.Supply.BOARD:
            fits, message = noun == "token", "only tokens can lie on the board"
        case e.InSpot():
            fits, message = noun in ("token", "card"), "a spot holds only tokens and cards"
        case e.HeldBy() | e.Supply.BANK | e.Supply.BOX:
            fits, message = noun in ("token", "card", "ticket"), "only tokens, cards and tickets can change hands"
        case _:
            assert_never(held_by)
    if not fits:
        help = (
            "give them to a player, or return them" if noun in ("card", "ticket") else "use a token, from tokens.yaml"
        )
        raise scope.refusal(MISFIT, node, f"{message}, not {PLURALS[noun]}", help)
