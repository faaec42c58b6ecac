"""Words for people: lists, plurals, names made safe to show, and columns that line up in any script."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest

_JOINERS = "\u200c\u200d"  # invisible, but part of ordinary words in Persian and Indic scripts
_MARKED_LETTER = re.compile(
    r"LATIN (?:SMALL|CAPITAL) (?:LETTER|LIGATURE) (?:DOTLESS |OPEN )?([A-Z]|AE|OE)(?: WITH .*)?"
)
_SPELT_OUT = {"ß": "ss", "ð": "d", "þ": "th", "ŋ": "n", "ə": "e", "’": "'"}


def listed(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    items = list(words)
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def plural(number: int, noun: str, many: str = "") -> str:
    """The noun as it stands after that number. `many` is for a plural that takes more than an s."""
    return noun if number == 1 else many or f"{noun}s"


def counted(number: int, noun: str, many: str = "") -> str:
    """`1 route`, `1,200 routes`."""
    return f"{number:,} {plural(number, noun, many)}"


def unaccented(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text)
    return "".join(_plain(each) for each in decomposed if not unicodedata.combining(each))


def _plain(letter: str) -> str:
    """Letters such as ø and ł don't decompose, but their names in Unicode say what they are made from."""
    if letter.isascii():
        return letter
    named = _MARKED_LETTER.fullmatch(unicodedata.name(letter, ""))
    plain = named[1] if named else _SPELT_OUT.get(letter.lower())
    if plain is None:
        return letter
    return plain.capitalize() if letter.isupper() else plain.lower()


def folded(text: str) -> str:
    """For matching what is typed, whatever its case and accents."""
    return unaccented(text.casefold())


def visible(text: str) -> str:
    """`text`, with whatever would move the cursor, reorder the line or not be seen written as an escape."""
    if text.isprintable():
        return text
    return "".join(
        character.encode("unicode_escape").decode("ascii") if _is_hidden(character) else character for character in text
    )


def _is_hidden(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp") and character not in _JOINERS


def one_line(name: str, most: int = 200) -> str:
    """A designer's words, less what XML cannot hold."""
    line = "".join("\ufffd" if _unwritable(letter) else letter for letter in " ".join(name.split()))
    return line if len(line) <= most else line[: most - 1] + "…"


def _unwritable(letter: str) -> bool:
    return letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff" or letter in "\ufffe\uffff"


def display_width(text: str) -> int:
    """How many of a terminal's cells the text takes."""
    return len(text) if text.isascii() else sum(map(_cells, text))


def _cells(character: str) -> int:
    joins_the_one_before = unicodedata.category(character) in ("Mn", "Me", "Cf") or "\u1160" <= character <= "\u11ff"
    if joins_the_one_before:
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def padded(text: str, width: int, to_right: bool = False) -> str:
    """Filled out with spaces to `width` cells."""
    gap = " " * (width - display_width(text))
    return gap + text if to_right else text + gap


def table_lines(rows: Sequence[Sequence[str]], left: int = 1, indent: str = "") -> list[str]:
    """The first `left` columns are set to the left, and the others to the right. A row may stop short."""
    widths = [max(map(display_width, column)) for column in zip_longest(*rows, fillvalue="")]
    return [
        (indent + "  ".join(padded(cell, widths[place], place >= left) for place, cell in enumerate(row))).rstrip()
        for row in rows
    ]
