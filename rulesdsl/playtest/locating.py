"""Finding the game that a command is to play."""

import os
from pathlib import Path

from rulesdsl.errors import CannotRun
from rulesdsl.model.game import Game
from rulesdsl.source.bundled import bundled_games


def game_path(path: Path) -> Path:
    """A bundled game's name will do, where there is no such folder."""
    return path if os.path.lexists(path) else bundled_games().get(str(path), path)


def playable(game: Game) -> Game:
    if not game.has_board:
        raise CannotRun(f"{game.name} has no map: it is a base for other games, and can't be played by itself")
    return game
