"""The IR of expressions: sets of things, integer expressions and conditions, with every name resolved.

Everyday forms are rewritten into these, so that the evaluator and the emitter meet each idea once.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple, TypeAlias

from rulesdsl.compiler.model.origin import Origin

Noun = Literal["route", "city", "ticket", "card", "piece", "building"]
Owner = Literal["anyone", "you", "rival"]
Relation = Literal["at", "joined", "beside"]
MeasureKind = Literal["count", "total", "longest", "group"]
Operator = Literal["+", "-", "*"]
Comparison = Literal["==", "!=", "<", "<=", ">", ">="]


class Table(NamedTuple):
    name: str
    rows: Mapping[int, int]
    open_ended: bool  # the highest key was written with +, and covers what is above it
    origin: Origin


class Status(Enum):
    """The kernel's adjectives that change in play.

    CLAIMED and UNCLAIMED fit routes. COMPLETED, UNFINISHED and ORDERED fit tickets, judged by their holder's routes.
    BUILT and UNBUILT fit buildings. REMAINING, BOXED and PLACED fit pieces. FACE_UP fits cards; BLIND fits only the
    card being taken, and MATCHING only a revealed one. YOURS and RIVAL say of one route, city, ticket or building
    what `SetExpr.owner` says of a set.
    """

    CLAIMED = "claimed"
    UNCLAIMED = "unclaimed"
    COMPLETED = "completed"
    UNFINISHED = "unfinished"
    ORDERED = "ordered"
    BUILT = "built"
    UNBUILT = "unbuilt"
    REMAINING = "remaining"
    BOXED = "boxed"
    PLACED = "placed"
    FACE_UP = "face-up"
    BLIND = "blind"
    MATCHING = "matching"
    YOURS = "yours"
    RIVAL = "rival"


@dataclass(frozen=True)
class Label:
    """A static adjective: a tag, kind, color, deck, static definition, `wild`, `tour`, one city's name.

    `members` are ids; for pieces and buildings, places in `Settings.pieces` and `Settings.buildings`.
    """

    word: str
    members: frozenset[int]


@dataclass(frozen=True)
class Defined:
    """A designer's adjective that changes in play, or that reads a building's city. In `test`, `it` is the thing."""

    word: str
    test: "Condition"


Trait: TypeAlias = Label | Status | Defined


class Subject(Enum):
    IT = "it"
    ITS_CITY = "its city"  # of a building that is built, or about to be


@dataclass(frozen=True)
class NamedCity:
    id: int


Reference: TypeAlias = Subject | NamedCity


@dataclass(frozen=True)
class Link:
    """Narrows routes, cities, tickets or built buildings by place. Each of those, and `to`, has one or more cities.

    at: shares a city with `to` (`at`, `touching`, `naming`); a route does not touch itself.
    joined: has a city that your own routes join to a city of `to`.
    beside: the other lanes of a route; or the cities one route away from a city.
    """

    relation: Relation
    to: Reference


@dataclass(frozen=True)
class SetExpr:
    """The things that have every trait.

    Routes and tickets are owned by their holder, and cities by those whose routes reach them.
    Cards are those in hand if owned, else those on display if FACE_UP, else all in the box.
    Pieces have exactly one of REMAINING, BOXED and PLACED, and buildings one of BUILT and UNBUILT; with the owner
    "anyone" they are all the players' together. The subject of an action has only the traits that were written.
    """

    noun: Noun
    owner: Owner = "anyone"
    traits: tuple[Trait, ...] = ()
    link: Link | None = None


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Attribute:
    """A number of one thing: built in, such as `length` (see builtin_numbers.py), or declared by the game."""

    of: Reference
    name: str


@dataclass(frozen=True)
class Measure:
    """count: how many. total: the sum of `attribute`. longest: of routes, the longest path, in spaces.
    group: of cities, the most that one network of your routes reaches.
    """

    how: MeasureKind
    things: SetExpr
    attribute: str = ""


@dataclass(frozen=True)
class TableLookup:
    table: str
    key: "IntExpr"


@dataclass(frozen=True)
class Arithmetic:
    left: "IntExpr"
    operator: Operator
    right: "IntExpr"


class GameVariable(Enum):
    """A number that the engine keeps. Its signature is in builtin_numbers.py."""

    PLAYERS = "players"
    ROUNDS = "rounds"  # those that every player has finished
    SCORE = "score"  # yours, on the public track


IntExpr: TypeAlias = Number | Attribute | Measure | TableLookup | Arithmetic | GameVariable


@dataclass(frozen=True)
class Compare:
    left: IntExpr
    operator: Comparison
    right: IntExpr


@dataclass(frozen=True)
class HasTraits:
    """Has every trait. Of a card or piece, the only statuses are FACE_UP and BLIND, on the card being taken."""

    what: Reference
    traits: tuple[Trait, ...]


@dataclass(frozen=True)
class Exists:
    things: SetExpr


@dataclass(frozen=True)
class Ranks:
    """`by` is worked out with each player as `you`.

    Place n: yours is above 0, and exactly n - 1 players have more. Place -1, last: nobody has less.
    """

    by: IntExpr
    place: int


@dataclass(frozen=True)
class Not:
    test: "Condition"


@dataclass(frozen=True)
class Junction:
    operator: Literal["and", "or"]
    tests: tuple["Condition", ...]


Condition: TypeAlias = Compare | HasTraits | Exists | Ranks | Not | Junction
