"""When two spellings are one name. A word can stand in a clause; the name of a city or clause is any text."""

import re
import unicodedata

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_JOINERS = "\u200c\u200d"  # invisible too, but part of the spelling in Persian and Indic scripts
_LOOKALIKES = str.maketrans("‘’ʼ“”‐‑–—", "'''\"\"----", _JOINERS)
_LONGEST_QUOTED = 60
_SHORTEST_NAME = 6  # in shorter names one letter makes another word
_LONGEST_NAME = 40


def tidy(name: str) -> str:
    """A name as the model holds it: composed accents, single spaces, no stray invisible characters."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", name.translate(_INVISIBLE))
    return " ".join(name.split())


def fold(word: str) -> str:
    """A word as the model holds it."""
    return tidy(word.lower())


def loose(name: str) -> str:
    """A key shared by names that differ only in case, spacing, Unicode form, or the style of quotes and dashes."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", tidy(name)).translate(_LOOKALIKES)
    return "".join(name.casefold().split())


def is_word(word: str) -> bool:
    """Whether it is a letter, then letters, digits, underscores and single inner hyphens, in any script."""
    unmarked = "".join(char for char in word if not unicodedata.category(char).startswith("M") and char not in _JOINERS)
    return word[:1].isalpha() and re.fullmatch(r"\w+(-\w+)*", unmarked) is not None


def quoted(text: str) -> str:
    """A designer's text, fit to stand in a one-line message."""
    if len(text) > _LONGEST_QUOTED:
        text = text[:_LONGEST_QUOTED] + "…"
    return '"' + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text) + '"'


def near_spellings(name: str) -> list[str]:
    """Two names share one if they differ in punctuation, a plural, or one slip that is not a digit."""
    bare = "".join(word.removesuffix("s") for word in re.split(r"[\W_]+", name.casefold()))
    slips = range(1, len(bare)) if _SHORTEST_NAME <= len(bare) <= _LONGEST_NAME else ()
    return [bare, *(bare[:at] + bare[at + 1 :] for at in slips if not bare[at].isdigit())]
