"""Compiles sentences against a game in memory, with no files to write."""

from functools import cache

from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.language import compile_clauses
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.model.expressions import Table
from rulesdsl.compiler.model.game import Sentence
from rulesdsl.compiler.model.origin import Origin
from tests.support.games import CONTENT

TABLES = {"steps": ({1: 1, 2: 2, 3: 4}, False), "evens": ({0: 0, 2: 1, 4: 2, 6: 3}, False), "any": ({0: 0, 1: 5}, True)}


@cache
def loaded(name):
    game, found = load_game(CONTENT / name)
    assert not found
    return game


def compiled(*texts, game="world", keep=False):
    """The game with these sentences, named c0, c1..., and its diagnostics. Its own sentences go unless kept."""
    game = loaded(game) if isinstance(game, str) else game
    source = Source(game.folder / "rules.yaml", "\n".join(texts))
    sentences, start = [], 0
    for place, text in enumerate(texts):
        offsets = range(start, start + len(text) + 1)
        sentences.append(Sentence(f"c{place}", text, offsets, False, Span(source, start, start)))
        start += len(text) + 1
    origin = Origin(Span(source, 0, 0), {})
    tables = {name: Table(name, rows, open_ended, origin) for name, (rows, open_ended) in TABLES.items()}
    kept = game.sentences if keep else ()
    return compile_clauses(game._replace(sentences=(*kept, *sentences), tables={**game.tables, **tables}))


def errors(found):
    return [each for each in found if each.severity == "error"]


def meaning(*texts, game="world"):
    """Of the last sentence."""
    result, found = compiled(*texts, game=game)
    assert not errors(found), [each.message for each in found]
    assert len(result.clauses) == len(texts)
    return result.clauses[-1].meaning


def marked(diagnostic):
    return diagnostic.span.source.text[diagnostic.span.start : diagnostic.span.end]


def mistake(*texts, game="world"):
    _, found = compiled(*texts, game=game)
    assert len(found) == 1, [each.message for each in found]
    return found[0]
