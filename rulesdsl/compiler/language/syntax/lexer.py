"""Splits a sentence into words, as people type them."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from rulesdsl.compiler.model import names

_BLANK = r"\s\u200b\ufeff"
_MARKS = ",;:()!?+*×=<>≤≥"
_QUOTES = '"“”„«»'
_WORD = re.compile(
    rf"""
    (?P<city>
        "(?:\\.|[^"\\])*"
      | ["“”„](?:\\.|[^"“”\\])*["“”]
      | «[^»]*»
      | ['‘](?:\\.|[^\\])*?['’](?!\w)
    )
    | [<>]= | [{_MARKS}{_QUOTES}.]
    | (?:[^{_BLANK}{_MARKS}{_QUOTES}.]|\.(?=\d))+
    """,
    re.VERBOSE | re.DOTALL,
)
_PLAIN_MARKS = str.maketrans({"’": "'", "‘": "'", "\u2010": "-", "\u2011": "-"})


class Word(NamedTuple):
    kind: Literal["word", "number", "city", "mark"]
    text: str  # folded; for a city, its name without the quotes
    start: int
    end: int


def fold(word: str) -> str:
    """The form in which words are compared."""
    return word.lower() if word.isascii() else names.fold(word.translate(_PLAIN_MARKS))


def split(text: str) -> list[Word]:
    """The words of a sentence, without its full stop."""
    words: list[Word] = []
    for match in _WORD.finditer(text):
        written = fold(match[0])
        if match["city"]:
            name = re.sub(r"""\\(["'\\“”’])""", r"\1", match[0][1:-1])
            words.append(Word("city", names.tidy(name), *match.span()))
        elif written in ("up", "down") and words and words[-1][:2] == ("word", "face"):
            words[-1] = Word("word", f"face-{written}", words[-1].start, match.end())
        elif written.isdecimal():
            words.append(Word("number", written, *match.span()))
        elif written:
            words.append(Word("word" if any(map(str.isalnum, written)) else "mark", written, *match.span()))
    if words and words[-1].kind == "mark" and words[-1].text in ".!。":
        words.pop()
    return words


def quoted(city: str) -> str:
    """A city's name as a clause writes it."""
    return '"' + city.replace("\\", "\\\\").replace('"', '\\"') + '"'


def tidy(words: Sequence[Word]) -> str:
    """One line, with single spaces and straight quotes, in lower case outside them."""
    text = ""
    for word in words:
        joined = not text or text.endswith("(") or (word.kind == "mark" and word.text in ",;:)")
        text += ("" if joined else " ") + (quoted(word.text) if word.kind == "city" else word.text)
    return text
