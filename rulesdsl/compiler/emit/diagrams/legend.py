"""The title above a board and the key below it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rulesdsl.common.text import counted, one_line
from rulesdsl.compiler.emit.diagrams.canvas import REGULAR, Canvas
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.lanes import LANE_WIDTH, Space
from rulesdsl.compiler.emit.diagrams.lettering import Text, width_of
from rulesdsl.compiler.emit.diagrams.plan import DOT_TEXT_SIZE, dot_for
from rulesdsl.compiler.emit.diagrams.style import (
    BAR,
    CROSSING,
    INK,
    PLAIN_CITY,
    SOFT_INK,
    WHITE,
    Mark,
    Paint,
    Shape,
    Style,
    blend,
    ink_on,
    stock_mark,
)
from rulesdsl.compiler.emit.prose.box import traits
from rulesdsl.compiler.model.board import GRAY, City, Route
from rulesdsl.compiler.model.game import Game

_CAPTION_SIZE = 16
_MARK_SIZE = 9.5
_ROW = 30
_DEAD_END = "#8c1d18"


class LegendEntry(NamedTuple):
    caption: str
    width: float  # of the sample
    draw: Callable[[Canvas, Point], None]  # the sample, about this point


def draw_title(canvas: Canvas, frame: Rect, title: str, remark: str = "") -> None:
    start = complex(frame.left, frame.top - 28)
    width = canvas.write_from(start, one_line(title, 100), 30)
    if remark:  # with room for a wider font
        canvas.write_from(start + width * 1.17 + 10 + 4j, remark, _CAPTION_SIZE, SOFT_INK, REGULAR)


def draw_legend(canvas: Canvas, frame: Rect, groups: Sequence[Sequence[LegendEntry]]) -> float:
    """Returns where it ends, down the page."""
    x, y = frame.left, frame.bottom + _ROW
    for group in groups:
        for entry in group:
            caption = one_line(entry.caption, 80)
            width = entry.width + 8 + width_of(caption, _CAPTION_SIZE)
            if x > frame.left and x + width > frame.right:
                x, y = frame.left, y + _ROW
            entry.draw(canvas, complex(x + entry.width / 2, y))
            canvas.write_from(complex(x + entry.width + 8, y), caption, _CAPTION_SIZE, INK, REGULAR)
            x += width + 14
        x += 26 if group else 0
    return y + _ROW / 2


def kind_entries(game: Game, style: Style) -> list[LegendEntry]:
    used = {route.kind for route in game.routes}
    return [
        LegendEntry(f"{kind} route", 71, partial(_draw_spaces, shape, style.colors[GRAY], 2))
        for kind, shape in style.shapes.items()
        if kind in used and kind not in style.route_marks
    ]


def color_entry(fill: str, caption: str) -> LegendEntry:
    return LegendEntry(caption, 22, partial(_draw_spaces, BAR, fill, 1))


def city_entry(paint: Paint, caption: str) -> LegendEntry:
    return LegendEntry(caption, dot_for(paint.text, 0j).width, partial(draw_dot, paint))


def board_legend(game: Game, style: Style) -> list[list[LegendEntry]]:
    """Only what is on the board."""
    on_routes = {word for route in game.routes for word in (route.kind, *route.tags)}
    on_cities = {tag for city in game.cities for tag in city.tags}
    route_numbers = {name for route in game.routes for name, value in route.numbers.items() if value}
    city_numbers = {name for city in game.cities for name, value in city.numbers.items() if value}
    routes, cities = kind_entries(game, style), []
    for word, mark in style.route_marks.items():
        if word in route_numbers:
            routes.append(
                LegendEntry(f"{word}: 2", 24, partial(draw_mark, mark=mark._replace(letters=f"{mark.letters}2")))
            )
        elif word in on_routes:
            routes.append(LegendEntry(f"{word} route", 42, partial(_draw_tagged, mark, style.colors[GRAY])))
    for word, mark in style.city_marks.items():
        if word in city_numbers:
            cities.append(city_entry(Paint(mark.color, f"{mark.letters}2"), f"{word}: 2"))
        elif word in on_cities:
            cities.append(city_entry(Paint(mark.color, mark.letters), word))
    if Paint(PLAIN_CITY) in map(style.city_paint, game.cities):
        cities.append(city_entry(Paint(PLAIN_CITY), "city"))
    if any(city.dead_end for city in game.cities):
        cities.append(LegendEntry("dead end", 30, _draw_plain_dead_end))
    if any(route.crosses for route in game.routes):
        routes.append(_mark_entry(CROSSING, "crosses another"))
    regions = [
        city_entry(Paint(color), ", ".join([region.name, *traits(region)]))
        for region, color in zip(game.regions, style.region_colors, strict=True)
    ]
    used = {route.color for route in game.routes}
    colors = [
        color_entry(fill, "gray: any color" if name == GRAY else name)
        for name, fill in style.colors.items()
        if name in used
    ]
    return [routes, cities, regions, _token_entries(game, style), colors]


def building_entries(game: Game) -> list[LegendEntry]:
    return [LegendEntry(kind, 22, partial(_draw_building, kind[0].upper())) for kind in game.settings.buildings]


def _token_entries(game: Game, style: Style) -> list[LegendEntry]:
    places: list[City | Route] = [*game.cities, *game.routes]
    shown = sorted({token for place in places for token in place.shows})
    stocks = {name: count for place in places for name, count in place.tokens.items() if count}
    return [
        *(_mark_entry(style.token_marks[token], game.tokens[token].name) for token in shown),
        *(_mark_entry(stock_mark(count), counted(count, f"{name} token")) for name, count in stocks.items()),
    ]


def _mark_entry(mark: Mark, caption: str) -> LegendEntry:
    return LegendEntry(caption, mark_width(mark), partial(draw_mark, mark=mark))


def mark_width(mark: Mark) -> float:
    return max(width_of(mark.letters, _MARK_SIZE) + 5, LANE_WIDTH + 1)


def draw_mark(canvas: Canvas, center: Point, mark: Mark) -> None:
    canvas.pill(Rect.centered(center, mark_width(mark), LANE_WIDTH + 1), mark.color, WHITE, 0.8)
    canvas.write(Text(mark.letters, center, _MARK_SIZE), ink_on(mark.color))


def draw_casing(canvas: Canvas, track: Sequence[Point], mark: Mark) -> None:
    """The band beneath a tagged route."""
    canvas.line(track, blend(mark.color, WHITE, 0.3), LANE_WIDTH + 8)


def _draw_spaces(shape: Shape, fill: str, count: int, canvas: Canvas, center: Point) -> None:
    half = 17 if count > 1 else 11
    for step in range(count):
        middle = center + (step - (count - 1) / 2) * (2 * half + 3)
        canvas.space(Space(middle - half, middle + half), shape, fill, INK)


def _draw_tagged(mark: Mark, fill: str, canvas: Canvas, center: Point) -> None:
    draw_casing(canvas, [center - 21, center + 21], mark)
    canvas.space(Space(center - 18, center + 18), BAR, fill, INK)
    draw_mark(canvas, center, mark)


def draw_dot(paint: Paint, canvas: Canvas, center: Point) -> None:
    canvas.pill(dot_for(paint.text, center), paint.fill, INK, 1.5)
    if paint.text:
        canvas.write(Text(paint.text, center, DOT_TEXT_SIZE), ink_on(paint.fill))


def draw_dead_end(canvas: Canvas, dot: Rect) -> None:
    """An octagon round a city, like a stop sign."""
    box, cut = dot.grown(5, 5), (dot.height + 10) * 0.29
    sides = zip(box.corners, (1, 1j, -1, -1j), strict=True)
    canvas.polygon([corner + step * cut for corner, on in sides for step in (on * 1j, on)], WHITE, _DEAD_END, 3)


def _draw_plain_dead_end(canvas: Canvas, center: Point) -> None:
    draw_dead_end(canvas, dot_for("", center))
    draw_dot(Paint(PLAIN_CITY), canvas, center)


def _draw_building(letter: str, canvas: Canvas, center: Point) -> None:
    canvas.polygon(dot_for(letter, center).corners, WHITE, INK, 1.5)
    canvas.write(Text(letter, center, DOT_TEXT_SIZE))
