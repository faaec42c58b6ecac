"""Finds the rule within a sentence that has a title or a remark too."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulesdsl.compiler.language.syntax.lexer import Word

_BREAKS = frozenset(":;,.!?(-–—") | {"and", "but", "so", "because"}
_NARROWING = (
    "if unless only but except once twice instead max maximum most least until when while not no never per each"
    " first last after before during otherwise else or cannot can't cant must may"
)


class Cut(NamedTuple):
    rule: str
    rest: str
    is_remark: bool  # the rest has no word that could narrow the rule


def cuts(words: Sequence[Word], text: str) -> Iterator[Cut]:
    """At each break, the longest rule first."""
    found = []
    for place, word in enumerate(words[1:-1], 1):
        if word.kind != "city" and word.text in _BREAKS:
            head, tail = _trimmed(words[:place]), _trimmed(words[place + 1 :])
            if head and tail and (word.text != "and" or len(tail) > 3):
                found += [(head, tail, word), (tail, head, word)]
    for rule, rest, joint in sorted(found, key=lambda each: -len(each[0])):
        is_remark = joint.text not in ("and", "but") and set(_NARROWING.split()).isdisjoint(word.text for word in rest)
        yield Cut(text[rule[0].start : rule[-1].end], text[rest[0].start : rest[-1].end], is_remark)


def _trimmed(words: Sequence[Word]) -> Sequence[Word]:
    opened = sum((word.text == "(") - (word.text == ")") for word in words)
    while words and (words[-1].text in _BREAKS or (opened < 0 and words[-1].text == ")")):
        words = words[:-1]
    while words and words[0].text in _BREAKS:
        words = words[1:]
    return words
