"""Lint rules about a whole game: a file a topic, with each rule's explanation beside its check."""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.checks.blame import merged
from rulesdsl.compiler.checks.board import check_board
from rulesdsl.compiler.checks.buildings import check_buildable, check_loans, check_sites
from rulesdsl.compiler.checks.contention import check_contention
from rulesdsl.compiler.checks.endings import check_endings
from rulesdsl.compiler.checks.flows import Flows
from rulesdsl.compiler.checks.idle_numbers import check_idle_numbers
from rulesdsl.compiler.checks.long_tours import check_long_tours
from rulesdsl.compiler.checks.loops import check_loops
from rulesdsl.compiler.checks.places import check_places
from rulesdsl.compiler.checks.player_bounds import PlayerBounds
from rulesdsl.compiler.checks.prices import PriceChecks
from rulesdsl.compiler.checks.routes import check_routes
from rulesdsl.compiler.checks.setup import check_setup
from rulesdsl.compiler.checks.similar_names import check_similar_names
from rulesdsl.compiler.checks.stacked import check_stacked
from rulesdsl.compiler.checks.suppression import Doubt, doubts_about_clauses
from rulesdsl.compiler.checks.ticket_values import check_ticket_values
from rulesdsl.compiler.checks.tickets import TicketChecks
from rulesdsl.compiler.checks.tokens import check_tokens
from rulesdsl.compiler.checks.unused import check_unused
from rulesdsl.compiler.checks.unused_places import check_unused_places
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.loader.limits import MISTAKES
from rulesdsl.compiler.model.game import Game


def check_game(game: Game, found: Sequence[Diagnostic]) -> list[Diagnostic]:
    """The mistakes beyond those `found` in reading the game."""
    if sum(each.severity == "error" for each in found) > MISTAKES:
        return []  # the refusal should be quick, and too little is left to judge
    # An entry that was only partly read can't be judged.
    errors = (each.span for each in found if each.severity == "error") if game.damaged - {"clauses"} else ()
    misread = {(span.source, span.line) for span in errors}
    checked = _run_checks(game, doubts_about_clauses(game, found))
    return list(merged(each for each in checked if (each.span.source, each.span.line) not in misread))


def _run_checks(game: Game, doubts: frozenset[Doubt]) -> Iterator[Diagnostic]:
    ranges = IntervalAnalysis(game)
    bounds = PlayerBounds(game, ranges, doubts)
    flows = Flows(game, ranges)
    prices = PriceChecks(game, ranges, bounds, flows, doubts)
    tickets = TicketChecks(game, ranges, bounds)
    yield from check_setup(game)
    yield from check_board(game, bounds)
    yield from check_similar_names(game)
    yield from check_places(game)
    yield from check_routes(game, bounds)
    yield from prices.run()
    yield from check_sites(game, ranges)
    yield from check_buildable(game, flows)
    yield from check_loans(game, ranges)
    yield from check_idle_numbers(game, ranges)
    if game.routes and game.stand_ins is not None:
        yield from tickets.run()
    yield from check_ticket_values(game, tickets.lengths, tickets.efforts)
    if "endings" not in doubts:
        yield from check_endings(game, ranges, bounds, max(tickets.lengths.values(), default=0))
    yield from check_long_tours(game, ranges)
    yield from check_stacked(game)
    yield from check_loops(game, ranges, flows)
    yield from check_contention(game, ranges, flows)
    yield from check_tokens(game, flows)
    yield from check_unused(game, ranges, flows, prices.useful_cards)
    yield from check_unused_places(game, flows)
