"""Writing a new game's folder: all of it or none of it, and never over a file."""

import re
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.bundled import schemas_dir
from rulesdsl.compiler.loader.files import KINDS, find_file
from rulesdsl.tools.authoring.yaml_writer import SCHEMA_FOLDER, YamlFile


def title_of(folder: Path) -> str:
    """A game's name from its folder's: "north-sea" is "North Sea"."""
    return " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", folder.resolve().name)) or "New Game"


def check_free(folder: Path) -> None:
    """A folder may exist and hold other files, such as the spreadsheets, but no part of a game."""
    if folder.exists() and not folder.is_dir():
        raise CannotRun(f"{folder} is a file; name a folder for the new game")
    if taken := [path.name for kind in KINDS if (path := find_file(folder, kind))]:
        them = "it" if len(taken) == 1 else "them"
        raise CannotRun(f"{folder} already has {listed(taken)}; name another folder, or move {them} away first")


def write_game(folder: Path, documents: Iterable[YamlFile]) -> None:
    """With a copy of the schemas, so that editors find them with no network and wherever the folder is moved."""
    check_free(folder)
    files = {folder / document.name: document.text.encode("utf-8") for document in documents}
    for schema in sorted(schemas_dir().glob("*.json")):
        copy = folder / SCHEMA_FOLDER / schema.name
        if not copy.exists():
            files[copy] = schema.read_bytes()
    with ExitStack() as undo:
        for path, data in files.items():
            for parent in reversed(path.parents):
                if not parent.exists():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()
