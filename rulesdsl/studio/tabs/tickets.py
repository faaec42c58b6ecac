"""Making tickets, with their points suggested."""

from collections.abc import Sequence

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.analysis.ticket_points import TicketPricer
from rulesdsl.compiler.model.board import City
from rulesdsl.compiler.model.game import Game
from rulesdsl.studio.api import TabApi, post
from rulesdsl.studio.model.board_json import Json, path_json
from rulesdsl.studio.model.keys import next_key
from rulesdsl.studio.payload import BadRequest, Payload
from rulesdsl.studio.tabs.entries import BOARD_PARTS, city_of
from rulesdsl.studio.workspace import EditContext, Revision, Workspace
from rulesdsl.tools.authoring.editing.game_editor import GameEditor

_MOST_STOPS = 100


class _Pricers:
    """The page asks at every city that the pointer passes, so one pricer serves a whole revision."""

    def __init__(self, workspace: Workspace) -> None:
        self._last: tuple[Game, TicketPricer] | None = None

    def of(self, game: Game) -> TicketPricer:
        if self._last is None or self._last[0] is not game:
            self._last = game, TicketPricer(game)
        return self._last[1]


def _stops(game: Game, payload: Payload) -> Sequence[City]:
    keys = payload.texts("cities")
    if not 2 <= len(set(keys)) == len(keys) <= _MOST_STOPS:
        raise BadRequest("a ticket needs two or more different cities")
    return [city_of(game, key) for key in keys]


def _journey(workspace: Workspace, payload: Payload) -> Json:
    with workspace.lock:
        snapshot = workspace.current()
        pricer, stops = workspace.service(_Pricers).of(snapshot.game), [c.id for c in _stops(snapshot.game, payload)]
        tags = frozenset(payload.texts("tags") if payload.has("tags") else ())
        fields, path = pricer.fields(stops, tags), path_json(pricer.path(stops))
        return {"revision": snapshot.revision, "path": path, "fields": fields}


def _add_ticket(context: EditContext, payload: Payload) -> Revision:
    game = context.now.game
    stops = _stops(game, payload)
    ids, names = [city.id for city in stops], [city.name for city in stops]
    if not (fields := context.workspace.service(_Pricers).of(game).fields(ids)):
        raise CannotRun(f"no routes join {listed(names)}, so nobody could complete that ticket. Add the routes first")
    ends: dict[str, Value] = {"cities": names} if len(names) > 2 else {"from": names[0], "to": names[1]}
    editor = GameEditor(game)
    editor.add("tours" if len(names) > 2 else "tickets", {**ends, **fields})
    key = next_key("ticket", game, game.tickets, ids)
    return Revision(f"add the ticket {'–'.join(names)}", editor.edits(), key, BOARD_PARTS)


API = TabApi([post("journey", _journey)], {"add-ticket": _add_ticket})
