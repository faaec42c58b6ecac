"""Warns of tours so long that the engine may give up the search for their order."""

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.language.ir.walk import walk
from rulesdsl.compiler.model.clauses import Loan, SharedRoutes
from rulesdsl.compiler.model.expressions import Measure, SetExpr, Status
from rulesdsl.compiler.model.game import Game
from rulesdsl.kernel.trails.limits import MOST_ROUTES_SURE, MOST_STOPS_SURE

_TOUR = "add:\n  tours:\n    - {{cities: [{}], points: 40, reduced: 30, penalty: 45}}\n"
_SIX = "Hamburg, Marseille, Athina, Al-Qahira, Djibouti, Dar Es Salaam"

LONG_TOUR = Rule(
    "long-tour",
    "warning",
    f"A tour has more than {MOST_STOPS_SURE} cities.",
    f"Finding its order over more than {MOST_ROUTES_SURE} routes can take hours if they cross often. The engine looks "
    "for about a second, and if it has found no order, counts the tour as completed but not as ordered.",
    f"split it into tours of at most {MOST_STOPS_SURE} cities",
    bad={"tickets.yaml": _TOUR.format(f"{_SIX}, Toamasina")},
    good={"tickets.yaml": _TOUR.format(_SIX)},
    base="world",
)


def check_long_tours(game: Game, ranges: IntervalAnalysis) -> list[Diagnostic]:
    tours = [ticket for ticket in game.tickets if ticket.tour and len(ticket.cities) > MOST_STOPS_SURE]
    meanings = [clause.meaning for clause in game.clauses]
    if not tours or not any(node is Status.ORDERED for meaning in meanings for node in walk(meaning)):
        return []
    borrows = any(isinstance(meaning, Loan | SharedRoutes) for meaning in meanings)
    routes = len(game.routes) if borrows else ranges.bounds(Measure("count", SetExpr("route", "you"))).high
    if routes <= MOST_ROUTES_SURE:
        return []
    message = "this tour has {} cities, so on a tangled network the engine may miss that it was done in order"
    return [LONG_TOUR.at(tour.origin.of("cities"), message.format(len(tour.cities))) for tour in tours]
