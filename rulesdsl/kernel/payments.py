"""The pay phase: whether a player can pay, the moves that do so, and handing the price over."""

from typing import TypeAlias

from .bills import Market
from .board import Board
from .decks import discard
from .holdings import Holdings
from .moves import WITHDRAW, Lay, Moves, Pay, paying
from .parts import Building, Route
from .state import Player, State
from .surcharges import clear_table, reveal

Objection: TypeAlias = tuple[str, list[str]]  # a reason, and the clauses behind it


class Cashier:
    def __init__(self, board: Board, market: Market, holdings: Holdings) -> None:
        self.market = market
        self._box = board.box
        self._holdings = holdings

    def can_pay(self, state: State, you: Player, target: Route | Building) -> bool:
        return not self.objections(state, you, target)

    def objections(self, state: State, you: Player, target: Route | Building) -> list[Objection]:
        found: list[Objection] = []
        if isinstance(target, Route) and (pieces := you.pieces[target.kind_id]) < target.length:
            found.append((f"it takes {target.length} {target.kind} pieces, and you have {pieces}", []))
        price = self.market.price(state, you, target)
        if not price.can_pay(you.hand):
            found.append((f"your cards can't pay its price of {price}", self.market.bill(target).clauses))
        return found

    def moves(self, state: State, target: Route | Building) -> Moves:
        """Of the pay phase, or of the surcharge phase."""
        price = state.surcharge or self.market.price(state, state.you, target)
        moves = tuple([paying(self._box, target, pile) for pile in price.payments(state.you.hand)])
        return (*moves, WITHDRAW) if state.surcharge else moves

    def lay(self, state: State, move: Lay) -> None:
        state.you.hand -= move._card.unit
        state.laid += move._card.unit

    def to_payment(self, state: State, move: Pay) -> list[Objection]:
        """What is wrong with paying these cards, whether or not the target may be had."""
        target, pile = move._for, move._pile
        if any(card.count(pile) > card.count(state.you.hand) for card in state.board.cards):
            return [("you don't hold those cards", [])]
        bill = self.market.bill(target)
        price = state.surcharge or self.market.price(state, state.you, target)
        clauses = [surcharge.name for surcharge in bill.surcharges] if state.surcharge else bill.clauses
        if pile in price.payments(pile):
            return []
        if price.can_pay(pile):
            return [(f"a card could be left out, as the price is {price}", clauses)]
        return [(f"the price is {price}", clauses)]

    def pay(self, state: State, move: Pay) -> bool:
        """Whether that settles it. If not, the player has been asked for a surcharge."""
        target, pile = move._for, move._pile
        if state.phase == "pay" and self.market.bill(target).surcharges:
            reveal(state, self.market, target, pile)
            if state.surcharge is not None:
                state.ask("surcharge")
                return False
            clear_table(state, state.laid + state.revealed)
        else:
            state.you.hand -= pile
            state.target = None
            discard(state, pile)
            if state.surcharge is not None:
                clear_table(state, state.laid + state.revealed)
        return True

    def withdraw(self, state: State) -> None:
        state.you.hand += state.laid
        clear_table(state, state.revealed)
