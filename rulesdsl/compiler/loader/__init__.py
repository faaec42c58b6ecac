"""From a designer's folders to one resolved game: the only layer that sees YAML."""

from rulesdsl.compiler.loader.resolver import load_game

__all__ = ["load_game"]
