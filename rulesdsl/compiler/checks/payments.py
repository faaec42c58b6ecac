"""What the kernel makes of a price: whether the box can pay it, and in how many ways."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple, assert_never

from rulesdsl.compiler.analysis.prices import Pricing
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import price_amounts
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.clauses import Clause, Cost, Discount, PriceTerm, Surcharge, WildLimit
from rulesdsl.compiler.model.expressions import IntExpr, Number
from rulesdsl.compiler.model.game import Game
from rulesdsl.kernel.pricing.one_color import Need, Way
from rulesdsl.kernel.pricing.search import Price

MOST_PAYMENTS = 1_000_000
_MOST_WAYS_TO_DISCOUNT = 2_000


class Verdict(NamedTuple):
    price: str = ""  # in words, at its cheapest
    unpayable: bool = False
    too_many_ways: bool = False
    cards: frozenset[int] = frozenset()  # those that may be laid


class Payability:
    """A price that changes in play must be payable at its cheapest, and possible to list at its dearest."""

    def __init__(self, game: Game, ranges: IntervalAnalysis, pricing: Pricing) -> None:
        self._game = game
        self._ranges = ranges
        self._pricing = pricing
        self._worth_of_box = sum(card.copies * card.value for card in game.cards)
        self._verdicts: dict[object, Verdict] = {}
        self._covers: dict[Need, int] = {}

    def verdict(self, target: Route | str, clauses: Sequence[Clause]) -> Verdict:
        """`clauses` are those that apply: one main price, and whatever stacks on it."""
        it = target if isinstance(target, Route) else list(self._game.settings.buildings).index(target)
        terms = [clause.meaning for clause in clauses if isinstance(clause.meaning, PriceTerm)]
        bounds = tuple(self._ranges.bounds(amount, it) for term in terms for amount in price_amounts(term))
        looks = (target.color, target.length) if isinstance(target, Route) else target
        key = tuple(map(id, clauses)), bounds, looks
        if key not in self._verdicts:
            self._verdicts[key] = self._judge(target, it, clauses, terms, all(low == high for low, high in bounds))
        return self._verdicts[key]

    def _judge(
        self, target: Route | str, it: Route | int, clauses: Sequence[Clause], terms: Sequence[PriceTerm], fixed: bool
    ) -> Verdict:
        def at_extreme(dearest: bool) -> list[PriceTerm]:
            def number(amount: IntExpr, high: bool) -> Number:
                return Number(int(min(max(self._ranges.bounds(amount, it)[high], 0), self._worth_of_box + 1)))

            return [_with_amounts(term, number, dearest) for term in terms]

        every_card = frozenset(card.id for card in self._game.cards)
        spaces = target.length if isinstance(target, Route) else 1
        cheapest = at_extreme(dearest=False)
        total, ways_to_discount = _size(cheapest, spaces)
        if total > self._worth_of_box:
            return Verdict(f"{total:,} cards or more", unpayable=True, cards=every_card)
        if ways_to_discount > _MOST_WAYS_TO_DISCOUNT:
            return Verdict(too_many_ways=True, cards=every_card)
        low = (self._pricing.price(target) if fixed else None) or self._price(target, clauses, cheapest)
        high = low if fixed else self._price(target, clauses, at_extreme(dearest=True))
        if self._payments(high) > MOST_PAYMENTS:
            return Verdict(str(low), too_many_ways=True, cards=every_card)
        box = high.box
        cards = frozenset(card.id for card in box.cards if card.field & high.fields or card.wild)
        # Wilds alone pay most prices, and leave the kernel nothing to search.
        payable = low.can_pay(box.pile & box.wilds.fields) or low.can_pay(box.pile)
        return Verdict(str(low), unpayable=not payable, cards=cards)

    def _price(self, target: Route | str, clauses: Sequence[Clause], terms: Sequence[PriceTerm]) -> Price:
        """The price in a game whose clauses had these plain numbers."""
        settled = tuple(clause._replace(meaning=term) for clause, term in zip(clauses, terms, strict=True))
        price = Pricing(self._game._replace(clauses=settled)).price(target)
        assert price is not None
        return price

    def _payments(self, price: Price) -> int:
        """Roughly how many piles the engine would list for a player who had hoarded half of the box."""
        total = 0
        for option in price.options:
            alike: dict[int, tuple[list[Way], int]] = {}
            for part in option:
                alike[id(part)] = part, alike.get(id(part), (part, 0))[1] + 1
            ways = [(sum(map(self._ways_to_pay, part)), times) for part, times in alike.values()]
            by_parts = math.prod(math.comb(count + times - 1, times) for count, times in ways)
            if by_parts > MOST_PAYMENTS:  # many choices of parts make the same pile
                copies = [card.copies for card in price.box.cards if card.field & price.fields or card.wild]
                by_parts = min(by_parts, _most_piles(copies, price.size))
            total += max([by_parts, *(count for count, _ in ways)])
        return total

    def _ways_to_pay(self, way: Way) -> int:
        return math.prod(map(self._ways_to_cover, way.needs))

    def _ways_to_cover(self, need: Need) -> int:
        if need not in self._covers:
            wilds = sum(card.copies for card in self._pricing.box.wilds.cards)
            self._covers[need] = _most_piles([wilds, *(card.copies for card, _ in need.weighted)], need.amount)
        return self._covers[need]


def _with_amounts(term: PriceTerm, number: Callable[[IntExpr, bool], Number], dearest: bool) -> PriceTerm:
    match term:
        case Cost():
            demands = tuple(demand._replace(amount=number(demand.amount, dearest)) for demand in term.demands)
            return replace(term, demands=demands)
        case Discount():
            return replace(term, amount=number(term.amount, not dearest))
        case WildLimit():
            return replace(term, amount=number(term.amount, True))
        case Surcharge():
            return term
        case _:
            assert_never(term)


def _size(terms: Sequence[PriceTerm], spaces: int) -> tuple[int, int]:
    """How much is asked, and in about how many ways a discount can be spread: too much of either stalls the kernel."""
    asked = places = discount = 0
    for term in terms:
        total = sum(amount.value for amount in price_amounts(term) if isinstance(amount, Number))
        if isinstance(term, Cost):
            asked += total * (spaces if term.per_space else 1)
            places += len(term.demands) * (min(spaces, 3) if term.per_space else 1)
        elif isinstance(term, Discount):
            discount += total
    return asked - discount, math.comb(min(discount, asked) + places - 1, places - 1)


def _most_piles(copies: Sequence[int], size: int) -> int:
    """The most different piles of any one size up to `size`, out of half the copies of each card."""
    halves = [(count + 1) // 2 for count in copies]
    piles = [1] + [0] * min(size, sum(halves) // 2 + 1)
    for held in halves:
        sums = [0, *accumulate(piles)]
        piles = [sums[count + 1] - sums[max(0, count - held)] for count in range(len(piles))]
        if max(piles) > MOST_PAYMENTS:
            break
    return max(piles)
