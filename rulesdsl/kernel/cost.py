"""A price, as programs see it."""

from collections.abc import Iterable

from .board import Board
from .cards import Card, Pile
from .parts import Token
from .payments import Cashier
from .price_words import describe_offers
from .pricing.options import CostOption, CostStandIn, cost_options
from .pricing.quotes import Counts, PriceOffer, Quote
from .state import Player, State
from .targets import Target


class Cost:
    """What a route, building or token would cost a player now. `str()` says it in words.

    `size`, `tokens` and `pieces` are those of the usual price. `missing` and `payments` look at every price for which
    the player has the tokens and pieces; or at them all, if there is no such price.
    """

    __slots__ = ("_board", "_hand", "_open", "_quote", "may_rise")

    def __init__(self, board: Board, quote: Quote, you: Player, hand: Pile, may_rise: int) -> None:
        self._board = board
        self._quote = quote
        self._hand = hand
        self._open = quote.offers
        if len(quote.offers) > 1:
            self._open = [each for each in self._open if quote.within_means(each, you.tokens, you.pieces)] or self._open
        self.may_rise = may_rise

    @property
    def size(self) -> int:
        """How many cards it takes, if each is worth 1, and none stands in for another."""
        return self._quote.offers[0].price.size

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, wilds and stand-ins aside, that can go towards it."""
        fields = 0
        for offer in self._quote.offers:
            fields |= offer.price.fields
        return tuple([card for card in self._board.cards if card.field & fields])

    @property
    def tokens(self) -> dict[Token, int]:
        return dict(self._tokens(self._quote.offers[0].tokens))

    @property
    def pieces(self) -> dict[str, int]:
        """By kind, with those that go on the route."""
        return dict(self._pieces(self._quote.pieces_for(self._quote.offers[0])))

    @property
    def options(self) -> tuple[CostOption, ...]:
        """The prices that the player may choose among; usually there is one."""
        return tuple([option for offer in self._quote.offers for option in self._options(offer)])

    def _options(self, offer: PriceOffer) -> tuple[CostOption, ...]:
        stand_ins = [] if offer.standing_in is None else offer.standing_in.stand_ins
        published = tuple([CostStandIn(each.cards.cards, each.count, each.as_wild) for each in stand_ins])
        tokens, pieces = self._tokens(offer.tokens), self._pieces(offer.pieces)
        return cost_options(self._board.box, offer.price.terms, tokens, pieces, published)

    def missing(self, hand: Iterable[Card] | None = None) -> int:
        """How many cards are lacking, from the player's hand or from a supposed one. 0 if the cards can pay."""
        pile = self._pile(hand)
        return self._open[0].short(pile) if len(self._open) == 1 else min([each.short(pile) for each in self._open])

    def payments(self, hand: Iterable[Card] | None = None) -> list[tuple[Card, ...]]:
        """Every payment with no stand-ins. If there is none, some of those with the fewest."""
        held = self._pile(hand)
        piles = [pile for offer in self._open for pile in offer.payments(held, 0)]
        if not piles:
            piles = [
                pile for each in self._open if each.standing_in is not None for pile in each.standing_in.examples(held)
            ]
        return [tuple(self._board.box.all.among(pile)) for pile in dict.fromkeys(piles)]

    def to_lay(self, payment: Iterable[Card]) -> tuple[Card, ...]:
        """The cards of a whole payment to `lay` before paying the rest. Raises ValueError if it is no payment."""
        pile = self._pile(payment)
        piles = [each.to_lay(pile) for each in self._open]
        ways = [tuple(self._board.box.all.among(laid)) for laid in piles if laid is not None]
        if not ways:
            raise ValueError(f"{self._board.box.describe(pile)} is no payment of {self}")
        return min(ways, key=len)

    def _pile(self, hand: Iterable[Card] | None) -> int:
        if hand is None:
            return self._hand
        pile = 0
        for card in hand:
            if card.count(pile) < card.copies:  # the box has no more
                pile += card.unit
        return pile

    def _tokens(self, counts: Counts) -> tuple[tuple[Token, int], ...]:
        return tuple([(self._board.tokens[id], count) for id, count in counts])

    def _pieces(self, counts: Counts) -> tuple[tuple[str, int], ...]:
        return tuple([(self._board.kinds[kind], count) for kind, count in counts if count])

    def __repr__(self) -> str:
        return describe_offers(self._board, self._quote.offers)


def cost_of(cashier: Cashier, state: State, you: Player, target: Target) -> Cost:
    """While stand-ins are being laid for the target, it is the cost as it was before the first."""
    tab = state.tab
    if tab is not None and tab.owed is None and you is state.you and target is state.target:
        quote, hand = tab.quote, you.hand + state.laid
    else:
        quote, hand = cashier.market.quote(state, you, target), you.hand
    return Cost(state.board, quote, you, hand, cashier.may_rise(target, quote))
