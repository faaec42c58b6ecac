"""The final score: borrowed routes, the rewards at the end, and the winners."""

from .bits import union
from .rulebook import Rulebook
from .state import Player, State, completed_by, joined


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
    # A loan changes only which tickets are completed or ordered, so each such outcome is scored once.
    outcomes: dict[tuple[int, int], tuple[int, int, list[str], int]] = {}
    for borrowed in _distinct_loans(state, you, choices):
        you.borrow(borrowed)
        outcome = (state.completed(you), state.ordered(you))
        if outcome not in outcomes:
            points = sum([final.amount(state, you) for final in rules.final_rewards if not final.compares])
            # Names settle a full tie, as the order of the map's lines must not.
            names = [f"{each.stops()}{each.points}" for done in outcome for each in state.board.tickets_in(done)]
            outcomes[outcome] = (points, outcome[0].bit_count(), sorted(names), borrowed)
    you.borrow(0)
    return max(outcomes.values())[3]


def _distinct_loans(state: State, you: Player, choices: list[int]) -> list[int]:
    """Loans that complete the same tickets are alike, unless a tour may need the very routes."""
    board = state.board
    has_tour = any(ticket.tour for ticket in board.tickets_in(you.tickets))
    unfinished = board.tickets_in(state.unfinished(you))
    if not unfinished and not has_tour:
        return [0]
    wanted = union([you.cities, *[ticket.places for ticket in unfinished]])
    reached = [board.cities_of(routes) for routes in choices]
    loans: dict[frozenset[int], tuple[int, list[int]]] = {}
    loans[frozenset([0] if has_tour else you.networks)] = (0, you.networks)
    for at, routes in enumerate(choices):
        # A route is of no use if one of its ends leads nowhere.
        of_use = union([wanted, *reached[:at], *reached[at + 1 :]])
        useful = [route for route in board.routes_in(routes) if route.places & of_use == route.places]
        for borrowed, networks in list(loans.values()):
            for route in useful:
                longer = joined(networks, route.places)
                loans.setdefault(
                    frozenset([borrowed | route.bit] if has_tour else longer), (borrowed | route.bit, longer)
                )
    if has_tour:
        return [borrowed for borrowed, _ in loans.values()]
    by_outcome: dict[int, int] = {}
    for borrowed, networks in loans.values():
        by_outcome.setdefault(completed_by(networks, unfinished), borrowed)
    return list(by_outcome.values())
