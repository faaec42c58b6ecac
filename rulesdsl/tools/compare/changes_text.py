"""Changes as text for the terminal, and as Markdown for a pull request."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulesdsl.common.text import counted, visible
from rulesdsl.tools.compare.changes import Change, Section

_SIGNS = {"added": "+", "removed": "-", "changed": "~"}
_NOT_COMPARED = "Not compared, because of errors."
_LONGEST_INLINE = 60


class GameChanges(NamedTuple):
    name: str
    sections: list[Section]
    remark: str = ""  # in place of sections, for a game that can't be compared with another


def as_text(games: Sequence[GameChanges]) -> str:
    blocks = []
    for game in games:
        blocks.append(f"{visible(game.name)}: {game.remark or _count(game)}")
        for section in game.sections:
            lines = [f"  {_SIGNS[each.verb]} {_line(each, visible, '->', '      ')}" for each in section.changes]
            blocks.append("\n".join([section.title, *(lines or [f"  {_NOT_COMPARED}"])]))
    return "\n\n".join(blocks) or "No changes."


def as_markdown(games: Sequence[GameChanges]) -> str:
    blocks = []
    for game in games:
        blocks.append(f"## {_inert(game.name)}: {game.remark or _count(game)}")
        for section in game.sections:
            lines = [f"- **{each.verb.capitalize()}** {_line(each, _inert, '→', '  - ')}" for each in section.changes]
            blocks += [f"### {section.title}", "\n".join(lines) or _NOT_COMPARED]
    return "\n\n".join(blocks) or "No changes."


def _count(game: GameChanges) -> str:
    count = sum(len(section.changes) for section in game.sections)
    return counted(count, "change") if count else "no changes in what could be compared"


def _line(change: Change, safe: Callable[[str], str], arrow: str, indent: str) -> str:
    parts = []
    for label, before, after in change.details:
        if before is not None and len(before + after) > _LONGEST_INLINE and len(change.details) == 1:
            return f"{safe(change.subject)}:\n{indent}was: {safe(before)}\n{indent}now: {safe(after)}"
        values = safe(after) if before is None else f"{safe(before)} {arrow} {safe(after)}"
        parts.append(f"{safe(label)} {values}" if label else values)
    return f"{safe(change.subject)}: {'; '.join(parts)}" if parts else safe(change.subject)


def _inert(text: str) -> str:
    """Escapes don't stop GitHub from making links of addresses, @names and :emoji:, but a code span does."""
    text = visible(text)
    if re.fullmatch(r"(?:[^\W_]|[ ,'()+-]|[.:&](?= |$))*", text) and not re.search(r"(?i)gh-\d|[\da-f]{7}", text):
        return text
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
