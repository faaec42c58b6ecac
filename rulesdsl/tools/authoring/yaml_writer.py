"""YAML laid out as the bundled games are: a block for each section, and a line for each entry."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

SCHEMA_FOLDER = ".schemas"
FORMAT = 1

Value: TypeAlias = "str | int | float | bool | Sequence[Value] | Mapping[str, Value]"

_PLAIN = re.compile(r"[^\W\d_][\w .'()/-]*(?<! )")
# YAML 1.1's words too, since other tools may read these files.
_KEYWORDS = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}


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
        self._lines += [f"# {_escaped(line)}".rstrip() for line in lines]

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
        self._lines.append(f"{line}    # {_escaped(comment)}" if comment else line)


def game_document(name: str, extends: str, comment: str = "") -> YamlFile:
    document = YamlFile("game")
    document.put("format", FORMAT)
    document.put("name", name)
    document.put("extends", extends, comment)
    return document


def flow(value: Value) -> str:
    """A value on one line. Text is quoted unless it can only be read as that same text."""
    if isinstance(value, str):
        if _PLAIN.fullmatch(value) and value.lower() not in _KEYWORDS:
            return value
        return '"' + _escaped(value.replace("\\", "\\\\").replace('"', '\\"')) + '"'
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return f"{value:f}".rstrip("0").rstrip(".") if "e" in repr(value) else repr(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key) if key != 'y' else key}: {flow(item)}" for key, item in value.items()) + "}"
    return "[" + ", ".join(map(flow, value)) + "]"


def _escaped(text: str) -> str:
    return "".join(
        char if char.isprintable() else f"\\u{ord(char):04x}" if ord(char) < 0x10000 else f"\\U{ord(char):08x}"
        for char in text
    )
