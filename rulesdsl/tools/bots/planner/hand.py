"""A seat's cards: what they are set aside for, which to take next, and which to pay with."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .board_cache import BoardCache
from .purchase import Purchase

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_MOST_PAYMENTS_COMPARED = 12
_FEW_CARDS = 5


class Hand:
    def __init__(self, view: View, board_cache: BoardCache) -> None:
        self._view = view
        self._board_cache = board_cache
        self._index = board_cache.move_index
        self._piles = board_cache.price_plans.piles
        self.pile = 0
        self.stale = True
        self.wilds = 0
        self.free = 0  # the pile that no purchase has a use for
        self.short = 0  # cards missing, over all the purchases
        self._wishes = (0, 0, 0)  # sets of cards, the most wanted first
        self._last_decks: tuple[int, Sequence[str]] = (-1, ())
        self._needs_wilds = self._wilds_are_cheap = False

    def share_out(self, purchases: Sequence[Purchase]) -> None:
        """Sets cards aside for each purchase in turn."""
        if self.stale:
            self.pile = self._piles.of(self._view.hand)
            self.stale = False
        left = self.pile
        short = urgent = needed = handy = wilds_needed = 0
        for purchase in purchases:
            if left & purchase.fields != purchase.pile:
                purchase.try_cards(left & purchase.fields)
            left -= purchase.used
            short += purchase.short
            urgent |= purchase.urgent
            needed |= purchase.needed
            handy |= purchase.handy
            wilds_needed += purchase.wilds
        self.free = left
        self.short = short
        self.wilds = left >> self._piles.wild_shift
        self._needs_wilds = wilds_needed > self.wilds
        self._wishes = (urgent, needed, handy)

    def pick(self, offered: int) -> Move:
        """Chooses a card to take, face up or blind."""
        index = self._index
        urgent, needed, handy = self._wishes
        wilds = offered & self._piles.wilds
        # Assume that a face-up wild costs the whole turn, until one is offered as a last pick.
        self._wilds_are_cheap |= wilds != 0 and self._view.picks_left == 1
        if wilds and (self._needs_wilds or self._wilds_are_cheap):
            found = wilds
        else:
            found = offered & urgent or offered & needed
        if not found:
            found = (0 < self.short - self.wilds <= _FEW_CARDS and wilds) or offered & handy
        if not found:
            for deck in self._decks():
                if offered & index.blind[deck]:
                    self.stale = True
                    return index.move(index.blind[deck])
        move = index.move(found or wilds or offered & index.takes)
        self.pile += self._piles.unit[move.cards[0]]
        return move

    def refill(self, moves: Sequence[Move]) -> Move:
        for deck in self._decks():
            for move in moves:
                if move.target == deck:
                    return move
        return moves[0]

    def _decks(self) -> Sequence[str]:
        """The decks, starting with the likeliest to give a useful card."""
        _, needed, handy = self._wishes
        cards = (needed or handy) | self._piles.wilds
        if cards != self._last_decks[0]:
            self._last_decks = (cards, self._board_cache.decks_for(cards))
        return self._last_decks[1]

    def pay(self, moves: Sequence[Move], purchase: Purchase | None) -> Move:
        """The cards set aside for the purchase; failing that, the payment that other purchases will miss least."""
        self.stale = True
        moves = [move for move in moves if move.action == "pay"] or moves
        if len(moves) == 1:
            return moves[0]
        piles = self._piles
        exact = purchase.used + (purchase.short << piles.wild_shift) if purchase else -1
        ours = self.free + (purchase.used if purchase else 0)
        payments = []
        for move in moves[:_MOST_PAYMENTS_COMPARED]:
            cards = move.cards
            pile = piles.of(cards)
            if pile == exact:
                return move
            payments.append((move, cards, pile))

        def harm(at: int) -> int:
            _, cards, pile = payments[at]
            plain = {card for card in cards if not card.wild}
            missed = sum([max(piles.count(card, pile) - piles.count(card, ours), 0) for card in plain])
            return len(cards) + 2 * missed + 4 * (pile >> piles.wild_shift)

        return payments[min(range(len(payments)), key=harm)][0]
