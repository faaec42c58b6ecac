"""What a YAML file holds, as dicts and lists that are copied rather than changed."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.loader.yaml_tree import Raw
from rulesdsl.tools.authoring.editing.splicing import pairs

KeyPath: TypeAlias = tuple[str | int, ...]  # keys, and places in lists

_INTEGER = re.compile(r"-?(0|[1-9]\d{0,17})")
_DECIMAL = re.compile(r"-?\d{1,17}\.\d+")
_WORDS = {"": None, "~": None, "true": True, "false": False}


def data_of(raw: Raw) -> Any:
    if raw.style == "{":
        return {key.text: data_of(value) for key, value in pairs(raw)}
    if raw.style == "[":
        return [data_of(item) for item in raw.items]
    if raw.style:
        return raw.text
    if _INTEGER.fullmatch(raw.text):
        return int(raw.text)
    return float(raw.text) if _DECIMAL.fullmatch(raw.text) else _WORDS.get(raw.text, raw.text)


def as_read_back(value: Value) -> Any:
    if isinstance(value, Mapping):
        return {key: as_read_back(item) for key, item in value.items()}
    if isinstance(value, float):
        return round(value, 6)
    return value if isinstance(value, str | int) else [as_read_back(item) for item in value]


def folded(key: str) -> str:
    return key.lower().replace("colour", "color")


def holds(holder: Any, key: str | int) -> bool:
    if isinstance(key, int):
        return isinstance(holder, list) and key < len(holder)
    return isinstance(holder, dict) and key in holder


def with_value(holder: Any, path: KeyPath, value: Any) -> Any:
    if not path:
        return value
    key = path[0]
    inner = with_value(holder[key] if holds(holder, key) else None, path[1:], value)
    if isinstance(key, int):
        items = holder if isinstance(holder, list) else []
        return [*items[:key], inner, *items[key + 1 :]]
    return {**(holder if isinstance(holder, dict) else {}), key: inner}
