"""Which effects may ask a player something, and whether being asked could give a secret away."""

from rulesdsl.compiler.emit.python.selections import labelled
from rulesdsl.compiler.language.ir.walk import effects_in, walk
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.game import DeckOptions, Game
from rulesdsl.compiler.model.verbs import Verb


def decides(game: Game, effect: fx.Effect) -> bool:
    return any(
        is_picked(game, part)
        if isinstance(part, fx.Transfer)
        else isinstance(part, fx.Payment | fx.Perform | fx.Choose | fx.May | fx.Either)
        for part in effects_in(effect)
    )


def is_picked(game: Game, transfer: fx.Transfer) -> bool:
    """Whether the player may have to say which things go, or from where."""
    things = transfer.things
    if transfer.amount is None or transfer.select != "choice":
        return False
    if things.holder is ex.Supply.BOARD:
        return True
    if things.link is not None and things.link.relation == "same-sort":
        return False
    if things.noun in ("card", "ticket") and is_in_the_bank(things):
        return False  # they come off the top
    return len(labelled(things, sorts_of(game, things.noun))) > 1


def is_in_the_bank(things: ex.SetExpr) -> bool:
    if things.holder is None:
        return things.owner == "anyone" and ex.Status.FACE_UP not in things.traits
    return things.holder is ex.Supply.BANK


def sorts_of(game: Game, noun: ex.Noun) -> int:
    """How many sorts there are of something that can be transferred."""
    settings = game.settings
    sorts = {"token": game.tokens, "card": game.cards, "ticket": game.tickets, "piece": settings.pieces}
    return len(sorts.get(noun, settings.buildings))


def depends_on_a_secret(game: Game, effect: fx.Effect) -> bool:
    """Whether what is on offer may depend on the player's cards, tickets or hidden tokens."""
    for part in effects_in(effect):
        if isinstance(part, fx.Payment):
            return True
        if isinstance(part, fx.Perform) and not part.free and part.verb is not Verb.DRAW:
            return True
    return any(isinstance(part, ex.SetExpr) and _is_your_secret(game, part) for part in walk(effect))


def _is_your_secret(game: Game, things: ex.SetExpr) -> bool:
    if things.owner != "you" and things.holder != ex.HeldBy(ex.Who.YOU):
        return False
    if things.noun == "token":
        return any(game.tokens[id].visibility != "open" for id in labelled(things, len(game.tokens)))
    if things.noun == "card":
        decks = {game.cards[id].deck for id in labelled(things, len(game.cards))}
        return not all(game.settings.deck_options.get(deck, DeckOptions()).open for deck in decks)
    return things.noun == "ticket" and ex.Status.SHOWN not in things.traits
