"""The games that a commit is about to change. pre-commit names no file that the commit deletes."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.files import CONTENT, KINDS, find_file, find_games


def games_to_commit(paths: Sequence[Path]) -> list[Path]:
    """The games of these paths, and those in whose folder git has staged any change."""
    staged = _staged_files()
    games = find_games(paths) if paths or (not staged and CONTENT.is_dir()) else []
    for path in staged:
        remains = [kind for kind in KINDS if find_file(path.parent, kind)]
        if "game" in remains or (remains and path.stem.lower() == "game"):
            games.append(path.parent)
    return sorted({game.resolve(): game for game in games}.values())


def _staged_files() -> list[Path]:
    """A renamed file is listed under both names."""
    command = ["git", "diff", "--cached", "--name-only", "--no-renames", "--relative", "-z"]
    try:
        done = subprocess.run(command, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise CannotRun("--staged needs git, and a working folder inside a repository") from None
    return [Path(os.fsdecode(name)) for name in done.stdout.split(b"\0") if name]
