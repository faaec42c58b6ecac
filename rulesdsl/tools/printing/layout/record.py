"""A draft as it is kept under `found` in layout.yaml, and what can be had back from there after an edit."""

from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple

from rulesdsl.common.yaml_text import Value, flow
from rulesdsl.compiler.emit.diagrams.geometry import Point
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.board import City
from rulesdsl.tools.printing.layout.draft import Draft, Problem, Size
from rulesdsl.tools.printing.layout.wishes import as_point


class KeptPlace(NamedTuple):
    point: Point
    name: Point | None  # the middle of its name. The end of a route has one only if it is a flag or a gate


class KeptStrand(NamedTuple):
    start: KeptPlace
    end: KeptPlace
    runs: list[list[Point]]


class Kept(NamedTuple):
    """Of the last layout, only what the map has not changed since."""

    size: Size
    panels: dict[str, Point]
    cities: dict[int, KeptPlace]
    courses: dict[int, list[KeptStrand]]


def record_text(problem: Problem, draft: Draft) -> str:
    """A YAML mapping, with a line for each city and route."""
    game = problem.game
    centers = {label.owner: _numbers([label.center or 0j]) for label in draft.labels}

    def place(node: int, named: bool) -> dict[str, Value]:
        return {"at": _numbers([draft.nodes[node].point]), **({"name": centers[node]} if named else {})}

    cities = []
    for city in game.cities:
        side = {"label": city.layout.label} if city.layout.label else {}
        cities.append(f"{flow(city.name)}: {flow({**place(city.id, True), 'map': _city_stamp(problem, city), **side})}")
    parts: defaultdict[int, list[Value]] = defaultdict(list)
    for strand in draft.strands:
        start, end = (place(node, node >= len(game.cities)) for node in strand.ends)
        parts[strand.course].append({"start": start, "end": end, "runs": [_numbers(run) for run in strand.runs]})
    routes = []
    for index, course in enumerate(problem.courses):
        first, second = (game.cities[city].name for city in course.cities)
        routes.append(flow({"from": first, "to": second, "map": _course_stamp(problem, index), "parts": parts[index]}))
    panels = {name: centers[name] for name in problem.options.panels}
    lines = [f"size: {flow(_numbers([complex(*draft.size)]))},", f"panels: {flow(panels)},"]
    lines += ["cities: {", *(f"  {line}," for line in cities), "},", "routes: [", *(f"  {line}," for line in routes)]
    return "{\n" + "\n".join(f"  {line}" for line in [*lines, "]}"])


def read_record(problem: Problem, found: YamlNode) -> Kept:
    game, entries = problem.game, found.entries("cities")
    names = {city.name for city in game.cities}
    gone = {entry.value_of("map"): name for name, entry in entries.items() if name not in names}
    cities, old_names = {}, {}
    for city in game.cities:
        stamp = _city_stamp(problem, city)
        has_place = city.layout.lat is not None or city.layout.x is not None
        renamed = city.name not in entries and has_place and stamp in gone
        old_names[city.id] = gone.pop(stamp) if renamed else city.name
        entry = entries.get(old_names[city.id])
        if entry and (entry.value_of("map") == stamp or city.id in problem.pins):
            place = _place(entry)
            cities[city.id] = place if entry.value_of("label") == city.layout.label else place._replace(name=None)

    routes: defaultdict[tuple[str, ...], list[YamlNode]] = defaultdict(list)
    for entry in found.items("routes"):
        routes[tuple(entry.value_of(key) for key in ("from", "to", "map"))].append(entry)
    courses = {}
    for index, course in enumerate(problem.courses):
        if alike := routes[(*(old_names[city] for city in course.cities), _course_stamp(problem, index))]:
            strands = [_strand(part) for part in alike.pop(0).items("parts")]
            slots = sum(len(run) - 1 for strand in strands for run in strand.runs)
            if len(strands) == 1 + course.wraps and slots == course.slots:
                courses[index] = strands
    size = as_point(found.value["size"])
    panels = {name: as_point(node) for name, node in found.entries("panels").items()}
    return Kept((size.real, size.imag), panels, cities, courses)


def _place(entry: YamlNode) -> KeptPlace:
    name = entry.get("name")
    return KeptPlace(as_point(entry.value["at"]), as_point(name) if name else None)


def _strand(part: YamlNode) -> KeptStrand:
    rows = [[item.value for item in run.items()] for run in part.items("runs")]
    runs = [[complex(x, y) for x, y in zip(row[::2], row[1::2], strict=False)] for row in rows]
    return KeptStrand(_place(part.value["start"]), _place(part.value["end"]), runs)


def _numbers(points: list[Point]) -> list[float]:
    return [int(each) if each == int(each) else each for point in points for each in (point.real, point.imag)]


def _city_stamp(problem: Problem, city: City) -> str:
    lat, lon, x, y, shift, _ = city.layout
    return _stamp(lat, lon, x, y, *shift, city.dead_end, city.id in problem.pins)


def _course_stamp(problem: Problem, index: int) -> str:
    course = problem.courses[index]
    return _stamp(course.slots, course.bend, course.wraps, problem.waypoints.get(index))


def _stamp(*facts: complex | None) -> str:
    text = repr([None if fact is None else complex(fact) for fact in facts])
    return "m" + sha256(text.encode()).hexdigest()[:7]  # the letter keeps it from reading as a number
