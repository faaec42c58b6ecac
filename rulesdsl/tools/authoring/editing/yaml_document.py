"""The text of one YAML file, changed by the smallest splice that gives the value asked for."""

import copy
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Source
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.loader.limits import Unreadable
from rulesdsl.compiler.loader.yaml_tree import Raw, read_tree
from rulesdsl.tools.authoring.editing.plain_data import KeyPath, as_read_back, data_of, folded, holds, with_value
from rulesdsl.tools.authoring.editing.rendering import block_lines, inline, key_text, needs_lines, pair_lines
from rulesdsl.tools.authoring.editing.splicing import Splicer, column, is_alias, pairs

Changes: TypeAlias = Mapping[str, "Value | None"]  # None drops a key


class CannotEdit(CannotRun):
    """The file is left as it was."""


class YamlDocument:
    """Every edit is read back, and refused unless it changed just what it should. No comment is ever dropped."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.text = text
        self._splicer, self._root, self.data = _parsed(path, text)
        self._paths: dict[tuple[int, int], KeyPath] = {}  # by span; filled when first asked

    def get(self, path: KeyPath) -> Any:
        """None if it isn't there. As in the loader, keys match in any case."""
        value = self.data
        for key in self._as_spelt(path):
            if not holds(value, key):
                return None
            value = value[key]
        return value

    def path_at(self, start: int, end: int) -> KeyPath | None:
        """Of the value that a span covers."""
        if not self._paths:
            for path, raw in self._values():
                self._paths.setdefault((raw.start, raw.end), path)
        return self._paths.get((start, end))

    def texts(self) -> list[tuple[KeyPath, str]]:
        """Every scalar value, as it was typed."""
        return [(path, raw.text) for path, raw in self._values() if raw.items is None]

    def set(self, path: KeyPath, value: Value) -> None:
        """Makes the mappings on the way. A place one past the end of a list adds to it."""
        with self._whole_or_not_at_all():
            self._set(self._as_spelt(path), as_read_back(value))

    def update(self, path: KeyPath, changes: Changes) -> None:
        with self._whole_or_not_at_all():
            for key, value in sorted(changes.items(), key=lambda change: change[1] is None):
                if value is None:
                    self.delete((*path, key))
                else:
                    self.set((*path, key), value)

    def update_each(self, entries: Mapping[KeyPath, Changes]) -> None:
        """As `update` on each entry of some lists, but the file is read back once rather than for each."""
        with suppress(CannotEdit):
            self._update_apart(entries)
            return
        with self._whole_or_not_at_all():
            for path, changes in entries.items():
                self.update(path, changes)

    def _update_apart(self, entries: Mapping[KeyPath, Changes]) -> None:
        """Edits each entry's text as a document of its own."""
        parts, done, lists = list[str](), 0, dict[KeyPath, list[Any]]()
        for path in sorted(entries, key=lambda path: self._raw(path).start):
            start, end = self._splicer.stretch_of(self._raw(path))
            indent = " " * column(self.text, start)
            entry = YamlDocument(self.path, indent + self.text[start:end])
            was_empty = not entry.data
            entry.update((), entries[path])
            if was_empty or not entry.data or not re.match(rf"{indent}[^ #]", entry.text):
                raise CannotEdit("the edit reaches outside the entry")
            if path[:-1] not in lists:
                lists[path[:-1]] = list(self.get(path[:-1]))
            lists[path[:-1]][int(path[-1])] = entry.data
            parts += [self.text[done:start], entry.text[len(indent) :].removesuffix("\n")]
            done = end
        wanted = self.data
        for path, items in lists.items():
            wanted = with_value(wanted, path, items)
        self._commit("".join([*parts, self.text[done:]]), wanted)

    @contextmanager
    def _whole_or_not_at_all(self) -> Iterator[None]:
        before = dict(vars(self))
        try:
            yield
        except CannotEdit:
            vars(self).update(before)
            raise

    def _set(self, path: KeyPath, value: Any) -> None:
        old = self.get(path)
        if old == value and isinstance(old, bool) == isinstance(value, bool):
            return
        in_place = old and value and self._is_own(path)
        if in_place and isinstance(old, dict) and isinstance(value, dict):
            for key, item in value.items():
                self.set((*path, key), item)
            kept = {folded(key) for key in value}
            for key in [key for key in old if folded(key) not in kept]:
                self.delete((*path, key))
        elif in_place and isinstance(old, list) and isinstance(value, list):
            for place, item in enumerate(value):
                self.set((*path, place), item)
            for place in reversed(range(len(value), len(old))):
                self.delete((*path, place))
        else:
            self._put(path, value)

    def extend(self, path: KeyPath, items: Sequence[Value]) -> None:
        path, items = self._as_spelt(path), as_read_back(items)
        old = self.get(path)
        if old and isinstance(old, list) and self._is_own(path):
            self._commit(self._splicer.appended(self._raw(path), items), with_value(self.data, path, old + items))
        elif items:
            self.set(path, [*(old if isinstance(old, list) else [] if old is None else [old]), *items])

    def delete(self, path: KeyPath) -> None:
        """A collection that this empties stays, as [] or {}."""
        path = self._as_spelt(path)
        above, key = path[:-1], path[-1]
        rest = copy.copy(self.get(above))
        if not holds(rest, key):
            return
        place = key if isinstance(key, int) else list(rest).index(key)
        del rest[key]
        if self._is_own(above) and (rest or not above):
            self._commit(self._splicer.without(self._raw(above), place), with_value(self.data, above, rest))
        else:
            self._put(above, rest)

    def rename_key(self, path: KeyPath, name: str) -> None:
        *above, key = self._as_spelt(path)
        old = self.get(tuple(above))
        if name != key and name in old:
            raise CannotEdit(f'{self.path.name} already has "{name}" there')
        raw = next(raw for raw, _ in pairs(self._raw(tuple(above))) if raw.text == key)
        renamed = {name if each == key else each: value for each, value in old.items()}
        self._commit(
            self._splicer.replaced(raw.start, raw.end, key_text(name)), with_value(self.data, tuple(above), renamed)
        )

    def _put(self, path: KeyPath, value: Value) -> None:
        """Writes the value whole, at the deepest place on its path that the text has."""
        wanted = with_value(self.data, path, value)
        if self._root is None:
            self._commit(self._splicer.with_lines_at_end(block_lines(wanted, 0)), wanted)
            return
        parent, here = self._root, wanted
        for depth, key in enumerate(path):
            here = here[key]
            child = _child(parent, key)
            if child is None:
                self._commit(self._added(parent, key, here), wanted)
                return
            if depth == len(path) - 1 or not child.items or is_alias(self.text, child):
                self._commit(self._replaced(parent, key, child, here), wanted)
                return
            parent = child
        self._commit(self._splicer.replaced(parent.start, parent.end, inline(value, True)), wanted)

    def _added(self, parent: Raw, key: str | int, value: Value) -> str:
        if isinstance(key, int):
            return self._splicer.appended(parent, [value])
        if parent.flow:
            return self._splicer.with_flow_items(parent, [f"{key_text(key)}: {inline(value, True)}"])
        return self._splicer.with_lines_after(parent, pair_lines(key, value, column(self.text, parent.items[0].start)))

    def _replaced(self, parent: Raw, key: str | int, old: Raw, value: Value) -> str:
        text = inline(value, parent.flow)
        if isinstance(value, str) and old.style in ("'", '"') and value.isprintable():
            text = _quoted(value, old.style)
        if isinstance(key, int):
            return self._splicer.replaced(old.start, old.end, text if old.end > old.start else f" {text}")
        raw_key = next(raw for raw, _ in pairs(parent) if raw.text == key)
        indent = column(self.text, raw_key.start)
        if not parent.flow and needs_lines(value, indent):
            return self._splicer.with_block_value(raw_key, old, block_lines(value, indent + 2))
        return self._splicer.with_inline_value(raw_key, old, text)

    def _commit(self, text: str, wanted: Any) -> None:
        try:
            edited = YamlDocument(self.path, text)
        except CannotEdit:
            edited = None
        if edited is None or edited.data != wanted:
            raise CannotEdit(
                f"{self.path.name} can't be edited there without changing something else, as happens with a value "
                "that an alias (*name) repeats. Make this change in a text editor"
            )
        vars(self).update(vars(edited))

    def _as_spelt(self, path: KeyPath) -> KeyPath:
        value, spelt = self.data, []
        for key in path:
            if isinstance(key, str) and isinstance(value, dict) and key not in value:
                key = next((each for each in value if folded(each) == folded(key)), key)
            spelt.append(key)
            value = value[key] if holds(value, key) else None
        return tuple(spelt)

    def _raw(self, path: KeyPath) -> Raw:
        raw = self._root
        for key in path:
            raw = raw and _child(raw, key)
        assert raw is not None
        return raw

    def _is_own(self, path: KeyPath) -> bool:
        """Whether its parts are written at this place, and not reached through an alias."""
        return not any(is_alias(self.text, self._raw(path[:depth])) for depth in range(len(path) + 1))

    def _values(self) -> Iterator[tuple[KeyPath, Raw]]:
        waiting: list[tuple[KeyPath, Raw]] = [((), self._root)] if self._root else []
        while waiting:
            path, raw = waiting.pop()
            yield path, raw
            children: list[tuple[str | int, Raw]] = list(enumerate(raw.items or ()))
            if raw.style == "{":
                children = [(key.text, value) for key, value in pairs(raw)]
            waiting += [((*path, key), each) for key, each in reversed(children)]


@lru_cache(maxsize=4)
def _parsed(path: Path, text: str) -> tuple[Splicer, Raw | None, Any]:
    """Shared, so never changed. The text that one edit reads back is the one that the next starts from."""
    found: list[Diagnostic] = []
    try:
        # With its last line ended, or adding a line would change a folded text that stands there.
        tree = read_tree(Source(path, text.removesuffix("\n") + "\n"), found)
    except Unreadable as error:
        found = list(error.diagnostics)
    if found:
        raise CannotEdit(f"{found[0].span}: {found[0].message}. Mend that first, in a text editor")
    return Splicer(text, tree.literals), tree.root, {} if tree.root is None else data_of(tree.root)


def _child(parent: Raw, key: str | int) -> Raw | None:
    if isinstance(key, int):
        return parent.items[key] if parent.style == "[" and key < len(parent.items) else None
    return next((value for raw, value in pairs(parent) if raw.text == key), None) if parent.style == "{" else None


def _quoted(text: str, quote: str) -> str:
    if quote == "'":
        return "'" + text.replace("'", "''") + "'"
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
