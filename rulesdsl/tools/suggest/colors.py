"""Colors for the routes that have none: even by spaces and by length, and varied at each city."""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from rulesdsl.common.text import counted, listed
from rulesdsl.compiler.model.board import GRAY, Route
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.authoring.editing.game_editor import GameEditor
from rulesdsl.tools.suggest.planar_graph import Pair, pair_of

_GRAY_SHARE = 0.25  # of the spaces
_TRIES_A_LANE = 250
_MOST_TRIES = 60_000


class LaneToColor(NamedTuple):
    cities: Pair
    kind: str
    length: int


def lanes_of(game: Game) -> tuple[list[tuple[LaneToColor, str]], list[Route]]:
    """The lanes whose color is written, even as gray; and the routes that have none."""
    written = [(_lane(route), route.color) for route in game.routes if "color" in route.origin.parts]
    return written, [route for route in game.routes if "color" not in route.origin.parts]


def _lane(route: Route) -> LaneToColor:
    return LaneToColor(pair_of(route.cities), route.kind, route.length)


def suggest_colors(editor: GameEditor, rng: Random) -> list[str]:
    written, blank = lanes_of(editor.game)
    colors = choose_colors(editor.game, written, [_lane(route) for route in blank], rng)
    editor.change_each((route, {"color": color}) for route, color in zip(blank, colors, strict=True))
    lanes = [*written, *zip(map(_lane, blank), colors, strict=True)]
    spaces = Counter[str]()
    for lane, color in lanes:
        spaces[color] += lane.length
    at_cities = Counter((city, color) for lane, color in lanes for city in lane.cities if color != GRAY)
    repeats = len({city for (city, _), count in at_cities.items() if count > 1})
    return [
        f"Colored {counted(len(blank), 'route')}."
        if blank
        else "Every route has its color already. Delete a route's `color` to have it chosen again.",
        f"Spaces: {listed(f'{spaces[color]} {color}' for color in (*editor.game.settings.colors, GRAY))}.",
        f"Cities with two routes of one color: {repeats or 'none'}.",
    ]


def choose_colors(
    game: Game, written: Sequence[tuple[LaneToColor, str]], blank: Sequence[LaneToColor], rng: Random
) -> list[str]:
    """One for each blank lane, by local search. Gray goes to the shortest, as on the published boards."""
    balance = _Balance(game)
    for lane, color in written:
        balance.change(lane, color, 1)
    gray = _gray_pairs(written, blank, rng) if balance.colors else {lane.cities for lane in blank}
    colors = [GRAY if lane.cities in gray else rng.choice(balance.colors) for lane in blank]
    for lane, color in zip(blank, colors, strict=True):
        balance.change(lane, color, 1)
    free = [place for place, color in enumerate(colors) if color != GRAY]

    def recolor(changes: dict[int, str]) -> float:
        cost = 0.0
        for place, color in changes.items():
            cost += balance.change(blank[place], colors[place], -1) + balance.change(blank[place], color, 1)
            colors[place] = color
        return cost

    tries = min(_TRIES_A_LANE * len(free), _MOST_TRIES)
    for step in range(tries):
        one, other = rng.choice(free), rng.choice(free)
        changes = {one: colors[other], other: colors[one]} if step % 2 else {one: rng.choice(balance.colors)}
        before = {place: colors[place] for place in changes}
        if recolor(changes) > 8 * max(0.0, 0.8 - step / tries) * rng.expovariate(1):  # simulated annealing
            recolor(before)
    return colors


def _gray_pairs(written: Sequence[tuple[LaneToColor, str]], blank: Sequence[LaneToColor], rng: Random) -> set[Pair]:
    every = [*written, *((lane, "") for lane in blank)]
    lacking = sum(lane.length * (_GRAY_SHARE - (color == GRAY)) for lane, color in every)
    spaces = Counter[Pair]()
    for lane in blank:
        spaces[lane.cities] += lane.length
    order = {lane.cities: lane.length + rng.uniform(0, 3.5) for lane in blank}
    gray: set[Pair] = set()
    for pair in sorted(order, key=order.__getitem__):
        if spaces[pair] <= 2 * lacking:
            gray.add(pair)
            lacking -= spaces[pair]
    return gray


class _Balance:
    """A sum of squares, which is least when each tally is spread over the colors in proportion to their cards."""

    def __init__(self, game: Game) -> None:
        cards = Counter[str]()
        for card in game.cards:
            cards[card.color or GRAY] += card.copies * card.value
        self.colors = [color for color in game.settings.colors if cards[color] or not game.cards]
        usual = sum(cards[color] for color in self.colors) / max(len(self.colors), 1)
        self._scarcity = {color: usual / cards[color] if cards[color] else 1.0 for color in self.colors}
        self._tallies: Counter[tuple[Hashable, str]] = Counter()

    def change(self, lane: LaneToColor, color: str, sign: int) -> float:
        """Adds or takes away a lane, and gives the change in the sum."""
        if color not in self._scarcity:
            return 0.0
        scarcity, cost = self._scarcity[color], 0.0
        tallies: list[tuple[Hashable, int, float]] = [
            ("spaces", lane.length, scarcity),
            (("spaces", lane.kind), lane.length, scarcity / 2),
            (("length", lane.length), 1, 1.5 * scarcity),
            (lane.cities[0], 1, 5.0),
            (lane.cities[1], 1, 5.0),
            (lane.cities, 1, 50.0),
        ]
        for key, amount, weight in tallies:
            old = self._tallies[key, color]
            new = self._tallies[key, color] = old + sign * amount
            cost += weight * (new * new - old * old)
        return cost
