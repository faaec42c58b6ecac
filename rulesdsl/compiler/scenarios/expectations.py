"""Reads what a scenario expects."""

from collections.abc import Iterator
from typing import Any, assert_never, cast

from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.validation import BAD_VALUE
from rulesdsl.compiler.model.clauses import FinalReward, Reward
from rulesdsl.compiler.model.effects import Points
from rulesdsl.compiler.model.names import fold, loose, quoted
from rulesdsl.compiler.scenarios.lookup import NameLookup
from rulesdsl.compiler.scenarios.mistakes import NOT_IN_THE_GAME, NOTHING_EXPECTED
from rulesdsl.compiler.scenarios.model import Expectation, MoveCheck, StateCheck, seat_name
from rulesdsl.compiler.scenarios.moves import read_moves
from rulesdsl.compiler.scenarios.positions import read_pieces

UNLIMITED = "unlimited"
_LISTS_OF_CHECKS = ("allowed", "refused", "sheet", "pieces")  # if empty, these check nothing (unlike `hand`)


def read_expectations(expect: YamlNode, players: int, lookup: NameLookup) -> list[Expectation]:
    entries = expect.entries()
    if all(key in _LISTS_OF_CHECKS and not node.value for key, node in entries.items()):
        lookup.report(NOTHING_EXPECTED, expect.key_span, "this scenario expects nothing")
    expectations: list[Expectation] = []
    for written, node in entries.items():
        key = cast("MoveCheck | StateCheck", written)  # the schema admits no other key
        if key in ("allowed", "refused"):
            expectations += [Expectation(key, move, move.span) for move in read_moves(expect, key, lookup)]
        elif key == "sheet":
            expectations += _sheet(node, lookup)
        else:
            expectations.append(Expectation(key, _value(key, node, players, lookup), node.key_span))
    return expectations


def _value(key: StateCheck, node: YamlNode, players: int, lookup: NameLookup) -> Any:
    match key:
        case "scores":
            if len(node.value) != players:
                message = f"this scenario has {players} players, and so {players} scores, not {len(node.value)}"
                lookup.report(BAD_VALUE, node.span, message, "give one for each player, yours first")
            return [score.value for score in node.items()]
        case "winner":
            return sorted({_seat(each, players, lookup) for each in node.items()})
        case "turn":
            return _seat(node, players, lookup)
        case "hand" | "display":
            return lookup.pile(node)
        case "pieces":
            return {kind: count.value for kind, count in read_pieces(node, lookup).items()}
        case "routes":
            return [lookup.lanes(route) for route in node.items()]
        case "tickets":
            return [lookup.tickets(ticket) for ticket in node.items()]
        case "turns-left" if type(node.value) is str:
            if fold(node.value) != UNLIMITED:
                message = f'"turns-left" can\'t be {quoted(node.value)}'
                lookup.report(BAD_VALUE, node.span, message, f'write a number, or "{UNLIMITED}"')
            return None
        case "score" | "sheet" | "turns-left" | "over":
            return node.value
        case _:
            assert_never(key)


def _sheet(node: YamlNode, lookup: NameLookup) -> Iterator[Expectation]:
    scoring = [
        clause.name
        for clause in lookup.game.clauses
        if isinstance(clause.meaning, Reward | FinalReward)
        and any(isinstance(branch.effect, Points) for branch in clause.meaning.payout)
    ]
    for written, points in node.entries().items():
        name = lookup.clause(written, points.key_span)
        if name in scoring:
            yield Expectation("sheet", (name, points.value), points.key_span)
        elif name is not None and any(clause.name == name for clause in lookup.game.clauses):
            message = f"the clause {quoted(name)} gives no points, so it is not on the score sheet"
            help = did_you_mean(name, scoring, "name a clause that scores")
            lookup.report(NOT_IN_THE_GAME, points.key_span, message, help)


def _seat(node: YamlNode, players: int, lookup: NameLookup) -> int:
    names = [seat_name(seat) for seat in range(players)]
    seats = {loose(name): seat for seat, name in enumerate(names)} | ({"rival": 1} if players == 2 else {})
    if loose(node.value) not in seats:
        message = f"no player in this scenario is called {quoted(node.value)}"
        lookup.report(BAD_VALUE, node.span, message, "its players are " + ", ".join(map(quoted, names)))
    return seats.get(loose(node.value), 0)
