"""Compiled price clauses."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeVar

from .bits import CardKindSet, DeckSet, KindSet, RouteSet
from .pricing.terms import Option
from .state import Player, State

It = TypeVar("It")


class Charge(Generic[It]):
    """Cards to pay, `on` some routes or kinds of building. A charge that `varies` depends on the state of play."""

    def __init__(
        self,
        name: str,
        on: RouteSet | KindSet,
        asks: Callable[[State, Player, It], Option],
        role: Literal["plain", "instead", "also"] = "plain",
        varies: bool = False,
    ) -> None:
        self.name = name
        self.on = on
        self.asks = asks
        self.role = role
        self.varies = varies


class Adjustment(Generic[It]):
    """A discount, or a limit on wilds."""

    def __init__(
        self, name: str, on: RouteSet | KindSet, amount: Callable[[State, Player, It], int], varies: bool = False
    ) -> None:
        self.name = name
        self.on = on
        self.amount = amount
        self.varies = varies


class Surcharge:
    """Reveal cards from a deck, and pay `each` more for every one among `cards` (in a color laid, if `matching`)."""

    def __init__(
        self, name: str, on: RouteSet | KindSet, deck: int, reveal: int, each: int, cards: CardKindSet, matching: bool
    ) -> None:
        self.name = name
        self.on = on
        self.deck = deck
        self.reveal = reveal
        self.each = each
        self.cards = cards
        self.matching = matching


class PickCost:
    """How many picks it takes to take one of some `face_up` cards, or a card `blind` from one of some decks."""

    def __init__(self, name: str, picks: int, face_up: CardKindSet = 0, blind: DeckSet = 0) -> None:
        self.name = name
        self.picks = picks
        self.face_up = face_up
        self.blind = blind


class Tariff(Generic[It]):
    """The price clauses of one action. The price of the kinds of building in `by_city` depends on the city."""

    def __init__(
        self,
        charges: Sequence[Charge[It]] = (),
        discounts: Sequence[Adjustment[It]] = (),
        wild_limits: Sequence[Adjustment[It]] = (),
        surcharges: Sequence[Surcharge] = (),
        picks: Sequence[PickCost] = (),
        by_city: KindSet = 0,
    ) -> None:
        self.charges = list(charges)
        self.discounts = list(discounts)
        self.wild_limits = list(wild_limits)
        self.surcharges = list(surcharges)
        self.picks = list(picks)
        self.by_city = by_city
