"""The way from a game's folder to a checked model."""

from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.checks import check_game
from rulesdsl.compiler.language import compile_clauses
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.loader.files import find_file
from rulesdsl.compiler.model.game import Game


class Linted(NamedTuple):
    game: Game | None  # None if too little could be read to make a model
    diagnostics: list[Diagnostic]

    @property
    def has_errors(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.diagnostics)


def lint_game(folder: Path) -> Linted:
    game, found = load_game(folder)
    if game is None:
        return Linted(None, found)
    game, in_clauses = compile_clauses(game)
    found += in_clauses
    if scenarios := find_file(game.folder, "scenarios"):
        from rulesdsl.compiler.scenarios.reader import check_scenarios

        game, found = check_scenarios(scenarios, game, found)
    return Linted(game, check_game(game, found))
