"""Every tab's routes and operations. The page's own list is page/tabs/registry.js."""

from starlette.routing import Route

from rulesdsl.studio.api import post
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.tabs import (
    board,
    entries,
    picture,
    play,
    playtest,
    printing,
    rules,
    shell,
    start,
    suggestions,
    tickets,
)
from rulesdsl.studio.workspace import Workspace

_TABS = (
    shell.API,
    rules.API,
    play.API,
    playtest.API,
    printing.API,
    start.API,
    picture.API,
    entries.API,
    board.API,
    tickets.API,
    suggestions.API,
)
OPERATIONS = {name: operation for tab in _TABS for name, operation in tab.operations.items()}


def routes() -> list[Route]:
    return [post("edit", _edit), *(route for tab in _TABS for route in tab.routes)]


def _edit(workspace: Workspace, payload: Payload) -> Json:
    revision = workspace.perform(OPERATIONS[payload.choice("op", OPERATIONS)], payload)
    return {"label": revision.label, "select": revision.select, "state": shell.state_json(workspace)}
