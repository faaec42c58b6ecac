"""Cities, routes, tickets and buildings. An `id` is the part's place in the board's tuple of its like."""

from collections.abc import Mapping
from typing import Final

from .bits import mask_of
from .cards import NO_NUMBERS


class City:
    __slots__ = ("bit", "id", "name", "numbers", "tags")

    def __init__(self, id: int, name: str, tags: tuple[str, ...] = (), numbers: Mapping[str, int] = NO_NUMBERS) -> None:
        self.id = id
        self.name = name
        self.tags = tags
        self.numbers = numbers
        self.bit: int = 1 << id

    def __repr__(self) -> str:
        return self.name


class Route:
    """One lane. `twin` counts lanes that are alike in cities, kind, color and length, from 1."""

    __slots__ = (
        "beside", "bit", "cities", "color", "id", "kind", "kind_id", "length", "numbers", "others", "places", "tags",
        "twin",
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
        # The Board fills these in.
        self.kind_id = 0
        self.beside = 0
        self.others = 0  # every route but this

    def __repr__(self) -> str:
        lane = f", lane {self.twin}" if self.twin > 1 else ""
        return f"{self.cities[0]}–{self.cities[1]} ({self.color} {self.kind}, length {self.length}{lane})"


class Ticket:
    """A simple ticket, or a tour. `twin` counts tickets that are alike in cities and points, from 1."""

    __slots__ = ("bit", "cities", "id", "numbers", "penalty", "places", "points", "reduced", "tags", "tour", "twin")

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
    ) -> None:
        self.id = id
        self.cities = cities
        self.tour = len(cities) > 2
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
        return names if self.tour else sorted(names)

    def __repr__(self) -> str:
        copy = f", copy {self.twin}" if self.twin > 1 else ""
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
