"""Compiled price clauses."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, Literal, TypeAlias, TypeVar

from .bits import CardKindSet, DeckSet, KindSet, has, ids
from .board import Board
from .pricing.terms import GRAY, Option
from .state import Player, State

It = TypeVar("It")
When: TypeAlias = Callable[[State, Player, Any], bool] | None
Where: TypeAlias = Callable[[State, Player, int], int] | None
EVERY_PAYMENT: Final = -1  # as a mask, it has everything


class Term:
    """A price clause `on` a mask of routes, kinds of building or tokens. It may apply only `when` a test holds.

    If that test is `about_it`, it may hold for one target and not another. It may then come as `where`, which says for
    which of a mask it holds. A term that `varies` has an amount that depends on play.
    """

    def __init__(self, name: str, on: int, varies: bool, when: When, about_it: bool, where: Where) -> None:
        self.name = name
        self.on = on
        self.varies = varies
        self.when: When = when if where is None else self._holds_of
        self.about_it = about_it or where is not None
        self.where = where
        self.holding: tuple[tuple[Term, str], ...] = ((self, ""),)  # its entry in a Setting

    def _holds_of(self, state: State, you: Player, it: Any) -> bool:
        return self.where is not None and self.where(state, you, it.bit) & it.bit != 0


class Levy(Generic[It]):
    """Part of a price: tokens of any of these sorts, or `pieces` of any of these kinds."""

    def __init__(
        self, sorts: tuple[int, ...], amount: Callable[[State, Player, It], int], pieces: bool = False
    ) -> None:
        self.sorts = sorts
        self.amount = amount
        self.pieces = pieces


class Charge(Term, Generic[It]):
    """What to pay, or else any one of its `alternatives`.

    Where a route holds one of the tokens in the mask `colored_by`, what it `asks` in any one color is due in theirs.
    """

    def __init__(
        self,
        name: str,
        on: int,
        asks: Callable[[State, Player, It], Option],
        role: Literal["plain", "instead", "also", "option"] = "plain",
        levies: Sequence[Levy[It]] = (),
        alternatives: Sequence["Charge[It]"] = (),
        colored_by: int = 0,
        varies: bool = False,
        when: When = None,
        about_it: bool = False,
        where: Where = None,
    ) -> None:
        super().__init__(name, on, varies, when, about_it, where)
        self.asks = asks
        self.role = role
        self.levies = list(levies)
        self.alternatives = list(alternatives)
        self.colored_by = colored_by


class Adjustment(Term, Generic[It]):
    """A discount, a limit on wilds, or the pieces that a route takes."""

    def __init__(
        self,
        name: str,
        on: int,
        amount: Callable[[State, Player, It], int],
        varies: bool = False,
        when: When = None,
        about_it: bool = False,
        where: Where = None,
        to_nothing: bool = False,
    ) -> None:
        super().__init__(name, on, varies, when, about_it, where)
        self.amount = amount
        self.to_nothing = to_nothing  # of a discount: it may take the last card


class Substitution(Term):
    """Any `count` of some `cards` count as a wild; or, unless `as_wild`, as an ordinary card."""

    def __init__(
        self,
        name: str,
        on: int,
        count: int,
        cards: CardKindSet,
        as_wild: bool,
        when: When = None,
        about_it: bool = False,
        where: Where = None,
    ) -> None:
        super().__init__(name, on, False, when, about_it, where)
        self.group = (count, cards, as_wild)


class Surcharge(Term):
    """Reveal cards from a deck, and pay `each` more for every one among `cards` (in a color laid, if `matching`)."""

    def __init__(
        self,
        name: str,
        on: int,
        deck: int,
        reveal: int,
        each: int,
        cards: CardKindSet,
        matching: bool,
        when: When = None,
        about_it: bool = False,
        where: Where = None,
    ) -> None:
        super().__init__(name, on, False, when, about_it, where)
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
        substitutions: Sequence[Substitution] = (),
        piece_uses: Sequence[Adjustment[It]] = (),
        picks: Sequence[PickCost] = (),
        by_city: KindSet = 0,
    ) -> None:
        self.charges = list(charges)
        self.discounts = list(discounts)
        self.wild_limits = list(wild_limits)
        self.surcharges = list(surcharges)
        self.substitutions = list(substitutions)
        self.piece_uses = list(piece_uses)
        self.picks = list(picks)
        self.by_city = by_city

    def about(self, member: int, everywhere: Sequence[Substitution]) -> "Tariff[It]":
        """The clauses on one route, kind of building or token, with those that are about every payment."""
        return Tariff(
            [each for each in self.charges if has(each.on, member)],
            [each for each in self.discounts if has(each.on, member)],
            [each for each in self.wild_limits if has(each.on, member)],
            [each for each in self.surcharges if has(each.on, member)],
            [each for each in self.substitutions if has(each.on, member)] + list(everywhere),
            [each for each in self.piece_uses if has(each.on, member)],
            by_city=self.by_city & 1 << member,
        )

    def terms(self) -> list[Term]:
        terms: list[Term] = [*self.charges, *self.discounts, *self.wild_limits, *self.substitutions]
        return [*terms, *self.piece_uses, *self.surcharges]


def first_color(board: Board, tokens: int) -> str:
    """The color of the first token in a mask; gray, if there is none."""
    return (board.tokens[ids(tokens)[0]].color or GRAY) if tokens else GRAY
