"""Which routes, or which tokens, a player can pay for, where a plain table of prices in cards can't tell."""

from collections.abc import Sequence
from typing import Any, Final, Generic, TypeVar

from .bills import Bill, Setting
from .bits import ids, mask_of
from .board import Board
from .holding_queries import sorts_in
from .pricing.quotes import Quote
from .pricing.shelves import Shelf
from .pricing.terms import GRAY
from .state import Player, State
from .tariffs import Charge, Term, first_color

It = TypeVar("It")

_MOST_SHELVES_REMEMBERED: Final = 256


class Stall(Generic[It]):
    """Sells those of some `targets` that are `on_sale`. They are sorted by their Setting, and looked up on a Shelf.

    Only a price whose amounts depend on play is worked out target by target. The caller answers for the cards of those
    that are `paid_in_cards`.
    """

    def __init__(
        self,
        blank: State,
        targets: Sequence[It],
        bills: list[Bill[It]],
        terms: list[Term],
        on_sale: int,
        paid_in_cards: int = 0,
    ) -> None:
        self._blank = blank
        self._targets = list(targets)
        self._bills = bills
        self._paid_in_cards = paid_in_cards
        self._varying = on_sale & mask_of([id for id, bill in enumerate(bills) if bill.amounts_vary])
        self._shelved: int = on_sale ^ self._varying
        tested = [each for each in terms if each.when is not None and each.on & self._shelved]
        self._tested_once = [each for each in tested if not each.about_it]
        self._tested_for_each = [each for each in tested if each.about_it]
        self._colored = [
            (each, _tokens_by_color(blank.board, each.colored_by))
            for each in terms
            if isinstance(each, Charge) and each.colored_by
        ]
        self._shelves: dict[Setting, tuple[Shelf, int]] = {}

    def affordable(self, state: State, you: Player, targets: int) -> int:
        found = 0
        if self._varying:
            for id in ids(targets & self._varying):
                if can_pay(self._bills[id].quote(state, you, self._targets[id]), you):
                    found |= 1 << id
            targets &= self._shelved
        common: Setting = ()
        for term in self._tested_once:
            if targets & term.on and term.when is not None and term.when(state, you, None):
                common += term.holding
        if self._tested_for_each or self._colored:
            for setting, some in self._by_setting(state, you, common, targets):
                found |= self._shelf(setting, some).affordable(you.hand, you.tokens, you.pieces, some)
            return found
        shelf = (self._shelves.get(common) or self._stock(common, targets))[0]
        return found | shelf.affordable(you.hand, you.tokens, you.pieces, targets)

    def _by_setting(self, state: State, you: Player, common: Setting, targets: int) -> list[tuple[Setting, int]]:
        groups: list[tuple[Setting, int]] = [(common, targets)]
        for term in self._tested_for_each:
            when, holding = term.when, targets & term.on
            if holding and term.where is not None:
                holding &= term.where(state, you, holding)
            elif holding and when is not None:
                holding = mask_of([id for id in ids(holding) if when(state, you, self._targets[id])])
            if holding:
                groups = _split(groups, term, [("", holding)])
        for charge, tokens_by_color in self._colored:
            groups = _split(groups, charge, _routes_by_color(state, charge, tokens_by_color))
        return groups

    def _shelf(self, setting: Setting, targets: int) -> Shelf:
        known = self._shelves.get(setting)
        if known is None:
            return self._stock(setting, targets)[0]
        return self._stock(setting, targets | known[1])[0] if targets & ~known[1] else known[0]

    def _stock(self, setting: Setting, seen: int) -> tuple[Shelf, int]:
        """A shelf, and the targets on it. Those `seen` have been found in this setting."""
        stocked, blank = self._shelved, self._blank
        for term, color in setting:
            if color:
                stocked &= term.on
            elif term.about_it:  # its amounts may exist only where its test has been seen to hold
                stocked &= seen
        by_quote: dict[Quote, int] = {}
        for id in ids(stocked):
            quote = self._bills[id].quote_in(setting, blank, blank.you, self._targets[id])
            by_quote[quote] = by_quote.get(quote, 0) | 1 << id
        if len(self._shelves) >= _MOST_SHELVES_REMEMBERED:
            self._shelves.clear()
        known = self._shelves[setting] = Shelf(blank.board.box, by_quote, self._paid_in_cards), stocked
        return known


def can_pay(quote: Quote, you: Player) -> bool:
    if quote.only_cards is not None and not quote.laying:
        return quote.only_cards.can_pay(you.hand)
    for offer in quote.offers:  # noqa: SIM110 (a generator would cost more than the test)
        if quote.within_means(offer, you.tokens, you.pieces) and offer.can_pay(you.hand):
            return True
    return False


def _tokens_by_color(board: Board, tokens: int) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for id in ids(tokens):
        found.setdefault(board.tokens[id].color or GRAY, []).append(id)
    return found


def _routes_by_color(state: State, charge: Charge[Any], tokens_by_color: dict[str, list[int]]) -> list[tuple[str, int]]:
    """A route with tokens of several colors has the first token's."""
    found: list[tuple[str, int]] = []
    routes_with, seen, mixed = state.routes_with, 0, 0
    for color, tokens in tokens_by_color.items():
        routes = 0
        for id in tokens:
            routes |= routes_with[id]
        if routes:
            mixed |= seen & routes
            seen |= routes
            found.append((color, routes & charge.on))
    for route in state.board.routes_in(mixed) if mixed else []:
        first = first_color(state.board, sorts_in(state.on_route[route.id]) & charge.colored_by)
        found = [(color, routes if color == first else routes & route.others) for color, routes in found]
    return found


def _split(groups: list[tuple[Setting, int]], term: Term, parts: list[tuple[str, int]]) -> list[tuple[Setting, int]]:
    """Each part of the routes gains an entry in its setting."""
    found: list[tuple[Setting, int]] = []
    for setting, routes in groups:
        for color, part in parts:
            if routes & part:
                found.append(((*setting, (term, color)), routes & part))
                routes &= ~part
        if routes:
            found.append((setting, routes))
    return found
