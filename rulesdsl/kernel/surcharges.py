"""A price that may rise once it is laid on the table, by the cards that are then revealed."""

from .bits import has, mask_of
from .cards import Pile
from .decks import draw_pile
from .pricing.quotes import PriceOffer, QuoteList, Tab
from .pricing.terms import NO_LIMIT, counted, pay
from .state import State
from .tariffs import Surcharge


def reveal(state: State, surcharges: list[Surcharge], pile: Pile) -> int:
    """Reveals cards, and returns how many more are owed. Only the `pile` laid as itself has colors: stand-ins don't."""
    colors, owed = _colors(state, pile), 0
    for surcharge in surcharges:
        revealed = draw_pile(state, surcharge.deck, surcharge.reveal)
        state.revealed += revealed
        for card in state.board.box.all.among(revealed):
            if has(surcharge.cards, card.id) and (card.wild or card.color in colors or not surcharge.matching):
                owed += surcharge.each
    return owed


def surcharge_offer(
    state: State, quotes: QuoteList, tab: Tab, chosen: PriceOffer, pile: Pile, count: int
) -> PriceOffer:
    """What is owed on top: more of the colors laid, of a sort that the price takes; or wilds, or stand-ins."""
    box, price, colors = state.board.box, chosen.price, _colors(state, pile)
    cards = mask_of([card.id for card in box.cards if card.field & price.fields and card.color in colors])
    most_wilds = NO_LIMIT
    if price.most_wilds != NO_LIMIT:
        made = 0 if chosen.standing_in is None else chosen.standing_in.wilds_made(pile, tab.grouped)
        most_wilds = price.most_wilds - box.wilds_in(pile) - made
    owed = pay(counted(count, cards, "matching" if cards else "wild"))
    return quotes.offer(quotes.prices.price(((owed,), most_wilds)), tab.quote.groups)


def _colors(state: State, pile: Pile) -> list[str | None]:
    return [card.color for card in state.board.cards if pile & card.field and not card.wild]
