"""What every tab shares: the game's state, undo, lint's fixes, and the text of a file."""

from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.files import KINDS, LAYOUT_FILE, find_file
from rulesdsl.studio.api import TabApi, get, post
from rulesdsl.studio.model.board_json import Json, game_json
from rulesdsl.studio.model.keys import ThingKeys
from rulesdsl.studio.model.problems import fix_id, problems_json
from rulesdsl.studio.model.scenery import scenery_json
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.tabs.picture import picture_json
from rulesdsl.studio.workspace import EditContext, Revision, Workspace
from rulesdsl.tools.authoring.editing.file_edits import FileEdit, content_of, saved_like, text_of
from rulesdsl.tools.authoring.editing.merging import merged


def state_json(workspace: Workspace) -> Json:
    with workspace.lock:
        revision, linted, chart = workspace.current()
        history, game = workspace.history, linted.game
        keys = ThingKeys(game) if game else None
        return {
            "revision": revision,
            "folder": workspace.folder.name,
            "exists": bool(game or linted.diagnostics),
            "playable": bool(game and game.has_board and not linted.has_errors),
            "game": game_json(game, chart, keys) if game and chart and keys else None,
            "picture": picture_json(workspace),
            "problems": problems_json(linted, keys, workspace.owns),
            "undo": history.done[-1].label if history.done else None,
            "redo": history.undone[-1].label if history.undone else None,
            "overwritten": [path.name for path in history.overwritten],
        }


def _state(workspace: Workspace, payload: Payload) -> Json | None:
    """Null while the page's revision is still the last."""
    if payload.has("since") and payload.integer("since") == workspace.current().revision:
        return None
    return state_json(workspace)


def _scenery(workspace: Workspace, payload: Payload) -> Json | None:
    snapshot = workspace.current()
    return snapshot.chart and {"revision": snapshot.revision, **scenery_json(snapshot.game, snapshot.chart)}


def _undo(workspace: Workspace, payload: Payload) -> Json:
    return {"label": workspace.undo(), "state": state_json(workspace)}


def _redo(workspace: Workspace, payload: Payload) -> Json:
    return {"label": workspace.redo(), "state": state_json(workspace)}


def _own_file(workspace: Workspace, name: str) -> Path:
    paths = [find_file(workspace.folder, kind) for kind in KINDS] + [workspace.folder / LAYOUT_FILE]
    for path in paths:
        if path and path.name == name and path.is_file() and workspace.owns(path):
            return path
    raise CannotRun("the studio opens only this game's own YAML files")


def _file(workspace: Workspace, payload: Payload) -> Json:
    return {"text": text_of(_own_file(workspace, payload.text("name")).read_bytes())}


def _write_file(context: EditContext, payload: Payload) -> Revision:
    path = _own_file(context.workspace, payload.text("name"))
    saved = path.read_bytes()
    if "\ufffd" in text_of(saved):
        raise CannotRun(f"{path.name} is not in UTF-8, so letters would be lost. Save it as UTF-8 in a text editor")
    text = merged(payload.text("was"), text_of(saved), payload.text("text"), comment="from the studio")
    return Revision(f"edit {path.name}", [FileEdit(path, saved, saved_like(saved, text))])


def _fix(context: EditContext, payload: Payload) -> Revision:
    wanted = payload.text("id")
    fix = next((fix for found in context.now.linted.diagnostics for fix in found.fixes if fix_id(fix) == wanted), None)
    saved = fix and content_of(fix.span.source.path)
    if fix is None or saved is None or text_of(saved) != fix.span.source.text:
        raise CannotRun("that line has changed since the fix was offered, so nothing was written")
    return Revision(fix.label, [FileEdit(fix.span.source.path, saved, saved_like(saved, fix.applied()))])


def _settle_overwritten(workspace: Workspace, payload: Payload) -> Json:
    with workspace.lock:
        if payload.flag("restore"):
            workspace.perform(lambda *_: Revision("put back edits", workspace.history.edits_to_restore()), payload)
        workspace.history.overwritten.clear()
        return {"state": state_json(workspace)}


API = TabApi(
    routes=[
        get("state", _state),
        get("scenery", _scenery),
        get("file", _file),
        post("undo", _undo),
        post("redo", _redo),
        post("overwritten", _settle_overwritten),
    ],
    operations={"fix": _fix, "write-file": _write_file},
)
