"""Importing an engine straight from its source text, with nothing written to disk."""

import hashlib
import importlib
import marshal
import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

from rulesdsl.compiler.model.game import Game


def load_engine(game: Game) -> ModuleType:
    from rulesdsl.compiler.emit.python import engine_files

    return load_files(engine_files(game))


def load_files(files: Mapping[str, str]) -> ModuleType:
    """`files` is what `engine_files` gave. It is plain data, so it can be sent to another process."""
    package = "_rulesdsl_engine_" + hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:16]
    finder = _Finder(package, files)
    sys.meta_path.insert(0, finder)
    try:
        return importlib.import_module(package)
    finally:
        sys.meta_path.remove(finder)


class _Finder(MetaPathFinder, Loader):
    def __init__(self, package: str, files: Mapping[str, str]) -> None:
        self._files = files
        self._paths = {
            f"{package}/{path}".removesuffix(".py").removesuffix("/__init__").replace("/", "."): path for path in files
        }

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self._paths:
            return None
        return ModuleSpec(name, self, is_package=self._paths[name].endswith("__init__.py"))

    def exec_module(self, module: ModuleType) -> None:
        path = self._paths[module.__name__]
        # Each engine needs code of its own: the interpreter tunes a code object to the classes that it meets.
        exec(marshal.loads(_compiled(self._files[path], path)), module.__dict__)


@lru_cache(maxsize=128)
def _compiled(text: str, path: str) -> bytes:
    return marshal.dumps(compile(text, f"<engine>/{path}", "exec"))
