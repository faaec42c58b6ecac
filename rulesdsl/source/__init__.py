"""From a designer's folders to one resolved game: the only layer that sees YAML."""

from rulesdsl.source.files import find_games
from rulesdsl.source.loader import load_game

__all__ = ["find_games", "load_game"]
