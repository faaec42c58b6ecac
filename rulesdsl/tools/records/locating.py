"""Finding the game that a command names."""

import os
from pathlib import Path

from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.loader.bundled import bundled_games
from rulesdsl.compiler.loader.files import CONTENT
from rulesdsl.compiler.model.game import Game


def game_path(path: Path) -> Path:
    """A bundled game's name will do, where there is no such folder. A copy of it in `content` comes first."""
    if os.path.lexists(path):
        return path
    bundled = bundled_games()
    if str(path) in bundled and (CONTENT / path / "game.yaml").is_file():
        return CONTENT / path
    if str(path) not in bundled and (near := nearest(str(path), bundled)):
        raise CannotRun(f'{path}: no such file or folder. Did you mean the bundled game "{near}"?')
    return bundled.get(str(path), path)


def playable(game: Game) -> Game:
    if not game.has_board:
        raise CannotRun(f"{game.name} has no map: it is a base for other games, and can't be played by itself")
    return game
