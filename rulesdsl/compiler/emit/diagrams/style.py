"""Colors, shapes and marks. They go by the order in which a game declares things, never by what it calls them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from colorsys import hls_to_rgb
from typing import NamedTuple

from rulesdsl.common.text import one_line
from rulesdsl.compiler.emit.diagrams.lettering import initials
from rulesdsl.compiler.model.board import GRAY, City, Route
from rulesdsl.compiler.model.game import Game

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
_TINTS = (  # for regions and tokens
    *("#b5372f", "#2464ad", "#2f8541", "#e0a416", "#7a45a8", "#12868a", "#d9661c", "#c2458f", "#6e4a26", "#7d8a1e"),
    *("#26355e", "#6fb5e0", "#ef9a9a", "#8fcf7a", "#b9a0e0", "#5d6670", "#6d1a36", "#d9c58a"),
)
_STOCK = "#4a443c"
PLAIN_CITY = "#e2703a"

# For the colors, in the order that the game declares them. Each is about 4.5 mm across.
COLOR_SYMBOLS = (
    "M-2,0a2,2 0 1 0 4,0a2,2 0 1 0-4,0Z",  # disc
    "M0,-2.3L2.4,1.8H-2.4Z",  # triangle
    "M-1.8,-1.8H1.8V1.8H-1.8Z",  # square
    "M-.7,-2.2H.7V-.7H2.2V.7H.7V2.2H-.7V.7H-2.2V-.7H-.7Z",  # cross
    "M0,-2.6L1.7,0L0,2.6L-1.7,0Z",  # diamond
    "M1.6,-1.9A2.3,2.3 0 1 0 1.6,1.9A1.95,1.95 0 0 1 1.6,-1.9Z",  # crescent
    "M0,2.2C-4.2,-.8-1.5,-3.4 0,-1.2C1.5,-3.4 4.2,-.8 0,2.2Z",  # heart
    "M-2.1,-1.8H2.1V-.5H-2.1ZM-2.1,.5H2.1V1.8H-2.1Z",  # two bars
    "M-2,-2.1H2L-2,2.1H2Z",  # hourglass
    "M.9,-2.6L-1.9,.5H-.2L-.9,2.6L1.9,-.6H.2Z",  # bolt
)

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


CROSSING = Mark("×", "#b3261e")


class Style:
    def __init__(self, game: Game) -> None:
        settings = game.settings
        self.colors = _palette([*settings.colors, GRAY])
        kinds = list(settings.pieces)
        self.shapes = {kind: _SHAPES[place] if place < len(_SHAPES) else BAR for place, kind in enumerate(kinds)}
        # Kinds for which no shape is left are marked like tags.
        route_words = [*settings.tags["route"], *settings.numbers["route"], *kinds[len(_SHAPES) :]]
        city_words = [*settings.tags["city"], *settings.numbers["city"]]
        letters = initials(dict.fromkeys([*city_words, *route_words]))  # so that no letter has two meanings
        self.route_marks = _marks(route_words, letters, _ROUTE_TAG_COLORS)
        self.city_marks = _marks(city_words, letters, _CITY_TAG_COLORS)
        self.token_marks = _token_marks(game, self.colors, letters.values())  # by id
        self.region_colors = [_TINTS[region.id % len(_TINTS)] for region in game.regions]
        self._marked_kinds = frozenset(kinds[len(_SHAPES) :])

    def marks_on_route(self, route: Route) -> list[Mark]:
        marks = marks_on(route.tags | ({route.kind} & self._marked_kinds), route, self.route_marks)
        return marks + self.marks_for_tokens(route) + [CROSSING] * bool(route.crosses)

    def marks_for_tokens(self, place: City | Route) -> list[Mark]:
        """The sorts that it shows, and how many tokens it starts with."""
        shown = [self.token_marks[token] for token in sorted(place.shows)]
        return shown + [stock_mark(count) for count in place.tokens.values() if count]

    def city_paint(self, city: City) -> Paint:
        marks = marks_on(city.tags, city, self.city_marks) + self.marks_for_tokens(city)
        fill = marks[0].color if marks else PLAIN_CITY
        if city.region is not None:
            fill = self.region_colors[city.region]
        return Paint(fill, one_line(" ".join(mark.letters for mark in marks), 12))


def stock_mark(count: int) -> Mark:
    return Mark(f"+{count}", _STOCK)


def _token_marks(game: Game, colors: Mapping[str, str], taken: Iterable[str]) -> list[Mark]:
    """Those that the board shows get the shortest letters."""
    shown = {token for places in (game.cities, game.routes) for place in places for token in place.shows}
    names = [token.name.removesuffix(f" {token.kind}") + f" {token.id}" for token in game.tokens]
    letters = initials((names[token] for token in sorted(range(len(names)), key=lambda id: id not in shown)), taken)
    return [
        Mark(letters[names[token.id]], colors[token.color] if token.color else _TINTS[token.id % len(_TINTS)])
        for token in game.tokens
    ]


def marks_on(tags: frozenset[str], thing: City | Route, marks: Mapping[str, Mark]) -> list[Mark]:
    return [
        mark if word in tags else mark._replace(letters=f"{mark.letters}{thing.numbers[word]}")
        for word, mark in marks.items()
        if word in tags or thing.numbers.get(word)
    ]


def _marks(words: Sequence[str], letters: Mapping[str, str], colors: Sequence[str]) -> dict[str, Mark]:
    return {word: Mark(letters[word], colors[place % len(colors)]) for place, word in enumerate(dict.fromkeys(words))}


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
