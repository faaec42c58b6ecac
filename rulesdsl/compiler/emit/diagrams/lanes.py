"""The course of each route, and where its spaces lie."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.geometry import (
    Grid,
    Line,
    Point,
    Rect,
    arc,
    distance_to_segment,
    dot,
    left_of,
    norm,
    unit,
)
from rulesdsl.compiler.emit.diagrams.places import Places
from rulesdsl.compiler.model.board import Route

LANE_WIDTH = 13.0
_LANE_PITCH = 14.5  # from the middle of one lane to the middle of the next
_CITY_ROOM = 14.0  # from the middle of a city to its first spaces
_LONGEST_SPACE = 42.0
_SHORTEST_PITCH = 11.0  # with less to a space, the route is one bar with its length on it
_MOST_SPACES = 20
_GAP = 3.0
_DETOURS = (0.06, 0.1, -0.06, 0.15, -0.1, 0.2, -0.15, -0.2, 0.28, -0.28)


class Space(NamedTuple):
    start: Point
    end: Point

    @property
    def center(self) -> Point:
        return (self.start + self.end) * 0.5


class Stretch(NamedTuple):
    """A lane, or the half of it that is on one side of the board."""

    track: list[Point]
    spaces: list[Space]


class Lane(NamedTuple):
    route: Route
    stretches: list[Stretch]


class Course(NamedTuple):
    """Lanes that run side by side."""

    routes: list[Route]
    cities: tuple[int, int]
    lines: list[Line]  # one from the first city to the second; or, if it wraps, one to an edge and one from the other

    @property
    def half_width(self) -> float:
        return len(self.routes) * _LANE_PITCH / 2


def plot_courses(routes: Sequence[Route], places: Places) -> tuple[list[Course], Rect]:
    """The courses, and the frame that holds them."""
    points = places.points
    towns: Grid[int] = Grid(40)
    for city, point in enumerate(points):
        towns.add(point, city)
    pulls = [0j] * len(points)
    for a, b in (route.cities for route in routes):
        pulls[a] += unit(points[b] - points[a])
        pulls[b] += unit(points[a] - points[b])
    courses, leaving = [], []
    for group, bend in _side_by_side(routes, places):
        a, b = group[0].cities
        if group[0].id in places.wrapped:
            leaving.append((group, bend))
        else:
            line = _detour(group, points, towns, pulls) if bend is None else Line(arc(points[a], points[b], bend))
            courses.append(Course(group, (a, b), [line]))
    frame = Rect.around([*points, *(point for course in courses for point in course.lines[0].points)]).grown(90, 56)
    for group, bend in leaving:
        courses.append(Course(group, group[0].cities, _round_the_back(group[0], bend or 0, points, frame)))
    reach = Rect.around(point for course in courses for line in course.lines for point in line.points).grown(0, 30)
    if leaving:
        frame = frame._replace(top=min(frame.top, reach.top), bottom=max(frame.bottom, reach.bottom))
    return courses, frame


def _side_by_side(routes: Sequence[Route], places: Places) -> list[tuple[list[Route], float | None]]:
    """Groups of lanes, each with its bend. Groups between the same cities bow apart: they are not a double route."""
    between: defaultdict[tuple[int, int, bool], dict[tuple[int, float], list[Route]]] = defaultdict(dict)
    for route in routes:
        a, b = route.cities
        bend = (route.bend or 0) * (1 if a < b else -1)
        double = min([route.id, *route.beside])
        between[min(a, b), max(a, b), route.id in places.wrapped].setdefault((double, bend), []).append(route)
    found: list[tuple[list[Route], float | None]] = []
    for (a, b, _), groups in between.items():
        chord = norm(places.points[a] - places.points[b])
        widths = [len(group) * _LANE_PITCH + 22 for group in groups.values()]
        edge = -sum(len(group) * 29 + 44 for group in groups.values()) / 4
        chosen = any(group[0].bend is not None for group in groups.values())
        for group, width in zip(groups.values(), widths, strict=True):
            first = group[0]
            apart = (edge + width / 2) / chord * (1 if first.cities[0] == a else -1)
            found.append((group, first.bend if chosen or len(groups) == 1 else apart))
            edge += width
    return found


def _detour(group: list[Route], points: list[Point], towns: Grid[int], pulls: list[Point]) -> Line:
    """Straight, unless that runs over another city and a gentle bend keeps further off."""
    a, b = group[0].cities
    room = len(group) * _LANE_PITCH / 2 + _CITY_ROOM + 6

    def nearest_city(line: Line) -> tuple[float, int]:
        """How near it comes, up to `room`, and to which."""
        gaps = (
            (distance_to_segment(points[city], start, end), city)
            for start, end in pairwise(line.samples(30, 24))
            for city in towns.near((start + end) * 0.5)
            if city not in (a, b)
        )
        return min([(room, a), *gaps])

    best = Line([points[a], points[b]])
    widest, blocker = nearest_city(best)
    side = -1 if dot(pulls[blocker], left_of(points[b] - points[a])) > 0 else 1  # away from that city's own routes
    for bend in _DETOURS:
        if widest == room:
            break
        line = Line(arc(points[a], points[b], bend * side))
        if (gap := nearest_city(line)[0]) > min(widest + 4, room - 0.01):
            best, widest = line, gap
    return best


def _round_the_back(route: Route, bend: float, points: list[Point], frame: Rect) -> list[Line]:
    start, end = (points[city] for city in route.cities)
    eastwards = start.real > end.real
    edge, turn = (frame.right, frame.width) if eastwards else (frame.left, -frame.width)
    whole = arc(start, end + turn, bend)
    beyond = next(step for step, point in enumerate(whole) if (point.real > edge) == eastwards)
    inside, outside = whole[beyond - 1 : beyond + 1]
    crossing = inside + (outside - inside) * ((edge - inside.real) / (outside - inside).real)
    return [Line([*whole[:beyond], crossing]), Line([point - turn for point in (crossing, *whole[beyond:])])]


def lay_lanes(courses: list[Course]) -> list[Lane]:
    """In the order of the routes."""
    setbacks = _setbacks(courses)
    lanes = []
    for index, course in enumerate(courses):
        first, last = course.lines[0], course.lines[-1]
        start, end = setbacks[index, 0], setbacks[index, 1]
        spans = [(start, first.length - end)] if first is last else [(start, first.length - 5), (5, last.length - end)]
        for place, route in enumerate(course.routes):
            leftwards = ((len(course.routes) - 1) / 2 - place) * _LANE_PITCH
            stretches = [
                Stretch(_track(line, span, leftwards, course), _spaces(line, span, leftwards, count))
                for line, span, count in zip(course.lines, spans, _shares(route.length, spans), strict=True)
            ]
            lanes.append(Lane(route, stretches))
    return sorted(lanes, key=lambda lane: lane.route.id)


def _setbacks(courses: list[Course]) -> dict[tuple[int, int], float]:
    """For each end of each course, how far from the city it is clear of the courses on either side."""
    spokes: defaultdict[int, list[tuple[Point, int, int]]] = defaultdict(list)
    for index, course in enumerate(courses):
        first, last = course.lines[0], course.lines[-1]
        spokes[course.cities[0]].append((unit(first.at(min(40, first.length / 3)) - first.points[0]), index, 0))
        back = last.at(last.length - min(40, last.length / 3))
        spokes[course.cities[1]].append((unit(back - last.points[-1]), index, 1))
    setbacks = {}
    for around in spokes.values():
        around.sort(key=lambda spoke: spoke[0].real - 1 if spoke[0].imag < 0 else 1 - spoke[0].real)  # by angle
        for place, (heading, index, end) in enumerate(around):
            course, needed = courses[index], _CITY_ROOM
            for other_heading, other, _ in (around[place - 1], around[(place + 1) % len(around)]):
                cosine = dot(heading, other_heading)
                if other != index and cosine > -0.5:
                    sine = max(sqrt(max(0, 1 - cosine * cosine)), 0.05)
                    needed = max(needed, (courses[other].half_width + course.half_width * cosine) / sine)
            length = course.lines[-end].length
            spare = length * 0.5 if len(course.lines) > 1 else (length - 17 * course.routes[0].length) / 2
            setbacks[index, end] = max(min(needed, spare, length * 0.4), min(_CITY_ROOM, length / 3))
    return setbacks


def _shares(length: int, spans: list[tuple[float, float]]) -> list[int]:
    """How many spaces to draw on each side of the board."""
    rooms = [end - start for start, end in spans]
    if length > _MOST_SPACES or (rooms[0] + (rooms[1] if rooms[1:] else 0)) / length < _SHORTEST_PITCH:
        return [1] * len(spans)
    if len(spans) == 1:
        return [length]
    first = max(1, min(length - 1, round(length * rooms[0] / (rooms[0] + rooms[1]))))
    return [first, length - first]


def _spaces(line: Line, span: tuple[float, float], leftwards: float, count: int) -> list[Space]:
    if not count:
        return []
    start, end = span
    pitch = (end - start + _GAP) / count  # however long: spaces that bunch seem to end at some other city
    half = min(pitch - _GAP, _LONGEST_SPACE) / 2
    middles = [(start + end) / 2 + pitch * (step - (count - 1) / 2) for step in range(count)]
    return [Space(line.at(middle - half, leftwards), line.at(middle + half, leftwards)) for middle in middles]


def _track(line: Line, span: tuple[float, float], leftwards: float, course: Course) -> list[Point]:
    """The thin line that threads the spaces, and runs on to the city or the edge."""
    if not leftwards:
        return list(line.points)
    start = line.points[0] if line is course.lines[0] else line.at(0, leftwards)
    end = line.points[-1] if line is course.lines[-1] else line.at(line.length, leftwards)
    return [start, *line.between(*span, leftwards), end]


def crossed_spaces(lanes: list[Lane]) -> dict[Space, float]:
    """The spaces that another lane's spaces run over, with how near to the middle they come."""
    grid: Grid[tuple[int, Space]] = Grid(_LONGEST_SPACE)
    every = [(lane.route.id, space) for lane in lanes for stretch in lane.stretches for space in stretch.spaces]
    for entry in every:
        grid.add(entry[1].center, entry)
    crossed = {}
    for route, space in every:
        center, reach = space.center, (norm(space.end - space.start) + _LONGEST_SPACE) / 2
        others = [other for owner, other in grid.near(center) if owner != route and norm(other.center - center) < reach]
        inner = (center + (space.start - center) * 0.6, center, center + (space.end - center) * 0.6)
        if any(distance_to_segment(point, *other) < LANE_WIDTH * 0.8 for other in others for point in inner):
            crossed[space] = min(distance_to_segment(center, *other) for other in others)
    return crossed
