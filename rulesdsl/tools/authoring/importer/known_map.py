"""What the lists read so far say of the board, by which the cells of the next are judged."""

from collections.abc import Iterable, Sequence
from statistics import StatisticsError, correlation

from rulesdsl.compiler.analysis.dijkstra import nearest_first

_MOST_JUDGED = 100
_NEAR = 3  # points


class KnownMap:
    def __init__(self, routes: Iterable[tuple[str, str, int]] = (), cities: Iterable[str] = ()) -> None:
        self.cities = set(cities)
        self.dead_ends: set[str] = set()
        self._edges: dict[str, list[tuple[str, int]]] = {}
        for one, other, length in routes:
            self._edges.setdefault(one, []).append((other, abs(length)))
            self._edges.setdefault(other, []).append((one, abs(length)))

    def follow_paths(self, tickets: Sequence[tuple[str, str, float]]) -> bool | None:
        """Whether these figures go with the shortest paths, as points do. None if too few paths are known."""
        pairs = [(path, figure) for *ends, figure in tickets[:_MOST_JUDGED] if (path := self._path(*ends))]
        if len(pairs) < 2:
            return None
        if sum(abs(path - figure) < _NEAR for path, figure in pairs) * 4 >= len(pairs) * 3:
            return True
        try:
            return correlation([path for path, _ in pairs], [figure for _, figure in pairs]) > 0.7
        except StatisticsError:
            return False

    def _path(self, *ends: str) -> int | None:
        reached = nearest_first({ends[0]: 0}, lambda city: self._edges.get(city, ()))
        return next((length for city, length in reached if city == ends[1]), None)
