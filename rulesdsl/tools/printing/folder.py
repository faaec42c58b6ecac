"""The kit's folder. A manifest there says which files are ours to replace, and which tiles were last printed."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import check_writable
from rulesdsl.common.text import listed, plural
from rulesdsl.tools.build.writing import write_together

FILES = ("board.pdf", "board-tiles.pdf", "cards.pdf", "rules.pdf", "board.svg", "layout.json")
_MANIFEST = ".rulesdsl-print.json"
_FORMAT = 1


class PrintManifest(NamedTuple):
    files: Mapping[str, str]  # each one's SHA-256
    tiles: Mapping[str, str]  # each one's code


def check_folder(out: Path) -> PrintManifest:
    """Raises CannotRun unless the kit can go there and harm nothing. Returns what was last written there."""
    if os.path.lexists(out) and not out.is_dir():
        raise CannotRun(f"can't write to {out}: it is not a folder. Choose another with --out")
    before = _read_manifest(out / _MANIFEST)
    there = [name for name in FILES if os.path.lexists(out / name)]
    if foreign := [name for name in there if not _is_ours(out / name, before.files.get(name))]:
        count = len(foreign)
        raise CannotRun(
            f"won't overwrite {listed(foreign)} in {out}: {plural(count, 'it was', 'they were')} changed, or not made "
            f"by `rulesdsl print`. Move {plural(count, 'it', 'them')} away, or choose another folder with --out"
        )
    for name in FILES:
        check_writable(out / name)
    return before


def write_folder(out: Path, files: Mapping[str, bytes], tiles: Mapping[str, str]) -> None:
    check_folder(out)  # again, since laying out a board takes a while
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    manifest = json.dumps({"format": _FORMAT, "files": digests, "tiles": dict(tiles)}, indent=1) + "\n"
    try:
        write_together(
            out, [(out / name, content) for name, content in {**files, _MANIFEST: manifest.encode()}.items()]
        )
    except OSError as error:
        raise CannotRun(f"can't write to {out}: {error.strerror}. Nothing there was changed") from None


def _is_ours(path: Path, digest: str | None) -> bool:
    return path.is_file() and not path.is_symlink() and hashlib.sha256(path.read_bytes()).hexdigest() == digest


def _read_manifest(path: Path) -> PrintManifest:
    """One that can't be read vouches for nothing."""
    try:
        found = json.loads(path.read_bytes())
        if found["format"] == _FORMAT:
            return PrintManifest(dict(found["files"]), dict(found["tiles"]))
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        pass
    return PrintManifest({}, {})
