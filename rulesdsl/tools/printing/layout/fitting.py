"""One attempt on one size of board: grow the routes, then the words, then press out what overlaps."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from rulesdsl.tools.printing.layout.arrays import Points
from rulesdsl.tools.printing.layout.crossings import crossed_courses
from rulesdsl.tools.printing.layout.draft import Draft, Problem
from rulesdsl.tools.printing.layout.faults import Clash, as_misfits, find_faults
from rulesdsl.tools.printing.layout.labels import place_labels
from rulesdsl.tools.printing.layout.linkage import Linkage, Shape
from rulesdsl.tools.printing.layout.options import Misfit
from rulesdsl.tools.printing.layout.solver import Solver

_FEW_LINKS = 70
_STAGE = 15.0  # the most that a route should lengthen or shorten at once, in millimetres
_MOST_STAGES = 60
_LABEL_ROUNDS = 4
_HOPELESS = 8.0  # millimetres that the routes lack in all, which moving a few names will not cure


class _Freedom:
    """Which points may move: those within reach of a change, and any that could before. Each is known by its place."""

    def __init__(self, reach: float, changes: Points) -> None:
        self._reach, self._changes, self._freed = reach, changes, changes

    def solve(self, linkage: Linkage, work: Callable[[Linkage, Solver], None], tick: Callable[[], None]) -> None:
        points = linkage.points
        changed = np.isin(points, self._changes) | linkage.unsettled_points()
        if not changed.any():
            return
        free = changed | np.isin(points, self._freed) | (self._reach == np.inf)
        free[~free] = (np.abs(points[~free, None] - points[changed]) <= self._reach).any(axis=1)
        work(linkage, Solver(linkage, free, tick))
        self._changes, self._freed = linkage.points[changed], linkage.points[free]


def fit(problem: Problem, draft: Draft, tick: Callable[[], None], reach: float = np.inf) -> tuple[Misfit, ...]:
    """Improves the draft in place. What is settled stays put, unless it is within `reach` of a change or a fault."""
    linkage, crossed = Linkage(problem, draft), crossed_courses(draft)
    freedom = _Freedom(reach, _places_of(linkage, find_faults(linkage) if linkage.settled.any() else []))
    freedom.solve(linkage, _swell, tick)
    draft.settle()
    shunned: defaultdict[int, list[complex]] = defaultdict(list)
    for _ in range(_LABEL_ROUNDS):
        place_labels(Linkage(problem, draft), shunned)
        linkage = Linkage(problem, draft)
        freedom.solve(linkage, _press, tick)
        faults = find_faults(linkage)
        stuck = {int(linkage.owners[at]) for each in faults for at in each.bodies if linkage.shapes[at] == Shape.LABEL}
        if not stuck or _is_hopeless(linkage, faults):
            break
        for index, label in enumerate(draft.labels):
            label.settled = index not in stuck
            if index in stuck and label.center is not None:
                shunned[index].append(label.center)
                label.center = None
    return as_misfits(linkage, faults) or _new_crossings(problem, crossed_courses(draft) - crossed)


def _swell(linkage: Linkage, solver: Solver) -> None:
    links = linkage.is_link & ~linkage.settled
    changes = np.bincount(linkage.owners[links], (linkage.rests - linkage.pose(linkage.points).spans)[links])
    stages = min(int(np.abs(changes).max(initial=0) / _STAGE), _MOST_STAGES)
    solver.grow(max(stages, 14 if links.sum() > _FEW_LINKS else 6), 4)
    solver.relax(0.5, 25, 0.4)
    linkage.store()


def _press(linkage: Linkage, solver: Solver) -> None:
    if not linkage.settled.all():
        solver.grow(3, 3)
    for firmness in (1, 2, 4, 10):
        solver.relax(firmness, 14 if firmness < 4 else 24, 0.1)
        for a, b, point in linkage.pins:
            if a == b and abs(linkage.points[a] - point) < 0.3:
                linkage.points[a] = point
        linkage.store()
        if not find_faults(linkage):
            return


def _is_hopeless(linkage: Linkage, faults: list[Clash]) -> bool:
    of_routes = (each for each in faults if Shape.LABEL not in linkage.shapes[list(each.bodies)])
    return sum(fault.millimetres for fault in of_routes) > _HOPELESS


def _places_of(linkage: Linkage, faults: list[Clash]) -> Points:
    """Of two things that clash, a label is the one to give way."""
    bodies: list[int] = []
    for fault in faults:
        bodies += [body for body in fault.bodies if linkage.shapes[body] == Shape.LABEL] or fault.bodies
    places: Points = linkage.points[np.concatenate([linkage.tails[bodies], linkage.heads[bodies]])]
    return places


def _new_crossings(problem: Problem, pairs: set[tuple[int, int]]) -> tuple[Misfit, ...]:
    """Rounding can tip two lines that were pressed together across each other."""
    return tuple(
        Misfit(
            tuple(route.id for route in a.routes + b.routes),
            1,
            f"{a.title(problem.game)} lacks 1 mm to pass {b.title(problem.game)}",
        )
        for a, b in ((problem.courses[a], problem.courses[b]) for a, b in sorted(pairs) if a <= b)
    )
