"""The cards that a price or an effect names."""

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, Refusal, example
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.noun_phrases import WrittenTrait, check_statuses, phrase
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.language.typecheck.vocabulary import NOUNS
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.nouns import PLURALS

NO_SUCH_CARD = Rule(
    "no-such-card",
    "error",
    "A price asks for a card that is in no deck.",
    "Only wilds could pay it, which is seldom what was meant. If it is, ask for `wild cards`.",
    "describe a card that the decks have, or add one to decks.yaml",
    bad=example("rare: a card is rare if its value is 2", 'toll: to claim a route at "Miami", also pay 1 rare card'),
    good=example("rare: a card is rare if it is red", 'toll: to claim a route at "Miami", also pay 1 rare card'),
)


def card_demand(scope: Scope, words: Node, amount: e.IntExpr, by_value: bool, node: Node) -> fx.Demand:
    said = card_words(scope, words)
    cards = card_members(scope, said, words)
    wilds = wild_cards(scope)
    if cards < wilds and "cards" not in scope.game.damaged:
        message = "in a price every wild stands for any card, so it can't ask for only some of them"
        raise scope.refusal(MISFIT, words, message, "write `wild cards`")
    if amount == e.Number(0) and said:
        message = f"`{scope.text(node)}` could mean that it is free, or that such cards may not be used"
        raise scope.refusal(AMBIGUOUS, node, message, "write `pay no cards` or `pay no wild cards`")
    names = " ".join(each.trait.word for each in said if isinstance(each.trait, e.Label))
    return fx.Demand(cards - wilds, names, amount, by_value)


def card_words(scope: Scope, words: Node, allowed: set[e.Status] | None = None) -> list[WrittenTrait]:
    noun, said = phrase(scope, words.parts, "card")
    if noun != "card":
        name = next((each.node.text for each in said if each.what == "kind"), "")
        help = "write `... cards`" if words.parts[-1].text in NOUNS or not name else "a route takes its pieces anyway"
        raise scope.refusal(MISFIT, words, f"only cards can stand here, not {PLURALS[noun]}", help)
    check_statuses(scope, noun, said, allowed or set(), "these cards")
    return said


def card_members(scope: Scope, said: list[WrittenTrait], words: Node, deck: str | None = None) -> frozenset[int]:
    cards = frozenset(card.id for card in scope.game.cards if card.copies and deck in (None, card.deck))
    found = cards.intersection(*(each.trait.members for each in said if isinstance(each.trait, e.Label)))
    if not found and "cards" in scope.game.damaged:
        raise Refusal
    if not found:
        where = f"the {deck} deck has no" if deck else "no deck has"
        raise scope.refusal(NO_SUCH_CARD, words, f"{where} `{scope.text(words)}`")
    return found


def wild_cards(scope: Scope) -> frozenset[int]:
    return frozenset(card.id for card in scope.game.cards if card.wild and card.copies)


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
    help = f"for any card from the deck, {help}; no effect picks out a card, or adds to a player's pieces"
    raise scope.refusal(MISFIT, words, f"a clause can {verb} only cards, unseen, from the top of a deck", help)
