"""The one game that a studio has open. Every read and write of its files goes through here."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.files import KINDS, find_file
from rulesdsl.compiler.model.game import Game, Part
from rulesdsl.compiler.pipeline import Linted, lint_game
from rulesdsl.studio.history import History, UndoStep
from rulesdsl.studio.model.projection import chart_of
from rulesdsl.studio.payload import Payload
from rulesdsl.studio.refusing import reason_to_refuse
from rulesdsl.studio.snapshot import FileStamps, Snapshot, stamps_of
from rulesdsl.tools.authoring.editing.file_edits import FileEdit, apply_edits

Service = TypeVar("Service")

_RECENT = 8


class Revision(NamedTuple):
    """What an operation wants done."""

    label: str  # for the Undo button: "move Oslo"
    edits: Sequence[FileEdit]
    select: str | None = None  # the key of a thing that it made or renamed
    keeps_whole: frozenset[Part] = frozenset()  # with any, it is refused if the loader rejects what it wrote


class EditContext(NamedTuple):
    workspace: "Workspace"
    now: Snapshot
    seen: Game | None  # what the page was showing, if another program has saved since


Operation: TypeAlias = Callable[[EditContext, Payload], Revision]


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.history = History()
        self.lock = RLock()
        self._recent: deque[Snapshot] = deque(maxlen=_RECENT)
        self._last_outside_save = 0  # a revision
        self._folders = {self.folder}
        self._stamps: FileStamps | None = None
        self._services: dict[Callable[[Workspace], Any], Any] = {}

    def current(self) -> Snapshot:
        """Read again if any file has changed."""
        with self.lock:
            if stamps_of(self._folders) != self._stamps:
                self.history.note_outside_saves()
                self._last_outside_save = self._read().revision
            return self._recent[-1]

    def service(self, make: Callable[["Workspace"], Service]) -> Service:
        """A tab's own state: `make(workspace)`, made once. Its `close()`, if any, is called when the server stops."""
        with self.lock:
            if make not in self._services:
                self._services[make] = make(self)
            service: Service = self._services[make]
            return service

    def close(self) -> None:
        for service in self._services.values():
            if hasattr(service, "close"):
                service.close()

    def perform(self, operation: Operation, payload: Payload) -> Revision:
        """On the files as they are now, whatever the page last saw."""
        with self.lock:
            now = self.current()
            revision = operation(EditContext(self, now, self._seen(payload)), payload)
            if edits := [edit for edit in revision.edits if edit.before != edit.after]:
                self._write(edits)
                if reason := reason_to_refuse(self.folder, now.linted, self._recent[-1].linted, revision.keeps_whole):
                    self._write([edit.reversed() for edit in edits])
                    raise CannotRun(reason)
                self.history.record(UndoStep(revision.label, edits))
            return revision

    def undo(self) -> str:
        return self._travel(self.history.edits_to_undo, self.history.done, self.history.undone)

    def redo(self) -> str:
        return self._travel(self.history.edits_to_redo, self.history.undone, self.history.done)

    def owns(self, path: Path) -> bool:
        """A link that leads out of the folder is not the game's own."""
        return path.resolve().parent == self.folder

    def _travel(self, edits: Callable[[], list[FileEdit]], source: list[UndoStep], target: list[UndoStep]) -> str:
        with self.lock:
            self.current()
            self._write(edits())
            target.append(source.pop())
            return target[-1].label

    def _seen(self, payload: Payload) -> Game | None:
        if not payload.has("revision") or (revision := payload.integer("revision")) >= self._last_outside_save:
            return None
        return next((each for each in self._recent if each.revision >= revision), self._recent[0]).linted.game

    def _write(self, edits: Sequence[FileEdit]) -> None:
        for edit in edits:
            if not self.owns(edit.path):
                raise CannotRun(f"{edit.path.name} is outside this game's folder, so the studio won't change it")
        apply_edits(edits)
        self.history.note_written(edits)
        self._read()

    def _read(self) -> Snapshot:
        stamps = stamps_of(self._folders)  # first, so that a save during the reading is noticed
        last = self._recent[-1] if self._recent else None
        linted = lint_game(self.folder) if any(find_file(self.folder, kind) for kind in KINDS) else Linted(None, [])
        chart = chart_of(linted.game, last.chart if last else None) if linted.game else None
        snapshot = Snapshot(last.revision + 1 if last else 1, linted, chart)
        self._stamps = stamps | stamps_of(snapshot.folders - self._folders)
        self._folders |= snapshot.folders
        self._recent.append(snapshot)
        return snapshot
