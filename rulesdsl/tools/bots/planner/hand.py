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
        self._menu = board_cache.menu
        self._piles = board_cache.price_plans.piles
        self.pile = 0
        self.stale = True
        self.wilds = 0
        self.free = 0  # the pile that no job has a use for
        self.short = 0  # of all the jobs together
        self._wishes = (0, 0, 0)  # sets of cards, the most wanted first
        self._last_decks: tuple[int, Sequence[str]] = (-1, ())
        self._needs_wilds = self._wilds_are_cheap = False

    def share_out(self, jobs: Sequence[Purchase]) -> None:
        """Sets cards aside for each job in turn."""
        if self.stale:
            self.pile = self._piles.of(self._view.hand)
            self.stale = False
        left = self.pile
        short = urgent = needed = handy = wilds_needed = 0
        for job in jobs:
            if left & job.fields != job.pile:
                job.try_cards(left & job.fields)
            left -= job.used
            short += job.short
            urgent |= job.urgent
            needed |= job.needed
            handy |= job.handy
            wilds_needed += job.wilds
        self.free = left
        self.short = short
        self.wilds = left >> self._piles.wild_shift
        self._needs_wilds = wilds_needed > self.wilds
        self._wishes = (urgent, needed, handy)

    def pick(self, offered: int) -> Move:
        """One of the cards on offer."""
        menu = self._menu
        urgent, needed, handy = self._wishes
        wilds = offered & self._piles.wilds
        # Until one is offered as a last pick, a face-up wild is taken to cost the whole turn.
        self._wilds_are_cheap |= wilds != 0 and self._view.picks_left == 1
        if wilds and (self._needs_wilds or self._wilds_are_cheap):
            found = wilds
        else:
            found = offered & urgent or offered & needed
        if not found:
            found = (0 < self.short - self.wilds <= _FEW_CARDS and wilds) or offered & handy
        if not found:
            for deck in self._decks():
                if offered & menu.blind[deck]:
                    self.stale = True
                    return menu.move(menu.blind[deck])
        move = menu.move(found or wilds or offered & menu.takes)
        self.pile += self._piles.unit[move.cards[0]]
        return move

    def refill(self, moves: Sequence[Move]) -> Move:
        for deck in self._decks():
            for move in moves:
                if move.target == deck:
                    return move
        return moves[0]

    def _decks(self) -> Sequence[str]:
        """The likeliest to give a card that helps, first."""
        _, needed, handy = self._wishes
        cards = (needed or handy) | self._piles.wilds
        if cards != self._last_decks[0]:
            self._last_decks = (cards, self._board_cache.decks_for(cards))
        return self._last_decks[1]

    def pay(self, moves: Sequence[Move], job: Purchase | None) -> Move:
        """The cards set aside for the job; failing that, the payment that other jobs will miss least."""
        self.stale = True
        if len(moves) == 1:
            return moves[0]
        piles = self._piles
        exact = job.used + (job.short << piles.wild_shift) if job else -1
        ours = self.free + (job.used if job else 0)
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
