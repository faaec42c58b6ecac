"""Moves. A turn is a few small ones: which route, then which cards.

An engine makes most moves once, and they are equal only to themselves, which keeps the check of a move quick.
Keep, Mix and Pay are too many for that: they are made as needed, and equal by value.
"""

from collections.abc import Sequence
from typing import Any, Final, Literal, TypeAlias

from .actions import ActionName
from .cards import Box, Card, Pile, listed
from .clauses import Take
from .parts import Building, Route, Ticket

PlainName: TypeAlias = Literal["draw", "exchange", "done", "withdraw", "pass"]
MoveName: TypeAlias = Literal[ActionName, PlainName, "refill", "pay", "swap", "mix"]


class Move:
    __slots__ = ()

    @property
    def action(self) -> MoveName:
        raise NotImplementedError

    @property
    def target(self) -> Any:
        return None

    @property
    def cards(self) -> tuple[Card, ...]:
        return ()

    def _words(self) -> str:
        raise NotImplementedError

    def _details(self) -> list[Any]:
        return []

    def _entry(self) -> list[Any]:
        """The move in a record. This is a released format: by name, and never reworded."""
        return [self.action, *self._details()]

    def __repr__(self) -> str:
        return self._words()

    def __deepcopy__(self, memo: object) -> "Move":
        return self


class Plain(Move):
    """A move with no target."""

    __slots__ = ("_action", "_text")

    def __init__(self, action: PlainName, text: str) -> None:
        self._action: PlainName = action
        self._text = text

    @property
    def action(self) -> MoveName:
        return self._action

    def _words(self) -> str:
        return self._text


DRAW: Final = Plain("draw", "draw tickets")
EXCHANGE: Final = Plain("exchange", "exchange pieces")
DONE: Final = Plain("done", "exchange no more")
WITHDRAW: Final = Plain("withdraw", "take the cards back")
PASS: Final = Plain("pass", "pass")
PLAIN_MOVES: Final = {move._action: move for move in (DRAW, EXCHANGE, DONE, WITHDRAW, PASS)}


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
    __slots__ = ("_deck", "_name")

    def __init__(self, deck: int, name: str) -> None:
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
        route = self._route
        return [*sorted([city.name for city in route.cities]), route.kind, route.color, route.length, route.twin]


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


class Pay(Move):
    __slots__ = ("_box", "_for", "_pile")

    _box: Box
    _for: Route | Building
    _pile: Pile

    @property
    def action(self) -> MoveName:
        return "pay"

    @property
    def target(self) -> Any:
        return self._for

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(self._box.all.among(self._pile))

    def _words(self) -> str:
        return f"pay {self._box.describe(self._pile)} for {self._for}"

    def _details(self) -> list[Any]:
        return [{card.name: card.count(self._pile) for card in self._box.cards if self._pile & card.field}]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pay) and self._pile == other._pile and self._for is other._for

    def __hash__(self) -> int:
        return hash(self._pile)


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


# Every subclass of Move. A dispatch over this ends in `assert_never`, so mypy finds each that lacks a new one.
AnyMove: TypeAlias = Plain | TakeCard | Refill | Claim | Build | Swap | Pay | Keep | Mix
Moves: TypeAlias = tuple[Move, ...]


# Pay and Keep have no `__init__`: hundreds are made in a game, and it would double what each costs.
def paying(box: Box, target: Route | Building, pile: Pile) -> Pay:
    move = Pay()
    move._box = box
    move._for = target
    move._pile = pile
    return move


def keeping(offered: list[Ticket], choices: list[list[int]]) -> Moves:
    moves: list[Move] = []
    for places in choices:
        move = Keep()
        move._offered = offered
        move._places = places
        moves.append(move)
    return tuple(moves)
