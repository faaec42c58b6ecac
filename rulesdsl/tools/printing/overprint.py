"""Lifts text in other scripts out of an SVG page, for Typst to set on top of it.

Within an SVG, Typst piles up the glyphs of a syllable, which garbles Bengali and its like. Its own text is right.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.tools.printing.fonts import OWN_FONT

_SVG = "{http://www.w3.org/2000/svg}"
_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}  # shares of a line's width


class _Transform(NamedTuple):
    """No name is ever turned, so this leaves rotation out."""

    origin: Point = 0j
    scale: float = 1

    def of(self, element: ElementTree.Element) -> Point:
        return self.origin + complex(float(element.attrib["x"]), float(element.attrib["y"])) * self.scale

    def within(self, element: ElementTree.Element) -> "_Transform":
        moves = dict(re.findall(r"(\w+)\((.*?)\)", element.get("transform", "")))
        shift = complex(*map(float, moves.get("translate", "0,0").split(",")))
        return _Transform(self.origin + shift * self.scale, self.scale * float(moves.get("scale", 1)))


def lift_text(page: str, size: tuple[float, float]) -> tuple[str, list[dict[str, object]]]:
    """The page without those lines, and the lines as pages.typ reads them."""
    root = ElementTree.fromstring(page)
    lines = list(_lifted(root, _Transform(), Rect(0, 0, *size)))
    return ElementTree.tostring(root, encoding="unicode") if lines else page, lines


def _lifted(parent: ElementTree.Element, transform: _Transform, clip: Rect) -> Iterator[dict[str, object]]:
    for child in list(parent):
        if child.tag == f"{_SVG}g":
            box = parent.find(f"{_SVG}clipPath/{_SVG}rect") if child.get("clip-path") else None
            yield from _lifted(child, transform.within(child), clip if box is None else _box(box, transform))
        elif child.tag == f"{_SVG}text" and child.get("font-family") != OWN_FONT:
            parent.remove(child)
            at = transform.of(child) - clip.corners[0]
            yield {
                "text": child.text,
                "clip": [clip.left, clip.top, clip.width, clip.height],
                "x": at.real,
                "y": at.imag,
                "before": _BEFORE_ANCHOR[child.get("text-anchor", "start")],
                "size": float(child.attrib["font-size"]) * transform.scale,
                "weight": child.get("font-weight", "regular"),
                "fill": child.attrib["fill"],
            }


def _box(rect: ElementTree.Element, transform: _Transform) -> Rect:
    corner, extent = transform.of(rect), complex(float(rect.attrib["width"]), float(rect.attrib["height"]))
    return Rect.around([corner, corner + extent * transform.scale])
