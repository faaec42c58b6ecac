"""Why a move is refused, as the engine tells it. The public interface makes no illegal move, so this looks inside."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, cast

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import AnyMove, Move


class RefusedMove(NamedTuple):
    reason: str
    clauses: dict[str, str]  # the sentence of each clause against the move, by its name


def turn_openings(table: BaseGame) -> list[Move]:
    """Every move that could start a turn of this game, legal or not."""
    machine, board = table._machine, table._machine.board
    catalog = machine.movegen.catalog
    moves = [*catalog.opening("cards"), *catalog.opening("routes"), *catalog.opening("sites")]
    if board.later_tickets.draw or board.later_tickets.also:
        moves += catalog.opening("ticket deck")
    if len(board.pieces) > 1 and sum(board.pieces.values()) > board.kept_pieces:
        moves += catalog.opening("pieces")
    return [*moves, *catalog.opening("clauses")]


def refusals(table: BaseGame, move: Move) -> list[RefusedMove]:
    """Empty if the move is legal, or belongs to another phase."""
    machine = table._machine
    found = machine.legality.objections(table._state, cast("AnyMove", move))
    return [RefusedMove(reason, {name: machine.rules.sentences[name] for name in names}) for reason, names in found]
