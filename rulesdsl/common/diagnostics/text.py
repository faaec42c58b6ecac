"""Diagnostics for people: the message, the source with the mistake underlined, and the help."""

from collections.abc import Iterable, Iterator, Sequence

import click

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.text import counted, display_width, visible

_LONGEST_LINE = 140  # characters; of a longer line, only the part around the mistake is shown
_CONTEXT = 40
_MOST_LINES = 4
_COLORS = {"error": "red", "warning": "yellow"}


def render(diagnostics: Iterable[Diagnostic], color: bool) -> str:
    """The diagnostics with an empty line between them, and no final line break."""
    return "\n\n".join(_render_one(diagnostic, color) for diagnostic in diagnostics)


def summary(diagnostics: Sequence[Diagnostic], games: int) -> str:
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    counts = [counted(n, noun) for n, noun in ((errors, "error"), (len(diagnostics) - errors, "warning")) if n]
    return f"Checked {counted(games, 'game')}: {' and '.join(counts) or 'no problems'}."


def _render_one(diagnostic: Diagnostic, color: bool) -> str:
    def paint(text: str, shade: str | None) -> str:
        return click.style(text, fg=shade, bold=True) if color else text

    span, shade = diagnostic.span, _COLORS[diagnostic.severity]
    line, column = span.source.position(span.start)
    rows = list(_rows(span))
    margin = " " * len(rows[-1][0])
    bar = paint(f"{margin} |", "blue")
    lines = [
        paint(f"{diagnostic.severity}[{diagnostic.code}]", shade) + paint(f": {visible(diagnostic.message)}", None),
        f"{margin}{paint('-->', 'blue')} {visible(span.source.shown_path)}:{line}:{column}",
        bar,
    ]
    for number, before, marked, after in rows:
        if not number:
            lines.append(paint("...", "blue"))
            continue
        lines.append(f"{paint(f'{number:>{len(margin)}} |', 'blue')} {before}{marked}{after}".rstrip())
        if marked or len(rows) == 1:
            lines.append(f"{bar} {' ' * display_width(before)}{paint('^' * max(1, display_width(marked)), shade)}")
    if diagnostic.help:
        first, *rest = map(visible, diagnostic.help.split("\n"))
        lines.append(f"{margin} {paint('=', 'blue')} {paint('help', None)}: {first}")
        lines.extend(f"{margin}         {more}".rstrip() for more in rest)
    return "\n".join(lines)


def _rows(span: Span) -> Iterator[tuple[str, str, str, str]]:
    """For each line shown: its number, and its text before, in and after the span. Lines left out have no number."""
    source, text = span.source, span.source.text
    end = span.start + len(text[span.start : span.end].rstrip("\n "))
    first, column = source.position(span.start)
    last, end_column = source.position(end)
    line_start = span.start - column + 1
    for number in range(first, last if last - first < _MOST_LINES else first + _MOST_LINES - 2):
        line_end = text.index("\n", line_start)
        yield str(number), *_excerpt(text, line_start, max(span.start, line_start), line_end, number > first)
        line_start = line_end + 1
    if last - first >= _MOST_LINES:
        yield "", "", "", ""
    line_start = end - end_column + 1
    yield str(last), *_excerpt(text, line_start, max(span.start, line_start), end, last > first)


def _excerpt(text: str, line_start: int, start: int, end: int, continued: bool) -> tuple[str, str, str]:
    """One line, cut at `start` and `end`. It is never copied whole: a file may be a single line."""
    if continued:
        start = end - len(text[start:end].lstrip())
    after = text[end : end + _LONGEST_LINE + 1].partition("\n")[0]
    if end - line_start + len(after) <= _LONGEST_LINE:
        parts = text[line_start:start], text[start:end], after
    else:
        parts = (
            text[line_start:start] if start - line_start <= _CONTEXT else "..." + text[start - _CONTEXT : start],
            text[start:end] if end - start <= 2 * _CONTEXT else text[start : start + 2 * _CONTEXT] + "...",
            after if len(after) <= _CONTEXT else after[:_CONTEXT] + "...",
        )
    before, marked, after = (visible(part.replace("\t", "    ")) for part in parts)
    return before, marked, after
