"""`rulesdsl suggest`, shown on the board before anything is written."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import Linted, lint_game
from rulesdsl.studio.api import TabApi, post
from rulesdsl.studio.model.board_json import Json, game_json
from rulesdsl.studio.model.keys import ThingKeys
from rulesdsl.studio.model.projection import chart_of
from rulesdsl.studio.model.scenery import scenery_json
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.workspace import EditContext, Revision, Workspace
from rulesdsl.tools.authoring.editing.file_edits import FileEdit
from rulesdsl.tools.authoring.editing.game_files import GameFiles
from rulesdsl.tools.authoring.editing.merging import rebased

_STEPS = ("places", "routes", "colors", "tickets", "points")
_MOST_TICKETS = 1000


class _Shown:
    """The last suggestion. The page takes it by number, so what is written is what was seen."""

    def __init__(self, workspace: Workspace) -> None:
        self.number = 0
        self.revision = Revision("", [])


def _preview(workspace: Workspace, payload: Payload) -> Json:
    from rulesdsl.tools.suggest.steps import StepName, suggest

    snapshot, step = workspace.current(), payload.choice("step", _STEPS)
    count = payload.integer("count", 1, _MOST_TICKETS) if payload.has("count") else None
    edits, reasons = suggest(workspace.folder, cast(StepName, step), payload.integer("seed"), count)
    answer: Json = {"reasons": reasons, "diff": "".join(edit.diff() for edit in edits), "game": None}
    if edits and (game := _as_it_would_be(snapshot.game, edits).game):
        chart, shown = chart_of(game, snapshot.chart), workspace.service(_Shown)
        with workspace.lock:
            shown.number, shown.revision = shown.number + 1, Revision(f"take the suggested {step}", edits)
            answer["number"] = shown.number
        answer |= {"game": game_json(game, chart, ThingKeys(game)), "scenery": scenery_json(game, chart)}
    return answer


def _as_it_would_be(game: Game, edits: Sequence[FileEdit]) -> Linted:
    """Read from a scratch copy, which names its base by its full path."""
    settings = GameFiles(game.folder)["game"]
    if base := next(
        (source.path.parent for source in reversed(game.sources) if source.path.parent != game.folder), None
    ):
        settings.set(("extends",), base.as_posix())
    with TemporaryDirectory(prefix="rulesdsl-") as scratch:
        own = [source for source in game.sources if source.path.parent == game.folder]
        for path, text in [*((source.path, source.text) for source in own), (settings.path, settings.text)]:
            Path(scratch, path.name).write_text(text, encoding="utf-8")
        for edit in edits:
            if edit.path != settings.path:
                Path(scratch, edit.path.name).write_bytes(edit.after or b"")
        return lint_game(Path(scratch))


def _take(context: EditContext, payload: Payload) -> Revision:
    shown = context.workspace.service(_Shown)
    if payload.integer("number") != shown.number:
        raise CannotRun("a later suggestion has replaced that one. Ask for it again")
    return shown.revision._replace(edits=[rebased(edit) for edit in shown.revision.edits])


API = TabApi([post("suggestion", _preview)], {"take-suggestion": _take})
