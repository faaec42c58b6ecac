"""The shape of the map: whether it hangs together, and whether a city or a color stands out."""

from collections import Counter
from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.text import counted
from rulesdsl.compiler.analysis.averages import median
from rulesdsl.compiler.analysis.paths import Network
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame, own_file, setting
from rulesdsl.compiler.checks.player_bounds import PlayerBounds, with_stand_ins
from rulesdsl.compiler.checks.wording import city_names
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.game import Game

_HONOLULU = "name: Honolulu, lat: 21.31, lon: -157.86"
_HAWAII = [_HONOLULU, "name: Hilo, lat: 19.73, lon: -155.09"]
_IN_HAWAII = "from: Honolulu, to: Hilo, length: 2, color: gray"
_TO_HAWAII = "from: Honolulu, to: San Francisco, length: 6, color: gray"
_TO_KYIV = ["from: Kyiv, to: Moskva, kind: train, length: 1, color: gray"]
_FROM_DENVER = [f"from: Denver, to: {city}, length: 6, color: " for city in ("Seattle", "Chicago", "Houston")]

EMPTY_MAP = Rule(
    "empty-map",
    "error",
    "The map has no routes.",
    "There is nothing to play on. A game that is only a base for others has no map.yaml at all.",
    "list the routes under `routes`, or delete map.yaml",
    bad={"map.yaml": "cities:\n  - {name: Oslo}\nroutes: []\n"},
    good={},
    base="classic",
)
ISOLATED_CITY = Rule(
    "isolated-city",
    "warning",
    "A city has no route.",
    "Nobody can reach it. Either its routes are missing, or they spell it another way.",
    "add a route to it, or remove it",
    bad=examples.added(cities=[_HONOLULU]),
    good=examples.added(cities=[_HONOLULU], routes=[_TO_HAWAII]),
)
SPLIT_BOARD = Rule(
    "split-board",
    "warning",
    "The board is in parts that no route joins.",
    "A route is probably missing.",
    "add a route between the parts",
    bad=examples.added(cities=_HAWAII, routes=[_IN_HAWAII]),
    good=examples.added(cities=_HAWAII, routes=[_IN_HAWAII, _TO_HAWAII]),
)
ODD_CITY = Rule(
    "odd-city",
    "warning",
    "A city lacks the kind of route that others with its tag have, such as a port with no ship route.",
    "Lint learns from the board which tags go with which kinds of route, and speaks only of exceptions.",
    "add the missing route, correct a route's kind, or remove the tag",
    bad=examples.added(cities=["name: Kyiv, lat: 50.5, lon: 30.5, tags: [port]"], routes=_TO_KYIV),
    good=examples.added(cities=["name: Kyiv, lat: 50.5, lon: 30.5"], routes=_TO_KYIV),
    base="world",
)
COLOR_BALANCE = Rule(
    "color-balance",
    "warning",
    "A color has far more or far fewer spaces than the rest.",
    "Cards of a rare color are of little use, and those of a common one are fought over. Gray is not counted, colors "
    "are weighed by how many cards they have, and boards with under 10 spaces of a color are not judged.",
    "recolor some routes",
    bad=examples.added(routes=[route + "red" for route in _FROM_DENVER]),
    good=examples.added(routes=[a + b for a, b in zip(_FROM_DENVER, ("red", "blue", "green"), strict=True)]),
)

_FEWEST_TAGGED = 6
_FEWEST_SPACES = 10
_FEWEST_COLORS = 4
_LOPSIDED = 1.5


def check_board(game: Game, bounds: PlayerBounds) -> Iterator[Diagnostic]:
    if not game.has_board or game.stand_ins is None:
        return
    if not with_stand_ins(game):
        yield EMPTY_MAP.at(blame(game, own_file(game, "map")), "the map has no routes")
        return
    yield from _check_parts(game)
    if not game.damaged & {"settings", "cities"}:
        yield from _check_tagged_cities(game)
        if not game.damaged & {"cards", "routes"} and not bounds.too_long:
            yield from _check_colors(game)


def _check_parts(game: Game) -> Iterator[Diagnostic]:
    for part in Network(game.cities, with_stand_ins(game)).parts()[1:]:
        span = blame(game, *(game.cities[city].origin.of("name") for city in part), own_file(game, "map"))
        if len(part) == 1:
            yield ISOLATED_CITY.at(span, f"no route reaches {city_names(game, part)}")
        else:
            yield SPLIT_BOARD.at(span, f"no route joins {city_names(game, part)} to the rest of the board")


def _check_tagged_cities(game: Game) -> Iterator[Diagnostic]:
    kinds: dict[int, set[str]] = {}
    for route in with_stand_ins(game):
        for end in route.cities:
            kinds.setdefault(end, set()).add(route.kind)
    cities = [city for city in game.cities if city.id in kinds]
    everywhere = Counter(kind for city in cities for kind in kinds[city.id])
    tagged = Counter(tag for city in cities for tag in city.tags)
    together = Counter((tag, kind) for city in cities for tag in city.tags for kind in kinds[city.id])
    goes_with: dict[str, list[str]] = {}
    for (tag, kind), count in sorted(together.items()):
        nearly_all = tagged[tag] >= _FEWEST_TAGGED and 0 < tagged[tag] - count <= max(1, tagged[tag] // 8)
        # Most ports have a train route too, but so do most other cities: that is not what the tag is about.
        if nearly_all and 2 * (everywhere[kind] - count) < len(cities) - tagged[tag]:
            goes_with.setdefault(tag, []).append(kind)
    for city in cities:
        for tag in sorted(city.tags):
            for kind in (kind for kind in goes_with.get(tag, ()) if kind not in kinds[city.id]):
                yield ODD_CITY.at(
                    blame(game, city.origin.of("tags"), own_file(game, "map")),
                    f'"{city.name}" is tagged {tag} but has no {kind} route, '
                    f"unlike {together[tag, kind]} of the {tagged[tag]} {tag} cities",
                )


def _check_colors(game: Game) -> Iterator[Diagnostic]:
    spaces, worth = Counter[str](), Counter[str]()
    for route in game.routes:
        spaces[route.color] += route.length
    for card in game.cards:
        worth[card.color or GRAY] += card.copies * card.value
    colors = [color for color in game.settings.colors if worth[color]]
    if len(colors) < _FEWEST_COLORS or median(spaces[color] for color in colors) < _FEWEST_SPACES:
        return
    usual = median(spaces[color] for color in colors)
    spaces_per_card = median(spaces[color] / worth[color] for color in colors)
    # A color is in order if it matches the others either outright or for the cards that it has.
    expected = {
        color: min(usual, spaces_per_card * worth[color], key=lambda n: abs(n - spaces[color])) for color in colors
    }
    scatter = median(abs(spaces[color] - expected[color]) for color in colors)
    for color in colors:
        low, high = sorted((spaces[color], expected[color]))
        if high <= _LOPSIDED * low or high - low < max(_FEWEST_SPACES, 5 * scatter):
            continue
        routes = (route.origin.of("color") for route in game.routes if route.color == color)
        yield COLOR_BALANCE.at(
            blame(game, *routes, setting(game, "colors"), own_file(game, "map")),
            f"the board has {counted(spaces[color], f'{color} space')}, but about {usual:.0f} of each other color",
            f"give some {color} routes another color" if spaces[color] > usual else f"make more routes {color}",
        )
