"""Putting tokens on routes, in games where that is what opens them."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Final

from .board_cache import BoardCache
from .goals import Goals
from .hand import Hand
from .things import is_route, is_token

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.parts import Route, Token
    from rulesdsl.kernel.view import View

_SPARE_LANES: Final = 3


class Covers:
    """A token and a route are chosen one after the other, in either order. Such choices are too many to preview."""

    def __init__(self, view: View, board_cache: BoardCache, goals: Goals, hand: Hand, rng: Random) -> None:
        self._view = view
        self._board_cache = board_cache
        self._goals = goals
        self._hand = hand
        self._rng = rng
        self._clauses: dict[str, bool] = {}  # whether each is one that puts a token on a route
        self._aim: tuple[Token, Route] | None = None
        self._aimed_in = -1  # the turn
        self._misfits: set[tuple[Token, Route]] = set()

    def pick(self, clause: str, moves: Sequence[Move]) -> Move | None:
        """None if this is not such a choice."""
        if clause not in self._clauses and len(moves) > 1:
            self._clauses[clause] = self._is_covering(moves[0])
        if not self._clauses.get(clause):
            return None
        by_target = {move.target: move for move in moves if move.action == "choose"}
        tokens = [each for each in by_target if is_token(each)]
        routes = [each for each in by_target if is_route(each)]
        aim, self._aim = self._aim if self._aimed_in == self._view.turns else None, None
        if aim is not None and (aim[0] in by_target or aim[1] in by_target):
            return by_target.get(aim[0]) or by_target[aim[1]]
        if aim is not None:
            self._misfits.add(aim)
        else:
            self._aim, self._aimed_in = self._best(tokens, routes), self._view.turns
            if self._aim is not None:
                return by_target[self._aim[0] if tokens else self._aim[1]]
        return self._harmless(list(by_target.values()) or moves)

    def _is_covering(self, move: Move) -> bool:
        preview = self._view.preview(move)
        if preview.choices and not preview.effects:
            preview = preview.view.preview(preview.choices[0])
        for effect in preview.effects:
            if is_token(effect.thing) and is_route(effect.receiver):
                return len(preview.view.bans(effect.receiver)) < len(self._view.bans(effect.receiver))
        return False

    def _best(self, tokens: list[Token], routes: list[Route]) -> tuple[Token, Route] | None:
        """The pair that leaves the fewest cards to collect."""
        board_cache, hand, queue = self._board_cache, self._hand, self._goals.queue
        hand.share_out(queue.purchases)
        wanted = [
            (lane, hand.free + purchase.used)
            for purchase in queue.purchases
            for lane in purchase.lanes
            if lane in queue.locks and queue.locks[lane].cover
        ] or [(lane, hand.free) for lane in self._spare_lanes()]
        available = set(tokens or self._view.bank)
        best, least = None, 1e9
        for lane, pile in wanted:
            for token in board_cache.covers[lane] if tokens or lane in routes else ():
                if token in available and (token, lane) not in self._misfits:
                    group = board_cache.covered_prices[token, lane].groups[0]
                    short = group.fits[pile & group.fields].short + hand.wants_any(group.cards) / 2
                    if short < least:
                        best, least = (token, lane), short
        return best

    def _spare_lanes(self) -> list[Route]:
        """Well-paid lanes at its network, for when the tickets are done."""
        network, lanes = self._goals.network, []
        for link in self._board_cache.best_first:
            if link in network.shut and not network.cities.isdisjoint(link.ends):
                lane = link.lanes[0]
                lock = None if self._view.is_open(lane) else network.lock(lane)
                if lock is not None and lock.cover and not self._is_in_the_way(lane):
                    lanes.append(lane)
                    if len(lanes) == _SPARE_LANES:
                        break
        return lanes

    def _harmless(self, moves: Sequence[Move]) -> Move:
        first = int(self._rng.random() * len(moves))
        for move in [*moves[first:], *moves[:first]]:
            if not is_route(move.target) or not self._is_in_the_way(move.target):
                return move
        return moves[first]

    def _is_in_the_way(self, lane: Route) -> bool:
        link_of, links = self._board_cache.link_of, self._goals.plan.links
        return any(link_of.get(other) in links for other in lane.crosses)
