"""Finds the rule within a sentence that has a title or a remark too."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulesdsl.compiler.language.english.lexicon import Lexicon
from rulesdsl.compiler.language.english.titles import SOME_PLAYERS, SOME_RANKS
from rulesdsl.compiler.language.syntax.lexer import Word

_BREAKS = frozenset(":;,.!?(-–—") | {"and", "but", "so", "because"}
NARROWING = frozenset(
    [
        "if",
        "unless",
        "only",
        "but",
        "except",
        "once",
        "twice",
        "instead",
        "max",
        "maximum",
        "most",
        "least",
        "until",
        "when",
        "while",
        "not",
        "no",
        "never",
        "per",
        "each",
        "first",
        "last",
        "after",
        "before",
        "during",
        "otherwise",
        "else",
        "or",
        "cannot",
        "can't",
        "cant",
        "must",
        "may",
        "none",
        "nobody",
        "nothing",
        "neither",
        "nor",
        "without",
        "half",
        "double",
        "triple",
        "less",
        "fewer",
        "more",
        "other",
        "else",
        "same",
        "again",
        "even",
    ]
)
_LONGEST_TITLE = 5
_TITLE_ENDS = frozenset(":!-–—")
_REASONS = ("because", "since")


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
        is_remark = joint.text not in ("and", "but") and NARROWING.isdisjoint(word.text for word in rest)
        yield Cut(text[rule[0].start : rule[-1].end], text[rest[0].start : rest[-1].end], is_remark)


def _trimmed(words: Sequence[Word]) -> Sequence[Word]:
    opened = sum((word.text == "(") - (word.text == ")") for word in words)
    while words and (words[-1].text in _BREAKS or (opened < 0 and words[-1].text == ")")):
        words = words[:-1]
    while words and words[0].text in _BREAKS:
        words = words[1:]
    return words


def without_asides(words: Sequence[Word], lexicon: Lexicon) -> tuple[list[Word], list[Word]]:
    """The rule; and any title before it or reason after it. Only the writer can say that they add nothing."""
    texts = ["" if word.kind == "city" else word.text for word in words]
    first, after = 0, len(words)
    for place, text in enumerate(texts):
        before, rest = words[:place], words[place + 1 :]
        if not first and len(rest) > 2 and before and _is_title(before, text, lexicon):
            first = place + 1
        elif place > first + 2 and text == "," and _is_comment(rest, lexicon):
            after = place
            break
        elif place > first + 2 and (text in _REASONS or (text == "so" and _is_idle(rest, lexicon))):
            after = place - (texts[place - 1] == ",")
            break
    return list(words[first:after]), [*words[:first], *words[after:]]


def _is_title(words: Sequence[Word], joint: str, lexicon: Lexicon) -> bool:
    if joint not in _TITLE_ENDS or len(words) > _LONGEST_TITLE or not any(map(lexicon.is_strange, words)):
        return False
    spelled = lexicon.spelled_out(words)
    narrowing = {"if", "when", "replaces", "instead", *SOME_PLAYERS.split("/")}
    return not any(word.kind == "number" or word.text in narrowing for word in spelled) and spelled[-1].kind != "city"


def _is_comment(words: Sequence[Word], lexicon: Lexicon) -> bool:
    """As in `..., speeds things up`."""
    narrowing = NARROWING | {*SOME_PLAYERS.split("/"), *SOME_RANKS.split("/"), "score", "lose", "draw", "win"}
    is_wide = narrowing.isdisjoint(word.text for word in words)
    return is_wide and _is_idle(words, lexicon) and sum(map(lexicon.is_strange, words)) > 1


def _is_idle(words: Sequence[Word], lexicon: Lexicon) -> bool:
    has_figures = any(set(tags) & set("nxq") for tags in lexicon.tags(lexicon.spelled_out(words)))
    return not has_figures and not any(word.text in ("you", "can", "may") for word in words)
