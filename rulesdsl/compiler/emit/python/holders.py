"""Python for groups of players, and for the tokens, cards and tickets that some holder has."""

from typing import TYPE_CHECKING, assert_never

from rulesdsl.compiler.emit.python.bindings import Bindings, Thing
from rulesdsl.compiler.emit.python.code import Bond, Code
from rulesdsl.compiler.emit.python.statuses import having
from rulesdsl.compiler.language.ir.evaluator import counts_sorts
from rulesdsl.compiler.model import expressions as ex

if TYPE_CHECKING:
    from rulesdsl.compiler.emit.python.expressions import Expressions


def group_of(owner: ex.Owner) -> ex.Who:
    match owner:
        case "you":
            return ex.Who.YOU
        case "rival":
            return ex.Who.RIVALS
        case "anyone":
            return ex.Who.EVERYONE
        case _:
            assert_never(owner)


class Holders:
    def __init__(self, expressions: "Expressions") -> None:
        self._expressions = expressions

    def players(self, who: ex.Players, scope: Bindings) -> Code:
        """A list of Players."""
        match who:
            case ex.Who.YOU:
                return Code(f"[{scope.you}]")
            case ex.Who.CHOSEN:
                return Code(f"[{scope.chosen}]")
            case ex.Who.RIVALS:
                return Code(f"game.rivals({scope.you})")
            case ex.Who.EVERYONE:
                return Code("game.players")
            case ex.Owners():
                return Code(self._owners(who, scope))
            case ex.PlayersWith(among, test):
                inner = scope.as_each_player()
                passes = self._expressions.test(test, inner).within(Bond.OR)
                return Code(f"[{inner.you} for {inner.you} in {self.players(among, scope)} if {passes}]")
            case _:
                assert_never(who)

    def gathered(self, combine: str, of_player: str, who: ex.Players, scope: Bindings) -> str:
        """What these players have between them. {} in `of_player` is one of them."""
        if who in (ex.Who.YOU, ex.Who.CHOSEN):
            return of_player.format(scope.you if who is ex.Who.YOU else scope.chosen)
        each = f"{of_player.format('other')} for other in {self.players(who, scope)}"
        return f"pooled(game, [{each}])" if combine == "pooled" else f"{combine}({each})"

    def tokens(self, things: ex.SetExpr, scope: Bindings) -> str:
        """A count of each sort, where the set says that they are."""
        match holder := _holder_of(things):
            case None:
                return "one_of_each_sort(game)" if counts_sorts(things) else "tokens_in_game(game)"
            case ex.Supply.BANK:
                return "game.bank"
            case ex.Supply.BOX:
                return "game.boxed_tokens"
            case ex.Supply.BOARD:
                return "game.on_board()"
            case ex.On(reference):
                place = self._expressions.sets.thing(reference, scope).place
                if place.noun in ("city", "route"):
                    return f"game.on_{place.noun}[{place.code}.id]"
                return f"tokens_on_cities(game, {place.cities})"
            case ex.InSpot():
                return self._in_spot("pooled", "spot_tokens", holder, scope)
            case ex.HeldBy(players):
                return self.gathered("pooled", "{}.tokens", players, scope)
            case _:
                assert_never(holder)

    def cards(self, things: ex.SetExpr, scope: Bindings) -> str:
        """A pile."""
        if ex.Status.PAID in things.traits:
            return having(ex.Status.PAID)
        match holder := _holder_of(things):
            case None:
                return having(ex.Status.FACE_UP) if ex.Status.FACE_UP in things.traits else "BOARD.box.pile"
            case ex.Supply.BANK:
                return "cards_in_bank(game)"
            case ex.Supply.BOX:
                return "game.boxed_cards"
            case ex.Supply.BOARD | ex.On():
                return "0"
            case ex.InSpot():
                return self._in_spot("sum", "spot_cards", holder, scope)
            case ex.HeldBy(players):
                return self.gathered("sum", "{}.hand", players, scope)
            case _:
                assert_never(holder)

    def tickets(self, holder: ex.Holder, scope: Bindings) -> str:
        """A mask."""
        match holder:
            case ex.Supply.BANK:
                return "tickets_in_bank(game)"
            case ex.Supply.BOX:
                return "tickets_in_box(game)"
            case ex.Supply.BOARD | ex.On() | ex.InSpot():
                return "0"
            case ex.HeldBy(players):
                return self.gathered("union", "{}.tickets", players, scope)
            case _:
                assert_never(holder)

    def _in_spot(self, combine: str, store: str, spot: ex.InSpot, scope: Bindings) -> str:
        place = [each.name for each in self._expressions.game.spots].index(spot.name)
        name = self._expressions.names.constant(f"{spot.name} spot", str(place))
        if spot.owner is None:
            return f"game.{store}[game.spot({name})]"
        return self.gathered(combine, f"game.{store}[game.spot({name}, {{}}.seat)]", spot.owner, scope)

    def _owners(self, owners: ex.Owners, scope: Bindings) -> str:
        sets, of = self._expressions.sets, owners.of
        if not isinstance(of, ex.SetExpr):
            return _owners_of_one(sets.thing(of, scope))
        if of.noun == "route" and not owners.each:
            return f"game.owners({sets.mask(of, scope)})"
        if of.noun == "building" and owners.each:
            return f"[{sets.over(of, scope, lambda each: f'game.players[{each.code}.owner]')}]"
        return f"{'chained' if owners.each else 'distinct'}({sets.over(of, scope, _owners_of_one)})"


def _owners_of_one(one: Thing) -> str:
    if one.noun == "building":
        return f"[game.players[{one.code}.owner]]"
    if one.noun == "route":
        return f"game.owners({one.code}.bit)"
    held = {"city": "other.cities", "ticket": "other.tickets", "token": "sorts_in(other.tokens)"}[one.noun]
    return f"[other for other in game.players if {held} & {one.code}.bit]"


def _holder_of(things: ex.SetExpr) -> ex.Holder | None:
    return things.holder if things.owner == "anyone" else ex.HeldBy(group_of(things.owner))
