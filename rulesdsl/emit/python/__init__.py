"""The Python package of a game's engine."""

from pathlib import Path

from rulesdsl.emit.python.board import board_module
from rulesdsl.emit.python.rules import rules_module, sentences_module
from rulesdsl.emit.python.writer import HEADER, Writer
from rulesdsl.model.game import Game

_HERE = Path(__file__).parent
_KERNEL = _HERE.parents[1] / "kernel"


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
        **{f"kernel/{path.name}": _read(path) for path in sorted(_KERNEL.glob("*.py"))},
    }
    return {name: HEADER + text for name, text in files.items()}


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
