"""What the page sent, checked as it is read."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.common.yaml_text import Value

_LARGEST_NUMBER = 1e9
_DEEPEST = 6


class BadRequest(CannotRun):
    """The request has the wrong shape."""


class Payload:
    """A JSON object, or the parameters of an address."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, Mapping):
            raise BadRequest("the request must be a JSON object")
        self._fields: Mapping[str, Any] = fields

    @classmethod
    def from_json(cls, body: bytes) -> "Payload":
        try:
            fields = json.loads(body)
            json.dumps(fields, ensure_ascii=False, allow_nan=False).encode()  # no NaN, and no half of a character
        except (ValueError, RecursionError):
            raise BadRequest("the request is not valid JSON") from None
        return cls(fields)

    def has(self, key: str) -> bool:
        return self._fields.get(key) is not None

    def text(self, key: str) -> str:
        value = self._fields.get(key)
        if not isinstance(value, str):
            raise BadRequest(f'"{key}" must be text')
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        if (value := self.text(key)) not in choices:
            raise BadRequest(f'"{key}" must be {listed(choices, "or")}')
        return value

    def texts(self, key: str) -> list[str]:
        values = self._fields.get(key)
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise BadRequest(f'"{key}" must be a list of texts')
        return values

    def number(self, key: str) -> float:
        value = self._fields.get(key)
        if isinstance(value, bool) or not isinstance(value, int | float) or abs(value) > _LARGEST_NUMBER:
            raise BadRequest(f'"{key}" must be a number')
        return value

    def integer(self, key: str, least: int = 0, most: int = int(_LARGEST_NUMBER)) -> int:
        value = self._fields.get(key)
        if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 19:
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
            raise BadRequest(f'"{key}" must be a whole number from {least:,} to {most:,}')
        return value

    def flag(self, key: str) -> bool:
        return self._fields.get(key) is True

    def value(self, key: str) -> Value:
        """Anything that YAML can hold, for the loader to judge."""
        value: Value = self._fields.get(key)  # type: ignore[assignment]
        if not _is_value(value, _DEEPEST):
            raise BadRequest(f"\"{key}\" can't be written in a game's file")
        return value

    def changes(self, key: str) -> dict[str, "Value | None"]:
        """An object of values, where null drops a key."""
        inner = Payload(self._fields.get(key))
        return {name: inner.value(name) if inner.has(name) else None for name in inner._fields}


def _is_value(value: object, depth: int) -> bool:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_value(item, depth - 1) for item in items)
    return isinstance(value, str) or (isinstance(value, int | float) and abs(value) <= _LARGEST_NUMBER)
