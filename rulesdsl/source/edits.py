"""The entries of a map or of a ticket deck, as `remove:`, `change:` and `add:` leave them."""

from collections.abc import Iterable

from rulesdsl.diagnostics.rules import Rule
from rulesdsl.diagnostics.suggest import did_you_mean, listed, nearest
from rulesdsl.model.board import GRAY
from rulesdsl.model.game import Part
from rulesdsl.source.context import Context, color_word
from rulesdsl.source.keys import MISSING_KEY
from rulesdsl.source.names import fold, loose, quoted, tidy
from rulesdsl.source.nodes import Node

_REMOVE = "remove:\n  routes:\n    - {from: Boston, to: %s}\n"
NOTHING_TO_EDIT = Rule(
    "nothing-to-edit",
    "error",
    "`remove` or `change` names something that the game does not inherit.",
    "Whatever was meant would stay in the game as it was.",
    "name it as the base does, or delete this entry",
    bad={"rules.yaml": "remove: [longst]\n"},
    good={"rules.yaml": "remove: [longest]\n"},
)
UNCLEAR_EDIT = Rule(
    "unclear-edit",
    "error",
    "An edit could be read in more than one way.",
    "A file either replaces the inherited one or edits it, and a change applies to exactly one entry.",
    "say which is meant",
    bad={"map.yaml": "routes: []\n" + _REMOVE % "Montreal"},
    good={"map.yaml": _REMOVE % "Montreal"},
)

_EDITS = ("remove", "change", "add")
_SECTIONS = {"map": ("cities", "routes"), "tickets": ("tickets", "tours")}
_PART: dict[str, Part] = {"cities": "cities", "routes": "routes", "tickets": "tickets", "tours": "tickets"}
_PLACES = ({"lat", "lon"}, {"x", "y"})

Key = tuple[str, ...]


class Entries:
    """The two lists of one kind of file. Entries are still nodes: names are resolved once all edits are made."""

    def __init__(self, kind: str, context: Context) -> None:
        self.sections: dict[str, list[Node]] = {section: [] for section in _SECTIONS[kind]}
        self.present = False
        self.replaced_by: Node | None = None  # the last file that was written in full
        self.removed_cities: dict[str, Node] = {}
        self.lost: dict[str, list[str]] = {section: [] for section in self.sections}  # the text of what was unreadable
        self.unsure: set[str] = set()  # the sections that are not as the designer meant
        self._kind = kind
        self._context = context

    def apply(self, root: Node) -> None:
        self.present = True
        edits = [key for key in _EDITS if root.has(key)]
        in_full = [section for section in self.sections if root.has(section)]
        if edits and in_full:
            message = f'"{in_full[0]}" replaces the inherited {self._kind}.yaml, but "{edits[0]}" edits it'
            help = f'to edit, move "{in_full[0]}" under add:; to replace, list everything and delete "{edits[0]}"'
            self._context.found.append(UNCLEAR_EDIT.at(root.value[in_full[0]].key_span, message, help))
            self._lose_all(root)
        elif in_full:
            self._replace(root)
        elif root.broken or (root.stray and not edits):
            self._lose_all(root)
        else:
            self._edit(root)

    def lose_inherited(self) -> None:
        """For a game whose base could not be read."""
        for section in self.sections:
            self.lost[section].append("")
            self.unsure.add(section)

    def parts_damaged(self) -> set[Part]:
        return {_PART[section] for section in self.unsure}

    def _clear(self) -> None:
        for section in self.sections:
            self.sections[section], self.lost[section] = [], []
        self.unsure.clear()
        self.removed_cities.clear()

    def _lose_all(self, root: Node) -> None:
        self._clear()
        for section in self.sections:
            self._lose(section, root)

    def _lose(self, section: str, node: Node) -> None:
        self.lost[section].append(node.written)
        self.unsure.add(section)

    def _replace(self, root: Node) -> None:
        self._clear()
        self.replaced_by = root
        for section in self.sections:
            self.sections[section] = self._listed(root, section)
            if root.stray:
                self._lose(section, root)
        if self._kind == "map" and not root.stray:
            for section, other in (("cities", "routes"), ("routes", "cities")):
                if not root.has(section):
                    message = f'this map.yaml has "{other}" but no "{section}"'
                    help = f'list the {section} too; or, to keep an inherited map, put "{other}" under add:'
                    self._context.found.append(MISSING_KEY.at(root.value[other].key_span, message, help))
                    self._lose(section, root)

    def _listed(self, holder: Node, section: str) -> list[Node]:
        if holder.has(section):
            node = holder.value[section]
            for broken in [node] if node.broken else [item for item in node.value if item.broken]:
                self._lose(section, broken)
        return holder.items(section)

    def _edit(self, root: Node) -> None:
        remove, change, add = (self._by_section(root, verb) for verb in _EDITS)
        for section in reversed(self.sections):  # routes first, while their cities are still there
            index = _Index(section, self.sections[section])
            for item in remove[section]:
                self._remove(index, item)
            for item in change[section]:
                self._change(index, item)
            self.sections[section] = [entry for entry in index.entries if entry is not None]
        if self.removed_cities:
            routes = self.sections["routes"]
            self.sections["routes"] = [
                route for route in routes if self.removed_cities.keys().isdisjoint(_names(route))
            ]
        for section, items in add.items():
            self.sections[section] += items
        for city in add.get("cities", ()):
            self.removed_cities.pop(tidy(city.value_of("name", "")), None)

    def _by_section(self, root: Node, verb: str) -> dict[str, list[Node]]:
        """An edit has the file's own headings, or is one list in which each entry's form tells what it is."""
        items: dict[str, list[Node]] = {section: [] for section in self.sections}
        edit = root.value.get(verb)
        if edit is None:
            lost = root.stray
        elif type(edit.value) is dict:
            items = {section: self._listed(edit, section) for section in self.sections}
            lost = not edit.sound()
        else:
            for item in edit.items():
                items[self._section_of(item)].append(item)
            lost = edit.broken or len(edit.items()) < len(edit.value)
        for section in self.sections if lost else ():
            self._lose(section, edit or root)
        return items

    def _section_of(self, item: Node) -> str:
        if self._kind == "map":
            return "cities" if type(item.value) is str or item.has("name") else "routes"
        return "tours" if item.has("cities") or (type(item.value) is list and len(item.value) > 2) else "tickets"

    def _matches(self, index: "_Index", item: Node, verb: str) -> list[int]:
        if not item.whole:
            self.unsure.add(index.section)
            return []
        places = index.places(item)
        if not places:
            if not self.lost[index.section]:
                message = f"this game inherits no {index.describe(item)} to {verb}"
                self._context.found.append(NOTHING_TO_EDIT.at(item.span, message, index.suggest(item, verb)))
            self.unsure.add(index.section)
        return places

    def _remove(self, index: "_Index", item: Node) -> None:
        places = self._matches(index, item, "remove")
        fitting = [place for place in places if self._fits(index.entry(place), item, ("kind", "length", "points"))]
        if index.section == "routes" and item.items("color"):
            gone = [self._remove_lane(index, fitting, color_word(color.value)) for color in item.items("color")]
            fitting = fitting if all(gone) else []
        else:
            for place in fitting:
                if index.section == "cities":
                    self.removed_cities[_names(index.entry(place))[0]] = item
                index.entries[place] = None
        if places and not fitting:
            message = f"no inherited {index.describe(item)} fits all that is written here"
            help = "only its cities are needed; any kind, color, length or points must be as in the base"
            self._context.found.append(NOTHING_TO_EDIT.at(item.span, message, help))
            self.unsure.add(index.section)

    def _remove_lane(self, index: "_Index", places: list[int], color: str) -> bool:
        for place in places:
            route = index.entries[place]
            if route is not None and color in (colors := _colors(route)):
                lanes = [lane for at, lane in enumerate(route.items("color")) if at != colors.index(color)]
                rest = (
                    route.with_value(route.value | {"color": route.value["color"].with_value(lanes)}) if lanes else None
                )
                index.entries[place] = rest
                return True
        return False

    def _change(self, index: "_Index", item: Node) -> None:
        places = self._matches(index, item, "change")
        # Between several routes, these keys pick one. Otherwise they are what is to change.
        for key in ("kind", "color", "length") if index.section == "routes" else ():
            if len(places) > 1:
                places = [place for place in places if self._fits(index.entry(place), item, (key,))] or places
        if len(places) > 1:
            lines = listed(str(index.entry(place).span) for place in places[:5])
            message = f"this game inherits more than one {index.describe(item)}: at {lines}"
            help = "give the kind of the one that you mean; or remove it, and add it as it should be"
            self._context.found.append(UNCLEAR_EDIT.at(item.span, message, help))
            self.unsure.add(index.section)
        elif places:
            index.entries[places[0]] = _changed(index.entry(places[0]), item)

    def _fits(self, entry: Node, item: Node, keys: Iterable[str]) -> bool:
        for key in keys:
            wanted = item.value_of(key)
            if wanted is None:
                continue
            if key == "kind":
                fits = fold(wanted) == fold(entry.value_of("kind", self._context.implied_kind(entry) or ""))
            else:
                fits = _colors(item) == _colors(entry) if key == "color" else wanted == entry.value_of(key)
            if not fits:
                return False
        return True


def _colors(route: Node) -> list[str]:
    return [color_word(color.value) for color in route.items("color")] or [GRAY]


def _changed(entry: Node, change: Node) -> Node:
    """The entry with the change's keys. It is now at the change, since that is what the designer can edit."""
    values = dict(entry.value)
    for place, other in (_PLACES, _PLACES[::-1]):
        if place & change.value.keys():
            values = {key: value for key, value in values.items() if key not in other}
    # Its names stay as the base wrote them: so does its direction, to which `bend` is relative.
    values |= {key: node for key, node in change.value.items() if key not in ("name", "from", "to", "cities")}
    if change.has("numbers"):
        own = {fold(name) for name in change.entries("numbers")}
        kept = {name: node for name, node in entry.entries("numbers").items() if fold(name) not in own}
        values["numbers"] = change.value["numbers"].with_value(kept | change.entries("numbers"))
    changed = change.with_value(values)
    changed.whole, changed.stray = entry.whole, entry.stray
    return changed


def _names(item: Node) -> list[str]:
    """The cities that an entry or an edit names."""
    if type(item.value) is dict:
        nodes = [node for key in ("name", "from", "to", "cities") for node in item.items(key)]
    else:
        nodes = item.items()
    return [tidy(node.value) for node in nodes]


class _Index:
    """Finds a section's entries by their cities, in either direction. A removed entry becomes None."""

    def __init__(self, section: str, entries: list[Node]) -> None:
        self.section = section
        self.entries: list[Node | None] = list(entries)
        self._places: dict[Key, list[int]] = {}
        self._known: dict[str, None] = {}
        self._suggestions_left = 100  # each searches every known name
        for place, entry in enumerate(entries):
            self._places.setdefault(self._key(_names(entry)), []).append(place)
            self._known.update(dict.fromkeys(_names(entry)))

    def entry(self, place: int) -> Node:
        entry = self.entries[place]
        assert entry is not None
        return entry

    def places(self, item: Node) -> list[int]:
        return [place for place in self._places.get(self._key(_names(item)), ()) if self.entries[place] is not None]

    def describe(self, item: Node) -> str:
        lead = {"cities": "city named", "routes": "route between", "tickets": "ticket between", "tours": "tour of"}
        return f"{lead[self.section]} {listed(map(quoted, _names(item)))}"

    def suggest(self, item: Node, verb: str) -> str:
        names = _names(item)
        if self._key(names) in self._places:
            return "an earlier entry under remove: has taken it away"
        otherwise = "if it is new, put it under add:" if verb == "change" else ""
        self._suggestions_left -= 1
        if self._suggestions_left < 0:
            return otherwise
        if self.section == "cities":
            return did_you_mean(names[0], self._known, otherwise)
        meant = [nearest(name, self._known) or name for name in names]
        return f"did you mean {listed(map(quoted, meant))}?" if self._key(meant) in self._places else otherwise

    @staticmethod
    def _key(names: list[str]) -> Key:
        key = tuple(map(loose, names))
        return min(key, key[::-1])
