"""The problem to solve: the game's map, the caller's options, and what the designer asks for in layout.yaml."""

from collections.abc import Collection

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.emit.diagrams.geometry import Point
from rulesdsl.compiler.emit.diagrams.places import place_cities
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import fold, quoted, tidy
from rulesdsl.tools.printing.layout.courses import Corridor, group_lanes
from rulesdsl.tools.printing.layout.draft import Problem
from rulesdsl.tools.printing.layout.layout_file import mistake
from rulesdsl.tools.printing.layout.options import LayoutOptions, SpaceSize
from rulesdsl.tools.printing.layout.sizes import LARGEST_SIDE, SMALLEST_SIDE, in_words


def as_point(node: YamlNode) -> Point:
    x, y = (item.value for item in node.items())
    return complex(x, y)


def pose_problem(game: Game, options: LayoutOptions, root: YamlNode | None) -> Problem:
    """`root` is the layout file."""
    sizes = {}
    for kind, node in root.entries("spaces").items() if root else ():
        _require(fold(kind), game.settings.pieces, "kind of piece", node.key_span)
        sizes[fold(kind)] = SpaceSize(*(item.value for item in node.items()))
    if options.size is None and root and (size := root.get("size")):
        options = options._replace(size=(as_point(size).real, as_point(size).imag))
    if options.size and not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in options.size):
        limits = f"{SMALLEST_SIDE} to {LARGEST_SIDE:,} mm, as in 790x525"
        raise CannotRun(f"a board can't be {in_words(options.size)}: each side must be from {limits}")
    places = place_cities(game)
    problem = Problem(game, options, places, group_lanes(game, sizes | dict(options.spaces), places.wrapped), {}, {})
    if root is None:
        return problem
    pins = {_city(game, name, node.key_span): _on_map(problem, node) for name, node in root.entries("pins").items()}
    waypoints, seen = {}, set[int]()
    for entry in root.items("bends"):
        index, sign = _course(problem, entry)
        course, through, bend = problem.courses[index], entry.get("through"), entry.get("bend")
        if index in seen:
            raise CannotRun(mistake(entry.span, f"{course.title(game)} is under `bends` twice", "keep one of the two"))
        seen.add(index)
        if through and not bend:
            waypoints[index] = _on_map(problem, through)
        elif bend and not through:
            problem.courses[index] = course._replace(bend=bend.value * sign)
        else:
            advice = "give just one: `through: [120, 300]` for where its middle lies, or `bend: 0.2`"
            raise CannotRun(mistake(entry.span, "a bend needs either `through` or `bend`", advice))
    return problem._replace(pins=pins, waypoints=waypoints)


def _require(name: str, known: Collection[str], noun: str, span: Span) -> None:
    if name not in known:
        advice = did_you_mean(name, known, "correct it, or delete the line")
        raise CannotRun(mistake(span, f"the game has no {noun} called {quoted(name)}", advice))


def _city(game: Game, name: str, span: Span) -> int:
    ids = {city.name: city.id for city in game.cities}
    _require(tidy(name), ids, "city", span)
    return ids[tidy(name)]


def _on_map(problem: Problem, node: YamlNode) -> Point:
    point, size = as_point(node), problem.options.size
    if not problem.holds(size or (LARGEST_SIDE, LARGEST_SIDE), point):
        edge = problem.options.margin + problem.options.city_radius + 1
        advice = f"keep it at least {edge:g} mm from the edges" + (
            f" of this board of {in_words(size)}" if size else ""
        )
        raise CannotRun(mistake(node.span, f"{node.written} is off the map", advice))
    return point


def _course(problem: Problem, entry: YamlNode) -> tuple[int, int]:
    """The course that an entry of `bends` names, and -1 if it names it backwards."""
    game, kind = problem.game, entry.get("kind")
    cities = tuple(_city(game, entry.value[key].value, entry.value[key].span) for key in ("from", "to"))
    if kind:
        _require(fold(kind.value), game.settings.pieces, "kind of piece", kind.span)

    def meant(course: Corridor) -> bool:
        kinds = {route.kind for route in course.routes}
        return set(course.cities) == set(cities) and (kind is None or fold(kind.value) in kinds)

    found = [index for index, course in enumerate(problem.courses) if meant(course)]
    between = " and ".join(game.cities[city].name for city in cities)
    if not found:
        raise CannotRun(mistake(entry.span, f"there is no such route between {between}", "correct it, or delete it"))
    if len(found) > 1:
        advice = "say which with `kind`, or give each its `bend` in map.yaml"
        raise CannotRun(mistake(entry.span, f"there are {len(found)} separate routes between {between}", advice))
    if problem.courses[found[0]].wraps:
        message = f"the route between {between} goes round the back of the world, and can't be bent"
        raise CannotRun(mistake(entry.span, message, "pin its cities instead"))
    return found[0], 1 if problem.courses[found[0]].cities == cities else -1
