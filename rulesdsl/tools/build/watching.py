"""Notices when a designer saves. It polls, which works alike on every system, and on network and synced drives."""

import os
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from rulesdsl.compiler.pipeline import Linted

_INTERVAL = 0.2

Stamps: TypeAlias = dict[str, tuple[int, int, int]]


class Watcher:
    """Watches the YAML files under some paths, and those of the bases that their games turn out to have."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._roots = [path.absolute().parent if path.is_file() else path.absolute() for path in paths]
        self._folders: set[Path] = set()
        self._seen = self._look()
        self._looked_at = time.time_ns()

    def follow(self, results: Iterable[Linted]) -> None:
        """Also watches the folders that these were read from."""
        folders = set(self._folders)
        for game, diagnostics in results:
            sources = [*(game.sources if game else ()), *(found.span.source for found in diagnostics)]
            folders.update(source.path.parent for source in sources)
        if folders != self._folders:
            self._folders = folders
            # A file saved since the build began may have been read before the save, so it does not count as seen.
            settled = {path: stamp for path, stamp in self._look().items() if stamp[0] < self._looked_at}
            self._seen = settled | self._seen

    def wait(self) -> None:
        """Until something has changed and then stayed as it is: an editor may save in several steps."""
        last = self._seen
        while (now := self._look()) == self._seen or now != last:
            last = now
            time.sleep(_INTERVAL)
        self._seen, self._looked_at = now, time.time_ns()

    def _look(self) -> Stamps:
        folders = {*self._folders, *self._roots}
        folders.update(folder for root in self._roots for folder in _games_in(root))
        files = [entry.path for folder in folders for entry in _entries(folder) if _is_content(entry.name)]
        # A base that `extends` cannot find yet would appear beside the game.
        beside = {folder for parent in {folder.parent for folder in self._folders} for folder in _games_in(parent)}
        stamps: Stamps = {str(folder): (0, 0, 0) for folder in beside}
        for path in files:
            with suppress(OSError):
                status = os.stat(path)
                stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
        return stamps


def _is_content(name: str) -> bool:
    """Not an editor's lock or swap file."""
    return name.lower().endswith((".yaml", ".yml")) and not name.startswith((".", "#", "~"))


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError:
        return []


def _games_in(parent: Path) -> list[Path]:
    folders = [entry.path for entry in _entries(parent) if os.path.isdir(entry)]
    names = ("game.yaml", "game.yml")
    return [Path(folder) for folder in folders if any(os.path.exists(os.path.join(folder, name)) for name in names)]
