"""Land and water behind a board that lies on the earth, stretched to follow the cities that were shifted."""

from functools import cache
from importlib.resources import files
from math import sqrt
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.places import Globe, mercator

_LEVELS = ((6, 0), (14, 1), (260, 2))  # up to so many points to a degree, this level of detail; closer in, no coasts
_MOST_CITIES = 400  # stretching costs cities times points
_COARSE = 40  # from this scale on, the corners of the outlines would show
_OVERSCAN = 250


class Shore(NamedTuple):
    land: bool
    outline: list[Point]


def shores(globe: Globe, frame: Rect) -> list[Shore]:
    """In the order of painting, over water. Empty if the board is too small or too large for them."""
    level = next((level for most, level in _LEVELS if globe.scale <= most), None)
    if level is None or len(globe.moves) > _MOST_CITIES:
        return []
    surround = frame.grown(_OVERSCAN, _OVERSCAN)
    found = []
    for shore in earth(level):
        extent = Rect.around(shore.outline)
        for turn in (-360, 0, 360):
            if Rect.around((corner + turn) * globe.scale for corner in extent.corners).meets(surround):
                near = clipped([(point + turn) * globe.scale for point in shore.outline], surround)
                if globe.scale > _COARSE:
                    near = rounded(near)
                outline = clipped([_stretched(point, globe) for point in near], frame)
                if len(outline) > 2:
                    found.append(Shore(shore.land, outline))
    return found


@cache
def earth(level: int) -> list[Shore]:
    found = []
    wanted = tuple(str(each) for each in range(level + 1))
    for line in files(__package__).joinpath("coasts.txt").read_text(encoding="utf-8").splitlines():
        kind, *words = line.split()
        points = [word.split(",") for word in words if kind != "#" and word.endswith(wanted)]
        if points:
            found.append(Shore(kind == "land", [mercator(int(lon) / 100, int(lat) / 100) for lon, lat, _ in points]))
    return found


def rounded(outline: list[Point]) -> list[Point]:
    """Chaikin's corner cutting."""
    sides = zip(outline, outline[1:] + outline[:1], strict=True)
    return [start + (end - start) * share for start, end in sides for share in (0.25, 0.75)]


def _stretched(point: Point, globe: Globe) -> Point:
    """Moved as the cities near it were (inverse distance weighting)."""
    pull, total = 0j, 0.0
    for origin, move in globe.moves:
        apart = point - origin
        square = apart.real * apart.real + apart.imag * apart.imag + 60
        weight = 1 / (square * sqrt(square))
        pull += move * weight
        total += weight
    return point + pull * (1 / total)


def clipped(outline: list[Point], box: Rect) -> list[Point]:
    """Sutherland and Hodgman's method: cut off what is beyond each side in turn."""
    for across, down, limit in ((1, 0, box.right), (-1, 0, -box.left), (0, 1, box.bottom), (0, -1, -box.top)):
        beyond = [point.real * across + point.imag * down - limit for point in outline]
        kept = []
        for place, point in enumerate(outline):
            before, now = beyond[place - 1], beyond[place]
            if (before > 0) != (now > 0):
                kept.append(point + (outline[place - 1] - point) * (now / (now - before)))
            if now <= 0:
                kept.append(point)
        outline = kept
    return outline
