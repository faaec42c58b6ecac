"""The records that the page may open. It names one by a key from this list, never by a path."""

import glob
from collections.abc import Iterator
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.files import free_name
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.play.live_game import LiveGame
from rulesdsl.tools.records.files import FOLDER, YOU, Record, read_record, write_record

SAVED_GAMES = "saved-games"


def records_json(folder: Path, fingerprint: str | None) -> list[Json]:
    """The newest first."""
    entries = []
    for key, path in _record_files(folder):
        entry: Json = {"key": key, "name": path.name, "saved": path.stat().st_mtime, "problem": None}
        try:
            record = read_record(path)
        except CannotRun as error:
            entries.append(entry | {"problem": str(error).removeprefix(f"{path}: ")})
            continue
        moves = record.data.get("moves")
        entry |= {
            "players": len(record.seats),
            "moves": len(moves) if isinstance(moves, list) else 0,
            "outcome": record.note("outcome"),
            "resumable": YOU in record.seats,
        }
        if fingerprint and record.data["fingerprint"] != fingerprint:
            entry["problem"] = "the board, cards or rules have changed since it was played"
        entries.append(entry)
    return sorted(entries, key=lambda entry: -entry["saved"])


def open_record(folder: Path, key: str) -> Record:
    path = dict(_record_files(folder)).get(key)
    if path is None:
        raise CannotRun("that is not among this game's saved games")
    return read_record(path)


def save(live: LiveGame, folder: Path) -> Path:
    """A game that came from elsewhere is saved as a new file in the game's folder."""
    place = folder / SAVED_GAMES
    if place.resolve() != place:
        raise CannotRun(f"{SAVED_GAMES} is a link that leads elsewhere, so the studio won't save there")
    if live.file is None or live.file.resolve().parent != place:
        live.file = free_name(place / f"{folder.name}-saved.json")
    write_record(live.file, live.table.record(), live.sitting.game, seats=live.sitting.seats)
    live.is_saved = True
    return live.file


def _record_files(folder: Path) -> Iterator[tuple[str, Path]]:
    """The studio's own, and those that `play` and `playtest` write by default. Links are passed over."""
    name, here = glob.escape(folder.name), Path.cwd()
    places = {
        "saved": (folder / SAVED_GAMES, ["*.json"]),
        "play": (here, [f"{name}-saved*.json"]),
        "playtest": (here / FOLDER, [f"{name}-stalled-*.json", f"{name}-failed-*.json"]),
    }
    for source, (place, patterns) in places.items():
        for path in (path for pattern in patterns for path in place.glob(pattern)):
            if path.is_file() and path.resolve() == path:
                yield f"{source}:{path.name}", path
