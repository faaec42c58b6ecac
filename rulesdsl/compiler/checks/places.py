"""Cities that are drawn far from where their routes say they are."""

import math
from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.compiler.analysis.averages import median, quantile
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.model.board import City, CityPlacement, Route
from rulesdsl.compiler.model.game import Game

_TAMPA = ["from: Tampa, to: Miami, length: 2, color: gray", "from: Tampa, to: Atlanta, length: 4, color: gray"]

FAR_CITY = Rule(
    "far-city",
    "warning",
    "A city is drawn far from all its neighbours.",
    "This is usually a lost minus sign, or latitude and longitude swapped. Distances are measured against the lengths "
    "of the city's routes and against the rest of the board, so a remote place with long routes is fine.",
    "check the city's place: south of the equator and west of Greenwich are negative",
    bad=examples.added(cities=["name: Tampa, lat: 27.95, lon: 82.46"], routes=_TAMPA),
    good=examples.added(cities=["name: Tampa, lat: 27.95, lon: -82.46"], routes=_TAMPA),
)

_FEWEST_OTHER_ROUTES = 4
_MANY_ROUTES = 20
_STRETCHED = 2  # times the board's usual distance for a space
_REMOTE = 4  # times the longest of the other routes


def check_places(game: Game) -> Iterator[Diagnostic]:
    if "cities" in game.damaged or game.stand_ins is None:
        return
    measured = _measured(game)
    if not measured:
        return
    neighbours: dict[int, list[tuple[City, int]]] = {}
    stretches: dict[int, list[float]] = {}
    for route, gap in measured:
        for end, other in (route.cities, route.cities[::-1]):
            neighbours.setdefault(end, []).append((game.cities[other], route.length))
            stretches.setdefault(end, []).append(gap / route.length)
    # The lower quartile, because on a small board one stray city stretches half the routes.
    usual = quantile([gap / route.length for route, gap in measured], 0.5 if len(measured) >= _MANY_ROUTES else 0.25)
    counts = {city: sum(stretch > _STRETCHED * usual for stretch in each) for city, each in stretches.items()}
    stretched = {city: count for city, count in counts.items() if 2 * count > len(stretches[city])}
    # A stray city stretches its neighbours' routes too, but more of its own.
    suspects = {
        city
        for city, count in stretched.items()
        if all(stretched.get(other.id, 0) <= count for other, _ in neighbours[city])
    }
    others = [(route, gap) for route, gap in measured if suspects.isdisjoint(route.cities)]
    if len(others) < _FEWEST_OTHER_ROUTES or not usual:
        return
    widest = quantile([gap / route.length for route, gap in others], 0.9)
    margin = 1.5 if len(others) >= _MANY_ROUTES else 3
    longest = max(gap for _, gap in others)
    for city in map(game.cities.__getitem__, sorted(suspects)):
        if not any(game.owns(city.origin.of(key)) for key in ("lat", "lon", "x", "y")):
            continue
        stretch = median(stretches[city.id])
        nearest = min(distance(city.layout, other.layout) or 0 for other, _ in neighbours[city.id])
        mended = _mended(city.layout, neighbours[city.id], widest) if stretch > margin * widest else None
        if mended or (nearest > _REMOTE * longest and stretch > _REMOTE * widest):
            yield _far_city(city, mended)


def distance(a: CityPlacement, b: CityPlacement) -> float | None:
    """On the globe or on the page, in units that only compare with each other; None if either has no place."""
    if a.lat is not None and a.lon is not None and b.lat is not None and b.lon is not None:
        north, east = math.radians(a.lat - b.lat), math.radians(a.lon - b.lon)
        across = math.cos(math.radians(a.lat)) * math.cos(math.radians(b.lat))
        return math.asin(min(1.0, math.sqrt(math.sin(north / 2) ** 2 + abs(across) * math.sin(east / 2) ** 2)))
    if a.x is not None and a.y is not None and b.x is not None and b.y is not None:
        return math.hypot(a.x - b.x, a.y - b.y)
    return None


def usual_distance(game: Game) -> float:
    """Between the ends of a route."""
    return median([gap for _, gap in _measured(game)] or [0.0])


def _measured(game: Game) -> list[tuple[Route, float]]:
    """One route for each pair of placed neighbours, with the distance between them."""
    by_cities = {frozenset(route.cities): route for route in game.routes if not route.wrap}
    gaps = ((route, distance(*(game.cities[city].layout for city in route.cities))) for route in by_cities.values())
    return [(route, gap) for route, gap in gaps if gap is not None]


def _mended(layout: CityPlacement, neighbours: Sequence[tuple[City, int]], widest: float) -> dict[str, float] | None:
    """The common slip which, undone, puts the city among its neighbours."""
    lat, lon = layout.lat, layout.lon
    if lat is None or lon is None:
        return None

    def stretches(place: CityPlacement) -> list[float]:
        return [(distance(place, other.layout) or 0) / length for other, length in neighbours]

    guesses = [{"lon": -lon}, {"lat": -lat}, {"lat": -lat, "lon": -lon}]
    if abs(lon) <= 90:
        guesses.append({"lat": lon, "lon": lat})
    tried = [(stretches(CityPlacement(guess.get("lat", lat), guess.get("lon", lon))), guess) for guess in guesses]
    best, guess = min(tried, key=lambda each: sum(each[0]))
    return guess if median(best) <= 1.25 * widest and 2 * sum(best) < sum(stretches(layout)) else None


def _far_city(city: City, mended: dict[str, float] | None) -> Diagnostic:
    message = f'"{city.name}" is drawn far from the cities that its routes lead to'
    if mended:
        written = ", ".join(f"{key}: {value:g}" for key, value in mended.items())
        return FAR_CITY.at(city.origin.of(next(iter(mended))), message, f"did you mean `{written}`?")
    if city.layout.lat is None:
        return FAR_CITY.at(city.origin.of("x"), message, "check its `x` and `y`")
    return FAR_CITY.at(city.origin.of("lat"), message)
