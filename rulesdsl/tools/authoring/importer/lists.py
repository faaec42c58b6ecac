"""From a file named on the command line to a table whose columns are known."""

from collections.abc import Collection
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.model.game import Settings
from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.columns import Column, ColumnReader
from rulesdsl.tools.authoring.importer.hints import Hints
from rulesdsl.tools.authoring.importer.layout import find_layout
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.sheets import Sheet, read_sheets
from rulesdsl.tools.authoring.importer.table import SheetTable
from rulesdsl.tools.authoring.importer.vocabulary import LISTS, ListVocabulary
from rulesdsl.tools.authoring.importer.words import key


class ListOpener:
    def __init__(self, settings: Settings, hints: Hints) -> None:
        self._settings, self._hints = settings, hints
        self.reports: list[ImportReport] = []
        self._unread: dict[tuple[Path, str], str] = {}
        self._read: set[tuple[Path, str]] = set()

    def unread_sheets(self) -> list[str]:
        return [label for sheet, label in self._unread.items() if sheet not in self._read]

    def open(self, noun: str, given: str, cities: Collection[str] = (), is_alone: bool = True) -> SheetTable | None:
        """`given` is FILE or FILE:SHEET. None if its report says why its rows can't be read."""
        vocabulary = ListVocabulary(noun, self._settings)
        path, title = _split(given)
        sheets = read_sheets(path, lambda text: vocabulary.heading(text) is not None)
        sheet = _titled(sheets, title, path) if title else self._choose(sheets, vocabulary, cities, path)
        if (path.resolve(), sheet.title) in self._read:
            raise CannotRun(f"{sheet.label} is given twice; each list needs a file or a sheet of its own")
        self._read.add((path.resolve(), sheet.title))
        self._unread |= {(path.resolve(), each.title): each.label for each in sheets}
        report = ImportReport(sheet.label if len(sheets) > 1 else sheet.file, sheet.form)
        self.reports.append(report)
        scopes = [LISTS[noun], report.label] if is_alone else [report.label, LISTS[noun]]
        return self._table(sheet, vocabulary, cities, scopes, report)

    def _table(
        self, sheet: Sheet, vocabulary: ListVocabulary, cities: Collection[str], scopes: list[str], report: ImportReport
    ) -> SheetTable | None:
        def is_heading(text: str) -> bool:
            return vocabulary.heading(text) is not None or self._hints.names_heading(text)

        layout = find_layout(sheet, is_heading, cities, report)
        report.form += f"; header in row {layout.header.number}" if layout.header else "; no header"
        if not layout.rows:
            report.stop(f"there are no {LISTS[vocabulary.noun]} in it", "add a row for each, below the header")
            return None
        columns = ColumnReader(vocabulary, scopes, self._hints, report).read(layout)
        table = SheetTable(layout.rows, columns, vocabulary, scopes[0], self._hints, report)
        report.columns = [(str(column), _reading(table, column)) for column in columns]
        return None if report.stopped else table

    def _choose(self, sheets: list[Sheet], vocabulary: ListVocabulary, cities: Collection[str], path: Path) -> Sheet:
        """The only sheet; else the one named for the list; else the only one that has the list's columns."""
        listing = LISTS[vocabulary.noun]
        named = [sheet for sheet in sheets if {vocabulary.noun, listing} & set(words.parts(sheet.title))]
        if len(sheets) == 1 or len(named) == 1:
            return (named or sheets)[0]
        tables = [self._table(sheet, vocabulary, cities, [listing], ImportReport("", "")) for sheet in sheets]
        fitting = [sheet for sheet, table in zip(sheets, tables, strict=True) if table and _is_plausible(table, cities)]
        if len(fitting) == 1:
            return fitting[0]
        titles = listed(quoted(sheet.title) for sheet in sheets)
        example = f'--{listing} "{path}:{(fitting or sheets)[0].title}"'
        raise CannotRun(f"{path} has the sheets {titles}; say which holds the {listing}, as in {example}")


def _is_plausible(table: SheetTable, cities: Collection[str]) -> bool:
    """Any column of words reads as a list of cities, a sheet of notes too."""
    return all(column.mostly(cities.__contains__) for column in table.having("name"))


def _split(given: str) -> tuple[Path, str]:
    file, _, title = given.rpartition(":")
    return (Path(file), title) if not Path(given).exists() and Path(file).is_file() else (Path(given), "")


def _titled(sheets: list[Sheet], title: str, path: Path) -> Sheet:
    found = [sheet for sheet in sheets if sheet.title == title] or [s for s in sheets if key(s.title) == key(title)]
    if found:
        return found[0]
    if not sheets[0].title:
        raise CannotRun(f'{path} is not a workbook, so it has no sheet "{title}"')
    raise CannotRun(f'{path} has no sheet "{title}" with rows in it; it has {listed(quoted(s.title) for s in sheets)}')


def _reading(table: SheetTable, column: Column) -> str:
    role, name, _ = column.meaning
    if role == "city":
        cities = table.having("city")
        return ("from", "to")[cities.index(column)] if len(cities) == 2 else f"city {cities.index(column) + 1}"
    if role == "ignore":
        if table.report.stopped and not name:
            return "not known"
        found = set(map(key, column.cells))
        is_flag = column.heading and found <= words.YES | words.NO and found != {"1"}
        keep = f" ({table.column_option(column, 'tag')} keeps it)" if is_flag else ""
        return f"left out: {name}" if name else f"left out{keep}"
    if role == "tag" and table.counts(column):
        return f"the number {words.COUNTED[name]}; above 0, the tag {name}"
    if role == "number" and (tags := [tag for tag, number in words.COUNTED.items() if number == name]):
        return f"the number {name}; above 0, the tag {tags[0]}"
    if role == "is-kind":
        return f"whether the kind is {name}"
    return f"the {role} {name}" if name else role
