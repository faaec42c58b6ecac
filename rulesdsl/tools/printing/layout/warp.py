"""From degrees to millimetres on the board, stretched so that the coasts follow the cities."""

from collections.abc import Sequence

from rulesdsl.compiler.emit.diagrams.geometry import Point
from rulesdsl.compiler.emit.diagrams.places import mercator

_SOFTENING = 1e-3  # of the scale's own unit squared; without it, two cities in one spot would have no solution


class Warp:
    """A spline through the cities. Far from them all, it is a plain Mercator map."""

    def __init__(self, true: Sequence[Point], placed: Sequence[Point]) -> None:
        """`true` is on the Mercator plane of `mercator`, and `placed` is in millimetres."""
        import numpy as np

        self._true, on_board = np.array(true), np.array(placed)
        self._middle, self._center = complex(self._true.mean()), complex(on_board.mean())
        spread = np.abs(self._true - self._middle) ** 2
        stretch = (np.abs(on_board - self._center) ** 2).sum() / max(spread.sum(), 1e-12)
        self.scale = float(np.sqrt(stretch))  # millimetres to a degree of longitude
        self._reach = float(np.sqrt(spread.mean())) or 1.0
        moves = on_board - self._center - (self._true - self._middle) * self.scale
        kernel = np.exp(-np.abs(self._true[:, None] - self._true) / self._reach)
        self._weights = np.linalg.solve(kernel + _SOFTENING * np.eye(len(true)), moves)

    def __call__(self, lon: float, lat: float) -> Point:
        """On a board that straddles the date line, longitudes east of it run on past 180."""
        return self.from_mercator([mercator(lon, lat)])[0]

    def from_mercator(self, points: Sequence[Point]) -> list[Point]:
        """Many points at once, such as an outline of the diagrams' coasts."""
        import numpy as np

        every = np.array(points, dtype=complex)
        pull = np.exp(-np.abs(every[:, None] - self._true) / self._reach) @ self._weights
        return [complex(point) for point in self._center + (every - self._middle) * self.scale + pull]
