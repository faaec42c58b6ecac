"""The games, schemas and manual that come with rulesdsl."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
_REFERENCE_BOARDS = ("europe", "great-lakes", "usa", "world")


def _data_dir(name: str) -> Path:
    """Inside the package in a wheel; beside it in a checkout or an editable install."""
    packed = _PACKAGE / "bundled" / name
    return packed if packed.is_dir() else _PACKAGE.parent / name


def content_dir() -> Path:
    return _data_dir("content")


def schemas_dir() -> Path:
    return _data_dir("schemas")


def manual_dir() -> Path:
    return _data_dir("docs")


def cookbook_files() -> list[Path]:
    return [manual_dir() / name for name in ("cookbook.md", "cookbook-boards.md")]


def reference_boards() -> dict[str, Path]:
    """The few boards that others are measured against, by name, in order."""
    return {name: folder for name, folder in bundled_games().items() if name in _REFERENCE_BOARDS}


def bundled_games() -> dict[str, Path]:
    """Each game's folder, by name, in order."""
    return {folder.name: folder for folder in sorted(path.parent for path in content_dir().glob("*/game.yaml"))}
