"""What is slow to work out, and can follow an edit a moment later: coasts, the places of names, and figures."""

from functools import lru_cache

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.emit.diagrams.coast import shores
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect
from rulesdsl.compiler.emit.diagrams.labels import place_names
from rulesdsl.compiler.emit.diagrams.lanes import lay_lanes
from rulesdsl.compiler.emit.diagrams.places import Globe
from rulesdsl.compiler.emit.diagrams.plan import dot_for
from rulesdsl.compiler.emit.diagrams.style import Style
from rulesdsl.compiler.model.game import Game
from rulesdsl.studio.model.board_json import Json, plotted
from rulesdsl.studio.model.keys import ThingKeys
from rulesdsl.studio.model.projection import Chart
from rulesdsl.tools.compare.figures import figures_of, plain
from rulesdsl.tools.printing.layout import tight_routes

_MARGIN = 0.45  # of the board's size: coasts reach this far beyond it, to leave room for more cities


def scenery_json(game: Game, chart: Chart) -> Json:
    flagged, courses, frame = plotted(game, chart)
    style, points, globe = Style(game), flagged.places.points, chart.places.globe
    dots = [dot_for(style.city_paint(city).text, points[city.id]) for city in flagged.game.cities]
    names = place_names(flagged.game.cities, dots, lay_lanes(courses), frame)
    margin = _MARGIN * max(frame.width, frame.height)
    sea = frame.grown(0, margin / 2) if chart.places.wrapped else frame.grown(margin, margin)
    return {
        "scale": chart.scale,
        "sea": sea._asdict(),
        "coasts": _coasts(globe.scale, tuple(globe.moves), sea) if globe else [],
        "labels": [
            {
                "name": city.name,
                "lines": name.words.split("\n"),
                "box": {
                    side: round(edge - (points[city.id].real if side in ("left", "right") else points[city.id].imag))
                    for side, edge in name.box._asdict().items()
                },
            }
            for city, name in zip(flagged.game.cities, names, strict=True)
        ],
        "figures": plain(figures_of(game)._replace(ticket_paths=[])),
        "tight": _tight(game),
    }


@lru_cache(maxsize=2)
def _coasts(scale: float, moves: tuple[tuple[Point, Point], ...], sea: Rect) -> list[Json]:
    """Most edits move no city."""
    return [{"land": land, "path": _path(outline)} for land, outline in shores(Globe(scale, list(moves)), sea)]


def _path(outline: list[Point]) -> str:
    return "M" + "L".join(f"{point.real:.0f},{point.imag:.0f}" for point in outline) + "Z"


def _tight(game: Game) -> list[Json]:
    keys = ThingKeys(game)
    try:
        return [{"thing": keys.routes[each.routes[0]], "message": each.message} for each in tight_routes(game)]
    except CannotRun as error:
        return [{"thing": None, "message": str(error)}]
