"""What is known of a choice's options, so that the kernel need not try each of them."""

from typing import NamedTuple

from rulesdsl.compiler.emit.python.bindings import MASKED, Bindings, Thing
from rulesdsl.compiler.emit.python.code import Code
from rulesdsl.compiler.emit.python.decisions import is_picked
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.handovers import Handovers
from rulesdsl.compiler.emit.python.sets import common
from rulesdsl.compiler.emit.python.writer import mentions
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as ex


class PlaceMasks(NamedTuple):
    """Masks whose common bits are where a token may go: one `for_all` tokens, and those that depend on which it is."""

    for_all: Code
    for_each: list[Code]


class Trials:
    """`inner` is the scope of a choice's body."""

    def __init__(self, expressions: Expressions, handovers: Handovers) -> None:
        self._expressions = expressions
        self._handovers = handovers

    def are_alike(self, choice: fx.Choose, inner: Bindings) -> bool:
        """Whether the option only says where something goes, which has no bearing on whether it can be moved."""
        if not isinstance(choice.body, fx.Transfer) or not self._is_simple(choice.body, inner):
            return False
        if isinstance(choice.among, ex.SetExpr):
            assert inner.it is not None
            option = inner.it.code
        else:
            option = self._handovers.seats(ex.Who.CHOSEN, inner, "")[0]
        return not mentions(" ".join(self._handovers.source(choice.body, inner)), option)

    def places_for(self, choice: fx.Choose, scope: Bindings, inner: Bindings) -> PlaceMasks | None:
        """For a choice of a token, and then of a place to put it. Such a token is viable if it has any place."""
        match choice:
            case fx.Choose(ex.SetExpr("token") as tokens, fx.Choose(ex.SetExpr() as places, fx.Transfer() as move)):
                pass
            case _:
                return None
        if places.noun not in MASKED or inner.it is None:
            return None
        holders, token = self._expressions.holders, inner.it.code
        innermost = inner.bind(Thing(inner.variable(places.noun), places.noun, places.owner))
        source = self._handovers.source(move, innermost)
        if not self._is_simple(move, innermost) or (source.among, source.amount, source.givers) != (
            f"{token}.bit",
            "1",
            "",
        ):
            return None
        if holders.tokens(move.things, innermost) != holders.tokens(tokens, scope):  # so it is there to be moved
            return None
        terms, left = self._expressions.sets.split(places, inner)
        for_all = [term for term in terms if not mentions(term.text, token)]
        return (
            None if left else PlaceMasks(common(places.noun, for_all), [term for term in terms if term not in for_all])
        )

    def _is_simple(self, transfer: fx.Transfer, scope: Bindings) -> bool:
        return not is_picked(self._expressions.game, transfer) and self._handovers.has_one_taker(transfer, scope)
