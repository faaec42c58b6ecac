"""Price clauses: `to claim a route, pay ...`, with their discounts, limits and surcharges."""

from dataclasses import replace

from rulesdsl.compiler.language import limits
from rulesdsl.compiler.language.errors import MISFIT, TOO_LARGE, Refusal
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.syntax.tree import Node, UnknownForm
from rulesdsl.compiler.language.typecheck import places
from rulesdsl.compiler.language.typecheck.cards import card_members, card_words, deck_of, wild_cards
from rulesdsl.compiler.language.typecheck.conditions import guard
from rulesdsl.compiler.language.typecheck.costs import choice_of_costs, offered, piece_use
from rulesdsl.compiler.language.typecheck.logic import all_of
from rulesdsl.compiler.language.typecheck.moves import action
from rulesdsl.compiler.language.typecheck.name_resolution import noun_of
from rulesdsl.compiler.language.typecheck.numbers import repeated, sum_of
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb


class Idle(Exception):
    """An inherited price is for something that this game lacks, so its cards may be gone too."""


def price(scope: Scope, move: Node, term: Node, condition: Node) -> c.PriceTerm | c.PickCost:
    about = action(scope, move)
    if term.kind == "pick_cost":
        return _pick_cost(scope, about, move, term, condition)
    about, test = narrowed(scope, about, move, condition)
    lacking = scope.is_whole() and not any(
        scope.evaluator.copies(about.subject.noun, member) for member in scope.evaluator.members(about.subject)
    )
    try:
        found = _term(scope, about, term)
    except Refusal:
        if scope.inherited and lacking:
            raise Idle from None
        raise
    if test and isinstance(found, c.Cost) and found.role == "plain":
        help = "keep a plain price, and write `instead pay` or `also pay` for the case that depends on play"
        scope.require_static(test, condition or move, "the plain price must be settled by the content alone", help)
    return replace(found, test=test)


def narrowed(
    scope: Scope, about: c.ActionPattern, move: Node, condition: Node
) -> tuple[c.ActionPattern, e.Condition | None]:
    """What the content settles narrows the subject; the rest is a test in play."""
    if about.verb.signature.price != "cards":
        help = (
            "a card costs picks: write `spend ... picks`"
            if about.verb.signature.price == "picks"
            else f"charge points instead: `when you {scope.text(move)}, lose ...`"
        )
        raise scope.refusal(MISFIT, move, "only claiming a route, building and buying have a price", help)
    subject = about.subject
    with scope.watching() as needs:
        test = guard(scope, condition) if condition else None
    fixed = tuple(each for each in subject.traits if isinstance(each, e.Label))
    if about.verb is Verb.BUILD and (fixed != subject.traits or Dependency.CITY in needs):
        message = "a building's price may depend on its kind and on play, but not on where it goes"
        where = condition if fixed == subject.traits else move
        raise scope.refusal(MISFIT, where, message, "use a ban; or a reward, such as `when you build ..., lose 2`")
    tests: list[e.Condition] = []
    if not is_static(subject):
        if changing := tuple(each for each in subject.traits if each not in fixed):
            tests.append(scope.noted(e.HasTraits(e.Subject.IT, changing), move.parts[1]))
        link = subject.link
        if link and link.relation == "joined":
            tests.append(scope.noted(places.linked(scope, e.Subject.IT, subject.noun, link), move.parts[1]))
            link = None
        subject = scope.noted(replace(subject, traits=fixed, link=link), move.parts[1])
    if test and is_static(test) and not tests:
        scope.folded.append((subject, test))
        items = enumerate(() if scope.unresolved else scope.evaluator.items(subject.noun))
        fitting = frozenset(member for member, item in items if scope.evaluator.holds(test, item))
        subject = replace(subject, traits=(*subject.traits, e.Label(scope.text(condition), fitting)))
    elif test:
        tests.append(test)
    return about._replace(subject=subject), all_of(*tests) if tests else None


def _pick_cost(scope: Scope, about: c.ActionPattern, move: Node, term: Node, condition: Node) -> c.PickCost:
    if about.verb.signature.price != "picks":
        raise scope.refusal(MISFIT, move, "only taking a card costs picks", "write `pay` and some cards")
    if condition:
        message = "what a card costs can't depend on a condition"
        raise scope.refusal(MISFIT, condition, message, "describe the card instead, or ban taking it")
    picks = scope.integer(term.parts[0])
    if picks < 1:
        raise scope.refusal(
            MISFIT,
            term,
            "a card costs at least 1 pick, or a turn might never end",
            "for a free card, add a reward: `... draw a card`",
        )
    return c.PickCost(about, picks)


def _term(scope: Scope, about: c.ActionPattern, node: Node) -> c.PriceTerm:
    role, *parts = node.parts
    if node.kind == "cost":
        return choice_of_costs(scope, about, node)
    if node.kind == "no_wilds" and not role and noun_of(scope, parts[0].parts[-1], "card") == "piece":
        return piece_use(scope, about, parts[0], e.Number(0))
    if node.kind == "no_wilds" and role.text != "also" and not card_words(scope, parts[0]):
        free = fx.Demand(card_members(scope, [], parts[0]) - wild_cards(scope), "", e.Number(0), by_value=False)
        free_role = offered(scope, "instead", node._replace(after=parts[0].first)) if role else "plain"
        return c.Cost(about, free_role, (free,), "any", per_space=False)
    if role.text == "instead":
        raise scope.refusal(
            MISFIT, role, "`instead` needs a whole price, such as `instead pay 2 wild cards`", "drop it"
        )
    match node.kind, parts:
        case "discount", [amount, each, floor]:
            less = sum_of(scope, amount)
            less = scope.noted(repeated(scope, less, amount, each) if each else less, node)
            return c.Discount(about, less, to_nothing=floor.text == "down to no cards")
        case "wild_limit", [number, words]:
            return _wild_limit(scope, about, words, sum_of(scope, number))
        case "no_wilds", [words]:
            return _wild_limit(scope, about, words, e.Number(0))
        case "wild_worth", [words, amount]:
            return _wild_limit(scope, about, words, sum_of(scope, amount))
        case "surcharge", _:
            return _surcharge(scope, about, *parts)
    raise UnknownForm(node)


def _wild_limit(scope: Scope, about: c.ActionPattern, words: Node, amount: e.IntExpr) -> c.WildLimit:
    said = card_words(scope, words)
    wilds = wild_cards(scope)
    stocked = frozenset(card.id for card in scope.game.cards if card.copies)
    if not said or any(not isinstance(each.trait, e.Label) or each.trait.members & stocked != wilds for each in said):
        help = "write `wild cards`; to keep other cards out, name those that the price takes"
        raise scope.refusal(MISFIT, words, "only wild cards can be limited", help)
    return c.WildLimit(about, amount)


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
    if paid and card_words(scope, paid):
        raise scope.refusal(MISFIT, paid, "the extra cards are like those already paid", "write just `more`")
    owner, words, *qualifiers = each.parts[-1].parts
    if owner or qualifiers or each.kind != "each":
        raise scope.refusal(MISFIT, each, "this counts revealed cards", "write `per matching card` or `per wild card`")
    said = card_words(scope, words, {e.Status.MATCHING})
    matching = any(each.trait is e.Status.MATCHING for each in said)
    return c.Surcharge(about, deck, reveal, extra, card_members(scope, said, words, deck), matching)
