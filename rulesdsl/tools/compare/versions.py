"""Pairing each game with its older version, from another folder or from git."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import counted
from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.loader.files import find_games
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import compile_game
from rulesdsl.tools.compare.changes import compare
from rulesdsl.tools.compare.changes_text import GameChanges
from rulesdsl.tools.compare.revisions import RevisionCopy, is_revision


class VersionPair(NamedTuple):
    games: list[GameChanges]  # those that changed
    errors: list[Diagnostic]  # in reading either version


def compare_versions(old: str, new: Path) -> VersionPair:
    """`old` is a folder, a git revision or a bundled game. Both versions are one game, or both a folder of games."""
    errors: list[Diagnostic] = []
    root = _folder(new)
    after = _read(find_games([new]), root, errors)
    path = Path(old)
    if old in bundled_games() and not _games_in(path) and not is_revision(old, root):
        path = bundled_games()[old]
    if folders := _games_in(path):
        before = _read(folders, _folder(path), errors)
        if (Path() in before) != (Path() in after):
            raise CannotRun(f"one of {old} and {new} is a game and the other a folder of games; name two of a kind")
    else:
        with TemporaryDirectory() as scratch:
            snapshot = RevisionCopy(old, root, Path(scratch))
            snapshot.borrow(source.path for game in after.values() if game for source in game.sources)
            before = _read(_games_in(snapshot.of(root)), snapshot.of(root), errors)
            for source in (error.span.source for error in errors):
                source.shown_path = snapshot.shown(source.path) or source.shown_path
    changed = (_changes(place, before, after, root) for place in sorted(before.keys() | after.keys()))
    return VersionPair([game for game in changed if game.sections or game.remark], errors)


def _folder(path: Path) -> Path:
    return (path.parent if path.is_file() else path).resolve()


def _games_in(path: Path) -> list[Path]:
    try:
        return find_games([path])
    except CannotRun:
        return []


def _read(folders: Iterable[Path], root: Path, errors: list[Diagnostic]) -> dict[Path, Game | None]:
    """Lint's checks are left out, since a change is often made to mend what they find."""
    games = {}
    for folder in map(Path.resolve, folders):
        game, in_files, _ = compile_game(folder)
        errors += [diagnostic for diagnostic in in_files if diagnostic.severity == "error"]
        place = folder.relative_to(root) if folder.is_relative_to(root) else Path(folder.name)
        games[place] = game
    return games


def _changes(place: Path, before: dict[Path, Game | None], after: dict[Path, Game | None], root: Path) -> GameChanges:
    old, new = before.get(place), after.get(place)
    if old and new:
        return GameChanges(new.name, compare(old, new))
    game = new or old
    if game is None or (place in before and place in after):
        return GameChanges(game.name if game else (root / place).name, [], "not compared, because of errors")
    size = f", with {counted(len(game.routes), 'route')} and {counted(len(game.tickets), 'ticket')}"
    return GameChanges(game.name, [], f"{'a new' if new else 'a removed'} game{size if game.has_board else ''}")
