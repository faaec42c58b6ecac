"""One column of a list, and what its cells look like."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.hints import Answer, answer
from rulesdsl.tools.authoring.importer.numerals import number
from rulesdsl.tools.authoring.importer.vocabulary import ColumnMeaning
from rulesdsl.tools.authoring.importer.words import key


def letter_of(place: int) -> str:
    letters, rest = "", place + 1
    while rest:
        rest, digit = divmod(rest - 1, 26)
        letters = chr(ord("A") + digit) + letters
    return letters


class Column(NamedTuple):
    place: int
    heading: str
    by_row: list[str]
    cells: list[str]  # those that aren't empty
    meaning: ColumnMeaning
    address: str  # as --column names it

    def __str__(self) -> str:
        letter = letter_of(self.place)
        return f"column {letter} {quoted(self.heading)}" if self.heading else f"column {letter}"

    def read_as(self, meaning: str) -> Answer:
        return answer("column", self.address, meaning)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in self.cells) * 2 > len(self.cells)

    @property
    def sample(self) -> str:
        return ", ".join(map(quoted, list(dict.fromkeys(self.cells))[:3]))

    @property
    def figures(self) -> list[Decimal]:
        return [found for cell in self.cells if (found := number(cell)) is not None]

    @property
    def is_figures(self) -> bool:
        return self.mostly(lambda cell: number(cell) is not None)

    @property
    def is_flags(self) -> bool:
        return all(_is_among(cell, words.YES | words.NO) for cell in set(self.cells))

    @property
    def is_all_no(self) -> bool:
        return all(_is_among(cell, words.NO) for cell in set(self.cells))

    @property
    def is_names(self) -> bool:
        return not self.is_figures and not self.mostly(lambda cell: key(cell) in words.YES | words.NO)

    def is_whole_within(self, least: int, most: int) -> bool:
        return self.is_figures and all(least <= each <= most and each == int(each) for each in self.figures)

    def follows(self, other: "Column") -> bool:
        """Whether the other's cell always tells this one's."""
        return len(set(zip(self.by_row, other.by_row, strict=True))) == len(set(other.by_row))


def _is_among(cell: str, keys: frozenset[str]) -> bool:
    found = number(cell)
    return (key(cell) if found is None else str(found.normalize())) in keys
