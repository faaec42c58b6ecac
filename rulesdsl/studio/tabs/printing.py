"""The Print tab: the kit of `rulesdsl print`, made inside the game's folder."""

from pathlib import Path
from typing import NamedTuple

from starlette.responses import FileResponse

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.files import LAYOUT_FILE
from rulesdsl.studio.api import TabApi, get, post
from rulesdsl.studio.jobs import Job, Progress
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.tabs.picture import picture_path
from rulesdsl.studio.workspace import Workspace
from rulesdsl.tools.printing.options import LONGEST_SIDE, PAPERS, SHORTEST_SIDE, KitOptions
from rulesdsl.tools.printing.summary import kit_contents, what_to_print

# board.svg holds its background, and is only ever shown as a picture.
_FILE_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"


class _Printed(NamedTuple):
    files: dict[str, Path]
    summary: Json
    texts: dict[Path, str]  # of the game's files, but for the layout that printing keeps


def _job(workspace: Workspace) -> Job[_Printed]:
    return Job()


def _texts(workspace: Workspace) -> dict[Path, str]:
    game = workspace.current().linted.game
    return {each.path: each.text for each in (game.sources if game else ()) if each.path.name != LAYOUT_FILE}


def _status(workspace: Workspace, payload: Payload) -> Json:
    job = workspace.service(_job)
    status, done = job.as_json(), job.result
    return status | {"kit": done and done.summary, "outdated": bool(done and done.texts != _texts(workspace))}


def _options(workspace: Workspace, payload: Payload) -> KitOptions:
    size = None
    if payload.has("width") or payload.has("height"):
        width, height = (payload.integer(side, SHORTEST_SIDE, LONGEST_SIDE) for side in ("width", "height"))
        size = width, height
    background = picture_path(workspace) if payload.flag("background") else None
    flags = {flag: payload.flag(flag) for flag in ("save_ink", "all_cards", "fresh")}
    return KitOptions(payload.choice("paper", PAPERS), size, background=background, **flags)


def _start(workspace: Workspace, payload: Payload) -> Json:
    with workspace.lock:
        game, texts = workspace.current().playable, _texts(workspace)
    options = _options(workspace, payload)
    out = workspace.folder / "printed" / workspace.folder.name  # as `rulesdsl print .` there would have it
    for path in out, workspace.folder / LAYOUT_FILE:
        if path.resolve() != path:
            raise CannotRun(f"{path.relative_to(workspace.folder)} is behind a link, so the studio won't write there")

    def work(progress: Progress) -> _Printed:
        from rulesdsl.tools.printing.kit import print_kit  # SciPy takes a second to import

        kit = print_kit(game, out, options, progress)
        summary = {
            "folder": out.relative_to(workspace.folder.parent).as_posix(),
            "version": kit.version,
            "files": kit_contents(kit, options.paper.capitalize()),
            "notes": [what_to_print(kit), *kit.notes],
        }
        return _Printed({path.name: path for path in kit.files}, summary, texts)

    workspace.service(_job).start(work)
    return _status(workspace, payload)


def _stop(workspace: Workspace, payload: Payload) -> Json:
    workspace.service(_job).stop()
    return _status(workspace, payload)


def _file(workspace: Workspace, payload: Payload) -> FileResponse:
    done = workspace.service(_job).result
    path = done.files.get(payload.text("name")) if done else None
    if path is None or not path.is_file() or path.resolve() != path:
        raise CannotRun("that file is not in the printed kit")
    return FileResponse(path, filename=path.name, headers={"Content-Security-Policy": _FILE_POLICY})


API = TabApi(
    routes=[get("print", _status), get("print/file", _file), post("print/start", _start), post("print/stop", _stop)]
)
