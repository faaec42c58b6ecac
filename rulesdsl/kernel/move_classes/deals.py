"""The moves that settle which tickets and pieces a player gets."""

from typing import Any

from ..cards import listed
from ..parts import Ticket
from .base import Move, MoveName, Moves


class Keep(Move):
    """Keeps the tickets at some places among those offered. Most such moves are never played, or even looked at."""

    __slots__ = ("_offered", "_places")

    _offered: list[Ticket]
    _places: list[int]

    @property
    def _tickets(self) -> tuple[Ticket, ...]:
        return tuple([self._offered[place] for place in self._places])

    @property
    def action(self) -> MoveName:
        return "keep"

    @property
    def target(self) -> Any:
        return self._tickets

    def _words(self) -> str:
        return f"keep {listed([str(ticket) for ticket in self._tickets]) or 'no tickets'}"

    def _details(self) -> list[Any]:
        return sorted([[ticket.stops(), ticket.points, ticket.twin] for ticket in self._tickets])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Keep) and self._tickets == other._tickets

    def __hash__(self) -> int:
        return hash(self._tickets)


class Mix(Move):
    """Chooses how many to keep of one kind of piece; or of the last two, as the one then settles the other."""

    __slots__ = ("_counts",)

    def __init__(self, counts: dict[str, int]) -> None:
        self._counts = counts

    @property
    def action(self) -> MoveName:
        return "mix"

    @property
    def target(self) -> Any:
        return self._counts.copy()

    def _words(self) -> str:
        return f"start with {listed([f'{count} {kind}' for kind, count in self._counts.items()])} pieces"

    def _details(self) -> list[Any]:
        return [self._counts.copy()]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mix) and self._counts == other._counts

    def __hash__(self) -> int:
        return hash(tuple(self._counts.values()))


class Split(Move):
    """Says how many tickets are to come from each pile."""

    __slots__ = ("_counts", "_piles")

    def __init__(self, piles: tuple[str, ...], counts: tuple[int, ...]) -> None:
        self._piles = piles
        self._counts = counts

    @property
    def action(self) -> MoveName:
        return "split"

    @property
    def target(self) -> Any:
        return dict(zip(self._piles, self._counts, strict=True))

    def _words(self) -> str:
        parts = [f'{count} from the "{pile}" pile' for pile, count in self.target.items() if count]
        return f"draw tickets: {listed(parts) or 'none'}"

    def _details(self) -> list[Any]:
        return [self.target]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Split) and self._counts == other._counts

    def __hash__(self) -> int:
        return hash(self._counts)


def keeping(offered: list[Ticket], choices: list[list[int]]) -> Moves:
    moves: list[Move] = []
    for places in choices:
        move = Keep()
        move._offered = offered
        move._places = places
        moves.append(move)
    return tuple(moves)
