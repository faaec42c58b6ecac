"""Which price clauses apply to a route or building, and what they come to, as the engine will charge it."""

from typing import NamedTuple, assert_never

from rulesdsl.compiler.language.ir.evaluator import Evaluator, is_static
from rulesdsl.compiler.language.ir.walk import price_amounts, reads_it
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.clauses import Clause, Cost, Discount, PriceTerm, Surcharge, WildLimit
from rulesdsl.compiler.model.expressions import IntExpr
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb
from rulesdsl.kernel import cards
from rulesdsl.kernel.bits import mask_of
from rulesdsl.kernel.pricing import terms as prices
from rulesdsl.kernel.pricing.search import Price, PriceList


class PriceClauses(NamedTuple):
    """Every Cost, Discount, WildLimit and Surcharge about one route or building, in the game's order."""

    about: list[Clause]

    def costs(self, role: str) -> list[Clause]:
        return [clause for clause in self.about if isinstance(clause.meaning, Cost) and clause.meaning.role == role]

    @property
    def applying(self) -> list[Clause]:
        """An `instead` price replaces the plain one; the rest stack."""
        replaced = self.costs("plain") if self.costs("instead") else []
        return [clause for clause in self.about if clause not in replaced]


class Pricing:
    """A target is a route, or the name of a kind of building."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._evaluator = Evaluator(game)
        self.box = cards.Box(
            [cards.Card(c.id, c.name, c.deck, c.color, c.copies, c.value, c.wild) for c in game.cards],
            game.settings.colors,
        )
        self._price_list = PriceList(self.box)
        self._terms = [
            (clause, clause.meaning.action.verb, self.covered_by(clause.meaning))
            for clause in game.clauses
            if isinstance(clause.meaning, PriceTerm)
        ]

    def covered_by(self, term: PriceTerm) -> frozenset[int]:
        """The ids of the routes, or the places of the kinds of building, that a price clause is about."""
        return frozenset(self._evaluator.candidates(term.action.subject))

    def clauses_for(self, target: Route | str) -> PriceClauses:
        if isinstance(target, Route):
            verb, place = Verb.CLAIM, target.id
        else:
            verb, place = Verb.BUILD, list(self._game.settings.buildings).index(target)
        return PriceClauses([clause for clause, about, covered in self._terms if about == verb and place in covered])

    def price(self, target: Route | str) -> Price | None:
        """None if it has no price, or two, or if an amount is known only in play (or, for a building, by its city)."""
        terms = [
            clause.meaning for clause in self.clauses_for(target).applying if isinstance(clause.meaning, PriceTerm)
        ]
        mains, extras, discounts, limits = [], [], [], []
        for term in terms:
            match term:
                case Cost(role="also"):
                    extras.append(term)
                case Cost():
                    mains.append(term)
                case Discount():
                    discounts.append(term)
                case WildLimit():
                    limits.append(term)
                case Surcharge():
                    pass  # asked for after the price is laid
                case _:
                    assert_never(term)
        route = target if isinstance(target, Route) else None
        sums = [amount for term in terms for amount in price_amounts(term)]
        if len(mains) != 1 or not all(is_static(each) and (route is not None or not reads_it(each)) for each in sums):
            return None
        return self._price_list.price(
            prices.combine(
                self._option(mains[0], route),
                tuple(part for extra in extras for part in self._option(extra, route)),
                sum(self._number(discount.amount, route) for discount in discounts),
                min((self._number(limit.amount, route) for limit in limits), default=prices.NO_LIMIT),
            )
        )

    def _number(self, amount: IntExpr, route: Route | None) -> int:
        return max(self._evaluator.number(amount, route), 0)

    def _option(self, cost: Cost, route: Route | None) -> prices.Option:
        demands = [
            (mask_of(demand.cards), self._number(demand.amount, route), demand.by_value, demand.words)
            for demand in cost.demands
        ]
        colors = {"any": prices.ANY_COLORS, "one": prices.GRAY, "its": route.color if route else prices.GRAY}
        return prices.pay(*demands, color=colors[cost.color], times=route.length if route and cost.per_space else 1)
