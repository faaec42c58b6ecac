"""The way from a game's folder to a checked model: load, compile, check. Nothing else calls those stages."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.diagnostics.ordering import in_file_order
from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.checks import check_game
from rulesdsl.compiler.checks.allowances import apply_allowances
from rulesdsl.compiler.checks.blame import base_to_check, moved_to_base
from rulesdsl.compiler.checks.missing_points import with_fair_points
from rulesdsl.compiler.language import compile_clauses
from rulesdsl.compiler.language.errors import is_misspelling
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.loader.files import find_file
from rulesdsl.compiler.model.game import Game, Sentence


class Linted(NamedTuple):
    game: Game | None  # None if too little could be read to make a model
    diagnostics: list[Diagnostic]

    @property
    def has_errors(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.diagnostics)


class CompiledGame(NamedTuple):
    game: Game | None
    in_files: list[Diagnostic]
    in_clauses: list[Diagnostic]


def read_game(folder: Path) -> Linted:
    """The first stage alone: the board and settings, with no clauses."""
    return Linted(*load_game(folder))


def compile_game(folder: Path) -> CompiledGame:
    """The first two stages: a whole model, not yet checked."""
    game, in_files = read_game(folder)
    game, in_clauses = compile_clauses(game) if game else (None, [])
    return CompiledGame(game, in_files, in_clauses)


def lint_game(folder: Path) -> Linted:
    """Every stage. The diagnostics are in file order, less those that the game allows."""
    game, in_files, in_clauses = compile_game(folder)
    found = in_files + in_clauses
    if game is None:
        return Linted(None, found)
    found = with_fair_points(game, found)
    if scenarios := find_file(game.folder, "scenarios"):
        from rulesdsl.compiler.scenarios.reader import check_scenarios

        game, found = check_scenarios(scenarios, game, found)
    reported = in_file_order(apply_allowances(game, [*found, *_mistakes(game, found)]))
    return Linted(game, with_safe_offers(game, reported))


def lint_model(game: Game) -> Linted:
    """The stages after loading, for a model that a tool has changed."""
    return Linted(*_lint_sentences(game._replace(clauses=(), damaged=game.damaged - {"clauses"})))


def lint_with_sentences(game: Game, sentences: Sequence[Sentence]) -> Linted:
    """A game that has been read, with these in place of its own. Its files and scenarios are not checked again."""
    unread = game._replace(clauses=(), failed_sentences=(), damaged=game.damaged - {"clauses"})
    game, found = _lint_sentences(unread._replace(sentences=tuple(sentences)))
    return Linted(game, with_safe_offers(game, in_file_order(apply_allowances(game, found))))


def with_safe_offers(game: Game, found: list[Diagnostic]) -> list[Diagnostic]:
    """Tries each sentence that the diagnostics offer on this game, and keeps those that lint clean."""
    if not any(each.offers or is_misspelling(each) for each in found):
        return found
    from rulesdsl.compiler.language.offers import OfferTrials

    return OfferTrials(game, found, _lint_sentences).vetted()


def _lint_sentences(game: Game) -> tuple[Game, list[Diagnostic]]:
    game, found = compile_clauses(game)
    return game, [*found, *check_game(game, found)]


def _mistakes(game: Game, found: Sequence[Diagnostic]) -> list[Diagnostic]:
    """A mistake that the base has too is the base's, and is reported there, however many games extend it."""
    mistakes = check_game(game, found)
    if folder := base_to_check(game, mistakes):
        base, in_files, in_clauses = compile_game(folder)
        if base is not None:
            return moved_to_base(game, mistakes, _mistakes(base, in_files + in_clauses))
    return mistakes
