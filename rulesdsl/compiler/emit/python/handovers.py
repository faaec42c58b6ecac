"""Python for a transfer: what moves, from which holder, and to which."""

import re
from dataclasses import replace
from typing import NamedTuple, assert_never

from rulesdsl.compiler.emit.python.bindings import Bindings, Thing
from rulesdsl.compiler.emit.python.code import Bond
from rulesdsl.compiler.emit.python.decisions import is_in_the_bank, is_picked
from rulesdsl.compiler.emit.python.expressions import Expressions
from rulesdsl.compiler.emit.python.holders import group_of
from rulesdsl.compiler.emit.python.selections import labelled
from rulesdsl.compiler.emit.python.sets import common
from rulesdsl.compiler.emit.python.writer import literal
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.nouns import PLURALS


class Outlay(NamedTuple):
    """The code for all of a transfer but where it goes."""

    among: str
    amount: str
    giver: str
    givers: str


class Handovers:
    """A holder comes as its code, and the `for` clause that this needs if it stands for several players."""

    def __init__(self, expressions: Expressions) -> None:
        self._expressions = expressions
        self._sets = expressions.sets
        self._game = expressions.game

    def python(self, transfer: fx.Transfer, scope: Bindings) -> str:
        among, amount, giver, givers = self.source(transfer, scope)
        taker, takers = self._holder(transfer.to, scope, "taker")
        if (sort := self._only_sort(transfer, scope)) and giver != "ANYWHERE":
            return spread(f'Transfer("tokens", {amount}, giver={giver}, taker={taker}, sort={sort})', givers + takers)
        arguments = [literal(PLURALS[transfer.things.noun]), among, amount, f"giver={giver}", f"taker={taker}"]
        if transfer.select not in ("choice", "top"):
            arguments.append(f'select="{transfer.select}"' + (f", by={literal(transfer.by)}" if transfer.by else ""))
        handover = f"Handover({', '.join(arguments)})"
        return spread(f"Pick({handover})" if is_picked(self._game, transfer) else handover, givers + takers)

    def _only_sort(self, transfer: fx.Transfer, scope: Bindings) -> str:
        """The id of the token that moves, if the kernel has nothing to settle."""
        things = transfer.things
        if things.noun != "token" or transfer.amount is None or is_picked(self._game, transfer):
            return ""
        if one := re.fullmatch(r"(\w+)\.bit", self.among(things, scope)):
            return f"{one[1]}.id"
        sorts = labelled(things, len(self._game.tokens))
        if len(sorts) == 1 and things.link is None and all(isinstance(trait, ex.Label) for trait in things.traits):
            return self._expressions.names.constant(self._game.tokens[sorts[0]].name, str(sorts[0]))
        return ""

    def source(self, transfer: fx.Transfer, scope: Bindings) -> Outlay:
        giver, givers = self._giver(transfer.things, scope)
        amount = "ALL" if transfer.amount is None else str(self._expressions.number(transfer.amount, scope))
        return Outlay(self.among(transfer.things, scope), amount, giver, givers)

    def has_one_taker(self, transfer: fx.Transfer, scope: Bindings) -> bool:
        return not self._holder(transfer.to, scope, "taker")[1]

    def seats(self, who: ex.Players, scope: Bindings, variable: str) -> tuple[str, str]:
        if who is ex.Who.YOU:
            return f"{scope.you}.seat", ""
        if who is ex.Who.CHOSEN:
            return scope.chosen.removeprefix("game.players[").removesuffix("]"), ""
        return f"{variable}.seat", f" for {variable} in {self._expressions.players(who, scope)}"

    def _giver(self, things: ex.SetExpr, scope: Bindings) -> tuple[str, str]:
        if things.holder is not None:
            return self._holder(things.holder, scope, "giver")
        if things.owner != "anyone" or things.noun in ("piece", "building"):
            return self.seats(group_of(things.owner), scope, "giver")
        return "BANK" if is_in_the_bank(things) else "DISPLAY", ""

    def _holder(self, holder: ex.Holder, scope: Bindings, variable: str) -> tuple[str, str]:
        match holder:
            case ex.Supply():
                return "ANYWHERE" if holder is ex.Supply.BOARD else holder.name, ""
            case ex.On(place):
                return self._sets.thing(place, scope).place.code, ""
            case ex.HeldBy(players):
                return self.seats(players, scope, variable)
            case ex.InSpot(name, owner):
                index = [spot.name for spot in self._game.spots].index(name)
                spot = self._expressions.names.constant(f"{name} spot", str(index))
                seat, loop = ("0", "") if owner is None else self.seats(owner, scope, variable)
                return f"Spot(game.spot({spot}, {seat}))", loop
            case _:
                assert_never(holder)

    def among(self, things: ex.SetExpr, scope: Bindings) -> str:
        """A mask of the sorts that fit the description, wherever they are."""
        noun, sets = things.noun, self._sets
        if noun == "ticket":
            return str(sets.mask(replace(things, holder=None) if is_in_the_bank(things) else things, scope))
        if noun in ("piece", "building"):
            return f"mask({', '.join(str(sets.kind(noun, kind)) for kind in sets.kinds(things))})"
        traits = tuple(trait for trait in things.traits if trait is not ex.Status.FACE_UP)
        described = ex.SetExpr(noun, traits=traits, link=things.link)
        if noun == "token":
            terms, left = sets.split(described, scope)
            if not left:
                return str(common(noun, terms))
        elif all(isinstance(trait, ex.Label) for trait in traits):
            words = [trait.word for trait in traits if isinstance(trait, ex.Label)]
            return sets.named(noun, " ".join([*words, "cards to move"]), labelled(things, len(self._game.cards)))
        each = scope.fresh("each")
        test = sets.has(Thing(each, noun), described, scope).within(Bond.OR)
        return f"mask_of({each}.id for {each} in BOARD.{PLURALS[noun]} if {test})"


def spread(item: str, loops: str) -> str:
    """An entry of a list display, or with `for` clauses, several."""
    return f"*[{item}{loops}]" if loops else item
