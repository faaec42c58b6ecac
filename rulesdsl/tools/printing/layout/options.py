"""What a caller may ask of a layout, and how it may be refused."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from rulesdsl.common.errors import CannotRun

# Told the share done, from 0 to 1, and what is being done. To cancel, it raises any exception.
Progress: TypeAlias = Callable[[float, str], None]


class SpaceSize(NamedTuple):
    length: float = 26
    width: float = 9


class LayoutOptions(NamedTuple):
    """All in millimetres."""

    size: tuple[float, float] | None = None  # None for the kept size, or else the smallest that fits
    spaces: Mapping[str, SpaceSize] = MappingProxyType({})  # by kind of piece; these outrank the layout file's
    name_sizes: Mapping[str, tuple[float, float]] = MappingProxyType({})  # by city, as measured; others are estimated
    panels: Mapping[str, tuple[float, float]] = MappingProxyType(
        {"title": (110, 28), "score-table": (50, 56), "legend": (70, 50)}
    )
    margin: float = 16  # for the score track
    city_radius: float = 5.5
    fresh: bool = False  # forget the kept layout, but for what is pinned


class Misfit(NamedTuple):
    """Something that lacks room."""

    routes: tuple[int, ...]  # the lanes, by id; none if only cities or names are at fault
    millimetres: float
    message: str


class DoesNotFit(CannotRun):
    def __init__(self, message: str, misfits: tuple[Misfit, ...]) -> None:
        super().__init__(message)
        self.misfits = misfits
