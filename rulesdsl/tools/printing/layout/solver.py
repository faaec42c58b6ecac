"""Levenberg–Marquardt on the costs, in short steps that never take one line across another."""

from collections.abc import Callable

import numpy as np

from rulesdsl.tools.printing.layout.arrays import Indices, Mask, Points, segments_cross
from rulesdsl.tools.printing.layout.contacts import Neighbours, find_neighbours
from rulesdsl.tools.printing.layout.costs import BREATHING_ROOM, Costs, Residuals
from rulesdsl.tools.printing.layout.linkage import Linkage

_LONGEST_STEP = 5.0
_GROWING_FIRMNESS = 0.5
_LEAST_DAMPING = 2e-4


class Solver:
    def __init__(self, linkage: Linkage, free: Mask, tick: Callable[[], None]) -> None:
        self._linkage, self._costs, self._free, self._tick = linkage, Costs(linkage), free, tick
        self._damping = 0.02

    def grow(self, stages: int, steps: int) -> None:
        """Things that start small and swell push their neighbours aside, where at full size they would tangle."""
        for stage in range(1, stages + 1):
            self._linkage.grow(stage / stages)
            self._costs.pull = stage / stages
            self.relax(_GROWING_FIRMNESS, steps, 2)

    def relax(self, firmness: float, steps: int, tolerance: float = 0.15) -> None:
        """`firmness` is the weight of a millimetre of overlap. It stops once nothing would move by `tolerance`."""
        self._damping = min(self._damping, 0.1)
        for _ in range(steps if self._free.any() else 0):
            self._tick()
            if not self._improve(firmness, tolerance):
                return

    def _improve(self, firmness: float, tolerance: float) -> bool:
        """Takes one step. False once there is nothing to gain."""
        linkage = self._linkage
        neighbours = find_neighbours(linkage, _LONGEST_STEP + BREATHING_ROOM + 2)
        residuals = self._costs.residuals(linkage.points, neighbours, firmness)
        cost, step = _total(residuals), self._step(residuals)
        step /= np.maximum(np.abs(step) / _LONGEST_STEP, 1)
        # The cost jumps a little where a contact changes its face. One such jump must not stall the whole board.
        leeway = cost * 1e-3 if self._damping > 0.3 else 0
        for share in (1, 0.4, 0.12):
            points = self._moved(step * share, neighbours)
            gain = cost - _total(self._costs.residuals(points, neighbours, firmness))
            if gain > -leeway:
                linkage.points = points
                at_rest = np.abs(step).max() < tolerance or (share == 1 and gain < cost * 1e-3)
                self._damping = max(self._damping * (0.4 if share == 1 else 1 / share**0.6), _LEAST_DAMPING)
                return not at_rest or self._damping > 0.05
        self._damping *= 8
        return self._damping < 1000

    def _step(self, residuals: list[Residuals]) -> Points:
        from scipy.sparse import csr_array, identity
        from scipy.sparse.linalg import splu

        count = int(self._free.sum())
        columns: Indices = np.cumsum(self._free) - 1
        points = np.concatenate([each.points.ravel() for each in residuals])
        slopes = np.concatenate([each.slopes.ravel() for each in residuals]).astype(complex) * self._free[points]
        widths = np.concatenate([np.full(len(each.values), 2 * each.points.shape[1]) for each in residuals])
        at = (2 * np.maximum(columns[points], 0)[:, None] + [0, 1]).ravel()
        starts = np.concatenate([[0], np.cumsum(widths)])
        jacobian = csr_array((slopes.view(float), at, starts), shape=(len(widths), 2 * count))
        jacobian.eliminate_zeros()
        normal = (jacobian.T @ jacobian + identity(2 * count, format="csc") * self._damping).tocsc()
        gradient = jacobian.T @ np.concatenate([each.values for each in residuals])
        factors = splu(normal, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
        step = np.zeros(len(self._free), dtype=complex)
        step[self._free] = -np.ascontiguousarray(factors.solve(gradient)).view(complex)
        return step

    def _moved(self, step: Points, neighbours: Neighbours) -> Points:
        """Holds back the ends of any two links that would come to cross."""
        linkage, (a, b) = self._linkage, neighbours.links
        ends = np.array([linkage.tails[a], linkage.heads[a], linkage.tails[b], linkage.heads[b]])
        while True:
            points: Points = linkage.points + step
            held = ends[:, segments_cross(*points[ends])]
            if not step[held].any():
                return points
            step[held] = 0


def _total(residuals: list[Residuals]) -> float:
    return sum(float(each.values @ each.values) for each in residuals)
