"""A network without crossings, shaped like the published boards. docs/suggest.md has their figures."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import counted, listed
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.analysis.averages import median
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.clauses import Check, Cost, Use
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from rulesdsl.tools.authoring.starter.base_requirements import numbers_for, scored_values
from rulesdsl.tools.suggest.colors import LaneToColor, choose_colors, lanes_of
from rulesdsl.tools.suggest.leftovers import left_to_the_designer
from rulesdsl.tools.suggest.planar_graph import Pair, PlanarGraph, pair_of
from rulesdsl.tools.suggest.terrain import Terrain

_PAIRS_A_CITY = 2.1
_DOUBLES = 0.3  # of the pairs
_SPACES_A_PIECE = 1.38  # with the most players
_MEAN_LENGTH = (1.8, 3.6)
_EVENING = 0.75  # lengths grow as this power of distance, since real towns cluster more than a board's may
_LONGEST_ON_LAND, _LONGEST_AT_SEA = 6, 8
_MOSTLY = 0.5
_MOST_CITIES = 300


def suggest_routes(editor: GameEditor, rng: Random) -> list[str]:
    game = editor.game
    if not 3 <= len(game.cities) <= _MOST_CITIES:
        hint = '. To keep an inherited map, put "cities" under add:' if len(game.cities) < 3 else ""
        raise CannotRun(
            f"routes can be suggested for 3 to {_MOST_CITIES} cities, and this map has {len(game.cities)}{hint}"
        )
    plan = _NetworkPlan(game, rng)
    if not plan.new:
        return [f"The board has {counted(len(plan.written), 'route')}, enough for its {len(game.cities)} cities."]
    entries = [plan.entry(pair) for pair in plan.new]
    editor.add("routes", *sorted(entries, key=lambda entry: (str(entry["from"]), str(entry["to"]))))
    ports = _tag_ports(editor, {city for pair in plan.at_sea for city in pair})
    return [*plan.reasons(), *ports, *_shared_places(game), *left_to_the_designer(game, entries)]


def _shared_places(game: Game) -> list[str]:
    at_place: dict[tuple[float | None, ...], list[str]] = {}
    for city in game.cities:
        place = city.layout
        at_place.setdefault((place.lat, place.lon, place.x, place.y), []).append(city.name)
    return [
        f"Doubtful: {listed(names)} have the same place, so their routes may cross in print. Move them apart."
        for names in at_place.values()
        if len(names) > 1
    ]


class _NetworkPlan:
    """The first kind of piece runs on land, and the second, if there is one, over water."""

    def __init__(self, game: Game, rng: Random) -> None:
        self._game, self._terrain = game, Terrain(game)
        self._kinds = [kind for kind, stock in game.settings.pieces.items() if stock] or list(game.settings.pieces)
        self._wanted = round(_SPACES_A_PIECE * game.settings.kept_pieces * game.settings.max_players)
        self.written = {pair_of(route.cities): route.length for route in game.routes}
        self._graph = graph = PlanarGraph(self._terrain.points, self.written)
        graph.triangulate()
        has_ships = len(self._kinds) > 1
        self._water = {pair: self._terrain.water_between(*pair, along_coast=has_ships) for pair in graph.pairs}
        usual = median(map(graph.distance, graph.pairs)) or 1
        dislike = {
            pair: 0.12 * graph.distance(pair) / usual + (-0.1 if has_ships else 0.25) * water + rng.uniform(0, 0.12)
            for pair, water in self._water.items()
        }
        graph.thin(round(_PAIRS_A_CITY * len(game.cities)), dislike.__getitem__)
        self.new = [pair for pair in graph.pairs if pair not in self.written]
        if self.new:
            self.at_sea = self._sea_routes() if has_ships else set()
            self._lengths = self._fitted_lengths()
            self._doubles = self._busiest()
            self._colors = self._colors_of_doubles(rng)

    def _sea_routes(self) -> set[Pair]:
        """Those over water; then the wettest of the rest, until a player can place the ships that they must keep."""
        settings, distance = self._game.settings, self._graph.distance
        least_share = 0.85 * (1 - settings.pieces[self._kinds[0]] / max(settings.kept_pieces, 1))
        afloat = sum(
            distance(pair) for pair in {pair_of(r.cities) for r in self._game.routes if r.kind == self._kinds[1]}
        )
        found: set[Pair] = set()
        ports: set[int] = set()
        while rest := [pair for pair in self.new if pair not in found]:
            pair = max(rest, key=lambda pair: (self._water[pair] + 0.1 * bool(ports & set(pair)), distance(pair)))
            if self._water[pair] < _MOSTLY and afloat >= least_share * sum(map(distance, self._graph.pairs)):
                break
            found.add(pair)
            ports.update(pair)
            afloat += distance(pair)
        return found

    def _fitted_lengths(self) -> dict[Pair, int]:
        """To the scale of the designer's own routes, if there are enough; else so as to give the spaces wanted."""
        reach = {pair: self._graph.distance(pair) ** _EVENING or 1e-9 for pair in self._graph.pairs}
        longest = min(max(self._game.settings.pieces.values()), max(4, self._game.settings.kept_pieces // 5))
        allowed = {
            at_sea: scored_values(self._game, "length", range(1, min(most, longest) + 1))
            for at_sea, most in ((False, _LONGEST_ON_LAND), (True, _LONGEST_AT_SEA))
        }

        def lengths(scale: float) -> dict[Pair, int]:
            return {pair: _closest(allowed[pair in self.at_sea], scale * reach[pair]) for pair in self.new}

        if len(self.written) >= len(self.new):
            return lengths(median(length / reach[pair] for pair, length in self.written.items()))
        mean = min(max(self._wanted / (1 + 0.85 * _DOUBLES) / len(reach), _MEAN_LENGTH[0]), _MEAN_LENGTH[1])
        low, high = 0.0, 10 / median(reach.values())
        for _ in range(24):
            middle = (low + high) / 2
            low, high = (middle, high) if sum(lengths(middle).values()) < mean * len(self.new) else (low, middle)
        return lengths(high)

    def _busiest(self) -> set[Pair]:
        if self._game.settings.max_players < 3:
            return set()
        traffic = self._graph.traffic(lambda pair: (self.written | self._lengths)[pair] + 0.5)
        spaces = sum(self._lengths.values()) + sum(route.length for route in self._game.routes)
        doubles: set[Pair] = set()
        for pair in sorted(self.new, key=lambda pair: -traffic[pair]):
            share = len(doubles) / len(self.new)
            if share >= _DOUBLES + 0.05 or (share >= _DOUBLES - 0.08 and spaces >= self._wanted):
                break
            doubles.add(pair)
            spaces += self._lengths[pair]
        return doubles

    def _colors_of_doubles(self, rng: Random) -> dict[Pair, list[str]]:
        """A double is written as a list of colors, so these can't wait for the next step."""
        pairs = [pair for pair in sorted(self._doubles) if not self._ferry(pair)]
        lanes = [LaneToColor(pair, self._kind(pair), self._lengths[pair]) for pair in pairs for _ in range(2)]
        colors = choose_colors(self._game, lanes_of(self._game)[0], lanes, rng)
        return {pair: colors[2 * place : 2 * place + 2] for place, pair in enumerate(pairs)}

    def _kind(self, pair: Pair) -> str:
        return self._kinds[pair in self.at_sea]

    def _ferry(self, pair: Pair) -> list[str]:
        return _ferry_tags(self._game) if len(self._kinds) == 1 and self._water[pair] >= _MOSTLY else []

    def entry(self, pair: Pair) -> dict[str, Value]:
        start, end = sorted(self._game.cities[city].name for city in pair)
        entry: dict[str, Value] = {"from": start, "to": end}
        if len(self._game.settings.pieces) > 1:
            entry["kind"] = self._kind(pair)
        entry["length"] = self._lengths[pair]
        tags = self._ferry(pair)
        if pair in self._doubles:
            entry["color"] = self._colors.get(pair, [GRAY, GRAY])
        elif tags:
            entry["color"] = GRAY
        extras: Mapping[str, Value] = {"tags": tags, "numbers": numbers_for(self._game, "route", tags)}
        return entry | {key: value for key, value in extras.items() if value}

    def reasons(self) -> list[str]:
        settings = self._game.settings
        spaces = sum(self._lengths[pair] for pair in [*self.new, *self._doubles])
        spaces += sum(route.length for route in self._game.routes)
        degree = 2 * len(self._graph.pairs) / len(self._game.cities)
        by_length = sorted(Counter(self._lengths.values()).items())
        doubles = {0: "None is double.", 1: "The one that most journeys take is double."}.get(
            len(self._doubles), f"The {len(self._doubles)} that most journeys take are double."
        )
        lines = [
            f"{counted(len(self.new), 'new route')}, crossing no other. A city has {degree:.1f} neighbors on average; "
            "the published boards have 3.4 to 4.4.",
            f"Lengths follow distance: {listed(f'{count} of {length}' for length, count in by_length)}.",
            f"{doubles} That makes {spaces} spaces, where "
            f"{settings.max_players} players with {settings.kept_pieces} pieces each want about {self._wanted}.",
        ]
        if not 0.85 <= spaces / self._wanted <= 1.25:
            fitting = round(spaces / _SPACES_A_PIECE / settings.max_players)
            change = "add towns" if spaces < self._wanted else "leave some towns out"
            lines.append(f"For a better fit, give each player about {fitting} pieces in game.yaml, or {change}.")
        return lines + self._water_reasons()

    def _water_reasons(self) -> list[str]:
        if len(self._kinds) == 1:
            ferries = [pair for pair in self.new if self._ferry(pair)]
            return [f"The {len(ferries)} over water are tagged {self._ferry(ferries[0])[0]}."] if ferries else []
        inland = sum(self._water[pair] < _MOSTLY for pair in self.at_sea)
        lines = [f"{len(self.at_sea) - inland} are {self._kinds[1]} routes, being over water or along a coast."]
        if inland:
            lines.append(f"So are {inland} more, as rivers and canals, or players could not use their pieces.")
        return lines


def _closest(lengths: Sequence[int], wanted: float) -> int:
    return min(lengths, key=lambda length: abs(length - wanted))


def _ferry_tags(game: Game) -> list[str]:
    """A ferry is a route whose price asks for wild cards."""
    for clause in game.clauses:
        if isinstance(clause.meaning, Cost) and any(not demand.cards for demand in clause.meaning.demands):
            tags = [use.name for use in clause.uses if (use.what, use.noun) == ("tag", "route")]
            if len(tags) == 1:
                return tags
    return []


def _tag_ports(editor: GameEditor, ports: set[int]) -> list[str]:
    """If the rules read one tag of cities and no city has it yet, it is taken to mark those that ships reach."""
    game = editor.game
    uses = {use for clause in game.clauses if not isinstance(clause.meaning, Check) for use in clause.uses}
    tags = [tag for tag in game.settings.tags.get("city", ()) if Use("tag", "city", tag) in uses]
    if not ports or len(tags) != 1 or any(tags[0] in city.tags for city in game.cities):
        return []
    for city in map(game.cities.__getitem__, sorted(ports)):
        editor.change(city, {"tags": [*sorted(city.tags), tags[0]]})
    return [f"The {len(ports)} cities that they reach are tagged {tags[0]}."]
