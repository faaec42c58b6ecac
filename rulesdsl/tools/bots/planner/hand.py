"""A seat's cards: what they are set aside for, which to take next, and which to pay with."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, cast

from .board_cache import BoardCache
from .prices import stand_in_rate
from .purchase import Purchase
from .style import style_for
from .things import is_route, is_site, is_token

if TYPE_CHECKING:
    from rulesdsl.kernel.cards import Card
    from rulesdsl.kernel.moves import Move, Pay
    from rulesdsl.kernel.view import View

_MOST_PAYMENTS_COMPARED: Final = 12
_SPARE_USE: Final = 0.55  # the worth of a turn's other blind cards, in useful ones, while there are pieces for them
_PLENTY: Final = 7


class Hand:
    def __init__(self, view: View, board_cache: BoardCache) -> None:
        self._view = view
        self._style = style_for(view.players)
        self._board_cache = board_cache
        self._index = board_cache.move_index
        self._piles = board_cache.price_plans.piles
        self.pile = 0
        self.stale = True
        self.wilds = 0
        self.free = 0  # the pile that no purchase has a use for
        self.short = 0  # cards missing, over all the purchases
        self._wishes = (0, 0, 0)  # sets of cards, the most wanted first
        self._starters = 0
        self._scarce = 0  # the cards that will take longest to collect
        self._needs_wilds = self._wilds_are_cheap = False
        self._wilds_help = True
        self._to_lay: int | None = None  # stand-in cards, for the payment under way

    def share_out(self, purchases: list[Purchase]) -> None:
        """Sets cards aside for each purchase in turn."""
        if self.stale:
            self.pile = self._piles.of(self._view.hand)
            self.stale = False
        left = self.pile
        most_short = scarce = starters = 0
        short = urgent = needed = handy = wilds_needed = beyond_wilds = 0
        for purchase in purchases:
            if left & purchase.fields != purchase.pile:
                purchase.try_cards(left & purchase.fields)
            left -= purchase.used
            short += purchase.short
            urgent |= purchase.urgent
            needed |= purchase.needed
            handy |= purchase.handy
            starters |= purchase.starters
            if purchase.short > most_short and len(purchase.choices) <= 2:
                most_short, scarce = purchase.short, purchase.needed
            wilds_needed += purchase.wilds
            if purchase.short > purchase.most_wilds:
                beyond_wilds += purchase.short - purchase.most_wilds
        self.free = left
        self.wilds = left >> self._piles.wild_shift
        self.short = max(short, self.wilds + beyond_wilds) if beyond_wilds else short
        self._wilds_help = short - beyond_wilds > self.wilds or not beyond_wilds
        self._needs_wilds = wilds_needed > self.wilds
        self._wishes = (urgent, needed, handy)
        self._scarce, self._starters = scarce, starters

    def spare(self, card: Card) -> int:
        """How many of this card no purchase has a use for."""
        return 0 if card.wild else self._piles.count(card, self.free)

    def spare_cards(self) -> int:
        return self._piles.plain(self.free)

    def can_make_up(self, purchase: Purchase) -> bool:
        """Whether wilds, and spare cards as stand-ins, cover what it lacks."""
        stand_ins = self.spare_cards() // purchase.stand_in if purchase.stand_in else 0
        return purchase.short <= self.wilds + stand_ins

    def wants_any(self, cards: int) -> bool:
        return self._wishes[1] & cards != 0

    def pick(self, offered: int) -> Move:
        """Chooses a card to take, face up or blind."""
        index = self._index
        urgent, needed, handy = self._wishes
        wilds = offered & self._piles.wilds
        # Assume that a face-up wild costs the whole turn, until one is offered as a last pick.
        self._wilds_are_cheap |= wilds != 0 and self._view.picks_left == 1
        if wilds and (self._needs_wilds or (self._wilds_are_cheap and self._wilds_help)):
            found = wilds
        else:
            found = offered & urgent & self._scarce or offered & urgent or offered & self._scarce or offered & needed
        if not found:
            found = (wilds and self._is_wild_better() and wilds) or offered & handy
        if not found:
            for _, deck in self._decks():
                if offered & index.blind[deck]:
                    self.stale = True
                    return index.move(index.blind[deck])
        move = index.move(found or wilds or offered & index.takes)
        self.pile += self._piles.unit[move.cards[0]]
        return move

    def _is_wild_better(self) -> bool:
        """Than a turn of blind cards."""
        if self.short <= self.wilds or not self._wilds_help:
            return False
        useful = self._decks()[0][0] * self._board_cache.board.picks
        if useful >= self._style.wild_taken:
            return False
        to_place = sum(self._view.pieces().values()) - self.short
        return useful + _SPARE_USE * (self.spare_cards() < to_place / 2) < self._style.wild_taken

    def has_plenty(self) -> bool:
        """Of spare cards."""
        return self.spare_cards() >= _PLENTY

    def refill(self, moves: Sequence[Move]) -> Move:
        for _, deck in self._decks():
            for move in moves:
                if move.target == deck:
                    return move
        return moves[0]

    def _decks(self) -> list[tuple[float, str]]:
        """The decks, starting with the likeliest to give a useful card."""
        urgent, needed, handy = self._wishes
        return self._board_cache.decks_for[(needed | self._starters or handy, urgent)]

    def sees_nothing_useful(self, offered: int) -> bool:
        return not offered & self._wishes[1]

    def pay(self, moves: Sequence[Move], purchase: Purchase | None) -> Move:
        """Spare cards stand in for wilds, where they may."""
        self.stale = True
        payments = cast("list[Pay]", [move for move in moves if move.action == "pay"])
        lays = [move for move in moves if move.action == "lay"] if len(payments) < len(moves) else []
        best = self._best_payment(payments, purchase) if payments else None
        if lays and self._to_lay is None:
            self._to_lay = self._worth_laying(best)
        if best is not None and not (lays and self._to_lay):
            self._to_lay = None
            return best
        move = max(
            lays, key=lambda move: (self.spare(move.cards[0]) > 0, not move.cards[0].wild, -self.spare(move.cards[0]))
        )
        if self.spare(move.cards[0]):
            self.free -= self._piles.unit[move.cards[0]]
        self._to_lay = max((self._to_lay or 0) - 1, 0)
        return move

    def _worth_laying(self, payment: Move | None) -> int:
        target = self._view.target
        if (
            payment is None
            or self._view.phase != "pay"
            or not (is_route(target) or is_site(target) or is_token(target))
        ):
            return 0
        rate = stand_in_rate(self._view.cost(target))
        return rate and rate * min(sum([card.wild for card in payment.cards]), self.spare_cards() // rate)

    def _best_payment(self, moves: Sequence[Pay], purchase: Purchase | None) -> Move:
        """The cards set aside for the purchase; failing that, the payment that other purchases will miss least."""
        if len(moves) == 1:
            return moves[0]
        piles = self._piles
        exact = purchase.used + (purchase.short << piles.wild_shift) if purchase else -1
        ours = self.free + (purchase.used if purchase else 0)
        payments = []
        for move in moves[:_MOST_PAYMENTS_COMPARED]:
            cards = move.cards
            pile = piles.of(cards)
            if pile == exact and not move.tokens and not move.pieces:
                return move
            payments.append((move, cards, pile))

        def harm(at: int) -> float:
            move, cards, pile = payments[at]
            plain = {card for card in cards if not card.wild}
            missed = sum([max(piles.count(card, pile) - piles.count(card, ours), 0) for card in plain])
            usual = self._board_cache.token_worth.usual
            tokens = sum([usual[token] * count for token, count in move.tokens.items()]) / self._board_cache.card_worth
            return len(cards) + 2 * (missed + tokens + sum(move.pieces.values())) + 4 * (pile >> piles.wild_shift)

        return payments[min(range(len(payments)), key=harm)][0]
