"""Loads a game from its folder and runs its scenarios."""

from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.loader.files import find_file
from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.compiler.scenarios.reader import read_scenarios
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.scenarios.runner import Outcome, run_scenarios


class Tested(NamedTuple):
    errors: list[Diagnostic]  # if there are any, nothing was run
    outcomes: list[Outcome]
    is_base: bool = False


def run_folder(folder: Path) -> Tested:
    linted = lint_game(folder)
    game = linted.game
    path = find_file(game.folder, "scenarios") if game else None
    if linted.has_errors or game is None:
        shown = [each for each in linted.diagnostics if each.severity == "error" or each.span.source.path == path]
        return Tested(_as_errors(shown), [])
    scenarios, mistakes = read_scenarios(path, game) if path else ([], [])
    if mistakes:
        return Tested(_as_errors(mistakes), [])
    outcomes = list(run_scenarios(game, load_engine(game), scenarios)) if scenarios else []
    return Tested([], outcomes, is_base=not game.has_board)


def _as_errors(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """A warning about scenarios.yaml, even an allowed one, still keeps the scenarios from running."""
    return in_file_order(each._replace(severity="error") for each in diagnostics)
