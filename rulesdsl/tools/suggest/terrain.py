"""Where a board's cities lie on the page, and what lies between them."""

from functools import cached_property
from itertools import pairwise

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.emit.diagrams.coast import Shore, clipped, earth
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect, left_of
from rulesdsl.compiler.emit.diagrams.places import mercator
from rulesdsl.compiler.model.game import Game

_FINEST = 2
_SAMPLES = (0.15, 0.27, 0.39, 0.5, 0.61, 0.73, 0.85)
_OFFING = 0.16  # of a route's length: a boat may stand this far out to follow a coast


class Terrain:
    def __init__(self, game: Game) -> None:
        places = [city.layout for city in game.cities]
        if unplaced := [city.name for city in game.cities if city.layout.lat is None and city.layout.x is None]:
            if any(place.x is not None for place in places):
                mend = "Give each an x and a y"
            else:
                by_hand = "an x and a y" if len(unplaced) == len(places) else "a lat and a lon"
                mend = f"Run `rulesdsl suggest places`, or give each {by_hand}"
            raise CannotRun(
                f"routes need every city's place, and there is none for {listed(unplaced[:8])}"
                f"{' among others' * (len(unplaced) > 8)}. {mend}"
            )
        self.on_earth = places[0].lat is not None
        if self.on_earth:
            turned = _in_one_piece([place.lon or 0 for place in places])
            self._true = [mercator(lon, place.lat or 0) for lon, place in zip(turned, places, strict=True)]
            self.points = [
                mercator(lon + place.shift[0], (place.lat or 0) + place.shift[1])
                for lon, place in zip(turned, places, strict=True)
            ]
        else:
            self.points = [complex(place.x or 0, place.y or 0) + complex(*place.shift) for place in places]

    def water_between(self, a: int, b: int, along_coast: bool = False) -> float:
        """The share of the way, from 0 to 1."""
        if not self.on_earth:
            return 0.0
        start, way = self._true[a], self._true[b] - self._true[a]
        offings = (0.0, _OFFING, -_OFFING) if along_coast else (0.0,)
        courses = [[start + way * share + left_of(way) * offing for share in _SAMPLES] for offing in offings]
        return max(sum(map(self._is_water, course)) for course in courses) / len(_SAMPLES)

    @cached_property
    def _shores(self) -> list[tuple[Rect, Shore]]:
        frame = Rect.around(self._true)
        frame = frame.grown(frame.width / 4 + 1, frame.height / 4 + 1)
        found = []
        for shore in earth(_FINEST):
            for turn in (-360, 0, 360):
                outline = [point + turn for point in shore.outline]
                if Rect.around(outline).meets(frame) and len(near := clipped(outline, frame)) > 2:
                    found.append((Rect.around(near), Shore(shore.land, near)))
        return found

    def _is_water(self, point: Point) -> bool:
        for extent, shore in reversed(self._shores):  # lakes are painted over the land
            if extent.nearest(point) == point and _encloses(shore.outline, point):
                return not shore.land
        return True


def _in_one_piece(longitudes: list[float]) -> list[float]:
    """A board that straddles the date line is cut at its widest gap instead."""
    west, east = max(pairwise(sorted(longitudes)), key=lambda gap: gap[1] - gap[0], default=(0.0, 0.0))
    return [lon + 360 if lon <= west else lon for lon in longitudes] if east - west > 180 else longitudes


def _encloses(outline: list[Point], point: Point) -> bool:
    """By the even-odd rule."""
    x, y, inside = point.real, point.imag, False
    for a, b in zip(outline, outline[1:] + outline[:1], strict=True):
        if (a.imag > y) != (b.imag > y) and x < a.real + (y - a.imag) * (b.real - a.real) / (b.imag - a.imag):
            inside = not inside
    return inside
