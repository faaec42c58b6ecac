"""The spaces of a route. Its color, kind and features can all be read from them, in gray too."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, assert_never

from rulesdsl.compiler.emit.diagrams.features import RouteFeature, route_features
from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.emit.diagrams.style import BAR, CROSSING, INK, OVAL, WHITE, Mark, Shape, ink_on, marks_on
from rulesdsl.compiler.model.board import GRAY, Route
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import SIGN, WILD, Artwork, Sign
from rulesdsl.tools.printing.layout import PlacedSpace

_RIM = 1.7  # of a border that marks a feature
_GAP = 0.6
_PEAKS = (-4.8 + 3.5j, -2 - 4j, -0.1 - 1.4j, 1.9 - 3.4j, 4.8 + 3.5j)  # two, unlike any color's symbol
_ROCK = "#7a4a1e"
_SLEEPER = "#c2a878"


class SpaceLooks(NamedTuple):
    shape: Shape = BAR
    color: str = GRAY
    toothed: bool = False
    hollow: bool = False
    rim: str | None = None


class SpacePainter:
    def __init__(self, art: Artwork) -> None:
        self._art = art
        self.features = route_features(art.game)
        shown = {word for use in self.features.values() for word in use.words}
        # The tags and numbers that no feature stands for.
        self.marks = {word: mark for word, mark in art.style.route_marks.items() if word not in shown}

    def lane(self, route: Route, spaces: Sequence[PlacedSpace]) -> list[str]:
        has = {feature: use.amounts[route.id] for feature, use in self.features.items() if route.id in use.amounts}
        tags = [mark for word, mark in self.marks.items() if word in route.tags or word == route.kind]
        looks = SpaceLooks(
            self._art.style.shapes[route.kind],
            route.color,
            RouteFeature.REVEAL in has,
            RouteFeature.BED in has,
            tags[0].color if tags else None,
        )
        signs = [[self._art.badge(mark) for mark in tags[:1]] for _ in spaces]
        once = [self._art.badge(mark) for mark in [*tags[1:], *marks_on(frozenset(), route, self.marks)]]
        for feature, amount in has.items():
            if feature is RouteFeature.CARDS_A_SPACE:
                signs = [row + self.signs_of(feature, amount) for row in signs]
            else:
                once += self.signs_of(feature, amount)
        once += [self._art.token(token) for token in sorted(route.shows)]
        once += [self._art.stock(count) for count in route.tokens.values() if count]
        once += [self._art.badge(CROSSING)] * bool(route.crosses)
        middle_first = sorted(range(len(spaces)), key=lambda place: abs(2 * place + 1 - len(spaces)))
        for turn, sign in enumerate(once):
            signs[middle_first[turn % len(spaces)]].append(sign)
        return [self.space(space, looks, row) for space, row in zip(spaces, signs, strict=True)]

    def signs_of(self, feature: RouteFeature, amount: int) -> list[Sign]:
        match feature:
            case RouteFeature.REVEAL | RouteFeature.BED:
                return []  # the outline shows these
            case RouteFeature.WILDS:
                return [WILD] * amount
            case RouteFeature.CARDS_A_SPACE:
                return [self._art.badge(Mark(f"×{amount}", INK), radius=1)]
            case RouteFeature.EXTRA_PIECES:
                peaks = svg.polygon(_PEAKS, fill=_ROCK, stroke=WHITE, stroke_width=0.5)
                return [Sign(peaks + self._art.type.line("+1", 1.1j, 5, WHITE), 9.6)] * amount
            case RouteFeature.TOLL:
                return [self._art.coin(amount)]
            case _:
                assert_never(feature)

    def space(self, space: PlacedSpace, looks: SpaceLooks, signs: Sequence[Sign] = ()) -> str:
        fill = WHITE if looks.hollow and looks.color == GRAY else self._art.thinned(self._art.style.colors[looks.color])
        if looks.color != GRAY:
            signs = [self._art.symbol(looks.color, ink_on(fill)), *signs]
        body = svg.placed(self._body(space, looks, fill), space.center, space.angle)
        return svg.element("g", body + _upright(space, signs))

    def _body(self, space: PlacedSpace, looks: SpaceLooks, fill: str) -> list[str]:
        def outline(inset: float, **paint: svg.Value) -> str:
            return _outline(looks.shape, space.length - 2 * inset, space.width - 2 * inset, **paint)

        if looks.hollow:
            ties = [space.length * step / 6.5 for step in range(-2, 3)]
            sleepers = [[complex(x, 2 - space.width / 2), complex(x, space.width / 2 - 2)] for x in ties]
            parts = [outline(0, fill=fill, stroke=INK, stroke_width=0.55), svg.lines(sleepers, _SLEEPER, 1.5)]
        else:
            parts = [outline(0, fill=fill, stroke=INK, stroke_width=0.45)]
        inset = 0.0
        if looks.toothed:
            parts.append(outline(_RIM / 2 - 0.4, fill="none", stroke=WHITE, stroke_width=_RIM))
            parts.append(outline(_RIM / 2 - 0.4, fill="none", stroke=INK, stroke_width=_RIM, stroke_dasharray="2 1.3"))
            parts.append(outline(_RIM - 0.4, fill="none", stroke=INK, stroke_width=0.4))
            inset = _RIM - 0.4
        if looks.rim:
            parts.append(outline(inset + 0.35, fill="none", stroke=looks.rim, stroke_width=1.5))
            parts.append(outline(inset + 1.25, fill="none", stroke=WHITE, stroke_width=0.45))
        if len(parts) == 1 and self._art.theme.tint:
            parts.append(outline(0.7, fill="none", stroke=self._art.style.colors[looks.color], stroke_width=1))
        elif len(parts) == 1:
            parts.append(outline(0.9, fill="none", stroke=WHITE, stroke_width=0.3, stroke_opacity=0.45))
        return parts


def _outline(shape: Shape, length: float, width: float, **paint: svg.Value) -> str:
    if shape is BAR or shape is OVAL:
        return svg.rect(Rect.centered(0j, length, width), width / 2 if shape is OVAL else width / 9, **paint)
    corners = [complex(end * (length - max(by, 0) * width * 0.7) / 2, side * width / 2) for end, by, side in shape]
    return svg.polygon(corners, **paint)


def _upright(space: PlacedSpace, signs: Sequence[Sign]) -> str:
    """Along the space, in one row or several: whichever lets them be larger."""
    if not signs:
        return ""
    heading = space.heading if space.heading.real >= 0 else -space.heading

    def reach(sign: Sign) -> float:
        return max(sign.width * abs(heading.real) + SIGN * (1 - abs(heading.real)), SIGN) + _GAP

    def arranged(count: int) -> tuple[float, list[Sequence[Sign]]]:
        each = ceil(len(signs) / count)
        rows = [signs[first : first + each] for first in range(0, len(signs), each)]
        along = (space.length - 2) / max(sum(map(reach, row)) for row in rows)
        return min(1, along, (space.width - 1) / (len(rows) * (SIGN + _GAP))), rows

    scale, rows = max(map(arranged, (1, 2, 3)), key=lambda choice: choice[0])
    parts = []
    for place, row in enumerate(rows):
        spot = complex(-sum(map(reach, row)) / 2, (place - (len(rows) - 1) / 2) * (SIGN + _GAP))
        for sign in row:
            parts.append(svg.placed([sign.markup], space.center + (spot + reach(sign) / 2) * heading * scale, 0, scale))
            spot += reach(sign)
    return "".join(parts)
