"""Puts each city's name where it hides nothing."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rulesdsl.common.text import one_line
from rulesdsl.compiler.emit.diagrams.geometry import Grid, Point, Rect, norm, unit
from rulesdsl.compiler.emit.diagrams.lanes import LANE_WIDTH, Lane
from rulesdsl.compiler.emit.diagrams.lettering import Text, extent, on_two_lines
from rulesdsl.compiler.model.board import City

NAME_SIZE = 16
_LONGEST_NAME = 40
_CELL = 2
_SIDES = {
    "above": -1j,
    "below": 1j,
    "right": 1 + 0j,
    "left": -1 + 0j,
    "above-right": 1 - 1j,
    "above-left": -1 - 1j,
    "below-right": 1 + 1j,
    "below-left": -1 + 1j,
}
_IN_BETWEEN = [
    complex(x * across, y * down) for x, y in ((0.4, 1), (0.75, 1), (1, 0.5)) for across in (1, -1) for down in (-1, 1)
]
_GAPS = (2, 7, 13, 20, 28, 38, 50)
_TRIES = 60_000  # places for names, on a whole board; the more cities, the more crowded, and the less use in trying all
_FEWEST_TRIES = 24
_HIDING = 25  # the cost of each cell hidden; a point of distance from the city costs 1


class _Ink:
    """Which cells of the page are drawn on: a row of bits for each row of cells."""

    def __init__(self, frame: Rect) -> None:
        self._left = frame.left - 1000  # so that a label which sticks out still has a column
        self._rows: defaultdict[int, int] = defaultdict(int)

    def _cells(self, box: Rect) -> tuple[range, int, int]:
        first, last = int((box.left - self._left) // _CELL), int((box.right - self._left) // _CELL)
        return range(int(box.top // _CELL), int(box.bottom // _CELL) + 1), max(first, 0), (2 << last - first) - 1

    def add(self, box: Rect) -> None:
        rows, column, bits = self._cells(box)
        for row in rows:
            self._rows[row] |= bits << column

    def add_line(self, points: Sequence[Point], width: float) -> None:
        """As a row of squares; a very long line gets only some of them."""
        cells = int(width // _CELL) + 1
        bits, corner = (1 << cells) - 1, complex(self._left + width / 2, width / 2)
        for start, end in pairwise(points):
            steps = min(int(norm(end - start) / 6) + 1, 60)
            for step in range(steps + 1):
                point = start + (end - start) * (step / steps) - corner
                top, stamp = int(point.imag // _CELL), bits << max(int(point.real // _CELL), 0)
                for row in range(top, top + cells):
                    self._rows[row] |= stamp

    def under(self, box: Rect) -> int:
        rows, column, bits = self._cells(box)
        return sum((self._rows[row] >> column & bits).bit_count() for row in rows)


class _Placement(NamedTuple):
    cost: float
    words: str
    offset: Point
    width: float
    height: float


def place_names(cities: Sequence[City], dots: Sequence[Rect], lanes: Sequence[Lane], frame: Rect) -> list[Text]:
    solid, thin = _Ink(frame), _Ink(frame)
    for lane in lanes:
        for stretch in lane.stretches:
            thin.add_line(stretch.track, 2)
            for space in stretch.spaces:
                inset = unit(space.end - space.start) * 3
                solid.add_line([space.start + inset, space.end - inset], LANE_WIDTH + (8 if lane.route.tags else 1))
    towns: Grid[Point] = Grid(120)
    for dot in dots:
        solid.add(dot.grown(-2, -2))
        towns.add(dot.center, dot.center)

    def crowding(city: City) -> tuple[bool, int]:
        return city.layout.label is None, -solid.under(dots[city.id].grown(60, 36))

    tries = max(_FEWEST_TRIES, _TRIES // max(len(cities), 1))
    names: dict[int, Text] = {}
    for city in sorted(cities, key=crowding):
        center = dots[city.id].center
        others = [town for town in towns.near(center) if town != center]
        best = (float("inf"), Text("", center, NAME_SIZE))
        for choice in _choices(city, dots[city.id])[:tries]:
            if choice.cost >= best[0]:
                break
            box = Rect.centered(center + choice.offset, choice.width + 2, choice.height - 2)
            cost = choice.cost + _HIDING * (solid.under(box) + _overhang(box, frame))
            if cost < best[0] and (cost := cost + thin.under(box) * 1.5 + _doubt(box, center, others)) < best[0]:
                best = (cost, Text(choice.words, box.center, NAME_SIZE))
        names[city.id] = best[1]
        solid.add(best[1].box.grown(8, 3))
    return [names[city.id] for city in cities]


def _overhang(box: Rect, frame: Rect) -> float:
    return max(0, frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom)


def _doubt(box: Rect, own: Point, others: list[Point]) -> float:
    """How much the name would seem to be another city's."""
    nearest = min((norm(box.nearest(other) - other) for other in others), default=float("inf"))
    return max(0, norm(box.nearest(own) - own) + 16 - nearest) * 4


def pointer(name: Text, dot: Rect) -> list[Point]:
    """A line from a city to its name, if the name had to stand off."""
    end = name.box.nearest(dot.center)
    return [dot.center, end - unit(end - dot.center) * 3] if norm(end - dot.nearest(end)) > 14 else []


def _choices(city: City, dot: Rect) -> list[_Placement]:
    """Cheapest first."""
    name = one_line(city.name, _LONGEST_NAME)
    sides = [_SIDES[city.layout.label]] if city.layout.label else [*_SIDES.values(), *_IN_BETWEEN]
    choices = []
    for lines, words in enumerate(dict.fromkeys([name, on_two_lines(name)])):
        width, height = extent(words, NAME_SIZE)
        for rank, side in enumerate(sides):
            corner, away = complex(side.real * width, side.imag * height) * 0.5, unit(side)
            if abs(side.real) < 1:
                away = complex(0, side.imag)
            for gap in _GAPS:
                reach = complex(away.real * (dot.width / 2 + gap + 2), away.imag * (dot.height / 2 + gap))
                choices.append(_Placement(gap + lines * 6 + rank / 5, words, corner + reach, width, height))
    return sorted(choices, key=lambda choice: choice.cost)
