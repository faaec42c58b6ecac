"""Edits in a designer's terms. What a variant inherits is changed under its own `remove`, `change` and `add`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Literal, TypeAlias, assert_never

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.model.board import City, Route, Ticket
from rulesdsl.compiler.model.game import Game, Sentence
from rulesdsl.tools.authoring.editing.file_edits import FileEdit
from rulesdsl.tools.authoring.editing.game_files import GameFiles
from rulesdsl.tools.authoring.editing.plain_data import KeyPath
from rulesdsl.tools.authoring.editing.yaml_document import Changes, YamlDocument

Section: TypeAlias = Literal["cities", "routes", "tickets", "tours"]
Item: TypeAlias = City | Route | Ticket

_FILE_OF: Mapping[Section, str] = {"cities": "map", "routes": "map", "tickets": "tickets", "tours": "tickets"}
_NAMING = ("name", "from", "to", "cities")


class GameEditor:
    """Items are those of `game`, which must be as the files now stand.

    An edit to a lane, or to one copy of a ticket, is an edit to the whole entry that it came from.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.files = GameFiles(game.folder)
        self._to_delete: set[tuple[str, KeyPath]] = set()  # at the last, so that the other entries keep their places
        self._removed: set[object] = set()

    def edits(self) -> list[FileEdit]:
        for kind, path in sorted(self._to_delete, key=lambda entry: (len(entry[1]), entry[1][-1]), reverse=True):
            self.files[kind].delete(path)
        self._to_delete.clear()
        return self.files.edits()

    def fields(self, item: Item) -> dict[str, Any]:
        """Its entry as it is written, with the changes of every variant on the way."""
        parts = item.origin.parts
        fields = {key: self.files.value_at(span) for key, span in parts.items() if "." not in key}
        if "color.0" in parts:
            fields["color"] = [self.files.value_at(span) for key, span in parts.items() if key.startswith("color.")]
        return fields | ({"numbers": dict(item.numbers)} if "numbers" in fields else {})

    def add(self, section: Section, *entries: Mapping[str, Value]) -> None:
        kind = _FILE_OF[section]
        file = self.files[kind]
        in_full = any(key.lower() in _FILE_OF for key in file.data)
        inherits = any(
            source.path.stem == kind and source.path.parent != self.game.folder for source in self.game.sources
        )
        file.extend((section,) if in_full or not inherits else _edit_list(file, "add", section), entries)

    def change(self, item: Item, changes: Changes) -> None:
        self.change_each([(item, changes)])

    def change_each(self, items: Iterable[tuple[Item, Changes]]) -> None:
        """Far quicker than one by one, since each edit reads its whole file back."""
        written = defaultdict[str, dict[KeyPath, Changes]](dict)
        inherited = defaultdict[Section, list[Value]](list)
        for item, changes in items:
            section, path = _section(item), self._own_path(item)
            if (path is None or _is_change(path)) and not self._fits_in_a_change(item, changes):
                self._replace_with_its_routes(item, changes)
            elif path is None:
                wanted = {key: value for key, value in changes.items() if value is not None}
                inherited[section].append(self._names(item) | wanted)
            else:
                in_file = written[_FILE_OF[section]]
                in_file[path] = {**in_file.get(path, {}), **changes}
        for kind, in_file in written.items():
            self.files[kind].update_each(in_file)
        for section, entries in inherited.items():
            file = self.files[_FILE_OF[section]]
            file.extend(_edit_list(file, "change", section), entries)

    def remove(self, item: Item) -> None:
        """A city takes its routes and tickets with it."""
        self._remove_entry(item)
        if isinstance(item, City):
            attached: list[Item] = [*self.game.routes, *self.game.tickets, *self.game.unpriced_tickets]
            for each in attached:
                if not isinstance(each, City) and item.id in each.cities:
                    self._remove_entry(each)

    def set_clause(self, name: str, text: str) -> None:
        """Adds it, rewords it, or replaces the inherited one of this name."""
        old = next((each for each in self.game.sentences if each.name == name), None)
        kind = old.name_span.source.path.stem if old and self.game.owns(old.name_span) else "rules"
        self.files[kind].set(("checks" if old and old.under_checks else "rules", name), text)
        removed = self.files["rules"].get(("remove",))
        if isinstance(removed, list) and name in removed:
            _delete_and_prune(self.files["rules"], ("remove", removed.index(name)))

    def remove_clause(self, sentence: Sentence) -> None:
        """Deleting the game's own clause brings back an inherited one that it replaced."""
        if self.game.owns(sentence.name_span):
            section = "checks" if sentence.under_checks else "rules"
            _delete_and_prune(self.files[sentence.name_span.source.path.stem], (section, sentence.name))
        else:
            self.files["rules"].extend(("remove",), [sentence.name])

    def _own_path(self, item: Item) -> KeyPath | None:
        span = item.origin.span
        return self.files.path_of(_FILE_OF[_section(item)], span) if self.game.owns(span) else None

    def _replace_with_its_routes(self, item: Item, changes: Changes) -> None:
        """The loader drops a removed city's inherited routes, even if it is added again."""
        self._replace_entry(item, changes)
        for route in self.game.routes if isinstance(item, City) and "name" not in changes else ():
            if item.id in route.cities and ((own := self._own_path(route)) is None or _is_change(own)):
                self._replace_entry(route, {})

    def _replace_entry(self, item: Item, changes: Changes) -> None:
        if item.origin.span not in self._removed:
            fields = self.fields(item) | dict(changes)
            self._remove_entry(item)
            self.add(_section(item), {key: value for key, value in fields.items() if value is not None})

    def _remove_entry(self, item: Item) -> None:
        if item.origin.span in self._removed:
            return
        self._removed.add(item.origin.span)
        section, path = _section(item), self._own_path(item)
        kind = _FILE_OF[section]
        if path is not None:
            self._to_delete.add((kind, path))
        if path is None or _is_change(path):
            self.files[kind].extend(_edit_list(self.files[kind], "remove", section), [self._selector(item)])

    def _fits_in_a_change(self, item: Item, changes: Changes) -> bool:
        """A `change` can't rename, drop a key or a number, or tell apart two entries between the same cities."""
        fields, numbers = self.fields(item), changes.get("numbers")
        dropped = any(value is None and key in fields for key, value in changes.items())
        fewer_numbers = isinstance(numbers, Mapping) and not item.numbers.keys() <= numbers.keys()
        return not (dropped or fewer_numbers or changes.keys() & set(_NAMING) or self._has_namesake(item))

    def _has_namesake(self, item: Item) -> bool:
        if isinstance(item, City):
            return False
        return bool(self._entries_by_ends[type(item), frozenset(item.cities)] - {item.origin.span})

    @cached_property
    def _entries_by_ends(self) -> Mapping[tuple[type, frozenset[int]], set[Span]]:
        found = defaultdict[tuple[type, frozenset[int]], set[Span]](set)
        for items in (self.game.routes, self.game.tickets):
            for each in items:
                found[type(each), frozenset(each.cities)].add(each.origin.span)
        return found

    def _names(self, item: Item) -> dict[str, Value]:
        return {key: value for key, value in self.fields(item).items() if key in _NAMING}

    def _selector(self, item: Item) -> dict[str, Value]:
        if not self._has_namesake(item):
            return self._names(item)
        telling = ("kind", "length", "color", "points")
        return self._names(item) | {key: value for key, value in self.fields(item).items() if key in telling}


def _section(item: Item) -> Section:
    match item:
        case City():
            return "cities"
        case Route():
            return "routes"
        case Ticket():
            return "tours" if item.tour else "tickets"
        case _:
            assert_never(item)


def _is_change(path: KeyPath) -> bool:
    return str(path[0]).lower() == "change"


def _edit_list(file: YamlDocument, verb: str, section: Section) -> KeyPath:
    """An edit is one plain list, or has the file's headings."""
    return (verb,) if isinstance(file.get((verb,)), list) else (verb, section)


def _delete_and_prune(file: YamlDocument, path: KeyPath) -> None:
    """The heading goes with its last entry, unless that would leave the file empty."""
    file.delete(path)
    if not file.get(path[:-1]) and len(file.data) > 1:
        file.delete(path[:-1])
