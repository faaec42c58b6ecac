"""A game as its files stood at one moment."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import Linted
from rulesdsl.studio.model.projection import Chart

FileStamps: TypeAlias = dict[str, tuple[int, int, int]]

_WATCHED = (".yaml", ".yml", ".studio.json")


class Snapshot(NamedTuple):
    revision: int
    linted: Linted  # with no game and no diagnostics, if the folder holds no game
    chart: Chart | None  # None if there is no model

    @property
    def game(self) -> Game:
        if self.linted.game is None:
            raise CannotRun("the game's files can't be read. Mend the errors first")
        return self.linted.game

    @property
    def playable(self) -> Game:
        if self.linted.has_errors:
            raise CannotRun("the game has errors. Mend them first")
        if not self.game.has_board:
            raise CannotRun("the game has no board yet")
        return self.game

    @property
    def folders(self) -> set[Path]:
        """Those that it was read from."""
        game, diagnostics = self.linted
        sources = [*(game.sources if game else ()), *(found.span.source for found in diagnostics)]
        return {source.path.parent for source in sources}


def stamps_of(folders: Iterable[Path]) -> FileStamps:
    stamps = {}
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.name.lower().removesuffix(".txt").endswith(_WATCHED):
                    with suppress(OSError):
                        status = entry.stat()
                        stamps[entry.path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
