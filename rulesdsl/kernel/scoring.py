"""The final score: borrowed routes, the rewards at the end, and the winners."""

from .rulebook import Rulebook
from .state import Player, State, joined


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
    """Loans that join the same cities are alike, unless a tour may need the very routes."""
    has_tour = any(ticket.tour for ticket in state.board.tickets_in(you.tickets))
    loans: dict[frozenset[int], tuple[int, list[int]]] = {}
    loans[frozenset([0] if has_tour else you.networks)] = (0, you.networks)
    for routes in choices:
        for borrowed, networks in list(loans.values()):
            for route in state.board.routes_in(routes):
                longer = joined(networks, route.places)
                key = frozenset([borrowed | route.bit] if has_tour else longer)
                loans.setdefault(key, (borrowed | route.bit, longer))
    return [borrowed for borrowed, _ in loans.values()]
