"""The clause language: from a game's sentences to typed clauses that are sure to run."""

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.model.game import Game


def compile_clauses(game: Game) -> tuple[Game, list[Diagnostic]]:
    """Fills `Game.clauses`. A sentence with a mistake is left out, and marks the clauses as damaged."""
    from rulesdsl.compiler.language.compiler import Compiler  # the evaluator's users don't need the parser
    from rulesdsl.compiler.language.ir.set_bounds import changes_piece_counts

    compiled, found = Compiler(game).run()
    if any(changes_piece_counts(clause.meaning) for clause in compiled.clauses):
        # The proofs took it that only routes use pieces, one a space. They must be made again without that.
        return Compiler(game._replace(clauses=compiled.clauses)).run()
    return compiled, found
