"""Answering a clause's question, and using a designer's actions, by previewing each option."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from random import Random
from typing import TYPE_CHECKING, Final

from .appraisal import Appraisal
from .board_cache import BoardCache
from .covers import Covers
from .goals import Goals
from .hand import Hand
from .things import is_city, is_route, is_site, is_token
from .tickets import Tickets

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_DEPTH: Final = 3  # choices within choices
_MOST_PREVIEWED: Final = 12
_MOST_PLACES_PREVIEWED: Final = 3
_REST: Final = 4  # rounds, more or less, before it looks again at an action that did not pay
_MOST_USES_IN_A_TURN: Final = 20
_SLIGHTLY: Final = 1e-3


class Choices:
    def __init__(
        self, view: View, board_cache: BoardCache, goals: Goals, hand: Hand, tickets: Tickets, rng: Random
    ) -> None:
        self._view = view
        self._board_cache = board_cache
        self._goals = goals
        self._hand = hand
        self._rng = rng
        self._appraisal = Appraisal(view, board_cache, goals, hand, tickets, rng)
        self._covers = Covers(view, board_cache, goals, hand, rng)
        self._resting: dict[str, int] = {}  # the turn until which each action is left alone
        self._refusals = 0
        self._indifferent: dict[str, tuple[int, Move]] = {}  # by clause: until which turn this answer will do
        self._uses = (-1, 0)  # a turn, and the uses in it
        self._intended: list[Move] = []  # the answers that made the last move worth making

    def answer(self, moves: Sequence[Move]) -> Move:
        question = self._view.question
        intended, self._intended = self._intended, []
        if len(moves) == 1:
            return moves[0]
        if intended and intended[0] in moves:
            self._intended = intended[1:]
            return moves[moves.index(intended[0])]
        view, clause = self._view, question.clause if question else ""
        until, move = self._indifferent.get(clause, (0, moves[0]))
        if view.turns < until and move in moves:
            return move
        covering = self._covers.pick(clause, moves)
        if covering is not None:
            return covering
        self._appraisal.start()
        worth, (move, *self._intended) = self._best(view, moves, _DEPTH)
        if abs(worth) < 10 * _SLIGHTLY and all(type(each.target) is int for each in moves):  # any seat will do
            self._indifferent[clause] = (view.turns + 2 * _REST * view.players, move)
        return move

    def action(self, moves: Sequence[Move]) -> Move | None:
        """The designer's action that is most worth using now, if any is."""
        view, keys = self._view, self._goals.queue.keys
        uses = self._uses[1] if self._uses[0] == view.turns else 0
        urgent = any(self._can_buy(key) for key in keys)
        moves = [move for move in moves if urgent or self._resting.get(move.target, 0) <= view.turns]
        if not moves or uses >= _MOST_USES_IN_A_TURN:
            return None
        self._appraisal.start()
        worth, line = self._best(view, moves, _DEPTH)
        if worth <= 10 * _SLIGHTLY:
            self._refusals += 1
            rest = min(1 + self._refusals, 2 * _REST)
            self._resting.update({move.target: view.turns + rest * view.players for move in moves})
            return None
        self._refusals = 0
        self._uses, self._intended = (view.turns, uses + 1), line[1:]
        return line[0]

    def _can_buy(self, key: object) -> bool:
        if not is_token(key):
            return False
        queue = self._goals.queue
        stuck = not queue.has_open_links() and self._goals.idle > _REST * 2 and not self._view.cost(key).missing()
        return stuck or self._hand.can_make_up(queue.keys[key])

    def _best(self, view: View, moves: Sequence[Move], depth: int) -> tuple[float, list[Move]]:
        """The best move's worth; and the move, with the answers that follow it."""
        best, best_line = -inf, [moves[0]]
        for move in self._shortlist(moves):
            worth, line = (0.0, []) if move.action == "decline" else self._weigh(view, move, depth)
            if worth > best:
                best, best_line = worth, [move, *line]
        return best, best_line

    def _weigh(self, view: View, move: Move, depth: int) -> tuple[float, list[Move]]:
        appraisal, target = self._appraisal, move.target
        try:
            preview = view.preview(move)
        except ValueError:  # too few pieces
            return -inf, []
        worth = _SLIGHTLY * (1 + self._relevance(target) / 10)
        worth += sum([appraisal.of_effect(effect, target) for effect in preview.effects])
        worth -= sum(map(appraisal.of_cost, preview.costs)) + preview.takes_turn * self._board_cache.rate
        if is_site(target) and len(preview.view.buildings()) > len(view.buildings()):
            worth += appraisal.of_site(target)
        elif is_route(target) and len(preview.view.routes()) > len(view.routes()):
            worth += appraisal.of_route(target)
        elif is_token(target) and target in self._goals.queue.keys and preview.costs and not self._can_buy(target):
            return -_SLIGHTLY, []  # it would take cards that are set aside
        if not preview.choices or not depth:
            return worth, []
        more, line = self._best(preview.view, preview.choices, depth - 1)
        return worth + more, line

    def _shortlist(self, moves: Sequence[Move]) -> list[Move]:
        options = [move for move in moves if move.action != "decline"]
        first = options[0].target if options else None
        keys = [move for move in options if is_token(move.target) and move.target in self._goals.queue.keys]
        if any(self._can_buy(move.target) for move in keys):
            return keys
        most = _MOST_PLACES_PREVIEWED if is_site(first) or is_route(first) or is_city(first) else _MOST_PREVIEWED
        if len(options) > most:
            options.sort(key=lambda move: -self._relevance(move.target) - self._rng.random() / 2)
        return options[:most] + [move for move in moves if move.action == "decline"]

    def _relevance(self, target: object) -> float:
        """A cheap guess at which options matter, which also settles ties."""
        goals = self._goals
        if is_route(target):
            link = self._board_cache.link_of.get(target)
            if link is None or link in goals.plan.links:
                return 0 if link is None else 4
            cities = {city for each in goals.plan.links for city in each.ends} | goals.network.cities
            cities.update([city.id for ticket in goals.plan.stranded for city in ticket.cities])
            return len(cities.intersection(link.ends))
        city = target.city if is_site(target) else target
        if is_city(city):
            return sum([city.id in link.ends for link in goals.plan.links])
        if is_token(target):
            return 5 if target in goals.queue.keys else min(self._board_cache.token_worth.usual[target], 4)
        return float(target is not True and target == self._view.seat)
