"""A seat's pieces: whether a plan fits them, which mix to start with, and what to exchange."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import inf
from typing import TYPE_CHECKING, Final

from .board_cache import BoardCache
from .graph import Edge

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_PLACED_IN_LAST_TURNS: Final = 3
_ODD_PIECES: Final = 2  # pieces that are usually left over because they fit no route
_TURNS_WELL_SPENT: Final = 0.65  # the share of turns that advance a route; the rest go on tickets and unused cards
_HAND_OF_USE: Final = 0.85  # the share of its cards that will suit its routes
_RIVALS_PACE: Final = 0.9  # a rival places a piece in this share of the turns that the average route would take


class PieceSupply:
    def __init__(self, view: View, board_cache: BoardCache) -> None:
        self._view = view
        self._board_cache = board_cache
        # Until play starts, any mix can be had for nothing.
        self.held = dict(view.board.pieces)
        self.total = min(view.board.kept_pieces, sum(self.held.values()))
        self.playing = False
        self._never_placed = max(
            board_cache.end_forecast.pieces_left - _PLACED_IN_LAST_TURNS, min(_ODD_PIECES, self.total // 10)
        )
        self.on_offer = True  # whether this turn could be an exchange
        self._exchanged_for: tuple[dict[str, int], int] | None = None  # the needs, and how many pieces they lacked
        self._exchanges_help = True
        self.count()

    @property
    def can_exchange(self) -> bool:
        return self.on_offer and self._exchanges_help

    def exchanging(self, needs: dict[str, int]) -> None:
        self._exchanged_for = (needs, sum(self.lacking(needs).values()))

    def count(self) -> None:
        view = self._view
        if not self.playing and not view.turns and (view.phase == "mix" or not any(view.pieces().values())):
            return
        self.playing = True
        self.held = view.pieces()
        self.total = sum(self.held.values())
        if self._exchanged_for:
            # A rule may allow only the swaps that are no use.
            needs, lacked = self._exchanged_for
            self._exchanges_help = sum(self.lacking(needs).values()) < lacked
            self._exchanged_for = None

    def needs(self, links: Iterable[Edge]) -> dict[str, int]:
        needs = dict.fromkeys(self.held, 0)
        for link in links:
            needs[link.kind] += link.length
        return needs

    def lacking(self, needs: dict[str, int]) -> dict[str, int]:
        return {kind: count - self.held[kind] for kind, count in needs.items() if count > self.held[kind]}

    def strain(self, needs: dict[str, int]) -> float:
        """The points that exchanging for these pieces would cost; `inf` if they can't be had."""
        if sum(needs.values()) > self.total:
            return inf
        lacking = self.lacking(needs)
        if not lacking:
            return 0.0
        boxed = self._view.boxed()
        if not self.playing or not self.can_exchange or any(count > boxed[kind] for kind, count in lacking.items()):
            return inf
        each = min([self._board_cache.exchange_costs[kind] for kind, count in needs.items() if count < self.held[kind]])
        return self._board_cache.rate + max(each, 0) * sum(lacking.values())

    def usable(self) -> float:
        """How many pieces it can hope to place, before it would end the game itself."""
        return self.total - self._never_placed

    def time_for(self) -> float:
        """How many pieces there should be time to place, before the quickest rival or the rounds end the game."""
        view, board_cache = self._view, self._board_cache
        per_card = 1 / view.board.picks / board_cache.turns_per_piece
        ahead = [
            (sum(view.pieces(seat).values()) - self._never_placed) * _RIVALS_PACE
            - sum(view.hand_sizes(seat).values()) * per_card
            for seat in range(view.players)
            if seat != view.seat and self.playing
        ]
        ahead.append(
            (board_cache.end_forecast.rounds - view.turns // view.players)
            * _TURNS_WELL_SPENT
            / board_cache.turns_per_piece
        )
        return min(ahead) + len(view.hand) * per_card * _HAND_OF_USE

    def choose_mix(self, moves: Sequence[Move], needs: dict[str, int]) -> Move:
        """What the plan needs, and the rest in proportion to the board's spaces of each kind."""
        stock, shares = self._view.board.pieces, self._board_cache.shares
        spare = max(self.total - sum(needs.values()), 0)
        aim = {kind: count + spare * shares[kind] for kind, count in needs.items()}
        over = sum([max(aim[kind] - stock[kind], 0) for kind in aim])
        with_room = sum([shares[kind] for kind in aim if aim[kind] < stock[kind]]) or 1
        aim = {kind: min(count + over * shares[kind] / with_room, stock[kind]) for kind, count in aim.items()}
        return min(moves, key=lambda move: sum([(count - aim[kind]) ** 2 for kind, count in move.target.items()]))

    def choose_swap(self, moves: Sequence[Move], needs: dict[str, int]) -> Move:
        """The swap that leaves the least lacking, at the least cost."""
        held, costs = self._view.pieces(), self._board_cache.exchange_costs

        def harm(move: Move) -> tuple[int, int, int]:
            change: dict[str, int] = move.target or {}
            lacking = sum([max(count - held[kind] - change.get(kind, 0), 0) for kind, count in needs.items()])
            given = [(kind, -count) for kind, count in change.items() if count < 0]
            return lacking, sum([costs[kind] * count for kind, count in given]), sum([count for _, count in given])

        return min(moves, key=harm)
