"""A list as rows of tidy text, whatever kind of file held it."""

from collections.abc import Iterable
from typing import NamedTuple

from rulesdsl.compiler.model.names import tidy

MOST_BYTES = 20_000_000  # of a file, and of a workbook once unpacked
MOST_CELLS = 1_000_000
UNCALCULATED = "#UNCALCULATED!"  # stands for a formula that was saved without its result
DATE = "#DATE "  # starts a cell that a spreadsheet holds as a date or time
SAVE_AS = 'save it as "CSV UTF-8" or as .xlsx'


class Row(NamedTuple):
    number: int  # as the spreadsheet counts, from 1; a row of a table of distances gives several with one number
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    file: str  # the file's name
    title: str  # in a workbook or a JSON file; else empty
    rows: list[Row]  # those with something in them
    form: str  # how it was decoded and split
    header: Row | None = None  # if the format says, so that none is looked for among the rows
    is_hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()
    notes: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.file}:{self.title}" if self.title else self.file


def rows_of(records: Iterable[Iterable[str]]) -> list[Row]:
    rows = (Row(count, tuple(map(tidy, record))) for count, record in enumerate(records, 1))
    return [row for row in rows if any(row.cells)]


def cell_text(value: object) -> str:
    """A number has the 15 digits that a spreadsheet shows, so 3.0000000000000004 is 3."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if value is None or isinstance(value, str | int):
        return "" if value is None else str(value)
    return DATE + str(value).removesuffix(" 00:00:00")
