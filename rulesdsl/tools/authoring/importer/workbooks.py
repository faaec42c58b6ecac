"""The sheets of an xlsx, ods or xls workbook."""

import io
import json
import re
import subprocess
import sys
import warnings
import zipfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.names import tidy
from rulesdsl.tools.authoring.importer.sheets import (
    DATE,
    MOST_BYTES,
    MOST_CELLS,
    SAVE_AS,
    UNCALCULATED,
    Sheet,
    cell_text,
    rows_of,
)

_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "Index/Document.iwa": "an Apple Numbers or Pages document",
    "xl/workbook.bin": "a binary .xlsb workbook",
}
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_MOST_SECONDS = 30


def old_workbook(path: Path, data: bytes) -> list[Sheet]:
    grids = _calamine(
        data, f"{path} is an old .xls workbook that is damaged or has a password, or is another Office file"
    )
    notes = ("any hidden rows are read too, and formulas give their saved results",)
    return [
        Sheet(path.name, tidy(title), rows_of(grid), "xls", is_hidden=is_hidden, notes=notes)
        for title, is_hidden, grid in grids
    ]


def zipped_workbook(path: Path, data: bytes) -> list[Sheet]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(item.file_size for item in archive.infolist()) > MOST_BYTES:
            raise CannotRun(f"{path} unpacks to over {MOST_BYTES // 1_000_000} MB; save the list in a file of its own")
        names = archive.namelist()
        if other := next((kind for name, kind in _OTHER_ARCHIVES.items() if name in names), None):
            raise CannotRun(f"{path} is {other}, which import does not read; copy out the list, and {SAVE_AS}")
        if "content.xml" in names:
            return _ods(path, data, ElementTree.fromstring(archive.read("content.xml")))
        if "[Content_Types].xml" not in names:
            raise CannotRun(f"{path} is a zip archive, and not a workbook; unpack it, and name the list in it")
        settings = archive.read("xl/workbook.xml") if "xl/workbook.xml" in names else b""
        return _xlsx(path, data, re.search(rb'fullCalcOnLoad="(1|true)"', settings) is not None)
    except CannotRun:
        raise
    except Exception:  # the readers pass on whatever their zip and XML libraries raise
        raise CannotRun(f"{path} is not an xlsx workbook or an ods one, or is damaged; {SAVE_AS}") from None


def _xlsx(path: Path, data: bytes, asks_to_be_calculated: bool) -> list[Sheet]:
    import openpyxl
    from openpyxl.utils.escape import unescape

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and drawings, which aren't read
        results, formulas = (openpyxl.load_workbook(io.BytesIO(data), data_only=only) for only in (True, False))
    sheets = []
    for sheet in results.worksheets:
        if sheet.max_row * sheet.max_column > MOST_CELLS:
            raise CannotRun(
                f'{path}: the sheet "{sheet.title}" uses {sheet.dimensions}, over {MOST_CELLS:,} cells; '
                "copy the list to a new workbook"
            )
        grid = [[unescape(cell_text(cell.value)) for cell in row] for row in sheet.iter_rows()]
        for cell in _uncalculated(sheet, formulas[sheet.title], asks_to_be_calculated):
            grid[cell.row - 1][cell.column - 1] = UNCALCULATED
        for merged in sheet.merged_cells.ranges:
            _fill_down(grid, merged.min_row - 1, merged.max_row - 1, merged.min_col - 1)
        hidden = frozenset(count for count, row in sheet.row_dimensions.items() if row.hidden)
        is_hidden = sheet.sheet_state != "visible"
        sheets.append(Sheet(path.name, tidy(sheet.title), rows_of(grid), "xlsx", None, is_hidden, hidden))
    return sheets


def _uncalculated(results: Any, formulas: Any, asks_to_be_calculated: bool) -> list[Any]:
    """A program that writes formulas stores nothing as their results, or else 0 for all of them."""
    cells = [results[cell.coordinate] for row in formulas.iter_rows() for cell in row if cell.data_type == "f"]
    if asks_to_be_calculated and all(cell_text(cell.value) in ("", "0") for cell in cells):
        return cells
    return [cell for cell in cells if cell.value is None and cell.data_type == "n"]  # empty text has the type "str"


def _fill_down(grid: list[list[str]], top: int, bottom: int, column: int) -> None:
    """A cell merged downwards belongs to each of its rows."""
    for row in grid[top + 1 : bottom + 1]:
        if column < len(row):
            row[column] = grid[top][column]


def _ods(path: Path, data: bytes, content: ElementTree.Element) -> list[Sheet]:
    if content.find(f".//{_OFFICE}spreadsheet") is None:
        raise CannotRun(f"{path} is an OpenDocument file, but not a spreadsheet; copy out the list, and {SAVE_AS}")
    tables = {table.get(f"{_TABLE}name"): table for table in content.iter(f"{_TABLE}table")}
    sheets = []
    for title, is_hidden, grid in _calamine(data, f"{path} is a damaged ods workbook, or has a password"):
        hidden = _mark_ods_cells(tables[title], grid)
        sheets.append(Sheet(path.name, tidy(title), rows_of(grid), "ods", None, is_hidden, hidden))
    return sheets


def _mark_ods_cells(table: ElementTree.Element, grid: list[list[str]]) -> frozenset[int]:
    """Adds what calamine doesn't tell: merged cells and formulas with no result. Returns the hidden rows."""
    hidden: set[int] = set()
    top = 0
    for row in table.iter(f"{_TABLE}table-row"):
        if top >= len(grid):
            break
        below = min(top + int(row.get(f"{_TABLE}number-rows-repeated", 1)), len(grid))
        if row.get(f"{_TABLE}visibility", "visible") != "visible":
            hidden.update(range(top + 1, below + 1))
        column = 0
        for cell in row:
            if cell.get(f"{_TABLE}formula") and cell.get(f"{_OFFICE}value-type") is None and not len(cell):
                grid[top] += [""] * (min(column, 1000) + 1 - len(grid[top]))
                grid[top][min(column, 1000)] = UNCALCULATED
            _fill_down(grid, top, top + int(cell.get(f"{_TABLE}number-rows-spanned", 1)) - 1, column)
            column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        top = below
    return frozenset(hidden)


def _calamine(data: bytes, failure: str) -> list[tuple[str, bool, list[list[str]]]]:
    """Each sheet's title, whether it is hidden, and its cells. A damaged file can abort the process that reads it."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("calamine_dump.py")), str(MOST_CELLS)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=True)
    except subprocess.SubprocessError:
        raise CannotRun(f"{failure}; {SAVE_AS}") from None
    sheets = []
    for title, is_hidden, cells, merges in json.loads(done.stdout):
        if cells is None:
            raise CannotRun(f'the sheet "{title}" uses over {MOST_CELLS:,} cells; copy the list to a new workbook')
        grid = [[DATE + cell[0] if isinstance(cell, list) else cell_text(cell) for cell in row] for row in cells]
        for (top, column), (bottom, _) in merges:
            _fill_down(grid, top, bottom, column)
        sheets.append((title, is_hidden, grid))
    return sheets
