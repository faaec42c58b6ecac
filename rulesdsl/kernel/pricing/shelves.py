"""Which of many targets a player can pay for, when their quotes are known but are more than a plain price in cards."""

from typing import Final

from ..bits import lowest_place
from ..cards import Box, Pile
from .one_color import Way
from .quotes import Counts, PriceOffer, Quote
from .search import Price
from .stand_ins import NEVER, StandIn, StandInPrice
from .tables import AffordTables
from .terms import NO_LIMIT

_MOST_HANDS_REMEMBERED: Final = 8192
_MOST_BITS_IN_A_RUN: Final = 10


class OutlayTable:
    """For some cards, such as two colors: the targets that they pay for, by the hand's means (see StandIn)."""

    def __init__(self, stand_in: StandIn, fields: int, ample: int) -> None:
        self.fields = fields
        self.shift = lowest_place(fields)
        self.width: int = fields >> self.shift  # its cards in a hand are `hand >> shift & width`
        self.known: dict[Pile, list[int]] = {}
        self.offers: dict[tuple[Way, int], int] = {}  # by way, and the most gaps allowed
        self._stand_in = stand_in
        self._ample = ample  # means that cover any outlay

    def learn(self, cards: Pile) -> list[int]:
        by_means = [0] * (self._ample + 1)
        for (way, gaps), targets in self.offers.items():
            outlay = self._stand_in.outlay(way, cards << self.shift, gaps)
            if outlay != NEVER:
                by_means[outlay] |= targets
        for means in range(1, len(by_means)):
            by_means[means] = by_means[means - 1] | by_means[means] if by_means[means] else by_means[means - 1]
        if len(self.known) >= _MOST_HANDS_REMEMBERED:
            self.known.clear()
        self.known[cards] = by_means
        return by_means


class Shelf:
    """Holds each target's offer at one `place` among its offers, and another shelf for those that follow.

    The caller answers for the cards of the targets that are `paid_in_cards`.
    """

    def __init__(self, box: Box, targets_by_quote: dict[Quote, int], paid_in_cards: int = 0, place: int = 0) -> None:
        self._box = box
        self._paid_in_cards = paid_in_cards
        offers = [(quote, quote.offers[place], targets) for quote, targets in targets_by_quote.items()]
        self._tokens = _within_stock([(offer.tokens, targets) for _, offer, targets in offers])
        self._pieces = _within_stock([(quote.pieces_for(offer), targets) for quote, offer, targets in offers])
        plain: dict[Price, int] = {}
        counted: dict[StandIn, list[tuple[StandInPrice, int]]] = {}
        searched: list[tuple[PriceOffer, int]] = []
        for _, offer, targets in offers:
            standing_in, targets = offer.standing_in, targets & ~paid_in_cards
            if not targets:
                continue
            if standing_in is None:
                plain[offer.price] = plain.get(offer.price, 0) | targets
            elif standing_in.by_counting and standing_in.only is not None and standing_in.only.as_wild:
                counted.setdefault(standing_in.only, []).append((standing_in, targets))
            else:
                searched.append((offer, targets))
        self._outlays = [_outlay_tables(stand_in, prices) for stand_in, prices in counted.items()]
        self._plain = AffordTables(box, plain) if plain else None
        if self._plain is not None:
            searched += [(PriceOffer(price, None, (), ()), targets) for price, targets in self._plain.others]
        most_value = max([1, *[card.value for card in box.cards]])
        self._searched = [(offer, targets, offer.price.size // most_value) for offer, targets in searched]
        further = {quote: targets for quote, targets in targets_by_quote.items() if len(quote.offers) > place + 1}
        self._next = Shelf(box, further, 0, place + 1) if further else None

    def affordable(self, hand: Pile, tokens: list[int], pieces: list[int], targets: int) -> int:
        """Those of `targets` for which some offer can be paid."""
        asked = targets
        for id, within in self._tokens:
            if tokens[id] < len(within):
                asked &= within[tokens[id]]
        for id, within in self._pieces:
            if pieces[id] < len(within):
                asked &= within[pieces[id]]
        found = self._paid_in_cards
        if self._plain is not None:
            found |= self._plain.look_up(hand)
        for stand_in, ample, tables in self._outlays:
            means = stand_in.means(hand)
            if means > ample:
                means = ample
            for table in tables:
                cards = hand >> table.shift & table.width
                more = (table.known.get(cards) or table.learn(cards))[means]
                if more:
                    found |= more
        if self._searched:
            held = self._box.all.count(hand)
            for offer, those, fewest_cards in self._searched:
                if held >= fewest_cards and those & asked and offer.can_pay(hand):
                    found |= those
        found &= asked
        return found if self._next is None else found | self._next.affordable(hand, tokens, pieces, targets)


def _within_stock(dues: list[tuple[Counts, int]]) -> list[tuple[int, list[int]]]:
    """By sort of token or kind of piece, then by the number held: all but the targets that ask for more."""
    by_sort: dict[int, list[int]] = {}
    for due, targets in dues:
        for id, count in due:
            within = by_sort.setdefault(id, [])
            within += [-1] * (count - len(within))
            for held in range(count):
                within[held] &= ~targets
    return list(by_sort.items())


def _outlay_tables(stand_in: StandIn, prices: list[tuple[StandInPrice, int]]) -> tuple[StandIn, int, list[OutlayTable]]:
    ample = max([each.most_gaps for each, _ in prices]) * stand_in.count
    offers: dict[tuple[Way, int], int] = {}
    for each, targets in prices:
        price = each.price
        gaps = each.most_gaps if price.most_wilds == NO_LIMIT else min(each.most_gaps, price.most_wilds)
        for way in [way for option in price.options for way in option[0]]:
            offers[way, gaps] = offers.get((way, gaps), 0) | targets
    tables = [OutlayTable(stand_in, fields, ample) for fields in _in_runs(sorted({way.fields for way, _ in offers}))]
    for (way, gaps), targets in offers.items():
        next(table for table in tables if not way.fields & ~table.fields).offers[way, gaps] = targets
    return stand_in, ample, tables


def _in_runs(sets_of_fields: list[int]) -> list[int]:
    """Neighbors share a table while it stays small, as each table is a look-up on every turn."""
    runs = sets_of_fields[:1]
    for fields in sets_of_fields[1:]:
        if (runs[-1] | fields).bit_count() <= _MOST_BITS_IN_A_RUN:
            runs[-1] |= fields
        else:
            runs.append(fields)
    return runs
