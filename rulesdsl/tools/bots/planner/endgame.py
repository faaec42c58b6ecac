"""Moves chosen for what they score at once: in the last turns, and when the plan has nothing to offer."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING

from .board_cache import BoardCache
from .hand import Hand
from .purchase import Purchase
from .route_plan import RoutePlan

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_MOST_MOVES_SCORED = 2
_END_IN_SIGHT = 3  # rounds


def turns_to_go(view: View, board_cache: BoardCache) -> int | None:
    """This seat's, counting this one, once the end is in sight."""
    if view.turns_left is not None:
        return -(-view.turns_left // view.players)
    if board_cache.horizon.rounds == inf:
        return None
    rounds = int(board_cache.horizon.rounds) - view.turns // view.players
    return rounds if 0 < rounds <= _END_IN_SIGHT else None


def last_turns(
    view: View, board_cache: BoardCache, plan: RoutePlan, jobs: Sequence[Purchase], hand: Hand, offered: int, turns: int
) -> Move | None:
    """The claim or building to make once the end is in sight; None to take cards."""
    menu = board_cache.menu
    by_link = {job.link: job for job in jobs}
    worth: dict[Purchase, float] = {}
    for ticket, path in plan.paths.items():
        left = [by_link.get(link) for link in path if link in plan.links]
        steps = [job for job in left if job is not None]
        cards = max(sum([job.short for job in steps]) - hand.wilds, 0)
        if steps and len(steps) == len(left) and len(steps) + cards / view.board.picks <= turns:
            journey = board_cache.journeys[ticket]
            for job in steps:
                worth[job] = worth.get(job, 0) + journey.win - journey.loss
    if turns > 1:
        ready = [job for job in worth if offered & job.moves]
        if ready:
            return menu.move(offered & max(ready, key=lambda job: worth[job]).moves)
        ready = [job for job in jobs if job.site and offered & job.moves]
        if ready:
            return menu.move(ready[0].moves)
        near = [job for job in jobs if job.site and 0 < job.short - hand.wilds < turns]
        if (worth or near) and offered & menu.takes:
            return None
    return best_now(view, board_cache, plan, offered, at_a_loss=False)


def best_now(view: View, board_cache: BoardCache, plan: RoutePlan, offered: int, at_a_loss: bool) -> Move | None:
    """The claim or building that adds most to the final score; None if all lose points, unless `at_a_loss`."""
    menu, link_of = board_cache.menu, board_cache.link_of
    claims = [move for move in menu.moves(offered & menu.claims) if move.target in link_of]
    claims.sort(key=lambda move: -link_of[move.target].points)
    claims = [move for at, move in enumerate(claims) if at < _MOST_MOVES_SCORED or link_of[move.target] in plan.links]
    builds = menu.moves(offered & menu.builds)
    if len(builds) > _MOST_MOVES_SCORED:
        named = [city for ticket in plan.paths for city in ticket.cities]
        named += [site.city for site in plan.loans.values()] * len(named)
        builds = sorted(builds, key=lambda move: -named.count(move.target.city))[:_MOST_MOVES_SCORED]
    moves = claims + builds or menu.moves(offered & menu.claims)
    if not moves:
        return None
    if len(moves) == 1 and (at_a_loss or (claims and link_of[claims[0].target].points > 0)):
        return moves[0]
    scores = [
        view.score_if([move.target]) if move.action == "claim" else view.score_if(buildings=[move.target])
        for move in moves
    ]
    best = max(scores)
    return moves[scores.index(best)] if at_a_loss or best > view.score_if() else None
