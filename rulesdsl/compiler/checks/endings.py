"""Whether the game can end."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame, override, own_file
from rulesdsl.compiler.checks.player_bounds import PlayerBounds
from rulesdsl.compiler.checks.unused import UNUSED_CLAUSE
from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis, PathCondition
from rulesdsl.compiler.language.ir.set_bounds import Interval, SetBounds
from rulesdsl.compiler.language.ir.walk import walk
from rulesdsl.compiler.model.clauses import Clause, Ending, Victory
from rulesdsl.compiler.model.expressions import Condition, Exists, IntExpr, Measure, SetExpr
from rulesdsl.compiler.model.game import Game

_LAST_TURNS = "last-turns: everyone takes 1 more turn once the number of your remaining pieces is at most {}"

NO_ENDING = Rule(
    "no-ending",
    "error",
    "No clause ends the game.",
    "Play would go on until nobody could do anything at all.",
    f"add a rule such as `{_LAST_TURNS.format(2)}`",
    bad={"rules.yaml": "remove: [last-turns]\n"},
    good=examples.clauses(_LAST_TURNS.format(3)),
)
UNREACHABLE_ENDING = Rule(
    "unreachable-ending",
    "error",
    "The end of the game can never come about.",
    "Not even a player who claimed every route could meet the condition. A small board often inherits a number of "
    "pieces that was meant for a large one.",
    "give players fewer pieces, enlarge the board, or change the clause that ends the game",
    bad=examples.settings("pieces: {train: 400}"),
    good=examples.settings("pieces: {train: 50}"),
)
INSTANT_ENDING = Rule(
    "instant-ending",
    "warning",
    "The end of the game comes after the very first turn.",
    "Its condition holds from the start, whatever the players do.",
    "give players more pieces, or change the clause that ends the game",
    bad=examples.clauses(_LAST_TURNS.format(45)),
    good=examples.clauses(_LAST_TURNS.format(5)),
)


def check_endings(
    game: Game, ranges: IntervalAnalysis, bounds: PlayerBounds, longest_ticket: int
) -> Iterator[Diagnostic]:
    if not game.has_board:
        return
    endings = [(clause, clause.meaning.test) for clause in game.clauses if isinstance(clause.meaning, Ending | Victory)]
    if not endings:
        yield NO_ENDING.at(blame(game, own_file(game, "rules")), "no clause ends the game")
    if not _can_judge(game, [test for _, test in endings]) or game.settings.kept_pieces > bounds.most():
        return
    # Nobody can lay pieces on a closed route, or on both lanes of a double one.
    stocks = SetBounds(game._replace(routes=tuple(bounds.claimable_together())))
    never = []
    for clause, test in endings:
        facts: dict[IntExpr, Interval] = {
            count: stocks.bounds(count, ranges.possible(count.things), True, False) for count in _piece_counts(test)
        }
        if not ranges.can_hold(test, None, PathCondition(facts=facts)):
            never.append((clause, bool(facts)))
        elif not ranges.can_fail(test) and not bounds.too_long:
            span = blame(game, clause.span, *bounds.causes())
            yield INSTANT_ENDING.at(span, f'the condition of "{clause.name}" holds from the first turn')
    if endings and len(never) == len(endings):
        yield _unreachable(game, bounds, *max(never, key=lambda each: each[1]), longest_ticket)
    else:
        for clause in (clause for clause, _ in never if game.owns(clause.span)):
            yield UNUSED_CLAUSE.at(clause.name_span, f'the condition of "{clause.name}" can never hold in this game')


def _can_judge(game: Game, tests: list[Condition]) -> bool:
    """An end that only counts pieces is none the worse for a mistake in a ticket, or in a route's color."""
    if not game.routes or game.stand_ins is None or not all(each.sure_length for each in game.stand_ins):
        return False
    if game.damaged <= {"clauses"}:
        return True
    nouns = {node.noun for test in tests for node in walk(test) if isinstance(node, SetExpr)}
    return nouns == {"piece"} and not game.damaged & {"settings", "tables"}


def _piece_counts(test: Condition) -> Iterator[Measure]:
    for node in walk(test):
        if isinstance(node, Measure | Exists) and node.things.noun == "piece":
            yield Measure("count", node.things)


def _unreachable(game: Game, bounds: PlayerBounds, clause: Clause, by_pieces: bool, longest_ticket: int) -> Diagnostic:
    routes = bounds.claimable_together()
    room = sum(
        min(bounds.most(kind), sum(route.length for route in routes if route.kind == kind)) for kind in bounds.kinds
    )
    if not by_pieces or room >= bounds.most():
        return UNREACHABLE_ENDING.at(
            blame(game, clause.span, own_file(game, "map"), own_file(game, "tickets")),
            f'the game can never end: the condition of "{clause.name}" can\'t hold on this board',
            f'replace "{clause.name}" in rules.yaml; it now says `{clause.text}`',
        )
    # Enough for any route or ticket, yet few enough that two players sharing the board can run out.
    fewer = min(room, max(room // 2, longest_ticket, *(route.length for route in routes), 0))
    one_stock = len(bounds.kinds) == 1 and game.settings.kept_pieces == sum(game.settings.pieces.values())
    path = f"pieces.{bounds.kinds[0]}" if one_stock else "setup.pieces"
    return UNREACHABLE_ENDING.at(
        blame(game, *bounds.causes(), clause.span, own_file(game, "map")),
        f"the game can never end: a player has {bounds.most()} pieces, and can place at most {room} on this board, "
        f'which is too few for "{clause.name}"',
        f"{override(path, fewer)}, or add routes",
    )
