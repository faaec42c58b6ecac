"""From a designer's folders to one resolved game: the only layer that sees YAML."""

from rulesdsl.compiler.loader.files import find_games
from rulesdsl.compiler.loader.resolver import load_game

__all__ = ["find_games", "load_game"]
