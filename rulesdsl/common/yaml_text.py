"""Values as they are typed in YAML, for the files that we write and for advice on what to write."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

Value: TypeAlias = "str | int | float | bool | Sequence[Value] | Mapping[str, Value]"

_PLAIN = re.compile(r"[^\W\d_][\w .'()/-]*(?<! )")
# YAML 1.1's words too, since other tools may read these files.
_KEYWORDS = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}


def flow(value: Value) -> str:
    """A value on one line. Text is quoted unless it can only be read as that same text."""
    if isinstance(value, str):
        if _PLAIN.fullmatch(value) and value.lower() not in _KEYWORDS:
            return value
        return '"' + escaped(value.replace("\\", "\\\\").replace('"', '\\"')) + '"'
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return f"{value:f}".rstrip("0").rstrip(".") if "e" in repr(value) else repr(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key) if key != 'y' else key}: {flow(item)}" for key, item in value.items()) + "}"
    return "[" + ", ".join(map(flow, value)) + "]"


def escaped(text: str) -> str:
    """With YAML's escapes for what can't be printed."""
    return "".join(
        char if char.isprintable() else f"\\u{ord(char):04x}" if ord(char) < 0x10000 else f"\\U{ord(char):08x}"
        for char in text
    )
