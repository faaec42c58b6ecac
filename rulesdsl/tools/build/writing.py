"""Carries out changes to the output folder: all of them, or none."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from rulesdsl.common.files import free_name, staging_folder
from rulesdsl.tools.build import manifest
from rulesdsl.tools.build.changes import Fault, Update

EDITED_FOLDER = ".edited"


def write(out: Path, updates: Sequence[Update], first: Sequence[tuple[Path, bytes | None]] = ()) -> dict[Path, Path]:
    """`first` has files outside the packages. Returns where each edited file was saved before it was replaced."""
    saved = {
        update.package / change.name: free_name(out / EDITED_FOLDER / update.package.name / change.name)
        for update in updates
        for change in update.changes
        if change.fault is Fault.EDITED
    }
    steps = [*first, *((copy, edited.read_bytes()) for edited, copy in saved.items())]
    steps += [step for update in updates for step in _steps(update)]
    if steps:
        write_together(out, steps)
    return saved


def write_together(out: Path, steps: list[tuple[Path, bytes | None]]) -> None:
    """Each step is a file under `out`, with its new content or None to remove it."""
    out.mkdir(parents=True, exist_ok=True)
    with staging_folder(out) as staging:
        _commit(steps, staging, out)


def _steps(update: Update) -> Iterator[tuple[Path, bytes | None]]:
    """Each is a file, with its new content or None to remove it."""
    changes = [change for change in update.changes if change.fault not in (Fault.RELEASED, Fault.FOREIGN)]
    files = [change for change in changes if change.name != manifest.NAME]
    if files:
        # First own both the old and the new, so that after a power cut the next build still knows its files.
        old = [(name, digest) for name, digests in update.before.items() for digest in digests]
        yield update.package / manifest.NAME, manifest.content([*old, *update.after.items()])
    for change in files:
        yield update.package / change.name, change.content
    if changes:
        yield update.package / manifest.NAME, manifest.content(update.after.items()) if update.after else None


def _commit(steps: list[tuple[Path, bytes | None]], staging: Path, out: Path) -> None:
    # All that needs disk space comes first. After that there are only renames, and they can be undone.
    olds: dict[Path, Path | None] = {}
    for place, (path, content) in enumerate(steps):
        if path not in olds:
            olds[path] = Path(shutil.copy2(path, staging / f"old{place}")) if path.exists() else None
        if content is not None:
            (staging / str(place)).write_bytes(content)
            if path.suffix == ".py" and olds[path]:
                _make_later(staging / str(place), path)
    touched = []
    try:
        for place, (path, content) in enumerate(steps):
            touched.append(path)
            if content is None:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                _move(staging / str(place), path)
    except BaseException:
        for path in dict.fromkeys(reversed(touched)):
            with suppress(OSError):
                old = olds[path]
                os.replace(old, path) if old else path.unlink(missing_ok=True)
        raise
    finally:
        for path in touched:
            _remove_empty_folders(path, out)


def _move(staged: Path, path: Path) -> None:
    try:
        os.replace(staged, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # name the file that the designer knows


def _make_later(new: Path, old: Path) -> None:
    """Python reuses a cached module if its source has the same size and was written in the same second."""
    second = int(old.stat().st_mtime)
    if 0 <= second - int(new.stat().st_mtime) < 60:
        os.utime(new, (second + 1, second + 1))


def _remove_empty_folders(path: Path, out: Path) -> None:
    with suppress(OSError):
        for folder in path.relative_to(out).parents[:-1]:
            (out / folder).rmdir()
