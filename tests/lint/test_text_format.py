from pathlib import Path

import click
import pytest

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.common.diagnostics.text import render, summary


def diagnostic(text, marked, message="wrong", help="mend it", severity="error"):
    start = text.index(marked)
    source = Source(Path.cwd() / "content/world/tickets.yaml", text)
    return Diagnostic("unknown-city", severity, message, help, Span(source, start, start + len(marked)))


def excerpt(text, marked):
    return render([diagnostic(text, marked)], color=False).split("\n")[3:-1]


def test_the_look():
    text = "\n" * 13 + "  - {from: Al-Qahira, to: Marsielle, points: 5}\n"
    found = diagnostic(text, "Marsielle", 'no city is named "Marsielle"', 'did you mean "Marseille"?')
    assert render([found], color=False).split("\n") == [
        'error[unknown-city]: no city is named "Marsielle"',
        "  --> content/world/tickets.yaml:14:27",
        "   |",
        "14 |   - {from: Al-Qahira, to: Marsielle, points: 5}",
        "   |                           ^^^^^^^^^",
        '   = help: did you mean "Marseille"?',
    ]


def test_color_adds_only_color():
    found = [diagnostic("a: b\n", "b"), diagnostic("a: b\n", "a", severity="warning")]
    colored = render(found, color=True)
    assert "\x1b[31m" in colored and "\x1b[33m" in colored
    assert click.unstyle(colored) == render(found, color=False)


def test_a_span_over_two_lines_is_underlined_on_both():
    assert excerpt("\n" * 8 + "a: one two\n  three four\n", "two\n  three") == [
        " 9 | a: one two",
        "   |        ^^^",
        "10 |   three four",
        "   |   ^^^^^",
    ]


def test_the_middle_of_a_long_span_is_left_out():
    text = "a\nb\nc\nd\ne\nf\n"
    assert excerpt(text, text) == ["1 | a", "  | ^", "2 | b", "  | ^", "...", "6 | f", "  | ^"]


@pytest.mark.parametrize(
    ("line", "marked", "shown", "carets"),
    [
        ("東京: 大阪", "大阪", "東京: 大阪", "      ^^^^"),
        ("Zu\u0308rich: x", "x", "Zu\u0308rich: x", "        ^"),
        ("\ta: b", "b", "    a: b", "       ^"),
        ("\ta: b", "\t", "    a: b", "^^^^"),
        ("\x1b[2J: b", "b", "\\x1b[2J: b", "         ^"),
        ("a\u202e: b", "\u202e", "a\\u202e: b", " ^^^^^^"),
        ("a: b", "", "a: b", "^"),
    ],
)
def test_carets_sit_under_the_mistake(line, marked, shown, carets):
    assert excerpt(line, marked) == [f"1 | {shown}", f"  | {carets}"]


def test_an_empty_file():
    assert excerpt("", "") == ["1 |", "  | ^"]


def test_a_very_long_line_is_shown_around_the_mistake():
    shown, carets = excerpt("a" * 100_000 + "HERE" + "b" * 100_000, "HERE")
    assert shown == f"1 | ...{'a' * 40}HERE{'b' * 40}..."
    assert carets.index("^^^^") == shown.index("HERE")


def test_a_message_cannot_move_the_cursor_or_start_a_line():
    text = render([diagnostic("a: b", "b", message="x\x1b[2J\nerror: y", help="first\nsecond\r")], color=False)
    assert text.split("\n")[0] == "error[unknown-city]: x\\x1b[2J\\nerror: y"
    assert text.split("\n")[-2:] == ["  = help: first", "          second\\r"]


def test_summary():
    error, warning = diagnostic("a", "a"), diagnostic("a", "a", severity="warning")
    assert summary([], 1) == "Checked 1 game: no problems."
    assert summary([error, warning, warning], 3) == "Checked 3 games: 1 error and 2 warnings."
