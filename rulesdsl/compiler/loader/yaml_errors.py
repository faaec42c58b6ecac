"""YAML's syntax errors in a designer's words: the cause, and not where the parser gave up."""

import re

import yaml

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.loader.limits import DEPTH, TOO_LARGE
from rulesdsl.compiler.model.names import quoted

YAML_SYNTAX = Rule(
    "yaml-syntax",
    "error",
    "A file is not valid YAML, or YAML reads it otherwise than it was meant.",
    "YAML gives a meaning to indentation, brackets, quotes, commas, # and the colon. Text that has them needs quotes.",
    "check the indentation, brackets and quotes here and on the line above",
    bad={"rules.yaml": "rules:\n  bonus: at the end: score 5\n"},
    good={"rules.yaml": "rules:\n  bonus: at the end, score 5\n"},
)
TAB_INDENT = Rule(
    "tab-indent",
    "error",
    "A line is indented with a tab.",
    "Indentation says what belongs to what, and editors disagree on how wide a tab is, so YAML allows only spaces.",
    "replace the tabs at the start of each line with spaces",
    bad={"rules.yaml": "rules:\n\tbonus: at the end, score 5\n"},
    good={"rules.yaml": "rules:\n  bonus: at the end, score 5\n"},
)

Stretch = tuple[int, int]

_TAB_INDENT = re.compile(r"^ *(?:- *)?(\t+)", re.MULTILINE)
_BEFORE_VALUE = re.compile(r"""( *)(?:- +(?=[{\[])|(?:- +)?(?:"[^"\n]*"|[^\s#{\["'][^:\n]*): +(?=[^\s#]))""")
_LOOKS_LIKE_ENTRY = re.compile(r" *(- |[^\s:]+:(\s|$))")
_BAD_LIST_ENTRY = re.compile(r" +(-?\{)")
_UNBRACED_ENTRY = re.compile(r" *- +(\w+: [^\n:]*, \w+: .*)")
_FENCE = re.compile("^```", re.MULTILINE)
_QUOTE_IT = "put the whole text in 'single quotes'"
_MOST_LINES_BACK = 10


def explain(
    error: yaml.MarkedYAMLError, source: Source, text: str, brackets: list[int]
) -> tuple[Diagnostic, Stretch | None]:
    """The mistake, and the value to leave out so as to read on, if the mistake is within one.

    `text` is what was parsed, and `brackets` are where the { and [ that were still open are.
    """
    at = min(error.problem_mark.index if error.problem_mark else 0, len(text))
    began = error.context_mark.index if error.context_mark else at
    problem, context = error.problem or "", error.context or ""

    def mistake(where: int, message: str, help: str = "") -> Diagnostic:
        return YAML_SYNTAX.at(Span(source, where, min(where + 1, len(text))), message, help)

    if "nesting depth" in problem:  # the parser looks ahead, and may meet its own limit before ours is reached
        message = f"{source.path.name} has lists or mappings nested more than {DEPTH} deep"
        return TOO_LARGE.at(Span(source, at, at), message), None
    if fence := _FENCE.search(text, 0, at + 3):
        return mistake(fence.start(), "this line is Markdown, not YAML", "delete the lines that start with ```"), None
    tabs = _TAB_INDENT.match(text, _line_start(text, at))
    if tabs and not brackets:
        return TAB_INDENT.at(Span(source, *tabs.span(1)), "this line is indented with a tab"), None
    if "escape" in problem or "hex" in problem:
        help = "write it twice, as \\\\, or use 'single quotes'"
        return mistake(text.rfind("\\", 0, at + 1), "a backslash is special in double quotes", help), _value(
            text, began
        )
    quote = began if "quoted scalar" in context else _unclosed_quote(text, brackets[0] if brackets else began, at)
    if quote is not None:
        return mistake(quote, "this quote is never closed", f"add the closing {text[quote]}"), _value(text, quote)
    if brackets:
        return _in_brackets(source, text, at, brackets), _value(text, brackets[0])
    if entry := _BAD_LIST_ENTRY.match(text, _line_start(text, began if "simple key" in context else at)):
        message = 'each entry of a list starts with a dash and a space: "- "'
        return mistake(entry.start(1), message, "add what is missing"), None
    if entry := _UNBRACED_ENTRY.match(text, _line_start(text, at)):
        message = "an entry with several keys on one line goes between { and }"
        return mistake(entry.start(1), message, "add what is missing"), entry.span(1)
    if "simple key" in context:
        message = 'this line has no "key: value", and is not indented under the one above'
        help = "put a colon and a space after the key; or, if it continues the line above, indent it further"
        return mistake(began, message, help), None

    line = text[_line_start(text, at) : _line_end(text, at)]
    before = text[_line_start(text, at) : at]
    if "mapping values" in problem:
        if _BEFORE_VALUE.match(before) or not _LOOKS_LIKE_ENTRY.match(line):
            message = "YAML reads a colon followed by a space as the start of a new entry"
            return mistake(at, message, f"use a comma instead, or {_QUOTE_IT}"), _value(text, at)
        above = len(text[: _line_start(text, at)].rstrip())
        last_line = text[_line_start(text, above) : above]
        if not re.search(r":\s", last_line) and _indent(last_line) <= _indent(line):
            message = 'this line needs a colon and a space after its key, as in "key: value"'
            return mistake(_line_start(text, above) + _indent(last_line), message, "add what is missing"), None
        return _misaligned(source, text, at), None
    if not before.strip() and at < len(text) and "next token" not in context:
        return _misaligned(source, text, at), None
    if "next token" in context or "alias" in context or "anchor" in context or "block scalar" in context:
        return mistake(began, f"text can't start with {quoted(text[began : began + 1])} in YAML", _QUOTE_IT), _value(
            text, began
        )
    if before.rstrip().endswith(('"', "'")):
        return mistake(at, "text goes on after its closing quote", _QUOTE_IT), _value(text, at)
    if before.rstrip().endswith(("}", "]")):
        message = f"there is more after the closing {before.rstrip()[-1]}"
        return mistake(at, message, "delete it, or move it inside the brackets"), _value(text, at)
    return mistake(at, f"YAML can't read this: {problem}"), None


def _in_brackets(source: Source, text: str, at: int, brackets: list[int]) -> Diagnostic:
    opening = re.compile(r"[\[{]").search(text, brackets[-1])  # past any anchor
    start = opening.start() if opening else brackets[-1]
    if text[start] not in "[{" or start > at:  # a bare `key: value` in a list opens a mapping with no bracket
        return _in_brackets(source, text, at, brackets[:-1]) if len(brackets) > 1 else _misaligned(source, text, at)
    closing = "}" if text[start] == "{" else "]"
    line_end = _line_end(text, start)
    span = Span(source, at, min(at + 1, len(text)))
    comment = re.compile(r" #[^\n]{0,200}[}\]]").search(text, start, min(line_end, start + 1000))
    if comment and closing not in text[start : comment.start()]:
        span = Span(source, comment.start() + 1, comment.start() + 2)
        return YAML_SYNTAX.at(span, "YAML reads the rest of this line, from #, as a comment", _QUOTE_IT)
    value = _value(text, brackets[0])
    if at == len(text) or text[at] in "}]" or (at > line_end and (value is None or at >= value[1])):
        return YAML_SYNTAX.at(
            Span(source, start, start + 1), f"this {text[start]} is never closed", f"add the closing {closing}"
        )
    if text[at] == ":":
        help = 'put a comma between entries, or put text that has a colon in "quotes"'
        return YAML_SYNTAX.at(span, "a comma is missing before this key, or the colon is part of a name", help)
    help = 'put a comma between entries, and put text that has brackets or other marks in "quotes"'
    return YAML_SYNTAX.at(span, f"a comma or {closing} should come here, not {quoted(text[at])}", help)


def _misaligned(source: Source, text: str, at: int) -> Diagnostic:
    start, end = _line_start(text, at), _line_end(text, at)
    span = Span(source, start + _indent(text[start:end]), end)
    help = 'indent it as far as the others of its kind; each entry of a list starts with "- "'
    return YAML_SYNTAX.at(span, "this line does not line up with those above it", help)


def _unclosed_quote(text: str, start: int, at: int) -> int | None:
    """A quote at the start of a value that ran on, over other entries, to the next quote in the file."""
    closing = len(text[:at].rstrip()) - 1
    if closing < 0 or text[closing] not in "\"'":
        return None
    opening = text.rfind(text[closing], start, closing)
    if opening < 0 or not text[:opening].rstrip(" ").endswith((":", ",", "[", "-")):
        return None
    lines = text[opening:closing].split("\n")[1:]
    return opening if any(_LOOKS_LIKE_ENTRY.match(line) for line in lines) else None


def _value(text: str, at: int) -> Stretch | None:
    """The value that `at` is in: from after its "key: " or "- " to the end of the lines indented under that."""
    start = _line_start(text, at)
    for _ in range(_MOST_LINES_BACK):
        head = _BEFORE_VALUE.match(text, start, _line_end(text, start))
        if head and head.end() <= at and (start == _line_start(text, at) or _LOOKS_LIKE_ENTRY.match(text, start)):
            depth = len(head[0]) - len(head[0].lstrip(" -")) if ":" in head[0] else len(head[1])
            following = re.compile(rf"\n {{0,{depth}}}[^\s}}\]]").search(text, head.end())
            end = following.start() if following else len(text)
            return (head.end(), end) if at < end else None
        if start == 0:
            break
        start = _line_start(text, start - 1)
    return None


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
