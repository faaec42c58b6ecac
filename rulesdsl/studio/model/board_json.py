"""The board as data for the page. page/core/types.js describes the same shapes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from rulesdsl.compiler.analysis.paths import ShortestPath, ticket_paths
from rulesdsl.compiler.emit.diagrams.flags import Flagged, with_flags
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect, dot, left_of
from rulesdsl.compiler.emit.diagrams.lanes import Course, plot_courses
from rulesdsl.compiler.emit.diagrams.style import COLOR_SYMBOLS, Style, ink_on
from rulesdsl.compiler.model.board import GRAY, City, Route, Ticket
from rulesdsl.compiler.model.game import Game
from rulesdsl.studio.model.keys import ThingKeys
from rulesdsl.studio.model.projection import Chart
from rulesdsl.tools.authoring.editing.game_editor import Item

Json: TypeAlias = dict[str, Any]

_MOST_TO_DETOUR = 500  # routes: finding ways round cities would take a quarter of each edit
_EMPTY_FRAME = Rect(0, 0, 1000, 660)


def game_json(game: Game, chart: Chart, keys: ThingKeys) -> Json:
    style, settings = Style(game), game.settings
    paths = ticket_paths(game)
    return {
        "name": game.name,
        "hasBoard": game.has_board,
        "players": [settings.min_players, settings.max_players],
        "colors": [_color(game, style, name) for name in (*settings.colors, GRAY)],
        "kinds": [{"name": kind, "stock": n, "shape": style.shapes[kind]} for kind, n in settings.pieces.items()],
        "tags": dict(settings.tags),
        "numbers": dict(settings.numbers),
        "tokens": [token.name for token in game.tokens],
        "cities": [_entry(game, city, keys.cities) | _city(game, style, chart, city) for city in game.cities],
        "routes": [_entry(game, route, keys.routes) | _route(style, route) for route in game.routes],
        "tickets": [_entry(game, each, keys.tickets) | _ticket(each, paths[each.id]) for each in game.tickets],
        "map": _map(game, chart),
    }


def plotted(game: Game, chart: Chart) -> tuple[Flagged, list[Course], Rect]:
    """As in a diagram, but for two cities on one spot, which a diagram would part."""
    spots: dict[Point, None] = {}
    for point in chart.places.points:
        while point in spots:
            point += 8 + 8j
        spots[point] = None
    flagged = with_flags(game, chart.places._replace(points=list(spots)))
    routes = flagged.game.routes
    if len(routes) > _MOST_TO_DETOUR:
        routes = tuple(_straight_if_alone(routes))
    courses, frame = plot_courses(routes, flagged.places) if game.cities else ([], _EMPTY_FRAME)
    return flagged, courses, frame


def _straight_if_alone(routes: Sequence[Route]) -> Iterator[Route]:
    """Separate routes between the same cities must still bow apart."""
    lanes = Counter(frozenset(route.cities) for route in routes)
    for route in routes:
        is_alone = lanes[frozenset(route.cities)] == 1 + len(route.beside)
        yield route._replace(bend=route.bend or 0.0) if is_alone else route


def path_json(path: ShortestPath | None) -> Json | None:
    return None if path is None else path._asdict()


def _color(game: Game, style: Style, name: str) -> Json:
    """A color beyond the last symbol gets its number, as in print."""
    place = None if name == GRAY else game.settings.colors.index(name)
    return {
        "name": name,
        "fill": style.colors[name],
        "ink": ink_on(style.colors[name]),
        "symbol": COLOR_SYMBOLS[place] if place is not None and place < len(COLOR_SYMBOLS) else "",
        "numeral": str(place + 1) if place is not None and place >= len(COLOR_SYMBOLS) else "",
    }


def _entry(game: Game, item: Item, keys: list[str]) -> Json:
    span = item.origin.span
    return {
        "id": item.id,
        "key": keys[item.id],
        "tags": sorted(item.tags),
        "numbers": dict(item.numbers),
        "inheritedFrom": None if game.owns(span) else span.source.path.parent.name,
    }


def _city(game: Game, style: Style, chart: Chart, city: City) -> Json:
    paint = style.city_paint(city)
    return {
        "name": city.name,
        "fill": paint.fill,
        "ink": ink_on(paint.fill),
        "letters": paint.text,
        "deadEnd": city.dead_end,
        "region": None if city.region is None else game.regions[city.region].name,
        "tokens": dict(city.tokens),
        "placed": city.name not in chart.unplaced,
        **city.layout._asdict(),
    }


def _route(style: Style, route: Route) -> Json:
    return {
        "cities": route.cities,
        "kind": route.kind,
        "length": route.length,
        "color": route.color,
        "beside": route.beside,
        "bend": route.bend,
        "wrap": route.wrap,
        "tokens": dict(route.tokens),
        "marks": [mark._asdict() for mark in style.marks_on_route(route)],
    }


def _ticket(ticket: Ticket, path: ShortestPath | None) -> Json:
    return {
        "cities": ticket.cities,
        "tour": ticket.tour,
        "points": ticket.points,
        "reduced": ticket.reduced,
        "penalty": ticket.penalty,
        "options": ticket.options,
        "path": path_json(path),
    }


def _map(game: Game, chart: Chart) -> Json:
    flagged, courses, frame = plotted(game, chart)
    spots = zip(flagged.stands_for, flagged.places.points, strict=True)
    return {
        "onGlobe": chart.on_globe,
        "scale": chart.scale,
        "frame": {side: round(value, 1) for side, value in frame._asdict().items()},
        "spots": [{"city": city, "x": round(point.real, 1), "y": round(point.imag, 1)} for city, point in spots],
        "courses": [
            {
                "ends": course.cities,
                "lanes": [route.id for route in course.routes],
                "bend": _bend(course),
                "wraps": len(course.lines) > 1,
            }
            for course in courses
        ],
    }


def _bend(course: Course) -> float:
    """The designer's, or the one that takes it round a city."""
    line = course.lines[0]
    if len(course.lines) > 1 or len(line.points) == 2:
        return course.routes[0].bend or 0
    start, chord = line.points[0], line.points[-1] - line.points[0]
    return round(dot(line.at(line.length / 2) - start, left_of(chord)) / dot(chord, chord), 3)
