"""A route's price that lets colors be mixed without saying so."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Edit,
    Reading,
    Uncertainty,
    after,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.verbs import Verb

NO_COLOR = Rule(
    "no-color",
    "warning",
    "A route's price can be paid in mixed colors, or in the wrong one, and doesn't say that it may.",
    "A price takes no color from the one that it replaces, so blue and green cards could buy a red route. With `per "
    "space`, the color is picked afresh for each space.",
    SAY_WHICH,
    bad=example("flat: to claim a red route, instead pay 3 train cards"),
    good=example("flat: to claim a red route, instead pay 3 train cards in its color"),
)


def unstated_color(reading: Reading) -> Iterator[Uncertainty]:
    colored = next((route.color for route in reading.routes if route.color != GRAY), "")
    for cost, demands, color, each in _written_costs(reading):
        if color and cost.color == "one" and colored and reading.says(color, "same"):
            start = "all " * (bool(each) and color.first > each.first)
            wordings = [
                wording("for any one color", replacing(color, f"{start}in one color")),
                wording("for the route's color", replacing(color, f"{start}in its color")),
            ]
            message = f"`{reading.text(color)}` means like each other, so any one color buys {colored} routes"
            yield Uncertainty(NO_COLOR, color, message, wordings)
        elif not color and _has_choice_of_colors(reading, cost) and (colored or _takes_several(reading, cost)):
            end, start = (each, "all ") if each and cost.per_space else (demands, "")
            wordings = [
                wording("to allow any mix", after(end, "in any color")),
                wording("for the route's color" if colored else "for one color", after(end, f"{start}in its color")),
            ]
            if colored and _takes_several(reading, cost):
                wordings.append(wording("for any one color", after(end, f"{start}in one color")))
            result = f"cards of any color pay for {colored} routes" if colored else "colors may be mixed"
            yield Uncertainty(NO_COLOR, demands, f"this price names no color, so {result}", wordings)


def color_per_space(reading: Reading) -> Iterator[Uncertainty]:
    for cost, demands, color, each in _written_costs(reading):
        if not cost.per_space or cost.color == "any" or cost.color_from or reading.says(each, "separate"):
            continue
        mixable = [route for route in reading.routes if cost.color == "one" or route.color == GRAY]
        if reading.game.has_board and not any(route.length > 1 for route in mixable):
            continue
        # A pair of cards for each space of a special route is how a rulebook says that pairs may differ.
        pairs = [demand.amount for demand in cost.demands] != [e.Number(1)]
        special = any(use.what in ("tag", "definition") and use.noun == "route" for use in reading.scope.uses)
        if pairs and (special or cost.color == "one"):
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


def _written_costs(reading: Reading) -> Iterator[tuple[c.Cost, Node, Node, Node]]:
    """Each of a route's prices, with the words for its cards, its color and its `per ...`."""
    first = reading.meaning
    if not isinstance(first, c.Cost) or first.action.verb is not Verb.CLAIM:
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
