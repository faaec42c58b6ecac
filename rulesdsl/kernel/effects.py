"""Automatic effects, as data. A clause only returns them, and `Porter` carries them out. `choices` has the rest."""

from typing import Final, Literal, TypeAlias

from .cards import Card
from .parts import Building, City, Region, Route, Ticket, Token

# What a transfer moves, and so what its `sort` is: nothing for points, a deck for draws, and otherwise the id of a
# card, token or ticket, or of a kind of piece or building. A showing turns a ticket face up where it is.
Thing: TypeAlias = Literal["points", "draws", "cards", "pieces", "buildings", "tokens", "tickets", "showing"]
Select: TypeAlias = Literal["first", "random", "highest", "lowest"]

BANK: Final = -1  # has endless points, the decks and their discards, and the ticket piles
BOX: Final = -2  # out of the game
DISPLAY: Final = -3  # it only gives, as does the next
ANYWHERE: Final = -4  # any city or route
ALL: Final = 1 << 30  # as an amount


class Spot:
    """`index` is what `State.spot` gives."""

    __slots__ = ("index",)

    def __init__(self, index: int) -> None:
        self.index = index

    def __repr__(self) -> str:
        return f"spot {self.index}"


Holder: TypeAlias = int | City | Route | Spot  # an int is a seat, or one of the constants above
Chosen: TypeAlias = Route | City | Token | Ticket | Card | Building | Region | bool | int | str


class Transfer:
    """An `amount` of one sort of thing goes from `giver` to `taker`. Except for points, only what the giver has."""

    __slots__ = ("amount", "clause", "giver", "sort", "taker", "thing")

    def __init__(
        self, thing: Thing, amount: int, giver: Holder, taker: Holder, sort: int = 0, clause: str = ""
    ) -> None:
        self.thing: Thing = thing
        self.amount = amount
        self.giver = giver
        self.taker = taker
        self.sort = sort
        self.clause = clause  # for one that a clause returns, `signed` fills it in

    def __repr__(self) -> str:
        return f"<{self.clause}: {self.amount} {self.thing} of sort {self.sort}, from {self.giver} to {self.taker}>"


class Handover:
    """A transfer whose sorts are yet to be settled: `select` says which go, `among` a mask of them.

    The first are those on top, where there is an order. The highest and lowest go by their number called `by`.
    """

    __slots__ = ("among", "amount", "by", "clause", "giver", "select", "taker", "thing")

    def __init__(
        self,
        thing: Thing,
        among: int,
        amount: int,
        giver: Holder,
        taker: Holder,
        select: Select = "first",
        by: str = "",
    ) -> None:
        self.thing: Thing = thing
        self.among = among
        self.amount = amount if amount > 0 else 0
        self.giver = giver
        self.taker = taker
        self.select: Select = select
        self.by = by
        self.clause = ""

    def part(self, amount: int, giver: Holder) -> "Handover":
        part = Handover(self.thing, self.among, amount, giver, self.taker, self.select, self.by)
        part.clause = self.clause
        return part

    def of_sort(self, sort: int, amount: int) -> Transfer:
        return Transfer(self.thing, amount, self.giver, self.taker, sort, self.clause)

    def __repr__(self) -> str:
        return f"<{self.clause}: {self.amount} {self.thing} among {self.among}, from {self.giver} to {self.taker}>"


Automatic: TypeAlias = Transfer | Handover


def seat_of(holder: Holder) -> int:
    """Below 0, unless the holder is a player."""
    return holder if isinstance(holder, int) else BOX


def gain_points(seat: int, amount: int) -> Transfer:
    return Transfer("points", amount, BANK, seat)


def gain_cards(seat: int, amount: int, deck: int) -> Transfer:
    return Transfer("draws", amount, BANK, seat, deck)


def show_ticket(seat: int, ticket: Ticket) -> Transfer:
    return Transfer("showing", 1, seat, seat, ticket.id)
