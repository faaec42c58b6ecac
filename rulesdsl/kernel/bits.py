"""Sets of routes, cities, tickets or kinds of card are ints: bit n stands for the one whose id is n."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

T = TypeVar("T")

RouteSet: TypeAlias = int
CitySet: TypeAlias = int
TicketSet: TypeAlias = int
CardKindSet: TypeAlias = int  # which cards, not how many: that is a Pile
DeckSet: TypeAlias = int
KindSet: TypeAlias = int  # kinds of piece, or kinds of building


def mask(*members: int) -> int:
    return mask_of(members)


def mask_of(members: Iterable[int]) -> int:
    found = 0
    for member in members:
        found |= 1 << member
    return found


def ids(members: int) -> list[int]:
    found: list[int] = []
    while members:
        lowest = members & -members
        found.append(lowest.bit_length() - 1)
        members ^= lowest
    return found


def picked(items: tuple[T, ...], members: int) -> list[T]:
    found: list[T] = []
    while members:
        id = members.bit_length() - 1
        found.append(items[id])
        members ^= 1 << id
    found.reverse()
    return found


def lowest_place(members: int) -> int:
    """For shifting a key of a dict down: one whose low bits are always 0 collides with all the others."""
    return max((members & -members).bit_length() - 1, 0)


def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


def union(masks: Iterable[int]) -> int:
    found = 0
    for members in masks:
        found |= members
    return found


class Relation:
    """A mask for each id. The last answer is kept, since a rule may ask the same thing for every option of a choice."""

    def __init__(self, related: list[int]) -> None:
        self._related = related
        self._having_any = mask_of([id for id, others in enumerate(related) if others])
        self._last = (0, 0)

    def of(self, members: int) -> int:
        """All that are related to one of these."""
        members &= self._having_any
        asked, found = self._last
        if asked != members:
            if asked & members != asked:  # else only the new ones need be looked at
                asked = found = 0
            for id in ids(members ^ asked):
                found |= self._related[id]
            self._last = (members, found)
        return found
