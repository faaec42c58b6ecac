"""How a link would lengthen a player's longest path."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from .graph import Edge

_MOST_STEPS: Final = 3000  # a network with many loops is measured only in part


class Trails:
    def __init__(self, links: Iterable[Edge]) -> None:
        self._exits: dict[int, list[tuple[int, int, int]]] = {}
        for at, link in enumerate(links):
            start, end = link.ends
            self._exits.setdefault(start, []).append((end, 1 << at, link.lanes[0].length))
            self._exits.setdefault(end, []).append((start, 1 << at, link.lanes[0].length))
        self._steps = 0
        self._network: dict[int, int] = {}
        self._from: dict[int, int] = {}
        for city in sorted(self._exits, key=lambda city: len(self._exits[city]) % 2 == 0):
            self._from[city] = self._walk(city, 0, self._network.get(city, city))
        self.longest = max(self._from.values(), default=0)

    def _walk(self, city: int, used: int, network: int) -> int:
        self._network[city] = network
        self._steps += 1
        most = 0
        for other, bit, length in self._exits[city]:
            if not used & bit and self._steps < _MOST_STEPS:
                most = max(most, length + self._walk(other, used | bit, network))
        return most

    def gain(self, link: Edge) -> int:
        """At least so much."""
        start, end = link.ends
        before, after = self._from.get(start, 0), self._from.get(end, 0)
        apart = self._network.get(start, start) != self._network.get(end, end)
        return max((before + after if apart else max(before, after)) + link.lanes[0].length - self.longest, 0)
