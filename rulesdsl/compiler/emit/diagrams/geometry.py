"""Plane geometry, in points, with y growing downwards.

DOT must be the same on every machine, so the diagrams keep to arithmetic and square roots, which IEEE 754 fixes to
the last bit. `abs` of a complex number, `hypot` and `sum` of floats all vary between platforms or Python versions.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import Generic, NamedTuple, TypeAlias, TypeVar

Point: TypeAlias = complex
Item = TypeVar("Item")

_CURVE_STEPS = 20


def norm(vector: Point) -> float:
    return sqrt(vector.real * vector.real + vector.imag * vector.imag)


def unit(vector: Point) -> Point:
    length = norm(vector)
    return vector * (1 / length) if length else 1 + 0j


def dot(a: Point, b: Point) -> float:
    return a.real * b.real + a.imag * b.imag


def left_of(direction: Point) -> Point:
    return complex(direction.imag, -direction.real)


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    along = end - start
    share = dot(point - start, along) / (dot(along, along) or 1)
    return norm(point - start - along * min(1, max(0, share)))


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        every = list(points) or [0j]
        xs, ys = [point.real for point in every], [point.imag for point in every]
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centered(cls, center: Point, width: float, height: float) -> "Rect":
        return cls(center.real, center.imag, center.real, center.imag).grown(width / 2, height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> Point:
        return complex(self.left + self.right, self.top + self.bottom) * 0.5

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]

    def grown(self, across: float, down: float) -> "Rect":
        return Rect(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def nearest(self, point: Point) -> Point:
        return complex(min(self.right, max(self.left, point.real)), min(self.bottom, max(self.top, point.imag)))

    def meets(self, other: "Rect") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


class Line:
    """A path through points, measured along its length."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self._reach = [0.0]
        for start, end in pairwise(points):
            self._reach.append(self._reach[-1] + norm(end - start))
        self.length = self._reach[-1]

    def at(self, distance: float, leftwards: float = 0) -> Point:
        step = min(max(bisect_right(self._reach, distance), 1), len(self.points) - 1)
        start = self.points[step - 1]
        heading = unit(self.points[step] - start)
        return start + heading * (distance - self._reach[step - 1]) + left_of(heading) * leftwards

    def between(self, start: float, end: float, leftwards: float = 0) -> list[Point]:
        inner = [reach for reach in self._reach if start < reach < end]
        return [self.at(reach, leftwards) for reach in (start, *inner, end)]

    def samples(self, spacing: float, most: int) -> list[Point]:
        steps = min(int(self.length / spacing) + 1, most)
        return [self.at(self.length * step / steps) for step in range(steps + 1)]


def arc(start: Point, end: Point, bend: float) -> list[Point]:
    """A nearly circular arc whose middle is `bend` times the chord to the left of it."""
    if not bend:
        return [start, end]
    chord = end - start
    lift = left_of(chord) * (bend * 4 / 3)
    inset = chord * max(1 / 3 - bend * bend * 4 / 3, -0.5)
    first, second = start + inset + lift, end - inset + lift
    shares = [(1 - step / _CURVE_STEPS, step / _CURVE_STEPS) for step in range(_CURVE_STEPS + 1)]
    return [
        start * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) + end * (t * t * t) for s, t in shares
    ]


class Grid(Generic[Item]):
    """Finds what is near a point, without looking at everything."""

    _CROWD = 12  # a cell remembers no more, so that a heap of things in one spot costs no more than a few

    def __init__(self, reach: float) -> None:
        self._reach = reach
        self._cells: defaultdict[tuple[int, int], list[Item]] = defaultdict(list)

    def add(self, point: Point, item: Item) -> None:
        cell = self._cells[int(point.real // self._reach), int(point.imag // self._reach)]
        if len(cell) < self._CROWD:
            cell.append(item)

    def near(self, point: Point) -> list[Item]:
        """What is within reach, and some things a little farther."""
        column, row = int(point.real // self._reach), int(point.imag // self._reach)
        cells = self._cells
        return [item for x in (-1, 0, 1) for y in (-1, 0, 1) for item in cells.get((column + x, row + y), ())]
