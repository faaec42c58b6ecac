"""Undo and redo, over files that a text editor may have saved in between."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.authoring.editing.file_edits import FileEdit, content_of, saved_like, text_of
from rulesdsl.tools.authoring.editing.merging import MergeConflict, distance, merged, rebased

_MOST_STEPS = 500
_MOST_VERSIONS = 30


class UndoStep(NamedTuple):
    label: str
    edits: Sequence[FileEdit]


class History:
    def __init__(self) -> None:
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        # For each file: what the studio wrote there since the last outside save, after what it found there.
        self._versions: dict[Path, list[bytes]] = {}
        self.overwritten: dict[Path, FileEdit] = {}  # the studio's edits that an outside save left out

    def record(self, step: UndoStep) -> None:
        self.done = [*self.done[-_MOST_STEPS:], step]
        self.undone.clear()

    def edits_to_undo(self) -> list[FileEdit]:
        return _on_todays_files("undo", self.done, reverse=True)

    def edits_to_redo(self) -> list[FileEdit]:
        return _on_todays_files("redo", self.undone, reverse=False)

    def note_written(self, edits: Sequence[FileEdit]) -> None:
        for path, before, after in edits:
            if before is not None and after is not None and path.suffix.lower() in (".yaml", ".yml"):
                versions = self._versions.setdefault(path, [before])
                versions.append(after)
                del versions[1:-_MOST_VERSIONS]
            else:
                self._versions.pop(path, None)

    def note_outside_saves(self) -> None:
        """An editor that had not reloaded the file saves something nearer to an old version than to the last."""
        for path, versions in list(self._versions.items()):
            saved = content_of(path)
            if saved and saved != versions[-1]:  # it may be empty or missing in the middle of a save
                del self._versions[path]
                start = min(reversed(versions), key=lambda version: distance(text_of(version), text_of(saved)))
                if start != versions[-1]:
                    self.overwritten[path] = FileEdit(path, start, versions[-1])

    def edits_to_restore(self) -> list[FileEdit]:
        """Where both sides changed the same words, the save stands, with the studio's lines as comments."""
        edits = []
        for path, start, ours in self.overwritten.values():
            saved = content_of(path)
            base, theirs, mine = (text_of(data or b"") for data in (start, saved, ours))
            text = merged(base, theirs, mine, comment="from the studio")
            edits.append(FileEdit(path, saved, saved_like(saved, text)))
        return edits


def _on_todays_files(verb: str, steps: list[UndoStep], reverse: bool) -> list[FileEdit]:
    if not steps:
        raise CannotRun(f"there is nothing to {verb}")
    try:
        return [rebased(edit.reversed() if reverse else edit) for edit in steps[-1].edits]
    except MergeConflict as conflict:
        raise CannotRun(f"can't {verb} “{steps.pop().label}”: {conflict}. That step is skipped") from None
