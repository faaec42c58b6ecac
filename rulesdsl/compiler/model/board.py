"""What is in the box. An item's `id` is its place in the game's tuple of such items."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from rulesdsl.compiler.model.origin import Origin

GRAY = "gray"
NONE: Mapping[str, int] = MappingProxyType({})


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
    dead_end: bool = False  # routes into it don't join one another there
    region: int | None = None
    shows: frozenset[int] = frozenset()  # the tokens whose sorts are printed on it
    tokens: Mapping[str, int] = NONE  # put on it at set-up, by the name of a sort, or of a kind to draw from at random


class Region(NamedTuple):
    id: int
    name: str
    cities: frozenset[int]
    tags: frozenset[str]
    numbers: Mapping[str, int]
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
    crosses: frozenset[int] = frozenset()  # lanes; each of them has this one too
    shows: frozenset[int] = frozenset()  # as for a city, as is `tokens`
    tokens: Mapping[str, int] = NONE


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
    # With a choice of ends: the points for each of `cities[1:]`, of which `points` is the lowest. It is no tour.
    options: tuple[int, ...] = ()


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


class Token(NamedTuple):
    """All the copies of one sort of token. A kind with no sorts has one, of its own name."""

    id: int
    name: str  # unique: "coin", "erie share", "red passenger", "red short track"
    kind: str
    sort: str | None  # the word under `sorts`
    color: str | None
    bank: int
    each: int  # what every player starts with, besides the bank
    visibility: Literal["open", "counted", "secret"]  # of a player's own, to rivals; alike for a whole kind
    prizes: tuple[int, ...]  # by place
    tags: frozenset[str]
    numbers: Mapping[str, int]
    origin: Origin


class Spot(NamedTuple):
    """A named place for tokens and face-down cards."""

    name: str
    each: bool  # every player has one
    origin: Origin
