"""A scenario with its names resolved. Routes, tickets, cards, tokens and cities are ids; seat 0 is "you"."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.model.board import NONE

Choice = tuple[int, ...]  # the lanes, tickets or tokens that fit what was written, in the order to try them
ScenarioVerb = Literal[
    "claim", "build", "pay", "withdraw", "take", "draw", "draw tickets", "exchange", "pass",
    "use", "choose", "decline", "keep", "split", "mix",
]  # fmt: skip
MoveCheck = Literal["allowed", "refused"]
PlayerCheck = Literal[
    "score", "sheet", "hand", "hand-size", "pieces", "routes", "tickets", "shown", "buildings", "tokens", "spots"
]
TableCheck = Literal[
    "scores", "winner", "display", "turn", "turns-left", "over",
    "tokens-on", "bank", "offered", "ticket-piles", "ticket-discards",
]  # fmt: skip
StateCheck = PlayerCheck | TableCheck


class Contents(NamedTuple):
    """Of a spot."""

    tokens: Counter[int]
    cards: list[int]


class Holding(NamedTuple):
    routes: list[int]
    tickets: list[int]  # those shown included
    shown: list[int]
    buildings: list[tuple[str, int]]  # kind and city
    hand: list[int] | None  # None if it was not given
    pieces: Mapping[str, int]  # left once the routes are claimed; only the kinds that were given
    tokens: Counter[int]  # likewise
    spots: Mapping[str, Contents]


class Position(NamedTuple):
    players: list[Holding]
    round: int
    display: list[int] | None
    discards: list[int]
    top_cards: list[int]
    top_tickets: list[int]
    empty_decks: frozenset[str]
    no_more_tickets: bool
    on_cities: Mapping[int, Counter[int]]
    on_routes: Mapping[int, Counter[int]]
    bank: Counter[int]  # only the sorts that were given
    spots: Mapping[str, Contents]  # those that the table shares
    seed: int | None  # to play the set-up with; all but the number of players is then unused


class Candidate(NamedTuple):
    """One thing that the words after `choose` could mean."""

    sort: Literal["route", "city", "token", "ticket", "card", "region", "seat", "words", "yes"]
    key: int | str = 0


class ScenarioMove(NamedTuple):
    """What a designer calls a move: one or more of the engine's decisions."""

    verb: ScenarioVerb
    span: Span
    lanes: Choice = ()
    kind: str = ""  # of the building, or of the pieces given up
    city: int = 0
    payment: Counter[int] | None = None
    paid_tokens: Counter[int] | None = None
    card: int = 0
    deck: str = ""  # to draw or refill from
    keep: int | list[Choice] | None = None
    pieces: int = 0
    other_kind: str = ""
    action: str = ""  # the designer's, to use
    candidates: tuple[Candidate, ...] = ()
    counts: Mapping[str, int] = NONE  # a split of tickets by pile, or a mix of pieces by kind
    by: str = ""


class TokenCount(NamedTuple):
    """So many tokens of one sort, or of all the sorts that a word covers."""

    words: str
    sorts: Choice
    number: int


class BoardPlace(NamedTuple):
    """A city, or the lanes between two."""

    city: int | None
    lanes: Choice = ()


class Expectation(NamedTuple):
    key: MoveCheck | StateCheck  # as under `expect:`
    value: Any  # of the type that the check for that key takes
    span: Span
    seat: int = 0


class Scenario(NamedTuple):
    name: str
    span: Span
    position: Position
    moves: list[ScenarioMove]
    expectations: list[Expectation]


def seat_name(seat: int) -> str:
    return f"rival {seat}" if seat else "you"
