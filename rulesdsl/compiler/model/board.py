"""What is in the box. An item's `id` is its place in the game's tuple of such items."""

from collections.abc import Mapping
from typing import NamedTuple

from rulesdsl.compiler.model.origin import Origin

GRAY = "gray"


class CityPlacement(NamedTuple):
    """How a city is drawn. It has `lat` and `lon`, or `x` and `y` (y grows downwards), or neither."""

    lat: float | None = None
    lon: float | None = None
    x: float | None = None
    y: float | None = None
    shift: tuple[float, float] = (0.0, 0.0)  # added to (lon, lat) or (x, y) in pictures
    label: str | None = None  # above, below, left, right, above-left, above-right, below-left or below-right


class City(NamedTuple):
    id: int
    name: str
    tags: frozenset[str]
    numbers: Mapping[str, int]
    layout: CityPlacement
    origin: Origin


class Route(NamedTuple):
    """One lane. A double route is two of these, with the same cities and kind."""

    id: int
    cities: tuple[int, int]  # as written: from, to
    kind: str
    length: int
    color: str  # one of the game's colors, or GRAY
    tags: frozenset[str]
    numbers: Mapping[str, int]
    beside: tuple[int, ...]  # the other lanes
    bend: float | None  # in pictures: how far it bows to its left, as a share of its length
    wrap: bool | None  # in pictures: whether it leaves at the edges; None to decide by longitude
    origin: Origin


class Ticket(NamedTuple):
    """A simple ticket or a tour. Only a tour has `reduced` and `penalty`."""

    id: int
    cities: tuple[int, ...]
    tour: bool
    points: int
    reduced: int | None
    penalty: int | None
    tags: frozenset[str]
    numbers: Mapping[str, int]
    origin: Origin


class Card(NamedTuple):
    """All the copies of one card. A wild has no color and is worth 1."""

    id: int
    name: str  # unique: "red anchor train", "wild"; if an earlier deck has the name too, "wild (ship)"
    deck: str
    face: str
    color: str | None
    wild: bool
    value: int
    copies: int
    tags: frozenset[str]
    numbers: Mapping[str, int]
    origin: Origin
