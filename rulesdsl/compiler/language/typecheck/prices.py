"""Price clauses: `to claim a route, pay ...`, with their discounts, limits and surcharges."""

from dataclasses import replace
from typing import Literal

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language import limits
from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, TOO_LARGE, Refusal, each_of, example
from rulesdsl.compiler.language.syntax.tree import Node, UnknownForm
from rulesdsl.compiler.language.typecheck.conditions import guard
from rulesdsl.compiler.language.typecheck.noun_phrases import WrittenTrait, check_statuses, phrase
from rulesdsl.compiler.language.typecheck.numbers import figure_of, repeated, sum_of, times
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.language.typecheck.sets import action
from rulesdsl.compiler.language.typecheck.vocabulary import NOUNS
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.nouns import PLURALS
from rulesdsl.compiler.model.verbs import Verb

NO_SUCH_CARD = Rule(
    "no-such-card",
    "error",
    "A price asks for a card that is in no deck.",
    "Only wilds could pay it, which is seldom what was meant. If it is, ask for `wild cards`.",
    "describe a card that the decks have, or add one to decks.yaml",
    bad=example("rare: a card is rare if its value is 2", 'toll: to claim a route at "Miami", also pay 1 rare card'),
    good=example("rare: a card is rare if it is red", 'toll: to claim a route at "Miami", also pay 1 rare card'),
)

_COLORS: dict[str, Literal["any", "one", "its"]] = {"in any color": "any", "in one color": "one", "in its color": "its"}
_ONE_PRICE = (
    "on a gray route each clause picks a color of its own, so to keep to one, write a whole price: "
    "`instead pay cards worth its length plus 1 in its color`"
)


class Idle(Exception):
    """An inherited price is for something that this game lacks, so its cards may be gone too."""


def price(scope: Scope, move: Node, term: Node, condition: Node) -> c.PriceTerm | c.PickCost:
    about = action(scope, move)
    if term.kind == "pick_cost":
        return _pick_cost(scope, about, move, term, condition)
    if about.verb.signature.price != "cards":
        help = (
            "a card costs picks: `to take a face-up wild card, spend 2 picks`"
            if about.verb.signature.price == "picks"
            else f"charge points instead: `when you {scope.text(move)}, lose 1`"
        )
        raise scope.refusal(MISFIT, move, "only claiming a route and building are paid for in cards", help)
    about = _narrowed(scope, about, move, condition)
    lacking = scope.is_whole() and not any(
        scope.evaluator.copies(about.subject.noun, member) for member in scope.evaluator.members(about.subject)
    )
    try:
        return _term(scope, about, term)
    except Refusal:
        if scope.inherited and lacking:
            raise Idle from None
        raise


def _narrowed(scope: Scope, about: c.ActionPattern, move: Node, condition: Node) -> c.ActionPattern:
    """Which price applies is settled when the game is built, so an `if` becomes one more adjective."""
    help = "let the amount change instead, as in `pay 1 less for each of your harbors`; or use a ban or a reward"
    if about.verb is Verb.BUILD and (condition or not all(isinstance(each, e.Label) for each in about.subject.traits)):
        message = "a building's price may depend on its kind, but not on a place or a condition"
        raise scope.refusal(MISFIT, condition or move, message, help)
    because = "which price applies must be settled by the content alone"
    scope.require_static(about.subject, move, because, help)
    if not condition:
        return about
    test = guard(scope, condition)
    scope.require_static(test, condition, because, help)
    scope.folded.append((about.subject, test))
    routes = () if scope.unresolved else scope.game.routes
    label = e.Label(scope.text(condition), frozenset(each.id for each in routes if scope.evaluator.holds(test, each)))
    return about._replace(subject=replace(about.subject, traits=(*about.subject.traits, label)))


def _pick_cost(scope: Scope, about: c.ActionPattern, move: Node, term: Node, condition: Node) -> c.PickCost:
    if about.verb.signature.price != "picks":
        raise scope.refusal(MISFIT, move, "only taking a card costs picks", "write `pay` and some cards")
    if condition:
        message = "what a card costs can't depend on a condition"
        raise scope.refusal(MISFIT, condition, message, "describe the card instead, or ban taking it")
    picks = scope.integer(term.parts[0])
    if picks < 1:
        raise scope.refusal(MISFIT, term, "a card costs at least 1 pick, or a turn might never end")
    return c.PickCost(about, picks)


def _term(scope: Scope, about: c.ActionPattern, node: Node) -> c.PriceTerm:
    role, *parts = node.parts
    if node.kind == "cost":
        return _cost(scope, about, role, parts[0].parts, parts[1].parts)
    if node.kind == "no_wilds" and role.text != "also" and not _cards(scope, parts[0]):
        free = fx.Demand(_members(scope, [], parts[0]) - _wilds(scope), "", e.Number(0), by_value=False)
        return c.Cost(about, "instead" if role else "plain", (free,), "any", per_space=False)
    if role.text == "instead":
        raise scope.refusal(
            MISFIT, role, "`instead` needs a whole price, such as `instead pay 2 wild cards`", "drop it"
        )
    match node.kind, parts:
        case "discount", [amount, each]:
            less = sum_of(scope, amount)
            return c.Discount(about, scope.noted(repeated(scope, less, amount, each) if each else less, node))
        case "wild_limit", [number, words]:
            return _wild_limit(scope, about, words, sum_of(scope, number))
        case "no_wilds", [words]:
            return _wild_limit(scope, about, words, e.Number(0))
        case "wild_worth", [words, amount]:
            return _wild_limit(scope, about, words, sum_of(scope, amount))
        case "surcharge", _:
            return _surcharge(scope, about, *parts)
    raise UnknownForm(node)


def _cost(
    scope: Scope, about: c.ActionPattern, role: Node, written: tuple[Node, ...], tail: tuple[Node, ...]
) -> c.Cost:
    said: dict[str, Node] = {"late_role": role} if role else {}
    for part in tail:
        if part.kind not in ("color", "each", "late_role"):
            raise UnknownForm(part)
        if said.setdefault(part.kind, part) is not part:
            message = f"the price already says `{scope.text(said[part.kind])}`"
            raise scope.refusal(MISFIT, part, message, "keep one of the two")
    color = _COLORS[said["color"].text] if "color" in said else "any"
    per_space = "each" in said and figure_of(scope, said["each"].parts[0]) == "space"
    if about.verb is Verb.BUILD and (color == "its" or per_space):
        where = said["each" if per_space else "color"]
        help = "leave it out" if per_space else "write `in one color`"
        raise scope.refusal(MISFIT, where, f"a building has no {'spaces' if per_space else 'color'}", help)
    demands = each_of(written, lambda node: _demand(scope, node))
    if "each" in said and not per_space:
        if len(demands) > 1:
            message = f"`{scope.text(said['each'])}` could apply to the whole price, or to its last part"
            raise scope.refusal(AMBIGUOUS, said["each"], message, "give each part an `also pay` clause of its own")
        amount = repeated(scope, demands[0].amount, written[0].parts[-1], said["each"])
        demands = [demands[0]._replace(amount=scope.noted(amount, written[0]))]
    if per_space and color != "any" and said["color"].first > said["each"].first:
        per_space, demands = _color_after_spaces(scope, about, said["color"], demands)
    if color != "any":
        _check_colors_agree(scope, about, said["color"], written)
    stated = said["late_role"].text if "late_role" in said else ""
    more = next((node for node in written if node.kind == "counted" and node.parts[1]), None)
    if more and stated == "instead":
        raise scope.refusal(MISFIT, more, "a price can't both replace another and add to it", "drop `instead`")
    if more and not stated and "color" not in said and any(not each.words for each in demands):
        raise _which_color(scope, more)
    kind: Literal["plain", "instead", "also"] = (
        "instead" if stated == "instead" else "also" if stated or more else "plain"
    )
    if kind == "also" and color == "one" and "same" in scope.text(said["color"]).split():
        message = f"`{scope.text(said['color'])}` could mean like each other, or like the cards already paid"
        raise scope.refusal(AMBIGUOUS, said["color"], message, f"write `in one color` or `in its color`; {_ONE_PRICE}")
    return c.Cost(about, kind, tuple(demands), color, per_space)


def _color_after_spaces(
    scope: Scope, about: c.ActionPattern, color: Node, demands: list[fx.Demand]
) -> tuple[bool, list[fx.Demand]]:
    """`per space in one color`: whether the color is picked for each space after all, and the demands."""
    routes = (scope.game.routes[route] for route in scope.evaluator.members(about.subject))
    if color.text == "in its color" and all(route.color != GRAY for route in routes):
        return True, demands
    words = scope.text(color)
    if not words.startswith("all ") and [each.amount for each in demands] != [e.Number(1)]:
        message = f"`{words}` could mean one color for the whole route, or a color for each space"
        raise scope.refusal(AMBIGUOUS, color, message, f"write `per space all {words}` or `{words} per space`")
    length = e.Attribute(e.Subject.IT, "length")
    return False, [each._replace(amount=scope.noted(times(each.amount, length), color)) for each in demands]


def _check_colors_agree(scope: Scope, about: c.ActionPattern, color: Node, written: tuple[Node, ...]) -> None:
    """Only wilds could pay `1 red card and 1 blue card in one color`."""
    phrases = (_cards(scope, node.parts[0] if node.kind == "valued" else node.parts[2]) for node in written)
    named = {
        scope.vocabulary.adjectives["card"][each.node.text].name
        for said in phrases
        for each in said
        if each.what == "color"
    }
    if named and color.text == "in its color":
        named |= {scope.game.routes[route].color for route in scope.evaluator.members(about.subject)} - {GRAY}
    if len(named) > 1:
        message = f"the price names its colors, so it can't also be `{scope.text(color)}`"
        raise scope.refusal(MISFIT, color, message, "keep one of the two")


def _which_color(scope: Scope, node: Node) -> Refusal:
    number = scope.integer(node.parts[0])
    cards = f"also pay {number} card{'s' * (number != 1)}"
    message = f"`{scope.text(node)}` could mean cards of any color, or of the color already paid"
    return scope.refusal(AMBIGUOUS, node, message, f"write `{cards}` or `{cards} in its color`; {_ONE_PRICE}")


def _demand(scope: Scope, node: Node) -> fx.Demand:
    if node.kind == "bare_more":
        raise _which_color(scope, node)
    if node.kind not in ("counted", "valued"):
        raise UnknownForm(node)
    by_value = node.kind == "valued"
    words = node.parts[0] if by_value else node.parts[2]
    said = _cards(scope, words)
    amount = sum_of(scope, node.parts[1]) if by_value else e.Number(scope.integer(node.parts[0]))
    members = _members(scope, said, words)
    wilds = _wilds(scope)
    if members < wilds and "cards" not in scope.game.damaged:
        message = "in a price every wild stands for any card, so it can't ask for only some of them"
        raise scope.refusal(MISFIT, words, message, "write `wild cards`")
    if amount == e.Number(0) and said:
        message = f"`{scope.text(node)}` could mean that it is free, or that such cards may not be used"
        raise scope.refusal(AMBIGUOUS, node, message, "write `pay no cards` or `pay no wild cards`")
    names = " ".join(each.trait.word for each in said if isinstance(each.trait, e.Label))
    return fx.Demand(members - wilds, names, amount, by_value)


def _cards(scope: Scope, words: Node, allowed: set[e.Status] | None = None) -> list[WrittenTrait]:
    noun, said = phrase(scope, words.parts, "card")
    if noun != "card":
        name = next((each.node.text for each in said if each.what == "kind"), "")
        help = "write `... cards`" if words.parts[-1].text in NOUNS or not name else "a route takes its pieces anyway"
        raise scope.refusal(MISFIT, words, f"a price is paid in cards, not {PLURALS[noun]}", help)
    check_statuses(scope, noun, said, allowed or set(), "these cards")
    return said


def _members(scope: Scope, said: list[WrittenTrait], words: Node, deck: str | None = None) -> frozenset[int]:
    cards = frozenset(card.id for card in scope.game.cards if card.copies and deck in (None, card.deck))
    members = cards.intersection(*(each.trait.members for each in said if isinstance(each.trait, e.Label)))
    if not members and "cards" in scope.game.damaged:
        raise Refusal
    if not members:
        where = f"the {deck} deck has no" if deck else "no deck has"
        raise scope.refusal(NO_SUCH_CARD, words, f"{where} `{scope.text(words)}`")
    return members


def _wilds(scope: Scope) -> frozenset[int]:
    return frozenset(card.id for card in scope.game.cards if card.wild and card.copies)


def _wild_limit(scope: Scope, about: c.ActionPattern, words: Node, amount: e.IntExpr) -> c.WildLimit:
    said = _cards(scope, words)
    wilds = _wilds(scope)
    stocked = frozenset(card.id for card in scope.game.cards if card.copies)
    if not said or any(not isinstance(each.trait, e.Label) or each.trait.members & stocked != wilds for each in said):
        help = "write `wild cards`; to keep other cards out, name those that the price takes"
        raise scope.refusal(MISFIT, words, "only wild cards can be limited", help)
    return c.WildLimit(about, amount)


def deck_of(scope: Scope, words: Node, verb: str) -> str:
    """`train cards`; or just `cards`, in a game with one deck."""
    noun, said = phrase(scope, words.parts, "card")
    decks = scope.game.decks
    if noun == "card" and [each.what for each in said] == ["deck"] and isinstance(said[0].trait, e.Label):
        return said[0].trait.word
    if "cards" in scope.game.damaged:
        raise Refusal
    if noun == "card" and not said and len(decks) == 1:
        return decks[0]
    help = "write " + " or ".join(f"`{deck} cards`" for deck in decks)
    if noun == "card" and not said:
        raise scope.refusal(AMBIGUOUS, words, "the game has more than one deck, so say which", help)
    raise scope.refusal(MISFIT, words, f"a clause can {verb} only cards, unseen, from the top of a deck", help)


def _surcharge(
    scope: Scope, about: c.ActionPattern, number: Node, source: Node, more: Node, paid: Node, each: Node
) -> c.Surcharge:
    deck = deck_of(scope, source, "reveal")
    reveal, extra = scope.integer(number), scope.integer(more)
    if reveal < 1 or extra < 1:
        raise scope.refusal(
            MISFIT, more if reveal else number, "with 0 here, the clause would do nothing", "use 1 or more"
        )
    if reveal > limits.MOST_REVEALED:
        raise scope.refusal(TOO_LARGE, number, f"at most {limits.MOST_REVEALED} cards may be revealed")
    if paid and _cards(scope, paid):
        raise scope.refusal(MISFIT, paid, "the extra cards are like those already paid", "write just `more`")
    owner, words, *qualifiers = each.parts[0].parts
    if owner or qualifiers:
        raise scope.refusal(MISFIT, each, "this counts revealed cards", "write `per matching card` or `per wild card`")
    said = _cards(scope, words, {e.Status.MATCHING})
    matching = any(each.trait is e.Status.MATCHING for each in said)
    return c.Surcharge(about, deck, reveal, extra, _members(scope, said, words, deck), matching)
