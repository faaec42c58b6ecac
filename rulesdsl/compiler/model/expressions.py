"""The IR of expressions: sets of things, integer expressions and conditions, with every name resolved.

Everyday forms are rewritten into these, so that the evaluator and the emitter meet each idea once.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple, TypeAlias

from rulesdsl.compiler.model.origin import Origin

Noun = Literal["route", "city", "ticket", "card", "piece", "building", "token", "region", "network"]
Owner = Literal["anyone", "you", "rival"]
Relation = Literal["at", "joined", "beside", "crossing", "within", "shown", "same-sort"]
MeasureKind = Literal["count", "total", "longest", "group", "sorts", "seniority"]
Operator = Literal["+", "-", "*", "max", "min"]
Comparison = Literal["==", "!=", "<", "<=", ">", ">="]


class Table(NamedTuple):
    name: str
    rows: Mapping[int, int]
    open_ended: bool  # the highest key was written with +, and covers what is above it
    origin: Origin


class PrizeList(NamedTuple):
    """Points by place, from first. The key is the number of players, or None for a list that serves any."""

    name: str
    by_players: Mapping[int | None, tuple[int, ...]]
    origin: Origin


class Status(Enum):
    """The kernel's adjectives that change in play.

    CLAIMED and UNCLAIMED fit routes. COMPLETED, UNFINISHED and ORDERED fit tickets, judged by their holder's routes.
    BUILT and UNBUILT fit buildings. REMAINING, BOXED and PLACED fit pieces. FACE_UP fits cards; BLIND fits only the
    card being taken, and MATCHING only a revealed one. YOURS and RIVAL say of one route, city, ticket or building
    what `SetExpr.owner` says of a set.

    SHOWN fits tickets that their holder has turned face up, and TWICE_JOINED those whose ends are joined by two paths
    that share no route. CONNECTED fits a region whose cities are all in one network of yours. PAID fits the cards
    handed over for the move being rewarded, those for a surcharge or a stand-in included.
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
    SHOWN = "shown"
    TWICE_JOINED = "twice-joined"
    CONNECTED = "connected"
    PAID = "paid"


@dataclass(frozen=True)
class Label:
    """A static adjective: a tag, kind, color, deck, static definition, `wild`, `tour`, one city's name.

    `members` are ids; for pieces and buildings, places in `Settings.pieces` and `Settings.buildings`.
    """

    word: str
    members: frozenset[int]


@dataclass(frozen=True)
class Defined:
    """A designer's adjective that changes in play, or that reads a building's city. In `test`, `it` is the thing.

    With no word it is a phrase of the sentence itself (`with no tokens`, `of its length`), and may use an Outer.
    """

    word: str
    test: "Condition"


Trait: TypeAlias = Label | Status | Defined


class Subject(Enum):
    IT = "it"
    ITS_CITY = "its city"  # of a building that is built, or about to be


@dataclass(frozen=True)
class NamedCity:
    id: int


@dataclass(frozen=True)
class NamedRegion:
    id: int


@dataclass(frozen=True)
class Outer:
    """The nearest subject of this noun, further out than IT. A ForEach, a Choose and a Defined each bind a new IT."""

    noun: Noun


Reference: TypeAlias = Subject | NamedCity | NamedRegion | Outer


class Who(Enum):
    YOU = "you"
    RIVALS = "each rival"
    EVERYONE = "each player"
    CHOSEN = "that player"  # by the nearest Choose among players


@dataclass(frozen=True)
class Owners:
    """The owners of routes or built buildings; there may be none. With `each`, once for every thing that they own."""

    of: "Reference | SetExpr"
    each: bool = False


@dataclass(frozen=True)
class PlayersWith:
    """`test` is asked with each of them as `you`."""

    among: Who
    test: "Condition"


Players: TypeAlias = Who | Owners | PlayersWith


class Supply(Enum):
    BANK = "the bank"  # for cards, their deck and its discards; for tickets, their pile
    BOX = "the box"  # out of the game
    BOARD = "the board"  # any city or route; never a destination


@dataclass(frozen=True)
class On:
    """A city or route; a building stands for its city."""

    place: Reference


@dataclass(frozen=True)
class InSpot:
    name: str
    owner: Players | None  # None for a spot that the table shares


@dataclass(frozen=True)
class HeldBy:
    players: Players


Holder: TypeAlias = Supply | On | InSpot | HeldBy


@dataclass(frozen=True)
class Link:
    """Narrows routes, cities, tickets or built buildings by place. Each of those, and `to`, has one or more cities.

    at: shares a city with `to` (`at`, `touching`, `naming`); a route does not touch itself.
    joined: has a city that your own routes join to a city of `to`.
    beside: the other lanes of a route; or the cities one route away from a city.
    crossing: the routes that cross a route.
    within: has all its cities among those of `to`.

    Regions and networks have cities too. Two more relations narrow tokens:
    shown: of a sort that a city or route shows. same-sort: of the same sort as a token.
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

    A token stands for its sort, and a set holds so many copies of each. With neither owner nor holder, tokens are all
    those in the game. Only tokens, cards and tickets have a `holder`, and then their owner is "anyone".
    A network is the cities that one player's routes join, and is always yours. Regions have no owner.
    """

    noun: Noun
    owner: Owner = "anyone"
    traits: tuple[Trait, ...] = ()
    link: Link | None = None
    holder: Holder | None = None


@dataclass(frozen=True)
class Number:
    value: int


WORTH = "ticket worth"  # the best points among the ends that its holder has joined, else the lowest; no designer's word


@dataclass(frozen=True)
class Attribute:
    """A number of one thing: built in, such as `length` (see builtin_numbers.py), or declared by the game.

    A ticket's `points` are the lowest that it can be worth. Where some ticket has a choice of ends, rules of play read
    WORTH instead.
    """

    of: Reference
    name: str


@dataclass(frozen=True)
class Measure:
    """count: how many. total: the sum of `attribute`. longest: of routes, the longest path, in spaces.
    group: of cities, the most that one network of your routes reaches.
    sorts: of tokens, how many different sorts. seniority: of your tokens, higher the earlier in the game that you first
    gained one of them, and 0 if you never did.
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


@dataclass(frozen=True)
class Quotient:
    """Lint proves that `right` is above 0."""

    left: "IntExpr"
    right: "IntExpr"
    rounding: Literal["down", "up"]


class TieKey(NamedTuple):
    by: "IntExpr | Condition"  # a condition counts 1 if it holds
    highest: bool


@dataclass(frozen=True)
class Place:
    """Your place, from 1, or 0 if you have none. `by`, `among` and `ties` are worked out with each player as `you`.

    Players still tied after `ties` share the higher place, and the next is skipped.
    """

    by: "IntExpr"
    among: "Condition | None" = None
    ties: tuple[TieKey, ...] = ()
    ranks_zero: bool = False  # otherwise only a figure above 0 has a place


@dataclass(frozen=True)
class Prize:
    """What a place wins, from a PrizeList or from a token's own prizes; 0 for no place, or one beyond the list."""

    prizes: str | Reference
    place: "IntExpr"


@dataclass(frozen=True)
class Extreme:
    """The highest or lowest of `by`, worked out with each of these players as `you`; 0 if there are none."""

    by: "IntExpr"
    among: Players
    highest: bool


class GameVariable(Enum):
    """A number that the engine keeps. Its signature is in builtin_numbers.py."""

    PLAYERS = "players"
    ROUNDS = "rounds"  # those that every player has finished
    SCORE = "score"  # yours, on the public track
    SEAT = "seat"  # yours, from 1


IntExpr: TypeAlias = (
    Number | Attribute | Measure | TableLookup | Arithmetic | Quotient | Place | Prize | Extreme | GameVariable
)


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
class Connects:
    """One network of yours has a city of each set."""

    start: SetExpr
    end: SetExpr


@dataclass(frozen=True)
class SomePlayer:
    """`test` holds with at least one of these players as `you`."""

    among: Players
    test: "Condition"


@dataclass(frozen=True)
class Not:
    test: "Condition"


@dataclass(frozen=True)
class Junction:
    operator: Literal["and", "or"]
    tests: tuple["Condition", ...]


Condition: TypeAlias = Compare | HasTraits | Exists | Ranks | Connects | SomePlayer | Not | Junction
