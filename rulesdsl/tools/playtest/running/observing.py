"""A played game as numbers."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from rulesdsl.tools.playtest.running.match import Match, is_shut_out
from rulesdsl.tools.playtest.running.measures import WHOLE_WIN, Metric, Name, Observations, RouteGroup

if TYPE_CHECKING:
    from rulesdsl.kernel.board import Board

_YES = (1, 1)


def observe(match: Match) -> Observations:
    """A failed game tells nothing of the board, and a stalled one tells only of its decks and bans."""
    if match.failure:
        return {}
    seen = (
        _untouched(match.views[0].board, match.subjects.links, bool(match.planners)).copy() if match.game.over else {}
    )
    seen[Metric.STALLED, ()] = (not match.game.over, 1)
    _decks(match, seen)
    if _missed_its_end(match):
        _forbidden(match, seen)
    if match.game.over:
        winners = match.game.winners()
        wins = [WHOLE_WIN // len(winners) if seat in winners else 0 for seat in range(len(match.seats))]
        _scores(match, wins, seen)
        _tickets(match, wins, seen)
        _routes(match, seen)
        _buildings(match, seen)
        _actions(match, seen)
        _tokens(match, seen)
    return seen


def _missed_its_end(match: Match) -> bool:
    return match.views[0].turns_left is None and match.views[0].winner is None


def _add(seen: Observations, measure: Metric, name: Name, amount: int, base: int) -> None:
    before = seen.get((measure, name), (0, 0))
    seen[measure, name] = (before[0] + amount, before[1] + base)


def _decks(match: Match, seen: Observations) -> None:
    turns = match.views[0].turns
    for deck, dry in match.dry_turns.items():
        seen[Metric.DRY_GAMES, (deck,)] = (dry > 0, 1)
        seen[Metric.DRY_TURNS, (deck,)] = (dry, turns)
    if match.subjects.ticket_draw:
        seen[Metric.SHORT_GAMES, ()] = (match.short_turns > 0, 1)
        seen[Metric.SHORT_TURNS, ()] = (match.short_turns, turns)


def _forbidden(match: Match, seen: Observations) -> None:
    link_of = match.subjects.link_of
    free = set(link_of) - {link_of[route.id] for view in match.views for route in view.routes()}
    allowed = {link_of[route.id] for view in match.views for route in view.open_routes()}
    seen[Metric.FORBIDDEN, ()] = (len(free - allowed), len(free))


def _scores(match: Match, wins: list[int], seen: Observations) -> None:
    game, table = match.game, match.views[0]
    scores = game.scores()
    ranked = sorted(scores, reverse=True)
    seen[Metric.PASSED_OUT, ()] = (_missed_its_end(match), 1)
    seen[Metric.WON_OUTRIGHT, ()] = (table.winner is not None, 1)
    seen[Metric.ROUNDS, ()] = (table.turns, game.players)
    seen[Metric.SCORE, ()] = (sum(scores), game.players)
    seen[Metric.WINNING_SCORE, ()] = (ranked[0], 1)
    seen[Metric.MARGIN, ()] = (ranked[0] - ranked[:2][-1], 1)
    seen[Metric.SPREAD, ()] = (ranked[0] - ranked[-1], 1)
    for seat, bot in enumerate(match.seats):
        seen[Metric.SEAT_WINS, (str(seat + 1),)] = (wins[seat], WHOLE_WIN)
        seen[Metric.SEAT_SCORE, (str(seat + 1),)] = (scores[seat], 1)
        _add(seen, Metric.BOT_WINS, (bot,), wins[seat], WHOLE_WIN)
        _add(seen, Metric.BOT_SCORE, (bot,), scores[seat], 1)
        for clause, points in game.score_sheet(seat).items():
            _add(seen, Metric.CLAUSE_POINTS, (clause,), points, 1)


def _tickets(match: Match, wins: list[int], seen: Observations) -> None:
    names = match.subjects.tickets
    for ticket_id, offers in match.offers.items():
        _add(seen, Metric.TICKET_KEPT, names[ticket_id], match.kept[ticket_id], offers)
    for view, bot, won in zip(match.views, match.seats, wins, strict=True):
        held, completed = view.tickets, view.completed
        _add(seen, Metric.TICKETS_HELD, (), len(held), 1)
        _add(seen, Metric.COMPLETION, (), len(completed), len(held))
        _add(seen, Metric.BOT_COMPLETION, (bot,), len(completed), len(held))
        _add(seen, Metric.HOLDER_WINS, (), won * len(held), WHOLE_WIN * len(held))
        for ticket in held:
            name = names[ticket.id]
            _add(seen, Metric.TICKET_COMPLETED, name, ticket in completed, 1)
            _add(seen, Metric.TICKET_WINS, name, won, WHOLE_WIN)
            if ticket.tour:
                _add(seen, Metric.TICKET_ORDERED, name, ticket in view.ordered, 1)


def _routes(match: Match, seen: Observations) -> None:
    subjects = match.subjects
    taken = {route.id for view in match.views for route in view.routes()}
    claimed = {subjects.link_of[lane] for lane in taken}
    costly = set()
    for view in match.views:
        if missed := set(view.tickets).difference(view.completed):
            own = {subjects.link_of[route.id] for route in (*view.routes(), *view.borrowed())}
            for link in {link for ticket in missed for link in subjects.ways[ticket.id]} & claimed - own:
                if is_shut_out(view, {view.board.routes[lane] for lane in subjects.links[link].lanes}):
                    costly.add(link)
    for measure, links in (
        (Metric.ROUTE_CLAIMED, claimed),
        (Metric.ROUTE_COST_TICKET, costly),
        (Metric.ROUTE_BLOCKED, match.blocking),
    ):
        for link in links:
            seen[measure, subjects.links[link].name] = _YES
    for lane in taken:
        name, lanes = subjects.links[subjects.link_of[lane]]
        if len(lanes) > 1:
            seen[Metric.LANE_CLAIMED, (*name, str(lanes.index(lane)))] = _YES


def _buildings(match: Match, seen: Observations) -> None:
    built = [(site.kind, site.city.name) for view in match.views for site in view.buildings()]
    for kind, stock in match.views[0].board.buildings.items():
        if stock:
            count = sum(each == kind for each, _ in built)
            seen[Metric.BUILT, (kind,)] = (count, len(match.seats))
            seen[Metric.ANY_BUILT, (kind,)] = (count > 0, 1)
    for site in built:
        seen[Metric.BUILT_AT, site] = _YES


def _actions(match: Match, seen: Observations) -> None:
    for clause in match.subjects.actions:
        uses = match.actions_used[clause]
        seen[Metric.USES, (clause,)] = (uses, len(match.seats))
        seen[Metric.ANY_USE, (clause,)] = (uses > 0, 1)
        seen[Metric.ACCEPTED, (clause,)] = (uses, match.actions_offered[clause])


def _tokens(match: Match, seen: Observations) -> None:
    if match.tokens is None:
        return
    match.tokens.note_gains()
    players, held = len(match.seats), [view.tokens() for view in match.views]
    for token in match.views[0].board.tokens:
        seen[Metric.TOKENS_GAINED, (token.name,)] = (match.tokens.gained[token.name], players)
        seen[Metric.TOKENS_PLACED, (token.name,)] = (match.tokens.placed[token.name], players)
        seen[Metric.TOKENS_HELD, (token.name,)] = (sum(each.get(token, 0) for each in held), players)


@lru_cache(maxsize=4)
def _untouched(board: Board, links: tuple[RouteGroup, ...], plans_known: bool) -> Observations:
    """A board with nothing on it. Copying this is quicker than listing all that did not happen."""
    measures = [Metric.ROUTE_CLAIMED, Metric.ROUTE_COST_TICKET, *[Metric.ROUTE_BLOCKED] * plans_known]
    keys = [(measure, link.name) for link in links for measure in measures]
    for name, lanes in links:
        keys += [(Metric.LANE_CLAIMED, (*name, str(place))) for place in range(len(lanes)) if len(lanes) > 1]
    for kind, stock in board.buildings.items():
        keys += [(Metric.BUILT_AT, (kind, city.name)) for city in board.cities if stock]
    return dict.fromkeys(keys, (0, 1))
