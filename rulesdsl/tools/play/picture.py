"""The board with everyone's routes and buildings on it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import free_name, write_text
from rulesdsl.compiler.emit.diagrams import Paint, board_svg
from rulesdsl.compiler.model.game import Game

if TYPE_CHECKING:
    from rulesdsl.kernel.parts import City, Route
    from rulesdsl.kernel.view import View

_SEAT_COLORS = ("red", "blue", "green", "yellow", "black", "purple", "orange", "cyan", "pink", "brown")
_MARK = b"<!-- Drawn by rulesdsl from a record; it may be drawn again. -->\n"


def beside(record: Path) -> Path:
    """Overwrites a file only if it is an earlier picture that this module drew."""
    return free_name(record.with_name(record.stem + ".svg"), _is_ours)


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_MARK)) == _MARK


def draw(path: Path, game: Game, view: View, names: Sequence[str]) -> None:
    routes: dict[int, Paint] = {}
    cities: dict[int, Paint] = {}
    legend = []
    for seat, (name, color) in enumerate(zip(names, _SEAT_COLORS, strict=False)):
        routes |= {route.id: Paint(color, tooltip=f"{route}: {name}") for route in view.routes(seat)}
        for site in view.buildings(seat):
            about = f"{name}: {site}"
            if earlier := cities.get(site.city.id):
                cities[site.city.id] = Paint(earlier.fill, "+", f"{earlier.tooltip}; {about}")
            else:
                cities[site.city.id] = Paint(color, site.kind[0].upper(), about)
        legend.append((color, f"{name}: {view.score(seat)}"))
    moment = "the final board" if view.phase == "over" else f"round {view.turns // view.players + 1}"
    svg = board_svg(_with_tokens_now(game, view), f"{game.name}: {moment}", routes, cities, legend, marked=True)
    if svg is None:
        raise CannotRun("there is no picture, as Graphviz is not installed (see graphviz.org/download)")
    write_text(path, _MARK.decode() + svg)


def _with_tokens_now(game: Game, view: View) -> Game:
    """The picture marks the tokens that a place starts with, so those that are on it now stand in for them."""

    def there(place: City | Route) -> dict[str, int]:
        kinds: Counter[str] = Counter()
        for token, count in view.tokens_on(place).items():
            kinds[token.kind] += count
        return kinds

    return game._replace(
        cities=tuple(city._replace(tokens=there(view.board.cities[city.id])) for city in game.cities),
        routes=tuple(route._replace(tokens=there(view.board.routes[route.id])) for route in game.routes),
    )
