"""The game that a new one extends."""

import os
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.diagnostics.text import render
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.loader.files import is_game
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import lint_game


class Base(NamedTuple):
    game: Game
    extends: str  # as the new game's game.yaml must name it


def find_base(given: str, folder: Path) -> Base:
    """`given` is a name, as under `extends:`, or a path from the working folder. `folder` is the new game's."""
    path, extends = _locate(given, folder.resolve())
    linted = lint_game(path)
    if linted.game is None or linted.has_errors:
        errors = [diagnostic for diagnostic in linted.diagnostics if diagnostic.severity == "error"]
        raise CannotRun(f'the base "{given}" has errors; mend them first\n\n{render(errors, False)}')
    return Base(linted.game, extends)


def _locate(given: str, folder: Path) -> tuple[Path, str]:
    bundled = bundled_games()
    if Path(given).name == given and given not in ("", ".."):
        sibling = folder.parent / given
        if sibling != folder and is_game(sibling):
            return sibling, given
        if given in bundled:
            return bundled[given], given
    for path in Path(given).resolve(), (folder / given).resolve():
        if is_game(path):
            return path, _path_from(folder, path)
    names = listed(sorted(bundled), "or")
    hint = did_you_mean(given, bundled) if len(Path(given).parts) == 1 else ""
    guess = f" {hint[0].upper()}{hint[1:]}" if hint.endswith("?") else ""
    raise CannotRun(f'no game is named "{given}".{guess} --extends takes {names}, or a folder with a game.yaml')


def _path_from(folder: Path, base: Path) -> str:
    try:
        path = Path(os.path.relpath(base, folder)).as_posix()
    except ValueError:  # on another drive
        return base.as_posix()
    return path if "/" in path or path == ".." else f"./{path}"
