"""The whole board, in layers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulesdsl.compiler.emit.diagrams.coast import Shore
from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.emit.diagrams.style import INK, SOFT_INK, WHITE
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import GOLD, NAVY, Artwork
from rulesdsl.tools.printing.board.cities import RADIUS, CityPainter
from rulesdsl.tools.printing.board.legend import legend
from rulesdsl.tools.printing.board.panels import title
from rulesdsl.tools.printing.board.scoring import keeps_score, score_table, track_stop, track_stops
from rulesdsl.tools.printing.board.spaces import SpacePainter
from rulesdsl.tools.printing.board.terrain import land_and_sea, region_patches
from rulesdsl.tools.printing.layout import BoardLayout, LayoutOptions, Signpost

SCENERY = "Land and sea"
STAMP = "Version"


class Drawn(NamedTuple):
    box: Rect  # it inks nothing outside this
    markup: str


class BoardPicture(NamedTuple):
    page: Rect
    layers: dict[str, list[Drawn]]  # by name, the lowest first

    def within(self, view: Rect, without: Sequence[str] = ()) -> list[str]:
        return [
            drawn.markup
            for name, layer in self.layers.items()
            for drawn in layer
            if name not in without and drawn.box.meets(view)
        ]

    def as_svg(self) -> str:
        """Each layer is a group with an id, which Inkscape and Illustrator both open as a layer."""
        groups = [
            svg.element(
                "g",
                "\n".join(drawn.markup for drawn in layer),
                id=name.lower().replace(" ", "-"),
                inkscape__groupmode="layer",
                inkscape__label=name,
            )
            for name, layer in self.layers.items()
            if layer
        ]
        return svg.document(self.page, groups)


class BoardPainter:
    def __init__(self, art: Artwork) -> None:
        self._art = art
        self._spaces, self._cities = SpacePainter(art), CityPainter(art)
        panels = {
            "title": title(art),
            "score-table": score_table(art),
            "legend": legend(art, self._spaces, self._cities),
        }
        self._panels = {name: panel for name, panel in panels.items() if panel}

    def needs(self) -> LayoutOptions:
        """The room that names and panels take, for the layout to find."""
        return LayoutOptions(
            name_sizes={city.name: self._cities.name_size(city) for city in self._art.game.cities},
            panels={name: (panel.width, panel.height) for name, panel in self._panels.items()},
            city_radius=RADIUS,
        )

    def picture(self, layout: BoardLayout, shores: Sequence[Shore], background: str | None = None) -> BoardPicture:
        """`background` is the address of a picture that takes the place of land and sea."""
        art, frame, page = self._art, layout.frame, Rect(0, 0, layout.width, layout.height)
        scenery = [_image(background, frame)] if background else land_and_sea(shores, frame, art.theme)
        places = [*layout.cities, *layout.flags]
        # A dead end's tokens are put out once, so its flags don't repeat them.
        named = [*art.game.cities, *(art.game.cities[flag.city]._replace(tokens={}) for flag in layout.flags)]
        names = [(at.name_box, self._cities.name(city, at.name_box)) for city, at in zip(named, places, strict=True)]
        names += [(post.box, self._signpost(post, frame)) for post in layout.signposts]
        layers = {
            SCENERY: [Drawn(frame, svg.clipped_to("map", frame, scenery))],
            "Regions": [Drawn(box, patch) for box, patch in region_patches(art, layout)],
            "Tracks": [
                Drawn(Rect.around(path).grown(1, 1), svg.lines([path], SOFT_INK, 0.8))
                for lane in layout.lanes
                for path in lane.paths
            ],
            "Score track": list(self._border(layout, page)),
            "Spaces": list(self._lanes(layout)),
            "Cities": [
                Drawn(
                    Rect.centered(place.center, 2 * place.radius + 1, 2 * place.radius + 1),
                    self._cities.dot(art.game.cities[place.city], place.center, place.radius),
                )
                for place in places
            ],
            "Names": [Drawn(box.grown(1, 1), _plate(box) * bool(background) + name) for box, name in names],
            "Panels": [
                Drawn(box, svg.placed([self._panels[name].markup], box.corners[0]))
                for name, box in layout.panels.items()
            ],
            STAMP: [self._stamp(layout)],
        }
        return BoardPicture(page, layers)

    def _lanes(self, layout: BoardLayout) -> Iterator[Drawn]:
        for lane in layout.lanes:
            drawn = self._spaces.lane(self._art.game.routes[lane.route], lane.spaces)
            for space, markup in zip(lane.spaces, drawn, strict=True):
                yield Drawn(Rect.around(space.corners).grown(1, 1), markup)

    def _border(self, layout: BoardLayout, page: Rect) -> Iterator[Drawn]:
        theme, frame = self._art.theme, layout.frame
        ring = [*page.corners, page.corners[0], frame.corners[0], *reversed(frame.corners)]
        yield Drawn(page, svg.polygon(ring, fill=theme.border))
        yield Drawn(page, svg.rect(frame, fill="none", stroke=INK if theme.tint else GOLD, stroke_width=0.9))
        if theme.tint:
            yield Drawn(page, svg.rect(page, fill="none", stroke=SOFT_INK, stroke_width=0.4))
        if keeps_score(self._art.game):
            stops, radius = track_stops(layout), frame.left * 0.39
            yield Drawn(page, svg.lines([[*stops, stops[0]]], SOFT_INK if theme.tint else GOLD, 0.35))
            for score, stop in enumerate(stops):
                yield Drawn(Rect.centered(stop, frame.left, frame.left), track_stop(self._art, score, stop, radius))

    def _signpost(self, post: Signpost, frame: Rect) -> str:
        box, west = post.box, post.box.center.real < frame.center.real
        tip, out = complex(box.left + 0.5 if west else box.right - 0.5, box.center.imag), -1 if west else 1
        arrow = svg.polygon([tip, tip - out * 3.6 + 2j, tip - out * 3.6 - 2j], fill=NAVY)
        words = box._replace(left=box.left + 5) if west else box._replace(right=box.right - 5)
        name = self._art.game.cities[post.city].name
        return arrow + self._art.type.block(name.split(), words, 4.4, NAVY, "start" if west else "end", bold=False)

    def _stamp(self, layout: BoardLayout) -> Drawn:
        box = layout.panels["title"]
        corner = complex(box.right - 3.2, box.bottom - 3.8)
        return Drawn(box, self._art.type.line(self._art.version, corner, 2.6, SOFT_INK, "end", bold=False))


def _image(address: str, frame: Rect) -> str:
    box = {"x": frame.left, "y": frame.top, "width": frame.width, "height": frame.height}
    return svg.element("image", **box, preserveAspectRatio="xMidYMid slice", xlink__href=address)


def _plate(box: Rect) -> str:
    """Keeps a name legible on any picture."""
    return svg.rect(box.grown(0.4, 0.2), 1.2, fill=WHITE, fill_opacity=0.8)
