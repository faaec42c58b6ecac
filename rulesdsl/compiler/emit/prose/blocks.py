"""Text with structure but no markup, so that a designer's words can never be taken for any."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from rulesdsl.common.text import counted, listed


class Emphasis(NamedTuple):
    text: str


class FileLink(NamedTuple):
    text: str
    file: str


Run: TypeAlias = str | Emphasis | FileLink
Runs: TypeAlias = tuple[Run, ...]


class Headline(NamedTuple):
    level: int  # from 1
    text: str


class Passage(NamedTuple):
    runs: Runs


class ItemList(NamedTuple):
    items: Sequence[Runs]
    numbered: bool = False


class TextTable(NamedTuple):
    rows: Sequence[Sequence[str]]  # the first is its head


TextBlock: TypeAlias = Headline | Passage | ItemList | TextTable


def emphasized(text: str) -> Runs:
    """For our own fixed sentences only: what stands between asterisks is emphasized."""
    return tuple(Emphasis(part) if place % 2 else part for place, part in enumerate(text.split("*")) if part)


def plain_items(lines: Sequence[str], numbered: bool = False) -> ItemList:
    return ItemList([(line,) for line in lines if line], numbered)


def amounts(counts: Mapping[str, int]) -> str:
    """`3 train cards and 1 ship card`."""
    return listed(counted(count, noun, many(noun)) for noun, count in counts.items() if count)


def many(noun: str) -> str:
    """The plural of a designer's noun, by the regular rules of English."""
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    if noun.endswith(("ss", "x", "ch", "sh", "us")):
        return noun + "es"
    return noun if noun.endswith("s") else noun + "s"
