"""A file's values, read as its schema says, each with its place."""

from collections.abc import Mapping
from typing import Any

from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.model.origin import Origin

Schema = Mapping[str, Any]


class YamlNode:
    """`value` is a str, int, float or bool, a list of nodes, or a dict of nodes.

    A `broken` node has been reported and has no value to use. One that is not `whole` is broken, lacks a required
    key, has an unknown one, or holds such a node. The accessors pass over what is broken.
    """

    __slots__ = (
        "broken", "end", "guessed", "key", "key_end", "key_start", "schema", "source", "start", "stray", "style",
        "unplaced", "value", "whole",
    )  # fmt: skip

    def __init__(self, source: Source, start: int, end: int, value: Any, schema: Schema) -> None:
        self.source = source
        self.start = self.key_start = start
        self.end = self.key_end = end
        self.value = value
        self.schema = schema
        self.key = ""  # that it is under; for an item of a list, the list's
        self.style = ""
        self.broken = False
        self.whole = True
        self.stray = False  # a mapping had a key that could not be placed, and may be wrong for the lack of it
        self.unplaced: tuple[str, ...] = ()  # the text of each entry whose key could not be placed
        self.guessed = False  # it is under a misspelt key, taken for the nearest one

    @property
    def span(self) -> Span:
        return Span(self.source, self.start, self.end)

    @property
    def key_span(self) -> Span:
        return Span(self.source, self.key_start, self.key_end)

    @property
    def written(self) -> str:
        return self.source.text[self.start : self.end]

    def has(self, key: str) -> bool:
        """Whether the key was written, even with a broken value."""
        return type(self.value) is dict and key in self.value

    def get(self, key: str) -> "YamlNode | None":
        child: YamlNode | None = self.value.get(key) if type(self.value) is dict and not self.broken else None
        return None if child is None or child.broken else child

    def value_of(self, key: str, default: Any = None) -> Any:
        child = self.get(key)
        return default if child is None else child.value

    def sound(self, *keys: str) -> bool:
        """Whether nothing was lost under any of these keys."""
        return not (self.broken or self.stray) and all(self.value[key].whole for key in keys if key in self.value)

    def items(self, key: str | None = None) -> list["YamlNode"]:
        """The items of this list, or of the one under `key`. A lone value counts as a list of one."""
        node = self if key is None else self.get(key)
        if node is None or node.broken:
            return []
        return [item for item in node.value if not item.broken] if type(node.value) is list else [node]

    def entries(self, key: str | None = None, broken: bool = False) -> dict[str, "YamlNode"]:
        """The entries of this mapping, or of the one under `key`; if asked, those with a broken value too."""
        node = self if key is None else self.get(key)
        if node is None or node.broken or type(node.value) is not dict:
            return {}
        return {name: child for name, child in node.value.items() if broken or not child.broken}

    def with_value(self, value: Any) -> "YamlNode":
        twin = YamlNode(self.source, self.start, self.end, value, self.schema)
        twin.key, twin.key_start, twin.key_end = self.key, self.key_start, self.key_end
        twin.whole, twin.stray = self.whole, self.stray
        return twin

    def origin(self) -> Origin:
        parts: dict[str, Span] = {}
        self._add_parts("", parts)
        return Origin(self.span, parts)

    def _add_parts(self, prefix: str, parts: dict[str, Span]) -> None:
        for key, child in self.value.items() if type(self.value) is dict else enumerate(self.value):
            parts[f"{prefix}{key}"] = Span(child.source, child.start, child.end)
            if type(child.value) in (dict, list):
                child._add_parts(f"{prefix}{key}.", parts)
