"""New YAML in the style of the bundled games, to be put into a file that exists."""

import re
from collections.abc import Mapping, Sequence

from rulesdsl.common.yaml_text import Value, flow

_TABLE_KEY = re.compile(r"-?\d+\+?")
# Outside brackets, plain text may hold commas and quotes, as clauses do.
_PLAIN_IN_BLOCK = re.compile(r"[^\W\d_](?!.*(: | #)).* .*[^\s:]")


def key_text(key: str) -> str:
    return key if key == "y" or _TABLE_KEY.fullmatch(key) else flow(key)


def inline(value: Value, in_brackets: bool) -> str:
    if isinstance(value, str):
        plain = not in_brackets and value.isprintable() and _PLAIN_IN_BLOCK.fullmatch(value)
        return value if plain else flow(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key_text(key)}: {inline(item, True)}" for key, item in value.items()) + "}"
    if isinstance(value, Sequence):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    return flow(value)


def needs_lines(value: Value, indent: int) -> bool:
    """A list of entries has a line for each, and so has a file's section."""
    if isinstance(value, Mapping):
        return bool(value) and (indent == 0 or any(needs_lines(item, indent + 2) for item in value.values()))
    return isinstance(value, Sequence) and any(isinstance(item, Mapping) for item in value)


def pair_lines(key: str, value: Value, indent: int) -> list[str]:
    if needs_lines(value, indent):
        return [f"{' ' * indent}{key_text(key)}:", *block_lines(value, indent + 2)]
    return [f"{' ' * indent}{key_text(key)}: {inline(value, False)}"]


def block_lines(value: Value, indent: int) -> list[str]:
    if isinstance(value, Mapping):
        return [line for key, item in value.items() for line in pair_lines(key, item, indent)]
    assert isinstance(value, Sequence)
    return [f"{' ' * indent}- {inline(item, False)}" for item in value]
