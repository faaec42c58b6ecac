"""Moves. A turn is a few small ones: which route, then which cards.

An engine makes most moves once, and they are equal only to themselves, which keeps the check of a move quick.
The others are too many for that: they are made as needed, and equal by value.
"""

from typing import TypeAlias

from .move_classes.base import (
    DECLINE,
    DONE,
    DRAW,
    EXCHANGE,
    PASS,
    PLAIN_MOVES,
    WITHDRAW,
    Move,
    MoveName,
    Moves,
    Plain,
    PlainName,
)
from .move_classes.choosing import Choose, Use
from .move_classes.deals import Keep, Mix, Split, keeping
from .move_classes.payment import Lay, Pay, paying
from .move_classes.turn import Build, Claim, Refill, Swap, TakeCard

__all__ = [
    "DECLINE", "DONE", "DRAW", "EXCHANGE", "PASS", "PLAIN_MOVES", "WITHDRAW", "AnyMove", "Build", "Choose", "Claim",
    "Keep", "Lay", "Mix", "Move", "MoveName", "Moves", "Pay", "Plain", "PlainName", "Refill", "Split", "Swap",
    "TakeCard", "Use", "keeping", "paying",
]  # fmt: skip

# Every subclass of Move. A dispatch over this ends in `assert_never`, so mypy finds each that lacks a new one.
AnyMove: TypeAlias = Plain | TakeCard | Refill | Claim | Build | Swap | Pay | Lay | Keep | Mix | Split | Choose | Use
