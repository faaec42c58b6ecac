"""The moves that a clause can be about, and what a clause may do to each."""

from enum import Enum
from typing import Literal, NamedTuple, assert_never

from rulesdsl.compiler.model.expressions import Noun


class VerbSignature(NamedTuple):
    """Every verb can be rewarded."""

    noun: Noun  # of its object
    can_be_banned: bool
    price: Literal["cards", "picks", "none"]  # what a `to ...` clause may charge for it
    acquires: bool  # its one object becomes yours; other verbs may have several objects in a turn
    at_setup: bool  # its rewards are also paid at set-up
    heading: str  # in the rules reference


class Verb(Enum):
    """The value is the keyword."""

    CLAIM = "claim"
    BUILD = "build"
    TAKE = "take"  # a card; unless it must be face up, a clause tells cards apart only by deck
    DRAW = "draw"  # tickets, on a turn; a reward comes for each one kept
    KEEP = "keep"  # as DRAW, and at set-up too
    EXCHANGE = "exchange"  # its object is the piece given up
    BUY = "buy"  # a token from the bank; only as an effect, such as a designer's action
    COMPLETE = "complete"  # a ticket, once; an event and not a move

    def __str__(self) -> str:
        return self.value

    @property
    def signature(self) -> VerbSignature:
        match self:
            case Verb.CLAIM:
                return VerbSignature("route", True, "cards", acquires=True, at_setup=False, heading="Claiming a route")
            case Verb.BUILD:
                return VerbSignature("building", True, "cards", acquires=True, at_setup=False, heading="Building")
            case Verb.TAKE:
                return VerbSignature("card", True, "picks", acquires=False, at_setup=False, heading="Taking cards")
            case Verb.DRAW:
                return VerbSignature("ticket", True, "none", acquires=False, at_setup=False, heading="Drawing tickets")
            case Verb.KEEP:
                return VerbSignature("ticket", False, "none", acquires=False, at_setup=True, heading="Drawing tickets")
            case Verb.EXCHANGE:
                return VerbSignature("piece", True, "none", acquires=False, at_setup=False, heading="Exchanging pieces")
            case Verb.BUY:
                return VerbSignature("token", True, "cards", acquires=True, at_setup=False, heading="Buying")
            case Verb.COMPLETE:
                return VerbSignature(
                    "ticket", False, "none", acquires=False, at_setup=False, heading="Completing tickets"
                )
            case _:
                assert_never(self)
