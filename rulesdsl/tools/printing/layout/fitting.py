"""One attempt on one size of board: grow the routes, then the words, then press out what overlaps."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from rulesdsl.tools.printing.layout.arrays import Mask, Points
from rulesdsl.tools.printing.layout.draft import Draft, Problem
from rulesdsl.tools.printing.layout.faults import Clash, as_misfits, find_faults
from rulesdsl.tools.printing.layout.labels import place_labels
from rulesdsl.tools.printing.layout.linkage import Linkage, Shape
from rulesdsl.tools.printing.layout.options import Misfit
from rulesdsl.tools.printing.layout.solver import Solver

_FEW_BODIES = 80
_LABEL_ROUNDS = 4
_HOPELESS = 8.0  # millimetres that the routes lack in all, which moving a few names will not cure


def fit(problem: Problem, draft: Draft, tick: Callable[[], None], reach: float = np.inf) -> tuple[Misfit, ...]:
    """Improves the draft in place. What is settled stays put, unless it is within `reach` of a change or a fault."""
    linkage = Linkage(problem, draft)
    faults = find_faults(linkage) if linkage.settled.any() else []
    changes = np.concatenate([linkage.points[linkage.unsettled_points()], _places_of(linkage, faults)])
    if len(changes):
        changed, solver = _free(linkage, changes, 0), Solver(linkage, _free(linkage, changes, reach), tick)
        solver.grow(14 if np.count_nonzero(~linkage.settled) > _FEW_BODIES else 6, 4)
        solver.relax(0.5, 25, 0.4)
        linkage.store()
        changes = linkage.points[changed]
    draft.settle()

    shunned: defaultdict[int, list[complex]] = defaultdict(list)
    for _ in range(_LABEL_ROUNDS):
        place_labels(Linkage(problem, draft), shunned)
        linkage = Linkage(problem, draft)
        changes = np.concatenate([changes, linkage.points[linkage.unsettled_points()]])
        if len(changes):
            changed = _free(linkage, changes, 0)
            _press(linkage, Solver(linkage, _free(linkage, changes, reach), tick))
            changes = linkage.points[changed]
        faults = find_faults(linkage)
        misfits = as_misfits(linkage, faults)
        stuck = {int(linkage.owners[at]) for each in faults for at in each.bodies if linkage.shapes[at] == Shape.LABEL}
        if not stuck or _is_hopeless(linkage, faults):
            break
        for index, label in enumerate(draft.labels):
            label.settled = index not in stuck
            if index in stuck and label.center is not None:
                shunned[index].append(label.center)
                label.center = None
    return misfits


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


def _free(linkage: Linkage, changes: Points, reach: float) -> Mask:
    near: Mask = np.isin(linkage.points, changes) | (reach == np.inf)
    near[~near] = (np.abs(linkage.points[~near, None] - changes) <= reach).any(axis=1)
    return near
