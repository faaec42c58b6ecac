"""All that something costs at one moment: a choice of offers, each in cards, tokens and pieces."""

from itertools import combinations_with_replacement
from typing import Final, TypeAlias

from ..cards import Box, Pile
from .search import Price, PriceList
from .stand_ins import StandIn, StandInPrice, best_of
from .terms import NO_LIMIT, Option, combine

_MOST_QUOTES_REMEMBERED: Final = 4096

Counts: TypeAlias = tuple[tuple[int, int], ...]  # how many of each sort of token, or kind of piece, in order of id
Ask: TypeAlias = tuple[Option, Counts, Counts]  # what one clause asks for, in cards, tokens and pieces
Group: TypeAlias = tuple[int, int, bool]  # what makes a StandIn
NOTHING: Final[Ask] = ((), (), ())


class PriceOffer:
    """One price that a player may choose. Its `pieces` are besides those that go on the route."""

    __slots__ = ("_last_asked", "pieces", "price", "standing_in", "tokens")

    def __init__(self, price: Price, standing_in: StandInPrice | None, tokens: Counts, pieces: Counts) -> None:
        self.price = price
        self.standing_in = standing_in
        self.tokens = tokens
        self.pieces = pieces
        self._last_asked = -1, False  # a hand, and whether it can pay: many things on sale share a price

    def can_pay(self, hand: Pile) -> bool:
        if self.standing_in is None:
            return self.price.can_pay(hand)
        asked = self._last_asked
        if asked[0] != hand:
            asked = self._last_asked = hand, self.standing_in.can_pay(hand)
        return asked[1]

    def short(self, hand: Pile) -> int:
        return self.price.short(hand) if self.standing_in is None else self.standing_in.short(hand)

    def payments(self, hand: Pile, laid: Pile) -> list[Pile]:
        if self.standing_in is not None:
            return self.standing_in.payments(hand, laid)
        return [] if laid else self.price.payments(hand)

    def going_on(self, hand: Pile, laid: Pile) -> tuple[list[Pile], Pile]:
        """The payments, and the part of the hand from which a card can be laid towards a stand-in."""
        standing_in = self.standing_in
        if standing_in is None:
            return [] if laid else self.price.payments(hand), 0
        table = standing_in.whole_table
        return standing_in.going_on(hand, laid) if table is None else table.going_on(hand, laid)

    def to_lay(self, payment: Pile) -> Pile | None:
        """Which cards of a whole payment are laid as stand-ins, at the fewest; None if it is no payment."""
        if payment in self.price.payments(payment):
            return 0
        return None if self.standing_in is None else self.standing_in.to_lay(payment)


class Quote:
    """The usual offer comes first. `laying` is the pieces that go on a route, and `surcharges` a mask of a Bill's."""

    __slots__ = ("groups", "laying", "offers", "only_cards", "surcharges")

    def __init__(self, offers: list[PriceOffer], groups: tuple[Group, ...], laying: Counts, surcharges: int) -> None:
        self.offers = offers
        self.groups = groups
        self.laying = laying
        self.surcharges = surcharges
        usual = offers[0]
        is_simple = len(offers) == 1 and usual.standing_in is None and not usual.tokens and not usual.pieces
        self.only_cards = usual.price if is_simple else None  # the price, if there is no choice and nothing else to pay

    def pieces_for(self, offer: PriceOffer) -> Counts:
        return added(self.laying, offer.pieces) if offer.pieces else self.laying

    def within_means(self, offer: PriceOffer, tokens: list[int], pieces: list[int]) -> bool:
        return covered(offer.tokens, tokens) and covered(self.pieces_for(offer), pieces)


class Tab:
    """A payment under way. Its quote is kept, as a price may read the hand that is being laid down.

    `grouped` is the cards laid as stand-ins. Once a surcharge is `owed`, they are those laid towards it, and `chosen`
    is the offer that was laid before it.
    """

    __slots__ = ("chosen", "grouped", "owed", "quote")

    def __init__(
        self, quote: Quote, grouped: Pile, chosen: PriceOffer | None = None, owed: PriceOffer | None = None
    ) -> None:
        self.quote = quote
        self.grouped = grouped
        self.chosen = chosen
        self.owed = owed

    def __repr__(self) -> str:
        return f"<{self.grouped} laid as stand-ins; surcharge: {None if self.owed is None else self.owed.price}>"


class QuoteList:
    """Makes one Quote for equal terms, so that they share what they remember."""

    def __init__(self, box: Box) -> None:
        self.prices = PriceList(box)
        self._stand_ins: dict[Group, StandIn] = {}
        self._standing_in: dict[tuple[Price, tuple[Group, ...]], StandInPrice] = {}
        self._quotes: dict[object, Quote] = {}

    def quote(
        self,
        mains: tuple[Ask, ...],
        extras: tuple[Ask, ...] = (NOTHING,),
        discount: int = 0,
        most_wilds: int = NO_LIMIT,
        groups: tuple[Group, ...] = (),
        laying: Counts = (),
        surcharges: int = 0,
        to_nothing: bool = False,
    ) -> Quote:
        """The player picks one of `mains`, and one of `extras`."""
        key = (mains, extras, discount, most_wilds, groups, laying, surcharges, to_nothing)
        quote = self._quotes.get(key)
        if quote is None:
            if len(self._quotes) >= _MOST_QUOTES_REMEMBERED:
                self._quotes.clear()
                self._standing_in.clear()
            asked = [
                (
                    combine(main[0], more[0], discount, most_wilds, to_nothing),
                    added(main[1], more[1]),
                    added(main[2], more[2]),
                )
                for main in mains
                for more in extras
            ]
            offers = [
                self.offer(self.prices.price(terms), groups, tokens, pieces)
                for terms, tokens, pieces in dict.fromkeys(asked)
            ]
            quote = self._quotes[key] = Quote(offers, groups, laying, surcharges)
        return quote

    def offer(self, price: Price, groups: tuple[Group, ...], tokens: Counts = (), pieces: Counts = ()) -> PriceOffer:
        if not groups or not price.size:
            return PriceOffer(price, None, tokens, pieces)
        standing_in = self._standing_in.get((price, groups))
        if standing_in is None:
            for group in groups:
                if group not in self._stand_ins:
                    self._stand_ins[group] = StandIn(price.box, group[0], group[1], group[2])
            stand_ins = best_of([self._stand_ins[group] for group in groups])
            standing_in = self._standing_in[price, groups] = StandInPrice(self.prices, price, stand_ins)
        return PriceOffer(price, standing_in, tokens, pieces)


def together(some: tuple[Ask, ...], others: tuple[Ask, ...]) -> tuple[Ask, ...]:
    """The ways to pay one of each."""
    return tuple([(a[0] + b[0], added(a[1], b[1]), added(a[2], b[2])) for a in some for b in others])


def any_of(sorts: tuple[int, ...], amount: int, pieces: bool) -> tuple[Ask, ...]:
    """The ways to pay so many tokens, or pieces, out of these sorts."""
    if amount <= 0:
        return (NOTHING,)
    if len(sorts) == 1:
        ways: list[Counts] = [((sorts[0], amount),)]
    else:
        ways = [added((), tuple([(id, 1) for id in way])) for way in combinations_with_replacement(sorts, amount)]
    asks: list[Ask] = [((), (), way) if pieces else ((), way, ()) for way in ways]
    return tuple(asks)


def added(some: Counts, more: Counts) -> Counts:
    if not more:
        return some
    total: dict[int, int] = {}
    for id, count in some + more:
        total[id] = total.get(id, 0) + count
    return tuple(sorted(total.items()))


def covered(due: Counts, held: list[int]) -> bool:
    for id, count in due:  # noqa: SIM110 (a generator would cost more than the test)
        if held[id] < count:
            return False
    return True
