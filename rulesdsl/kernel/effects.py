"""Effects: what a clause brings about, as data. A clause only returns them; `Outcomes.apply` carries them out."""

from typing import Final, Literal, TypeAlias

from .cards import Card
from .parts import Building, City, Region, Route, Ticket, Token

Thing: TypeAlias = Literal["points", "cards", "pieces"]
BANK: Final = -1  # has endless points, the decks, and each player's boxed pieces
BOX: Final = -2  # out of the game


class Spot:
    """`index` is what `State.spot` gives."""

    __slots__ = ("index",)

    def __init__(self, index: int) -> None:
        self.index = index

    def __repr__(self) -> str:
        return f"spot {self.index}"


Holder: TypeAlias = int | City | Route | Spot  # an int is a seat, the BANK or the BOX
Chosen: TypeAlias = Route | City | Token | Ticket | Card | Building | Region | bool | int | str


class Transfer:
    """An `amount` of a thing goes from `giver` to `taker`. Its `sort` is the deck of cards, or the kind of piece.

    Cards and pieces move only as far as the giver has them.
    """

    __slots__ = ("amount", "clause", "giver", "sort", "taker", "thing")

    def __init__(self, thing: Thing, amount: int, giver: int, taker: int, sort: int = 0) -> None:
        if thing == "cards" and giver != BANK:
            raise ValueError("cards leave a hand only by a decision, as the player chooses which")
        if thing == "pieces" and BANK not in (giver, taker):
            raise ValueError("pieces move only between a player and their own box")
        self.thing: Thing = thing
        self.amount = amount
        self.giver = giver
        self.taker = taker
        self.sort = sort
        self.clause = ""  # filled in when the clause is evaluated

    def under(self, clause: str) -> "Transfer":
        self.clause = clause
        return self

    def __repr__(self) -> str:
        return f"<{self.clause}: {self.amount} {self.thing} of sort {self.sort}, from {self.giver} to {self.taker}>"


Effect: TypeAlias = Transfer


def gain_points(seat: int, amount: int) -> Effect:
    return Transfer("points", amount, BANK, seat)


def gain_cards(seat: int, amount: int, deck: int) -> Effect:
    return Transfer("cards", amount, BANK, seat, deck)
