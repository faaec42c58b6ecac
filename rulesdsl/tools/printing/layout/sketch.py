"""The designer's own map, stretched over a board: where solving starts."""

from copy import deepcopy
from statistics import median

from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.tools.printing.layout.crossings import open_gaps, plot_strands
from rulesdsl.tools.printing.layout.draft import Draft, Problem, Size, Stop, Strand, blank_labels
from rulesdsl.tools.printing.layout.flags import plant_flags

_INSET = 16.0  # from the frame to the outermost cities
_MOST_STRETCH = 1.45  # of one direction against the other


def sketch_map(problem: Problem, points: list[Point]) -> Draft:
    """At its natural scale, on a board of just that size."""
    scale = problem.natural_scale(points)
    draft = Draft((0, 0), [Stop("city", city, point * scale) for city, point in enumerate(points)], [])
    edges = Rect.around(node.point for node in draft.nodes).grown(_sea_room(problem, draft), 0)
    for index in range(len(problem.courses)):
        add_strands(problem, draft, index, edges)
    plot_strands(problem, draft)
    if plant_flags(problem, draft):
        plot_strands(problem, draft)
    extent = _extent(draft)
    draft.size = (extent.width + 2 * _INSET, extent.height + 2 * _INSET)
    return draft


def _sea_room(problem: Problem, draft: Draft) -> float:
    """What the routes round the back of the world need beyond the outermost cities, on each side."""
    width = Rect.around(node.point for node in draft.nodes).width
    needs = [
        course.span(problem.options.city_radius) - width + abs((draft.nodes[a].point - draft.nodes[b].point).real)
        for course in problem.courses
        if course.wraps
        for a, b in [course.cities]
    ]
    return max(median(needs) / 2, 45) if needs else 0


def add_strands(problem: Problem, draft: Draft, index: int, edges: Rect) -> None:
    course = problem.courses[index]
    if not course.wraps:
        draft.strands.append(Strand(index, course.cities, course.slots))
        return
    first, second = course.cities
    start, end = draft.nodes[first].point, draft.nodes[second].point
    out, back = (edges.right, edges.left) if start.real > end.real else (edges.left, edges.right)
    share = abs(out - start.real) / ((abs(out - start.real) + abs(back - end.real)) or 1)
    height = start.imag + (end - start).imag * share
    while any(node.kind == "gate" and abs(node.point.imag - height) < 2 for node in draft.nodes):
        height += 2
    gate = len(draft.nodes)
    draft.nodes += [Stop("gate", second, complex(out, height)), Stop("gate", first, complex(back, height))]
    before = max(1, min(course.slots - 1, round(course.slots * share)))
    draft.strands += [Strand(index, (first, gate), before), Strand(index, (gate + 1, second), course.slots - before)]


def _extent(draft: Draft) -> Rect:
    return Rect.around(
        [*(node.point for node in draft.nodes), *(p for each in draft.strands for p in draft.line(each))]
    )


def fit_sketch(problem: Problem, sketch: Draft, size: Size, slack: float) -> Draft:
    """The map is drawn no larger than `slack` times its natural scale."""
    draft, extent, frame = deepcopy(sketch), _extent(sketch), problem.frame(size)
    wraps = any(course.wraps for course in problem.courses)
    room = frame.grown(0 if wraps else -min(_INSET, frame.width / 4), -min(_INSET, frame.height / 4))
    across, down = room.width / max(extent.width, 1), room.height / max(extent.height, 1)
    if not wraps:
        across = min(across, down * _MOST_STRETCH, slack)
    down = min(down, across * _MOST_STRETCH, slack)

    def placed(point: Point) -> Point:
        offset = point - extent.center
        return frame.center + complex(offset.real * across, offset.imag * down)

    for node in draft.nodes:
        node.point = node.home = placed(node.point)
    for strand in draft.strands:
        strand.runs = [[placed(joint) for joint in run] for run in strand.runs]
    draft.size, draft.labels = size, blank_labels(problem, draft.nodes)
    open_gaps(draft)
    return draft
