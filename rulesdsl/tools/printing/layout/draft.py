"""A layout in the making: points joined by chains of spaces, and boxes for words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import median_low
from typing import Literal, NamedTuple, TypeAlias

from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.lettering import extent
from rulesdsl.compiler.emit.diagrams.places import Places
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing.layout.courses import LEAST_CLEARANCE, Corridor
from rulesdsl.tools.printing.layout.options import LayoutOptions

Size: TypeAlias = tuple[float, float]

_NAME_SIZE = 4.2  # of the type, for names that were not measured
_ARROW = 6.0  # beside the name on a signpost


class Problem(NamedTuple):
    """What is to be laid out."""

    game: Game
    options: LayoutOptions
    places: Places  # as in the diagram
    courses: list[Corridor]
    pins: Mapping[int, Point]  # by city
    waypoints: Mapping[int, Point]  # by course: where its middle must be

    def frame(self, size: Size) -> Rect:
        return Rect(0, 0, *size).grown(-self.options.margin, -self.options.margin)

    def holds(self, size: Size, point: Point) -> bool:
        """Whether a city could lie there."""
        edge = self.options.city_radius + LEAST_CLEARANCE
        return self.frame(size).grown(-edge, -edge).nearest(point) == point

    def placeless(self) -> list[int]:
        """The cities whose place the map leaves open. One spot for them all says nothing."""
        spots = [city.layout[:2] if self.places.globe else city.layout[2:4] for city in self.game.cities]
        given = {spot for spot in spots if spot[0] is not None}
        return [city for city, spot in enumerate(spots) if spot not in given or len(given) < 2]

    def natural_scale(self, points: list[Point]) -> float:
        """Millimetres to a unit of these points, at which the usual route has just the room that it needs."""
        ratios = [
            course.span(self.options.city_radius) / (chord * (1 + 8 / 3 * (course.bend or 0) ** 2))  # the arc's length
            for course in self.courses
            if not course.wraps and (chord := abs(points[course.cities[0]] - points[course.cities[1]]))
        ]
        return median_low(ratios) if ratios else 1

    def name_size(self, city: int) -> Size:
        name = self.game.cities[city].name
        return self.options.name_sizes.get(name) or extent(name, _NAME_SIZE)


@dataclass
class Stop:
    """A city; a further flag of a dead end; or a gate, where a route leaves the map for `city`."""

    kind: Literal["city", "flag", "gate"]
    city: int
    point: Point
    home: Point = 0j  # where it would like to be
    settled: bool = False  # kept from an earlier layout


@dataclass
class Strand:
    """A course, or the part of it on one side of the world."""

    course: int
    ends: tuple[int, int]  # nodes
    slots: int
    # Each run is the joints of an unbroken row of spaces. Plain lines, the leads, join the runs and the ends.
    runs: list[list[Point]] = field(default_factory=list)
    settled: bool = False


@dataclass
class Placard:
    """A node's name, or a panel."""

    owner: int | str
    size: Size
    center: Point | None = None
    settled: bool = False


@dataclass
class Draft:
    size: Size
    nodes: list[Stop]  # the cities first, by id
    strands: list[Strand]  # in the order of the courses
    labels: list[Placard] = field(default_factory=list)

    def settle(self) -> None:
        """Marks all that has a place as being at its true size."""
        for node in self.nodes:
            node.settled = True
        for strand in self.strands:
            strand.settled = True
        for label in self.labels:
            label.settled = label.center is not None

    def line(self, strand: Strand) -> list[Point]:
        start, end = (self.nodes[node].point for node in strand.ends)
        return [start, *(joint for run in strand.runs for joint in run), end]


def blank_labels(problem: Problem, nodes: list[Stop]) -> list[Placard]:
    """The panels, largest first, then the names."""
    panels = sorted(problem.options.panels.items(), key=lambda panel: -panel[1][0] * panel[1][1])
    labels = [Placard(name, size) for name, size in panels]
    for index, node in enumerate(nodes):
        width, height = problem.name_size(node.city)
        labels.append(Placard(index, (width + _ARROW * (node.kind == "gate"), height)))
    return labels
