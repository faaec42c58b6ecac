"""Finding a bot by its name."""

import hashlib
import inspect
import sys
import traceback
from pathlib import Path
from types import ModuleType

from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.errors import CannotRun

from .collector import Collector
from .interface import BotClass
from .planner.bot import Planner
from .random_bot import RandomBot

BUILT_IN: dict[str, BotClass] = {"planner": Planner, "collector": Collector, "random": RandomBot}
_OWN_BOT = "name a bot of your own as path/to/file.py:ClassName"


def load_bot(name: str) -> BotClass:
    """`name` is built in, or is `path/to/file.py:ClassName`. That file is run afresh on each call."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    file, _, class_name = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    if not file.endswith(".py"):
        raise CannotRun(f'no bot is named "{name}": {did_you_mean(name, BUILT_IN, _OWN_BOT)}')
    module = _run(Path(file).expanduser())
    bots = [key for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")]
    otherwise = "" if bots else "it needs a class with a method choose(self, moves)"
    if not class_name:
        raise CannotRun(f"say which class of {file} is the bot, as in {file}:{bots[-1] if bots else 'MyBot'}")
    found = getattr(module, class_name, None)
    if not isinstance(found, type):
        raise CannotRun(f'{file} has no class named "{class_name}": {did_you_mean(class_name, bots, otherwise)}')
    _check_call(found, name, "__init__(self, view, rng)")
    choose = getattr(found, "choose", None)
    if not callable(choose):
        raise CannotRun(f"{name} is not a bot: it needs a method choose(self, moves)")
    if inspect.isfunction(inspect.getattr_static(found, "choose")):
        _check_call(choose, name, "choose(self, moves)")
    return found


def _run(path: Path) -> ModuleType:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise CannotRun(f"can't read the bot's file {path}: {error.strerror}") from error
    module = ModuleType("_rulesdsl_bot_" + hashlib.sha256(bytes(path.resolve())).hexdigest()[:16])
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    folder = str(path.resolve().parent)
    if folder not in sys.path:
        sys.path.append(folder)  # so that it can import the files beside it; last, so that they hide nothing
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), module.__dict__)
    except (Exception, SystemExit) as error:
        del sys.modules[module.__name__]
        raise CannotRun(f"the bot's file failed to load: {_failure(path, error)}") from error
    return module


def _failure(path: Path, error: BaseException) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    if isinstance(error, SyntaxError) and not lines:
        return f"{path}:{error.lineno or 1}: {type(error).__name__}: {error.msg}"
    return f"{path}:{lines[-1] if lines else 1}: {type(error).__name__}: {error}"


def _check_call(function: object, name: str, form: str) -> None:
    """Checks a signature: both `Bot(view, rng)` and the unbound `choose(self, moves)` take two arguments."""
    try:
        inspect.signature(function).bind(None, None)  # type: ignore[arg-type]
    except (TypeError, ValueError) as error:
        raise CannotRun(f"{name} is not a bot: it needs a method {form}") from error
