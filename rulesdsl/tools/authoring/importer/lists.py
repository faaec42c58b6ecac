"""From a file named on the command line to a table whose columns are known."""

from collections.abc import Collection
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import is_word, quoted
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.column_reader import ColumnReader
from rulesdsl.tools.authoring.importer.columns import Column
from rulesdsl.tools.authoring.importer.distances import as_pairs
from rulesdsl.tools.authoring.importer.formats import read_sheets
from rulesdsl.tools.authoring.importer.hints import Hints, Unsettled, answer
from rulesdsl.tools.authoring.importer.known_map import KnownMap
from rulesdsl.tools.authoring.importer.layout import SheetLayout, find_layout
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.sheets import Sheet
from rulesdsl.tools.authoring.importer.table import SheetTable
from rulesdsl.tools.authoring.importer.vocabulary import LISTS, ListVocabulary
from rulesdsl.tools.authoring.importer.words import key


class ListOpener:
    def __init__(self, base: Game, hints: Hints) -> None:
        self._base, self._hints = base, hints
        self.reports: list[ImportReport] = []
        self._unread: dict[tuple[Path, str], str] = {}
        self._read: set[tuple[Path, str]] = set()

    def unread_sheets(self) -> list[str]:
        return [label for sheet, label in self._unread.items() if sheet not in self._read]

    def open(self, noun: str, given: str, known: KnownMap, beside: Collection[str] = ()) -> SheetTable | None:
        """`given` is FILE or FILE:SHEET, and `beside` are the others of its kind. None if it has no rows to read."""
        vocabulary = ListVocabulary(noun, self._base)
        path, title = file_and_sheet(given)
        try:
            sheets = read_sheets(path, vocabulary, known.cities, self._hints)
            fitting = [_titled(sheets, title, path)] if title else self._fitting(sheets, vocabulary, known)
            if len(fitting) != 1 and any(file_and_sheet(other)[0] == path for other in beside):
                return None  # those name its sheets, in answer to the question below
            if len(fitting) != 1:
                raise _which_sheet(path, noun, sheets, fitting)
        except Unsettled as question:
            self.reports.append(report := ImportReport(path.name, "not read"))
            report.ask(str(question), question.answers, otherwise=question.otherwise)
            return None
        sheet = fitting[0]
        if (path.resolve(), sheet.title) in self._read:
            raise CannotRun(f"{sheet.label} is given twice; each list needs a file or a sheet of its own")
        self._read.add((path.resolve(), sheet.title))
        self._unread |= {(path.resolve(), s.title): s.label + (" (hidden)" if s.is_hidden else "") for s in sheets}
        report = ImportReport(sheet.label if len(sheets) > 1 else sheet.file, sheet.form)
        self.reports.append(report)
        scopes = [report.label, LISTS[noun], given] if beside else [LISTS[noun], report.label, given]
        table = self._table(sheet, vocabulary, known, scopes, report)
        if table:
            self._tag_all(table, sheet.title if len(sheets) > 1 else path.stem)
        return table

    def _table(
        self, sheet: Sheet, vocabulary: ListVocabulary, known: KnownMap, scopes: list[str], report: ImportReport
    ) -> SheetTable | None:
        def is_heading(text: str) -> bool:
            return vocabulary.heading(text) is not None or self._hints.names_heading(text)

        for note in sheet.notes:
            report.note(note)
        sheet = as_pairs(sheet, vocabulary.noun, scopes, self._hints, report)
        if sheet.header:
            layout = SheetLayout(sheet.header, sheet.rows)
        else:
            layout = find_layout(sheet, is_heading, known.cities, report)
            report.form += f"; header in row {layout.header.number}" if layout.header else "; no header"
        if not layout.rows:
            report.stop(f"there are no {LISTS[vocabulary.noun]} in it", "add a row for each, below the header")
            return None
        if hidden := [row.number for row in layout.rows if row.number in sheet.hidden_rows]:
            help = "if they are no part of the game, delete them and import again"
            report.warn("hidden rows were imported with the rest", help, *hidden)
        columns = ColumnReader(vocabulary, scopes, known, self._hints, report).read(layout)
        table = SheetTable(layout.rows, columns, vocabulary, scopes, self._hints, report)
        report.columns = [(str(column), _reading(table, column)) for column in columns]
        return None if report.stopped else table

    def _fitting(self, sheets: list[Sheet], vocabulary: ListVocabulary, known: KnownMap) -> list[Sheet]:
        """Of those in view: the only sheet; else those named for the list; else those with the list's columns."""
        sheets = [sheet for sheet in sheets if not sheet.is_hidden] or sheets
        noun = vocabulary.noun
        named = [sheet for sheet in sheets if {noun, LISTS[noun]} & set(words.parts(sheet.title))]
        named = named or [s for s in sheets if noun in map(words.LIST_TITLES.get, words.parts(s.title)[-1:])]
        if len(sheets) == 1 or len(named) == 1:
            return named or sheets
        tables = [(s, self._table(s, vocabulary, known, [LISTS[noun]], ImportReport("", ""))) for s in named or sheets]
        return [sheet for sheet, table in tables if table and _is_plausible(table, known.cities)] or named

    def _tag_all(self, table: SheetTable, name: str) -> None:
        """Gives every row the tags of --tag. A list named for a tag of the base, as "long" is, may want it."""
        told = self._hints.tags(table.scopes)
        for hint in told:
            if not is_word(tag := words.as_name(hint.meaning)):
                raise CannotRun(f"{hint}: a tag is a word that starts with a letter")
            if tag != "none":
                table.shared_tags.append(table.vocabulary.tags.get(key(tag), tag))
                table.report.note(f"gave every row the tag {table.shared_tags[-1]}")
        if told or table.having("tags") or table.having("tag") or table.having("number"):
            return
        for tag in dict.fromkeys(filter(None, map(table.vocabulary.tags.get, words.parts(name)))):
            options = [answer("tag", table.scopes[0], meaning) for meaning in (tag, "none")]
            if tag in table.vocabulary.declared_tags:
                table.report.ask(f'its name says "{tag}", which is a tag of the base, but no column gives it', options)
            else:
                table.report.note(f"no row has the tag {tag}; {options[0][0]} gives it to all")


def _which_sheet(path: Path, noun: str, sheets: list[Sheet], fitting: list[Sheet]) -> Unsettled:
    answers = [answer(LISTS[noun], "", f"{path}:{sheet.title}") for sheet in fitting or sheets]
    if noun == "ticket" and fitting:
        answers.append(tuple(hint for each in answers for hint in each))
    return Unsettled(
        f"it has the sheets {listed(quoted(s.title) for s in sheets)}. Which holds the {LISTS[noun]}?", answers
    )


def _is_plausible(table: SheetTable, cities: Collection[str]) -> bool:
    """Any column of words reads as a list of cities, a sheet of notes too."""
    return all(column.mostly(cities.__contains__) for column in table.having("name"))


def file_and_sheet(given: str) -> tuple[Path, str]:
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
    counted = table.vocabulary.counted
    if role == "city":
        cities = table.having("city")
        return ("from", "to")[cities.index(column)] if len(cities) == 2 else f"city {cities.index(column) + 1}"
    if role == "ignore":
        return f"left out: {name}" if name else "not known" if table.report.stopped else "left out"
    if role == "tag" and table.counts(column):
        return f"the number {counted[name]}; above 0, the tag {name}"
    if role == "number" and (tags := [tag for tag, number in counted.items() if number == name]):
        return f"the number {name}; above 0, the tag {tags[0]}"
    if role == "is-kind":
        return f"whether the kind is {name}"
    return f"the {role} {name}" if name and role != "tags" else role
