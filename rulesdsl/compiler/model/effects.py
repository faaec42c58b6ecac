"""The IR of effects: what a clause does once it applies."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from rulesdsl.compiler.model.expressions import Condition, Holder, IntExpr, Players, Reference, SetExpr, Who
from rulesdsl.compiler.model.verbs import Verb


class Demand(NamedTuple):
    cards: frozenset[int]  # the cards, wilds aside, that can meet it; empty if only wilds can
    words: str  # as written: "anchor train"
    amount: IntExpr
    by_value: bool  # `worth`


@dataclass(frozen=True)
class Points:
    """As in every effect, `you` in the amount is still the player whose clause it is."""

    sign: Literal[1, -1]  # score or lose
    amount: IntExpr
    who: Players = Who.YOU


@dataclass(frozen=True)
class FreeCards:
    """Cards from the top of a deck; only during play."""

    deck: str
    amount: IntExpr
    who: Players = Who.YOU


@dataclass(frozen=True)
class Transfer:
    """Moves tokens, cards or tickets from where the set says they are; or discards your pieces or unbuilt buildings.

    Where several players give or receive, each moves the amount. If the things differ, `select` says which go:
    `choice` is yours, one at a time; `top` is for a deck or pile; `highest` and `lowest` go by the number `by`.
    """

    things: SetExpr
    amount: IntExpr | None  # None for all of them
    to: Holder
    select: Literal["choice", "top", "random", "highest", "lowest"] = "choice"
    by: str = ""


@dataclass(frozen=True)
class Payment:
    """Cards from your hand, chosen as for a price."""

    demands: tuple[Demand, ...]
    color: Literal["any", "one"]


@dataclass(frozen=True)
class Show:
    ticket: Reference


@dataclass(frozen=True)
class Perform:
    """A move of your choice, with its bans, price and rewards: CLAIM, BUILD, BUY, or DRAW for a turn's deal of tickets.

    A building's `subject` narrows its sites. A route is unclaimed, unless the subject's owner is "rival".
    """

    verb: Verb
    subject: SetExpr
    free: bool = False
    as_turn: bool = False  # it takes the place of this turn's action


@dataclass(frozen=True)
class ForEach:
    things: SetExpr
    body: "Effect"
    by_sort: bool = False  # of tokens: once for each sort, however many copies


@dataclass(frozen=True)
class Choose:
    """You pick one thing, which `body` knows as IT; or one player, as Who.CHOSEN."""

    among: SetExpr | Players
    body: "Effect"


@dataclass(frozen=True)
class May:
    body: "Effect"


@dataclass(frozen=True)
class Series:
    """In order. What follows a decision is worked out once that is made."""

    effects: tuple["Effect", ...]


@dataclass(frozen=True)
class Either:
    """You pick one of these, each with its words for the menu."""

    options: tuple[tuple[str, "Effect"], ...]


class Branch(NamedTuple):
    """In a payout, the first branch whose test holds is paid. Only the last may have no test."""

    effect: "Effect"
    test: Condition | None


@dataclass(frozen=True)
class Conditional:
    branches: tuple[Branch, ...]


Effect: TypeAlias = (
    Points | FreeCards | Transfer | Payment | Show | Perform | ForEach | Choose | May | Series | Either | Conditional
)
