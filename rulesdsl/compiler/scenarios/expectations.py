"""Reads what a scenario expects."""

from collections.abc import Iterator
from typing import Any, assert_never, cast

from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.loader.nodes import YamlNode
from rulesdsl.compiler.loader.validation import BAD_VALUE
from rulesdsl.compiler.model.effects import Points
from rulesdsl.compiler.model.names import fold, loose, quoted
from rulesdsl.compiler.scenarios.lookup import NameLookup, counts_by_name
from rulesdsl.compiler.scenarios.mistakes import NOT_IN_THE_GAME, NOTHING_EXPECTED
from rulesdsl.compiler.scenarios.model import Expectation, MoveCheck, StateCheck, seat_name
from rulesdsl.compiler.scenarios.moves import read_moves
from rulesdsl.compiler.scenarios.positions import read_buildings, read_pieces
from rulesdsl.compiler.scenarios.token_lookup import cards_and_tokens, read_site, read_tallies, spot_named, totals

UNLIMITED = "unlimited"
# If empty, these check nothing (unlike `hand`).
_LISTS_OF_CHECKS = ("allowed", "refused", "sheet", "pieces", "tokens", "bank", "tokens-on", "spots", "ticket-piles")


def read_expectations(expect: YamlNode, players: int, lookup: NameLookup) -> list[Expectation]:
    rivals = expect.items("rivals")
    if all(map(_is_empty, [expect, *rivals])):
        lookup.report(NOTHING_EXPECTED, expect.key_span, "this scenario expects nothing")
    if len(rivals) >= players:
        message = f"this scenario has {players} players, so there is no {quoted(seat_name(players))}"
        lookup.report(BAD_VALUE, rivals[players - 1].span, message, "list fewer rivals, or raise players:")
    seats = enumerate([expect, *rivals][:players])
    return [each._replace(seat=seat) for seat, node in seats for each in _expectations(node, players, lookup)]


def _is_empty(expect: YamlNode) -> bool:
    return all(
        key == "rivals" or (key in _LISTS_OF_CHECKS and not node.value) or (key == "offered" and node.value == {})
        for key, node in expect.entries().items()
    )


def _expectations(expect: YamlNode, players: int, lookup: NameLookup) -> Iterator[Expectation]:
    for written, node in expect.entries().items():
        if written == "rivals":
            continue
        key = cast("MoveCheck | StateCheck", written)  # the schema admits no other key
        if key in ("allowed", "refused"):
            yield from (Expectation(key, move, move.span) for move in read_moves(expect, key, lookup))
        elif key == "sheet":
            yield from _sheet(node, lookup)
        elif key == "tokens-on":
            for entry in node.items():
                site, tallies = read_site(entry.value["at"], lookup), read_tallies(entry.value["tokens"], lookup)
                yield Expectation(key, (site, tallies), entry.span)
        elif key == "spots":
            yield from (Expectation(key, _spot(each, lookup), each.key_span) for each in node.entries().values())
        else:
            yield Expectation(key, _value(key, node, players, lookup), node.key_span)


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
        case "tickets" | "shown":
            return [lookup.tickets(ticket) for ticket in node.items()]
        case "buildings":
            return sorted(read_buildings(node, lookup))
        case "tokens" | "bank":
            return read_tallies(node, lookup)
        case "offered" if type(node.value) is dict:
            return counts_by_name(node, lookup.ticket_tags)
        case "ticket-piles":
            return counts_by_name(node, lookup.ticket_piles)
        case "turns-left" if type(node.value) is str:
            if fold(node.value) != UNLIMITED:
                message = f'"turns-left" can\'t be {quoted(node.value)}'
                lookup.report(BAD_VALUE, node.span, message, f'write a number, or "{UNLIMITED}"')
            return None
        case "score" | "sheet" | "turns-left" | "over" | "hand-size" | "offered" | "ticket-discards":
            return node.value
        case "tokens-on" | "spots":
            raise AssertionError("each entry is an expectation of its own")
        case _:
            assert_never(key)


def _spot(node: YamlNode, lookup: NameLookup) -> tuple[Any, Any]:
    """The spot, with how many things it holds, or else its cards and its tokens."""
    spot = spot_named(node.key, node.key_span, lookup)
    if type(node.value) is int:
        return spot, node.value
    cards, tokens = cards_and_tokens(node, lookup)
    return spot, (+totals(cards), +totals(tokens))


def _sheet(node: YamlNode, lookup: NameLookup) -> Iterator[Expectation]:
    scoring = [
        clause.name
        for clause in lookup.game.clauses
        if any(isinstance(effect, Points) for effect in effects_in(clause.meaning))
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
