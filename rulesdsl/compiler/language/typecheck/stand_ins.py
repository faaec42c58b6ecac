"""Cards that stand for others: `any 3 cards count as a wild`."""

from rulesdsl.compiler.language.errors import MISFIT
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.cards import card_members, card_words, wild_cards
from rulesdsl.compiler.language.typecheck.conditions import guard
from rulesdsl.compiler.language.typecheck.moves import action
from rulesdsl.compiler.language.typecheck.prices import narrowed
from rulesdsl.compiler.language.typecheck.scope import Scope
from rulesdsl.compiler.model import clauses as c


def stand_in(scope: Scope, move: Node, term: Node, condition: Node) -> c.Substitution:
    """With no move, it is for every payment."""
    if move:
        about, test = narrowed(scope, action(scope, move), move, condition)
    else:
        about, test = None, guard(scope, condition) if condition else None
    *number, given, one, meant = term.parts
    count = scope.integer(number[0]) if number else 1
    if count < 1:
        raise scope.refusal(MISFIT, number[0], "with 0 here, every price would be free", "use 1 or more")
    cards = card_members(scope, card_words(scope, given), given)
    said = card_words(scope, meant)
    if scope.integer(one) != 1 or (said and card_members(scope, said, meant) != wild_cards(scope)):
        message = "cards can stand only for one wild, or for any one card"
        help = "write `count as a wild` or `count as 1 card`; for a card worth more, set its `value` in decks.yaml"
        raise scope.refusal(MISFIT, one._replace(after=meant.after), message, help)
    return c.Substitution(about, count, cards, bool(said), test)
