"""The moves of the built-in actions."""

from collections.abc import Sequence
from typing import Any

from ..cards import Card
from ..clauses import Take
from ..move_names import route_entry
from ..parts import Building, Route
from .base import Move, MoveName


class TakeCard(Move):
    """Takes the face-up `_card`, or with none the top card of `_deck`. `_bit` is its place in a set of takes."""

    __slots__ = ("_bit", "_card", "_deck", "_picks", "_take")

    def __init__(self, take: Take, deck: int, picks: int, bit: int) -> None:
        self._take = take
        self._card = take.card if take.face_up else None
        self._deck = deck
        self._picks = picks
        self._bit = bit

    @property
    def action(self) -> MoveName:
        return "take"

    @property
    def target(self) -> Any:
        return self._take.card.deck

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self._take.card,) if self._take.face_up else ()

    def _words(self) -> str:
        card = self._take.card
        return f"take the face-up {card}" if self._take.face_up else f"take a card from the {card.deck} deck"

    def _details(self) -> list[Any]:
        return [self.target, *[card.name for card in self.cards]]


class Refill(Move):
    __slots__ = ("_bit", "_deck", "_name")

    def __init__(self, deck: int, name: str, bit: int) -> None:
        self._bit = bit  # the deck's, or 0 if it never refills the display
        self._deck = deck
        self._name = name

    @property
    def action(self) -> MoveName:
        return "refill"

    @property
    def target(self) -> Any:
        return self._name

    def _words(self) -> str:
        return f"refill the display from the {self._name} deck"

    def _details(self) -> list[Any]:
        return [self._name]


class Claim(Move):
    __slots__ = ("_route",)

    def __init__(self, route: Route) -> None:
        self._route = route

    @property
    def action(self) -> MoveName:
        return "claim"

    @property
    def target(self) -> Any:
        return self._route

    def _words(self) -> str:
        return f"claim {self._route}"

    def _details(self) -> list[Any]:
        return route_entry(self._route)


class Build(Move):
    __slots__ = ("_site",)

    def __init__(self, site: Building) -> None:
        self._site = site

    @property
    def action(self) -> MoveName:
        return "build"

    @property
    def target(self) -> Any:
        return self._site

    def _words(self) -> str:
        return f"build {self._site}"

    def _details(self) -> list[Any]:
        return [self._site.kind, self._site.city.name]


class Swap(Move):
    __slots__ = ("_count", "_get", "_give", "_kinds")

    def __init__(self, kinds: Sequence[str], give: int, get: int, count: int) -> None:
        self._kinds = kinds
        self._give = give
        self._get = get
        self._count = count

    @property
    def action(self) -> MoveName:
        return "swap"

    @property
    def target(self) -> Any:
        return {self._kinds[self._give]: -self._count, self._kinds[self._get]: self._count}

    def _words(self) -> str:
        give, get = self._kinds[self._give], self._kinds[self._get]
        return f"exchange {self._count} {give} for {self._count} {get} {'piece' if self._count == 1 else 'pieces'}"

    def _details(self) -> list[Any]:
        return [self._kinds[self._give], self._kinds[self._get], self._count]
