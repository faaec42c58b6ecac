"""Keeping compiled libraries in a package's `_native/` folder, each whole or not at all."""

import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import staging_folder
from rulesdsl.compiler.emit.python.compiled import NATIVE_FOLDER, library_name
from rulesdsl.tools.build.native.toolchain import compile_package, require_tools, write_modules

_ANY_HASH = "_" + "[0-9a-f]" * 16
_WHOLE_ENGINE = "_engine"  # the kind of library that earlier releases made


def library_folder(package_dir: Path, kind: str, sources: Mapping[str, bytes]) -> Path:
    return package_dir / NATIVE_FOLDER / library_name(kind, sources)


def provide_library(
    folder: Path,
    sources: Mapping[str, bytes],
    hot: Sequence[str],
    before_waiting: Callable[[], object],
    annotations: Mapping[str, bytes] | None = None,
) -> None:
    """Compiles it only if neither this package nor one beside it has it.

    `sources` are by the name of the module. Those that are `hot` are optimised most.
    `annotations` has modules outside the library, by their full names, that are read only for their types.
    """
    if folder.is_dir():
        return
    out = folder.parents[2]
    try:
        with tempfile.TemporaryDirectory() as scratch:
            built = next(out.glob(f"*/{NATIVE_FOLDER}/{folder.name}"), None)
            if built is None:
                built = Path(scratch, folder.name)
                require_tools()
                before_waiting()
                write_modules(Path(scratch), annotations or {})
                compile_package(built, sources, hot)
            _install(built, folder)
    except OSError as error:
        raise CannotRun(f"can't write {folder.parent}: {error.strerror or error}") from None
    for kind in folder.name.rpartition("_")[0], _WHOLE_ENGINE:
        for stale in set(folder.parent.glob(kind + _ANY_HASH)) - {folder}:
            _remove(stale)


def _install(built: Path, folder: Path) -> None:
    folder.parent.mkdir(exist_ok=True)
    if not (folder.parent / ".gitignore").exists():
        (folder.parent / ".gitignore").write_text("*\n", encoding="utf-8")
    with staging_folder(folder.parent) as beside:
        shutil.copytree(built, beside / folder.name, ignore=_all_but_extensions)
        try:
            (beside / folder.name).rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another command made it meanwhile
                raise


def _remove(folder: Path) -> None:
    """Moved away first, so that no part of it is left under a name that says it is whole."""
    with suppress(OSError), staging_folder(folder.parent) as beside:  # Windows keeps a library that is in use
        folder.rename(beside / folder.name)


def _all_but_extensions(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if Path(folder, name).is_file() and not name.endswith(tuple(EXTENSION_SUFFIXES))]
