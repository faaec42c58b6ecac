"""Routes that a lone rival plainly needs: those that would close a gap between two of their networks."""

from __future__ import annotations

from itertools import combinations
from math import inf
from typing import TYPE_CHECKING, Final

from .board_cache import BoardCache
from .graph import Edge, networks_of

if TYPE_CHECKING:
    from rulesdsl.kernel.view import View

_CHANCE_OF_NEED: Final = (0.0, 0.8, 0.6, 0.35)  # by the number of links in the gap
_DETOUR_IN_POINTS: Final = 0.7  # for a unit of weight
_MOST_HARM: Final = 15.0  # in turns


class Rivalry:
    """With more rivals, a turn spent on hindering one only helps the others."""

    def __init__(self, view: View, board_cache: BoardCache) -> None:
        self._view = view
        self._board_cache = board_cache
        self._seen = (0, 0)  # how many routes each had
        self._harms: dict[Edge, float] = {}

    def harms(self) -> dict[Edge, float]:
        """The points that the rival is likely to lose, if we claim each of these links."""
        view = self._view
        if view.players != 2:
            return {}
        seen = (len(view.usable_routes(1 - view.seat)), len(view.routes()))
        if seen != self._seen:
            self._seen, self._harms = seen, self._survey()
        return self._harms

    def _survey(self) -> dict[Edge, float]:
        view, board_cache = self._view, self._board_cache
        link_of, graph, rival = board_cache.link_of, board_cache.graph, 1 - view.seat
        theirs = [link_of[route] for route in view.usable_routes(rival) if route in link_of]
        weights = board_cache.weights.copy()
        for route in view.routes():
            if route in link_of and self._is_exclusive(link_of[route]):
                weights[link_of[route].id] = inf
        for link in theirs:
            weights[link.id] = 0.0
        pieces = sum(view.pieces(rival).values())
        harms: dict[Edge, float] = {}
        for start, end in combinations(map(min, networks_of(theirs)), 2):
            gap = [link for link in graph.path(weights, start, end) or [] if weights[link.id]]
            if len(gap) >= len(_CHANCE_OF_NEED) or sum([link.length for link in gap]) > pieces:
                continue
            for link in filter(self._is_exclusive, gap):
                other = graph.path_avoiding(weights, [link], start, end)
                detour = inf if other is None else _weight(other, weights) - _weight(gap, weights)
                harm = min(detour * _DETOUR_IN_POINTS, _MOST_HARM * board_cache.rate) * _CHANCE_OF_NEED[len(gap)]
                harms[link] = max(harms.get(link, 0), harm)
        return harms

    def _is_exclusive(self, link: Edge) -> bool:
        return link in self._board_cache.single_file


def _weight(path: list[Edge], weights: list[float]) -> float:
    return sum([weights[link.id] for link in path])
