"""Every route, building and token on sale has one price, and a player can pay it."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from rulesdsl.common.diagnostics.fixes import Offer
from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.text import counted
from rulesdsl.compiler.analysis.prices import PriceClauses, Priced, Pricing
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame, own_file, setting, to_common_cause
from rulesdsl.compiler.checks.flows import Flows
from rulesdsl.compiler.checks.overlap import can_all_hold
from rulesdsl.compiler.checks.payments import MOST_PAYMENTS, Payability
from rulesdsl.compiler.checks.player_bounds import PlayerBounds
from rulesdsl.compiler.checks.suppression import Doubt
from rulesdsl.compiler.checks.wording import route_name
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.model.board import Route, Token
from rulesdsl.compiler.model.clauses import Ban, Clause, Cost, Surcharge
from rulesdsl.compiler.model.expressions import Label
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_GRAY = "gray-routes: to claim a gray route, {}pay train cards worth its length in any color"
_TOLL = "toll: to claim a red route, also pay {} wild cards"
_HARBOR = "harbor-cost: to build a harbor, pay {} anchor ship cards in one color"
_SHOP = examples.tokens("medal: {bank: 10}")
_MEDALS = ("shop: before your action, you may buy a medal", "medal-points: at the end, score 2 per medal")
_MEDAL_COST = "medal-cost: to buy a medal, pay {} wild cards"
_FEE = "fee: to claim a red route, also pay 3 coins"

NO_PRICE = Rule(
    "no-price",
    "error",
    "A route, a building or a token on sale has no price.",
    "Each needs exactly one plain price: a clause with `pay`, but without `instead`, `also` or `less`.",
    "add a clause that starts `to claim`, `to build` or `to buy`",
    bad=examples.settings("buildings: {depot: 2}"),
    good=examples.settings("buildings: {depot: 2}") | examples.clauses("depots: to build a depot, pay 3 train cards"),
)
TWO_PRICES = Rule(
    "two-prices",
    "error",
    "A route or building has two prices.",
    "The order of clauses never matters, so the engine couldn't tell which to charge. Each has one plain price, and at "
    "any moment at most one with `instead`.",
    "write `instead pay` to replace a price or `also pay` to add to it, or narrow one of the clauses",
    bad=examples.clauses(_GRAY.format("")),
    good=examples.clauses(_GRAY.format("instead ")),
)
UNPAYABLE_ROUTE = Rule(
    "unpayable-route",
    "error",
    "The decks can never pay for a route.",
    "Not even a player who held every card in the box could claim it.",
    "shorten the route, lower its price, or add cards",
    bad=examples.clauses(_TOLL.format(15)),
    good=examples.clauses(_TOLL.format(2)),
)
UNPAYABLE_BUILDING = Rule(
    "unpayable-building",
    "error",
    "The decks can never pay for a building.",
    "Not even a player who held every card in the box could build it.",
    "lower its price, or add cards",
    bad=examples.clauses(_HARBOR.format(20)),
    good=examples.clauses(_HARBOR.format(4)),
    base="world",
)
UNPAYABLE_TOKEN = Rule(
    "unpayable-token",
    "error",
    "The decks can never pay for a token.",
    "Not even a player who held every card in the box could buy it.",
    "lower its price, or add cards",
    bad=_SHOP | examples.clauses(*_MEDALS, _MEDAL_COST.format(15)),
    good=_SHOP | examples.clauses(*_MEDALS, _MEDAL_COST.format(2)),
)
PRICE_BEYOND_MEANS = Rule(
    "price-beyond-means",
    "error",
    "A price asks for more tokens than a player can ever hold.",
    "Either nothing gives the token to a player, or the game has too few, so nobody could pay.",
    "lower the price, or give players a way to get enough",
    bad=examples.tokens("coin: {each: 2}") | examples.clauses(_FEE),
    good=examples.tokens("coin: {each: 20}") | examples.clauses(_FEE),
)
TOO_MANY_PAYMENTS = Rule(
    "too-many-payments",
    "error",
    "A price can be paid in too many ways.",
    "The engine offers a player every legal payment. If a hand of half the box could pay in more than about "
    f"{MOST_PAYMENTS:,} ways, listing them would stall the game.",
    "ask for fewer cards, of one deck, or `in one color`",
    bad=examples.clauses("harbor-cost: to build a harbor, pay 12 cards"),
    good=examples.clauses("harbor-cost: to build a harbor, pay 12 cards in one color"),
    base="world",
)


class PriceChecks:
    def __init__(
        self, game: Game, ranges: IntervalAnalysis, bounds: PlayerBounds, flows: Flows, doubts: frozenset[Doubt]
    ) -> None:
        self._game = game
        self._in_doubt = "prices" in doubts or "settings" in game.damaged
        self._ranges = ranges
        self._bounds = bounds
        self._flows = flows
        self._pricing = Pricing(game)
        self._payability = Payability(game, ranges, self._pricing)
        self._first_unpriced: dict[str, Span] = {}
        self.useful_cards: set[int] = set()  # those that can pay for something

    def run(self) -> Iterator[Diagnostic]:
        game = self._game
        alike: dict[tuple[str, ...], tuple[PriceClauses, list[Diagnostic]]] = {}
        on_sale = [game.tokens[id] for id in sorted(self._flows.performed(Verb.BUY, paid=True))]
        targets: list[Priced] = [*game.routes, *self._buildings(), *on_sale]
        for target in targets:
            clauses = self._pricing.clauses_for(target)
            if mistake := self._check(target, clauses):
                key = (mistake.code, *(each.name for each in clauses.about))
                alike.setdefault(key, (clauses, []))[1].append(mistake)
        for clauses, found in alike.values():
            causes = (clause.span for clause in clauses.about)
            yield from to_common_cause(game, found, *causes, own_file(game, "decks"))

    def _buildings(self) -> Iterator[str]:
        """The kinds that are in the game: in stock, built at a price, and not banned outright."""
        banned = {
            kind
            for clause in self._game.clauses
            if isinstance(ban := clause.meaning, Ban) and ban.action.verb is Verb.BUILD and ban.test is None
            if ban.action.subject.link is None and all(isinstance(trait, Label) for trait in ban.action.subject.traits)
            for kind in self._ranges.evaluator.candidates(ban.action.subject)
        }
        stocks = self._game.settings.buildings.items()
        paid_for = self._flows.buildable(paid=True) - banned
        return (name for kind, (name, stock) in enumerate(stocks) if stock and kind in paid_for)

    def _check(self, target: Priced, clauses: PriceClauses) -> Diagnostic | None:
        game = self._game
        for role in ("plain", "instead"):
            if rivals := self._at_once(target, clauses.costs(role)):
                return self._two_prices(target, rivals, role)
        if self._in_doubt:
            return None
        if not clauses.costs("plain"):
            return self._no_price(target) if game.has_board else None
        applying = clauses.applying
        if game.damaged & {"cards", "tables"} or not game.cards:
            return None
        if isinstance(target, Route) and target.id in self._bounds.too_long:
            return None
        verdict = self._payability.verdict(target, applying)
        self.useful_cards |= verdict.cards
        self.useful_cards.update(*(each.meaning.cards for each in applying if isinstance(each.meaning, Surcharge)))
        if not verdict.unpayable and not verdict.too_many_ways:
            return None if game.damaged else self._beyond_means(target, applying)
        entry = [target.origin.of("length"), target.origin.span] if isinstance(target, Route) else []
        prices = [clause.span for clause in reversed(applying)]
        span = blame(game, *entry, *prices, own_file(game, "decks"), setting(game, "colors"))
        costs = f"{self._name(target)} costs {verdict.price}" if verdict.price else f"{self._name(target)} has a price"
        if verdict.too_many_ways:
            return TOO_MANY_PAYMENTS.at(span, f"{costs}, which can be paid in too many ways to list")
        rule = UNPAYABLE_TOKEN if isinstance(target, Token) else UNPAYABLE_BUILDING
        rule = UNPAYABLE_ROUTE if isinstance(target, Route) else rule
        return rule.at(span, f"{costs}, which all the cards in the box can't pay")

    def _it(self, target: Priced) -> Route | Token | int:
        return list(self._game.settings.buildings).index(target) if isinstance(target, str) else target

    def _at_once(self, target: Priced, prices: Sequence[Clause]) -> Sequence[Clause]:
        """Two that can both apply, if there are any."""
        for pair in reversed(list(combinations(prices, 2))):
            tests = [each.meaning.test for each in pair if isinstance(each.meaning, Cost) and each.meaning.test]
            if can_all_hold(self._ranges, tests, self._it(target)):
                return pair
        return ()

    def _beyond_means(self, target: Priced, applying: Sequence[Clause]) -> Diagnostic | None:
        """Each `also` that always applies must be payable, and so must one of the other prices."""
        costs = [(each, each.meaning) for each in applying if isinstance(each.meaning, Cost)]
        choices = [[each] for each in costs if each[1].role == "also" and each[1].test is None]
        for choice in [[each for each in costs if each[1].role != "also"], *choices]:
            lacks = [self._lack(price, target) for _, cost in choice for price in (cost, *cost.alternatives)]
            if all(lacks):
                return PRICE_BEYOND_MEANS.at(
                    blame(self._game, choice[0][0].span, own_file(self._game, "tokens")),
                    f"{self._name(target)} costs {lacks[0]}",
                )
        return None

    def _lack(self, price: Cost, target: Priced) -> str:
        for charge in price.charges:
            sorts = self._pricing.sorts_in(charge)
            if charge.things.noun == "token" and sorts:
                due, most = (
                    self._ranges.bounds(charge.amount, self._it(target)).low,
                    sum(map(self._flows.most_held, sorts)),
                )
                if due > most:
                    token = self._game.tokens[sorts[0]]
                    lack = f"a player can hold at most {most}" if most else "nothing gives a player any"
                    return f"{counted(int(due), f'{token.name if len(sorts) == 1 else token.kind} token')}, but {lack}"
        return ""

    def _no_price(self, target: Priced) -> Diagnostic:
        game = self._game
        if isinstance(target, Route):
            deck = target.kind if target.kind in game.decks else next(iter(game.decks), "")
            sentence = f"to claim {_a(target.kind)} route, pay {deck} cards worth its length in its color"
            name = f"{target.kind}-routes"
            span = self._first_unpriced.setdefault(target.kind, target.origin.span)
        elif isinstance(target, Token):
            name, sentence = f"{target.kind}-cost", f"to buy {_a(target.kind)}, pay 2 wild cards"
            span = self._first_unpriced.setdefault(target.kind, target.origin.span)
        else:
            name, sentence = f"{target}-cost", f"to build {_a(target)}, pay 2 cards in one color"
            span = setting(game, f"buildings.{target}.key") or game.settings.origin.span
        return NO_PRICE.at(
            blame(game, span, own_file(game, "rules")),
            f"no clause gives {self._name(target)} a plain price",
            f"add one under `rules` in rules.yaml, such as `{name}: {sentence}`",
        )

    def _two_prices(self, target: Priced, rivals: Sequence[Clause], role: str) -> Diagnostic:
        first, second = rivals[0], rivals[-1]
        own_part = target.origin.of("tags") if isinstance(target, Route) else None
        both_instead = "narrow one of them, or change its `instead pay` to `also pay`"
        found = TWO_PRICES.at(
            blame(self._game, second.span, first.span, own_part),
            f'both "{first.name}" and "{second.name}" set the price of {self._name(target)}',
            both_instead if role == "instead" else "",
        )
        own, other = (first, second) if found.span == first.span else (second, first)
        return found.offering(*self._mends(own, other, found.help)) if found.span == own.span else found

    def _mends(self, own: Clause, other: Clause, help: str) -> Iterator[Offer]:
        if not self._game.owns(other.name_span):
            label = f'to replace "{other.name}", give this clause that name:'
            yield Offer(label, own.text, name=other.name, supersedes=help)
        for label, verb in (("to replace that price", "instead pay"), ("to add to that price", "also pay")):
            if (text := re.sub(r"\b(instead )?pay\b", verb, own.text, count=1)) != own.text:
                yield Offer(f"{label}, write", text, supersedes=help)

    def _name(self, target: Priced) -> str:
        if isinstance(target, Route):
            return route_name(self._game, target)
        return _a(target.name if isinstance(target, Token) else target)


def _a(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"
