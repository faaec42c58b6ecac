"""The board cut into sheets for a home printer, after a page on how to put them together."""

import hashlib
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.emit.diagrams.style import INK, SOFT_INK, WHITE
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import NAVY, RED, Artwork
from rulesdsl.tools.printing.board.drawing import SCENERY, STAMP, BoardPicture
from rulesdsl.tools.printing.paper import RULER, crop_marks, ruler

OVERLAP = 10.0
_SIDE_MARGIN = 10.0
_TOP_MARGIN = 12.0  # and the bottom; these hold the labels
_FOOTER_WIDTH = 150.0  # the code and the ruler
_STEPS = (
    'Print on one side, at 100% or "actual size", never "fit to page". Check that both rulers are 100 mm long.',
    "On each sheet, cut along the dashed lines at the left and top, where it has them. Leave the other two.",
    "Start with A1. Lay each cut edge on its neighbor's dashed line, and glue or tape it. Trim the outside last.",
    "After an edit, a sheet that you already have is still good if its code is the one on this map.",
)


class Tile(NamedTuple):
    name: str  # its row as a letter, then its column: "B3"
    view: Rect  # the part of the board that is on it, with the overlap
    cut: Rect  # the part that shows once the board is put together
    code: str  # changes when anything that matters to play does


class Tiling(NamedTuple):
    sheet: Rect
    tiles: list[Tile]


def cut_into_tiles(picture: BoardPicture, paper: tuple[float, float], looks: str = "") -> Tiling:
    """On as few sheets as can be, either way up. A change in `looks` changes every code."""
    page = picture.page

    def grid(sheet: tuple[float, float]) -> tuple[int, int]:
        across, down = sheet[0] - 2 * _SIDE_MARGIN - OVERLAP, sheet[1] - 2 * _TOP_MARGIN - OVERLAP
        return max(1, ceil((page.width - OVERLAP) / across)), max(1, ceil((page.height - OVERLAP) / down))

    sheet = min([paper, (paper[1], paper[0])], key=lambda sheet: grid(sheet)[0] * grid(sheet)[1])
    columns, rows = grid(sheet)
    xs, ys = _cuts(page.width, columns), _cuts(page.height, rows)
    tiles = []
    for row in range(rows):
        for column in range(columns):
            cut = Rect(xs[column], ys[row], xs[column + 1], ys[row + 1])
            view = Rect.around(map(page.nearest, cut.grown(OVERLAP / 2, OVERLAP / 2).corners))
            # Coasts shift a little everywhere when one city moves, which is no reason to print a sheet again.
            content = "\n".join([looks, repr(view), *sorted(picture.within(view, without=(SCENERY, STAMP)))])
            code = hashlib.sha256(content.encode()).hexdigest()[:6]
            tiles.append(Tile(f"{chr(ord('A') + row % 26) * (row // 26 + 1)}{column + 1}", view, cut, code))
    return Tiling(Rect(0, 0, *sheet), tiles)


def _cuts(length: float, count: int) -> list[float]:
    return [0, *(OVERLAP / 2 + (length - OVERLAP) * step / count for step in range(1, count)), length]


def tile_pages(art: Artwork, picture: BoardPicture, tiling: Tiling) -> list[str]:
    sheets = [_tile_page(art, picture, tiling.sheet, tile) for tile in tiling.tiles]
    return [_assembly_page(art, picture, tiling.sheet, tiling.tiles), *sheets]


def _tile_page(art: Artwork, picture: BoardPicture, sheet: Rect, tile: Tile) -> str:
    box = Rect.centered(sheet.center, tile.view.width, tile.view.height)
    shift = box.center - tile.view.center
    cut = Rect.around(corner + shift for corner in tile.cut.corners)
    # The version stays in the margin, so that the title's tile needn't be printed again after every edit.
    board = svg.placed(picture.within(tile.view, without=[STAMP]), shift)
    above, below = box.top - 4, box.bottom + 4
    left = min(cut.left + 3, sheet.right - _SIDE_MARGIN - _FOOTER_WIDTH)  # clear of the crop mark, if there is room
    right = max(cut.right - 3, left + _FOOTER_WIDTH)
    parts = [
        svg.clipped_to("tile", box, [board, *_cutting_lines(cut, box)]),
        crop_marks(box, [cut.left, cut.right], [cut.top, cut.bottom]),
        art.type.line(tile.name, complex(left, above), 5.5, anchor="start"),
        art.type.line(art.stamp, complex(right, above), 3.2, anchor="end", bold=False, room=right - left - 14),
        art.type.line(f"{tile.name} · code {tile.code}", complex(left, below), 3.2, anchor="start", bold=False),
        ruler(art, complex(right - RULER, below + 1), numbered=False),
    ]
    return svg.document(sheet, parts)


def _cutting_lines(cut: Rect, box: Rect) -> list[str]:
    """Just outside the part that shows, so that they are cut off or covered."""
    line = cut.grown(0.15, 0.15)
    sides = [[complex(x, box.top), complex(x, box.bottom)] for x in (line.left, line.right)]
    sides += [[complex(box.left, y), complex(box.right, y)] for y in (line.top, line.bottom)]
    return [svg.lines(sides, WHITE, 0.25), svg.lines(sides, INK, 0.25, stroke_dasharray="2 2")]


def _assembly_page(art: Artwork, picture: BoardPicture, sheet: Rect, tiles: Sequence[Tile]) -> str:
    page, inside = picture.page, sheet.grown(-15, -15)
    facts = f"{page.width:g} × {page.height:g} mm, on {len(tiles)} sheets · version {art.version}"
    parts = [
        art.type.line(art.game.name, complex(inside.left, inside.top + 2), 8, NAVY, "start", room=inside.width),
        art.type.line(facts, complex(inside.left, inside.top + 10), 4, SOFT_INK, "start", bold=False),
    ]
    y = inside.top + 18
    for place, step in enumerate(_STEPS, 1):
        parts.append(art.type.line(f"{place}.", complex(inside.left, y), 3.7, RED, "start"))
        for row in art.type.wrapped(step.split(), 3.7, inside.width - 5, bold=False):
            parts.append(art.type.line(row, complex(inside.left + 5, y), 3.7, anchor="start", bold=False))
            y += 5
    room = Rect(inside.left + 14, y + 1, inside.right, inside.bottom - 12)
    scale = min(room.width / page.width, room.height / page.height)
    origin = room.center - page.center * scale
    parts.append(svg.placed(picture.within(page, without=[STAMP]), origin, scale=scale))
    for tile in tiles:
        box = Rect.around(origin + corner * scale for corner in tile.cut.corners)
        label = [
            svg.rect(Rect.centered(0j, 16, 12), 1.5, fill=WHITE, stroke=INK, stroke_width=0.25),
            art.type.line(tile.name, -1.8j, 6.5),
            art.type.line(tile.code, 3.4j, 3.2, bold=False),
        ]
        parts.append(svg.rect(box, fill="none", stroke=RED, stroke_width=0.5))
        parts.append(svg.placed(label, box.center, scale=min(1, box.width / 18, box.height / 14)))
    parts.append(ruler(art, complex(room.center.real - RULER / 2, inside.bottom)))
    parts.append(ruler(art, complex(inside.left, room.center.imag - RULER / 2), angle=90))
    return svg.document(sheet, parts)
