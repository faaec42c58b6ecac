"""A price, as programs see it."""

from collections.abc import Iterable

from .bills import Market
from .cards import Card
from .parts import Building, Route
from .pricing.options import CostOption, cost_options
from .pricing.search import Price
from .state import Player, State


class Cost:
    """What a route or building would cost a player now. `str()` says it in words."""

    __slots__ = ("_hand", "_price", "may_rise")

    def __init__(self, price: Price, hand: int, may_rise: int) -> None:
        self._price = price
        self._hand = hand
        self.may_rise = may_rise

    @property
    def size(self) -> int:
        """How many cards it takes, if each is worth 1."""
        return self._price.size

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, wilds aside, that can go towards it."""
        return tuple([card for card in self._price.box.cards if card.field & self._price.fields])

    @property
    def options(self) -> tuple[CostOption, ...]:
        """The prices that the player may choose among; usually there is one."""
        return cost_options(self._price.box, self._price.terms)

    def missing(self, hand: Iterable[Card] | None = None) -> int:
        """How many cards are lacking, from the player's hand or from a supposed one. 0 if it can be paid."""
        return self._price.short(self._pile(hand))

    def payments(self, hand: Iterable[Card] | None = None) -> list[tuple[Card, ...]]:
        return [tuple(self._price.box.all.among(pile)) for pile in self._price.payments(self._pile(hand))]

    def _pile(self, hand: Iterable[Card] | None) -> int:
        if hand is None:
            return self._hand
        pile = 0
        for card in hand:
            if card.count(pile) < card.copies:  # the box has no more
                pile += card.unit
        return pile

    def __repr__(self) -> str:
        return str(self._price)


def cost_of(market: Market, state: State, you: Player, target: Route | Building) -> Cost:
    may_rise = sum([surcharge.reveal * surcharge.each for surcharge in market.bill(target).surcharges])
    return Cost(market.price(state, you, target), you.hand, may_rise)
