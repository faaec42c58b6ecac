"""Cities, and their names with the signs that go beside them."""

from cmath import rect as polar
from math import pi

from rulesdsl.compiler.emit.diagrams.features import building_sites
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.lettering import on_two_lines
from rulesdsl.compiler.emit.diagrams.style import INK, SOFT_INK, WHITE, Mark, blend, ink_on, marks_on
from rulesdsl.compiler.model.board import City
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import GOLD, RED, SIGN, Artwork, Sign, in_a_row
from rulesdsl.tools.printing.fonts import LEADING

RADIUS = 5.5
_NAME_SIZE = 5.0
_REGION_SIZE = 3.4
_LONGEST_LINE = 33  # a longer name goes on two lines, if it has a space
_WIDEST = 60  # a wider one is set smaller
_BESIDE = 0.8  # the scale of the signs beside a name
_HOUSE = "M0,-3.2L3.3,-.2H2.3V2.8H.8V.6H-.8V2.8H-2.3V-.2H-3.3Z"


class CityPainter:
    def __init__(self, art: Artwork) -> None:
        self._art = art
        self.sites = building_sites(art.game)

    def dot(self, city: City, center: Point, radius: float) -> str:
        """It shows one thing: a dead end, else a building site, else a first tag or number, else its region's."""
        marks = self._marks(city)
        region = None if city.region is None else self._art.style.region_colors[city.region]
        if city.dead_end:
            drawn = dead_end()
        elif marks:
            word, mark = next(iter(marks.items()))
            drawn = self.marked(word, mark._replace(color=region or mark.color))
        elif city.region is not None and region:
            numbers = [value for value in self._art.game.regions[city.region].numbers.values() if value]
            drawn = self.marked("", Mark(str(numbers[0]) if len(numbers) == 1 else "", region))
        else:
            drawn = self.marked("", Mark("", RED))
        return svg.placed([drawn], center, scale=radius / RADIUS)

    def marked(self, word: str, mark: Mark) -> str:
        if word in self.sites:
            plot = Rect.centered(0j, 9.6, 9.6)
            return (
                svg.rect(plot, 2.6, fill=WHITE, stroke=INK, stroke_width=0.45)
                + svg.rect(plot.grown(-0.8, -0.8), 1.9, fill=mark.color)
                + svg.element("path", d=_HOUSE, fill=ink_on(mark.color), transform="scale(.9)")
            )
        disc = svg.circle(0j, RADIUS - 0.25, fill=GOLD, stroke=INK, stroke_width=0.45)
        disc += svg.circle(0j, RADIUS - 1.35, fill=mark.color, stroke=INK, stroke_width=0.25)
        if mark.letters:
            return disc + self._art.type.line(mark.letters, 0j, 5.8, ink_on(mark.color), room=7)
        return disc + svg.circle(0j, 1.3, fill=blend(mark.color, WHITE, 0.75))

    def name_size(self, city: City) -> tuple[float, float]:
        rows, region, signs = self._rows(city), self._region(city), self._beside(city)
        widths = [self._art.type.width(row, _NAME_SIZE) for row in rows]
        width = min(_WIDEST, max(*widths, self._art.type.width(region, _REGION_SIZE, bold=False)))
        height = len(rows) * _NAME_SIZE * LEADING + bool(region) * _REGION_SIZE
        return width + (signs.width * _BESIDE + 1 if signs.width else 0) + 1, max(height, SIGN * _BESIDE)

    def name(self, city: City, box: Rect) -> str:
        region, signs = self._region(city), self._beside(city)
        rows, aside = self._rows(city), signs.width * _BESIDE + 1 if signs.width else 0
        x, room = box.center.real - aside / 2, box.width - aside
        y = box.center.imag - ((len(rows) - 1) * _NAME_SIZE * LEADING + bool(region) * _REGION_SIZE) / 2
        parts = [
            self._art.type.line(row, complex(x, y + place * _NAME_SIZE * LEADING), _NAME_SIZE, room=room)
            for place, row in enumerate(rows)
        ]
        if region:
            below = complex(x, box.bottom - _REGION_SIZE / 2)
            parts.append(self._art.type.line(region, below, _REGION_SIZE, SOFT_INK, bold=False, room=room))
        if signs.width:
            parts.append(svg.placed([signs.markup], complex(box.right - aside / 2, box.center.imag), scale=_BESIDE))
        return svg.placed(parts)

    def _rows(self, city: City) -> list[str]:
        long = self._art.type.width(city.name, _NAME_SIZE) > _LONGEST_LINE
        return on_two_lines(city.name).split("\n") if long else [city.name]

    def _region(self, city: City) -> str:
        return "" if city.region is None else self._art.game.regions[city.region].name

    def _marks(self, city: City) -> dict[str, Mark]:
        marks = sorted(self._art.style.city_marks.items(), key=lambda entry: entry[0] not in self.sites)
        return {word: found for word, mark in marks for found in marks_on(city.tags, city, {word: mark})}

    def _beside(self, city: City) -> Sign:
        marks = list(self._marks(city).items())[0 if city.dead_end else 1 :]
        signs = [Sign(svg.placed([self.marked(*entry)], scale=0.68), 7.2) for entry in marks]
        signs += [self._art.token(token) for token in sorted(city.shows)]
        return in_a_row(signs + [self._art.stock(count) for count in city.tokens.values() if count])


def dead_end() -> str:
    """Like a road's no-entry sign."""
    corners = [polar(RADIUS, pi * (side / 4 + 1 / 8)) for side in range(8)]
    return (
        svg.polygon(corners, fill=WHITE, stroke=INK, stroke_width=0.45)
        + svg.polygon([corner * 0.84 for corner in corners], fill=INK)
        + svg.rect(Rect.centered(0j, 6, 1.9), fill=WHITE)
    )
