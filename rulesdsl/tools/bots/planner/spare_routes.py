"""Routes worth claiming for their own points, with pieces that no ticket needs."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from .board_cache import BoardCache
from .graph import Edge
from .hand import Hand
from .network import SeatMap
from .pieces import Supply
from .route_plan import RoutePlan

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_LINKS_COMPARED = 8
_TURNS_FOR_A_CARD = 0.8
_WORK_OF_A_PIECE = 0.4
_JOINED_BONUS = 1.15  # a link that joins our network may serve a later ticket, or a bonus for connections


class SpareRoutes:
    def __init__(
        self, view: View, board_cache: BoardCache, network: SeatMap, supply: Supply, plan: RoutePlan, hand: Hand
    ) -> None:
        self._view = view
        self._board_cache = board_cache
        self._network = network
        self._supply = supply
        self._plan = plan
        self._hand = hand

    def best(self) -> Edge | None:
        """The link that pays best for the turns and pieces that it would still take."""
        supply, network, is_open = self._supply, self._network, self._view.is_open
        needs = supply.needs(self._plan.links)
        spare = supply.total - sum(needs.values())
        best, best_rate, compared = None, -inf, 0
        for link in self._board_cache.best_first:
            gone = not 0 < network.weights[link.id] < inf and link not in network.shut
            if gone or link.length > spare or not any(map(is_open, link.lanes)):
                continue
            points = float(link.points)
            if link.length + needs[link.kind] <= supply.held[link.kind]:
                compared += 1
            elif points / (1 + link.length * _WORK_OF_A_PIECE) <= best_rate:
                continue
            else:
                points -= supply.strain({**needs, link.kind: needs[link.kind] + link.length})
            if points > 0 and not network.cities.isdisjoint(link.ends):
                points *= _JOINED_BONUS
            work = 1 + max(self._short(link) - self._hand.wilds, 0) * _TURNS_FOR_A_CARD + link.length * _WORK_OF_A_PIECE
            if points / work > best_rate:
                best, best_rate = link, points / work
            if compared == _LINKS_COMPARED:
                break
        return best

    def prize(self) -> Edge | None:
        """A link that pays so far above the going rate that it can't wait for the tickets."""
        supply = self._supply
        for link in self._board_cache.prizes:
            free = link not in self._plan.links and link not in self._network.ours
            if free and any(map(self._view.is_open, link.lanes)):
                strain = supply.strain(supply.needs([*self._plan.links, link]))
                if strain < link.points / 2:
                    return link
        return None

    def harmless(self, offered: int) -> Move | None:
        """For when it must claim something: the route that best uses spare cards, and only spare pieces."""
        supply, index, link_of = self._supply, self._board_cache.move_index, self._board_cache.link_of
        needs = supply.needs(self._plan.links)
        spare = supply.total - sum(needs.values())
        best, best_rank = None, (inf, 0)
        for move in index.moves(offered & index.claims):
            link = link_of.get(move.target)
            if link and link.points >= 0 and link.length <= min(spare, supply.held[link.kind] - needs[link.kind]):
                rank = (self._short(link), -link.length)
                if rank < best_rank:
                    best, best_rank = move, rank
        return best

    def _short(self, link: Edge) -> int:
        """How many cards are missing for the link, not counting on those set aside for other purchases."""
        free = self._hand.free
        least = 1 << 30
        for lane in link.lanes:
            price = self._board_cache.prices[lane.id]
            for group in price.groups:
                short = group.fits[free & group.fields][0] * price.parts
                if short < least and self._view.is_open(lane):
                    least = short
        return least
