"""The games of a git revision, in a folder of their own. The repository and its working tree are only read."""

import io
import os
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from rulesdsl.common.errors import CannotRun

_LINK = b"120000"
# Git sets these for a hook. They name the hook's repository, and make any folder seem to be the top of it.
_OF_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_IMPLICIT_WORK_TREE")
_MOST_LINKS_IN_A_ROW = 40


def is_revision(name: str, inside: Path) -> bool:
    return _git(inside, "rev-parse", "--verify", "--quiet", "--end-of-options", name) is not None


class RevisionCopy:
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
        self._files: set[Path] = set()  # as they would lie in the working tree, as are the links
        self._links: dict[Path, str] = {}
        self._unfetched: dict[Path, str] = {}  # submodules that lack the commit which the revision records
        self._write(self._root, listing)
        self._write_links()

    def of(self, path: Path) -> Path:
        """Where a path of the working tree is in the snapshot."""
        return self._copy_of(path.resolve())

    def shown(self, path: Path) -> str | None:
        """A path of the snapshot as git would name it."""
        root = self.of(self._root)
        return f"{self.revision}:{path.relative_to(root).as_posix()}" if path.is_relative_to(root) else None

    def borrow(self, files: Iterable[Path]) -> None:
        """A base outside the repository has no history in it, so it is taken as it is now."""
        for file in files:
            for folder, commit in self._unfetched.items():
                if file.resolve().is_relative_to(folder):
                    raise CannotRun(
                        f"{self.revision} has {folder} at commit {commit[:10]}; run `git fetch` there first"
                    )
            if not file.resolve().is_relative_to(self._root):
                self.of(file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, self.of(file))

    def _write(self, repository: Path, listing: bytes) -> None:
        """Its YAML files, and those of its submodules at the commits that it records."""
        wanted = []
        for entry in filter(None, listing.split(b"\0")):
            facts, name = entry.split(b"\t", 1)
            mode, kind, blob = facts.split()
            path = repository / os.fsdecode(name)
            if kind == b"commit":
                self._write_submodule(path, blob.decode("ascii"))
            elif mode == _LINK or _is_yaml(path):
                wanted.append((mode == _LINK, path, blob))
        contents = _git(repository, "cat-file", "--batch", given=b"".join(blob + b"\n" for _, _, blob in wanted))
        stream = io.BytesIO(contents or b"")
        for is_link, path, _ in wanted:
            size = stream.readline().rpartition(b" ")[2].strip()
            if not size.isdigit():
                raise CannotRun(f"git can't read {self.shown(self._copy_of(path))}; fetch the whole revision first")
            data = stream.read(int(size) + 1)[:-1]
            if is_link:
                self._links[path] = os.fsdecode(data)
            elif ".." not in path.parts:
                self._files.add(path)
                self._copy_of(path).parent.mkdir(parents=True, exist_ok=True)
                self._copy_of(path).write_bytes(data)

    def _write_submodule(self, folder: Path, commit: str) -> None:
        """One that is not checked out is passed over: no game of the working tree can have its base there."""
        if not (folder / ".git").exists():
            return
        listing = _git(folder, "ls-tree", "-r", "-z", "--end-of-options", commit)
        if listing is None:
            self._unfetched[folder] = commit
        else:
            self._write(folder, listing)

    def _write_links(self) -> None:
        """Only those that lead to a game's files. They come last, so that no file is written through one."""
        folders = {folder for file in self._files for folder in file.parents}
        for link in self._links:
            target, copy = self._followed(link), self._copy_of(link)
            if target is None or ".." in link.parts or not self._links.keys().isdisjoint(link.parents):
                continue
            is_outside = not target.is_relative_to(self._root)
            if target in self._files or target in folders or (is_outside and _may_hold_content(link, target)):
                copy.parent.mkdir(parents=True, exist_ok=True)
                try:
                    copy.symlink_to(self._copy_of(target), target_is_directory=target in folders or target.is_dir())
                except OSError:  # Windows lets few people make links
                    if target in self._files:
                        shutil.copyfile(self._copy_of(target), copy)
                    elif target in folders and target not in link.parents:
                        shutil.copytree(self._copy_of(target), copy, dirs_exist_ok=True)

    def _followed(self, path: Path) -> Path | None:
        """Where a path led in the revision; None for a loop of links."""
        for _ in range(_MOST_LINKS_IN_A_ROW):
            link = next((each for each in [*reversed(path.parents), path] if each in self._links), None)
            if link is None:
                return path if path.is_relative_to(self._root) else path.resolve()
            path = Path(os.path.normpath(link.parent / self._links[link] / path.relative_to(link)))
        return None

    def _copy_of(self, path: Path) -> Path:
        """As `of`, without following the links of the working tree."""
        return self._scratch.joinpath(*path.parts[1:])


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def _may_hold_content(link: Path, target: Path) -> bool:
    return _is_yaml(link) or os.path.isdir(target)


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    environment = {name: value for name, value in os.environ.items() if name not in _OF_A_HOOK}
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, env=environment, input=given, capture_output=True, check=False
        )
    except FileNotFoundError:
        raise CannotRun("git is not installed, so OLD must be a game's folder") from None
    if b"dubious ownership" in done.stderr:
        raise CannotRun(done.stderr.decode("utf-8", "replace").strip())
    return done.stdout if done.returncode == 0 else None
