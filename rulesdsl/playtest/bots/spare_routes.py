"""Routes worth claiming for their own points, with pieces that no ticket needs."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from .atlas import Atlas
from .graph import Link
from .hand import Hand
from .network import Network
from .pieces import Supply

if TYPE_CHECKING:
    from rulesdsl.kernel.view import View

_LINKS_COMPARED = 10
_TURNS_FOR_A_CARD = 0.8
_WORK_OF_A_PIECE = 0.4
_JOINED_BONUS = 1.15


def best_spare_links(
    view: View, atlas: Atlas, network: Network, supply: Supply, hand: Hand, needs: dict[str, int]
) -> list[Link]:
    """The link that pays best for the turns and pieces that it would still take, if there is one."""
    spare = supply.total - sum(needs.values())
    weights, free, wilds = network.weights, hand.free, hand.wilds
    best: list[Link] = []
    best_rate, compared = -inf, 0
    for link in atlas.best_first:
        if link.length > spare or not 0 < weights[link.id] < inf:
            continue
        lanes = [lane for lane in link.lanes if view.is_open(lane)]
        if not lanes:
            continue
        points, turns = float(link.points), 1.0
        if link.length + needs[link.kind] > supply.held[link.kind]:
            points -= supply.strain({**needs, link.kind: needs[link.kind] + link.length})
            if points == -inf:
                continue
        else:
            compared += 1
        prices = [atlas.prices[lane.id] for lane in lanes]
        short = min([way.fits[free & way.fields].short * price.parts for price in prices for way in price.ways])
        turns += max(short - wilds, 0) * _TURNS_FOR_A_CARD + link.length * _WORK_OF_A_PIECE
        if points > 0 and not network.cities.isdisjoint(link.ends):
            points *= _JOINED_BONUS
        if points / turns > best_rate:
            best, best_rate = [link], points / turns
        if compared == _LINKS_COMPARED:
            break
    return best
