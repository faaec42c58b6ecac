"""The cities of a map."""

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.loader import limits
from rulesdsl.compiler.loader.board_tokens import TokenIndex
from rulesdsl.compiler.loader.context import Context
from rulesdsl.compiler.loader.key_errors import BAD_NAME, MISSING_KEY
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.validation import BAD_VALUE
from rulesdsl.compiler.loader.vocabulary import UNKNOWN_CITY, DeclaredNames
from rulesdsl.compiler.model.board import City, CityPlacement
from rulesdsl.compiler.model.names import loose, quoted, tidy

_ADD = "add:\n  cities: [{name: %s, lat: 42.7, lon: -73.8}]\n"
REPEATED_CITY = Rule(
    "repeated-city",
    "error",
    "Two cities have the same name, or names that differ only in case, spacing or Unicode form.",
    "Players could not tell them apart, and routes meant for one place would be split between two.",
    "delete one of them; if they are two places, give them different names",
    bad={"map.yaml": _ADD % "New york"},
    good={"map.yaml": _ADD % "Albany" + "  routes: [{from: Albany, to: New York, length: 1}]\n"},
)


class Gazetteer:
    """The cities, and the way from a name to one of them."""

    def __init__(self, entries: list[YamlNode], lost: list[str], tokens: TokenIndex, context: Context) -> None:
        self.cities: list[City] = []
        self.regions_named: dict[int, YamlNode] = {}  # by city
        self._tokens = tokens
        self._context = context
        self._ids: dict[str, int] = {}
        self._by_key: dict[str, City] = {}
        self._place_keys: tuple[str, YamlNode] | None = None
        lost = list(lost)
        for entry in entries:
            if len(self.cities) == limits.CITIES:
                message = f"a map may have at most {limits.CITIES:,} cities"
                context.report(limits.TOO_LARGE.at(entry.span, message), "cities")
                lost.append("")
                break
            if not self._add(entry):
                lost.append(entry.written if entry.broken or entry.has("name") or entry.unplaced else "")
                context.damaged.add("cities")
        self.names = DeclaredNames(UNKNOWN_CITY, "city", self._ids, tidy)
        self.names.lost = lost

    def knows(self, name: str) -> bool:
        return tidy(name) in self._ids

    def find(self, node: YamlNode | None) -> int | None:
        """None if the name is missing, broken or unknown."""
        name = None if node is None else self.names.find(node.value, node.span)
        return None if name is None else self._ids[name]

    def guess(self, node: YamlNode | None) -> int | None:
        """The city that an unknown name is most likely a slip for."""
        name = None if node is None else self.names.nearest(node.value)
        return None if name is None else self._ids[name]

    def _add(self, entry: YamlNode) -> bool:
        """Whether its name could be read. With that, a city is known whatever else is wrong with it."""
        tags, numbers, sound = self._context.extras(entry, "city")
        written = entry.get("name")
        if written is None:
            return False
        name = tidy(written.value)
        if not loose(name):
            self._context.found.append(BAD_NAME.at(written.span, "this name has only invisible characters", "type one"))
            return False
        if not (sound and entry.sound("region", "dead-end")):
            self._context.damaged.add("cities")
        first = self._by_key.get(loose(name))
        if first is None:
            city = City(len(self.cities), name, tags, numbers, self._layout(entry), entry.origin())
            city = city._replace(
                dead_end=entry.value_of("dead-end", False),
                shows=self._tokens.shown(entry, "cities"),
                tokens=self._tokens.placed(entry, "cities"),
            )
            if region := entry.get("region"):
                self.regions_named[city.id] = region
            first = self._by_key[loose(name)] = city
            self.cities.append(city)
        else:
            where = first.origin.of("name")
            if tidy(first.name) == name and where.source.text[where.start : where.end].isascii():
                message = f"{quoted(name)} is already listed, at {where}"
            else:
                message = (
                    f"{quoted(name)} and {quoted(first.name)}, at {where}, differ at most in case, spacing or form"
                )
            help = "" if where.source is written.source else "to alter an inherited city, put it under change:"
            self._context.report(REPEATED_CITY.at(written.span, message, help), "cities")
        self._ids[name] = first.id
        return True

    def _layout(self, entry: YamlNode) -> CityPlacement:
        place: dict[str, float] = {}
        for pair in (("lat", "lon"), ("x", "y")):
            given = [key for key in pair if entry.has(key)]
            if len(given) == 1 and entry.whole:
                message = f'this city has "{given[0]}" but no "{pair[given[0] == pair[0]]}"'
                self._context.found.append(MISSING_KEY.at(entry.span, message, "give both, or neither"))
            elif all(map(entry.get, pair)) and self._is_like_the_rest(entry.value[pair[0]], " and ".join(pair)):
                place = {key: float(entry.value_of(key)) for key in pair}
        dx, dy = (
            [float(each.value) for each in entry.items("shift")]
            if entry.get("shift") and entry.sound("shift")
            else (0.0, 0.0)
        )
        return CityPlacement(
            place.get("lat"), place.get("lon"), place.get("x"), place.get("y"), (dx, dy), entry.value_of("label")
        )

    def _is_like_the_rest(self, node: YamlNode, keys: str) -> bool:
        """Degrees and a drawing's own units can't be put on one picture."""
        if self._place_keys is None:
            self._place_keys = keys, node
        first_keys, first = self._place_keys
        if keys != first_keys:
            message = f"this city is placed by {keys}, but {first_keys} are used at {first.span}"
            self._context.found.append(BAD_VALUE.at(node.key_span, message, "place every city in the same way"))
        return keys == first_keys
