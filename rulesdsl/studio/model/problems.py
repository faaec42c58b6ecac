"""Lint's diagnostics as data for the page, each with the things that it is about."""

from collections import defaultdict
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from rulesdsl.common.diagnostics.fixes import Fix
from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.pipeline import Linted
from rulesdsl.studio.model.board_json import Json
from rulesdsl.studio.model.keys import ThingKeys

_LONGEST_EXCERPT = 200


def problems_json(linted: Linted, keys: ThingKeys | None, is_own: Callable[[Path], bool]) -> list[Json]:
    entries: defaultdict[Path, list[tuple[Span, str]]] = defaultdict(list)
    if linted.game and keys and linted.diagnostics:
        for key, item in keys.items.items():
            elsewhere = [part for part in item.origin.parts.values() if part.source is not item.origin.span.source]
            for span in (item.origin.span, *elsewhere):
                entries[span.source.path].append((span, key))
        for sentence in linted.game.sentences:
            whole = sentence.name_span._replace(end=sentence.offsets[-1] + 1)
            entries[whole.source.path].append((whole, f"clause:{sentence.name}"))
    own = {path: is_own(path) for path in {found.span.source.path for found in linted.diagnostics}}
    return [
        _problem(found, entries[found.span.source.path], own[found.span.source.path]) for found in linted.diagnostics
    ]


def fix_id(fix: Fix) -> str:
    """The same while its line is, wherever that line moves to."""
    source, start, _ = fix.span
    line, column = source.position(start)
    return sha256(repr((source.path, source.line_text(line), column, fix.text)).encode()).hexdigest()[:16]


def _problem(found: Diagnostic, entries: list[tuple[Span, str]], is_own: bool) -> Json:
    source, start, end = found.span
    line, column = source.position(start)
    text = source.line_text(line)
    before, rest = text[: column - 1], text[column - 1 :][:_LONGEST_EXCERPT]
    return {
        "code": found.code,
        "severity": found.severity,
        "message": found.message,
        "help": found.help,
        "file": source.path.name if is_own else f"{source.path.parent.name}/{source.path.name}",
        "line": line,
        "own": is_own,
        "excerpt": [before.lstrip()[-_LONGEST_EXCERPT:], rest[: end - start], rest[end - start :]],
        "thing": next((key for span, key in entries if span.start <= start < span.end), None),
        "fixes": [{"id": fix_id(fix), "label": fix.label} for fix in found.fixes if is_own],
    }
