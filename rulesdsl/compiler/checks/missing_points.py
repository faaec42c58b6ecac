"""The value to write, for a ticket that lacks its points."""

from collections.abc import Sequence

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.analysis.ticket_points import TicketPricer
from rulesdsl.compiler.loader.key_errors import MISSING_KEY
from rulesdsl.compiler.model.game import Game

_MOST_PRICED = 200  # each may take a search of the whole board


def with_fair_points(game: Game, found: Sequence[Diagnostic]) -> list[Diagnostic]:
    if not game.unpriced_tickets or game.damaged & {"cities", "routes"} or len(game.tickets) > 10 * _MOST_PRICED:
        return list(found)
    pricer = TicketPricer(game)
    unpriced = {ticket.origin.span[:2]: ticket for ticket in game.unpriced_tickets[:_MOST_PRICED]}

    def advised(diagnostic: Diagnostic) -> Diagnostic:
        ticket = unpriced.get(diagnostic.span[:2]) if diagnostic.code == MISSING_KEY.code else None
        fields = pricer.missing_fields(ticket) if ticket else {}
        written = ", ".join(f"{key}: {value}" for key, value in fields.items())
        help = f"add `{written}`, to suit its shortest path; `rulesdsl suggest points` fills in all that are missing"
        return diagnostic._replace(help=help) if fields else diagnostic

    return list(map(advised, found))
