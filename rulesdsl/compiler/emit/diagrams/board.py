"""The picture of the board."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from rulesdsl.common.text import counted, one_line
from rulesdsl.compiler.emit.diagrams.canvas import ITALIC, Canvas, position
from rulesdsl.compiler.emit.diagrams.geometry import Line, Point, Rect, norm, unit
from rulesdsl.compiler.emit.diagrams.labels import pointer
from rulesdsl.compiler.emit.diagrams.lanes import LANE_WIDTH, Lane, Space
from rulesdsl.compiler.emit.diagrams.legend import (
    board_legend,
    building_entries,
    color_entry,
    draw_casing,
    draw_dead_end,
    draw_dot,
    draw_legend,
    draw_mark,
    draw_title,
    kind_entries,
    mark_width,
)
from rulesdsl.compiler.emit.diagrams.lettering import Text, as_label, width_of
from rulesdsl.compiler.emit.diagrams.plan import DOT_TEXT_SIZE, BoardDrawing, dot_for
from rulesdsl.compiler.emit.diagrams.style import (
    COAST,
    FAINT,
    INK,
    LAND,
    SOFT_INK,
    WATER,
    WHITE,
    Mark,
    Paint,
    blend,
    color_named,
    ink_on,
)
from rulesdsl.compiler.emit.prose.box import route_name, traits
from rulesdsl.compiler.model.board import City, Route
from rulesdsl.compiler.model.game import Game

_LENGTH_SIZE = 11
_CORE_WIDTH = 7
_HALO = 72  # across, round a city of a region
_MARKS_TO_A_SPACE = 3  # more share one badge


def map_dot(game: Game, plan: BoardDrawing) -> str:
    canvas = Canvas("map")
    style = plan.style
    routes = {route.id: Paint(style.colors[route.color]) for route in game.routes}
    draw_board(canvas, plan, routes, {}, marked=True)
    counts = [(len(game.cities), "city", "cities"), (len(game.routes), "route", "routes")]
    counts.append((sum(route.length for route in game.routes), "space", "spaces"))
    draw_title(canvas, plan.frame, game.name, ", ".join(f"{n} {one if n == 1 else many}" for n, one, many in counts))
    draw_legend(canvas, plan.frame, board_legend(game, style))
    return canvas.source()


def painted_dot(
    game: Game,
    plan: BoardDrawing,
    title: str,
    routes: Mapping[int, Paint],
    cities: Mapping[int, Paint],
    legend: Sequence[tuple[str, str]],
    marked: bool,
) -> str:
    canvas = Canvas("board")
    draw_board(canvas, plan, _checked(routes), _checked(cities), marked)
    draw_title(canvas, plan.frame, title)
    entries = [color_entry(_fill(color), caption) for color, caption in legend]
    kinds = kind_entries(game, plan.style)
    if marked:
        key = [*board_legend(game, plan.style)[:-1], building_entries(game)]
    else:
        key = [kinds if len(kinds) > 1 else []]
    draw_legend(canvas, plan.frame, [entries, *key])
    return canvas.source()


def _fill(color: str) -> str:
    fill = color_named(color)
    if fill is None:
        raise ValueError(f"not a color: {color!r}")
    return fill


def _checked(paints: Mapping[int, Paint]) -> dict[int, Paint]:
    return {key: Paint(_fill(paint.fill), one_line(paint.text, 8), paint.tooltip) for key, paint in paints.items()}


def draw_board(
    canvas: Canvas,
    plan: BoardDrawing,
    routes: Mapping[int, Paint],
    cities: Mapping[int, Paint],
    marked: bool,
) -> None:
    """What has no paint is faded. `marked` shows tags, numbers, tokens and regions."""
    game = plan.game
    canvas.cover(plan.frame)
    canvas.polygon(plan.frame.corners, WATER if plan.shores else LAND)
    for shore in plan.shores:
        canvas.polygon(shore.outline, LAND if shore.land else WATER, COAST, 0.8)
    if marked:
        _draw_regions(canvas, game, plan)
    marks = [plan.style.marks_on_route(route) if marked else [] for route in game.routes]
    for lane in plan.lanes:
        for stretch in lane.stretches:
            canvas.line(stretch.track, SOFT_INK if lane.route.id in routes else FAINT, 1.3)
    for lane in plan.lanes:
        tagged = marked and (lane.route.tags or lane.route.kind in plan.style.route_marks)
        for _, spaces in lane.stretches:
            if tagged and marks[lane.route.id] and spaces:
                first, last = spaces[0], spaces[-1]
                ends = first.start - unit(first.end - first.start) * 3, last.end + unit(last.end - last.start) * 3
                inner = [point for space in spaces for point in space][1:-1]
                draw_casing(canvas, [ends[0], *inner, ends[1]], marks[lane.route.id][0])
    for city in game.cities:
        _draw_city(canvas, game, plan, city, cities.get(plan.stands_for[city.id]), marked)
    for lane in sorted(plan.lanes, key=lambda lane: lane.route.id in routes):
        _draw_lane(canvas, game, plan, lane, routes.get(lane.route.id), marks[lane.route.id])
    canvas.polygon(plan.frame.corners, None, SOFT_INK, 1.5)
    for sign in plan.signs:
        canvas.write(sign, SOFT_INK, ITALIC)


def _draw_regions(canvas: Canvas, game: Game, plan: BoardDrawing) -> None:
    for region, color in zip(game.regions, plan.style.region_colors, strict=True):
        tint = blend(color, LAND, 0.72)
        for course in plan.courses:
            for line in course.lines if region.cities.issuperset(course.cities) else []:
                canvas.line(line.points, tint, _HALO * 0.7)
        for city in sorted(region.cities):
            canvas.pill(Rect.centered(plan.dots[city].center, _HALO, _HALO), tint)


def _draw_city(canvas: Canvas, game: Game, plan: BoardDrawing, city: City, paint: Paint | None, marked: bool) -> None:
    own, built = plan.style.city_paint(city), marked and paint is not None
    if built and own.text:  # the building takes its place, so its marks peep out from behind
        center = plan.dots[city.id].center
        draw_dot(own, canvas, center + unit(center - plan.names[city.id].center) * 20)
    paint = paint or (own if marked else None)
    fill, text, tooltip = paint or Paint(WHITE)
    name, dot = plan.names[city.id], dot_for(text, plan.dots[city.id].center)
    canvas.cover(name.box)
    if city.dead_end:
        draw_dead_end(canvas, dot)
    if line := pointer(name, plan.dots[city.id]):
        for point in Line(line).samples(4.5, 30):
            canvas.polygon(Rect.centered(point, 1.8, 1.8).corners, INK)
    if text:
        canvas.write(Text(text, dot.center, DOT_TEXT_SIZE), ink_on(fill))
    canvas.node(
        f"city{city.id}",
        dot if paint else dot.grown(-3, -3),
        tooltip or ", ".join([city.name, *_about_city(game, city)]),
        **({"shape": "box"} if built else {}),
        xlabel=as_label(name.words),
        xlp=position(name.center),
        fontsize=str(name.size),
        style="filled",
        fillcolor=fill,
        color=INK if paint else SOFT_INK,
        penwidth="1.5",
    )


def _draw_lane(
    canvas: Canvas, game: Game, plan: BoardDrawing, lane: Lane, paint: Paint | None, marks: list[Mark]
) -> None:
    route = lane.route
    fill = paint.fill if paint else blend(plan.style.colors[route.color], "#f2efe8", 0.8)
    spaces = [space for stretch in lane.stretches for space in stretch.spaces]
    for space in spaces:
        canvas.space(space, plan.style.shapes[route.kind], fill, INK if paint else FAINT)

    # The spaces that nothing crosses are written on first, from the middle outwards.
    def clearest(stretch: list[Space]) -> list[Space]:
        ranks = {
            space: (-plan.crossed.get(space, 99), abs(2 * at - len(stretch) + 1)) for at, space in enumerate(stretch)
        }
        return sorted(stretch, key=ranks.__getitem__)

    queues = [clearest(stretch.spaces) for stretch in lane.stretches if stretch.spaces]
    number = (paint.text if paint else "") or str(route.length)
    numbered = [queue.pop(0) for queue in queues]
    marked = [space for queue in queues for space in queue][: len(marks)]
    centers = [space.center for space in numbered]
    if marks:
        centers[0] = _draw_marks(canvas, marks, marked, numbered[0], width_of(number, _LENGTH_SIZE))
        marked = marked or numbered[:1]

    ink = ink_on(fill) if paint else SOFT_INK
    if len(number) > 1:  # too wide for a slanted space
        for center in centers:
            canvas.pill(Rect.centered(center, width_of(number, _LENGTH_SIZE) + 6, LANE_WIDTH), fill)
    for center in centers[1:]:
        canvas.write(Text(number, center, _LENGTH_SIZE), ink)

    # The edge itself is a dash along the middle of each space that has nothing over it.
    cores = [_core(space) for space in spaces if space not in marked and space not in plan.crossed]
    a, b = route.cities
    about = f"{game.cities[a].name} – {game.cities[b].name}: {route.length}, {route.color} {route.kind}"
    canvas.edge(
        f"city{a}",
        f"city{b}",
        cores or [Space(spaces[0].start, spaces[0].start)],
        (paint.tooltip if paint else "") or ", ".join([about, *_about_route(game, route)]),
        color=fill,
        penwidth=str(_CORE_WIDTH),
        fontcolor=ink,
        label=as_label(number),
        lp=position(centers[0]),
        fontsize=str(_LENGTH_SIZE),
    )


def _draw_marks(canvas: Canvas, marks: list[Mark], free: list[Space], numbered: Space, number_width: float) -> Point:
    """Shared evenly among the free spaces; with none, they join the length on its own. Returns the length's place."""
    number = numbered.center
    for turn, space in enumerate(free or [numbered]):
        row = marks[turn :: len(free) or 1]
        if len(row) > _MARKS_TO_A_SPACE:
            row = [Mark(one_line(" ".join(mark.letters for mark in row), 18), INK)]
        widths = [mark_width(mark) for mark in row]
        if free:
            places = _in_a_row(space, widths, numbered.center)
        else:
            number, *places = _in_a_row(numbered, [number_width, *widths], None)
        for place, mark in zip(places, row, strict=True):
            draw_mark(canvas, place, mark)
    return number


def _in_a_row(space: Space, widths: list[float], clear_of: Point | None) -> list[Point]:
    """Places along a space for upright things of these widths. A row that overflows does so away from `clear_of`."""
    ahead = unit(space.end - space.start)
    pitches = [
        min(((one + next_one) / 2 + 1) / max(abs(ahead.real), 0.01), (LANE_WIDTH + 1) / max(abs(ahead.imag), 0.01))
        for one, next_one in pairwise(widths)
    ]
    middle = space.center
    if clear_of is not None and pitches:
        middle += unit(middle - clear_of) * max(0, sum(pitches) / 2 + LANE_WIDTH + 1 - norm(middle - clear_of))
    return [middle + ahead * along for along in accumulate(pitches, initial=-sum(pitches) / 2)]


def _core(space: Space) -> Space:
    along = space.end - space.start
    inset = unit(along) * min(7, norm(along) * 0.4)
    return Space(space.start + inset, space.end - inset)


def _about_city(game: Game, city: City) -> list[str]:
    region = [] if city.region is None else [f"in {game.regions[city.region].name}"]
    return [*traits(city), *["dead end"] * city.dead_end, *region, *_tokens(game, city)]


def _about_route(game: Game, route: Route) -> list[str]:
    crossed = dict.fromkeys(f"crosses {route_name(game, game.routes[other])}" for other in sorted(route.crosses))
    return [*traits(route), *_tokens(game, route), *crossed]


def _tokens(game: Game, place: City | Route) -> list[str]:
    shown = [f"shows {game.tokens[token].name}" for token in sorted(place.shows)]
    return shown + [counted(count, f"{name} token") for name, count in place.tokens.items()]
