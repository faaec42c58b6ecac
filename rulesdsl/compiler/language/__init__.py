"""The clause language: from a game's sentences to typed clauses that are sure to run."""

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.model.game import Game


def compile_clauses(game: Game) -> tuple[Game, list[Diagnostic]]:
    """Fills `Game.clauses`. A sentence with a mistake is left out, and marks the clauses as damaged."""
    from rulesdsl.compiler.language.compiler import Compiler  # the evaluator's users don't need the parser

    return Compiler(game).run()
