"""Which price clauses apply to a route, building or token, and what they come to, as the engine will charge it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias, assert_never

from rulesdsl.compiler.language.ir.evaluator import Evaluator, is_static
from rulesdsl.compiler.model import clauses as cl
from rulesdsl.compiler.model.board import Route, Token
from rulesdsl.compiler.model.clauses import Clause, Cost, PriceTerm
from rulesdsl.compiler.model.expressions import IntExpr, Label, On, SetExpr, Subject
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb
from rulesdsl.kernel import cards
from rulesdsl.kernel.bits import mask_of
from rulesdsl.kernel.pricing import terms as prices
from rulesdsl.kernel.pricing.quotes import NOTHING, Ask, Quote, QuoteList, any_of, together

Priced: TypeAlias = Route | Token | str  # a str is the name of a kind of building


class PriceClauses(NamedTuple):
    """Every PriceTerm about one target, in the game's order."""

    about: list[Clause]

    def costs(self, role: str) -> list[Clause]:
        return [clause for clause in self.about if isinstance(clause.meaning, Cost) and clause.meaning.role == role]

    @property
    def applying(self) -> list[Clause]:
        """Those that ever do. An `instead` price replaces the plain one while it applies; the rest stack."""
        always = any(isinstance(each.meaning, Cost) and each.meaning.test is None for each in self.costs("instead"))
        replaced = self.costs("plain") if always else []
        return [clause for clause in self.about if clause not in replaced]


def amounts_in(term: PriceTerm) -> list[IntExpr]:
    """The numbers of cards, tokens and pieces that a price clause works out."""
    match term:
        case Cost():
            own = [*(demand.amount for demand in term.demands), *(charge.amount for charge in term.charges)]
            return own + [amount for each in term.alternatives for amount in amounts_in(each)]
        case cl.Discount() | cl.WildLimit() | cl.PieceUse():
            return [term.amount]
        case cl.Surcharge() | cl.Substitution():
            return []
        case _:
            assert_never(term)


def color_tokens(game: Game, cost: Cost) -> frozenset[int]:
    """The tokens that color a price, if it takes its color from simply those of some sorts on the route."""
    things = cost.color_from
    if things is None or cost.action.verb is not Verb.CLAIM or things.holder != On(Subject.IT) or things.link:
        return frozenset()
    if not all(isinstance(trait, Label) for trait in things.traits):
        return frozenset()
    return frozenset(_labelled(things, len(game.tokens)))


def _labelled(things: SetExpr, among: int) -> list[int]:
    return sorted(set(range(among)).intersection(*(each.members for each in things.traits if isinstance(each, Label))))


class Pricing:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._evaluator = Evaluator(game)
        self.box = cards.Box(
            [cards.Card(c.id, c.name, c.deck, c.color, c.copies, c.value, c.wild) for c in game.cards],
            game.settings.colors,
        )
        self._quotes = QuoteList(self.box)
        self._terms = [
            (clause, term.action and term.action.verb, self.covered_by(term))
            for clause in game.clauses
            if isinstance(term := clause.meaning, PriceTerm)
        ]

    def covered_by(self, term: PriceTerm) -> frozenset[int]:
        """The ids of the routes or tokens, or the places of the kinds of building, that a price clause names."""
        return frozenset(() if term.action is None else self._evaluator.candidates(term.action.subject))

    def sorts_in(self, charge: cl.Charge) -> list[int]:
        """The ids of the tokens, or the places of the kinds of piece, that meet it."""
        game = self._game
        return _labelled(charge.things, len(game.tokens if charge.things.noun == "token" else game.settings.pieces))

    def clauses_for(self, target: Priced) -> PriceClauses:
        if isinstance(target, str):
            verb, place = Verb.BUILD, list(self._game.settings.buildings).index(target)
        else:
            verb, place = Verb.CLAIM if isinstance(target, Route) else Verb.BUY, target.id
        return PriceClauses(
            [each for each, about, covered in self._terms if about is None or (about == verb and place in covered)]
        )

    def quote(self, target: Priced, terms: Sequence[PriceTerm]) -> Quote:
        """What these terms come to if all their tests hold. Their amounts must be static.

        A color that a token gives is taken to be any one color.
        """
        it = None if isinstance(target, str) else target
        costs = [term for term in terms if isinstance(term, Cost)]
        usual = [cost for cost in costs if cost.role == "instead"] or [cost for cost in costs if cost.role == "plain"]
        options = [cost for cost in costs if cost.role == "option"]
        extras: tuple[Ask, ...] = (NOTHING,)
        for cost in costs:
            extras = together(extras, self._asks(cost, it)) if cost.role == "also" else extras
        return self._quotes.quote(
            tuple(ask for cost in usual[:1] + options for ask in self._asks(cost, it)) or (NOTHING,),
            extras,
            sum(self._number(term.amount, it) for term in terms if isinstance(term, cl.Discount)),
            min((self._number(t.amount, it) for t in terms if isinstance(t, cl.WildLimit)), default=prices.NO_LIMIT),
            tuple((t.count, mask_of(t.cards), t.as_wild) for t in terms if isinstance(t, cl.Substitution)),
            to_nothing=any(term.to_nothing for term in terms if isinstance(term, cl.Discount)),
        )

    def pieces(self, route: Route) -> int:
        """How many of its own kind a claim usually takes: with those that its price adds, whatever happens in play."""
        terms = [term for term in self._terms_for(route) if term.test is None]
        return self._pieces(route, terms, route.length, lambda choices: choices[0])

    def cards(self, route: Route) -> int:
        """How many cards worth 1 a claim usually takes, leaving aside whatever depends on play."""
        costs = [term for term in self._terms_for(route) if isinstance(term, Cost) and term.test is None]
        usual = [cost for cost in costs if cost.role in ("plain", "instead")][:1]  # a second is an error of its own
        return sum(
            self._number(demand.amount, route) * (route.length if cost.per_space else 1)
            for cost in [*usual, *(cost for cost in costs if cost.role == "also")]
            for demand in cost.demands
            if is_static(demand.amount)
        )

    def fewest_pieces(self, route: Route) -> int:
        """How many of its own kind a claim takes at best. An amount that depends on play may be 0."""
        terms = [term for term in self._terms_for(route) if term.test is None or not _adds(term)]
        return self._pieces(route, terms, 0, min)

    def _terms_for(self, route: Route) -> list[PriceTerm]:
        return [each.meaning for each in self.clauses_for(route).applying if isinstance(each.meaning, PriceTerm)]

    def _pieces(self, route: Route, terms: list[PriceTerm], unknown: int, pick: Callable[[list[int]], int]) -> int:
        uses = [term for term in terms if isinstance(term, cl.PieceUse)]
        own = [self._number(use.amount, route) if is_static(use.amount) else unknown for use in uses]
        own += [] if any(use.test is None for use in uses) else [route.length]
        costs = sorted((term for term in terms if isinstance(term, Cost)), key=lambda cost: cost.role == "option")
        mains = [count for cost in costs if cost.role != "also" for count in self._levied(cost, route)]
        extras = sum(pick(self._levied(cost, route)) for cost in costs if cost.role == "also")
        return min(own) + pick(mains or [0]) + extras

    def _levied(self, cost: Cost, route: Route) -> list[int]:
        """For each way to pay it, the pieces of the route's own kind that it is sure to take."""
        kind = [place for place, name in enumerate(self._game.settings.pieces) if name == route.kind]
        return [
            sum(
                self._number(charge.amount, route)
                for charge in each.charges
                if charge.things.noun == "piece" and self.sorts_in(charge) == kind and is_static(charge.amount)
            )
            for each in (cost, *cost.alternatives)
        ]

    def _number(self, amount: IntExpr, it: Route | Token | None) -> int:
        return max(self._evaluator.number(amount, it), 0)

    def _asks(self, cost: Cost, it: Route | Token | None) -> tuple[Ask, ...]:
        demands = [
            (mask_of(demand.cards), self._number(demand.amount, it), demand.by_value, demand.words)
            for demand in cost.demands
        ]
        own = it.color if it is not None and cost.color_from is None else None
        colors = {"any": prices.ANY_COLORS, "one": prices.GRAY, "its": own or prices.GRAY}
        times = it.length if isinstance(it, Route) and cost.per_space else 1
        asks: tuple[Ask, ...] = ((prices.pay(*demands, color=colors[cost.color], times=times), (), ()),)
        for charge in cost.charges:
            amount = self._number(charge.amount, it)
            asks = together(asks, any_of(tuple(self.sorts_in(charge)), amount, charge.things.noun == "piece"))
        return asks + tuple(ask for each in cost.alternatives for ask in self._asks(each, it))


def _adds(term: PriceTerm) -> bool:
    return isinstance(term, Cost) and term.role == "also"


def pieces_by_route(game: Game, fewest: bool = False) -> list[int]:
    """By id, the pieces that each route usually takes; or the `fewest` that it ever does, for a proof."""
    terms = (clause.meaning for clause in game.clauses)
    if game.damaged & {"settings", "tables"} or not any(map(_is_about_pieces, terms)):
        return [route.length for route in game.routes]
    pricing = Pricing(game)
    return [pricing.fewest_pieces(route) if fewest else pricing.pieces(route) for route in game.routes]


def extra_cards(game: Game) -> dict[int, int]:
    """By id, the routes whose fixed price asks for more than a card a space, with how many more."""
    if game.damaged & {"settings", "tables", "cards"}:
        return {}
    pricing = Pricing(game)
    return {route.id: extra for route in game.routes if (extra := pricing.cards(route) - route.length) > 0}


def _is_about_pieces(meaning: cl.ClauseIR) -> bool:
    if isinstance(meaning, Cost):
        return any(
            charge.things.noun == "piece" for each in (meaning, *meaning.alternatives) for charge in each.charges
        )
    return isinstance(meaning, cl.PieceUse)
