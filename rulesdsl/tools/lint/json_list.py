"""Diagnostics for programs: a JSON list."""

import json
from collections.abc import Iterable

from rulesdsl.common.diagnostics.rules import Diagnostic


def render(diagnostics: Iterable[Diagnostic]) -> str:
    return json.dumps([_entry(diagnostic) for diagnostic in diagnostics], indent=2)


def _entry(diagnostic: Diagnostic) -> dict[str, str | int]:
    source, start, end = diagnostic.span
    line, column = source.position(start)
    end_line, end_column = source.position(end)
    return {
        "code": diagnostic.code,
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "help": diagnostic.help,
        "file": source.shown_path,
        "line": line,
        "column": column,
        "end_line": end_line,
        "end_column": end_column,
    }
