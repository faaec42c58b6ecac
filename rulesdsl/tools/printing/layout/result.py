"""A board at true size: millimetres from its top left corner, and degrees from +x towards +y."""

from collections.abc import Mapping
from math import cos, radians, sin
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing.layout.warp import Warp

FORMAT = 1


class PlacedSpace(NamedTuple):
    center: Point
    angle: float  # the way that its lane runs, from the route's first city to its second
    length: float
    width: float

    @property
    def heading(self) -> Point:
        return complex(cos(radians(self.angle)), sin(radians(self.angle)))

    @property
    def corners(self) -> list[Point]:
        along, across = self.heading * (self.length / 2), self.heading * 1j * (self.width / 2)
        return [self.center + along * a + across * b for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


class PlacedLane(NamedTuple):
    route: int
    # Smooth lines through the spaces, from the first city to the second. There are two if the route goes round the
    # back of the world: one out to the edge of the map, and one in from the other edge.
    paths: tuple[tuple[Point, ...], ...]
    spaces: tuple[PlacedSpace, ...]


class PlacedCity(NamedTuple):
    city: int
    center: Point
    radius: float
    name_box: Rect


class Signpost(NamedTuple):
    """Room at the edge of the map for the name of the city that a route leads to, round the back of the world."""

    city: int
    box: Rect


class BoardLayout(NamedTuple):
    width: float
    height: float
    frame: Rect  # the map. The margin outside it is for the score track
    cities: tuple[PlacedCity, ...]  # by id
    lanes: tuple[PlacedLane, ...]  # by route id
    flags: tuple[PlacedCity, ...]  # further places of dead ends, where some of their routes end
    signposts: tuple[Signpost, ...]
    panels: Mapping[str, Rect]  # each of those asked for, clear of everything else
    warp: Warp | None  # None unless the cities have degrees
    notes: tuple[str, ...] = ()  # for the designer to read
    record: str = ""  # for `keep_layout` to write


def layout_json(game: Game, layout: BoardLayout) -> dict[str, object]:
    """The content of layout.json."""
    names = [city.name for city in game.cities]

    def place(placed: PlacedCity) -> dict[str, object]:
        return {"name": names[placed.city], **_xy(placed.center)}

    lanes = [
        {
            "cities": [names[city] for city in route.cities],
            "kind": route.kind,
            "color": route.color,
            "spaces": [
                {**_xy(space.center), "angle": _short(space.angle), "length": space.length, "width": space.width}
                for space in lane.spaces
            ],
        }
        for route, lane in zip(game.routes, layout.lanes, strict=True)
    ]
    found = {
        "format": FORMAT,
        "width": _short(layout.width),
        "height": _short(layout.height),
        "cities": [place(city) for city in layout.cities],
        "lanes": lanes,
    }
    return {**found, "flags": [place(flag) for flag in layout.flags]} if layout.flags else found


def _xy(point: Point) -> dict[str, float]:
    return {"x": _short(point.real), "y": _short(point.imag)}


def _short(number: float) -> float:
    rounded = round(number, 2)
    return int(rounded) if rounded == int(rounded) else rounded
