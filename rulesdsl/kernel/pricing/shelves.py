"""Which of many routes a player can pay for, when their quotes are known but are more than a plain price in cards."""

from typing import Final

from ..cards import Box, Pile
from .one_color import Way
from .quotes import Counts, PriceOffer, Quote
from .search import Price
from .stand_ins import NEVER, StandIn
from .tables import AffordTables
from .terms import NO_LIMIT

_MOST_HANDS_REMEMBERED: Final = 8192


class OutlayTable:
    """For one set of cards, such as a color: the routes that they pay for, by the hand's means (see StandIn)."""

    def __init__(self, stand_in: StandIn, fields: int) -> None:
        self.fields = fields
        self.known: dict[Pile, list[int]] = {}
        self.offers: dict[tuple[Way, int], int] = {}  # by way, and the most gaps allowed
        self._stand_in = stand_in

    def learn(self, cards: Pile) -> list[int]:
        outlays = [(self._stand_in.outlay(way, cards, gaps), routes) for (way, gaps), routes in self.offers.items()]
        by_means = [0] * (max([outlay for outlay, _ in outlays if outlay != NEVER], default=0) + 1)
        for outlay, routes in outlays:
            if outlay != NEVER:
                by_means[outlay] |= routes
        for means in range(1, len(by_means)):
            by_means[means] = by_means[means - 1] | by_means[means] if by_means[means] else by_means[means - 1]
        if len(self.known) >= _MOST_HANDS_REMEMBERED:
            self.known.clear()
        self.known[cards] = by_means
        return by_means


class StockTable:
    """The routes that ask for more tokens, or more pieces, than a player has."""

    def __init__(self) -> None:
        self._beyond: dict[int, list[int]] = {}  # by sort, then by the number held

    def add(self, due: Counts, routes: int) -> None:
        for id, count in due:
            beyond = self._beyond.setdefault(id, [])
            beyond += [0] * (count - len(beyond))
            for held in range(count):
                beyond[held] |= routes

    def beyond(self, held: list[int]) -> int:
        found = 0
        for id, beyond in self._beyond.items():
            if held[id] < len(beyond):
                found |= beyond[held[id]]
        return found


class OfferTables:
    """At most one offer for each route."""

    def __init__(self, box: Box, offers: list[tuple[Quote, PriceOffer, int]]) -> None:
        self._box = box
        self._tokens = StockTable()
        self._pieces = StockTable()
        self._outlays: dict[StandIn, list[OutlayTable]] = {}
        self._searched: list[tuple[PriceOffer, int]] = []
        plain: dict[Price, int] = {}
        for quote, offer, routes in offers:
            self._tokens.add(offer.tokens, routes)
            self._pieces.add(quote.pieces_for(offer), routes)
            standing_in = offer.standing_in
            if standing_in is None:
                plain[offer.price] = plain.get(offer.price, 0) | routes
            elif standing_in.by_counting and standing_in.only is not None and standing_in.only.as_wild:
                self._add_outlays(standing_in.only, offer.price, standing_in.most_gaps, routes)
            else:
                self._searched.append((offer, routes))
        self._plain = AffordTables(box, plain) if plain else None
        if self._plain is not None:
            self._searched += [(PriceOffer(price, None, (), ()), routes) for price, routes in self._plain.others]

    def _add_outlays(self, stand_in: StandIn, price: Price, most_gaps: int, routes: int) -> None:
        tables = self._outlays.setdefault(stand_in, [])
        gaps = most_gaps if price.most_wilds == NO_LIMIT else min(most_gaps, price.most_wilds)
        for way in [way for option in price.options for way in option[0]]:
            table = next((each for each in tables if each.fields == way.fields), None)
            if table is None:
                table = OutlayTable(stand_in, way.fields)
                tables.append(table)
            table.offers[way, gaps] = table.offers.get((way, gaps), 0) | routes

    def affordable(self, hand: Pile, tokens: list[int], pieces: list[int], routes: int) -> int:
        routes &= ~(self._tokens.beyond(tokens) | self._pieces.beyond(pieces))
        found = 0 if self._plain is None else self._plain.look_up(hand)
        for stand_in, tables in self._outlays.items():
            means = stand_in.means(hand, self._box.wilds_in(hand))
            for table in tables:
                by_means = table.known.get(hand & table.fields) or table.learn(hand & table.fields)
                found |= by_means[means] if means < len(by_means) else by_means[-1]
        for offer, those in self._searched:
            if those & routes and offer.can_pay(hand):
                found |= those
        return found & routes


class Shelf:
    def __init__(self, box: Box, routes_by_quote: dict[Quote, int]) -> None:
        most = max([len(quote.offers) for quote in routes_by_quote], default=0)
        self._tables = [
            OfferTables(box, [(q, q.offers[at], routes) for q, routes in routes_by_quote.items() if at < len(q.offers)])
            for at in range(most)
        ]

    def affordable(self, hand: Pile, tokens: list[int], pieces: list[int], routes: int) -> int:
        """Those of `routes` for which some offer can be paid."""
        found = 0
        for tables in self._tables:
            found |= tables.affordable(hand, tokens, pieces, routes)
        return found
