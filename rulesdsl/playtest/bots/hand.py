"""A seat's cards: what they are set aside for, which to take next, and which to pay with."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .atlas import Atlas
from .graph import Link
from .prices import Price

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Building, Route
    from rulesdsl.kernel.view import View

_MOST_PAYMENTS_COMPARED = 12
_FEW_CARDS = 2


class Job:
    """A link to claim or a building to build, and how the hand stands towards it."""

    __slots__ = ("choices", "lane", "link", "may_rise", "moves", "parts", "short", "site", "spare", "used", "wilds")

    def __init__(self, link: Link | None, site: Building | None, offers: list[tuple[Route | None, Price, int]]) -> None:
        """`offers` has the lane, the price and the move's bit, for each open lane or for the site."""
        self.link = link
        self.site = site
        self.lane, price, _ = offers[0]
        self.parts = range(price.parts)
        self.may_rise = price.may_rise
        self.wilds = price.wilds
        self.choices = [(way.fits, way.fields, way.cards, lane) for lane, price, _ in offers for way in price.ways]
        self.moves = sum([bit for _, _, bit in offers])
        self.short = 0
        self.used = 0
        self.spare = False  # whether a card is left over for a surcharge


class Hand:
    def __init__(self, view: View, atlas: Atlas) -> None:
        self._view = view
        self._atlas = atlas
        self._menu = atlas.menu
        self._piles = atlas.price_list.piles
        self.pile = 0
        self.stale = True
        self.wilds = 0
        self.free = 0  # the pile that no job has a use for
        self.short = 0  # of all the jobs together
        self._wishes = (0, 0, 0, 0)  # sets of cards, the most wanted first
        self._needs_wilds = False

    def share_out(self, jobs: Sequence[Job]) -> None:
        """Sets cards aside for each job in turn."""
        if self.stale:
            self.pile = self._piles.of(self._view.hand)
            self.stale = False
        left = self.pile
        total = twice = rare = named = chosen = wilds_needed = 0
        for job in jobs:
            choices = job.choices
            job.short = job.used = 0
            for _ in job.parts:
                if len(choices) == 1:
                    fits, fields, cards, _ = choices[0]
                    short, used, helps, helps_twice = fits[left & fields]
                else:
                    short = 1 << 30
                    for choice in choices:
                        fit = choice[0][left & choice[1]]
                        if fit[0] < short:
                            short, used, helps, helps_twice = fit
                            _, fields, cards, job.lane = choice
                left -= used
                job.short += short
                job.used += used
                total += short
                if not used and len(choices) > 2:
                    chosen |= helps_twice  # any color will do for a start, so a blind card is as good
                elif job.site is not None:
                    rare |= helps
                else:
                    twice |= helps_twice
                    named |= helps
            wilds_needed += job.wilds
            if job.may_rise:
                job.spare = left & fields != 0
                if not job.spare:
                    chosen |= cards
        self.free = left
        self.short = total
        self.wilds = left >> self._piles.wild_shift
        self._needs_wilds = wilds_needed > self.wilds
        self._wishes = (rare, twice, named, chosen)

    def pick(self, offered: int, last_pick: bool) -> Move:
        """One of the cards on offer."""
        menu, wilds = self._menu, self._piles.wilds
        rare, twice, named, chosen = self._wishes
        found = offered & wilds if last_pick or self._needs_wilds else 0
        found = found or offered & rare or offered & twice or offered & named
        if not found and (0 < self.short - self.wilds <= _FEW_CARDS or (rare and _WILD_FOR_RARE)):
            found = offered & wilds
        found = found or offered & chosen
        if not found:
            for deck in self._decks():
                if offered & menu.blind[deck]:
                    self.stale = True
                    return menu.move(menu.blind[deck])
        move = menu.move(found or offered & wilds or offered & menu.takes)
        self.pile += self._piles.unit[move.cards[0]]
        return move

    def refill(self, moves: Sequence[Move]) -> Move:
        for deck in self._decks():
            for move in moves:
                if move.target == deck:
                    return move
        return moves[0]

    def _decks(self) -> list[str]:
        rare, _, named, chosen = self._wishes
        return self._atlas.best_decks[(rare | named or chosen) | self._piles.wilds]

    def pay(self, moves: Sequence[Move], job: Job | None) -> Move:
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


_WILD_FOR_RARE = 0
