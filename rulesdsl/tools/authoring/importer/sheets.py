"""A CSV, TSV or xlsx file as rows of tidy text."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.names import tidy
from rulesdsl.tools.authoring.importer.numerals import number

MOST_BYTES = 20_000_000  # of a file, and of a workbook once unpacked
MOST_CELLS = 1_000_000
UNCALCULATED = "#UNCALCULATED!"  # stands for a formula that was saved without its result

_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas"}  # the first wins a tie
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AS = 'save it as "CSV UTF-8" or as .xlsx'


class Row(NamedTuple):
    number: int  # as the spreadsheet counts, from 1
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    file: str  # the file's name
    title: str  # in a workbook; else empty
    rows: list[Row]  # those with something in them
    form: str  # how it was decoded and split

    @property
    def label(self) -> str:
        return f"{self.file}:{self.title}" if self.title else self.file


def read_sheets(path: Path, is_heading: Callable[[str], bool]) -> list[Sheet]:
    """The sheets that have any rows. What a file is, is told by its bytes and not by its name."""
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise CannotRun(f"{path} is larger than {MOST_BYTES // 1_000_000} MB; save the list in a file of its own")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise CannotRun(f"{path} is an old .xls workbook, or has a password; {_SAVE_AS}")
    sheets = _workbook(path, data) if data.startswith(b"PK\x03\x04") else [_text_sheet(path, data, is_heading)]
    if not any(sheet.rows for sheet in sheets):
        raise CannotRun(f"{path} is empty")
    return [sheet for sheet in sheets if sheet.rows]


def _rows(records: Iterable[Iterable[str]]) -> list[Row]:
    rows = (Row(count, tuple(map(tidy, record))) for count, record in enumerate(records, 1))
    return [row for row in rows if any(row.cells)]


def _text_sheet(path: Path, data: bytes, is_heading: Callable[[str], bool]) -> Sheet:
    text, encoding = _decoded(path, data)
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if declared := re.match(r'"?sep=([^\n"])"?\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(text[:20_000], each, is_heading))
    # Strict reading catches a quote that would swallow rows, but allows no space after a closing one.
    text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    records: list[list[str]] = []
    try:
        for record in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True):
            records.append(record)
    except csv.Error:
        raise CannotRun(
            f'{path} row {len(records) + 1}: a cell starts with a quotation mark (") but does not end with one; '
            "close it or take it out"
        ) from None
    split = f", separated by {_SEPARATORS.get(separator, separator)}" if separator in text else ""
    return Sheet(path.name, "", _rows(records), encoding + split)


def _fit(text: str, separator: str, is_heading: Callable[[str], bool]) -> tuple[int, int]:
    """The right separator sets the most numbers and headings free; failing that, it splits the most rows."""
    rows = [row.filled for row in _rows(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))]
    split = [row for row in rows if len(row) > 1]
    numbers = sum(number(cell) is not None for row in split for cell in row)
    headings = max((sum(map(is_heading, row)) for row in split[:20]), default=0)
    # A decimal comma sets numbers free too, so a header outweighs them.
    return numbers + (len(rows) * headings if headings > 1 else 0), len(split)


def _decoded(path: Path, data: bytes) -> tuple[str, str]:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and data.count(0) * 8 > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8"), (encoding or "utf-8")[:6].removesuffix("-").upper()
    except UnicodeDecodeError:
        pass
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        text = ""
    # Any bytes decode as Windows-1252, but its languages never have a run of accents or signs inside a word.
    if encoding or not text or re.search(r"[^\x00-\x7f\xa0]{4}|[ÃÂ][^\x00-\x7f]|[A-Za-z][¡-³µ-¶¸¹»-¿ˆ˜‡†][a-z]", text):
        raise CannotRun(f"{path} is not text in UTF-8, UTF-16 or Windows-1252; {_SAVE_AS}")
    sample = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)
    return text, f'Windows-1252 (as in "{tidy(sample[0]) if sample else ""}")'


def _workbook(path: Path, data: bytes) -> list[Sheet]:
    import openpyxl

    try:
        if sum(item.file_size for item in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MOST_BYTES:
            raise CannotRun(f"{path} unpacks to over {MOST_BYTES // 1_000_000} MB; save the list in a file of its own")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and drawings, which aren't read
            results, formulas = (openpyxl.load_workbook(io.BytesIO(data), data_only=only) for only in (True, False))
    except CannotRun:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise CannotRun(f"{path} is not an xlsx workbook, or is damaged; {_SAVE_AS}") from None
    return [
        Sheet(path.name, tidy(sheet.title), _rows(_grid(path, sheet, formulas[sheet.title])), "xlsx")
        for sheet in results.worksheets
    ]


def _grid(path: Path, results: Any, formulas: Any) -> list[list[str]]:
    if results.max_row * results.max_column > MOST_CELLS:
        raise CannotRun(
            f'{path}: the sheet "{results.title}" uses {results.dimensions}, over {MOST_CELLS:,} cells; '
            "copy the list to a new workbook"
        )
    grid = [
        [_cell_text(result, formula) for result, formula in zip(*rows, strict=True)]
        for rows in zip(results.iter_rows(), formulas.iter_rows(), strict=True)
    ]
    for merged in results.merged_cells.ranges:  # a cell merged downwards belongs to each of its rows
        for row in grid[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    return grid


def _cell_text(result: Any, formula: Any) -> str:
    if result.value is None:
        # A formula whose result is the empty text has the type "str".
        return UNCALCULATED if formula.data_type == "f" and result.data_type == "n" else ""
    return str(result.value).upper() if isinstance(result.value, bool) else str(result.value)
