"""The list, in each package, of the files that we wrote there. No other file is ours to replace or remove."""

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

NAME = ".rulesdsl-manifest"
_HEADING = "# The files that rulesdsl build wrote here, each with its SHA-256. Do not edit."
_LONGEST_LINE = 250
_PART = r"\.?\w[\w.-]*"  # of a path: never empty, "..", or a drive, so no entry can lead out of its package
_ENTRY = re.compile(rf"([0-9a-f]{{64}})  ({_PART}(?:/{_PART})*)", re.ASCII)


def digest(content: bytes) -> str:
    """The same for a file that git checked out with Windows line ends."""
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def read(package: Path) -> dict[str, set[str]] | None:
    """Each file's digests, or None if there is no manifest of ours.

    A file has two after a build that was killed, or a merge with conflict marks: either version is ours.
    """
    path = package / NAME
    if path.is_symlink() or not path.is_file():
        return None
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    if _HEADING not in lines:
        return None
    digests: dict[str, set[str]] = {}
    for line in lines:
        if len(line) < _LONGEST_LINE and (entry := _ENTRY.fullmatch(line)):
            digests.setdefault(entry[2], set()).add(entry[1])
    return digests


def content(entries: Iterable[tuple[str, str]]) -> bytes:
    """For pairs of a file's name and its digest."""
    lines = [_HEADING, *(f"{each}  {name}" for name, each in sorted(set(entries)))]
    return "".join(f"{line}\n" for line in lines).encode("utf-8")
