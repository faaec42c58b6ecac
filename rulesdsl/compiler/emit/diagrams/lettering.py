"""Text in pictures: how much room it takes, and how to write it in DOT so that it stays text."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from rulesdsl.common.text import one_line
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect

LINE_HEIGHT = 1.15

# Advance widths of bold Helvetica and its look-alikes, in ems. Measuring with real fonts would vary by machine.
_WIDTHS = {
    letter: width
    for width, letters in {
        0.28: " ',./I\\ijl|",
        0.34: "!()-:;[]`ft",
        0.39: "*r{}",
        0.56: '"#$0123456789J_aceksvxyz',
        0.62: "+<=>?FLTZ^bdghnopqu~",
        0.67: "EPSVXY",
        0.73: "&ABCDHKNRU",
        0.78: "GOQw",
        0.89: "%Mm",
        0.98: "@W",
    }.items()
    for letter in letters
}


class Text(NamedTuple):
    words: str  # lines are parted by "\n"
    center: Point
    size: float

    @property
    def box(self) -> Rect:
        return Rect.centered(self.center, *extent(self.words, self.size))


def extent(words: str, size: float) -> tuple[float, float]:
    lines = words.split("\n")
    return max(width_of(line, size) for line in lines), len(lines) * size * LINE_HEIGHT


def width_of(line: str, size: float) -> float:
    ems = 0.0
    for letter in unicodedata.normalize("NFD", line):
        ems += _WIDTHS.get(letter) or (0 if "\u0300" <= letter < "\u0370" else 0.7 if letter < "\u1100" else 1)
    return ems * size


def on_two_lines(line: str) -> str:
    """Broken at the space or hyphen nearest to its middle, if it has one."""
    breaks = [place + 1 for place, letter in enumerate(line[:-2]) if letter in " -" and place > 1]
    if not breaks:
        return line
    best = min(breaks, key=lambda place: abs(2 * place - len(line)))
    return f"{line[:best].rstrip()}\n{line[best:]}"


def initials(words: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """A short mark for each word, no two alike."""
    marks: dict[str, str] = {}
    used = set(taken)
    for place, word in enumerate(words):
        letters = [letter for letter in word if letter.isalpha()] or ["x"]
        first = letters[0].upper()
        heads = "".join(part[0].upper() for part in re.findall(r"[^\W\d_]+", word)[:2])
        choices = [first, heads or first, *(first + letter.lower() for letter in letters[1:]), f"{first}({place})"]
        marks[word] = next(mark for mark in choices if mark not in used)
        used.add(marks[word])
    return marks


def as_label(words: str) -> str:
    """Graphviz reads backslashes, entities and <...> in a label."""
    return _plain(words, "\\\\").replace("\n", "\\n")


def as_tooltip(words: str) -> str:
    """Graphviz undoes a tooltip's backslashes twice."""
    return _plain(one_line(words, 1000), "\\" * 4)


def _plain(words: str, backslash: str) -> str:
    return words.replace("\\", backslash).replace("&", "&amp;").replace("<", "&lt;")
