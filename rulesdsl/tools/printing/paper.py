"""Marks for the margins of a sheet."""

from collections.abc import Iterable

from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.style import INK
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import Artwork

RULER = 100


def crop_marks(box: Rect, xs: Iterable[float], ys: Iterable[float]) -> str:
    """A short line outside the box, at both ends of each cut."""
    near, far = 0.8, 4.0
    marks = [
        [complex(x, edge + out * near), complex(x, edge + out * far)]
        for x in xs
        for edge, out in ((box.top, -1), (box.bottom, 1))
    ]
    marks += [
        [complex(edge + out * near, y), complex(edge + out * far, y)]
        for y in ys
        for edge, out in ((box.left, -1), (box.right, 1))
    ]
    return svg.lines(marks, INK, 0.2)


def ruler(art: Artwork, start: Point, angle: float = 0, numbered: bool = True) -> str:
    tall = 4 if numbered else 2
    ticks = [
        [complex(mm), complex(mm, -tall * (1 if mm % 10 == 0 else 0.65 if mm % 5 == 0 else 0.4))] for mm in range(101)
    ]
    parts = [svg.lines([[0j, complex(RULER)], *ticks], INK, 0.15)]
    if numbered:
        parts += [art.type.line(str(mm), complex(mm, -6), 2.8, bold=False) for mm in range(0, RULER + 1, 10)]
    else:
        parts.append(art.type.line(f"{RULER} mm", complex(-1.5, -1), 2.8, anchor="end", bold=False))
    return svg.placed(parts, start, angle)
