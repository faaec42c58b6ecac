"""Every route and building has one price, and the cards can pay it."""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.analysis.prices import PriceClauses, Pricing
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame, own_file, setting, to_common_cause
from rulesdsl.compiler.checks.payments import MOST_PAYMENTS, Payability
from rulesdsl.compiler.checks.player_bounds import PlayerBounds
from rulesdsl.compiler.checks.suppression import Doubt
from rulesdsl.compiler.checks.wording import route_name
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.clauses import Ban, Clause, Surcharge
from rulesdsl.compiler.model.expressions import Label
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_GRAY = "gray-routes: to claim a gray route, {}pay train cards worth its length"
_TOLL = "toll: to claim a red route, also pay {} wild cards"
_HARBOR = "harbor-cost: to build a harbor, pay {} anchor ship cards in one color"

NO_PRICE = Rule(
    "no-price",
    "error",
    "A route or building has no price.",
    "Each needs exactly one plain price: a clause with `pay`, but without `instead`, `also` or `less`.",
    "add a clause that starts `to claim` or `to build`",
    bad=examples.settings("buildings: {depot: 2}"),
    good=examples.settings("buildings: {depot: 2}") | examples.clauses("depots: to build a depot, pay 3 train cards"),
)
TWO_PRICES = Rule(
    "two-prices",
    "error",
    "A route or building has two prices.",
    "The order of clauses never matters, so the engine couldn't tell which to charge. Each has one plain price and at "
    "most one with `instead`.",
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
    def __init__(self, game: Game, ranges: IntervalAnalysis, bounds: PlayerBounds, doubts: frozenset[Doubt]) -> None:
        self._game = game
        self._in_doubt = "prices" in doubts or "settings" in game.damaged
        self._ranges = ranges
        self._bounds = bounds
        self._pricing = Pricing(game)
        self._payability = Payability(game, ranges, self._pricing)
        self._first_unpriced: dict[str, Span] = {}
        self.useful_cards: set[int] = set()  # those that can pay for something

    def run(self) -> Iterator[Diagnostic]:
        game = self._game
        alike: dict[tuple[str, ...], tuple[PriceClauses, list[Diagnostic]]] = {}
        targets: list[Route | str] = [*game.routes, *self._buildings()]
        for target in targets:
            clauses = self._pricing.clauses_for(target)
            if mistake := self._check(target, clauses):
                key = (mistake.code, *(each.name for each in clauses.about))
                alike.setdefault(key, (clauses, []))[1].append(mistake)
        for clauses, found in alike.values():
            causes = (clause.span for clause in clauses.about)
            yield from to_common_cause(game, found, *causes, own_file(game, "decks"))

    def _buildings(self) -> Iterator[str]:
        """The kinds that are in the game: in stock, and not banned outright."""
        banned = {
            kind
            for clause in self._game.clauses
            if isinstance(ban := clause.meaning, Ban) and ban.action.verb is Verb.BUILD and ban.test is None
            if ban.action.subject.link is None and all(isinstance(trait, Label) for trait in ban.action.subject.traits)
            for kind in self._ranges.evaluator.candidates(ban.action.subject)
        }
        stocks = self._game.settings.buildings.items()
        return (name for kind, (name, stock) in enumerate(stocks) if stock and kind not in banned)

    def _check(self, target: Route | str, clauses: PriceClauses) -> Diagnostic | None:
        game = self._game
        for role in ("plain", "instead"):
            if len(rivals := clauses.costs(role)) > 1:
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
            return None
        entry = [target.origin.of("length"), target.origin.span] if isinstance(target, Route) else []
        prices = [clause.span for clause in reversed(applying)]
        span = blame(game, *entry, *prices, own_file(game, "decks"), setting(game, "colors"))
        costs = f"{self._name(target)} costs {verdict.price}" if verdict.price else f"{self._name(target)} has a price"
        if verdict.too_many_ways:
            return TOO_MANY_PAYMENTS.at(span, f"{costs}, which can be paid in too many ways to list")
        rule = UNPAYABLE_ROUTE if isinstance(target, Route) else UNPAYABLE_BUILDING
        return rule.at(span, f"{costs}, which all the cards in the box can't pay")

    def _no_price(self, target: Route | str) -> Diagnostic:
        game = self._game
        if isinstance(target, Route):
            deck = target.kind if target.kind in game.decks else next(iter(game.decks), "")
            sentence = f"to claim {_a(target.kind)} route, pay {deck} cards worth its length in its color"
            name = f"{target.kind}-routes"
            span = self._first_unpriced.setdefault(target.kind, target.origin.span)
        else:
            name, sentence = f"{target}-cost", f"to build {_a(target)}, pay 2 cards in one color"
            span = setting(game, f"buildings.{target}.key") or game.settings.origin.span
        return NO_PRICE.at(
            blame(game, span, own_file(game, "rules")),
            f"no clause gives {self._name(target)} a plain price",
            f"add one under `rules` in rules.yaml, such as `{name}: {sentence}`",
        )

    def _two_prices(self, target: Route | str, rivals: Sequence[Clause], role: str) -> Diagnostic:
        first, second = rivals[0], rivals[-1]
        own_part = target.origin.of("tags") if isinstance(target, Route) else None
        both_instead = "narrow one of them, or change its `instead pay` to `also pay`"
        return TWO_PRICES.at(
            blame(self._game, second.span, first.span, own_part),
            f'both "{first.name}" and "{second.name}" set the price of {self._name(target)}',
            both_instead if role == "instead" else "",
        )

    def _name(self, target: Route | str) -> str:
        return route_name(self._game, target) if isinstance(target, Route) else _a(target)


def _a(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"
