"""Lint rules about a whole game: a file a topic, with each rule's explanation beside its check."""

from collections.abc import Sequence

from rulesdsl.checks.allowances import apply_allowances
from rulesdsl.diagnostics.ordering import in_file_order
from rulesdsl.diagnostics.rules import Diagnostic
from rulesdsl.model.game import Game


def check_game(game: Game, found: Sequence[Diagnostic]) -> list[Diagnostic]:
    """What was `found` in reading the game and what these checks find, less what the game allows, in file order."""
    return in_file_order(apply_allowances(game, found))
