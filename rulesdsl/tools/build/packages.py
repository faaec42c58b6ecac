"""What each game's package is called, and what it holds."""

import keyword
import re
import sys
import unicodedata
from collections.abc import Sequence
from os.path import relpath
from pathlib import Path

from rulesdsl.compiler.emit.diagrams import dot_files, render_svg
from rulesdsl.compiler.emit.python import engine_files
from rulesdsl.compiler.emit.reference import rules_markdown
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.build import manifest
from rulesdsl.tools.build.changes import read_plain_file


def package_name(game: Game) -> str:
    return package_name_of(game.folder)


def package_name_of(folder: Path) -> str:
    """In the Unicode form that Python gives to the name in an `import`."""
    return unicodedata.normalize("NFKC", folder.name).replace("-", "_")


def name_errors(games: Sequence[Game]) -> list[str]:
    errors = []
    first_use: dict[str, Game] = {}
    for game in games:
        name = package_name(game)
        # Windows and macOS take World and world for one folder.
        first = first_use.setdefault(name.casefold(), game)
        if not name.isidentifier() or keyword.iskeyword(name) or name.startswith("__"):
            errors.append(
                f'{_shown(game)}: Python cannot import a package named "{name}". Rename the folder, to '
                f'"{_importable(name)}" say: a letter, then letters, digits, - or _, and not a Python keyword.'
            )
        elif first is not game:
            errors.append(
                f'{_shown(first)} and {_shown(game)} would both be built as "{name}". '
                "Rename one folder, or build each with an --out of its own."
            )
    return errors


def hides_standard_module(name: str) -> bool:
    return name in sys.stdlib_module_names


def _shown(game: Game) -> str:
    return relpath(game.folder) if game.folder.is_relative_to(Path.cwd().parent) else str(game.folder)


def _importable(name: str) -> str:
    plain = re.sub(r"[\W_]+", "-", name).strip("-")
    usable = plain.replace("-", "_").isidentifier() and not keyword.iskeyword(plain)
    return plain if usable else f"board-{plain}".strip("-")


def package_files(game: Game, package: Path, render: bool, draft: bool = False) -> dict[str, bytes | None]:
    """By relative path. A picture is None if it is needed and was not rendered.

    SVG differs between versions of Graphviz, so the one in `package` stays for as long as its DOT does.
    """
    dots = dot_files(game)
    texts = dots if draft else {**engine_files(game), **dots, "rules.md": rules_markdown(game)}
    files: dict[str, bytes | None] = {name: text.encode("utf-8") for name, text in texts.items()}
    recorded = manifest.read(package) or {}
    for name, dot in dots.items():
        picture = name.removesuffix(".dot") + ".svg"
        present = read_plain_file(package, picture)
        current = recorded.get(name) == {manifest.digest(dot.encode("utf-8"))}
        if current and present is not None and recorded.get(picture) == {manifest.digest(present)}:
            files[picture] = present
        else:
            svg = render_svg(dot) if render else None
            files[picture] = None if svg is None else svg.encode("utf-8")
    return files
