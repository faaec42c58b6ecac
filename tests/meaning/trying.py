"""Lints one new sentence beside a game's own, in memory."""

from functools import cache

from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.language import compile_clauses
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.model.game import Sentence
from tests.support.games import CONTENT, ROOT


@cache
def variant_of(board):
    """As a game that only extends the board would be, less the board's checks."""
    game, _ = load_game(CONTENT / board)
    rules = tuple(each for each in game.sentences if not each.under_checks)
    return game._replace(folder=ROOT / "variant", sentences=rules)


def with_rules(board, rules):
    game = variant_of(board) if isinstance(board, str) else board
    source = Source(game.folder / "rules.yaml", "\n".join(rules.values()) + "\n")
    sentences, start = [each for each in game.sentences if each.name not in rules], 0
    for name, text in rules.items():
        sentences.append(Sentence(name, text, range(start, start + len(text) + 1), False, Span(source, start, start)))
        start += len(text) + 1
    return compile_clauses(game._replace(sentences=tuple(sentences)))
