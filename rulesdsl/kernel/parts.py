"""Tokens, cities, regions, routes, tickets and buildings. An `id` is a part's place in the board's tuple of them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final, Literal, TypeAlias

from .bits import mask_of
from .cards import NO_NUMBERS

Visibility: TypeAlias = Literal["open", "counted", "secret"]


class Token:
    """All the copies of one sort of token. `visibility` is what rivals see of those that a player holds."""

    __slots__ = (
        "bank", "bit", "color", "each", "id", "kind", "kind_id", "name", "numbers", "prizes", "sort", "tags",
        "visibility",
    )  # fmt: skip

    def __init__(
        self,
        id: int,
        name: str,
        kind: str,
        sort: str | None = None,
        color: str | None = None,
        bank: int = 0,
        each: int = 0,
        visibility: Visibility = "open",
        prizes: tuple[int, ...] = (),
        tags: tuple[str, ...] = (),
        numbers: Mapping[str, int] = NO_NUMBERS,
    ) -> None:
        self.id = id
        self.name = name
        self.kind = kind
        self.sort = sort
        self.color = color
        self.bank = bank
        self.each = each
        self.visibility: Visibility = visibility
        self.prizes = prizes
        self.tags = tags
        self.numbers = numbers
        self.bit: int = 1 << id
        self.kind_id = 0  # the Board fills it in

    def copies(self, players: int) -> int:
        """How many there are in a game of so many players."""
        return self.bank + self.each * players

    def __repr__(self) -> str:
        return self.name


class City:
    """`first_tokens` are put on it at set-up, by the name of a sort, or of a kind to draw from at random."""

    __slots__ = ("bit", "dead_end", "first_tokens", "id", "name", "numbers", "region", "shown", "shows", "tags")

    def __init__(
        self,
        id: int,
        name: str,
        tags: tuple[str, ...] = (),
        numbers: Mapping[str, int] = NO_NUMBERS,
        dead_end: bool = False,
        shows: tuple[Token, ...] = (),
        first_tokens: Mapping[str, int] = NO_NUMBERS,
    ) -> None:
        self.id = id
        self.name = name
        self.tags = tags
        self.numbers = numbers
        self.dead_end = dead_end
        self.shows = shows
        self.first_tokens = first_tokens
        self.bit: int = 1 << id
        self.shown = mask_of([token.id for token in shows])
        self.region: Region | None = None  # the Board fills it in

    def __repr__(self) -> str:
        return self.name


class Region:
    __slots__ = ("bit", "cities", "id", "name", "numbers", "places", "tags")

    def __init__(
        self,
        id: int,
        name: str,
        cities: tuple[City, ...],
        tags: tuple[str, ...] = (),
        numbers: Mapping[str, int] = NO_NUMBERS,
    ) -> None:
        self.id = id
        self.name = name
        self.cities = cities
        self.tags = tags
        self.numbers = numbers
        self.bit: int = 1 << id
        self.places = mask_of([city.id for city in cities])

    def __repr__(self) -> str:
        return self.name


class Route:
    """One lane. `twin` counts lanes that are alike in cities, kind, color and length, from 1.

    Lanes of one kind between the same cities lie beside each other, unless `beside` gives the ids of those that do.
    """

    __slots__ = (
        "beside", "beside_given", "bit", "cities", "color", "crosses", "crossing", "first_tokens", "id", "kind",
        "kind_id", "length", "numbers", "others", "places", "shown", "shows", "tags", "twin",
    )  # fmt: skip

    def __init__(
        self,
        id: int,
        start: City,
        end: City,
        kind: str,
        length: int,
        color: str,
        tags: tuple[str, ...] = (),
        numbers: Mapping[str, int] = NO_NUMBERS,
        twin: int = 1,
        beside: tuple[int, ...] | None = None,
        crosses: tuple[int, ...] = (),
        shows: tuple[Token, ...] = (),
        first_tokens: Mapping[str, int] = NO_NUMBERS,
    ) -> None:
        self.id = id
        self.cities: tuple[City, ...] = (start, end)
        self.kind = kind
        self.length = length
        self.color = color
        self.tags = tags
        self.numbers = numbers
        self.twin = twin
        self.bit: int = 1 << id
        self.places: int = start.bit | end.bit
        self.shows = shows
        self.shown = mask_of([token.id for token in shows])
        self.first_tokens = first_tokens
        self.crossing = mask_of(list(crosses))
        self.beside_given = beside is not None
        self.beside = 0 if beside is None else mask_of(list(beside))
        # The Board fills these in, and `beside` if it was not given.
        self.kind_id = 0
        self.crosses: tuple[Route, ...] = ()
        self.others = 0  # every route but this

    def __repr__(self) -> str:
        lane = f", lane {self.twin}" if self.twin > 1 else ""
        return f"{self.cities[0]}–{self.cities[1]} ({self.color} {self.kind}, length {self.length}{lane})"


_NO_OPTIONS: Final[Mapping[City, int]] = MappingProxyType({})


class Ticket:
    """A simple ticket, a tour, or one with a choice of ends. `twin` counts those alike in cities and points, from 1.

    With a choice of ends, the fixed end is first in `cities`, `options` has the points for each of the others, and
    `points` is the lowest of them.
    """

    __slots__ = (
        "bit", "cities", "has_options", "id", "numbers", "options", "penalty", "places", "points", "reduced", "tags",
        "tour", "twin",
    )  # fmt: skip

    def __init__(
        self,
        id: int,
        cities: tuple[City, ...],
        points: int,
        reduced: int = 0,
        penalty: int = 0,
        tags: tuple[str, ...] = (),
        numbers: Mapping[str, int] = NO_NUMBERS,
        twin: int = 1,
        options: tuple[int, ...] = (),
    ) -> None:
        self.id = id
        self.cities = cities
        self.tour = len(cities) > 2 and not options
        self.has_options = bool(options)
        self.options: Mapping[City, int] = (
            MappingProxyType(dict(zip(cities[1:], options, strict=True))) if options else _NO_OPTIONS
        )
        self.points = points
        self.reduced = reduced
        self.penalty = penalty
        self.tags = tags
        self.numbers = numbers
        self.twin = twin
        self.bit: int = 1 << id
        self.places = mask_of([city.id for city in cities])

    def stops(self) -> list[str]:
        """The names of its cities, the same whichever way round a simple ticket was written."""
        names = [city.name for city in self.cities]
        if self.options:
            return [names[0], *sorted(names[1:])]
        return names if self.tour else sorted(names)

    def __repr__(self) -> str:
        copy = f", copy {self.twin}" if self.twin > 1 else ""
        if self.options:
            ends = " or ".join([f"{city} ({points})" for city, points in self.options.items()])
            return f"{self.cities[0]}–{ends}{copy}"
        return f"{'–'.join([city.name for city in self.cities])} ({self.points}{copy})"


NOWHERE: Final = City(0, "nowhere")
NOBODY: Final = -1


class Building:
    """A building of `owner`'s: in a city, or about to be; or unbuilt, and NOWHERE."""

    __slots__ = ("built", "city", "kind", "kind_id", "owner", "places")

    def __init__(self, kind_id: int, kind: str, city: City, owner: int = NOBODY, built: bool = False) -> None:
        self.kind_id = kind_id
        self.kind = kind
        self.city = city
        self.owner = owner
        self.built = built
        self.places: int = 0 if city is NOWHERE else city.bit

    def owned_by(self, seat: int, built: bool) -> "Building":
        return Building(self.kind_id, self.kind, self.city, seat, built)

    def __repr__(self) -> str:
        return f"{'an' if self.kind[0] in 'aeiou' else 'a'} {self.kind} in {self.city}"
