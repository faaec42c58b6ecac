"""The IR of clauses: what each sentence means."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.model.expressions import Condition, IntExpr, Noun, SetExpr
from rulesdsl.compiler.model.verbs import Verb


class ActionPattern(NamedTuple):
    """A move that a clause is about. `subject` has no owner, and is what `it` means.

    Tickets are secret, so a subject that is a ticket has no traits, and `it` is not used.
    """

    verb: Verb
    subject: SetExpr


class Demand(NamedTuple):
    cards: frozenset[int]  # the cards, wilds aside, that can meet it; empty if only wilds can
    words: str  # as written: "anchor train"
    amount: IntExpr
    by_value: bool  # `worth`


class Points(NamedTuple):
    sign: Literal[1, -1]  # score or lose
    amount: IntExpr


class FreeCards(NamedTuple):
    """Cards from the top of a deck; only during play."""

    deck: str
    amount: IntExpr


Effect: TypeAlias = Points | FreeCards


class Branch(NamedTuple):
    """In a payout, the first branch whose test holds is paid. Only the last may have no test."""

    effect: Effect
    test: Condition | None


@dataclass(frozen=True)
class Definition:
    """Its uses are already resolved, to a Label or a Defined."""

    word: str
    noun: Noun
    test: Condition


@dataclass(frozen=True)
class Ban:
    action: ActionPattern
    test: Condition | None  # forbidden when this holds; `unless` is a Not


@dataclass(frozen=True)
class Cost:
    """To claim or build. As with every PriceTerm, its subject is static; for a building it names only kinds."""

    action: ActionPattern
    role: Literal["plain", "instead", "also"]
    demands: tuple[Demand, ...]
    color: Literal["any", "one", "its"]
    per_space: bool


@dataclass(frozen=True)
class Discount:
    action: ActionPattern
    amount: IntExpr


@dataclass(frozen=True)
class WildLimit:
    """The most wilds that one payment may have."""

    action: ActionPattern
    amount: IntExpr


@dataclass(frozen=True)
class Surcharge:
    """Reveal cards of a deck, and pay `each` more for every one that is among `cards` (and matches, if `matching`)."""

    action: ActionPattern
    deck: str
    reveal: int
    each: int
    cards: frozenset[int]
    matching: bool


@dataclass(frozen=True)
class PickCost:
    """To take a card. Its subject has only Labels, FACE_UP and BLIND. Where several apply, the highest does."""

    action: ActionPattern
    picks: int


@dataclass(frozen=True)
class Reward:
    action: ActionPattern
    payout: tuple[Branch, ...]


@dataclass(frozen=True)
class FinalReward:
    each: SetExpr | None
    payout: tuple[Branch, ...]


@dataclass(frozen=True)
class Loan:
    each: SetExpr | None
    routes: SetExpr


@dataclass(frozen=True)
class Ending:
    turns: int  # more for each player; 0 ends the game at once
    test: Condition


@dataclass(frozen=True)
class Redeal:
    test: Condition  # has no `you`


class TieKey(NamedTuple):
    by: IntExpr | Condition  # a condition counts 1 if it holds
    highest: bool


@dataclass(frozen=True)
class TieBreak:
    """A game has at most one."""

    keys: tuple[TieKey, ...]


@dataclass(frozen=True)
class Check:
    each: SetExpr | None
    test: Condition


PriceTerm: TypeAlias = Cost | Discount | WildLimit | Surcharge
ClauseIR: TypeAlias = (
    Definition | Ban | PriceTerm | PickCost | Reward | FinalReward | Loan | Ending | Redeal | TieBreak | Check
)


class Use(NamedTuple):
    """A declared name that a sentence says itself; what a definition says is on the definition's own clause."""

    what: Literal["tag", "number", "definition", "table", "kind", "color", "deck", "face"]
    noun: Noun | None  # None for a table
    name: str  # as declared


class Clause(NamedTuple):
    name: str
    text: str  # tidied: one line, single spaces, straight quotes, lower case outside quotes, no full stop
    meaning: ClauseIR
    span: Span  # of the sentence
    name_span: Span
    uses: frozenset[Use] = frozenset()
