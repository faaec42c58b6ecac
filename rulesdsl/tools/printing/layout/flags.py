"""A route into a dead end stops short, at a flag of its own, if it would cross another or be far too long."""

import numpy as np

from rulesdsl.compiler.emit.diagrams.geometry import Point
from rulesdsl.tools.printing.layout.arrays import links_of, segment_distances, segments_cross
from rulesdsl.tools.printing.layout.crossings import find_crossings, lay_arc
from rulesdsl.tools.printing.layout.draft import Draft, Problem, Stop

_FAR = 1.7  # times the length that its spaces need
_WAYS = np.exp(2j * np.pi * np.arange(36) / 36)
_ROOM = 35.0  # that a flag likes round it


def plant_flags(problem: Problem, draft: Draft) -> bool:
    """Whether any was needed. The route that suits the dead end's own place best always goes there."""
    tangled, count = {each.strand for each in find_crossings(draft)}, len(draft.nodes)
    for city in (city.id for city in problem.game.cities if city.dead_end and city.id not in problem.pins):
        arrivals = []
        for index, strand in enumerate(draft.strands):
            course = problem.courses[strand.course]
            if city in strand.ends and not course.wraps:
                span = course.span(problem.options.city_radius)
                excess = abs(draft.nodes[strand.ends[0]].point - draft.nodes[strand.ends[1]].point) / span
                as_drawn = course.bend is not None or any(route.crosses for route in course.routes)
                arrivals.append((not as_drawn, index in tangled, excess, index, span))
        for movable, is_tangled, excess, index, span in sorted(arrivals)[1:]:
            if movable and (is_tangled or excess > _FAR):
                strand, flag = draft.strands[index], len(draft.nodes)
                draft.nodes.append(Stop("flag", city, _flag_point(draft, index, city, span)))
                strand.ends = (flag, strand.ends[1]) if strand.ends[0] == city else (strand.ends[0], flag)
                lay_arc(draft, strand, 0)
    return len(draft.nodes) > count


def _flag_point(draft: Draft, index: int, city: int, span: float) -> Point:
    """In the clear, and as far as may be both towards the dead end and away from the middle of the map."""
    start = draft.nodes[sum(draft.strands[index].ends) - city].point
    lines = [draft.line(strand) for other, strand in enumerate(draft.strands) if other != index]
    tails, heads = links_of(lines)
    spots = start + _WAYS * span * np.array([[1], [0.5]])
    crossed = segments_cross(np.array(start), spots[..., None], tails, heads).sum(axis=-1)
    crowding = np.maximum(1 - segment_distances(spots[..., None], tails, heads).min(axis=-1) / _ROOM, 0)
    aims = (draft.nodes[city].point - start, start - np.mean([node.point for node in draft.nodes]))
    astray = sum(np.abs(np.angle(_WAYS * np.conj(aim))) for aim in aims)
    costs = 10 * crossed + 4 * crowding + astray + np.array([[0], [2]])
    return complex(spots.ravel()[costs.argmin()])
