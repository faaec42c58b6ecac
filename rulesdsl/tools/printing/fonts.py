"""Measures and sets text. Typst draws a letter that no font has as a box and says nothing, so each is checked here."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from importlib.resources import files
from typing import Literal, NamedTuple

import typst
from fontTools.ttLib import TTFont, TTLibError
from fontTools.unicodedata import script, script_name

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import one_line, visible
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.style import INK
from rulesdsl.tools.printing import svg

FAMILY = "Source Sans Pro"
OWN_FONT = f"'{FAMILY}', sans-serif"  # the font-family of a line that needs no other
LEADING = 1.15
_FOLDER = files("font_source_sans_pro") / "files"
_MIDDLE = 0.33  # half the height of a capital, in ems
_EAST_ASIAN = ("Han", "Hiragana", "Katakana", "Hangul", "Bopomofo")
Anchor = Literal["start", "middle", "end"]


class _Face(NamedTuple):
    family: str
    widths: dict[str, float]  # in ems


@cache
def _face(family: str, path: str, index: int = 0) -> _Face:
    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            em, metrics = font["head"].unitsPerEm, font["hmtx"]
            letters = font.getBestCmap() or {}
            return _Face(family, {chr(code): metrics[glyph][0] / em for code, glyph in letters.items()})
    except (OSError, TTLibError, KeyError):  # a damaged font on the system is one that has no letters
        return _Face(family, {})


class Typesetter:
    """Sizes are in millimetres."""

    def __init__(self) -> None:
        self._regular = _face(FAMILY, str(_FOLDER / "SourceSansPro-Regular.ttf"))
        self._bold = _face(FAMILY, str(_FOLDER / "SourceSansPro-Bold.ttf"))
        self._fallbacks: list[_Face] = []

    @cached_property
    def _installed(self) -> typst.Fonts:
        return typst.Fonts(True, False, [str(_FOLDER)])

    @property
    def fonts(self) -> typst.Fonts:
        """The system's are left out unless some name needs them."""
        return self._installed if self._fallbacks else typst.Fonts(False, False, [str(_FOLDER)])

    @property
    def families(self) -> list[str]:
        return [FAMILY, *(face.family for face in self._fallbacks)]

    def width(self, words: str, size: float, bold: bool = True) -> float:
        """Raises CannotRun if no font has one of the letters."""
        return size * sum(face.widths[letter] for letter, face in self._faces(words, bold))

    def line(
        self,
        words: str,
        at: Point,
        size: float,
        fill: str = INK,
        anchor: Anchor = "middle",
        bold: bool = True,
        room: float | None = None,
    ) -> str:
        """`at` is halfway up its capitals. It is set smaller if it would be wider than `room`."""
        if room is not None:
            size *= min(1, room / (self.width(words, size, bold) or room))
        families = dict.fromkeys(face.family for _, face in self._faces(words, bold) if face.family != FAMILY)
        return svg.element(
            "text",
            svg.escaped(_composed(words)),
            x=at.real,
            y=at.imag + size * _MIDDLE,
            font_size=size,
            font_family=", ".join([*(f"'{family}'" for family in [FAMILY, *families]), "sans-serif"]),
            font_weight="bold" if bold else None,
            text_anchor=None if anchor == "start" else anchor,
            fill=fill,
        )

    def wrapped(self, phrases: Sequence[str], size: float, room: float, bold: bool = True) -> list[str]:
        """Lines that break only between phrases."""
        rows: list[str] = []
        for phrase in phrases:
            if rows and self.width(f"{rows[-1]} {phrase}", size, bold) <= room:
                rows[-1] += f" {phrase}"
            else:
                rows.append(phrase)
        return rows

    def block(
        self,
        phrases: Sequence[str],
        box: Rect,
        size: float,
        fill: str = INK,
        anchor: Anchor = "middle",
        bold: bool = True,
    ) -> str:
        """Wrapped, and set as large as fits in the box, up to `size`."""
        while len(rows := self.wrapped(phrases, size, box.width, bold)) * size * LEADING > box.height:
            size *= 0.95
        x = {"start": box.left, "middle": box.center.real, "end": box.right}[anchor]
        top = box.center.imag - (len(rows) - 1) * size * LEADING / 2
        return "".join(
            self.line(row, complex(x, top + place * size * LEADING), size, fill, anchor, bold, box.width)
            for place, row in enumerate(rows)
        )

    def _faces(self, words: str, bold: bool) -> Iterator[tuple[str, _Face]]:
        own = self._bold if bold else self._regular
        for letter in _composed(words):
            if letter in own.widths:
                yield letter, own
            elif unicodedata.category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f":  # those are never seen
                known = next((face for face in self._fallbacks if letter in face.widths), None)
                yield letter, known or self._fallback(letter, words)

    def _fallback(self, letter: str, words: str) -> _Face:
        wanted = _font_for(letter)

        def rank(font: typst.FontInfo) -> tuple[bool, bool, bool, int, str]:
            unlike = not font.family.startswith(wanted), "Sans" not in font.family, font.style != "normal"
            return *unlike, abs(font.weight - 700), font.family

        for font in sorted(self._installed.fonts(), key=rank):
            if font.path and letter in (face := _face(font.family, font.path, font.index)).widths:
                self._fallbacks.append(face)
                return face
        raise CannotRun(
            f'can\'t print "{visible(one_line(words, 60))}": no font on this computer has {visible(letter)} '
            f"(U+{ord(letter):04X}). Install the font {wanted}, which is free from fonts.google.com/noto, and try again"
        )


def _composed(words: str) -> str:
    return unicodedata.normalize("NFC", one_line(words, len(words)))


def _font_for(letter: str) -> str:
    name: str = script_name(script(letter))
    if name in _EAST_ASIAN or "\u3000" <= letter <= "\u30ff" or "\uff00" <= letter <= "\uffef":
        return "Noto Sans CJK"
    if name in ("Common", "Inherited", "Unknown"):
        return "Noto Emoji" if "\U0001f000" <= letter <= "\U0001faff" else "Noto Sans Symbols"
    return "Noto Sans" if name in ("Latin", "Greek", "Cyrillic") else f"Noto Sans {name}"
