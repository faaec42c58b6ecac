"""The moves that pay for a route whose price never changes, remembered for the hands that have asked."""

from typing import Final

from ..bits import lowest_place
from ..move_classes.payment import paying
from ..moves import Move, Moves
from ..parts import Route
from ..payments import Cashier
from ..state import State

_MOST_HANDS_REMEMBERED: Final = 16384  # over all routes
_MOST_PAYMENTS_REMEMBERED: Final = 8  # for one hand


class RoutePayments:
    __slots__ = ("_by_hand", "_cashier", "_fields", "_most_hands", "_plain", "_route", "_shift")

    def __init__(self, cashier: Cashier, route: Route, routes: int) -> None:
        bill = cashier.market.bill(route)
        price = bill.cards
        self._cashier = cashier
        self._route = route
        self._plain = bill.only_cards
        # Only for a price in one color do the cards that matter come again and again.
        self._fields: int = price.fields | price.box.wilds.fields if price is not None and price.is_one_way else 0
        self._shift = lowest_place(self._fields)
        self._most_hands = _MOST_HANDS_REMEMBERED // routes
        self._by_hand: dict[int, Moves] = {}

    def moves(self, state: State) -> Moves:
        cards = (state.you.hand & self._fields) >> self._shift
        return self._by_hand.get(cards) or self._work_out(state, cards)

    def _work_out(self, state: State, cards: int) -> Moves:
        price = self._plain
        if price is None:
            moves = self._cashier.moves(state, self._route)
        else:
            found: list[Move] = []
            for pile in price.payments(state.you.hand):
                found.append(paying(price.box, self._route, pile))
            moves = tuple(found)
        if cards and len(moves) <= _MOST_PAYMENTS_REMEMBERED:
            if len(self._by_hand) >= self._most_hands:
                self._by_hand.clear()
            self._by_hand[cards] = moves
        return moves
