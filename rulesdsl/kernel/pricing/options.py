"""A price as plain values, as `Cost.options` publishes it. Equal prices give equal, hashable options."""

from typing import NamedTuple

from ..bits import has
from ..cards import Box, Card
from ..parts import Token
from .terms import ANY_COLORS, GRAY, NO_LIMIT, Part, Terms


class CostDemand(NamedTuple):
    """So many of some cards. A wild may stand in for 1 of the amount."""

    cards: tuple[Card, ...]
    amount: int
    by_value: bool  # whether a card counts as its value, rather than as 1


class CostPart(NamedTuple):
    """Demands that must all be met."""

    demands: tuple[CostDemand, ...]
    one_color: bool  # whether the player picks one color for all of them


class CostStandIn(NamedTuple):
    """So many of some cards together count as a wild; or, unless `as_wild`, as one ordinary card."""

    cards: tuple[Card, ...]
    amount: int
    as_wild: bool


class CostOption(NamedTuple):
    """One price that the player may choose to pay."""

    parts: tuple[CostPart, ...]
    wilds: int  # due on top of the parts
    most_wilds: int | None
    tokens: tuple[tuple[Token, int], ...] = ()
    pieces: tuple[tuple[str, int], ...] = ()  # by kind, besides those that go on the route
    stand_ins: tuple[CostStandIn, ...] = ()


def cost_options(
    box: Box,
    terms: Terms,
    tokens: tuple[tuple[Token, int], ...] = (),
    pieces: tuple[tuple[str, int], ...] = (),
    stand_ins: tuple[CostStandIn, ...] = (),
) -> tuple[CostOption, ...]:
    options, most_wilds = terms
    found: list[CostOption] = []
    for option in options:
        parts = [_cost_part(box, part) for part in option]
        wilds = sum([amount for _, demands in option for members, amount, _, _ in demands if not members])
        limit = None if most_wilds == NO_LIMIT else most_wilds
        found.append(
            CostOption(tuple([part for part in parts if part.demands]), wilds, limit, tokens, pieces, stand_ins)
        )
    return tuple(found)


def _cost_part(box: Box, part: Part) -> CostPart:
    color, demands = part
    colors = box.colors if color == GRAY else (color,)
    allowed = [card for card in box.cards if color == ANY_COLORS or card.color in colors]
    published = [
        CostDemand(tuple([card for card in allowed if has(members, card.id)]), amount, by_value)
        for members, amount, by_value, _ in demands
        if members  # a demand that names no cards is for wilds
    ]
    return CostPart(tuple(published), color == GRAY)
