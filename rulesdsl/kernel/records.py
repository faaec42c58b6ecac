"""A game as plain JSON data."""

from typing import Any, Final

from .board import Board
from .moves import Move, Moves

FORMAT: Final = 1


class BadRecord(ValueError):
    """A record can't be replayed. The message says why."""


def write(board: Board, players: int, seed: int, moves: list[Move]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": board.name,
        "fingerprint": board.fingerprint,
        "players": players,
        "seed": seed,
        "moves": [move._entry() for move in moves],
    }


def read(board: Board, record: object) -> tuple[int, int, list[Any]]:
    """The number of players, the seed, and an entry for each move."""
    if not isinstance(record, dict) or type(record.get("format")) is not int:
        raise BadRecord("this is not a game record: it has no format number")
    if record["format"] != FORMAT:
        raise BadRecord(f"this record has format {record['format']}, and this engine reads only format {FORMAT}")
    for key, kind in (("fingerprint", str), ("players", int), ("seed", int), ("moves", list)):
        if type(record.get(key)) is not kind:
            raise BadRecord(f'this record is damaged: its "{key}" is missing or of the wrong kind')
    if record["fingerprint"] != board.fingerprint:
        raise BadRecord(
            f'this record was made from other content ("{record.get("game")}", fingerprint {record["fingerprint"]}), '
            f'not from this "{board.name}" (fingerprint {board.fingerprint}); '
            "replay it with the board, cards and rules that it was played with"
        )
    if not board.min_players <= record["players"] <= board.max_players:
        raise BadRecord(f"this record is damaged: the game can't have {record['players']} players")
    return record["players"], record["seed"], record["moves"]


def find(entry: object, legal: Moves, number: int) -> Move:
    for move in legal:
        if move._entry() == entry:
            return move
    raise BadRecord(f"this record is damaged: move {number}, {entry!r}, is not legal at that point")
