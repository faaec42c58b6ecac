"""The one game that the Play tab has open, if any."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from contextlib import suppress
from threading import RLock

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.analysis.fingerprint import fingerprint
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.play.decision_json import decision_json
from rulesdsl.studio.play.live_game import LiveGame
from rulesdsl.studio.play.position_json import position_json
from rulesdsl.studio.play.review import Review
from rulesdsl.studio.play.saved_games import open_record, records_json, save
from rulesdsl.studio.play.sitting import Sitting
from rulesdsl.studio.snapshot import Snapshot
from rulesdsl.studio.workspace import Workspace
from rulesdsl.tools.bots import BUILT_IN
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.play.seating import saved_seats
from rulesdsl.tools.playtest.running.schedule import player_count
from rulesdsl.tools.records.files import YOU, moves_of


class PlayDesk:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.lock = RLock()
        self.open: LiveGame | Review | None = None
        self.snapshot: Snapshot | None = None  # the files that the open game began with
        self.step = 0  # a request names the step that it saw, so a second click or a second page plays nothing

    def start(self, seats: Sequence[str], seed: int | None) -> None:
        snapshot = self._workspace.current()
        game = snapshot.playable
        if not set(seats) <= {YOU, *BUILT_IN}:
            raise CannotRun("the studio seats only people and the built-in bots")
        if YOU not in seats:
            raise CannotRun("give a person at least one seat. To have only bots play, use the Playtest tab")
        players = player_count([game], len(seats), len(seats))
        sitting = Sitting(game, load_engine(game), seats, players, secrets.randbits(48) if seed is None else seed)
        self._replace(LiveGame(sitting), snapshot)

    def load(self, key: str, to_play: bool) -> None:
        snapshot = self._workspace.current()
        game = snapshot.playable
        record, engine = open_record(self._workspace.folder, key), load_engine(game)
        moves = moves_of(record, game, engine)
        seats = saved_seats(record, ()) if to_play else record.seats
        sitting = Sitting(game, engine, seats, record.data["players"], record.data["seed"])
        opened = LiveGame(sitting, moves, record.path) if to_play else Review(sitting, moves, record.note("cause"))
        self._replace(opened, snapshot)

    def review_this_game(self) -> None:
        live = self.live
        if not live.table.over:
            raise CannotRun("the game is not over yet")
        self._replace(Review(live.sitting, live.moves, ""), self.snapshot)

    def save(self) -> None:
        save(self.live, self._workspace.folder)

    def leave(self) -> None:
        self._replace(None, None)

    def close(self) -> None:
        """The server is stopping."""
        with self.lock, suppress(CannotRun):
            self.leave()

    @property
    def live(self) -> LiveGame:
        if not isinstance(self.open, LiveGame):
            raise CannotRun("no game is being played")
        return self.open

    def _replace(self, opened: LiveGame | Review | None, snapshot: Snapshot | None) -> None:
        if isinstance(self.open, LiveGame) and self.open.can_undo and not self.open.is_saved:
            self.save()
        self.open, self.snapshot = opened, snapshot

    def as_json(self) -> Json:
        now, opened = self._workspace.current(), self.open
        game = now.linted.game
        current = fingerprint(game) if game and not now.linted.has_errors else None
        if opened is None or self.snapshot is None:
            records = records_json(self._workspace.folder, current)
            return {"mode": "lobby", "step": self.step, "bots": list(BUILT_IN), "records": records}
        common = {
            "step": self.step,
            "boardRevision": self.snapshot.revision,
            "outdated": current != opened.sitting.engine.BOARD.fingerprint,
            "story": opened.story(),
            **position_json(opened.sitting, opened.position, opened.shown),
        }
        if isinstance(opened, Review):
            return common | {"mode": "review", "stop": opened.stop, "lastStop": opened.last_stop, "cause": opened.cause}
        begun = [move for move, _ in opened.begun]
        return common | {
            "mode": "live",
            "waiting": opened.waiting,
            "shared": len(opened.people) > 1,
            "canUndo": opened.can_undo,
            "savedAs": opened.file.name if opened.file and opened.is_saved else None,
            "decision": decision_json(opened.position, begun) if opened.waiting == "person" else None,
        }
