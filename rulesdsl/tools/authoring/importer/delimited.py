"""Text whose cells are set apart by commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections.abc import Collection
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.tools.authoring.importer.numerals import number
from rulesdsl.tools.authoring.importer.sheets import Row, Sheet, rows_of
from rulesdsl.tools.authoring.importer.spaced import is_spaced, spaced_sheet
from rulesdsl.tools.authoring.importer.vocabulary import ListVocabulary

_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}  # the first wins a tie


def text_sheet(path: Path, text: str, encoding: str, vocabulary: ListVocabulary, cities: Collection[str]) -> Sheet:
    if declared := re.match(r'"?sep=([^\n"])"?\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        fits = {each: _fit(text[:20_000], each, vocabulary) for each in _SEPARATORS}
        separator = max(fits, key=fits.__getitem__)
        if is_spaced(text[:20_000], separator, vocabulary.noun):
            return spaced_sheet(path, text, encoding, vocabulary, cities)
    if separator == "|":  # the line under the header of a Markdown table
        text = re.sub(r"^[ |:]*--[ |:-]*$", "", text, flags=re.MULTILINE)
    # Strict reading catches a quote that would swallow rows, but allows no space after a closing one.
    text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    records: list[list[str]] = []
    try:
        for record in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True):
            records.append(record)
    except (csv.Error, ValueError):
        raise CannotRun(
            f'{path} row {len(records) + 1}: a cell starts with a quotation mark (") but does not end with one; '
            "close it or take it out"
        ) from None
    rows, name = rows_of(records), _SEPARATORS.get(separator, separator)
    if separator == "\t" and _is_lined_up(rows):
        rows, name = [row._replace(cells=tuple(row.filled)) for row in rows], "runs of tabs"
    return Sheet(path.name, "", rows, encoding + (f", separated by {name}" if separator in text else ""))


def _fit(text: str, separator: str, vocabulary: ListVocabulary) -> tuple[int, int, int]:
    """The right separator sets the most numbers and headings free; failing that, it splits or ends the most rows."""
    rows = rows_of(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    split = [row.filled for row in rows if len(row.filled) > 1]
    numbers = sum(number(cell) is not None for row in split for cell in row)
    headings = max((sum(vocabulary.heading(cell) is not None for cell in row) for row in split[:20]), default=0)
    # A decimal comma sets numbers free too, so a header outweighs them.
    freed = numbers + (len(rows) * headings if headings > 1 else 0)
    return freed, len(split), sum(len(row.cells) > 1 for row in rows)


def _is_lined_up(rows: list[Row]) -> bool:
    """Whether tabs were typed until the columns looked straight, so that two of them hold no empty cell."""
    rows = [row for row in rows if len(row.filled) > 1]
    if len({len(row.cells) for row in rows}) < 2:
        return False
    top = next((row for row in rows if len(row.filled) > 2), rows[0])
    is_plain_header = "" not in top.cells[1:] and all(number(cell) is None for cell in top.cells)
    if is_plain_header and all(len(row.cells) <= len(top.cells) for row in rows):
        return False
    if len({len(row.filled) for row in rows}) == 1:
        return any("" in row.cells[: len(row.filled)] for row in rows)

    def first_figures(records: list[Collection[str]]) -> set[int]:
        places = ([at for at, cell in enumerate(cells) if number(cell) is not None] for cells in records)
        return {found[0] for found in places if found}

    return len(first_figures([row.filled for row in rows])) == 1 < len(first_figures([row.cells for row in rows]))
