"""Things to cut out, laid on sheets. Each sheet of faces is followed by its backs."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.emit.diagrams.style import FAINT
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import GOLD, Artwork
from rulesdsl.tools.printing.paper import crop_marks

CARD = Rect(0, 0, 62, 45)
_SIDE_MARGIN = 10
_TOP_MARGIN = 13


class Cutout(NamedTuple):
    box: Rect  # from 0, 0
    face: str
    back: str


def card_back(art: Artwork, caption: str, color: str) -> str:
    """It has no version, which would mark it; and a white edge, for a printer that is a little off."""
    plate, light = CARD.grown(-3, -3), bool(art.theme.tint)
    ink = color if light else art.theme.on_border
    return (
        svg.rect(plate, 2.5, fill="none" if light else color, stroke=color, stroke_width=0.5)
        + svg.rect(plate.grown(-1.6, -1.6), 1.4, fill="none", stroke=GOLD, stroke_width=0.35)
        + art.type.block(art.game.name.replace(": ", ":\n").split("\n"), Rect(8, 9, 54, 25), 6, ink)
        + svg.lines([[22 + 27.5j, 40 + 27.5j]], GOLD, 0.4)
        + art.type.line(caption, 31 + 33j, 4.6, ink, bold=False, room=46)
    )


def cutout_pages(art: Artwork, cutouts: Sequence[Cutout], paper: tuple[float, float], shared: str = "") -> list[str]:
    """`shared` holds definitions that faces refer to."""
    sheet = Rect(0, 0, *paper)
    sheets = list(_sheets(cutouts, sheet))
    pages = []
    for number, placed in enumerate(sheets, 1):
        boxes = [box for box, _ in placed]
        whole = Rect.around(corner for box in boxes for corner in box.corners)
        xs = {x for box in boxes if box.top == whole.top for x in (box.left, box.right)}
        ys = {y for box in boxes for y in (box.top, box.bottom)}
        faces = [shared, crop_marks(whole, sorted(xs), sorted(ys))]
        faces += [svg.rect(box, fill="none", stroke=FAINT, stroke_width=0.12) for box in boxes]
        faces += [svg.placed([cutout.face], box.corners[0]) for box, cutout in placed]
        # Turned over its long edge, a sheet has its left on the right.
        backs = [svg.placed([cutout.back], complex(sheet.width - box.right, box.top)) for box, cutout in placed]
        for parts, side in ((faces, "print on both sides at 100%, flipping on the long edge"), (backs, "backs")):
            label = f"{art.stamp} · sheet {number} of {len(sheets)} · {side}"
            at = complex(sheet.center.real, _TOP_MARGIN - 5.8)
            pages.append(
                svg.document(sheet, [*parts, art.type.line(label, at, 2.8, bold=False, room=sheet.width - 30)])
            )
    return pages


def _sheets(cutouts: Sequence[Cutout], sheet: Rect) -> Iterator[list[tuple[Rect, Cutout]]]:
    """In rows of one size, so that every cut across runs the whole width."""
    placed: list[tuple[Rect, Cutout]] = []
    top: float = _TOP_MARGIN
    for size, group in groupby(cutouts, key=lambda cutout: cutout.box):
        alike = list(group)
        columns = max(1, int((sheet.width - 2 * _SIDE_MARGIN) // size.width))
        left = (sheet.width - columns * size.width) / 2
        for first in range(0, len(alike), columns):
            if placed and top + size.height > sheet.height - _TOP_MARGIN:
                yield placed
                placed, top = [], _TOP_MARGIN
            for column, cutout in enumerate(alike[first : first + columns]):
                x = left + column * size.width
                placed.append((Rect(x, top, x + size.width, top + size.height), cutout))
            top += size.height
    if placed:
        yield placed


def nothing_to_cut(art: Artwork, paper: tuple[float, float]) -> str:
    sheet = Rect(0, 0, *paper)
    words = f"{art.stamp} needs nothing that a standard box lacks."
    return svg.document(sheet, [art.type.line(words, sheet.center, 4, bold=False, room=sheet.width - 30)])
