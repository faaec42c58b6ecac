"""Routes worth claiming for their own points, with pieces that no ticket needs."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Final

from .board_cache import BoardCache
from .graph import Edge
from .hand import Hand
from .network import SeatMap
from .pieces import PieceSupply
from .projects import Projects
from .route_plan import RoutePlan

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_LINKS_COMPARED: Final = 8
_TURNS_FOR_A_CARD: Final = 0.8
_WORK_OF_A_PIECE: Final = 0.4
_KEPT_FOR_TICKETS: Final = 0.12  # a share of the pieces
_JOINED_BONUS: Final = 1.15  # a link that joins our network may serve a later ticket, or a bonus for connections


class SpareRoutes:
    def __init__(
        self, view: View, board_cache: BoardCache, network: SeatMap, supply: PieceSupply, plan: RoutePlan, hand: Hand
    ) -> None:
        self._view = view
        self._board_cache = board_cache
        self._network = network
        self._supply = supply
        self._plan = plan
        self._hand = hand
        self._projects = Projects(view, board_cache, network, plan)

    def best(self, harms: dict[Edge, float]) -> list[Edge]:
        """The link, or the links of a bonus, that pay best for the turns and pieces that they would still take."""
        supply = self._supply
        needs = supply.needs(self._plan.links)
        spare = supply.total - sum(needs.values())
        link, rate = self._best_link(needs, spare, harms)
        best = [] if link is None else [link]
        for links, points in self._projects.worthwhile(min(spare, supply.time_for())):
            work = sum([self._work(link) for link in links]) - self._hand.wilds * _TURNS_FOR_A_CARD
            if points / max(work, len(links)) > rate:
                best, rate = links, points / max(work, len(links))
        return best

    def _best_link(self, needs: dict[str, int], spare: int, harms: dict[Edge, float]) -> tuple[Edge | None, float]:
        supply, network, is_open = self._supply, self._network, self._view.is_open
        extras = self._projects.lengthening()
        for link, harm in harms.items():
            extras[link] = extras.get(link, 0) + harm / 2  # the rival may get there first
        best, best_rate, compared = None, -inf, 0
        for link in self._board_cache.best_first:
            if compared >= _LINKS_COMPARED and link not in extras:
                if not extras:
                    break
                continue
            gone = not 0 < network.weights[link.id] < inf and link not in network.shut
            if gone or link.length > spare or not any(map(is_open, link.lanes)):
                continue
            points = link.points + network.windfalls.get(link, 0) + extras.get(link, 0)
            if link.length + needs[link.kind] <= supply.held[link.kind]:
                compared += 1
            elif points / (1 + link.length * _WORK_OF_A_PIECE) <= best_rate:
                continue
            else:
                points -= supply.strain({**needs, link.kind: needs[link.kind] + link.length})
            if points > 0 and not network.cities.isdisjoint(link.ends):
                points *= _JOINED_BONUS
            work = self._work(link, self._hand.wilds)
            if points / work > best_rate:
                best, best_rate = link, points / work
        return best, best_rate

    def _work(self, link: Edge, wilds: int = 0) -> float:
        return 1 + max(self.short(link) - wilds, 0) * _TURNS_FOR_A_CARD + link.length * _WORK_OF_A_PIECE

    def prize(self) -> list[Edge]:
        """A link that pays so far above the going rate that it can't wait for the tickets."""
        supply = self._supply
        for link in self._board_cache.prizes:
            free = link not in self._plan.links and link not in self._network.ours
            if free and any(map(self._view.is_open, link.lanes)):
                strain = supply.strain(supply.needs([*self._plan.links, link]))
                if strain - self._network.windfalls.get(link, 0) < link.points / 2:
                    return [link]
        return []

    def ready(self, offered: int) -> Move | None:
        """A well-paid route for spare cards alone, with pieces that later tickets are unlikely to need."""
        board_cache, supply = self._board_cache, self._supply
        links = [link for link in board_cache.well_paid if offered & board_cache.claims[link.id]]
        links = [link for link in links if link not in self._plan.links and not self.short(link)]
        if not links:
            return None
        needs = supply.needs(self._plan.links)
        planned, time = sum(needs.values()), supply.time_for()
        spare = (
            supply.usable() - planned - min(max(time - planned, 0), board_cache.board.kept_pieces * _KEPT_FOR_TICKETS)
        )
        if time < planned + 1 / board_cache.turns_per_piece:
            return None
        for link in links:
            fits = link.length <= min(spare, supply.held[link.kind] - needs[link.kind])
            if fits and self._network.windfalls.get(link, 0) >= 0:
                return board_cache.move_index.move(offered & board_cache.claims[link.id])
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
                rank = (self.short(link), -link.length)
                if rank < best_rank:
                    best, best_rank = move, rank
        return best

    def short(self, link: Edge) -> int:
        """How many cards are missing for the link, not counting on those set aside for other purchases."""
        free = self._hand.free
        least = 1 << 30
        for lane in link.lanes:
            price = self._board_cache.prices[lane.id]
            for token in self._view.tokens_on(lane):
                price = self._board_cache.covered_prices[token, lane]
            for group in price.groups:
                short = group.fits[free & group.fields][0] * price.parts
                if short < least and self._view.is_open(lane):
                    least = short
        return least
