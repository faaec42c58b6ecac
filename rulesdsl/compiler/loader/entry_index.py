"""Finding the inherited entry that an edit speaks of."""

from rulesdsl.common.diagnostics.suggest import did_you_mean, nearest
from rulesdsl.common.text import listed
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.model.names import loose, quoted, tidy

Key = tuple[str, ...]

_MOST_COMPARED = 300_000  # pairs of names, in looking for near matches


def has_choice_of_ends(ticket: YamlNode) -> bool:
    return type(ticket.value_of("to")) in (list, dict)


def cities_named(item: YamlNode) -> list[str]:
    """The cities that an entry or an edit names."""
    if has_choice_of_ends(item):  # in any order
        ends = item.value["to"]
        names = list(ends.value) if type(ends.value) is dict else [end.value for end in ends.items()]
        return [*(tidy(start.value) for start in item.items("from")), *sorted(map(tidy, names), key=loose)]
    if type(item.value) is dict:
        nodes = [node for key in ("name", "from", "to", "cities") for node in item.items(key)]
    else:
        nodes = item.items()
    return [tidy(node.value) for node in nodes]


class EntryIndex:
    """Finds a section's entries by their cities, in either direction. A removed entry becomes None."""

    def __init__(self, section: str, entries: list[YamlNode]) -> None:
        self.section = section
        self.entries: list[YamlNode | None] = list(entries)
        self._places: dict[Key, list[int]] = {}
        self._known: dict[str, None] = {}
        self.misses = 0  # edits that found no entry
        for place, entry in enumerate(entries):
            self._places.setdefault(self._key(cities_named(entry)), []).append(place)
            self._known.update(dict.fromkeys(cities_named(entry)))

    def entry(self, place: int) -> YamlNode:
        entry = self.entries[place]
        assert entry is not None
        return entry

    def places(self, item: YamlNode) -> list[int]:
        return [
            place for place in self._places.get(self._key(cities_named(item)), ()) if self.entries[place] is not None
        ]

    def describe(self, item: YamlNode) -> str:
        lead = {"cities": "city named", "routes": "route between", "tickets": "ticket between", "tours": "tour of"}
        lead["regions"] = "region named"
        return f"{lead[self.section]} {listed(map(quoted, cities_named(item)))}"

    def suggest(self, item: YamlNode, verb: str) -> str:
        names = cities_named(item)
        if self._key(names) in self._places:
            return "an earlier entry under remove: has taken it away"
        otherwise = "if it is new, put it under add:" if verb == "change" else ""
        if self.misses * len(names) * len(self._known) > _MOST_COMPARED:
            return otherwise
        if self.section in ("cities", "regions"):
            return did_you_mean(names[0], self._known, otherwise)
        meant = [nearest(name, self._known) or name for name in names]
        return f"did you mean {listed(map(quoted, meant))}?" if self._key(meant) in self._places else otherwise

    @staticmethod
    def _key(names: list[str]) -> Key:
        key = tuple(map(loose, names))
        return min(key, key[::-1])
