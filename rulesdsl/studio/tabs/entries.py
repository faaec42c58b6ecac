"""Edits that suit any city, route or ticket."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.model.board import City, Route, Ticket
from rulesdsl.compiler.model.game import Game, Part
from rulesdsl.studio.api import TabApi
from rulesdsl.studio.model.keys import ThingKeys
from rulesdsl.studio.payload import BadRequest, Payload
from rulesdsl.studio.workspace import EditContext, Revision
from rulesdsl.tools.authoring.editing.game_editor import GameEditor, Item

BOARD_PARTS: frozenset[Part] = frozenset(("settings", "cities", "routes", "tickets"))

_SETTABLE: Mapping[str, tuple[str, ...]] = {
    "city": ("lat", "lon", "x", "y", "shift", "label", "dead-end", "region", "tags", "numbers", "tokens"),
    "route": ("kind", "length", "color", "bend", "wrap", "tags", "numbers", "tokens"),
    "ticket": ("to", "points", "reduced", "penalty", "copies", "tags", "numbers"),
}


def city_of(game: Game, key: str) -> City:
    city = ThingKeys(game).find(key)
    if not isinstance(city, City):
        raise BadRequest("that is not a city")
    return city


def title_of(game: Game, item: Item) -> str:
    return item.name if isinstance(item, City) else "–".join(game.cities[city].name for city in item.cities)


def refuse_if_changed(context: EditContext, key: str, fields: Iterable[str] | None = None) -> None:
    """An edit never lands on a value that another program saved before the page could show it."""
    if context.seen is None or (old := ThingKeys(context.seen).items.get(key)) is None:
        return
    game = context.now.game
    item = ThingKeys(game).find(key)
    before, now = GameEditor(context.seen).fields(old), GameEditor(game).fields(item)
    if changed := [name for name in fields or sorted({*before, *now}) if before.get(name) != now.get(name)]:
        raise CannotRun(
            f"another program has just changed the {listed(changed)} of {title_of(game, item)}, so nothing was "
            "written. Look at it, and try again"
        )


def _noun(item: Item) -> str:
    match item:
        case City():
            return "city"
        case Route():
            return "route"
        case Ticket():
            return "ticket"
        case _:
            assert_never(item)


def _change(context: EditContext, payload: Payload) -> Revision:
    game, key, changes = context.now.game, payload.text("thing"), payload.changes("changes")
    item = ThingKeys(game).find(key)
    if not changes or not changes.keys() <= set(_SETTABLE[_noun(item)]):
        raise BadRequest(f"the studio sets a {_noun(item)}'s {listed(_SETTABLE[_noun(item)], 'or')}")
    refuse_if_changed(context, key, changes)
    editor = GameEditor(game)
    editor.change(item, changes)
    return Revision(f"change the {listed(changes)} of {title_of(game, item)}", editor.edits(), None, BOARD_PARTS)


def _remove(context: EditContext, payload: Payload) -> Revision:
    game, key = context.now.game, payload.text("thing")
    item = ThingKeys(game).find(key)
    refuse_if_changed(context, key)
    editor = GameEditor(game)
    editor.remove(item)
    return Revision(f"delete {title_of(game, item)}", editor.edits())


def _declare(context: EditContext, payload: Payload) -> Revision:
    """A new tag, or a new number at 1, in game.yaml and on the thing."""
    game, heading, word = context.now.game, payload.choice("heading", ("tags", "numbers")), payload.text("word")
    item, word = ThingKeys(game).find(payload.text("thing")), "-".join(word.lower().split())
    editor = GameEditor(game)
    if word not in (game.settings.tags if heading == "tags" else game.settings.numbers)[_noun(item)]:
        editor.files["game"].extend((heading, _noun(item)), [word])
    editor.change(item, {heading: sorted(item.tags | {word}) if heading == "tags" else {word: 1} | dict(item.numbers)})
    return Revision(f"give {title_of(game, item)} “{word}”", editor.edits(), None, BOARD_PARTS)


API = TabApi(operations={"change": _change, "remove": _remove, "declare": _declare})
