"""The map as one seat finds it: which links it has, and which it may still claim."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from .board_cache import BoardCache
from .graph import Edge

if TYPE_CHECKING:
    from rulesdsl.kernel.view import View

_SHUT_MARKUP = 2.0


class SeatMap:
    """A link is ours, open, lost, or shut: forbidden for now, by a rule that may yet let us have it."""

    def __init__(self, view: View, board_cache: BoardCache) -> None:
        self._view = view
        self._board_cache = board_cache
        self._open = set(board_cache.link_of)
        self.weights = board_cache.weights.copy()
        self.ours: dict[Edge, None] = {}
        self.shut: dict[Edge, None] = {}
        self.cities: set[int] = set()
        for route in view.routes():
            if route in board_cache.link_of:
                self.add(board_cache.link_of[route])

    def add(self, link: Edge) -> None:
        self.ours[link] = None
        self.shut.pop(link, None)
        self.weights[link.id] = 0.0
        self.cities.update(link.ends)

    def refresh(self) -> None:
        link_of = self._board_cache.link_of
        now = set(self._view.open_routes())
        changed = {link_of[lane].id for lane in now ^ self._open if lane in link_of}
        self._open = now
        for id in sorted(changed.union([link.id for link in self.shut])):
            link = self._board_cache.links[id]
            if link not in self.ours:
                self.weights[id] = self._weigh(link)

    def _weigh(self, link: Edge) -> float:
        weight = self._board_cache.weights[link.id]
        self.shut.pop(link, None)
        if not self._open.isdisjoint(link.lanes):
            return weight
        for lane in link.lanes:
            if self._view.owner(lane) is not None:
                return inf
        self.shut[link] = None
        # Reaching a route is the likeliest way to open it. If that didn't, we go round.
        return weight * _SHUT_MARKUP if self.cities.isdisjoint(link.ends) else inf
