"""Compiled engines. Only the kernel is compiled: it is the same for every game, so new content needs no compiling."""

import hashlib
import importlib.util
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.emit.python import engine_files
from rulesdsl.compiler.emit.python.compiled import kernel_sources
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.build.native.libraries import library_folder, provide_library

# Where a profile of play finds most of the kernel's time.
_HOT = (
    *("bits", "cards", "decks", "game", "holdings", "journal", "networks", "outcomes", "player", "shuffle", "state"),
    *("turns", "fast.move_tables", "fast.movegen", "fast.turns", "pricing.one_color", "pricing.tables"),
    *("fast.route_payments", "move_classes.deals", "move_classes.payment", "pricing.search"),
)
# An engine's `Game` is interpreted, and extends this class. The kernel can't import the decorator that allows it.
_BASE_GAME = b"\nclass BaseGame"
_OPEN_BASE_GAME = b"""
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
@mypyc_attr(allow_interpreted_subclasses=True)
class BaseGame"""


def compile_engine(package_dir: Path, before_waiting: Callable[[], object] = lambda: None) -> None:
    sources = kernel_sources(package_dir)
    folder = library_folder(package_dir, "kernel", sources)
    sources["game"] = sources["game"].replace(_BASE_GAME, _OPEN_BASE_GAME)
    try:
        provide_library(folder, sources, _HOT, before_waiting)
    except CannotRun as error:
        raise CannotRun(f"{package_dir} was built, but {error}") from None


def require_compiled(game: Game, package_dir: Path) -> None:
    """Refuses unless the folder holds a compiled engine of exactly this game."""
    wanted = {package_dir / name: text for name, text in engine_files(game).items()}
    current = all(path.is_file() and path.read_text(encoding="utf-8") == text for path, text in wanted.items())
    if not current or not library_folder(package_dir, "kernel", kernel_sources(package_dir)).is_dir():
        raise CannotRun(
            f"{package_dir} has no compiled engine of {game.name} as it is now. Run `rulesdsl build --native` first."
        )


def load_package(package_dir: Path) -> ModuleType:
    """Imports a built engine from its folder, compiled if it has been."""
    digest = hashlib.sha256(bytes(package_dir.resolve()))
    for path in sorted(package_dir.rglob("*.py")):
        digest.update(path.read_bytes())
    name = f"_rulesdsl_built_{digest.hexdigest()[:16]}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, package_dir / "__init__.py")
        assert spec is not None and spec.loader is not None
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]
