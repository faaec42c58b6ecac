"""Colors, shapes and marks. They go by the order in which a game declares things, never by what it calls them."""

import re
from collections.abc import Sequence
from colorsys import hls_to_rgb
from typing import NamedTuple

from rulesdsl.common.text import one_line
from rulesdsl.compiler.emit.diagrams.lettering import initials
from rulesdsl.compiler.model.board import GRAY, City, Route
from rulesdsl.compiler.model.game import Settings

INK = "#26221c"
SOFT_INK = "#6b645a"
WHITE = "#ffffff"
PAGE = "#fffdf8"
LAND = "#f5ecd5"
WATER = "#d3e6ee"
COAST = "#b4c9cf"
FAINT = "#b9b2a4"

_NAMED = {
    GRAY: "#b0b0b0",
    "black": "#2b2b2b",
    "white": WHITE,
    "red": "#d9342b",
    "orange": "#f58a1f",
    "yellow": "#f9d423",
    "green": "#3f9e46",
    "blue": "#2474cf",
    "purple": "#a958c4",
    "pink": "#f58fc0",
    "brown": "#8a5a2f",
    "cyan": "#3fd0e0",
    "teal": "#138a86",
    "turquoise": "#3cc9b7",
    "lime": "#a8dc3a",
    "olive": "#84862a",
    "navy": "#1f3672",
    "indigo": "#4a3ea8",
    "violet": "#8a5fe0",
    "lilac": "#c9a8e8",
    "magenta": "#d931a8",
    "maroon": "#7d1f2c",
    "crimson": "#bd1738",
    "amber": "#f5b01f",
    "gold": "#d4a72c",
    "silver": "#d9dde3",
    "beige": "#dfcba0",
}
_ROUTE_TAG_COLORS = ("#6e4420", "#1565a8", "#a3246b", "#2c7a3a", "#c25a00", "#5b3fa0")
_CITY_TAG_COLORS = ("#17507f", "#2c7a3a", "#a3246b", "#a85200", "#5b3fa0", "#0f7370", "#6e4420")
_PLAIN_CITY = "#e2703a"

# The outline of a space, as (end, inset from it, side): `end` is -1 or 1, and the others are in half widths.
Shape = tuple[tuple[int, float, float], ...]
BAR: Shape = ((-1, 0, -1), (1, 0, -1), (1, 0, 1), (-1, 0, 1))
OVAL: Shape = ()
_SHAPES: tuple[Shape, ...] = (
    BAR,
    OVAL,
    ((-1, 1.2, -1), (1, -0.2, -1), (1, 1.2, 1), (-1, -0.2, 1)),  # slanted
    ((-1, 0, -1), (1, 0, -1), (1, 0.9, 0), (1, 0, 1), (-1, 0, 1), (-1, 0.9, 0)),  # notched at both ends
    ((-1, -0.2, 0), (-1, 1.3, -1), (1, 1.3, -1), (1, -0.2, 0), (1, 1.3, 1), (-1, 1.3, 1)),  # pointed at both ends
    ((-1, 0, -1), (1, 1, -1), (1, -0.2, 0), (1, 1, 1), (-1, 0, 1), (-1, 0.9, 0)),  # a chevron
)


class Paint(NamedTuple):
    """How to pick out a route or a city."""

    fill: str  # "#rrggbb", or the name of a common color
    text: str = ""  # up to about four characters, written on it; on a route, in place of its length
    tooltip: str = ""


class Mark(NamedTuple):
    letters: str
    color: str


class Style:
    def __init__(self, settings: Settings) -> None:
        self.colors = _palette([*settings.colors, GRAY])
        kinds = list(settings.pieces)
        self.shapes = {kind: _SHAPES[place] if place < len(_SHAPES) else BAR for place, kind in enumerate(kinds)}
        # Kinds for which no shape is left are marked like tags.
        route_words = [*settings.tags["route"], *settings.numbers["route"], *kinds[len(_SHAPES) :]]
        self.route_marks = _marks(route_words, _ROUTE_TAG_COLORS)
        self.city_marks = _marks([*settings.tags["city"], *settings.numbers["city"]], _CITY_TAG_COLORS)
        self._marked_kinds = frozenset(kinds[len(_SHAPES) :])

    def marks_on_route(self, route: Route) -> list[Mark]:
        return _marks_on(route.tags | ({route.kind} & self._marked_kinds), route, self.route_marks)

    def city_paint(self, city: City) -> Paint:
        marks = _marks_on(city.tags, city, self.city_marks)
        return Paint(marks[0].color if marks else _PLAIN_CITY, one_line(" ".join(mark.letters for mark in marks), 12))


def _marks_on(tags: frozenset[str], thing: City | Route, marks: dict[str, Mark]) -> list[Mark]:
    return [
        mark if word in tags else mark._replace(letters=f"{mark.letters}{thing.numbers[word]}")
        for word, mark in marks.items()
        if word in tags or thing.numbers.get(word)
    ]


def _marks(words: Sequence[str], colors: Sequence[str]) -> dict[str, Mark]:
    letters = initials(dict.fromkeys(words))
    return {word: Mark(letters[word], colors[place % len(colors)]) for place, word in enumerate(letters)}


def color_named(name: str) -> str | None:
    """`#rrggbb` for itself, a common color, or a light or dark one."""
    if re.fullmatch("#[0-9a-fA-F]{6}", name):
        return name.lower()
    if shade := re.fullmatch("(light|dark)[-_ ]?([a-z]+)", name):
        plain = _NAMED.get(shade[2])
        return plain and blend(plain, WHITE if shade[1] == "light" else "#000000", 0.45)
    return _NAMED.get(name)


def _palette(names: Sequence[str]) -> dict[str, str]:
    """A name that isn't known gets the spare color that is least like those in use."""
    palette = {name: color for name in names if (color := color_named(name))}
    wheel = (hls_to_rgb(hue / 24, light, 0.7) for light in (0.5, 0.3, 0.75) for hue in range(24))
    spares = [_hex([part * 255 for part in color]) for color in wheel]
    for place, name in enumerate(names):
        if name not in palette:
            used = set(palette.values())
            free = [spare for spare in spares if spare not in used] or [spares[place % len(spares)]]
            palette[name] = max(free, key=lambda spare: min(_difference(spare, other) for other in used))
    return {name: palette[name] for name in names}


def _parts(color: str) -> list[int]:
    return [int(color[place : place + 2], 16) for place in (1, 3, 5)]


def _hex(parts: Sequence[float]) -> str:
    return "#" + "".join(f"{round(part):02x}" for part in parts)


def _difference(one: str, other: str) -> int:
    return sum((a - b) * (a - b) for a, b in zip(_parts(one), _parts(other), strict=True))


def blend(color: str, towards: str, share: float) -> str:
    return _hex([a + (b - a) * share for a, b in zip(_parts(color), _parts(towards), strict=True)])


def ink_on(fill: str) -> str:
    red, green, blue = _parts(fill)
    return INK if 299 * red + 587 * green + 114 * blue > 140_000 else WHITE
