"""How a package on disk differs from what it should hold. Nothing here writes."""

import os
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from rulesdsl.tools.build import manifest


class Fault(Enum):
    MISSING = "is missing"
    STALE = "is out of date"
    EDITED = "was edited"
    UNWANTED = "is no longer generated"
    RELEASED = "is no longer generated, and was edited"  # so it is the designer's now
    FOREIGN = "is in the way, and rulesdsl did not write it"


class FileChange(NamedTuple):
    name: str  # within the package; "" for the package's own folder
    fault: Fault
    content: bytes | None  # None if it should go, or cannot be made


class Update(NamedTuple):
    package: Path
    changes: list[FileChange]
    before: Mapping[str, set[str]]  # the manifest as it is
    after: Mapping[str, str]


def read_plain_file(package: Path, name: str) -> bytes | None:
    """None unless it is an ordinary file, reached by no link."""
    path = package / name
    return path.read_bytes() if _obstacle(package, name) is None and path.exists() else None


def _obstacle(package: Path, name: str) -> str | None:
    """Whatever keeps a file from being written at `name`: a link, a file for a folder, a folder for the file."""
    parts = name.split("/")
    for depth in range(len(parts) + 1):
        path = package.joinpath(*parts[:depth])
        if not os.path.lexists(path):
            return None
        if path.is_symlink() or not (path.is_file() if depth == len(parts) else path.is_dir()):
            return "/".join(parts[:depth])
    return None


def compare(package: Path, files: Mapping[str, bytes | None]) -> Update:
    """`files` may hold None for one that is needed but unknown. With no files, the whole package is unwanted."""
    recorded = manifest.read(package)
    before = recorded or {}
    after = {name: manifest.digest(content) for name, content in files.items() if content is not None}
    changes = []
    for name in sorted({*files, *before}):
        present = read_plain_file(package, name)
        found = None if present is None else manifest.digest(present)
        ours = found in before.get(name, ())
        if name not in files:
            if found is not None:
                changes.append(FileChange(name, Fault.UNWANTED if ours else Fault.RELEASED, None))
        elif (obstacle := _obstacle(package, name)) is not None:
            changes.append(FileChange(obstacle, Fault.FOREIGN, None))
        elif found is None:
            changes.append(FileChange(name, Fault.MISSING, files[name]))
        elif found != after.get(name):
            fault = Fault.STALE if ours else Fault.EDITED if name in before else Fault.FOREIGN
            changes.append(FileChange(name, fault, files[name]))

    listing = manifest.content(after.items()) if files else None
    if recorded is None:
        fault = Fault.FOREIGN if os.path.lexists(package / manifest.NAME) else Fault.MISSING
        changes.append(FileChange(manifest.NAME, fault, listing))
    elif listing is None:
        changes.append(FileChange(manifest.NAME, Fault.UNWANTED, None))
    elif manifest.digest((package / manifest.NAME).read_bytes()) != manifest.digest(listing):
        changes.append(FileChange(manifest.NAME, Fault.STALE, listing))
    return Update(package, list(dict.fromkeys(changes)), before, after)


def packages_in(out: Path) -> list[Path]:
    """Those that we built."""
    folders = sorted(out.iterdir()) if out.is_dir() else []
    return [folder for folder in folders if not folder.is_symlink() and os.path.isdir(folder) and _is_ours(folder)]


def _is_ours(folder: Path) -> bool:
    try:
        return manifest.read(folder) is not None
    except PermissionError:
        return False
