"""The signatures of the built-in numbers: attributes of things, variables of the game, and measures of sets.

The type checker, the evaluator, interval analysis, the proofs and the emitter all read them here.
"""

import math
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, assert_never

from rulesdsl.compiler.model.expressions import WORTH, GameVariable, MeasureKind, Noun
from rulesdsl.compiler.model.game import Settings


class AttributeSignature(NamedTuple):
    """Static, so its bounds are its value. The model's class and the kernel's both have a field of its name.

    WORTH changes in play, and so has no signature.
    """

    optional: bool = False  # some things lack it, so a clause that reads it needs a proof


ATTRIBUTES: Mapping[tuple[Noun, str], AttributeSignature] = {
    ("route", "length"): AttributeSignature(),
    ("ticket", "points"): AttributeSignature(),
    ("ticket", "reduced"): AttributeSignature(optional=True),
    ("ticket", "penalty"): AttributeSignature(optional=True),
    ("card", "value"): AttributeSignature(),
}


def attribute_names(noun: Noun) -> tuple[str, ...]:
    return tuple(name for owner, name in ATTRIBUTES if owner == noun)


def always_has(noun: Noun, name: str) -> bool:
    """False for a declared number too, which the content may leave out."""
    return name == WORTH or ((noun, name) in ATTRIBUTES and not ATTRIBUTES[noun, name].optional)


class VariableSignature(NamedTuple):
    """None is static: the content alone never settles it."""

    counts: str  # a designer writes `the number of ...s`, or `you have 3 ...s`
    python: str  # {you} is the player
    bounds: Callable[[Settings], tuple[float, float]]
    changes: Literal["never", "by one", "by any amount"]  # in a turn
    personal: bool = False  # each player has their own
    secret: bool = False  # from rivals
    in_play_only: bool = False  # it can't be read in final scoring


def variable_signature(variable: GameVariable) -> VariableSignature:
    match variable:
        case GameVariable.PLAYERS:
            return VariableSignature("player", "len(game.players)", lambda s: (s.min_players, s.max_players), "never")
        case GameVariable.ROUNDS:
            return VariableSignature("round", "game.rounds()", lambda _: (0, math.inf), "by one")
        case GameVariable.SCORE:
            return VariableSignature(
                "point", "{you}.score", _unbounded, "by any amount", personal=True, in_play_only=True
            )
        case GameVariable.SEAT:
            return VariableSignature("seat", "({you}.seat + 1)", lambda s: (1, s.max_players), "never", personal=True)
        case _:
            assert_never(variable)


class MeasureSignature(NamedTuple):
    """A static measure is the sum of its members' weights. Any other is at most that sum."""

    words: str  # what a designer writes before the set
    noun: Noun | None  # if it fits only one sort of thing; unless it is static, they must then be yours
    weight: Literal["one", "attribute", "length", "sort", "age"]  # sort: one, however many copies. age: unbounded
    static: bool  # when its set is
    operand: Literal["count", "values", "mask"]  # how the set is given to the Python
    python: str  # {you} is the player


def measure_signature(kind: MeasureKind) -> MeasureSignature:
    match kind:
        case "count":
            return MeasureSignature("the number of", None, "one", True, "count", "{operand}")
        case "total":
            return MeasureSignature("the total ... of", None, "attribute", True, "values", "sum({operand})")
        case "longest":
            python = "BOARD.longest_path({operand})"
            return MeasureSignature("the longest path of", "route", "length", False, "mask", python)
        case "group":
            python = "{you}.largest_group({operand})"
            return MeasureSignature("the largest group of", "city", "one", False, "mask", python)
        case "sorts":
            python = "{operand}.bit_count()"
            return MeasureSignature("the number of sorts of", "token", "sort", True, "mask", python)
        case "seniority":
            python = "seniority({you}, {operand})"
            return MeasureSignature("whoever first took one of", "token", "age", False, "mask", python)
        case _:
            assert_never(kind)


def _unbounded(_: Settings) -> tuple[float, float]:
    return -math.inf, math.inf
