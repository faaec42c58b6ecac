"""The games of a git revision, in a folder of their own. The repository and its working tree are only read."""

import io
import os
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from rulesdsl.common.errors import CannotRun

_LINK = b"120000"


def is_revision(name: str, inside: Path) -> bool:
    return _git(inside, "rev-parse", "--verify", "--quiet", "--end-of-options", name) is not None


class Snapshot:
    """Files keep their whole path below `scratch`, so that every `extends` leads where it did."""

    def __init__(self, revision: str, inside: Path, scratch: Path) -> None:
        self.revision, self._scratch = revision, scratch.resolve()
        top = _git(inside, "rev-parse", "--show-toplevel")
        if top is None:
            raise CannotRun(f'"{revision}" is not a game\'s folder, and {inside} is not in a git repository')
        self._root = Path(os.fsdecode(top.removesuffix(b"\n"))).resolve()
        found = _git(self._root, "rev-parse", "--verify", "--quiet", "--end-of-options", revision)
        listing = found and _git(self._root, "ls-tree", "-r", "-z", "--end-of-options", found.decode("ascii").strip())
        if listing is None:
            raise CannotRun(f'"{revision}" is neither a game\'s folder nor a revision of the repository {self._root}')
        self._write(listing)

    def of(self, path: Path) -> Path:
        """Where a path of the working tree is in the snapshot."""
        return self._scratch.joinpath(*path.resolve().parts[1:])

    def shown(self, path: Path) -> str | None:
        """A path of the snapshot as git would name it."""
        root = self.of(self._root)
        return f"{self.revision}:{path.relative_to(root).as_posix()}" if path.is_relative_to(root) else None

    def borrow(self, files: Iterable[Path]) -> None:
        """A base outside the repository has no history in it, so it is taken as it is now."""
        for file in files:
            if not file.resolve().is_relative_to(self._root):
                self.of(file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, self.of(file))

    def _write(self, listing: bytes) -> None:
        wanted = []
        for entry in filter(None, listing.split(b"\0")):
            facts, name = entry.split(b"\t", 1)
            mode, kind, blob = facts.split()
            path = Path(os.fsdecode(name))
            if kind == b"blob" and (mode == _LINK or path.suffix.lower() in (".yaml", ".yml")):
                wanted.append((mode == _LINK, self.of(self._root) / path, blob))
        wanted.sort()  # links last, so that no file is written through one
        contents = _git(self._root, "cat-file", "--batch", given=b"".join(blob + b"\n" for _, _, blob in wanted))
        stream = io.BytesIO(contents or b"")
        for is_link, path, _ in wanted:
            size = stream.readline().rpartition(b" ")[2].strip()
            if not size.isdigit():
                raise CannotRun(f"git can't read {self.shown(path)}; fetch the whole revision first")
            data = stream.read(int(size) + 1)[:-1]
            if not path.resolve().is_relative_to(self._scratch):
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            if not is_link:
                path.write_bytes(data)
            elif (path.parent / os.fsdecode(data)).resolve().is_relative_to(self._scratch):
                path.symlink_to(os.fsdecode(data))


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, input=given, capture_output=True, check=False)
    except FileNotFoundError:
        raise CannotRun("git is not installed, so OLD must be a game's folder") from None
    if b"dubious ownership" in done.stderr:
        raise CannotRun(done.stderr.decode("utf-8", "replace").strip())
    return done.stdout if done.returncode == 0 else None
