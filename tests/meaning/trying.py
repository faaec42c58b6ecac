"""Lints one new sentence beside a game's own, in memory."""

from functools import cache

from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.language import compile_clauses
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.model.game import Sentence
from tests.support.games import CONTENT, ROOT


@cache
def variant_of(board):
    """As a game that only extends the board would be."""
    return load_game(CONTENT / board)[0]._replace(folder=ROOT / "variant")


def with_rules(board, rules, inheriting=None):
    """`inheriting` names the only rules to keep, which saves time."""
    game = variant_of(board) if isinstance(board, str) else board
    kept = (each for each in game.sentences if inheriting is None or each.name in inheriting)
    source = Source(game.folder / "rules.yaml", "\n".join(rules.values()) + "\n")
    sentences, start = [each for each in kept if each.name not in rules and not each.under_checks], 0
    for name, text in rules.items():
        sentences.append(Sentence(name, text, range(start, start + len(text) + 1), False, Span(source, start, start)))
        start += len(text) + 1
    return compile_clauses(game._replace(sentences=tuple(sentences)))
