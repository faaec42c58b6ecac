"""What every drawing of one kit shares: its colors, its type and the small signs."""

from cmath import rect as polar
from math import pi
from typing import NamedTuple

from rulesdsl.common.text import one_line
from rulesdsl.compiler.analysis.fingerprint import fingerprint
from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.emit.diagrams.style import COLOR_SYMBOLS, INK, WHITE, Mark, Style, blend, ink_on
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.fonts import Typesetter

GOLD = "#d9ac4a"
RED = "#b3261e"
NAVY = "#1d3a57"
SIGN = 6.4  # the height of a sign, in millimetres. Each is drawn about its own center


class Theme(NamedTuple):
    land: str
    water: str
    shallows: str | None
    coast: str
    border: str
    on_border: str
    panel: str
    tint: float  # how far large areas of color are thinned towards white


_FULL = Theme("#f3e7c9", "#a9cfdc", "#dcedf0", "#7d9ea6", NAVY, "#fbf3dc", "#fdf8ea", 0)
_LIGHT = Theme(WHITE, WHITE, None, "#9db9c4", WHITE, INK, WHITE, 0.55)


class Sign(NamedTuple):
    markup: str
    width: float = SIGN


class Artwork:
    def __init__(self, game: Game, save_ink: bool = False) -> None:
        self.game = game
        self.style = Style(game)
        self.theme = _LIGHT if save_ink else _FULL
        self.type = Typesetter()
        self.version = fingerprint(game)[:6]
        self.stamp = f"{one_line(game.name, 60)} · {self.version}"

    def thinned(self, color: str) -> str:
        return blend(color, WHITE, self.theme.tint)

    def symbol(self, color: str, ink: str) -> Sign:
        """A color beyond the last symbol gets its number."""
        place = self.game.settings.colors.index(color)
        if place < len(COLOR_SYMBOLS):
            return Sign(svg.element("path", d=COLOR_SYMBOLS[place], fill=ink), 5.2)
        return Sign(self.type.line(str(place + 1), 0j, 5.4, ink), 5.8)

    def badge(self, mark: Mark, radius: float = SIGN / 2) -> Sign:
        width = max(SIGN, self.type.width(mark.letters, 4.4) + 2.2)
        plate = svg.rect(Rect.centered(0j, width, SIGN), radius, fill=mark.color, stroke=WHITE, stroke_width=0.45)
        return Sign(plate + self.type.line(mark.letters, 0j, 4.4, ink_on(mark.color)), width)

    def token(self, token: int) -> Sign:
        return self.badge(self.style.token_marks[token], radius=0.9)

    def coin(self, amount: int) -> Sign:
        rim = svg.circle(0j, 3.6, fill="#f4cf5d", stroke=INK, stroke_width=0.35)
        rim += svg.circle(0j, 2.95, fill="none", stroke="#a87a14", stroke_width=0.25)
        return Sign(rim + self.type.line(str(amount), 0j, 5, room=5), 7.2)

    def stock(self, count: int) -> Sign:
        """How many tokens start at a place: a small heap, with the figure on top."""
        heap = [svg.circle(y * 1j, 2.8, fill=WHITE, stroke=INK, stroke_width=0.35) for y in (0.9, 0.2, -0.5)]
        return Sign("".join(heap) + self.type.line(str(count), -0.5j, 4.4, room=4.6), 6)


def star(radius: float, fill: str) -> str:
    return svg.polygon([polar(radius * (0.42 if tip % 2 else 1), pi * (tip / 5 - 0.5)) for tip in range(10)], fill=fill)


WILD = Sign(svg.circle(0j, 3.6, fill=INK, stroke=WHITE, stroke_width=0.45) + star(3.1, WHITE), 7.2)


def in_a_row(signs: list[Sign], gap: float = 0.7) -> Sign:
    width = sum(sign.width + gap for sign in signs) - gap
    parts, left = [], -width / 2
    for sign in signs:
        parts.append(svg.placed([sign.markup], left + sign.width / 2))
        left += sign.width + gap
    return Sign("".join(parts), max(width, 0))
