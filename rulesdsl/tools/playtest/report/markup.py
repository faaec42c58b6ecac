"""HTML and SVG, built so that a plain string is always text."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Markup(str):
    """Needs no more escaping."""


Content: TypeAlias = "str | Iterable[Content] | None"


def joined(*contents: Content) -> Markup:
    return Markup("".join(_markup(content) for content in contents))


def _markup(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(content)
    return joined(*content)


def tag(name: str, /, *contents: Content, **attributes: str | float | None) -> Markup:
    """`name` may end in classes, as "div.card.wide" does. An underscore in an attribute's name is a hyphen."""
    name, *classes = name.split(".")
    pairs = {"class": " ".join(classes) or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value if isinstance(value, str) else f"{round(value, 2):g}")}"'
        for key, value in pairs.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{joined(*contents)}</{name}>")
