"""Where the list is in a sheet: its header, its rows, and what stands around them."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.numerals import number
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.sheets import Row, Sheet
from rulesdsl.tools.authoring.importer.words import key

_MOST_ABOVE = 30


class SheetLayout(NamedTuple):
    header: Row | None
    rows: list[Row]


def find_layout(
    sheet: Sheet, is_heading: Callable[[str], bool], cities: Collection[str], report: ImportReport
) -> SheetLayout:
    """`cities` are those known from other lists. A row that names a city is never taken for a title."""
    rows = sheet.rows
    header = _named_header(rows, is_heading, cities)
    start = rows.index(header) + 1 if header else _first_data_row(rows, cities)
    above, body = rows[:start], rows[start:]
    if header is None and above and _is_unknown_header(above[-1], body):
        header = above[-1]
    elif header is None and above and len(above[-1].filled) > 1 and above[-1].number + 1 == body[0].number:
        body.insert(0, above.pop())  # as likely a row that lacks its figures as a title
    below = {cell for row in body for cell in row.filled if number(cell) is None}
    shapes = set(map(_shape, body))
    for row in above:
        if row is header:
            continue
        is_alike = not body or _shape(row) in shapes or any(cell in below for cell in row.filled)
        if header and len(row.filled) > 2 and _has_number(row) and is_alike:
            report.stop("this looks like part of the list, but is above its header", "move it down", row.number)
        else:
            report.note(f"left out as a title: {quoted(', '.join(row.filled))}", row.number)
    names = Counter(cell for row in body for cell in row.filled)
    kept = []
    for row in body:
        if reason := _aside(row, header, names, cities):
            report.note(f"left out as {reason}: {quoted(', '.join(row.filled))}", row.number)
        else:
            kept.append(row)
    return SheetLayout(header, kept)


def _named_header(rows: list[Row], is_heading: Callable[[str], bool], cities: Collection[str]) -> Row | None:
    """The row near the top that has the most known headings, and no number."""
    best, most = None, 0
    for place, row in enumerate(rows[:_MOST_ABOVE]):
        known = sum(map(is_heading, row.filled))
        if known <= most or _has_number(row):
            continue
        following = rows[place + 1 : place + 2]
        is_wide = all(len(row.filled) >= len(each.filled) for each in following)
        # One known word may be a city called Station, or a title; it counts only before any figures or cities.
        has_begun = any(_has_number(each) or each.filled[0] in cities for each in rows[: place + 1])
        if known > 1 or (is_wide and not has_begun and (place < 3 or len(row.filled) > 1)):
            best, most = row, known
    return best


def _has_number(row: Row) -> bool:
    return any(number(cell) is not None for cell in row.filled)


def _shape(row: Row) -> tuple[tuple[int, bool], ...]:
    return tuple((place, number(cell) is None) for place, cell in enumerate(row.cells) if cell)


def _first_data_row(rows: list[Row], cities: Collection[str]) -> int:
    """In a list with no known heading: the first row that has figures and the usual width, or that names a city."""
    usual = Counter(len(row.filled) for row in rows).most_common(1)[0][0]
    has_figures = sum(map(_has_number, rows)) * 2 >= len(rows)
    seen = Counter(cell for row in rows for cell in set(row.filled) if number(cell) is None)
    for place, row in enumerate(rows[:_MOST_ABOVE]):
        if any(cell in cities for cell in row.filled) or (len(row.filled) > 1 and any(seen[c] > 1 for c in row.filled)):
            return place
        stands_apart = (
            place == 0 and usual == 1 and len(rows) > 2 and rows[2].number - 1 == rows[1].number > row.number + 1
        )
        if len(row.filled) >= min(usual, 3) and (_has_number(row) or not has_figures) and not stands_apart:
            return place
    return 0


def _is_unknown_header(row: Row, body: list[Row]) -> bool:
    return len(row.filled) > 1 and len(row.filled) >= min(3, len(body[0].filled)) and not _has_number(row)


def _aside(row: Row, header: Row | None, names: Counter[str], cities: Collection[str]) -> str:
    """Why a row below the header is no part of the list, if it plainly isn't."""
    first, *rest = row.filled
    if header and list(map(key, row.filled)) == list(map(key, header.filled)):
        return "a repeat of the header"
    if first in cities:
        return ""
    if not rest and first.startswith(("#", "```", "//")) and (names[first] == 1 or not first.startswith("#")):
        return "a comment"
    texts = [cell for cell in row.filled if number(cell) is None]
    if len(texts) == 1 and key(texts[0]) in words.TOTAL and rest and texts[0] not in cities:
        return "a total"
    return ""
