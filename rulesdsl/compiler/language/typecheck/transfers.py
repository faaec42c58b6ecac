"""Effects that move things: `gain a coin`, `pay its toll in coins to each rival`, `put a track on it`."""

from dataclasses import replace
from typing import Literal

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, SECRET
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.language.typecheck import holders
from rulesdsl.compiler.language.typecheck.cards import deck_of
from rulesdsl.compiler.language.typecheck.handover import WrittenTransfer, noun_in
from rulesdsl.compiler.language.typecheck.name_resolution import number_of
from rulesdsl.compiler.language.typecheck.players import ImpliedChoices
from rulesdsl.compiler.language.typecheck.portions import Portion, amount_of, portion_of
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.secrets import is_secret, members
from rulesdsl.compiler.language.typecheck.sets import unread_things
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.nouns import PLURALS

_YOU = e.HeldBy(e.Who.YOU)


def transfer(scope: Scope, written: WrittenTransfer, portion: Portion, who: e.Players) -> fx.Effect:
    if who is not e.Who.YOU and portion.things and noun_in(scope, portion) in ("piece", "building"):
        message = f"this rule can't be written: an effect can't take another player's {scope.text(portion.words)}"
        help = "other players can lose points, tokens or cards; only you can discard your pieces and buildings"
        raise scope.refusal(MISFIT, portion.node, message, help)
    with ImpliedChoices(scope) as choices:
        # `a track on a route of its length`: the token is chosen first, and `it` is that token.
        if _is_measured(scope, written, portion):
            choices.thing(_source(scope, written, portion, who, choices), portion.node, visible=True)
            portion = portion_of(scope, portion.node._replace(kind="that_one"))
        sites = holders.somewhere(scope, portion.things) if portion.things else None
        picked = written.to.kind == "some_place"
        if sites and picked:
            message = "an effect can choose where things come from or where they go, but not both"
            raise scope.refusal(MISFIT, written.to, message, "begin `choose a city ... and`, and then write `there`")
        to = _destination(scope, written, who, choices) if picked else None
        things = _source(scope, written, portion, who, choices)
        to = to or _destination(scope, written, who, choices)
        amount = amount_of(scope, portion, written.each, who, things)
        by = number_of(scope, things.noun, portion.by) if portion.by else ""
    if things.noun in ("piece", "building"):
        return choices.around(_boxed(scope, written, portion, things, amount, to))
    holders.check_can_hold(scope, to, things.noun, written.to or portion.node)
    if to == (things.holder or _YOU):
        message = f"`{scope.text(written.whole)}` leaves them where they are"
        raise scope.misreading(MISFIT, written.whole, message, "say where they come from, or where they go")
    if things.owner == "you" and amount is not None and not choices.among:
        scope.owed = things, amount
    moved = fx.Transfer(things, amount, to, _selection(scope, portion, things, amount, who), by)
    return choices.around(scope.noted(_from_anywhere(scope, written, portion, moved), written.whole))


def _is_measured(scope: Scope, written: WrittenTransfer, portion: Portion) -> bool:
    if written.to.kind != "some_place" or portion.node.kind == "that_one":
        return False
    likeness = next((each for each in written.to.parts[0].parts[2:] if each.kind == "same_number"), None)
    numbers = scope.vocabulary.numbers
    if likeness is None or likeness.parts[0].text not in numbers[noun_in(scope, portion)]:
        return False
    single = portion.node.kind == "so_many" and scope.integer(portion.amount) == 1
    if not single or (scope.topic and likeness.parts[0].text in numbers[scope.topic.noun]):
        message = f"`{scope.text(likeness)}` could be about `{scope.text(portion.node)}`, or about something else"
        help = f"write `choose a {scope.text(portion.words)} and put it ...`, or choose the place first"
        raise scope.refusal(AMBIGUOUS, likeness, message, help)
    return True


def _source(
    scope: Scope, written: WrittenTransfer, portion: Portion, who: e.Players, choices: ImpliedChoices
) -> e.SetExpr:
    if portion.node.kind == "that_one":
        return _the_one_chosen(scope, portion.node)
    node, held_by = portion.things, None
    owner, words, *qualifiers = node.parts
    if who is not e.Who.YOU and owner and scope.text(owner) == "their":
        node, held_by = node._replace(parts=(ABSENT, words, *qualifiers)), e.HeldBy(who)
    if sites := holders.somewhere(scope, node):
        choices.holder(Node("some_place", sites[1:], sites[1].first, sites[1].after))
        found = unread_things(scope, sites[0], held_by=e.On(e.Subject.IT))
        choices.narrow_last(e.Exists(found))
        return found
    named: e.Holder | None = held_by
    if qualifiers and qualifiers[-1].kind == "located" and not held_by:
        named, node = choices.holder(qualifiers[-1].parts[0]), node._replace(parts=node.parts[:-1])
    giving = written.way in ("lose", "pay") and portion.select != "top"
    found = unread_things(scope, node, "implied" if giving and who is e.Who.YOU else "all", held_by=named)
    if found.noun not in ("token", "card", "ticket", "piece", "building"):
        raise scope.misreading(MISFIT, node, f"{PLURALS[found.noun]} can't be moved", "use a token, from tokens.yaml")
    if (
        found.owner == "rival"
        or node.parts[0].text == "anyone's"
        or (found.owner == "anyone" and giving and who is e.Who.YOU and not found.holder)
    ):
        help = f"write `{scope.text(words)} from each rival`, or `from a rival` to choose one"
        raise scope.refusal(MISFIT, node, f"say who gives up `{scope.text(node)}`", help)
    if any(each in found.traits for each in (e.Status.FACE_UP, e.Status.PAID)):
        message = "an effect can move only the cards in a hand, a deck or a spot"
        raise scope.refusal(MISFIT, node, message, "write `draw 1 ... card`")
    if found.owner == "you" or found.holder or found.noun in ("piece", "building"):
        return found
    usual = (
        e.HeldBy(who)
        if giving
        else e.Supply.BOARD
        if written.way == "move" and found.noun == "token"
        else e.Supply.BANK
    )
    if usual is e.Supply.BANK and found.noun != "token" and written.way != "gain" and portion.select != "top":
        message = f"`{scope.text(portion.node)}` could come from your hand, or from the deck"
        help = f"write `... {scope.text(words)} from your hand` or `the top {scope.text(words)}`"
        raise scope.refusal(AMBIGUOUS, portion.node, message, help)
    return scope.noted(replace(found, holder=usual), node)


def _the_one_chosen(scope: Scope, node: Node) -> e.SetExpr:
    """`it`, a token: one of its sort, from where it was found."""
    noun = scope.it(node).noun
    depth = max(place for place, each in enumerate(scope.binders) if each.visible)
    found = scope.binders[depth].source
    if noun != "token":
        described = f"describe it, as in `a ... {noun}` or `your ... {PLURALS[noun]}`"
        help = described if noun in ("card", "ticket") else "name the tokens to move"
        raise scope.misreading(MISFIT, node, f"`it` is a {noun} here, and only a token can be moved by that word", help)
    link = e.Link("same-sort", scope.reference(node))
    if found is None:  # the token just bought
        return e.SetExpr("token", "you", link=link)
    held_by = found.holder
    if isinstance(held_by, e.On) and isinstance(held_by.place, e.Subject):
        held_by = e.On(scope.reference_at(depth - 1, node))
    settled = isinstance(held_by, e.On | e.Supply) or found.owner == "you"
    whose = held_by.players if isinstance(held_by, e.HeldBy) else held_by.owner if isinstance(held_by, e.InSpot) else ()
    if not (settled or whose in (None, e.Who.YOU, e.Who.CHOSEN)):
        raise scope.refusal(MISFIT, node, "the clause doesn't say where `it` is", "write `a ... of that sort from ...`")
    return e.SetExpr("token", found.owner, link=link, holder=held_by)


def _destination(scope: Scope, written: WrittenTransfer, who: e.Players, choices: ImpliedChoices) -> e.Holder:
    if written.to:
        to = choices.holder(written.to)
        if to is e.Supply.BOARD:
            raise scope.refusal(MISFIT, written.to, "say where on the board", "write `on a city` or `on a route`")
        return to
    if written.way != "gain":
        return e.Supply.BANK
    if who is e.Who.YOU:
        scope.need(Dependency.YOU, written.verb)
    return e.HeldBy(who)


def _boxed(
    scope: Scope, written: WrittenTransfer, portion: Portion, things: e.SetExpr, amount: e.IntExpr | None, to: e.Holder
) -> fx.Effect:
    spare = e.Status.REMAINING if things.noun == "piece" else e.Status.UNBUILT
    words = scope.text(portion.words)
    if written.way in ("put", "move") and things.noun == "building" and isinstance(to, e.On):
        raise scope.refusal(
            MISFIT, written.whole, "a building is built, and never moves", f"write `build a {words} ...`"
        )
    if things.owner != "you" or spare not in things.traits or not isinstance(to, e.Supply):
        help = f"write `discard 1 {'unbuilt ' * (things.noun == 'building')}{portion.words.parts[-1].text}`"
        message = f"an effect can only discard {PLURALS[things.noun]}, and only your own {spare.value} ones"
        raise scope.refusal(MISFIT, portion.node, message, help)
    return fx.Transfer(things, amount, e.Supply.BOX, "choice" if portion.select == "top" else portion.select)


def _selection(
    scope: Scope, portion: Portion, things: e.SetExpr, amount: e.IntExpr | None, who: e.Players
) -> Literal["choice", "top", "random", "highest", "lowest"]:
    """Nobody may choose among things that they can't see."""
    words = scope.text(portion.words)
    piled = things.noun != "token" and not (things.owner == "you" or isinstance(things.holder, e.HeldBy))
    alike = things.noun != "ticket" and len(members(scope, things)) < 2
    one_sort = alike or bool(things.link and things.link.relation == "same-sort")
    hidden = things.owner != "you" and is_secret(scope, things, which=True)
    picky = bool(portion.by) or (things.noun != "token" and is_secret(scope, things))
    if hidden and picky:
        message = f"`{scope.text(portion.node)}` would be picked out from among secret ones"
        raise scope.refusal(
            SECRET, portion.node, message, f"write `a random {things.noun}`, naming only its deck or kind"
        )
    if portion.select == "top" and not piled:
        raise scope.refusal(
            MISFIT, portion.node, "only a deck or a pile of cards has a top", f"write `a random {words}`"
        )
    if things.noun == "card" and things.holder is e.Supply.BANK:
        deck_of(scope, portion.words, "move")
    if portion.select != "choice" or amount is None or (one_sort and not piled):
        return portion.select
    if piled:
        return "top"
    if scope.occasion == "table":
        return "random"
    if hidden or who is not e.Who.YOU:
        why = "they are secret" if hidden else "only the player whose clause it is can choose"
        message = f"which {words}? They differ, and {why}"
        raise scope.refusal(SECRET if hidden else MISFIT, portion.node, message, f"write `a random {words}`")
    scope.need(Dependency.YOU, portion.node)
    return "choice"


def _from_anywhere(scope: Scope, written: WrittenTransfer, portion: Portion, moved: fx.Transfer) -> fx.Effect:
    """`take the alien`: the only one, wherever it is."""
    things = moved.things
    if portion.node.kind != "the_very" or portion.by or written.way not in ("gain", "put") or not portion.is_plain:
        return moved
    if things.noun != "token" or sum(scope.evaluator.copies("token", each) for each in members(scope, things)) > 1:
        words = scope.text(portion.words)
        help = f"write `a {words}` for one from the bank, or say where they are: `the {words} on it`"
        raise scope.refusal(AMBIGUOUS, portion.node, f"the game has more than one {words}, so say which", help)
    everywhere = e.Supply.BANK, e.Supply.BOARD, e.HeldBy(e.Who.RIVALS if moved.to == _YOU else e.Who.EVERYONE)
    return fx.Series(tuple(replace(moved, things=replace(things, holder=each)) for each in everywhere))
