"""A sentence that is still being typed, tried on the game without writing anything."""

import yaml

from rulesdsl.common.diagnostics.fixes import Fix
from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.model.game import Game, Sentence
from rulesdsl.compiler.pipeline import Linted, lint_with_sentences
from rulesdsl.studio.model.board_json import Json
from rulesdsl.tools.rules import describe

_MOST_ELSEWHERE = 5


def is_check(text: str) -> bool:
    return text.lower().split()[:1] == ["check"]


def try_draft(game: Game, known: list[Diagnostic], old: Sentence | None, name: str, text: str) -> Json:
    """`known` is what lint says without the draft, which takes the place of `old`."""
    source = Source(game.folder / "rules.yaml", f"{text}\n{name}\n")
    name_span = Span(source, len(text) + 1, len(text) + 1 + len(name))
    draft = Sentence(name, text, range(len(text) + 1), old.under_checks if old else is_check(text), name_span)
    sentences = [draft if each is old else each for each in game.sentences] + [draft] * (old is None)
    tried = lint_with_sentences(game, sentences)
    before = {(found.code, found.message) for found in known}
    own = [found for found in tried.diagnostics if found.span.source is source]
    elsewhere = [
        found
        for found in tried.diagnostics
        if found.span.source is not source and (found.code, found.message) not in before
    ]
    return {
        "problems": [_problem(found, text) for found in own],
        "elsewhere": [_problem(found, None) for found in elsewhere[:_MOST_ELSEWHERE]],
        "meaning": _meaning(tried, name_span),
    }


def _meaning(tried: Linted, name_span: Span) -> Json | None:
    game = tried.game
    clause = next((each for each in (game.clauses if game else ()) if each.name_span == name_span), None)
    if game is None or clause is None:
        return None
    described = describe(game, clause)
    return {"understood": described.understood, "notes": [*described.notes, *described.relations]}


def _problem(found: Diagnostic, text: str | None) -> Json:
    _, start, end = found.span
    is_in_text = text is not None and start <= len(text)
    return {
        "severity": found.severity,
        "message": found.message,
        "help": found.help,
        "excerpt": [text[:start], text[start:end], text[end:]] if text and is_in_text else [],
        "fixes": [
            {"label": fix.label, "text": _mended(fix)}
            for fix in found.fixes
            if is_in_text and fix.span.source is found.span.source
        ],
    }


def _mended(fix: Fix) -> str:
    """A fix is made for a YAML file, so it may have put the sentence in quotes."""
    line = fix.applied().partition("\n")[0]
    try:
        value = yaml.safe_load(line) if line.startswith(("'", '"')) else line
    except yaml.YAMLError:
        return line
    return value if isinstance(value, str) else line
