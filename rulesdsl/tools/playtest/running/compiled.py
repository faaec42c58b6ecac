"""The built-in bots and the code that runs a game, as `playtest --native` compiles them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rulesdsl.compiler.emit.python.compiled import import_library, kernel_sources
from rulesdsl.tools.bots import BUILT_IN, BotClass
from rulesdsl.tools.build.native import library_folder, provide_library
from rulesdsl.tools.playtest.running.match import Match
from rulesdsl.tools.playtest.running.measures import Observations
from rulesdsl.tools.playtest.running.observing import observe

_TOOLS = Path(__file__).parents[2]
_PREFIX = "rulesdsl.tools."
_FILES = (
    *("bots/planner/[a-z]*.py", "bots/collector.py", "bots/outlook.py", "bots/random_bot.py"),
    *("playtest/running/match.py", "playtest/running/observing.py", "playtest/running/token_flow.py"),
)


class Players(NamedTuple):
    """What plays and measures games, compiled or not."""

    bots: dict[str, BotClass]
    match: type[Match]
    observe: Callable[[Match], Observations]


def compile_players(package_dir: Path, before_waiting: Callable[[], object]) -> Path:
    """Keeps them with that compiled engine, and returns their library. Raises CannotRun if it can't be made."""
    sources = _sources()
    kernel = {f"rulesdsl.kernel.{module}": text for module, text in kernel_sources(_TOOLS.parent).items()}
    folder = library_folder(package_dir, "bots", sources | kernel)  # the kernel's annotations shape the code
    for module in sources:
        before, after = f"from {_PREFIX}{module} ".encode(), f"from {folder.name}.{module} ".encode()
        sources = {name: text.replace(before, after) for name, text in sources.items()}
    provide_library(folder, sources, (), before_waiting, annotations=kernel)
    return folder


def load_players(library: Path | None) -> Players:
    modules = import_library(library, sorted(_sources())) if library else {}
    if not modules:
        return Players(BUILT_IN, Match, observe)
    bots = {
        name: getattr(modules[bot.__module__.removeprefix(_PREFIX)], bot.__name__) for name, bot in BUILT_IN.items()
    }
    return Players(bots, modules["playtest.running.match"].Match, modules["playtest.running.observing"].observe)


def _sources() -> dict[str, bytes]:
    paths = [path for pattern in _FILES for path in _TOOLS.glob(pattern)]
    return {".".join(path.relative_to(_TOOLS).with_suffix("").parts): path.read_bytes() for path in paths}
