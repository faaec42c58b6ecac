"""Which routes lack room at true size, at a glance: quick enough to ask after every edit."""

from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing.layout.layout_file import read_layout_file
from rulesdsl.tools.printing.layout.options import LayoutOptions, Misfit
from rulesdsl.tools.printing.layout.sizes import USUAL_SLACK
from rulesdsl.tools.printing.layout.wishes import pose_problem

_HALF_CIRCLE = 1.57  # its length over its chord
_EASY_MOVE = 15.0  # two cities can part by so many millimetres, and nobody minds


def tight_routes(game: Game, options: LayoutOptions | None = None) -> list[Misfit]:
    """Routes whose spaces won't go between their cities as those lie now, even in a half circle; the worst first.

    `lay_out_board` may still find room, by moving the cities. Raises CannotRun for a mistake in layout.yaml.
    """
    if not game.routes:
        return []
    problem = pose_problem(game, options or LayoutOptions(), read_layout_file(game, with_found=False))
    points = problem.places.points
    across = down = problem.natural_scale(points)
    if problem.options.size:
        frame, extent = problem.frame(problem.options.size), Rect.around(points)
        across = min(across * USUAL_SLACK, frame.width / max(extent.width, 1))
        down = min(down * USUAL_SLACK, frame.height / max(extent.height, 1))
    misfits = []
    for course in (course for course in problem.courses if not course.wraps):
        first, second = course.cities
        way = points[second] - points[first]
        chord = abs(complex(way.real * across, way.imag * down))
        if first in problem.pins and second in problem.pins:
            chord = abs(problem.pins[first] - problem.pins[second])
        span = course.span(problem.options.city_radius)
        if chord + _EASY_MOVE < span / (_HALF_CIRCLE if course.slots > 2 else 1):
            message = (
                f"at true size {course.title(game)} is {span:.0f} mm long, but its cities are {chord:.0f} mm apart: "
                "move them apart or shorten it, or else printing will move them"
            )
            misfits.append(Misfit(tuple(route.id for route in course.routes), round(span - chord, 1), message))
    return sorted(misfits, key=lambda misfit: -misfit.millimetres)
