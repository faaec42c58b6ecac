"""Cuts and insertions in YAML text, in block and flow style. Each gives a new text, with every comment still in it."""

import re
from collections.abc import Mapping, Sequence

from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.loader.yaml_tree import Raw
from rulesdsl.tools.authoring.editing.rendering import block_lines, inline

_COLON = re.compile(r"[ \t]*:")
_ALIAS = re.compile(r"\s*\*[^\s,\]}]+")
_COMMA = re.compile(r"[ \t]*,([ \t]*+(?!#))?")  # a comment keeps the space before it


def pairs(mapping: Raw) -> list[tuple[Raw, Raw]]:
    return list(zip(mapping.items[::2], mapping.items[1::2], strict=True))


def column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def is_alias(text: str, raw: Raw) -> bool:
    return text.startswith("*", raw.start)


class Splicer:
    def __init__(self, text: str, literals: Sequence[tuple[int, int]]) -> None:
        self._text = text
        self._literals = literals

    def replaced(self, start: int, end: int, new: str) -> str:
        """Comments in the stretch move to lines of their own above it."""
        text, line = self._text, self._line_start(start)
        indent = " " * (len(text[line:start]) - len(text[line:start].lstrip(" ")))
        return text[:line] + self._comment_lines(start, end, indent) + text[line:start] + new + text[end:]

    def with_inline_value(self, key: Raw, old: Raw, new: str) -> str:
        colon, end = self._value_stretch(key, old)
        if colon < old.start < end and "\n" not in self._text[colon : old.start]:
            return self.replaced(old.start, end, new)
        if "\n" in self._text[colon:end]:
            return self._with_value_lines(key, colon, end, f" {new}", [])
        return self.replaced(colon, end, f" {new}")

    def with_block_value(self, key: Raw, old: Raw, lines: Sequence[str]) -> str:
        return self._with_value_lines(key, *self._value_stretch(key, old), "", lines)

    def _with_value_lines(self, key: Raw, colon: int, end: int, first: str, lines: Sequence[str]) -> str:
        """The value may take several lines, before or after. The comment beside the key stays beside it."""
        text = self._text
        first_end, last_end = self._line_end(colon), self._line_end(end)
        if text[end:last_end].partition("#")[0].strip():  # more follows on its line, within brackets
            return self.replaced(colon, end, first)
        beside = "".join(f"  {comment}" for comment in self._comments(colon, first_end))
        if last_end == first_end and beside:
            beside = text[end:last_end]
        indent = " " * (column(text, key.start) + 2)
        below = [*(indent + comment for comment in self._comments(first_end, last_end)), *lines]
        return text[:colon] + first + beside + "".join(f"\n{line}" for line in below) + text[last_end:]

    def appended(self, sequence: Raw, items: Sequence[Value]) -> str:
        if sequence.flow:
            return self.with_flow_items(sequence, [inline(item, True) for item in items])
        last = sequence.items[-1]
        indent = column(self._text, self._dash_before(last))
        lines: list[str] = []
        for item in items:
            if item and isinstance(item, Mapping) and last.style == "{" and not last.flow:
                first, *rest = block_lines(item, indent + 2)
                lines += [f"{' ' * indent}- {first.lstrip()}", *rest]
            else:
                lines += block_lines([item], indent)
        return self.with_lines_after(sequence, lines)

    def with_flow_items(self, collection: Raw, items: Sequence[str]) -> str:
        at = self._end_of(collection.items) if collection.items else collection.end - 1
        between = ", "
        if collection.items and self._starts_line(
            last := collection.items[-2 if collection.style == "{" else -1].start
        ):
            between = ",\n" + " " * column(self._text, last)
        return self._text[:at] + (between if collection.items else "") + between.join(items) + self._text[at:]

    def with_lines_after(self, collection: Raw, lines: Sequence[str]) -> str:
        at = self._line_end(self._end_of(collection.items))
        return self._text[:at] + "".join(f"\n{line}" for line in lines) + self._text[at:]

    def with_lines_at_end(self, lines: Sequence[str]) -> str:
        gap = "\n" if self._text and not self._text.endswith("\n") else ""
        return self._text + gap + "".join(f"{line}\n" for line in lines)

    def without(self, collection: Raw, place: int) -> str:
        size = 2 if collection.style == "{" else 1
        items = collection.items
        entry, after = items[place * size : (place + 1) * size], items[(place + 1) * size :]
        start, end = entry[0].start, self._end_of(entry)
        if collection.flow:
            return self._without_flow_item(start, end, self._end_of(items[: place * size]) if place else None)
        if size == 1:
            start = self._dash_before(entry[0])
        if self._starts_line(start):
            return self._without_lines(start, end)
        following = after[0].start if size == 2 else self._dash_before(after[0])
        return self.replaced(start, following, "")  # the first entry after a dash

    def _without_flow_item(self, start: int, end: int, previous_end: int | None) -> str:
        comma = _COMMA.match(self._text, end)
        if comma:
            end = comma.end()
        if self._starts_line(start) and not self._text[end : self._line_end(end)].partition("#")[0].strip():
            return self._without_lines(start, end)
        return self.replaced(start if comma or previous_end is None else previous_end, end, "")

    def _without_lines(self, start: int, end: int) -> str:
        first, last = self._line_start(start), self._line_end(end)
        return self._text[:first] + self._comment_lines(first, last, " " * (start - first)) + self._text[last + 1 :]

    def stretch_of(self, collection: Raw) -> tuple[int, int]:
        """In block style, it takes in the comment on its last line."""
        return collection.start, collection.end if collection.flow else self._line_end(self._end_of([collection]))

    def _value_stretch(self, key: Raw, value: Raw) -> tuple[int, int]:
        """From just after the colon to the value's end. The tree puts an aliased scalar at its anchor."""
        colon = match.end() if (match := _COLON.match(self._text, key.end)) else key.end
        if value.start < key.start and (alias := _ALIAS.match(self._text, colon)):
            return colon, alias.end()
        if value.items is None and not value.style and not value.text:
            return colon, colon
        return colon, self._end_of([value])

    def _end_of(self, items: Sequence[Raw]) -> int:
        """Where the last of these ends."""
        last = items[-1]
        if last.items and not last.flow and not is_alias(self._text, last):
            return self._end_of(last.items)
        if len(items) > 1 and last.items is None and _COLON.match(self._text, items[-2].end):
            return self._value_stretch(items[-2], last)[1]
        return last.end

    def _dash_before(self, item: Raw) -> int:
        line, end = self._line_start(item.start), item.start
        while (dash := self._text[line:end].partition("#")[0].rfind("-")) < 0 and line:
            line, end = self._line_start(line - 1), line
        return line + max(dash, 0)

    def _comments(self, start: int, end: int) -> list[str]:
        found: list[str] = []
        while (mark := self._text.find("#", start, end)) >= 0:
            start = mark + 1
            if not any(first <= mark < last for first, last in self._literals):
                start = self._line_end(start)
                found.append(self._text[mark:start])
        return found

    def _comment_lines(self, start: int, end: int, indent: str) -> str:
        return "".join(f"{indent}{comment}\n" for comment in self._comments(start, end))

    def _line_start(self, at: int) -> int:
        return self._text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        end = self._text.find("\n", at)
        return len(self._text) if end < 0 else end

    def _starts_line(self, at: int) -> bool:
        return not self._text[self._line_start(at) : at].strip()
