"""Where each city is on the page, and back. Unlike a diagram's, the scale stays put while the board is edited."""

from collections.abc import Mapping
from math import atan, ceil, degrees, log10, radians, sinh
from typing import NamedTuple

from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.emit.diagrams.geometry import Point
from rulesdsl.compiler.emit.diagrams.places import Globe, Places, mercator, place_cities
from rulesdsl.compiler.model.board import City
from rulesdsl.compiler.model.game import Game

_MOST_DRIFT = 2.2  # from the scale that a diagram would have
_FEWEST_TO_RESCALE = 6
_POLE = 85.0


class Chart(NamedTuple):
    places: Places
    scale: float  # points of page to a degree of longitude, or to a unit of x and y
    on_globe: bool
    unplaced: Mapping[str, Point]  # by name, the cities whose entries give no place

    def new_place(self, point: Point) -> dict[str, Value]:
        """The keys of a city that lies there."""
        across, along = self._coordinates(point)
        if self.on_globe:
            return {"lat": self._rounded(along), "lon": self._rounded(_within_a_turn(across))}
        return {"x": self._rounded(across), "y": self._rounded(along)}

    def moved(self, city: City, point: Point) -> dict[str, "Value | None"]:
        """The keys to change. A town keeps its latitude and longitude, and is shifted from there."""
        lat, lon, _, _, (east, north), _ = city.layout
        if city.name in self.unplaced:
            return {**self.new_place(point), "shift": None}
        across, along = self._coordinates(point)
        if lat is None or lon is None:
            return {"x": self._rounded(across - east), "y": self._rounded(along - north)}
        shift = [self._rounded(_within_a_turn(across - lon)), self._rounded(along - lat)]
        return {"shift": shift if any(shift) else None}

    def _coordinates(self, point: Point) -> tuple[float, float]:
        across, down = point.real / self.scale, point.imag / self.scale
        if not self.on_globe:
            return across, down
        return across, max(-_POLE, min(_POLE, degrees(atan(sinh(radians(max(-360, min(360, -down))))))))

    def _rounded(self, value: float) -> float:
        """To about a point of the page."""
        value = round(value, max(0, min(6, ceil(log10(self.scale) - 0.1))))
        return int(value) if value == int(value) else value


def chart_of(game: Game, last: Chart | None) -> Chart:
    on_globe = any(city.layout.lat is not None for city in game.cities)
    fitted = place_cities(game) if game.cities else Places([], frozenset(), None)
    given = {city.id: place for city in game.cities if (place := _written(city, on_globe, fitted)) is not None}
    scale = natural = _scale_of(fitted, given)
    if last and last.on_globe == on_globe:
        has_drifted = max(natural / last.scale, last.scale / natural) > _MOST_DRIFT
        if not has_drifted or (len(given) < _FEWEST_TO_RESCALE and not on_globe):
            scale = last.scale
    remembered = last.unplaced if last and (last.on_globe, last.scale) == (on_globe, scale) else {}
    unplaced = {
        city.name: remembered.get(city.name, fitted.points[city.id] * (scale / natural))
        for city in game.cities
        if city.id not in given
    }
    points = [given[city.id] * scale if city.id in given else unplaced[city.name] for city in game.cities]
    globe = None
    if fitted.globe:
        true = [place * (scale / natural) for place, _ in fitted.globe.moves]
        globe = Globe(scale, [(place, points[city] - place) for city, place in zip(given, true, strict=True)])
    return Chart(Places(points, fitted.wrapped, globe), scale, on_globe, unplaced)


def _written(city: City, on_globe: bool, fitted: Places) -> Point | None:
    lat, lon, x, y, (across, along), _ = city.layout
    if lat is not None and lon is not None:
        drawn = fitted.points[city.id].real / fitted.globe.scale if fitted.globe else lon
        turns = round((drawn - lon - across) / 360)  # a board across the date line is kept in one piece
        return mercator(lon + across + 360 * turns, lat + along)
    return complex(x + across, y + along) if x is not None and y is not None and not on_globe else None


def _scale_of(fitted: Places, given: Mapping[int, Point]) -> float:
    if fitted.globe:
        return fitted.globe.scale
    if len(set(given.values())) < 2:
        return 1.0
    first = min(given)
    farthest = max(given, key=lambda city: abs(given[city] - given[first]))
    return abs(fitted.points[farthest] - fitted.points[first]) / abs(given[farthest] - given[first])


def _within_a_turn(longitude: float) -> float:
    return (longitude + 180) % 360 - 180
