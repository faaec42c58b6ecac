"""Points for the tickets and tours that lack them."""

from rulesdsl.common.text import counted
from rulesdsl.compiler.analysis.ticket_points import TicketPricer
from rulesdsl.tools.authoring.editing.game_editor import GameEditor


def suggest_points(editor: GameEditor) -> list[str]:
    game = editor.game
    if not game.unpriced_tickets:
        return ["No ticket that could be read lacks its points. Delete a ticket's `points` to have them worked out."]
    pricer, priced, unjoined = TicketPricer(game), [], []
    for ticket in game.unpriced_tickets:
        if missing := pricer.missing_fields(ticket):
            priced.append((ticket, missing))
        else:
            name = "–".join(game.cities[city].name for city in ticket.cities)
            unjoined.append(f"No routes join {name}, so it still has no points.")
    editor.change_each(priced)
    return [f"Priced {counted(len(priced), 'ticket')}. {pricer.method}", *unjoined]
