"""A price that may rise once it is laid on the table, by the cards that are then revealed."""

from typing import Final

from .bits import CardKindSet, mask_of
from .cards import Box, Pile
from .decks import draw_pile
from .pricing.quotes import Group, PriceOffer, QuoteList, Tab
from .pricing.search import Price
from .pricing.terms import NO_LIMIT, counted, pay
from .state import State
from .tariffs import Surcharge

_MOST_REMEMBERED: Final = 4096


class Surcharges:
    """Only the `pile` that is laid as itself has colors: stand-ins don't."""

    def __init__(self, box: Box, quotes: QuoteList) -> None:
        self._box = box
        self._quotes = quotes
        self._fields: dict[CardKindSet, int] = {}
        self._matching: dict[Pile, int] = {}
        self._offers: dict[tuple[int, int, int, tuple[Group, ...]], PriceOffer] = {}

    def reveal(self, state: State, surcharges: list[Surcharge], pile: Pile) -> int:
        """Reveals cards, and returns how many more are owed."""
        box, owed = self._box, 0
        for surcharge in surcharges:
            revealed = draw_pile(state, surcharge.deck, surcharge.reveal)
            state.revealed += revealed
            if surcharge.cards not in self._fields:
                self._fields[surcharge.cards] = box.some(surcharge.cards).fields
            revealed &= self._fields[surcharge.cards]
            if surcharge.matching:
                revealed &= self._in_colors_of(pile) | box.wilds.fields
            if revealed:
                owed += surcharge.each * box.all.count(revealed)
        return owed

    def offer(self, tab: Tab, chosen: PriceOffer, pile: Pile, count: int) -> PriceOffer:
        """What is owed on top: more of the colors laid, of a sort that the price takes; or wilds, or stand-ins."""
        price, most_wilds = chosen.price, NO_LIMIT
        if price.most_wilds != NO_LIMIT:
            made = 0 if chosen.standing_in is None else chosen.standing_in.wilds_made(pile, tab.grouped)
            most_wilds = price.most_wilds - self._box.wilds_in(pile) - made
        fields = price.fields & self._in_colors_of(pile)
        key = (fields, count, most_wilds, tab.quote.groups)
        offer = self._offers.get(key)
        if offer is None:
            if len(self._offers) >= _MOST_REMEMBERED:
                self._offers.clear()
            offer = self._offers[key] = self._quotes.offer(self._price(fields, count, most_wilds), tab.quote.groups)
        return offer

    def _price(self, fields: int, count: int, most_wilds: int) -> Price:
        cards = mask_of([card.id for card in self._box.cards if card.field & fields])
        owed = pay(counted(count, cards, "matching" if cards else "wild"))
        return self._quotes.prices.price(((owed,), most_wilds))

    def _in_colors_of(self, pile: Pile) -> int:
        """The fields of the cards, wilds aside, that have a color of the pile's."""
        fields = self._matching.get(pile)
        if fields is None:
            if len(self._matching) >= _MOST_REMEMBERED:
                self._matching.clear()
            plain = [card for card in self._box.cards if not card.wild]
            colors = [card.color for card in plain if pile & card.field]
            fields = self._matching[pile] = sum([card.field for card in plain if card.color in colors])
        return fields
