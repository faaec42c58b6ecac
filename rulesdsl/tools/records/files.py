"""Games in files. A file is an engine's record, with notes of ours that the engine ignores."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import write_text
from rulesdsl.common.text import visible
from rulesdsl.compiler.analysis.fingerprint import fingerprint
from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.loader.files import find_file, find_games
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.kernel.records import FORMAT

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move

FOLDER = Path("playtest-records")
YOU = "you"  # among the seats of a saved game

_LARGEST = 50_000_000


class Record(NamedTuple):
    path: Path
    data: dict[str, Any]

    def note(self, key: str) -> str:
        value = self.data.get(key)
        return value if isinstance(value, str) else ""

    @property
    def seats(self) -> list[str]:
        """Who played each seat; empty if it doesn't say."""
        seats = self.data.get("seats")
        if isinstance(seats, list) and len(seats) == self.data.get("players"):
            return [str(seat) for seat in seats]
        return []

    def refusal(self, reason: str) -> CannotRun:
        return CannotRun(visible(f"{self.path}: {reason[:600]}"))


def write_record(path: Path, record: dict[str, Any], game: Game, **notes: object) -> None:
    """A move to a line. `folder` leads from the file to the game."""
    try:
        folder = Path(os.path.relpath(game.folder, path.resolve().parent))
    except ValueError:  # on another drive
        folder = game.folder
    head = {key: value for key, value in record.items() if key != "moves"} | {"folder": folder.as_posix(), **notes}
    lines = [f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)},\n" for key, value in head.items()]
    moves = ",\n".join(f"    {json.dumps(move, ensure_ascii=False)}" for move in record["moves"])
    write_text(path, "{\n" + "".join(lines) + f'  "moves": [\n{moves}\n  ]\n}}\n')


def playtest_names(game: Game, outcome: str) -> Iterator[Path]:
    """A run writes over the records of the one before, so that they don't pile up; and over nothing else."""
    for number in count(1):
        path = FOLDER / f"{game.folder.name}-{outcome}-{number}.json"
        if os.path.lexists(path):
            try:
                if not path.is_file() or read_record(path).note("outcome") != outcome:
                    continue
            except CannotRun:
                continue
        yield path


def is_record(path: Path) -> bool:
    """Even one that is damaged, or of a later format."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(_LARGEST).replace(b"\0", b"")
    return (
        head.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"{")
        and b'"moves"' in head
        and b'"findings"' not in head
    )


def read_record(path: Path) -> Record:
    refusal = Record(path, {}).refusal
    if path.is_dir():
        raise refusal("this is a folder, not a record. Give the record first: `rulesdsl replay RECORD [GAME]`")
    try:
        with path.open("rb") as file:
            raw = file.read(_LARGEST + 1)
    except OSError as error:
        raise refusal(error.strerror or "it can't be read") from None
    if not raw.strip() or len(raw) > _LARGEST:
        raise refusal(f"this file is {'too large to be' if raw.strip() else 'empty, so it is not'} a game record")
    try:
        data = json.loads(raw)  # which tells UTF-8 from UTF-16 and UTF-32 by itself
    except UnicodeDecodeError:
        raise refusal("this is not UTF-8 text. If it is a record that you edited, save it as UTF-8") from None
    except json.JSONDecodeError as error:
        raise refusal(
            f"this is not a game record, or it is damaged: its JSON breaks at line {error.lineno}, column {error.colno}"
        ) from None
    except (RecursionError, ValueError):
        raise refusal("this is not a game record: it has a list or a number far too large") from None
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise refusal('this is not a game record, or it is damaged: it has no whole number as its "format"')
    if "findings" in data:
        raise refusal(f"this is a playtest's report, not a record of one game. Records are in {FOLDER}")
    if data["format"] > FORMAT:
        raise refusal(f"this record has format {data['format']}, and this rulesdsl reads up to {FORMAT}. Upgrade it")
    if not isinstance(data.get("fingerprint"), str):
        raise refusal('this record is damaged: its "fingerprint" is missing or of the wrong kind')
    return Record(path, data)


def game_of(record: Record) -> Game:
    """Looks where the record says, then under the working folder, then among the bundled games."""
    changed = None
    for folder in _likely_folders(record):
        linted = lint_game(folder)
        if linted.game is not None and not linted.has_errors and linted.game.has_board:
            if fingerprint(linted.game) == record.data["fingerprint"]:
                return linted.game
            if changed is None and linted.game.name == record.note("game"):
                changed = linted.game
    if changed is not None:
        raise _other_content(record, changed)
    raise record.refusal(
        f'its game, "{record.note("game")}", was not found, or has errors. Give the game\'s folder as well'
    )


def _likely_folders(record: Record) -> Iterator[Path]:
    with suppress(OSError, ValueError):
        named = (record.path.resolve().parent / record.note("folder")).resolve()
        if named.is_dir() and find_file(named, "game"):
            yield named
    with suppress(CannotRun, OSError):
        yield from find_games([Path()])
    yield from bundled_games().values()


def _other_content(record: Record, game: Game) -> CannotRun:
    if record.note("game") == game.name:
        how = f'the board, cards or rules of "{game.name}" have changed since it was played'
    else:
        how = f'it is a game of "{record.note("game")}", not of "{game.name}"'
    return record.refusal(
        f"this record was made from other content: {how}. Give the folder of the version that it was played with"
    )


def moves_of(record: Record, game: Game, engine: ModuleType) -> list[Move]:
    """Refuses a record that is damaged, or of other content."""
    if record.data["fingerprint"] != engine.BOARD.fingerprint:
        raise _other_content(record, game)
    try:
        entries = engine.Game.replay(record.data).record()["moves"]
    except engine.BadRecord as error:
        raise record.refusal(str(error)) from None
    except Exception as error:  # a playtest saves the game that the engine failed in, too
        raise record.refusal(f"the engine fails on it with {error!r}. Please report this, with the record") from None
    table: BaseGame = engine.Game(record.data["players"], record.data["seed"])
    spelt: dict[Move, object] = {}
    moves = []
    for entry in entries:
        # The engine spells a move only in a record, so each that could be meant is tried on a copy, once.
        *others, move = [each for each in table.legal_moves() if each.action == entry[0] and _may_be(each, entry)]
        for other in others:
            if other not in spelt:
                twin = table.copy()
                twin.play(other)
                spelt[other] = twin.record()["moves"][-1]
            if spelt[other] == entry:
                move = other
                break
        table.play(move)
        moves.append(move)
    return moves


def _may_be(move: Move, entry: list[Any]) -> bool:
    """Rules out cheaply most of the payments and choices of tickets, which may be thousands."""
    if move.action == "pay":
        return all(entry[1].get(card.name) == move.cards.count(card) for card in move.cards)
    return move.action != "keep" or sorted(ticket.points for ticket in move.target) == sorted(e[1] for e in entry[1:])
