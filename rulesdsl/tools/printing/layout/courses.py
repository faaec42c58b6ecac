"""Lanes that run side by side, and the room that they take."""

from collections.abc import Mapping
from typing import NamedTuple

from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.printing.layout.options import SpaceSize

LANE_GAP = 1.0  # between the lanes of a double
CLEARANCE = 1.5  # aimed at between any two other things
LEAST_CLEARANCE = 1.0  # accepted
_SPACE_GAP = 2.5  # from one space to the next, where there is room


class Corridor(NamedTuple):
    routes: tuple[Route, ...]  # from left to right, going from the first city to the second
    sizes: tuple[SpaceSize, ...]  # of each lane's spaces
    bend: float | None
    wraps: bool

    @property
    def cities(self) -> tuple[int, int]:
        return self.routes[0].cities

    @property
    def slots(self) -> int:
        """How many spaces its longest lane has."""
        return max(route.length for route in self.routes)

    @property
    def space_length(self) -> float:
        return max(size.length for size in self.sizes)

    @property
    def pitch(self) -> float:
        return self.space_length + _SPACE_GAP

    @property
    def width(self) -> float:
        return sum(size.width + LANE_GAP for size in self.sizes) - LANE_GAP

    def span(self, city_radius: float) -> float:
        """Its length at ease, from the middle of one city to the middle of the other."""
        return self.slots * self.pitch + 2 * (city_radius + self.width / 4 + CLEARANCE)

    def title(self, game: Game) -> str:
        return "–".join(game.cities[city].name for city in self.cities)


def group_lanes(game: Game, sizes: Mapping[str, SpaceSize], wrapped: frozenset[int]) -> list[Corridor]:
    """The lanes of a double part only if the designer bends them differently."""
    groups: dict[tuple[int, float, bool], list[Route]] = {}
    for route in game.routes:
        bend = (route.bend or 0) * (1 if route.cities[0] < route.cities[1] else -1)
        groups.setdefault((min((route.id, *route.beside)), bend, route.id in wrapped), []).append(route)
    return [
        Corridor(tuple(lanes), tuple(sizes.get(lane.kind, SpaceSize()) for lane in lanes), lanes[0].bend, wraps)
        for (_, _, wraps), lanes in groups.items()
    ]
