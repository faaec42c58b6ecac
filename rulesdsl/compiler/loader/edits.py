"""The entries of a map or of a ticket deck, as `remove:`, `change:` and `add:` leave them."""

from collections.abc import Iterable

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.context import Context, color_word
from rulesdsl.compiler.loader.entry_index import EntryIndex, cities_named, has_choice_of_ends
from rulesdsl.compiler.loader.key_errors import MISSING_KEY
from rulesdsl.compiler.loader.limits import TOO_LARGE
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.game import Part
from rulesdsl.compiler.model.names import fold, loose, tidy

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

MOST_UNKNOWN = 100  # in one list of edits
_EDITS = ("remove", "change", "add")
_SECTIONS = {"map": ("cities", "routes", "regions"), "tickets": ("tickets", "tours")}
_PART: dict[str, Part] = {
    "cities": "cities",
    "routes": "routes",
    "tickets": "tickets",
    "tours": "tickets",
    "regions": "cities",
}
_PLACES = ({"lat", "lon"}, {"x", "y"})


def too_many_unknown(span: Span) -> Diagnostic:
    message = f"more than {MOST_UNKNOWN} edits name nothing that is inherited: the rest are not listed"
    return TOO_LARGE.at(span, message, "check what the game extends, mend those reported, and run lint again")


class Entries:
    """The lists of one kind of file. Entries are still nodes: names are resolved once all edits are made."""

    def __init__(self, kind: str, context: Context) -> None:
        self.sections: dict[str, list[YamlNode]] = {section: [] for section in _SECTIONS[kind]}
        self.present = False
        self.replaced_by: YamlNode | None = None  # the last file that was written in full
        self.removed_cities: dict[str, YamlNode] = {}
        self.lost: dict[str, list[str]] = {section: [] for section in self.sections}  # the text of what was unreadable
        self.unsure: set[str] = set()  # the sections that are not as the designer meant
        self._kind = kind
        self._context = context

    def apply(self, root: YamlNode) -> None:
        self.present = True
        edits = [key for key in _EDITS if root.has(key)]
        in_full = [section for section in self.sections if root.has(section)]
        if edits and in_full:
            message = f'"{in_full[0]}" replaces the inherited {self._kind}.yaml, but "{edits[0]}" edits it'
            help = f'to edit, move "{in_full[0]}" under add:; to replace, list everything and delete "{edits[0]}"'
            self._context.found.append(UNCLEAR_EDIT.at(root.value[in_full[0]].key_span, message, help))
            self._lose_all()
        elif in_full == ["regions"] and not root.stray:
            message = 'this map.yaml has "regions" but no "cities" or "routes"'
            help = 'list those too; or, to keep an inherited map, put "regions" under add:'
            self._context.found.append(MISSING_KEY.at(root.value["regions"].key_span, message, help))
            self._lose_all()
        elif in_full:
            self._replace(root)
        elif root.broken or (root.stray and not edits):
            self._lose_all()
        else:
            self._edit(root)

    def lose_inherited(self) -> None:
        """For a game whose base could not be read."""
        for section in self.sections:
            self._lose(section, "")

    def parts_damaged(self) -> set[Part]:
        return {_PART[section] for section in self.unsure}

    def _clear(self) -> None:
        for section in self.sections:
            self.sections[section], self.lost[section] = [], []
        self.unsure.clear()
        self.removed_cities.clear()

    def _lose_all(self) -> None:
        self._clear()
        self.lose_inherited()

    def _lose(self, section: str, *texts: str) -> None:
        self.lost[section] += texts
        self.unsure.add(section)

    def _replace(self, root: YamlNode) -> None:
        self._clear()
        self.replaced_by = root
        for section in self.sections:
            self.sections[section] = self._listed(root, section)
            if root.stray:
                self._lose(section, *root.unplaced)
        if self._kind == "map" and not root.stray:
            for section, other in (("cities", "routes"), ("routes", "cities")):
                if root.has(section):
                    continue
                self._lose(section, "")
                if root.get(other):
                    message = f'this map.yaml has "{other}" but no "{section}"'
                    help = f'list the {section} too; or, to keep an inherited map, put "{other}" under add:'
                    self._context.found.append(MISSING_KEY.at(root.value[other].key_span, message, help))

    def _listed(self, holder: YamlNode, section: str) -> list[YamlNode]:
        if holder.has(section):
            node = holder.value[section]
            for broken in [node] if node.broken else [item for item in node.value if item.broken]:
                self._lose(section, "" if broken is node else broken.written)
        return holder.items(section)

    def _edit(self, root: YamlNode) -> None:
        remove, change, add = (self._by_section(root, verb) for verb in _EDITS)
        if self._kind == "map":
            self._list_regions([*remove["regions"], *change["regions"]])
        for section in reversed(self.sections):  # routes first, while their cities are still there
            index = EntryIndex(section, self.sections[section])
            for item in remove[section]:
                self._remove(index, item)
            for item in change[section]:
                self._change(index, item)
            self.sections[section] = [entry for entry in index.entries if entry is not None]
        if self.removed_cities:
            routes = self.sections["routes"]
            self.sections["routes"] = [
                route for route in routes if self.removed_cities.keys().isdisjoint(cities_named(route))
            ]
        for section, items in add.items():
            self.sections[section] += items
        for city in add.get("cities", ()):
            self.removed_cities.pop(tidy(city.value_of("name", "")), None)

    def _list_regions(self, edits: list[YamlNode]) -> None:
        """Gives an entry to each edited region that only its cities had named."""
        unlisted = {loose(name) for edit in edits for name in cities_named(edit)}
        unlisted -= {loose(name) for entry in self.sections["regions"] for name in cities_named(entry)}
        for city in self.sections["cities"] if unlisted else ():
            if (name := city.get("region")) and loose(name.value) in unlisted:
                unlisted.remove(loose(name.value))
                self.sections["regions"].append(name.with_value({"name": name}))

    def _leave_region(self, name: str) -> None:
        self.sections["cities"] = [
            city.with_value({key: node for key, node in city.value.items() if key != "region"})
            if loose(city.value_of("region", "")) == loose(name)
            else city
            for city in self.sections["cities"]
        ]

    def _by_section(self, root: YamlNode, verb: str) -> dict[str, list[YamlNode]]:
        """An edit has the file's own headings, or is one list in which each entry's form tells what it is."""
        items: dict[str, list[YamlNode]] = {section: [] for section in self.sections}
        edit = root.value.get(verb)
        if edit is None:
            lost = root.unplaced if root.stray else ()
        elif type(edit.value) is dict:
            items = {section: self._listed(edit, section) for section in self.sections}
            lost = edit.unplaced
        else:
            for item in edit.items():
                items[self._section_of(item)].append(item)
            lost = tuple(node.written for node in ([edit] if edit.broken else edit.value) if node.broken)
        for section in self.sections if lost else ():
            self._lose(section, *lost)
        return items

    def _section_of(self, item: YamlNode) -> str:
        if self._kind == "map":
            return "cities" if type(item.value) is str or item.has("name") else "routes"
        return "tours" if item.has("cities") or (type(item.value) is list and len(item.value) > 2) else "tickets"

    def _matches(self, index: EntryIndex, item: YamlNode, verb: str) -> list[int]:
        if not item.whole:
            self.unsure.add(index.section)
            return []
        places = index.places(item)
        if not places:
            index.misses += 1
            if index.misses == MOST_UNKNOWN + 1 and not self.lost[index.section]:
                self._context.found.append(too_many_unknown(item.span))
            elif index.misses <= MOST_UNKNOWN and not self.lost[index.section]:
                message = f"this game inherits no {index.describe(item)} to {verb}"
                self._context.found.append(NOTHING_TO_EDIT.at(item.span, message, index.suggest(item, verb)))
            self.unsure.add(index.section)
        return places

    def _remove(self, index: EntryIndex, item: YamlNode) -> None:
        places = self._matches(index, item, "remove")
        fitting = [place for place in places if self._fits(index.entry(place), item, ("kind", "length", "points"))]
        if index.section == "routes" and item.items("color"):
            gone = [self._remove_lane(index, fitting, color_word(color.value)) for color in item.items("color")]
            fitting = fitting if all(gone) else []
        else:
            for place in fitting:
                if index.section == "cities":
                    self.removed_cities[cities_named(index.entry(place))[0]] = item
                elif index.section == "regions":
                    self._leave_region(cities_named(index.entry(place))[0])
                index.entries[place] = None
        if places and not fitting:
            message = f"no inherited {index.describe(item)} fits all that is written here"
            help = "only its cities are needed; any kind, color, length or points must be as in the base"
            self._context.found.append(NOTHING_TO_EDIT.at(item.span, message, help))
            self.unsure.add(index.section)

    def _remove_lane(self, index: EntryIndex, places: list[int], color: str) -> bool:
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

    def _change(self, index: EntryIndex, item: YamlNode) -> None:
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

    def _fits(self, entry: YamlNode, item: YamlNode, keys: Iterable[str]) -> bool:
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


def _colors(route: YamlNode) -> list[str]:
    return [color_word(color.value) for color in route.items("color")] or [GRAY]


def _changed(entry: YamlNode, change: YamlNode) -> YamlNode:
    """The entry with the change's keys. It is now at the change, since that is what the designer can edit."""
    values = dict(entry.value)
    for place, other in (_PLACES, _PLACES[::-1]):
        if place & change.value.keys():
            values = {key: value for key, value in values.items() if key not in other}
    # Its names stay as the base wrote them: so does its direction, to which `bend` is relative.
    values |= {key: node for key, node in change.value.items() if key not in ("name", "from", "to", "cities")}
    if has_choice_of_ends(change) and (change.has("points") or type(change.value_of("to")) is dict):
        if not change.has("points"):
            values.pop("points", None)
        values |= {key: change.value[key] for key in ("from", "to")}
    if change.has("numbers"):
        own = {fold(name) for name in change.entries("numbers")}
        kept = {name: node for name, node in entry.entries("numbers").items() if fold(name) not in own}
        values["numbers"] = change.value["numbers"].with_value(kept | change.entries("numbers"))
    changed = change.with_value(values)
    changed.whole, changed.stray = entry.whole, entry.stray
    return changed
