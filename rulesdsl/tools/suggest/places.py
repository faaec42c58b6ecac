"""Latitude and longitude from a town's name. Among namesakes, the other towns decide."""

from collections.abc import Mapping, Sequence
from math import log10
from typing import NamedTuple

from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import counted
from rulesdsl.compiler.analysis.averages import median
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from rulesdsl.tools.suggest.gazetteer import ALL_TOWNS, LARGE_TOWNS, Town, TownGrid, TownIndex, kilometres

_OWN_NAME = 1.2  # as much as sixteen times the population
_SUBURB = 1.0
_CLOSE_CALL = 0.5
_SAME_PLACE_KM = 30
_FIRST_RADIUS_KM = 400
_LEAST_RADIUS_KM = 25
_OUTLYING, _ASTRAY = 3.5, 8  # times the area's radius
_FEWEST_TO_JUDGE = 5
_MOST_CENTERS = 60
_MOST_SAMPLED = 300


class _Area(NamedTuple):
    """Where the board seems to lie. Half of its towns are within the radius."""

    center: Town
    radius: float
    taken: TownGrid | None = None  # a namesake on the doorstep of one of these is likely its suburb

    def remoteness(self, town: Town) -> float:
        return kilometres(self.center, town) / self.radius

    def score(self, town: Town) -> float:
        size = log10(max(town.population, ALL_TOWNS)) + _OWN_NAME * town.by_own_name
        size -= _SUBURB * bool(self.taken and self.taken.has_neighbour(town))
        return size - 3.5 * log10(1 + (self.remoteness(town) / 2) ** 2)

    def best(self, towns: Sequence[Town]) -> Town:
        return max(towns, key=self.score)


def suggest_places(editor: GameEditor) -> list[str]:
    cities = editor.game.cities
    if any(city.layout.x is not None for city in cities):
        raise CannotRun("this map places its cities by x and y, and one map can't have degrees too")
    unplaced = [city for city in cities if city.layout.lat is None]
    if not unplaced:
        return ["Every city has its place already."]
    placed = [
        [Town(city.name, "", city.layout.lat, city.layout.lon, 0)]
        for city in cities
        if city.layout.lat is not None and city.layout.lon is not None
    ]
    for size in (LARGE_TOWNS, ALL_TOWNS):
        index = TownIndex(size)
        namesakes = index.namesakes([city.name for city in unplaced])
        area = _area([*placed, *filter(None, namesakes.values())])
        if area and all(towns and _is_sure(area, area.best(towns)) for towns in namesakes.values()):
            break
    if area is None:
        return ["No town of any of these names was found. For places of your own invention, give each an x and a y."]
    judged = len(cities) >= _FEWEST_TO_JUDGE
    chosen = {name: area.best(towns) for name, towns in namesakes.items() if towns}
    chosen = {name: town for name, town in chosen.items() if not judged or area.remoteness(town) < _ASTRAY}
    digits = 2 if area.radius > 100 else 3
    editor.change_each(
        (city, {"lat": round(town.lat, digits), "lon": round(town.lon, digits)})
        for city in unplaced
        if (town := chosen.get(city.name))
    )
    return [
        f"Placed {len(chosen)} of {counted(len(unplaced), 'town')}, from GeoNames (geonames.org, CC BY 4.0).",
        *(doubt for name, town in chosen.items() if (doubt := _doubt(area, name, town, namesakes[name], judged))),
        *_not_found(area, index, {name: towns for name, towns in namesakes.items() if name not in chosen}),
    ]


def _area(choices: Sequence[Sequence[Town]]) -> _Area | None:
    """Tries towns as the center, then shrinks or widens the area to fit the towns that it picks."""
    if not choices:
        return None
    tried = [_Area(town, _FIRST_RADIUS_KM) for towns in choices[:_MOST_CENTERS] for town in towns[:3]]
    sample = choices[:: len(choices) // _MOST_SAMPLED + 1]
    area = max(tried, key=lambda each: sum(max(map(each.score, towns)) for towns in sample))
    for _ in range(3):
        picks = [area.best(towns) for towns in choices]
        center = min(picks[:_MOST_CENTERS], key=lambda town: sum(kilometres(town, other) for other in picks))
        radius = max(_LEAST_RADIUS_KM, median(kilometres(center, town) for town in picks))
        radius = radius if len(picks) >= _FEWEST_TO_JUDGE else max(radius, _FIRST_RADIUS_KM)
        area = _Area(center, radius, TownGrid(picks, reach=radius / 15))
    return area


def _is_sure(area: _Area, town: Town) -> bool:
    """Otherwise a smaller town, from the longer list, may be the one meant."""
    return area.remoteness(town) < 2.5 and (town.by_own_name or town.population > 10 * LARGE_TOWNS)


def _doubt(area: _Area, name: str, town: Town, namesakes: Sequence[Town], judged: bool) -> str:
    rivals = [other for other in namesakes if kilometres(town, other) > _SAME_PLACE_KM]
    if rivals and area.score(rival := area.best(rivals)) > area.score(town) - _CLOSE_CALL:
        return f"Doubtful: {name} is taken to be {_described(town)}, but may be {_described(rival)}."
    if judged and area.remoteness(town) > _OUTLYING:
        return f"Doubtful: {name} is taken to be {_described(town)}, which is far from most of the others."
    return ""


def _not_found(area: _Area, index: TownIndex, missing: Mapping[str, Sequence[Town]]) -> list[str]:
    nearby = index.names_near(area.center, _OUTLYING * area.radius) if missing else []
    lines = []
    for name, towns in missing.items():
        far = f" The only likely one is {_described(area.best(towns))}, too far from the rest." if towns else ""
        guess = f' Did you mean "{near}"?' if (near := nearest(name, nearby)) else ""
        lines.append(f"Not found: {name}.{far}{guess} Mend its spelling, or write its lat and lon yourself.")
    return lines


def _described(town: Town) -> str:
    return f"{town.name} in {town.country} (lat: {town.lat:.2f}, lon: {town.lon:.2f})"
