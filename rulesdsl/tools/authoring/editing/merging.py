"""Three-way merging of a file's text, for when the studio and a text editor have both changed it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.authoring.editing.file_edits import FileEdit, content_of, saved_like, text_of

_WORDS = re.compile(r"[\w.+-]+|.", re.DOTALL)
_MOST_WORDS = 4000


class MergeConflict(CannotRun):
    """Both sides changed the same words."""


class _Hunk(NamedTuple):
    """`new` stands in the place of `base[start:end]`."""

    start: int
    end: int
    side: int
    new: Sequence[str]


def rebased(edit: FileEdit) -> FileEdit:
    """The same change, to the file as it is now."""
    now = content_of(edit.path)
    if now in (edit.before, edit.after):
        return edit._replace(before=now)
    conflict = MergeConflict(f"the same part of {edit.path.name} has since been changed by another program")
    if now is None or edit.before is None or edit.after is None:
        raise conflict
    try:
        return FileEdit(edit.path, now, saved_like(now, merged(*map(text_of, (edit.before, now, edit.after)))))
    except MergeConflict:
        raise conflict from None


def merged(base: str, first: str, second: str, comment: str = "") -> str:
    """By lines, then by words. With `comment`, a conflict keeps `first`, and the lines of `second` as comments."""

    def by_words(*versions: str) -> str:
        words = [_WORDS.findall(version) for version in versions]
        try:
            if max(map(len, words)) > _MOST_WORDS:
                raise MergeConflict
            return _merged(*words, settle=_refuse)
        except MergeConflict:
            if not comment:
                raise
            return "".join(f"# {comment}: {line.strip()}\n" for line in versions[2].splitlines()) + versions[1]

    def by_lines(old: str, one: str, other: str) -> str:
        return by_words(old, one, other) if old else one + other  # both added lines at one place

    if base in (first, second) or first == second:
        return second if first == base else first
    lines = [text.removesuffix("\n").split("\n") if text else [] for text in (base, first, second)]
    return _merged(*([f"{line}\n" for line in each] for each in lines), settle=by_lines)


def distance(one: str, other: str) -> int:
    """How many words only one of them has, by its lines that the other lacks."""
    lines, other_lines = set(one.split("\n")), set(other.split("\n"))
    words, other_words = (
        _WORDS.findall("\n".join(sorted(each))) for each in (lines - other_lines, other_lines - lines)
    )
    counts = Counter(words)
    counts.subtract(other_words)
    return sum(map(abs, counts.values()))


def _refuse(*versions: str) -> str:
    raise MergeConflict


def _merged(*versions: Sequence[str], settle: Callable[[str, str, str], str]) -> str:
    base, *sides = versions
    waiting = sorted(hunk for side, version in enumerate(sides) for hunk in _hunks(base, version, side))
    parts, done = list[str](), 0
    while waiting:
        group = [waiting.pop(0)]
        start, end = group[0].start, group[0].end
        while waiting and (waiting[0].start < end or waiting[0].end == start):
            group.append(waiting.pop(0))
            end = max(end, group[-1].end)
        old = "".join(base[start:end])
        one, other = (_applied(base, start, end, [hunk for hunk in group if hunk.side == side]) for side in (0, 1))
        parts += [*base[done:start], other if one == old else one if other in (old, one) else settle(old, one, other)]
        done = end
    return "".join([*parts, *base[done:]])


def _hunks(base: Sequence[str], version: Sequence[str], side: int) -> list[_Hunk]:
    steps = SequenceMatcher(None, base, version, autojunk=False).get_opcodes()
    return [_Hunk(start, end, side, version[first:last]) for verb, start, end, first, last in steps if verb != "equal"]


def _applied(base: Sequence[str], start: int, end: int, hunks: Sequence[_Hunk]) -> str:
    parts: list[str] = []
    for hunk in hunks:
        parts += [*base[start : hunk.start], *hunk.new]
        start = hunk.end
    return "".join([*parts, *base[start:end]])
