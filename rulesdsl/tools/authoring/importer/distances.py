"""A table with the cities along its top and down its side, as a row for each pair that has a figure."""

import re
from collections.abc import Sequence
from decimal import Decimal

from rulesdsl.common.text import listed
from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.hints import Hints, answer
from rulesdsl.tools.authoring.importer.numerals import number
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.sheets import Row, Sheet
from rulesdsl.tools.authoring.importer.words import key

_MOST_ABOVE = 10
_FEWEST_CITIES = 3


def as_pairs(sheet: Sheet, noun: str, scopes: Sequence[str], hints: Hints, report: ImportReport) -> Sheet:
    """The sheet as it is, unless it is such a table."""
    found = None if noun == "city" else _axes(sheet)
    if found is None:
        return sheet
    top, body = found
    pairs: dict[frozenset[str], Row] = {}
    for row in body:
        side = next(at for at, cell in enumerate(row.cells) if cell)
        for place, text in enumerate(row.cells[side + 1 :], side + 1):
            city, other = row.cells[side], top.cell(place)
            if key(other) in words.TOTAL or key(city) in words.TOTAL or key(city) == key(other):
                continue
            if _is_no_route(text):
                continue
            if not other:
                report.stop(f"{quoted(text)} has no city above it", "name the city, or empty the cell", row.number)
            colored = re.fullmatch(r"(\d+) ?\(?([^\W\d][^()]*)\)?", text) if number(text) is None else None
            new = Row(row.number, (city, other, *(colored.groups() if colored else (text,))))
            old = pairs.setdefault(frozenset((city, other)), new)
            if _figures(old) != _figures(new):
                both = f"{' '.join(old.cells[2:])} one way and {text} the other"
                report.stop(f"{quoted(city)} to {quoted(other)} is {both}", "make them agree", old.number, row.number)
    count = len({city for pair in pairs for city in pair})
    gaps = count * (count - 1) // 2 - len(pairs)
    rows = list(pairs.values())
    report.note(f"read a table of distances, with its cities in row {top.number}; an empty cell or 0 joins nothing")
    if totals := sorted({cell for cell in (*top.cells, *(row.filled[0] for row in body)) if key(cell) in words.TOTAL}):
        report.note(f"left out the figures headed {listed(map(quoted, totals))}, as totals")
    told = hints.rows(scopes, ("direct", "all"))
    if told == "direct":
        rows = _direct(rows)
        report.note(f"left out {len(pairs) - len(rows)} pairs that are no nearer than by way of another city")
    elif not told and noun == "route" and not gaps and len(direct := _direct(rows)) < len(rows) > _FEWEST_CITIES:
        report.ask(
            f"every pair of cities has a figure, so these may be the lengths of whole paths. Only {len(direct)} of "
            f"the {len(rows)} pairs are nearer directly than by way of another city",
            [answer("rows", scopes[0], "direct"), answer("rows", scopes[0], "all")],
        )
    headings = ("from", "to", "length" if noun == "route" else "points", "color")
    return sheet._replace(rows=rows, header=Row(0, headings[: max((len(row.cells) for row in rows), default=3)]))


def _figures(row: Row) -> list[object]:
    return [number(cell) or key(cell) for cell in row.cells[2:]]


def _is_no_route(text: str) -> bool:
    found = number(text)
    return not text or (found in (0, -1) if found is not None else key(text) in words.NO_ROUTE)


def _axes(sheet: Sheet) -> tuple[Row, list[Row]] | None:
    """The row of cities, and the rows below it. A triangle may lack one city on each side."""
    rows = [sheet.header, *sheet.rows] if sheet.header else sheet.rows
    for place, top in enumerate(rows[:_MOST_ABOVE]):
        body = [row for row in rows[place + 1 :] if not row.filled[0].startswith("#")]
        side = [row.filled[0] for row in body]
        spelt = {name.casefold(): name for name in side}
        top = top._replace(
            cells=tuple(cell if cell in side else spelt.get(cell.casefold(), cell) for cell in top.cells)
        )
        if all(number(name) is not None for name in top.filled) and top.filled != side:
            continue  # a list of numbered cities has such rows by chance
        shared = set(top.filled).intersection(side)
        is_square = len(shared) * 2 >= max(len(top.filled) - 1, len(side)) and len(set(side)) == len(side)
        figures = [cell for row in body for cell in row.filled[1:]]
        is_figures = sum(cell[0].isdigit() or _is_no_route(cell) for cell in figures) * 10 > len(figures) * 8
        if len(shared) >= 2 and len(top.filled) >= _FEWEST_CITIES and is_square and is_figures:
            has_no_corner = top.cells[0] == side[0] and max(len(row.cells) for row in body) > len(top.cells)
            return top._replace(cells=("", *top.cells)) if has_no_corner else top, body
    return None


def _direct(rows: list[Row]) -> list[Row]:
    apart: dict[str, dict[str, Decimal]] = {}
    for city, other, text, *_ in (row.cells for row in rows):
        apart.setdefault(city, {})[other] = apart.setdefault(other, {})[city] = number(text) or Decimal(0)

    def is_direct(city: str, other: str) -> bool:
        ways = apart[city].keys() & apart[other].keys()
        return all(apart[city][via] + apart[other][via] > apart[city][other] for via in ways)

    return [row for row in rows if is_direct(*row.cells[:2])]
