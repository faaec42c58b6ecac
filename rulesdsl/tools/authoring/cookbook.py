"""The cookbook's recipes, read from its pages of the manual, and added to a game."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rulesdsl.compiler.loader.bundled import cookbook_files
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from rulesdsl.tools.authoring.editing.plain_data import KeyPath
from rulesdsl.tools.authoring.editing.yaml_document import YamlDocument

_HEADING = re.compile(r"^(##+) (.*)\n", re.MULTILINE)
_BLOCK = re.compile(r"^```yaml\n(.*?)^```", re.MULTILINE | re.DOTALL)
_FILE = re.compile(r"^# (\w+)\.yaml\n", re.MULTILINE)
_LINK = re.compile(r"\[([^]]*)\]\([^)]*\)")
BOARD_FILES = ("map", "tickets")  # these name the cities of the recipe's own board


class Recipe(NamedTuple):
    title: str
    topic: str
    about: str
    files: Mapping[str, str]  # the text of each, by its kind, such as "rules"

    def data(self, kind: str) -> dict[str, Any]:
        return dict(YamlDocument(Path(f"{kind}.yaml"), self.files.get(kind, "")).data)


@cache
def recipes() -> list[Recipe]:
    return [recipe for page in cookbook_files() for recipe in _recipes_on(page.read_text(encoding="utf-8"))]


def _recipes_on(page: str) -> list[Recipe]:
    found, topic = [], ""
    parts = _HEADING.split(page)
    for level, title, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        topic = title if level == "##" else topic
        if block := _BLOCK.search(body):
            pieces = _FILE.split(block[1])
            files = {kind: text for kind, text in zip(pieces[1::2], pieces[2::2], strict=True) if kind != "scenarios"}
            about = " ".join(_LINK.sub(r"\1", _BLOCK.sub("", body)).split())
            found += [Recipe(title, topic, about, files)] if files else []
    return found


def add_recipe(editor: GameEditor, recipe: Recipe) -> None:
    """All but its edits to the map and tickets. The game keeps its name and its base."""
    for kind in (kind for kind in recipe.files if kind not in BOARD_FILES):
        for key, value in recipe.data(kind).items():
            if kind == "game":
                if key not in ("format", "name", "extends"):
                    _merge(editor.files[kind], (key,), value)
            elif key == "remove" and kind == "rules":
                for sentence in (each for each in editor.game.sentences if each.name in value):
                    editor.remove_clause(sentence)
            elif key == "remove":
                editor.files[kind].extend((key,), value)
            elif key == "rules":
                for name, text in value.items():
                    editor.set_clause(name, text)
            else:
                for name, entry in value.items():
                    editor.files[kind].set((key, name), entry)


def _merge(file: YamlDocument, path: KeyPath, value: Any) -> None:
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            _merge(file, (*path, key), inner)
    elif isinstance(value, list) and isinstance(old := file.get(path), list):
        file.extend(path, [item for item in value if item not in old])
    else:
        file.set(path, value)
