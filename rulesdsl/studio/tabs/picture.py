"""The designer's own picture behind the board. It is kept in the game's folder, and .studio.json says where it lies."""

import json
from base64 import b64decode
from pathlib import Path

from starlette.responses import Response

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import free_name
from rulesdsl.studio.api import TabApi, get
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.payload import BadRequest, Payload
from rulesdsl.studio.workspace import EditContext, Revision, Workspace
from rulesdsl.tools.authoring.editing.file_edits import FileEdit, content_of

_SETTINGS = ".studio.json"
_FORMAT = 1
_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg"}
_BOX = ("left", "top", "width", "height")


def picture_path(workspace: Workspace) -> Path | None:
    found = picture_json(workspace)
    return None if found is None else workspace.folder / str(found["file"])


def picture_json(workspace: Workspace) -> Json | None:
    """Its box is in the map's own units. Settings that can't be understood count as no picture."""
    try:
        saved = _saved(workspace)
        path = workspace.folder / saved.text("picture")
        if saved.integer("format") != _FORMAT or not workspace.owns(path) or not path.is_file():
            return None
        return {"file": path.name, "stamp": str(path.stat().st_mtime_ns), **{key: saved.number(key) for key in _BOX}}
    except (BadRequest, OSError, ValueError):
        return None


def _saved(workspace: Workspace) -> Payload:
    path = workspace.folder / _SETTINGS
    return Payload.from_json((workspace.owns(path) and content_of(path)) or b"{}")


def _format_of(content: bytes) -> str:
    for start, name in _SIGNATURES.items():
        if content.startswith(start):
            return name
    raise CannotRun("that is not a PNG or JPEG picture. Save it as one of those")


def _picture(workspace: Workspace, payload: Payload) -> Response:
    if (path := picture_path(workspace)) is None:
        raise CannotRun("this game has no picture")
    content = path.read_bytes()
    return Response(content, media_type=f"image/{_format_of(content)}")


def _settings_edit(workspace: Workspace, name: str, payload: Payload) -> FileEdit:
    saved, path = _saved(workspace), workspace.folder / _SETTINGS
    if saved.has("format") and saved.integer("format") > _FORMAT:
        raise CannotRun(f"{_SETTINGS} was written by a later rulesdsl. Upgrade, or delete that file")
    settings = {"format": _FORMAT, "picture": name, **{key: round(payload.number(key), 4) for key in _BOX}}
    return FileEdit(path, content_of(path), f"{json.dumps(settings, indent=2)}\n".encode())


def _add(context: EditContext, payload: Payload) -> Revision:
    try:
        content = b64decode(payload.text("base64"), validate=True)
    except ValueError:
        raise BadRequest('"base64" is not in base64') from None
    name = f"background.{_format_of(content)}"
    path = free_name(context.workspace.folder / name, may_replace=lambda old: old.read_bytes() == content)
    edits = [FileEdit(path, content_of(path), content), _settings_edit(context.workspace, path.name, payload)]
    return Revision("add a picture", edits)


def _place(context: EditContext, payload: Payload) -> Revision:
    if (path := picture_path(context.workspace)) is None:
        raise CannotRun("this game has no picture")
    return Revision("move the picture", [_settings_edit(context.workspace, path.name, payload)])


def _remove(context: EditContext, payload: Payload) -> Revision:
    """The picture's own file stays."""
    path = context.workspace.folder / _SETTINGS
    return Revision("remove the picture", [FileEdit(path, content_of(path), None)])


API = TabApi([get("picture", _picture)], {"add-picture": _add, "place-picture": _place, "remove-picture": _remove})
