"""The Python package of a game's engine."""

from pathlib import Path

from rulesdsl.compiler.emit.python.board import board_module
from rulesdsl.compiler.emit.python.rules import rules_module, sentences_module
from rulesdsl.compiler.emit.python.writer import HEADER, Writer
from rulesdsl.compiler.model.game import Game

_HERE = Path(__file__).parent
_KERNEL = _HERE.parents[2] / "kernel"


def engine_files(game: Game) -> dict[str, str]:
    """The text of each file, by its path in the package. The game must have a board, and no errors."""
    about = Writer()
    about.docstring(f"A rules engine for {game.name}. It needs only the standard library.")
    files = {
        "__init__.py": f"{about.text()}\n{_read(_HERE / 'package/__init__.py.txt')}",
        "_compiled.py": _read(_HERE / "compiled.py"),
        "board.py": board_module(game),
        "game.py": _read(_HERE / "package/game.py.txt"),
        "rules.py": rules_module(game),
        "sentences.py": sentences_module(game),
        **{path.relative_to(_KERNEL.parent).as_posix(): _read(path) for path in sorted(_KERNEL.rglob("*.py"))},
    }
    return {name: HEADER + text for name, text in files.items()}


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
