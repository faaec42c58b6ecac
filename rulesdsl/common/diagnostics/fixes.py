"""Mends that a diagnostic carries as data, so that an editor can apply one with a click."""

import re
from typing import NamedTuple

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.diagnostics.suggest import nearest

_SUGGESTION = re.compile(r'did you mean "([^"\\\n]+)"\?(?! That is given too)')
_NAME = re.compile(r"""(\\?["'“‘«]|)([^"\\\n]+?)(\\?["'”’»]|)""")
_NEEDS_QUOTES = re.compile(r"[,:#\[\]{}]|^[-?&*!|>%@`']")


class Fix(NamedTuple):
    """Puts `text` in the place of the span's characters. It is ready for the file: quoted and escaped as YAML needs."""

    label: str
    span: Span
    text: str

    def applied(self) -> str:
        """The whole file, mended."""
        source, start, end = self.span
        return source.text[:start] + self.text + source.text[end:]


class Offer(NamedTuple):
    """A whole sentence to stand in the place of the clause that a diagnostic points into."""

    label: str  # shown before it: "write", or "to pay only once, write"
    sentence: str
    replaces: str = ""  # those of the writer's nouns and numbers that it is meant to lose
    phrase: str = ""  # if the help quotes a part of it: the help keeps that only where no sentence could be made of it
    name: str = ""  # the inherited clause that it is to replace, by taking its name
    supersedes: str = ""  # lines of the help that are needed only if it fails its trial
    besides: tuple[str, str] | None = None  # the name and text of a second clause that it needs


def spelling_fixes(span: Span, help: str) -> tuple[Fix, ...]:
    """The fix for a `did you mean "name"?`, if the span holds just the name that was mistyped."""
    suggested = _SUGGESTION.match(help)
    written = suggested and _NAME.fullmatch(span.source.text, span.start, span.end)
    if not suggested or not written or bool(written[1]) != bool(written[3]):
        return ()
    name = suggested[1]
    if name == written[2] or ": " in written[2] or not nearest(written[2], [name]):
        return ()
    if ("'" in name and written[1] == "'") or (not written[1] and _NEEDS_QUOTES.search(name)):
        return (Fix(f'change it to "{name}"', span, f'"{name}"'),)
    return (Fix(f'change it to "{name}"', Span(span.source, *written.span(2)), name),)
