"""A price that lets colors or decks be mixed without saying so."""

from collections.abc import Iterator
from itertools import pairwise

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Edit,
    Reading,
    Uncertainty,
    after,
    before,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.verbs import Verb

NO_COLOR = Rule(
    "no-color",
    "warning",
    "A price can be paid in mixed colors, or in the wrong color or deck, and doesn't say that it may.",
    "A price takes no color or deck from the one that it replaces, so blue and green cards could buy a red route. With "
    "`per space`, the color is picked afresh for each space.",
    SAY_WHICH,
    bad=example("flat: to claim a red route, instead pay 3 train cards"),
    good=example("flat: to claim a red route, instead pay 3 train cards in its color"),
)


def unstated_color(reading: Reading) -> Iterator[Uncertainty]:
    colored = next((route.color for route in reading.routes if route.color != GRAY), "")
    if _takes_any(reading):
        return
    for cost, demands, color, each in _written_costs(reading):
        if color and cost.color == "one" and colored and reading.says(color, "same"):
            start = "all " * (bool(each) and color.first > each.first)
            wordings = [
                wording("for any one color", replacing(color, f"{start}in one color")),
                wording("for the route's color", replacing(color, f"{start}in its color")),
            ]
            message = f"`{reading.text(color)}` means like each other, so any one color buys {colored} routes"
            yield Uncertainty(NO_COLOR, color, message, wordings)
        elif cost.action.verb is not Verb.CLAIM:
            if not color and _has_choice_of_colors(reading, cost) and _loses_its_color(reading, cost):
                wordings = [
                    wording("to allow any mix", after(demands, "in any color")),
                    wording("for one color", after(demands, "in one color")),
                ]
                message = "this price names no color, so colors may be mixed, unlike in the one that it replaces"
                yield Uncertainty(NO_COLOR, demands, message, wordings)
        elif not color and _has_choice_of_colors(reading, cost) and (colored or _takes_several(reading, cost)):
            end, start = (each, "all ") if each and cost.per_space else (demands, "")
            wordings = [
                wording("to allow any mix", after(end, "in any color")),
                wording("for the route's color" if colored else "for one color", after(end, f"{start}in its color")),
            ]
            if _takes_several(reading, cost):
                meaning = "for any one color" if colored else "for one color"
                wordings.append(wording(meaning, after(end, f"{start}in one color")))
            result = f"cards of any color pay for {colored} routes" if colored else "colors may be mixed"
            yield Uncertainty(NO_COLOR, demands, f"this price names no color, so {result}", wordings)


def _takes_any(reading: Reading) -> bool:
    """`any 5 cards`."""
    return any(word.text == "any" and count.kind == "number" for word, count in pairwise(reading.as_typed))


def unstated_deck(reading: Reading) -> Iterator[Uncertainty]:
    """A price in the route's own color looks like the usual one restated, which had a deck too."""
    kinds, cards = {route.kind for route in reading.routes}, reading.game.cards
    if len(kinds) != 1 or not kinds <= set(reading.game.decks) or _takes_any(reading):
        return
    (own,) = kinds
    for cost, demands, color, _ in _written_costs(reading):
        if cost.role == "also" or cost.color != "its" or len(demands.parts) != len(cost.demands):
            continue
        for demand, written in zip(cost.demands, demands.parts, strict=True):
            others = sorted({cards[card].deck for card in demand.cards} - {own})
            if demand.words or not others:
                continue
            words = reading.nodes("words", within=written)[-1 if written.kind != "valued" else 0]
            wordings = [wording(f"for {own} cards only", before(words, own))]
            if written.kind == "counted" and isinstance(demand.amount, e.Number):
                any_cards = replacing(written, f"any {demand.amount.value} {reading.text(words)}")
                wordings.insert(0, wording("to allow any deck", any_cards))
            else:
                start, end = demands._replace(after=words.first), color._replace(first=words.first)
                either = (f"{reading.text(start)} {deck} {reading.text(end)}" for deck in (own, *others))
                whole = demands._replace(after=color.after)
                wordings.append(wording("for cards of any one deck", replacing(whole, " or ".join(either))))
            message = f"this price names no deck, so {others[0]} cards pay for {own} routes"
            yield Uncertainty(NO_COLOR, written, message, wordings)


def _loses_its_color(reading: Reading, cost: c.Cost) -> bool:
    """For a building or a token, whether the usual price is in one color."""
    several = sum(reading.ranges.bounds(demand.amount).high for demand in cost.demands if demand.cards) > 1
    if cost.role == "plain":
        return several and "one color" in reading.sentence.replaces.replace("colour", "color")
    return several and cost.role != "also" and any(each.color != "any" for each in plain_prices(reading))


def plain_prices(reading: Reading) -> list[c.Cost]:
    """Those that apply to some of the same things."""
    assert isinstance(reading.meaning, c.Cost)
    verb, subject = reading.meaning.action
    costs = (each.meaning for each in reading.others if isinstance(each.meaning, c.Cost))
    plain = (cost for cost in costs if cost.role == "plain" and cost.action.verb is verb)
    mine = set(reading.ranges.possible(subject))
    return [cost for cost in plain if mine.intersection(reading.ranges.possible(cost.action.subject))]


def extra_on_gray(reading: Reading) -> Iterator[Uncertainty]:
    """A gray route has no color of its own, so `its color` can only have been meant as that of the other cards."""
    for cost, demands, color, each in _written_costs(reading):
        if cost.role != "also" or cost.color != "its" or cost.color_from or cost.alternatives or each:
            continue
        if not reading.routes or any(route.color != GRAY for route in reading.routes):
            continue
        wordings = [wording("for a color of its own", replacing(color, "in one color"))]
        match cost.demands, [usual.demands for usual in plain_prices(reading)]:
            case [fx.Demand(amount=e.Number(extra))], [[fx.Demand(_, deck, e.Attribute(_, "length"), True)]]:
                whole = f"instead pay {deck} cards worth its length plus {extra} in its color"
                edit = replacing(reading.nodes("cost")[0], whole)
                wordings += [wording("for the color of the other cards", edit)] * (not cost.charges)
        message = "on a gray route this may be paid in another color than the rest of the price"
        yield Uncertainty(NO_COLOR, demands._replace(after=color.after), message, wordings)


def color_per_space(reading: Reading) -> Iterator[Uncertainty]:
    for cost, demands, color, each in _written_costs(reading):
        if not cost.per_space or cost.color == "any" or cost.color_from or reading.says(each, "separate"):
            continue
        mixable = [route for route in reading.routes if cost.color == "one" or route.color == GRAY]
        if reading.game.has_board and not any(route.length > 1 for route in mixable):
            continue
        pairs = [demand.amount for demand in cost.demands] != [e.Number(1)]
        if pairs and (cost.color == "one" or _are_pair_routes(reading)):
            continue
        words = reading.text(color).removeprefix("all ")
        throughout = Edit(demands.after, max(color.after, each.after), f"per space all {words}")
        wordings = [
            wording("for a color for each space", replacing(each, "for each separate space")),
            wording("for one color throughout", throughout),
        ]
        where = "on a gray route " * (cost.color == "its")
        message = f"{where}the color is picked afresh for each space, so colors may be mixed"
        yield Uncertainty(NO_COLOR, color._replace(after=max(color.after, each.after)), message, wordings)


def _are_pair_routes(reading: Reading) -> bool:
    """Several cards for each space, of gray routes marked out for that, is how a rulebook says that sets may differ."""
    marked = any(use.what in ("tag", "definition") and use.noun == "route" for use in reading.scope.uses)
    had_another_use = bool(reading.sentence.replaces) and "space" not in reading.sentence.replaces
    return marked and not had_another_use and all(route.color == GRAY for route in reading.routes)


def _written_costs(reading: Reading) -> Iterator[tuple[c.Cost, Node, Node, Node]]:
    """Each of the sentence's prices, with the words for its cards, its color and its `per ...`."""
    first = reading.meaning
    if not isinstance(first, c.Cost):
        return
    for term in reading.nodes("cost"):
        for cost, demands, tail in zip((first, *first.alternatives), term.parts[1::2], term.parts[2::2], strict=False):
            color = next((part for part in tail.parts if part.kind in ("color", "color_of")), ABSENT)
            yield cost, demands, color, next((part for part in tail.parts if part.kind == "each"), ABSENT)


def _has_choice_of_colors(reading: Reading, cost: c.Cost) -> bool:
    asked = (demand for demand in cost.demands if demand.amount != e.Number(0))
    return any(len({reading.game.cards[card].color for card in demand.cards} - {None}) > 1 for demand in asked)


def _takes_several(reading: Reading, cost: c.Cost) -> bool:
    amounts = [demand.amount for demand in cost.demands if demand.cards]
    for route in reading.routes:
        most = sum(reading.ranges.bounds(amount, route).high for amount in amounts)
        if most * (route.length if cost.per_space else 1) > 1:
            return True
    return not reading.game.has_board
