"""From a solved draft to the lanes, spaces and boxes that are drawn."""

from cmath import phase
from collections import defaultdict
from itertools import pairwise
from math import degrees

from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect, unit
from rulesdsl.tools.printing.layout.courses import LANE_GAP, Corridor
from rulesdsl.tools.printing.layout.draft import Draft, Problem, Strand
from rulesdsl.tools.printing.layout.result import BoardLayout, PlacedCity, PlacedLane, PlacedSpace, Signpost
from rulesdsl.tools.printing.layout.warp import Warp


def finish(problem: Problem, draft: Draft) -> BoardLayout:
    boxes = {label.owner: Rect.centered(label.center or 0j, *label.size) for label in draft.labels}
    strands: defaultdict[int, list[Strand]] = defaultdict(list)
    for strand in draft.strands:
        strands[strand.course].append(strand)
    lanes = [lane for index, course in enumerate(problem.courses) for lane in _lanes(draft, course, strands[index])]

    def places(kind: str) -> tuple[PlacedCity, ...]:
        return tuple(
            PlacedCity(node.city, node.point, problem.options.city_radius, boxes[index])
            for index, node in enumerate(draft.nodes)
            if node.kind == kind
        )

    return BoardLayout(
        *draft.size,
        frame=problem.frame(draft.size),
        cities=places("city"),
        lanes=tuple(sorted(lanes, key=lambda lane: lane.route)),
        flags=places("flag"),
        signposts=tuple(Signpost(gate.city, gate.name_box) for gate in places("gate")),
        panels={name: boxes[name] for name in problem.options.panels},
        warp=_warp(problem, draft),
    )


def _lanes(draft: Draft, course: Corridor, strands: list[Strand]) -> list[PlacedLane]:
    lanes, edge = [], -course.width / 2
    for route, size in zip(course.routes, course.sizes, strict=True):
        aside = 1j * (edge + size.width / 2)
        edge += size.width + LANE_GAP
        paths, spaces = [], []
        for strand in strands:
            start, end = (draft.nodes[node] for node in strand.ends)
            path, run_ends = [start.point], {joint for run in strand.runs for joint in (run[0], run[-1])}
            for tail, head in (link for run in strand.runs for link in pairwise(run)):
                heading = unit(head - tail)
                center = (tail + head) / 2 + heading * aside
                spaces.append(PlacedSpace(center, degrees(phase(heading)) % 360, *size))
                # Past the space to its joint, if the line leaves the row there: the solver kept only that way clear.
                spare = max(abs(head - tail) - size.length, 0) / 2
                back, on = (size.length / 2 + spare * (joint in run_ends) for joint in (tail, head))
                path += [center - heading * back, center + heading * on]
                for node, joint, at in ((start, strand.runs[0][0], -2), (end, strand.runs[-1][-1], -1)):
                    if node.kind != "gate" and joint == (tail, head)[at] and aside:  # lanes start to close up
                        path[at] -= heading * unit(aside) * min(abs(aside) / 2, spare * 0.6)
            path.append(end.point)
            for node, at in ((start, 0), (end, -1)):
                if node.kind == "gate":  # lanes leave the map side by side
                    path[at] += 1j * aside.imag * (1 if path[-1].real > path[0].real else -1)
            paths.append(tuple(path))
        skipped = (course.slots - route.length) // 2  # a shorter lane lies beside the middle of the longest
        spaces = spaces[skipped : skipped + route.length]
        if route.cities != course.cities:
            paths = [path[::-1] for path in reversed(paths)]
            spaces = [space._replace(angle=(space.angle + 180) % 360) for space in reversed(spaces)]
        lanes.append(PlacedLane(route.id, tuple(paths), tuple(spaces)))
    return lanes


def _warp(problem: Problem, draft: Draft) -> Warp | None:
    globe = problem.places.globe
    if globe is None:
        return None
    on_earth = [city for city in problem.game.cities if city.layout.lat is not None and city.layout.lon is not None]
    pairs: list[tuple[Point, Point]] = [
        (true / globe.scale, draft.nodes[city.id].point) for city, (true, _) in zip(on_earth, globe.moves, strict=True)
    ]
    return Warp([true for true, _ in pairs], [placed for _, placed in pairs])
