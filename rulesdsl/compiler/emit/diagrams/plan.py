"""Where everything on the board goes. Every picture of a game is drawn from one plan."""

from typing import NamedTuple

from rulesdsl.common.text import one_line
from rulesdsl.compiler.emit.diagrams.coast import Shore, shores
from rulesdsl.compiler.emit.diagrams.flags import with_flags
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.labels import place_names
from rulesdsl.compiler.emit.diagrams.lanes import Course, Lane, Space, crossed_spaces, lay_lanes, plot_courses
from rulesdsl.compiler.emit.diagrams.lettering import Text, extent, on_two_lines, width_of
from rulesdsl.compiler.emit.diagrams.places import place_cities
from rulesdsl.compiler.emit.diagrams.style import Style
from rulesdsl.compiler.model.game import Game

DOT_TEXT_SIZE = 12
_SIGN_SIZE = 13


class BoardDrawing(NamedTuple):
    game: Game  # as drawn: a dead end may be several cities
    stands_for: list[int]  # for each of those, the real city
    style: Style
    frame: Rect
    shores: list[Shore]
    dots: list[Rect]  # by city
    names: list[Text]  # by city
    courses: list[Course]
    lanes: list[Lane]  # by route
    crossed: dict[Space, float]
    signs: list[Text]  # beside the frame: where each route that leaves it leads


def plan_board(game: Game) -> BoardDrawing:
    style = Style(game)
    game, places, stands_for = with_flags(game, place_cities(game))
    courses, frame = plot_courses(game.routes, places)
    lanes = lay_lanes(courses)
    dots = [dot_for(style.city_paint(city).text, places.points[city.id]) for city in game.cities]
    dots = [dot.grown(5, 5) if city.dead_end else dot for city, dot in zip(game.cities, dots, strict=True)]
    return BoardDrawing(
        game,
        stands_for,
        style,
        frame,
        shores(places.globe, frame) if places.globe else [],
        dots,
        place_names(game.cities, dots, lanes, frame),
        courses,
        lanes,
        crossed_spaces(lanes),
        _signs(game, courses, frame),
    )


def dot_for(text: str, center: Point) -> Rect:
    return (
        Rect.centered(center, max(22, width_of(text, DOT_TEXT_SIZE) + 8), 22) if text else Rect.centered(center, 18, 18)
    )


def _signs(game: Game, courses: list[Course], frame: Rect) -> list[Text]:
    exits = []
    for course in courses:
        if len(course.lines) > 1:
            exits += [(course.lines[0].points[-1], course.cities[1]), (course.lines[1].points[0], course.cities[0])]
    signs = []
    floors = {True: frame.top, False: frame.top}
    for point, city in sorted(exits, key=lambda exit: exit[0].imag):
        words = "to " + one_line(game.cities[city].name, 30)
        if width_of(words, _SIGN_SIZE) > 110:
            words = on_two_lines(words)
        width, height = extent(words, _SIGN_SIZE)
        west = point.real < frame.center.real
        middle = max(point.imag, floors[west] + height / 2)
        floors[west] = middle + height / 2 + 1
        signs.append(Text(words, complex(point.real + (width / 2 + 7) * (-1 if west else 1), middle), _SIGN_SIZE))
    return signs
