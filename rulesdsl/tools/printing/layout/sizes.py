"""The sizes of board to try."""

from collections.abc import Iterator
from math import ceil, pi, sqrt

from rulesdsl.tools.printing.layout.draft import Problem, Size

STANDARD_SIZES = ((420, 297), (525, 395), (790, 525), (1050, 525))
SMALLEST_SIDE, LARGEST_SIDE = 100, 10_000
USUAL_SLACK = 1.2  # a map is drawn no larger than this many times what its usual route needs
_FULLEST = 0.42  # the share of a map that its contents can cover and still be read
_TIGHTEST = 0.66  # the least that either direction of a map is squeezed to
_ENLARGEMENTS = (1, 1.12, 1.3, 1.6, 2)


def in_words(size: Size) -> str:
    return f"{size[0]:g} × {size[1]:g} mm"


def covered_area(problem: Problem) -> float:
    options = problem.options
    boxes = [*options.panels.values(), *(problem.name_size(city.id) for city in problem.game.cities)]
    routes = sum(course.slots * course.pitch * (course.width + 1) for course in problem.courses)
    return routes + sum(width * height for width, height in boxes) + len(boxes) * pi * options.city_radius**2


def squeeze(problem: Problem, natural: Size, size: Size) -> float:
    """The share of its natural size that a map keeps on this board, in the tighter direction."""
    frame = problem.frame(size)
    return min(frame.width / natural[0], frame.height / natural[1])


def candidate_sizes(problem: Problem, natural: Size) -> Iterator[tuple[Size, float]]:
    """Each with its slack: the standard sizes that may do, smallest first; then ever larger ones of the map's shape."""
    area, pins = covered_area(problem), [*problem.pins.values(), *problem.waypoints.values()]

    for long, short in STANDARD_SIZES:
        frame = problem.frame((long, short))
        ways = sorted([(long, short), (short, long)], key=lambda size: -squeeze(problem, natural, size))
        for size in ways:
            roomy = area <= _FULLEST * frame.width * frame.height
            suits = squeeze(problem, natural, size) >= max(_TIGHTEST, 0.85 * squeeze(problem, natural, ways[0]))
            if roomy and suits and all(problem.holds(size, pin) for pin in pins):
                yield size, USUAL_SLACK
    margin = problem.options.margin
    least = max(1, sqrt(area / (_FULLEST * natural[0] * natural[1])))
    boxes = [*problem.options.panels.values(), *((pin.real, pin.imag) for pin in pins), (SMALLEST_SIDE, SMALLEST_SIDE)]
    for factor in _ENLARGEMENTS:
        width, height = (
            5 * ceil((max(natural[side] * least * factor, *(box[side] + 10 for box in boxes)) + 2 * margin) / 5)
            for side in (0, 1)
        )
        if max(width, height) <= LARGEST_SIDE:
            yield (width, height), max(USUAL_SLACK, factor)
