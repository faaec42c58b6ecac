"""Reads a rendered SVG back, so that tests judge the picture and not the code's idea of it."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from xml.etree import ElementTree

from rulesdsl.compiler.loader import load_game
from tests.support.games import CONTENT

SVG = "{http://www.w3.org/2000/svg}"
TOOLTIP = "{http://www.w3.org/1999/xlink}title"


@cache
def shipped_board(name):
    """Pictures need no clauses."""
    return load_game(CONTENT / name)[0]


class Words(NamedTuple):
    text: str
    x: float
    y: float  # of the baseline
    size: float
    centered: bool


class Picture:
    def __init__(self, svg):
        self.root = ElementTree.fromstring(svg)
        self.words = [_words(text) for text in self.root.iter(f"{SVG}text")]
        self.texts = [words.text for words in self.words]
        self.tooltips = [link.get(TOOLTIP) for link in self.root.iter(f"{SVG}a")]

    def groups(self, kind):
        return [group for group in self.root.iter(f"{SVG}g") if group.get("class") == kind]

    def cities(self):
        """By tooltip: the middle of its dot, and the lines of its name."""
        found = {}
        for group in self.groups("node"):
            link, dot = group.find(f".//{SVG}a"), group.find(f".//{SVG}ellipse")
            if link is not None and dot is not None:
                middle = complex(float(dot.get("cx")), float(dot.get("cy")))
                found[link.get(TOOLTIP)] = middle, [_words(text) for text in group.iter(f"{SVG}text")]
        return found

    def spaces(self, outline="#26221c"):
        """The spaces on the board, the legend aside: each one's fill, whether it is round, and its corners."""
        shapes = [shape for shape in self.groups("graph")[0] if shape.tag in (f"{SVG}polygon", f"{SVG}path")]
        frame = next(shape for shape in shapes if shape.get("fill") == "none")
        return [
            (shape.get("fill"), shape.tag == f"{SVG}path", points_of(shape))
            for shape in shapes[: shapes.index(frame)]
            if shape.get("stroke") == outline
        ]


def _words(text):
    numbers = (float(text.get(name)) for name in ("x", "y", "font-size"))
    return Words(text.text.replace("\xa0", " "), *numbers, text.get("text-anchor") == "middle")


def points_of(shape):
    pairs = re.findall(r"(-?[\d.]+),(-?[\d.]+)", shape.get("points") or shape.get("d"))
    points = [complex(float(x), float(y)) for x, y in pairs]
    if shape.tag != f"{SVG}path":
        return points
    curves = (points[first : first + 4] for first in range(0, len(points) - 1, 3))
    shares = [(1 - step / 4, step / 4) for step in range(5)]
    return [a * s**3 + b * 3 * s * s * t + c * 3 * s * t * t + d * t**3 for a, b, c, d in curves for s, t in shares]


def overlap(one, other):
    """Whether two convex outlines do: no side of either parts them."""
    if abs(one[0] - other[0]) > 200:
        return False
    for start, end in (*pairwise(one), *pairwise(other)):
        if start != end:
            ones, others = ([(point / (end - start)).imag for point in shape] for shape in (one, other))
            if max(ones) <= min(others) or max(others) <= min(ones):
                return False
    return True
