"""Moves chosen for what they score at once: in the last turns, and when the plan has nothing to offer."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Final

from .board_cache import BoardCache
from .hand import Hand
from .purchase import Purchase
from .route_plan import RoutePlan

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.view import View

_MOST_MOVES_SCORED: Final = 2
_END_IN_SIGHT: Final = 3  # rounds


def turns_to_go(view: View, board_cache: BoardCache) -> int | None:
    """How many turns this seat has left, counting this one. None until the end is near."""
    if view.turns_left is not None:
        return -(-view.turns_left // view.players)
    if board_cache.end_forecast.rounds == inf:
        return None
    rounds = int(board_cache.end_forecast.rounds) - view.turns // view.players
    return rounds if 0 < rounds <= _END_IN_SIGHT else None


def last_turns(
    view: View,
    board_cache: BoardCache,
    plan: RoutePlan,
    purchases: list[Purchase],
    hand: Hand,
    offered: int,
    turns: int,
) -> Move | None:
    """The claim or building to make once the end is in sight; None to take cards."""
    index = board_cache.move_index
    by_link = {purchase.link: purchase for purchase in purchases}
    worth: dict[Purchase, float] = {}
    for ticket, path in plan.paths.items():
        left = [by_link.get(link) for link in path if link in plan.links]
        steps = [purchase for purchase in left if purchase is not None]
        cards = max(sum([purchase.short for purchase in steps]) - hand.wilds, 0)
        if steps and len(steps) == len(left) and len(steps) + cards / view.board.picks <= turns:
            journey = board_cache.journeys[ticket]
            for purchase in steps:
                worth[purchase] = worth.get(purchase, 0) + journey.win - journey.loss
    if turns > 1:
        ready = [purchase for purchase in worth if offered & purchase.moves]
        if ready:
            return index.move(offered & max(ready, key=lambda purchase: worth[purchase]).moves)
        ready = [purchase for purchase in purchases if purchase.site and offered & purchase.moves]
        if ready:
            return index.move(ready[0].moves)
        near = [purchase for purchase in purchases if purchase.site and 0 < purchase.short - hand.wilds < turns]
        if (worth or near) and offered & index.takes:
            return None
    return best_now(view, board_cache, plan, offered, at_a_loss=False)


def best_now(view: View, board_cache: BoardCache, plan: RoutePlan, offered: int, at_a_loss: bool) -> Move | None:
    """The claim or building that adds most to the final score; None if all lose points, unless `at_a_loss`."""
    index, link_of = board_cache.move_index, board_cache.link_of
    claims = [move for move in index.moves(offered & index.claims) if move.target in link_of]
    claims.sort(key=lambda move: -link_of[move.target].points)
    claims = [move for at, move in enumerate(claims) if at < _MOST_MOVES_SCORED or link_of[move.target] in plan.links]
    builds = index.moves(offered & index.builds)
    if len(builds) > _MOST_MOVES_SCORED:
        named = [city for ticket in plan.paths for city in ticket.cities]
        named += [site.city for site in plan.loans.values()] * len(named)
        builds = sorted(builds, key=lambda move: -named.count(move.target.city))[:_MOST_MOVES_SCORED]
    moves = claims + builds or index.moves(offered & index.claims)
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
