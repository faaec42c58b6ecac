"""What a price asks for: cards, tokens and pieces, and a choice among them."""

from dataclasses import replace
from typing import Literal

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, Refusal, each_of
from rulesdsl.compiler.language.syntax.tree import Node, UnknownForm
from rulesdsl.compiler.language.typecheck.cards import card_demand, card_words
from rulesdsl.compiler.language.typecheck.name_resolution import noun_of
from rulesdsl.compiler.language.typecheck.noun_phrases import check_statuses, phrase, traits_of
from rulesdsl.compiler.language.typecheck.numbers import figure_of, repeated, sum_of, times
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.language.typecheck.secrets import members
from rulesdsl.compiler.language.typecheck.sets import things
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.nouns import PARTS, PLURALS
from rulesdsl.compiler.model.verbs import Verb

_Role = Literal["plain", "instead", "also", "option"]
_COLORS: dict[str, Literal["any", "one", "its"]] = {"in any color": "any", "in one color": "one", "in its color": "its"}
_OWN_COLOR = "on a gray route each clause picks a color of its own"


def choice_of_costs(scope: Scope, about: c.ActionPattern, node: Node) -> c.PriceTerm:
    role, *parts = node.parts
    opening = node._replace(after=parts[0].first)
    only = parts[0].parts[0]
    single = len(parts) == 2 and len(parts[0].parts) == 1 and not role and not parts[1].parts
    if single and scope.says(opening, "use") and _noun(scope, only) == "piece":
        return piece_use(scope, about, _words(only), _amount(scope, only))
    late = [each for tail in parts[1::2] for each in tail.parts if each.kind == "late_role"]
    first, *others = (
        _cost(
            scope, about, role or (late[0] if late and late[0] not in tail.parts else role), demands.parts, tail.parts
        )
        for demands, tail in zip(parts[::2], parts[1::2], strict=True)
    )
    if any(each.role != first.role for each in others):
        raise scope.refusal(MISFIT, node, "one of these prices adds and another doesn't", "begin `also pay`")
    stated = offered(scope, first.role, opening)
    return replace(first, role=stated, alternatives=tuple(replace(each, role=stated) for each in others))


def offered(scope: Scope, role: _Role, opening: Node) -> _Role:
    """`you may pay ... instead` leaves the usual price standing."""
    return "option" if role == "instead" and scope.says(opening, "may", "can") else role


def piece_use(scope: Scope, about: c.ActionPattern, words: Node, amount: e.IntExpr) -> c.PieceUse:
    if about.verb is not Verb.CLAIM:
        raise scope.refusal(MISFIT, words, "only a route takes pieces", "to charge some, write `also pay`")
    _, said = phrase(scope, words.parts)
    check_statuses(scope, "piece", said, set(), "these pieces")
    named = members(scope, e.SetExpr("piece", traits=traits_of(said)))
    kinds = {kind for place, kind in enumerate(scope.game.settings.pieces) if place in named}
    routes = (scope.game.routes[route] for route in scope.evaluator.members(about.subject))
    if other := next((route.kind for route in routes if route.kind not in kinds), None):
        message = f"this covers {other} routes too, which take no {scope.text(words)}"
        raise scope.refusal(MISFIT, words, message, "write `pieces`, or name the kind of route")
    return c.PieceUse(about, amount)


def _words(demand: Node) -> Node:
    match demand.kind:
        case "valued":
            return demand.parts[0]
        case "counted" | "units" | "bare_more":
            return demand.parts[-1]
    raise UnknownForm(demand)


def _noun(scope: Scope, demand: Node) -> e.Noun:
    return "card" if demand.kind == "bare_more" else noun_of(scope, _words(demand).parts[-1], "card")


def _amount(scope: Scope, demand: Node) -> e.IntExpr:
    if demand.kind == "counted":
        return e.Number(scope.integer(demand.parts[0]))
    return sum_of(scope, demand.parts[demand.kind == "valued"])


def _charge(scope: Scope, about: c.ActionPattern, node: Node, adds: bool) -> c.Charge:
    """Tokens or pieces in a price."""
    words = _words(node)
    noun, said = phrase(scope, words.parts)
    check_statuses(scope, noun, said, set(), f"the {PLURALS[noun]} of a price")
    charged = e.SetExpr(noun, "you", (*([e.Status.REMAINING] if noun == "piece" else []), *traits_of(said)))
    if noun == "piece" and about.verb is Verb.CLAIM and not adds:
        message = f"a route takes its pieces anyway, so `{scope.text(node)}` could be those, or more"
        help = f"write `use {scope.text(node)}` or `also pay {scope.text(node)}`; for cards, say `cards`"
        raise scope.refusal(AMBIGUOUS, node, message, help)
    if node.kind == "valued":
        raise scope.refusal(
            MISFIT, node, "only cards are counted by their worth", f"write `... in {scope.text(words)}`"
        )
    if len(members(scope, charged)) != 1 or not all(isinstance(each.trait, e.Label) for each in said):
        if PARTS[noun] in scope.game.damaged:
            raise Refusal
        message = f"a price must name one {'sort' if noun == 'token' else 'kind'} of {noun}"
        raise scope.refusal(MISFIT, words, message, "name one; for a choice, write `pay ... or ...`")
    return c.Charge(scope.noted(charged, words), scope.noted(_amount(scope, node), node))


def _cost(
    scope: Scope, about: c.ActionPattern, role: Node, written: tuple[Node, ...], tail: tuple[Node, ...]
) -> c.Cost:
    said: dict[str, Node] = {"late_role": role} if role else {}
    for part in tail:
        if part.kind not in ("color", "color_of", "each", "each_sort", "batch", "late_role"):
            raise UnknownForm(part)
        slot = {"color_of": "color", "each_sort": "each", "batch": "each"}.get(part.kind, part.kind)
        if said.setdefault(slot, part) is not part:
            message = f"the price already says `{scope.text(said[slot])}`"
            raise scope.refusal(MISFIT, part, message, "keep one of the two")
    color = _COLORS[said["color"].text or "in its color"] if "color" in said else "any"
    color_from = _color_from(scope, said["color"]) if "color" in said and said["color"].kind == "color_of" else None
    stated = said["late_role"].text if "late_role" in said else ""
    more = next((node for node in written if node.kind == "counted" and node.parts[1]), None)
    others = [node for node in written if _noun(scope, node) in ("token", "piece")]
    charges = each_of(others, lambda node: _charge(scope, about, node, stated == "also" or bool(more)))
    parts, written = written, tuple(node for node in written if node not in others)
    if color != "any" and not written:
        raise scope.refusal(MISFIT, said["color"], "only cards are paid in a color", "leave it out")
    per_space = "each" in said and said["each"].kind == "each" and figure_of(scope, said["each"].parts[0]) == "space"
    if about.verb is not Verb.CLAIM and (color == "its" or per_space):
        where = said["each" if per_space else "color"]
        help = "leave it out" if per_space else "write `in one color`"
        raise scope.refusal(MISFIT, where, f"only a route has {'spaces' if per_space else 'a color to pay in'}", help)
    demands = each_of(written, lambda node: _demand(scope, node))
    if "each" in said and not per_space:
        if len(parts) > 1:
            message = f"`{scope.text(said['each'])}` could apply to the whole price, or to its last part"
            raise scope.refusal(AMBIGUOUS, said["each"], message, "give each part an `also pay` clause of its own")
        amount = repeated(scope, (demands or charges)[0].amount, parts[0].parts[-1], said["each"])
        demands = [each._replace(amount=scope.noted(amount, parts[0])) for each in demands]
        charges = [each._replace(amount=scope.noted(amount, parts[0])) for each in charges]
    if per_space:
        charges = [each._replace(amount=times(each.amount, e.Attribute(e.Subject.IT, "length"))) for each in charges]
        per_space = bool(demands)
    if per_space and color != "any" and not color_from and said["color"].first > said["each"].first:
        per_space, demands = _color_after_spaces(scope, about, said["color"], demands)
    if color != "any":
        _check_colors_agree(scope, about, said["color"], written)
    if more and stated == "instead":
        raise scope.refusal(MISFIT, more, "a price can't both replace another and add to it", "drop `instead`")
    if more and not stated and "color" not in said and any(not each.words for each in demands):
        raise _which_color(scope, more)
    kind: Literal["plain", "instead", "also"] = (
        "instead" if stated == "instead" else "also" if stated or more else "plain"
    )
    if kind == "also" and color == "one" and "same" in scope.text(said["color"]).split():
        message = f"`{scope.text(said['color'])}` could mean like each other, or like the cards already paid"
        raise scope.refusal(AMBIGUOUS, said["color"], message, f"write `in one color` or `in its color`; {_OWN_COLOR}")
    return c.Cost(about, kind, tuple(demands), color, per_space, tuple(charges), color_from)


def _color_from(scope: Scope, node: Node) -> e.SetExpr:
    tokens = things(scope, node.parts[0])
    if tokens.noun != "token":
        help = "write `in its color`, or name a token on the route: `in the color of its track`"
        raise scope.refusal(MISFIT, node, "a price can take its color only from a token", help)
    return tokens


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
    phrases = (card_words(scope, _words(node)) for node in written)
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
    help = (
        f"{_OWN_COLOR}; in any color, write `{cards} of any color`; in the route's color, write `{cards} in its color`"
    )
    if len(scope.game.decks) == 1:
        help += f"; for one color throughout, write `instead pay cards worth its length plus {number} in its color`"
    return scope.refusal(AMBIGUOUS, node, message, help)


def _demand(scope: Scope, node: Node) -> fx.Demand:
    if node.kind == "bare_more":
        raise _which_color(scope, node)
    return card_demand(scope, _words(node), _amount(scope, node), node.kind == "valued", node)
