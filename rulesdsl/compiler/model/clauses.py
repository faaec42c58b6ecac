"""The IR of clauses: what each sentence means."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple, TypeAlias

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.model.effects import Branch, Demand, Effect
from rulesdsl.compiler.model.expressions import Condition, IntExpr, Noun, SetExpr, TieKey
from rulesdsl.compiler.model.verbs import Verb


class ActionPattern(NamedTuple):
    """A move that a clause is about. `subject` has no owner, and is what `it` means.

    Tickets are secret, so a subject that is a ticket has no traits, and `it` is not used; except for COMPLETE.
    """

    verb: Verb
    subject: SetExpr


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


class Charge(NamedTuple):
    """Part of a price: your tokens of one sort, to the bank; or pieces of one kind, which leave the game."""

    things: SetExpr
    amount: IntExpr


@dataclass(frozen=True)
class Cost:
    """To claim, build or buy. As with every PriceTerm, its subject is static; for a building it names only kinds.

    A PriceTerm with a `test`, which depends on play, applies only while that holds. A plain price has none.
    An `option` is offered beside the price that would otherwise be paid.
    """

    action: ActionPattern
    role: Literal["plain", "instead", "also", "option"]
    demands: tuple[Demand, ...]
    color: Literal["any", "one", "its"]
    per_space: bool
    charges: tuple[Charge, ...] = ()
    color_from: SetExpr | None = None  # tokens: `its` color is that of the first of them, or gray if there is none
    test: Condition | None = None
    alternatives: tuple["Cost", ...] = ()  # `pay ... or ...`: each may be paid in place of this


@dataclass(frozen=True)
class Discount:
    action: ActionPattern
    amount: IntExpr
    test: Condition | None = None
    to_nothing: bool = False  # unless one that applies says so, discounts leave a card to pay


@dataclass(frozen=True)
class WildLimit:
    """The most wilds that one payment may have."""

    action: ActionPattern
    amount: IntExpr
    test: Condition | None = None


@dataclass(frozen=True)
class Substitution:
    """Any `count` of these cards count as one wild; unless `as_wild`, as one ordinary card, beyond any WildLimit."""

    action: ActionPattern | None  # None for every payment
    count: int
    cards: frozenset[int]
    as_wild: bool
    test: Condition | None = None


@dataclass(frozen=True)
class PieceUse:
    """How many of your pieces a route takes, in place of its length. Where several apply, the lowest does."""

    action: ActionPattern
    amount: IntExpr
    test: Condition | None = None


@dataclass(frozen=True)
class Surcharge:
    """Reveal cards of a deck, and pay `each` more for every one that is among `cards` (and matches, if `matching`)."""

    action: ActionPattern
    deck: str
    reveal: int
    each: int
    cards: frozenset[int]
    matching: bool
    test: Condition | None = None


@dataclass(frozen=True)
class PickCost:
    """To take a card. Its subject has only Labels, FACE_UP and BLIND. Where several apply, the highest does."""

    action: ActionPattern
    picks: int


@dataclass(frozen=True)
class Reward:
    action: ActionPattern
    payout: tuple[Branch, ...]
    kept_or_not: bool = False  # of DRAW: the tickets that are put back count too


class Moment(Enum):
    BEFORE_SETUP = "before set-up"  # once, before anything is chosen; there is no `you`
    SETUP = "at set-up"  # for each player, once tickets and pieces are chosen
    SETUP_REVERSED = "at set-up, in reverse order"  # after all of SETUP
    TURN_START = "at the start of your turn"
    BEFORE_CARDS = "before you take cards"  # once in a turn of taking cards, as is the next
    AFTER_CARDS = "after you take cards"
    TURN_END = "at the end of your turn"
    ROUND_END = "at the end of each round"  # for each player, in seat order


@dataclass(frozen=True)
class Timed:
    moment: Moment
    payout: tuple[Branch, ...]


@dataclass(frozen=True)
class FirstTime:
    """Paid once to each player, after the first move of theirs that leaves `test` holding; in a `race`, to one only."""

    test: Condition
    payout: tuple[Branch, ...]
    race: bool = False


@dataclass(frozen=True)
class CustomAction:
    """turn: it is the turn's action. free: before that, once a turn. repeated: before that, as often as you like."""

    timing: Literal["turn", "free", "repeated"]
    effect: Effect
    test: Condition | None  # it is offered only while this holds


@dataclass(frozen=True)
class Victory:
    """The game ends at once, and you alone win, whatever the scores."""

    test: Condition


@dataclass(frozen=True)
class SharedRoutes:
    """Claimed routes that count for your tickets as your own do, during play too."""

    routes: SetExpr


@dataclass(frozen=True)
class FinalReward:
    """Its effects are points, perhaps within a ForEach, Series or Conditional."""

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


@dataclass(frozen=True)
class TieBreak:
    """A game has at most one."""

    keys: tuple[TieKey, ...]


@dataclass(frozen=True)
class Check:
    each: SetExpr | None
    test: Condition


PriceTerm: TypeAlias = Cost | Discount | WildLimit | Surcharge | Substitution | PieceUse
ClauseIR: TypeAlias = (
    Definition
    | Ban
    | PriceTerm
    | PickCost
    | Reward
    | FinalReward
    | Loan
    | Ending
    | Redeal
    | TieBreak
    | Check
    | Timed
    | FirstTime
    | CustomAction
    | Victory
    | SharedRoutes
)


class Use(NamedTuple):
    """A declared name that a sentence says itself; what a definition says is on the definition's own clause."""

    what: Literal["tag", "number", "definition", "table", "kind", "color", "deck", "face", "sort", "spot", "prizes"]
    noun: Noun | None  # None for a table, a spot or a list of prizes
    name: str  # as declared


class Clause(NamedTuple):
    name: str
    text: str  # tidied: one line, single spaces, straight quotes, lower case outside quotes, no full stop
    meaning: ClauseIR
    span: Span  # of the sentence
    name_span: Span
    uses: frozenset[Use] = frozenset()
