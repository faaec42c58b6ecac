"""YAML laid out as the bundled games are: a block for each section, and a line for each entry."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulesdsl.common.yaml_text import Value, escaped, flow

SCHEMA_FOLDER = ".schemas"
FORMAT = 1


class YamlEntry(NamedTuple):
    """One city, route or ticket."""

    fields: Mapping[str, Value]
    comment: str = ""
    source: str = ""  # where it came from: "routes.csv row 10"


class YamlFile:
    """One file of a game, built up line by line."""

    def __init__(self, kind: str) -> None:
        self.name = f"{kind}.yaml"
        self.sources: dict[int, str] = {}  # by line, counted from 1
        self._lines = [f"# yaml-language-server: $schema={SCHEMA_FOLDER}/{kind}.schema.json"]

    @property
    def text(self) -> str:
        return "\n".join(self._lines) + "\n"

    def gap(self) -> None:
        if len(self._lines) > 1:
            self._lines.append("")

    def comment(self, *lines: str) -> None:
        self._lines += [f"# {escaped(line)}".rstrip() for line in lines]

    def put(self, key: str, value: Value, comment: str = "", depth: int = 0) -> None:
        self._add(f"{'  ' * depth}{key}: {flow(value)}", comment)

    def heading(self, key: str, depth: int = 0) -> None:
        self._add(f"{'  ' * depth}{key}:", "")

    def entries(self, key: str, entries: Sequence[YamlEntry], depth: int = 0) -> None:
        if not entries:
            self.put(key, [], depth=depth)
            return
        self.heading(key, depth)
        for entry in entries:
            self._add(f"{'  ' * depth}  - {flow(entry.fields)}", entry.comment)
            if entry.source:
                self.sources[len(self._lines)] = entry.source

    def item(self, key: str, value: Value) -> None:
        """Opens an item of a list whose other keys follow at depth 2."""
        self._add(f"  - {key}: {flow(value)}", "")

    def _add(self, line: str, comment: str) -> None:
        self._lines.append(f"{line}    # {escaped(comment)}" if comment else line)


def game_document(name: str, extends: str, comment: str = "") -> YamlFile:
    document = YamlFile("game")
    document.put("format", FORMAT)
    document.put("name", name)
    document.put("extends", extends, comment)
    return document
