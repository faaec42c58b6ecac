"""What the kernel makes of a price: whether the box can pay it, and in how many ways."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple, assert_never

from rulesdsl.compiler.analysis.prices import Priced, Pricing, amounts_in
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.model.board import Route, Token
from rulesdsl.compiler.model.clauses import (
    Clause,
    Cost,
    Discount,
    PieceUse,
    PriceTerm,
    Substitution,
    Surcharge,
    WildLimit,
)
from rulesdsl.compiler.model.expressions import IntExpr, Number
from rulesdsl.compiler.model.game import Game
from rulesdsl.kernel.pricing.one_color import Need, Way
from rulesdsl.kernel.pricing.quotes import PriceOffer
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

    def verdict(self, target: Priced, clauses: Sequence[Clause]) -> Verdict:
        """`clauses` are those that ever apply. One that depends on play is taken to apply whenever that helps."""
        it = list(self._game.settings.buildings).index(target) if isinstance(target, str) else target
        terms = [clause.meaning for clause in clauses if isinstance(clause.meaning, PriceTerm)]
        bounds = tuple(self._ranges.bounds(amount, it) for term in terms for amount in amounts_in(term))
        looks = target if isinstance(target, str) else (target.color, target.length if isinstance(target, Route) else 0)
        key = tuple(map(id, clauses)), bounds, looks
        if key not in self._verdicts:
            self._verdicts[key] = self._judge(target, it, terms)
        return self._verdicts[key]

    def _judge(self, target: Priced, it: Route | Token | int, terms: Sequence[PriceTerm]) -> Verdict:
        def number(amount: IntExpr, high: bool) -> Number:
            return Number(int(min(max(self._ranges.bounds(amount, it)[high], 0), self._worth_of_box + 1)))

        cheapest = [_with_amounts(term, number, False) for term in terms if term.test is None or not _raises(term)]
        dearest = [_with_amounts(term, number, True) for term in terms if term.test is None or not _lowers(term)]
        mains = zip(_mains(cheapest), _mains(dearest), strict=True)
        verdicts = [
            self._judge_main(target, [low, *_stacked(cheapest)], [high, *_stacked(dearest)]) for low, high in mains
        ]
        worst = next((each for each in verdicts if each.too_many_ways), verdicts[0])
        cards = frozenset[int]().union(*(each.cards for each in verdicts))
        return worst._replace(unpayable=all(each.unpayable for each in verdicts), cards=cards)

    def _judge_main(self, target: Priced, cheapest: list[PriceTerm], dearest: list[PriceTerm]) -> Verdict:
        every_card = frozenset(card.id for card in self._game.cards)
        total, ways_to_discount = _size(cheapest, target.length if isinstance(target, Route) else 1)
        if total > self._worth_of_box:
            return Verdict(f"{total:,} cards or more", unpayable=True, cards=every_card)
        if ways_to_discount > _MOST_WAYS_TO_DISCOUNT:
            return Verdict(too_many_ways=True, cards=every_card)
        low, high = (self._pricing.quote(target, terms).offers for terms in (cheapest, dearest))
        words = str(low[0].price)
        if any(self._payments(offer.price) > MOST_PAYMENTS for offer in high):
            return Verdict(words, too_many_ways=True, cards=every_card)
        box = self._pricing.box
        cards = {card.id for card in box.cards for each in high if card.field & each.price.fields or card.wild}
        cards.update(*(term.cards for term in cheapest if isinstance(term, Substitution)))
        return Verdict(words, unpayable=not any(map(self._box_can_pay, low)), cards=frozenset(cards))

    def _box_can_pay(self, offer: PriceOffer) -> bool:
        box = self._pricing.box
        # Wilds alone pay most prices, and leave the kernel nothing to search.
        return offer.price.can_pay(box.pile & box.wilds.fields) or offer.can_pay(box.pile)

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


def _mains(terms: Sequence[PriceTerm]) -> list[Cost]:
    """Each price that may be the one paid, on its own."""
    costs = [term for term in terms if isinstance(term, Cost) and term.role != "also"]
    return [replace(each, role="plain", alternatives=()) for cost in costs for each in (cost, *cost.alternatives)]


def _stacked(terms: Sequence[PriceTerm]) -> list[PriceTerm]:
    return [term for term in terms if not isinstance(term, Cost) or term.role == "also"]


def _raises(term: PriceTerm) -> bool:
    return isinstance(term, WildLimit) or (isinstance(term, Cost) and term.role == "also")


def _lowers(term: PriceTerm) -> bool:
    """Whether it lessens the ways to pay."""
    return isinstance(term, WildLimit | Discount)


def _with_amounts(term: PriceTerm, number: Callable[[IntExpr, bool], Number], dearest: bool) -> PriceTerm:
    """In cards alone."""
    match term:
        case Cost():
            demands = tuple(demand._replace(amount=number(demand.amount, dearest)) for demand in term.demands)
            others = (_with_amounts(each, number, dearest) for each in term.alternatives)
            alternatives = tuple(each for each in others if isinstance(each, Cost))
            return replace(term, demands=demands, charges=(), alternatives=alternatives)
        case Discount():
            return replace(term, amount=number(term.amount, not dearest))
        case WildLimit():
            return replace(term, amount=number(term.amount, True))
        case Surcharge() | Substitution() | PieceUse():
            return term
        case _:
            assert_never(term)


def _size(terms: Sequence[PriceTerm], spaces: int) -> tuple[int, int]:
    """How much is asked, and in about how many ways a discount can be spread: too much of either stalls the kernel."""
    asked = places = discount = 0
    for term in terms:
        if isinstance(term, Cost):
            asked += min(_cards_asked(each, spaces) for each in (term, *term.alternatives))
            places += len(term.demands) * (min(spaces, 3) if term.per_space else 1)
        elif isinstance(term, Discount) and isinstance(term.amount, Number):
            discount += term.amount.value
    places = max(places, 1)
    return asked - discount, math.comb(min(discount, asked) + places - 1, places - 1)


def _cards_asked(cost: Cost, spaces: int) -> int:
    total = sum(demand.amount.value for demand in cost.demands if isinstance(demand.amount, Number))
    return total * (spaces if cost.per_space else 1)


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
