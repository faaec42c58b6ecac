"""What the clauses say of routes and cities that a picture should show. No tag is known by its name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from enum import Enum
from typing import NamedTuple, TypeVar

from rulesdsl.compiler.language.ir.evaluator import Evaluator, is_static
from rulesdsl.compiler.language.ir.walk import conjuncts
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

Node = TypeVar("Node")


class RouteFeature(Enum):
    REVEAL = "reveal"  # cards are turned up, and may add to its price: a tunnel
    BED = "bed"  # a token gives it its color
    WILDS = "wilds"  # so many of its cards must be wild: a ferry
    CARDS_A_SPACE = "cards a space"  # if more than one: a pair route
    EXTRA_PIECES = "extra pieces"  # a mountain
    TOLL = "toll"  # in tokens


class FeatureUse(NamedTuple):
    amounts: Mapping[int, int]  # by route; 1 where there is nothing to count
    words: tuple[str, ...]  # the tags, then the numbers, that say no more than the feature does


def route_features(game: Game) -> dict[RouteFeature, FeatureUse]:
    """Those that some route has. A price that depends on play gives none."""
    evaluator = Evaluator(game)
    found: dict[RouteFeature, dict[int, int]] = {feature: {} for feature in RouteFeature}
    claims = [clause.meaning for clause in game.clauses]
    for meaning in sorted(claims, key=lambda meaning: isinstance(meaning, c.Cost) and meaning.role == "instead"):
        if isinstance(meaning, c.Cost | c.Surcharge | c.Reward) and meaning.action.verb is Verb.CLAIM:
            for route in evaluator.candidates(meaning.action.subject):
                for feature, amount in _features(meaning, game.routes[route], evaluator):
                    found[feature][route] = amount
    used = {feature: {route: n for route, n in amounts.items() if n > 0} for feature, amounts in found.items()}
    return {feature: FeatureUse(amounts, _same_as(game, amounts)) for feature, amounts in used.items() if amounts}


def _features(
    meaning: c.Cost | c.Surcharge | c.Reward, route: Route, evaluator: Evaluator
) -> Iterator[tuple[RouteFeature, int]]:
    def total(amounts: Sequence[e.IntExpr]) -> int:
        return sum(evaluator.number(amount, route) for amount in amounts) if all(map(is_static, amounts)) else 0

    if isinstance(meaning, c.Reward):
        for paid in nodes_within(meaning, fx.Transfer):
            yours = paid.things.owner == "you" or paid.things.holder == e.HeldBy(e.Who.YOU)
            if paid.things.noun == "token" and yours and _is_its_own(paid.amount, route):
                yield RouteFeature.TOLL, total([paid.amount] if paid.amount else [])
    elif isinstance(meaning, c.Surcharge):
        yield RouteFeature.REVEAL, 1
    elif meaning.role != "option" and meaning.test is None:
        times = route.length if meaning.per_space else 1
        if meaning.role != "also":
            cards = total([demand.amount for demand in meaning.demands]) if meaning.per_space else 0
            yield RouteFeature.BED, int(meaning.color_from is not None)
            yield RouteFeature.WILDS, times * total([each.amount for each in meaning.demands if not each.cards])
            yield RouteFeature.CARDS_A_SPACE, cards if cards > 1 else 0
        for feature, noun in ((RouteFeature.EXTRA_PIECES, "piece"), (RouteFeature.TOLL, "token")):
            if amount := total([charge.amount for charge in meaning.charges if charge.things.noun == noun]):
                yield feature, times * amount


def _is_its_own(amount: e.IntExpr | None, route: Route) -> bool:
    return isinstance(amount, e.Attribute) and amount.of is e.Subject.IT and amount.name in route.numbers


def _same_as(game: Game, amounts: Mapping[int, int]) -> tuple[str, ...]:
    tags, numbers = game.settings.tags["route"], game.settings.numbers["route"]
    return (
        *(tag for tag in tags if all((tag in route.tags) == (route.id in amounts) for route in game.routes)),
        *(name for name in numbers if all(r.numbers.get(name, 0) == amounts.get(r.id, 0) for r in game.routes)),
    )


def building_sites(game: Game) -> dict[str, str]:
    """Each tag that a city must have to be built on, with the kind of building: {"port": "harbor"}."""
    sites: dict[str, str] = {}
    for clause in game.clauses:
        ban = clause.meaning
        if isinstance(ban, c.Ban) and ban.action.verb is Verb.BUILD and isinstance(ban.test, e.Not):
            kind = next((trait.word for trait in ban.action.subject.traits if isinstance(trait, e.Label)), "building")
            for need in conjuncts(ban.test.test):
                if isinstance(need, e.HasTraits) and need.what is e.Subject.ITS_CITY:
                    sites |= {trait.word: kind for trait in need.traits if isinstance(trait, e.Label)}
    return {tag: kind for tag, kind in sites.items() if tag in game.settings.tags["city"]}


def nodes_within(holder: object, sort: type[Node]) -> Iterator[Node]:
    """Every node of one class in a piece of the IR, be it an effect or an expression."""
    if isinstance(holder, sort):
        yield holder
    if isinstance(holder, tuple) or is_dataclass(holder):
        for field in holder if isinstance(holder, tuple) else vars(holder).values():
            yield from nodes_within(field, sort)
