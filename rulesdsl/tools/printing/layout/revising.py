"""A draft that starts from the kept layout, in which only what an edit has touched is unsettled."""

from rulesdsl.compiler.emit.diagrams.geometry import Line, Point
from rulesdsl.tools.printing.layout.crossings import bow_cramped, lay_along, open_gaps, plot_strands
from rulesdsl.tools.printing.layout.draft import Draft, Problem, Stop, Strand, blank_labels
from rulesdsl.tools.printing.layout.record import Kept, KeptStrand
from rulesdsl.tools.printing.layout.sketch import add_strands
from rulesdsl.tools.printing.layout.untangling import untangle
from rulesdsl.tools.printing.layout.warp import Warp


def restore(problem: Problem, kept: Kept) -> Draft:
    draft = Draft(kept.size, [], [])
    for city, point in enumerate(_city_points(problem, kept)):
        draft.nodes.append(Stop("city", city, point, point, settled=city in kept.cities))
    names: dict[int | str, Point | None] = {city: place.name for city, place in kept.cities.items()}
    for index in range(len(problem.courses)):
        if not _restore_course(problem, draft, index, kept.courses.get(index, []), names):
            add_strands(problem, draft, index, problem.frame(kept.size))
    for node in draft.nodes:
        node.home = node.point
    plot_strands(problem, draft)
    bow_cramped(problem, draft)
    open_gaps(draft)
    draft.labels = blank_labels(problem, draft.nodes)
    for label in draft.labels:
        label.center = kept.panels.get(label.owner) if isinstance(label.owner, str) else names.get(label.owner)
        label.settled = label.center is not None
    return draft


def _city_points(problem: Problem, kept: Kept) -> list[Point]:
    """A new or moved city goes where it lies among the others on the designer's map, or else among its neighbours."""
    cities, drawn = problem.game.cities, problem.places.points
    points = {city: place.point for city, place in kept.cities.items()}
    new = [city for city in cities if city.id not in points]
    if not new:
        return [points[city.id] for city in cities]
    warp = Warp([drawn[city] for city in points], list(points.values()))
    room = problem.frame(kept.size).grown(-12, -12)
    placeless = [city for city in problem.placeless() if city not in points]
    for city in new:
        links = [sum(course.cities) - city.id for course in problem.courses if city.id in course.cities]
        near = [points[other] for other in links if other in points]
        if city.id in placeless and near:
            points[city.id] = room.nearest(sum(near) / len(near) + (9 + 7j))
        else:
            points[city.id] = room.nearest(warp.from_mercator([drawn[city.id]])[0])
    return untangle(problem, [points[city.id] for city in cities], placeless)


def _restore_course(
    problem: Problem, draft: Draft, index: int, parts: list[KeptStrand], names: dict[int | str, Point | None]
) -> bool:
    """False, having changed nothing, if it was not kept or one of its cities has moved."""
    if not parts:
        return False
    cities = problem.courses[index].cities
    outer = (parts[0].start, parts[-1].end)
    for city, place in zip(cities, outer, strict=True):
        is_flag = place.name is not None and problem.game.cities[city].dead_end
        if not draft.nodes[city].settled or not (is_flag or place.point == draft.nodes[city].point):
            return False
    ends = []
    for city, place in zip(cities, outer, strict=True):
        if place.point == draft.nodes[city].point:
            ends.append(city)
        else:
            ends.append(len(draft.nodes))
            names[len(draft.nodes)] = place.name
            draft.nodes.append(Stop("flag", city, place.point, settled=True))
    if len(parts) == 2:
        for city, place in zip(reversed(cities), (parts[0].end, parts[1].start), strict=True):
            ends.insert(-1, len(draft.nodes))
            names[len(draft.nodes)] = place.name
            draft.nodes.append(Stop("gate", city, place.point, settled=True))
    for part, start, end in zip(parts, ends[::2], ends[1::2], strict=True):
        slots = sum(len(run) - 1 for run in part.runs)
        draft.strands.append(Strand(index, (start, end), slots, [list(run) for run in part.runs], settled=True))
    return True


def loosen_for_pins(problem: Problem, draft: Draft) -> None:
    """Frees each city that is not at its pin, with its name and routes, for the solver to draw it there."""
    moving = {city for city, pin in problem.pins.items() if abs(draft.nodes[city].point - pin) > 0.1}
    for city in moving:
        draft.nodes[city].home, draft.nodes[city].settled = problem.pins[city], False
    for strand in draft.strands:
        strand.settled = strand.settled and moving.isdisjoint(strand.ends)
    for label in draft.labels:
        if label.owner in moving:
            label.center, label.settled = None, False


def jump_to_pins(problem: Problem, draft: Draft) -> None:
    """For pins that can't be reached without passing over a route."""
    for city, pin in problem.pins.items():
        draft.nodes[city].point = pin
    for strand in draft.strands:
        strand.settled = problem.pins.keys().isdisjoint(strand.ends)
    plot_strands(problem, draft)
    for strand in draft.strands:
        strand.settled = False
        if strand.course in problem.waypoints:
            start, end = (draft.nodes[node].point for node in strand.ends)
            lay_along(strand, Line([start, problem.waypoints[strand.course], end]))
    open_gaps(draft)
