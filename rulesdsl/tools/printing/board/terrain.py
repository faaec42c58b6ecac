"""What lies beneath the routes: land and sea, and the regions."""

from collections.abc import Sequence

from rulesdsl.compiler.emit.diagrams.coast import Shore, clipped, earth, rounded
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.places import place_cities
from rulesdsl.compiler.emit.diagrams.style import blend
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import Artwork, Theme
from rulesdsl.tools.printing.layout import BoardLayout

_CLOSEST = 170  # millimetres to a degree; closer in, the coasts' errors would put towns out at sea
_FINEST_DETAIL = 2
_HALO = 19
_OVERSCAN = 12  # so that the edge at which an outline was cut lies outside the frame
_SHALLOWS = ((11, 0.25), (6.5, 0.55), (2.8, 1))  # bands along a coast: their width, and how pale they are


def coasts(game: Game, layout: BoardLayout) -> list[Shore]:
    """In the order of painting, over water. Empty if the board is not on the earth, or is too small a part of it."""
    warp, globe = layout.warp, place_cities(game).globe
    if warp is None or globe is None or warp.scale > _CLOSEST:
        return []
    surround = layout.frame.grown(_OVERSCAN, _OVERSCAN)
    reach = max(layout.width, layout.height) / max(warp.scale, 1e-9)
    near = Rect.centered(Rect.around(true / globe.scale for true, _ in globe.moves).center, 2 * reach, 2 * reach)
    found = []
    for shore in earth(_FINEST_DETAIL):
        extent = Rect.around(shore.outline)
        for turn in (-360, 0, 360):
            if Rect.around(corner + turn for corner in extent.corners).meets(near):
                outline = clipped([point + turn for point in shore.outline], near)
                outline = clipped(warp.from_mercator(outline), surround) if outline else []
                if len(outline := _thinned(outline, 1.2)) > 2:
                    found.append(Shore(shore.land, _smoothed(outline, surround)))
    return found


def _smoothed(outline: list[Point], surround: Rect) -> list[Point]:
    """A point on the cut edge is doubled, which keeps its corner where it is."""
    inside = surround.grown(-0.01, -0.01)
    return rounded(rounded([p for point in outline for p in [point] * (1 if inside.nearest(point) == point else 2)]))


def _thinned(outline: Sequence[Point], spacing: float) -> list[Point]:
    kept = list(outline[:1])
    for point in outline:
        if abs(point - kept[-1]) >= spacing:
            kept.append(point)
    return kept


def land_and_sea(shores: Sequence[Shore], frame: Rect, theme: Theme, coarseness: float = 0) -> list[str]:
    """With `coarseness`, in millimetres, it is a plain sketch for a small map."""
    parts = [svg.rect(frame, fill=theme.water if shores else theme.land)]
    outlines = [(shore.land, _thinned(shore.outline, coarseness or 0.5)) for shore in shores]
    outlines = [(land, outline) for land, outline in outlines if len(outline) > 2]
    if theme.shallows and not coarseness:
        rings = [[*outline, outline[0]] for land, outline in outlines if land]
        parts += [svg.lines(rings, blend(theme.water, theme.shallows, pale), width) for width, pale in _SHALLOWS]
    lake = blend(theme.water, theme.shallows or theme.water, 0 if coarseness else 0.4)
    width = coarseness / 4 or 0.35
    return parts + [
        svg.polygon(outline, fill=theme.land if land else lake, stroke=theme.coast, stroke_width=width)
        for land, outline in outlines
    ]


def region_patches(art: Artwork, layout: BoardLayout) -> list[tuple[Rect, str]]:
    """A tint round each region's cities and along the routes within it, with the box that it covers."""
    patches = []
    for region, color in zip(art.game.regions, art.style.region_colors, strict=True):
        within = [lane for lane in layout.lanes if set(art.game.routes[lane.route].cities) <= region.cities]
        centers = [layout.cities[city].center for city in sorted(region.cities)]
        paths = [path for lane in within for path in lane.paths]
        parts = [svg.circle(center, _HALO, fill=color) for center in centers]
        parts.append(svg.lines(paths, color, _HALO * 1.4, stroke_linecap="round"))
        box = Rect.around([*centers, *(point for path in paths for point in path)]).grown(_HALO, _HALO)
        patches.append((box, svg.placed(parts, opacity=0.22 * (1 - art.theme.tint))))
    return patches
