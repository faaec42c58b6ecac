"""The packages in an output folder that came from outside `content`, so that a build of `content` spares them.

A package is the same wherever its game was, so they are listed beside the packages, and only when there are any.
"""

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import shell_word
from rulesdsl.compiler.loader.files import find_games
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.build import manifest
from rulesdsl.tools.build.changes import Update, packages_in
from rulesdsl.tools.build.packages import package_name_of

NAME = ".rulesdsl-guests"
_HEADING = "# Packages built from outside content, which rulesdsl build does not remove."
_BOARD = "map.dot"  # it has the game's name and board, and not its folder's name


def names_after(out: Path, updates: Mapping[Path, Update], content: Path, whole: bool) -> set[str]:
    """Their names, once these updates, by game folder, are made. `whole` is for a build of all of `content`."""
    present = {package.name: package for package in packages_in(out)}
    built = {update.package.name for update in updates.values()}
    home = content.absolute()
    at_home = {update.package.name for folder, update in updates.items() if whole or folder.is_relative_to(home)}
    names = _read(out) & present.keys()
    if present.keys() - built:
        names |= built - present.keys()
    if at_home and present.keys().isdisjoint(_games_by_package(content)):
        # Nothing of `content` is here yet, so what is here came from elsewhere, unless its folder was only renamed.
        boards = {update.after.get(_BOARD) for update in updates.values()}
        recorded = {name: (manifest.read(package) or {}).get(_BOARD, set()) for name, package in present.items()}
        names |= {name for name in present if boards.isdisjoint(recorded[name])}
    return names - at_home


def displaced(games: Sequence[Game], updates: Sequence[Update], content: Path) -> list[str]:
    """A warning for each game from outside `content` that is about to replace the package of a namesake inside it."""
    at_home = {name.casefold(): folder for name, folder in _games_by_package(content).items()}
    return [
        f"{update.package} is the package of {other}, and now holds {os.path.relpath(game.folder)} instead. "
        f"`rulesdsl build {shell_word(other)}` puts it back; to have both, give one an --out of its own."
        for game, update in zip(games, updates, strict=False)
        if (other := at_home.get(update.package.name.casefold()))
        and update.before
        and update.changes
        and not other.samefile(game.folder)
    ]


def list_update(out: Path, names: Collection[str]) -> list[tuple[Path, bytes | None]]:
    """What to write, or remove, for the list to have these names."""
    path = out / NAME
    if set(names) == _read(out) or (os.path.lexists(path) and not _lines(out)):
        return []
    return [(path, "".join(f"{line}\n" for line in [_HEADING, *sorted(names)]).encode("utf-8") if names else None)]


def _games_by_package(content: Path) -> dict[str, Path]:
    try:
        return {package_name_of(folder): folder for folder in find_games([content])}
    except CannotRun:  # it is missing, or its games lie deeper than are searched for
        return {}


def _read(out: Path) -> set[str]:
    return set(_lines(out)) - {_HEADING}


def _lines(out: Path) -> list[str]:
    """Empty for a file that is not ours."""
    path = out / NAME
    if path.is_symlink() or not path.is_file():
        return []
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    return lines if _HEADING in lines else []
