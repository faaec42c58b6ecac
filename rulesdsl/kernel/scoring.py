"""The final score: borrowed routes, the rewards at the end, and the winners."""

from .bits import union
from .map_queries import twice_joined
from .networks import completed_by, extended, joined, worth_of
from .parts import NOBODY, Ticket
from .rulebook import Rulebook
from .state import Player, State


def score_the_end(state: State, rules: Rulebook) -> None:
    # Each step is finished for all players before the next, so that seats and the order of clauses can't matter.
    loans = [best_loan(state, rules, player) for player in state.players]
    for player, borrowed in zip(state.players, loans, strict=True):
        if borrowed:
            player.borrow(borrowed)
    sheets = [[final.amount(state, player) for final in rules.final_rewards] for player in state.players]
    for player, sheet in zip(state.players, sheets, strict=True):
        for final, points in zip(rules.final_rewards, sheet, strict=True):
            player.earn(final.name, points)


def winners(state: State, rules: Rulebook) -> list[int]:
    if state.winner != NOBODY:
        return [state.winner]
    best = max([player.score for player in state.players])
    tied = [player for player in state.players if player.score == best]
    if len(tied) > 1 and rules.tie_break is not None:
        keys = [rules.tie_break(state, player) for player in tied]
        tied = [player for player, key in zip(tied, keys, strict=True) if key == max(keys)]
    return [player.seat for player in tied]


def best_loan(state: State, rules: Rulebook, you: Player) -> int:
    """The routes to borrow: for the highest score, leaving aside comparisons; then the most completed tickets."""
    choices = [routes for loan in rules.loans for routes in loan(state, you)]
    if not choices or not you.tickets:
        return 0
    you.borrow(0)  # a what-if may ask again once the game is over
    # A loan changes only how tickets fare, so each such outcome is scored once.
    by_paths = any(final.counts_paths for final in rules.final_rewards)
    outcomes: dict[tuple[int, ...], tuple[int, int, list[str], int]] = {}
    loans = _distinct_loans(state, you, choices, by_paths)
    if len(loans) == 1:
        return loans[0]
    for borrowed in loans:
        you.borrow(borrowed)
        fares = [state.completed(you), state.ordered(you), twice_joined(state, you) if by_paths else 0]
        outcome = (*fares, *_worths(state.ticket_networks(you), state.board.tickets_in(you.tickets)))
        if outcome not in outcomes:
            points = sum([final.amount(state, you) for final in rules.final_rewards if not final.compares])
            # Names settle a full tie, as the order of the map's lines must not.
            names = [f"{each.stops()}{each.points}" for done in fares for each in state.board.tickets_in(done)]
            outcomes[outcome] = (points, fares[0].bit_count(), sorted(names), borrowed)
    you.borrow(0)
    return max(outcomes.values())[3]


def _distinct_loans(state: State, you: Player, choices: list[int], by_paths: bool) -> list[int]:
    """Loans that join the same ends are alike, unless a tour or a second path may need the very routes."""
    board = state.board
    held = board.tickets_in(you.tickets)
    exact = by_paths or any(ticket.tour for ticket in held)
    unfinished = state.unfinished(you)
    improvable = [ticket for ticket in held if ticket.bit & unfinished or ticket.options]
    own = state.ticket_networks(you)
    at_best = completed_by(extended(own, board.routes_in(union(choices)), board.dead_ends), improvable)
    hopeful = [ticket for ticket in improvable if ticket.bit & at_best]
    if not hopeful and not exact:
        return [0]
    wanted = union([*own, *[ticket.places for ticket in improvable]])
    reached = [board.cities_of(routes) for routes in choices]
    loans: dict[frozenset[int], tuple[int, list[int]]] = {}
    loans[frozenset([0] if exact else own)] = (0, own)
    for at, routes in enumerate(choices):
        # A route is of no use if one of its ends leads nowhere.
        of_use = union([wanted, *reached[:at], *reached[at + 1 :]])
        useful = [route for route in board.routes_in(routes) if route.places & of_use == route.places]
        for borrowed, networks in list(loans.values()):
            for route in useful:
                longer = joined(networks, route.places, board.dead_ends)
                loans.setdefault(frozenset([borrowed | route.bit] if exact else longer), (borrowed | route.bit, longer))
    if exact:
        return [borrowed for borrowed, _ in loans.values()]
    by_outcome: dict[tuple[int, ...], int] = {}
    choosy = [ticket for ticket in improvable if ticket.options]
    for borrowed, networks in loans.values():
        by_outcome.setdefault((completed_by(networks, hopeful), *_worths(networks, choosy)), borrowed)
    return list(by_outcome.values())


def _worths(networks: list[int], tickets: list[Ticket]) -> list[int]:
    return [worth_of(networks, ticket) for ticket in tickets if ticket.options]
