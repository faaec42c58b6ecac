"""The moves that an engine makes only once, legal or not."""

from collections.abc import Sequence
from typing import assert_never

from .actions import ActionTable, Targets
from .bits import has, picked
from .board import Board
from .choices import Wares
from .clauses import Take
from .moves import DRAW, EXCHANGE, AnyMove, Build, Claim, Mix, Moves, Refill, Swap, TakeCard, Use
from .parts import Building, Route, Token
from .tariffs import PickCost


class MoveCatalog:
    def __init__(self, board: Board, actions: ActionTable) -> None:
        self._board = board
        self.takes = _takes(board, actions.take.price.picks)
        self.claims = [Claim(route) for route in board.routes]
        self.builds = [
            [Build(Building(kind, name, city)) for city in board.cities]
            for kind, name in enumerate(board.building_kinds)
        ]
        self.sites = tuple([build._site for builds in self.builds for build in builds])
        self.refills = [Refill(deck, name, board.refilling & 1 << deck) for deck, name in enumerate(board.decks)]
        self.uses = [Use(id, action.name) for id, action in enumerate(actions.custom)]
        self._swaps: dict[tuple[int, int], list[Swap]] = {}

    def opening(self, targets: Targets) -> list[AnyMove]:
        """The moves that could start an action on these targets."""
        match targets:
            case "cards":
                return [*self.takes]
            case "routes":
                return [*self.claims]
            case "sites":
                as_turn = self._board.turn_buildings
                return [build for builds in self.builds for build in builds if build._site.kind in as_turn]
            case "ticket deck":
                return [DRAW]
            case "pieces":
                return [EXCHANGE]
            case "clauses":
                return [*self.uses]
            case "offered tickets" | "tokens" | "held tickets":
                return []  # these moves are made anew for each offer
            case _:
                assert_never(targets)

    def wares(self, wares: Wares, members: int) -> Sequence[Route | Building | Token]:
        """The targets of an `Acquire`."""
        if wares == "sites":
            return picked(self.sites, members)
        return self._board.routes_in(members) if wares == "routes" else self._board.tokens_in(members)

    def swaps(self, give: int, get: int) -> list[Swap]:
        """Of 1 piece, of 2, and so on."""
        moves = self._swaps.get((give, get))
        if moves is None:
            most = min(self._board.stock[give], self._board.stock[get])
            made = [Swap(self._board.kinds, give, get, count) for count in range(1, most + 1)]
            moves = self._swaps.setdefault((give, get), made)
        return moves


def mixes(board: Board, chosen: list[int]) -> Moves:
    """The choices for the first kind of piece whose number is not yet chosen."""
    kinds, stock, kind, left = board.kinds, board.stock, len(chosen), board.kept_pieces - sum(chosen)
    if kind == len(kinds):
        return ()
    counts = range(max(left - sum(stock[kind + 1 :]), 0), min(stock[kind], left) + 1)
    if kind == len(kinds) - 2:
        return tuple([Mix({kinds[kind]: count, kinds[-1]: left - count}) for count in counts])
    return tuple([Mix({kinds[kind]: count}) for count in counts])


def _takes(board: Board, pick_costs: list[PickCost]) -> list[TakeCard]:
    """A move for each face-up card, then one for each deck."""
    takes: list[TakeCard] = []
    for card in board.cards:
        picks = [cost.picks for cost in pick_costs if has(cost.face_up, card.id)]
        takes.append(TakeCard(Take(card, True), board.decks.index(card.deck), max(picks, default=1), card.bit))
    for deck, cards in enumerate(board.deck_cards):
        picks = [cost.picks for cost in pick_costs if has(cost.blind, deck)]
        takes.append(TakeCard(Take(cards.cards[0], False), deck, max(picks, default=1), 1 << len(takes)))
    return takes
