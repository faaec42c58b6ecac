"""Routes that nobody has the pieces for."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.text import counted
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.checks.blame import blame, to_common_cause
from rulesdsl.compiler.checks.player_bounds import PlayerBounds
from rulesdsl.compiler.checks.wording import route_name
from rulesdsl.compiler.model.game import Game

ROUTE_TOO_LONG = Rule(
    "route-too-long",
    "error",
    "A route needs more pieces than a player can hold.",
    "A route takes one piece of its kind for each space, all at once, so nobody could claim it.",
    "shorten the route, or give players more pieces of its kind",
    bad=examples.settings("pieces: {ship: 5}", "setup: {pieces: 38}", base="great-lakes"),
    good=examples.settings("pieces: {ship: 25}", base="great-lakes"),
)


def check_routes(game: Game, bounds: PlayerBounds) -> Iterator[Diagnostic]:
    too_long = sorted(
        (route for route in game.routes if route.id in bounds.too_long), key=lambda route: -bounds.pieces[route.id]
    )
    for kind in bounds.kinds:
        found = [
            ROUTE_TOO_LONG.at(
                blame(game, route.origin.of("length"), *bounds.causes(kind)),
                f"{route_name(game, route)} needs {counted(bounds.pieces[route.id], f'{kind} piece')}, "
                f"but a player can hold {bounds.most(kind)}",
                f"shorten the route, or {bounds.more(kind, bounds.pieces[route.id])}",
            )
            for route in too_long
            if route.kind == kind
        ]
        yield from to_common_cause(game, found, *bounds.causes(kind))
