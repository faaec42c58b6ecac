"""Writing a file whole or not at all, under a name that overwrites nothing of a designer's."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from rulesdsl.common.errors import CannotRun

_SOURCE_SUFFIXES = (".yaml", ".yml", ".py")


def free_name(path: Path, may_replace: Callable[[Path], bool] = lambda path: False) -> Path:
    """`path`, or else the first of name-2, name-3 and so on that is not someone else's."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not os.path.lexists(name) or (name.is_file() and may_replace(name)))


def check_writable(path: Path, is_source: bool = False) -> None:
    """For use before long work. It leaves nothing behind. Only an editor may write a designer's own source."""
    if path.suffix.lower() in _SOURCE_SUFFIXES and not is_source:
        raise CannotRun(f"won't write {path}: files ending in {path.suffix} are for you to write. Choose another name")
    with _explained(path):
        if path.is_dir():
            raise CannotRun(f"can't write {path}: it is a folder. Name a file in it")
        if path.exists() and not os.access(path, os.W_OK):
            raise CannotRun(f"can't write {path}: it is read-only")
        if not _is_stream(path):
            folder = next(parent for parent in Path(os.path.realpath(path)).parents if parent.exists())
            probe = _scratch_in(folder)
            probe.touch(exist_ok=False)
            probe.unlink()


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8", "replace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Makes the folders that it needs."""
    with _explained(path):
        if _is_stream(path):
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        scratch = _scratch_in(target.parent)
        try:
            scratch.write_bytes(data)
            with suppress(OSError):
                shutil.copymode(target, scratch)
            os.replace(scratch, target)
        finally:
            scratch.unlink(missing_ok=True)


@contextmanager
def staging_folder(parent: Path) -> Iterator[Path]:
    """For files to be moved into `parent`. On Windows they would keep a temporary folder's private permissions."""
    folder = parent / f".building-{os.urandom(6).hex()}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _is_stream(path: Path) -> bool:
    """Such as /dev/null, which must not be replaced."""
    return path.exists() and not path.is_file()


def _scratch_in(folder: Path) -> Path:
    return folder / f".rulesdsl-{os.urandom(6).hex()}.tmp"


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotRun(f"can't write {path}: {error.strerror}") from None


def shell_word(word: Path | str) -> str:
    """For a command that the reader may paste. cmd.exe knows only double quotes."""
    text = str(word)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w./\\:-]+", text) else '"' + text.replace('"', '""') + '"'
