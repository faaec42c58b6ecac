"""The bundled games as bases to suggest. Only those that declare a word are read, since reading takes time."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from rulesdsl.compiler.loader.bundled import bundled_games, reference_boards
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.pipeline import read_game


def bundled_naming(names: Iterable[str]) -> list[Game]:
    """Those whose own game.yaml has one of these words: bases, then the best known boards, then the simplest."""
    wanted = set(names)
    folders = [folder for folder in bundled_games().values() if not wanted.isdisjoint(_words_in(folder))]
    games = filter(None, map(_game_in, folders))
    known = reference_boards()
    return sorted(games, key=lambda game: (game.has_board, game.folder.name not in known, len(game.sentences)))


def _words_in(folder: Path) -> list[str]:
    return re.findall(r"[\w-]+", re.sub("#.*", "", (folder / "game.yaml").read_text(encoding="utf-8")))


@cache
def _game_in(folder: Path) -> Game | None:
    return read_game(folder).game
