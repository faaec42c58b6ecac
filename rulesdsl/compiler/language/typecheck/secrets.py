"""Which sets are secret, and from whom."""

from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.noun_phrases import shows_on_the_back
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.model import expressions as e


def note_secrets(scope: Scope, things: e.SetExpr, node: Node, which: bool = False) -> None:
    """`which`: the clause learns which things they are, and not only how many."""
    if is_secret(scope, things, which):
        own = Dependency.OWN_TOKENS if things.noun == "token" else Dependency.OWN_SECRET
        scope.need(own if things.owner == "you" else Dependency.RIVAL_SECRET, node)


def is_secret(scope: Scope, things: e.SetExpr, which: bool = False) -> bool:
    in_hand = things.owner != "anyone" or isinstance(things.holder, e.HeldBy)
    if not in_hand and things.holder is None:
        return False
    game = scope.game
    if things.noun == "ticket":
        piles = game.settings.ticket_piles if not in_hand else ()
        told = [each for each in things.traits if not (isinstance(each, e.Label) and each.word in piles)]
        return e.Status.SHOWN not in things.traits and bool(which or told or things.link)
    if things.noun == "card":
        decks = {game.cards[card].deck for card in members(scope, things)}
        options = game.settings.deck_options
        if in_hand and decks and all(deck in options and options[deck].open for deck in decks):
            return False
        return which or not all(shows_on_the_back(scope, trait) for trait in things.traits)
    if things.noun != "token" or not (in_hand or things.holder is e.Supply.BANK):
        return False
    inside = members(scope, things)
    if any(game.tokens[token].visibility == "secret" for token in inside):
        return True
    counted = {game.tokens[token].kind for token in inside if game.tokens[token].visibility == "counted"}
    sorts = [token for token in game.tokens if token.kind in counted]
    narrowed = which or things.link or not all(isinstance(each, e.Label) for each in things.traits)
    return in_hand and len(sorts) > len(counted) and bool(narrowed or any(each.id not in inside for each in sorts))


def members(scope: Scope, things: e.SetExpr) -> frozenset[int]:
    """The ids of those that fit the set's fixed adjectives."""
    everything = frozenset(range(len(scope.evaluator.items(things.noun))))
    return everything.intersection(*(each.members for each in things.traits if isinstance(each, e.Label)))
