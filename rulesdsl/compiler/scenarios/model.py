"""A scenario with its names resolved. Routes, tickets, cards and cities are ids; seat 0 is "you"."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from rulesdsl.common.diagnostics.spans import Span

Choice = tuple[int, ...]  # the lanes or tickets that fit what was written, in the order to try them
ScenarioVerb = Literal["claim", "build", "pay", "withdraw", "take", "draw", "draw tickets", "exchange", "pass"]
MoveCheck = Literal["allowed", "refused"]
StateCheck = Literal[
    "score", "scores", "sheet", "winner", "hand", "display", "pieces", "routes", "tickets", "turn", "turns-left", "over"
]


class Holding(NamedTuple):
    routes: list[int]
    tickets: list[int]
    buildings: list[tuple[str, int]]  # kind and city
    hand: list[int] | None  # None if it was not given
    pieces: Mapping[str, int]  # before the routes are claimed


class Position(NamedTuple):
    players: list[Holding]
    round: int
    display: list[int] | None
    discards: list[int]
    top_cards: list[int]
    top_tickets: list[int]
    empty_decks: frozenset[str]
    no_more_tickets: bool


class ScenarioMove(NamedTuple):
    """What a designer calls a move: one or two of the engine's decisions."""

    verb: ScenarioVerb
    span: Span
    lanes: Choice = ()
    kind: str = ""  # of the building, or of the pieces given up
    city: int = 0
    payment: Counter[int] | None = None
    card: int = 0
    deck: str = ""  # to draw or refill from
    keep: int | list[Choice] | None = None
    pieces: int = 0
    other_kind: str = ""
    by: str = ""


class Expectation(NamedTuple):
    key: MoveCheck | StateCheck  # as under `expect:`
    value: Any  # of the type that the check for that key takes
    span: Span


class Scenario(NamedTuple):
    name: str
    span: Span
    position: Position
    moves: list[ScenarioMove]
    expectations: list[Expectation]


def seat_name(seat: int) -> str:
    return f"rival {seat}" if seat else "you"
