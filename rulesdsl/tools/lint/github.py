"""Diagnostics as GitHub Actions workflow commands, which show as notes on a pull request."""

from collections.abc import Iterable

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.text import visible

_IN_TEXT = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_TEXT | str.maketrans({":": "%3A", ",": "%2C"})


def render(diagnostics: Iterable[Diagnostic]) -> str:
    return "\n".join(map(_command, diagnostics))


def _command(diagnostic: Diagnostic) -> str:
    source, start, end = diagnostic.span
    line, column = source.position(start)
    end_line, end_column = source.position(end)
    properties: dict[str, object] = {"file": source.shown_path, "line": line, "endLine": end_line}
    if end_line == line:  # GitHub takes columns only within one line
        properties |= {"col": column, "endColumn": end_column}
    properties["title"] = f"rulesdsl ({diagnostic.code})"
    listed = ",".join(f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in properties.items())
    # The job's log shows the text alone, so the text says where too.
    lines = [f"{source.shown_path}:{line}:{column}: {diagnostic.message}"]
    if diagnostic.help:
        lines += f"help: {diagnostic.help}".split("\n")
    text = "\n".join(map(visible, lines))
    return f"::{diagnostic.severity} {listed}::{text.translate(_IN_TEXT)}"
