"""Drawing cities and routes."""

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.model.board import City
from rulesdsl.compiler.model.names import loose, quoted, tidy
from rulesdsl.studio.api import TabApi
from rulesdsl.studio.model.keys import city_key, next_key
from rulesdsl.studio.model.projection import Chart
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.tabs.entries import BOARD_PARTS, city_of, refuse_if_changed
from rulesdsl.studio.workspace import EditContext, Revision
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from rulesdsl.tools.authoring.editing.renaming import rename_city


def _place(context: EditContext, payload: Payload) -> tuple[GameEditor, Chart, complex]:
    """The page says at what scale it saw the point, since an edit that was still on its way may have changed that."""
    editor, chart = GameEditor(context.now.game), context.now.chart
    assert chart is not None
    point = complex(payload.number("x"), payload.number("y"))
    return editor, chart, point * chart.scale / max(payload.number("scale"), 1e-9)


def _pin_the_rest(editor: GameEditor, chart: Chart, but: City | None = None) -> None:
    """On a map with no places at all, one alone would say nothing: the whole picture is kept as it is shown."""
    if len(chart.unplaced) == len(editor.game.cities):
        others = [city for city in editor.game.cities if city is not but]
        editor.change_each((city, chart.new_place(chart.unplaced[city.name])) for city in others)


def _add_city(context: EditContext, payload: Payload) -> Revision:
    editor, chart, point = _place(context, payload)
    if not (name := tidy(payload.text("name"))):
        raise CannotRun("a city needs a name")
    if other := next((city for city in editor.game.cities if loose(city.name) == loose(name)), None):
        raise CannotRun(f"there is already a city called {quoted(other.name)}")
    _pin_the_rest(editor, chart)
    editor.add("cities", {"name": name, **chart.new_place(point)})
    return Revision(f"add {name}", editor.edits(), city_key(name), BOARD_PARTS)


def _move_city(context: EditContext, payload: Payload) -> Revision:
    editor, chart, point = _place(context, payload)
    city = city_of(editor.game, payload.text("thing"))
    refuse_if_changed(context, payload.text("thing"), ("lat", "lon", "x", "y", "shift"))
    _pin_the_rest(editor, chart, but=city)
    editor.change(city, chart.moved(city, point))
    return Revision(f"move {city.name}", editor.edits(), None, BOARD_PARTS)


def _rename_city(context: EditContext, payload: Payload) -> Revision:
    editor, name = GameEditor(context.now.game), tidy(payload.text("name"))
    city = city_of(editor.game, payload.text("thing"))
    rename_city(editor, city, name)
    return Revision(f"rename {city.name} to {name}", editor.edits(), city_key(name), BOARD_PARTS)


def _add_route(context: EditContext, payload: Payload) -> Revision:
    game = context.now.game
    start, end = (city_of(game, payload.text(end)) for end in ("from", "to"))
    entry: dict[str, Value] = {"from": start.name, "to": end.name}
    if len(game.settings.pieces) > 1:
        entry["kind"] = payload.text("kind")
    editor = GameEditor(game)
    editor.add("routes", entry | {"length": payload.integer("length"), "color": payload.text("color")})
    key = next_key("route", game, game.routes, (start.id, end.id))
    return Revision(f"add {start.name}–{end.name}", editor.edits(), key, BOARD_PARTS)


API = TabApi(
    operations={"add-city": _add_city, "move-city": _move_city, "rename-city": _rename_city, "add-route": _add_route}
)
