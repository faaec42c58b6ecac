"""Finding games, and the files of one."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.limits import FILE_BYTES
from rulesdsl.compiler.model.names import quoted

CONTENT = Path("content")  # where a command looks for games when it is given no path
KINDS = ("game", "decks", "tokens", "rules", "map", "tickets", "scenarios")
LAYOUT_FILE = "layout.yaml"  # kept by `print`, and no part of the rules
_SUFFIXES = (".yaml", ".yml")
_OTHER_NAMES = {"board": "map", "cities": "map", "routes": "map", "cards": "decks", "tours": "tickets"}
_DEEPEST_SEARCH = 4
_TOP_KEY = re.compile(
    rb'^[ {]*"?(add|change|checks|cities|decks|format|remove|routes|rules|scenarios|tables|tickets|tours)"?:',
    re.MULTILINE,
)
_TOKENS_KEY = re.compile(rb'^(--- *)?[ {]*["\']?(tokens|spots|remove|checks)["\']? *:', re.MULTILINE | re.IGNORECASE)

_TICKET = "add:\n  tickets: [{from: Boston, to: New York, points: 2}]\n"
MISNAMED_FILE = Rule(
    "misnamed-file",
    "error",
    "A file seems meant for the game, but is not named so as to be read.",
    "The game would be built without it, from whatever it inherits.",
    "rename it",
    bad={"ticket.yaml": _TICKET},
    good={"tickets.yaml": _TICKET},
)
IGNORED_FILE = Rule(
    "ignored-file",
    "warning",
    "A game's folder has a YAML file that is no part of the game.",
    "Nothing that is written in it has any effect.",
    "a game's files are " + listed(f"{kind}.yaml" for kind in KINDS) + ": move this into one of them, or elsewhere",
    bad={"extras.yaml": _TICKET},
    good={"tickets.yaml": _TICKET},
)


def find_games(paths: Sequence[Path]) -> list[Path]:
    """The games that the paths name: each is a game, a file of one, or a folder of games."""
    if not paths and not CONTENT.is_dir():
        hint = "to use the game in this folder, give . as the path" if _seems_a_game(Path()) else "name a game's folder"
        raise CannotRun(f'there is no "content" folder here: {hint}')
    games: dict[Path, Path] = {}
    for path in paths or [CONTENT]:
        if not path.exists():
            raise CannotRun(f"{path}: no such file or folder")
        if path.is_dir():
            inside = list(_games_in(path, _DEEPEST_SEARCH))
        else:
            inside = [path.parent] if _seems_a_game(path.parent) else []
        if not inside:
            where = "in or under it" if path.is_dir() else "beside it"
            raise CannotRun(f"{path}: there is no game.yaml {where}; `rulesdsl init` starts a game")
        for game in inside:
            games.setdefault(game.resolve(), game)
    return sorted(games.values())


def _games_in(folder: Path, depth: int) -> Iterator[Path]:
    if _seems_a_game(folder):
        yield folder
    elif depth:
        for child in sorted(folder.iterdir()):
            installed = child.name in ("node_modules", "site-packages")
            if not (child.name.startswith(".") or installed) and child.is_dir() and os.access(child, os.R_OK | os.X_OK):
                yield from _games_in(child, depth - 1)


def _seems_a_game(folder: Path) -> bool:
    """A board without its game.yaml counts, so that it is reported and not passed over."""
    return any(_kind(path) in ("game", "decks", "map", "tickets") for path in _yaml_files(folder))


def _yaml_files(folder: Path) -> list[Path]:
    """With those to which an editor added ".txt"; without hidden files and editors' working copies."""
    return [
        path
        for path in sorted(folder.iterdir())
        if path.name.lower().removesuffix(".txt").endswith(_SUFFIXES)
        and path.name[0] not in ".~#"
        and not path.is_dir()
    ]


def _kind(path: Path) -> str | None:
    kind = path.stem.lower()
    return kind if kind in KINDS and path.suffix.lower() in _SUFFIXES and _may_be(kind, path) else None


def _may_be(kind: str, path: Path) -> bool:
    """A file of notes could be called tokens.yaml before that name meant anything, and its game must still open."""
    return kind != "tokens" or not os.access(path, os.R_OK) or _TOKENS_KEY.search(_start(path, FILE_BYTES)) is not None


def _start(path: Path, size: int) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        start = file.read(size).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")  # as UTF-8 or UTF-16
    return start.replace(b"\r", b"\n")


def find_file(folder: Path, kind: str) -> Path | None:
    """A game's file of one kind, such as map.yaml or map.yml."""
    return next((path for path in _yaml_files(folder) if _kind(path) == kind), None) if folder.is_dir() else None


def game_files(folder: Path, found: list[Diagnostic]) -> tuple[dict[str, Path], dict[str, Path]]:
    """By kind: the files to read, and those that were meant to be read but are misnamed."""
    files: dict[str, Path] = {}
    misnamed: dict[str, Path] = {}
    for path in sorted(_yaml_files(folder), key=lambda path: _kind(path) is None):
        span = Span(Source(path, ""), 0, 0)
        kind = _kind(path)
        if kind in files:
            message = f"{path.name} is not read, because there is also {files[kind].name}"
            found.append(MISNAMED_FILE.at(span, message, "keep one of the two"))
        elif kind is not None:
            files[kind] = path
        elif path.name != LAYOUT_FILE:
            stem = path.name.lower().partition(".")[0]
            meant = _OTHER_NAMES.get(stem) or nearest(stem, KINDS)
            if meant is not None and not _may_be(meant, path):
                help = "if it lists this game's tokens, put them under the heading tokens:, in tokens.yaml"
                found.append(IGNORED_FILE.at(span, f"{quoted(path.name)} is not read", help))
            elif meant is None or meant in files:
                found.append(IGNORED_FILE.at(span, f"{quoted(path.name)} is not read"))
            else:
                misnamed[meant] = path
                found.append(MISNAMED_FILE.at(span, f"{quoted(path.name)} is not read", f"name it {meant}.yaml"))
    for path in sorted(folder.iterdir()):
        kind = path.stem.lower()
        if kind in KINDS and kind not in files and kind not in misnamed and _is_content_in_disguise(path):
            misnamed[kind] = path
            span = Span(Source(path, ""), 0, 0)
            found.append(MISNAMED_FILE.at(span, f"{quoted(path.name)} is not read", f"name it {kind}.yaml"))
    return files, misnamed


def _is_content_in_disguise(path: Path) -> bool:
    """Such as rules.ymal, or a rules.txt that holds YAML; not one that holds a designer's notes."""
    suffix = path.suffix.lower()
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    if suffix not in ("", ".txt", ".json") and not (suffix.startswith(".y") and suffix[1:].isalpha()):
        return False
    if path.stem.lower() == "tokens":
        return suffix.startswith(".y") and _may_be("tokens", path)
    return _TOP_KEY.search(_start(path, 4096)) is not None


def is_game(folder: Path) -> bool:
    try:
        return find_file(folder, "game") is not None
    except OSError:  # such as a name too long to be a folder's
        return False
