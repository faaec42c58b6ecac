"""A price that may rise once it is laid on the table, by the cards that are then revealed."""

from .bills import Market, colors_laid
from .bits import has
from .cards import Pile
from .decks import discard, draw_pile
from .parts import Building, Route
from .state import State


def reveal(state: State, market: Market, target: Route | Building, laid: Pile) -> None:
    """Lays the payment down and reveals cards. If more is then owed, that price is `state.surcharge`."""
    price = market.price(state, state.you, target)  # while the hand is whole, as a price may read it
    state.you.hand -= laid
    state.laid = laid
    colors, owed = colors_laid(state), 0
    for surcharge in market.bill(target).surcharges:
        revealed = draw_pile(state, surcharge.deck, surcharge.reveal)
        state.revealed += revealed
        for card in state.board.box.all.among(revealed):
            if has(surcharge.cards, card.id) and (card.wild or card.color in colors or not surcharge.matching):
                owed += surcharge.each
    if owed:
        state.surcharge = market.surcharge_price(state, price, owed)


def clear_table(state: State, discarded: Pile) -> None:
    discard(state, discarded)
    state.target = None
    state.surcharge = None
    state.laid = state.revealed = 0
