"""Edits to whole files: shown as a diff, written all or none, and undone by their reverse."""

import difflib
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import check_writable, write_bytes
from rulesdsl.compiler.loader.decoding import encoding_of, plain_lines


class ChangedMeanwhile(CannotRun):
    """Someone else saved a file after the edit was worked out, so nothing was written."""


class FileEdit(NamedTuple):
    """None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None

    def reversed(self) -> "FileEdit":
        return FileEdit(self.path, self.after, self.before)

    def diff(self) -> str:
        old, new = (text_of(data or b"").splitlines(keepends=True) for data in (self.before, self.after))
        lines = difflib.unified_diff(old, new, self.path.name, self.path.name, n=1)
        return "".join(line if line.endswith("\n") else f"{line}\n" for line in lines)


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def text_of(data: bytes) -> str:
    return plain_lines(data.decode(encoding_of(data), "replace"))


def saved_like(original: bytes | None, text: str) -> bytes:
    """In the original's encoding and line endings, with its byte-order mark if it had one."""
    encoding = encoding_of(original or b"")
    was = (original or b"").decode(encoding, "replace")
    newline = "\r" if "\r" in was and "\n" not in was else "\n"
    if 2 * was.count("\r\n") > was.count("\n"):
        newline = "\r\n"
    return (("\ufeff" if was.startswith("\ufeff") else "") + text.replace("\n", newline)).encode(encoding)


def apply_edits(edits: Sequence[FileEdit]) -> None:
    for edit in edits:
        if content_of(edit.path) != edit.before:
            raise ChangedMeanwhile(f"{edit.path.name} was saved by another program just now, so nothing was written")
        check_writable(edit.path, is_source=True)
    with ExitStack() as undo:
        for edit in edits:
            _store(edit.path, edit.after)
            undo.callback(_store, edit.path, edit.before)
        undo.pop_all()


def _store(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
    else:
        write_bytes(path, data)
