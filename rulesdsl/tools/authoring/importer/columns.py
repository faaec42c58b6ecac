"""What each column holds: by the designer's word, else by its heading, else by its cells."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.model.names import is_word, quoted
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.hints import Hint, Hints, option
from rulesdsl.tools.authoring.importer.layout import SheetLayout
from rulesdsl.tools.authoring.importer.numerals import number, whole
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.vocabulary import IGNORE, LISTS, ColumnMeaning, ListVocabulary
from rulesdsl.tools.authoring.importer.words import key

_AMOUNTS = {"route": "length", "ticket": "points"}
_REPEATABLE = ("city", "color", "tags", "ignore")


class Column(NamedTuple):
    place: int
    heading: str
    cells: list[str]  # those that aren't empty
    meaning: ColumnMeaning

    @property
    def letter(self) -> str:
        letters, rest = "", self.place + 1
        while rest:
            rest, digit = divmod(rest - 1, 26)
            letters = chr(ord("A") + digit) + letters
        return letters

    def __str__(self) -> str:
        return f"column {self.letter} {quoted(self.heading)}" if self.heading else f"column {self.letter}"

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in self.cells) * 2 > len(self.cells)


def _says_double(column: Column) -> bool:
    found = set(map(key, column.cells))
    return "double" in found and found <= {"double", *words.ORDINARY}


def _are_tour_values(figures: list[Column]) -> bool:
    """As on the cards: the points, a smaller value, and a penalty that is larger than both."""
    if len(figures) != 3 or len({len(column.cells) for column in figures}) > 1:
        return False
    rows = zip(*([abs(number(cell) or 0) for cell in column.cells] for column in figures), strict=True)
    return all(reduced < points < penalty for points, reduced, penalty in rows)


class ColumnReader:
    """`scopes` are the names of this list in --column; messages use the first."""

    def __init__(self, vocabulary: ListVocabulary, scopes: Sequence[str], hints: Hints, report: ImportReport) -> None:
        self._vocabulary, self._scopes, self._hints, self._report = vocabulary, scopes, hints, report
        self._noun = vocabulary.noun
        self._known: list[Column] = []
        self._open: list[Column] = []

    def read(self, layout: SheetLayout) -> list[Column]:
        header = layout.header
        headings = {cell.casefold() for cell in header.cells} if header else set()
        for place in range(max(len(row.cells) for row in [*layout.rows, header or layout.rows[0]])):
            cells = [cell for row in layout.rows if (cell := row.cell(place))]
            column = Column(place, header.cell(place) if header else "", cells, IGNORE)
            names = [column.heading] + ([] if column.letter.casefold() in headings else [column.letter])
            if hint := self._hints.column(self._scopes, names):
                self._known.append(column._replace(meaning=self._told(hint, column)))
            elif meaning := self._vocabulary.heading(column.heading):
                if self._noun == "route" and meaning.role in ("kind", "tags") and _says_double(column):
                    meaning = ColumnMeaning("double")
                self._known.append(column._replace(meaning=meaning))
            elif cells and header and place >= len(header.cells):
                self._report.stop(
                    f"{quoted(cells[0])} is in {column}, past the end of the header",
                    "put quotes around a name or number that holds the separator; "
                    f"or leave the column out with {self._option(column, 'ignore')}",
                    *(row.number for row in layout.rows if row.cell(place)),
                )
            elif cells:
                self._open.append(column)
        self._drop_captions()
        self._read_cells(has_header=header is not None)
        self._ask_about_headings()
        self._check()
        return sorted(self._known + self._open)

    def _told(self, hint: Hint, column: Column) -> ColumnMeaning:
        word = key(hint.meaning)
        if word == "ignore":
            return ColumnMeaning("ignore", "as asked")
        if word in ("tag", "number"):
            name = "-".join(re.findall(r"[^\W_]+", column.heading.lower()))
            if not is_word(name):
                raise CannotRun(
                    f"{hint}: a {word} is named by its column's heading; give it one that starts with a letter"
                )
            return ColumnMeaning(word, name)
        if meaning := self._vocabulary.heading(hint.meaning):
            return meaning
        ends = () if self._noun == "city" else ("from", "to")
        choices = listed([*ends, *self._vocabulary.roles, "tag", "number", "ignore"], "or")
        raise CannotRun(
            f"{hint}: a column of {LISTS[self._noun]} can be {choices}. "
            f'To mean a column of another list, name the list, as in "routes:{hint.subject.rpartition(":")[2]}"'
        )

    def _drop_captions(self) -> None:
        """A "Name" or "Route" column beside the two ends is the row's caption, and no city."""
        ends = [column for column in self._having("city") if column.meaning.order]
        for column in self._known[:]:
            is_name = column.meaning == ColumnMeaning("city") and key(column.heading) == "name"
            is_list = column.meaning.role == "cities" and not column.mostly(lambda cell: number(cell) is None)
            repeats = column.meaning.role == "cities" and self._noun == "route"
            if is_list or (len(ends) > 1 and (is_name or repeats)):
                self._known.remove(column)
                self._open += [column._replace(meaning=IGNORE)] if column.cells else []

    def _read_cells(self, has_header: bool) -> None:
        for column in self._open[:]:
            if not column.heading and self._is_row_count(column):
                self._settle(column, ColumnMeaning("ignore", "it counts the rows"))
        if self._noun == "route":
            self._read_words(has_header)
        texts = [column for column in self._open if column.mostly(lambda cell: number(cell) is None)]
        texts = [column for column in texts if not column.mostly(lambda cell: key(cell) in words.YES | words.NO)]
        figures = [column for column in self._open if column.mostly(lambda cell: number(cell) is not None)]
        if self._noun == "city":
            if not self._having("name") and len(texts) == 1:
                self._settle(texts[0], ColumnMeaning("name"))
            if not has_header and len(figures) == 2:
                self._read_places(*figures)
        else:
            is_tours = self._noun == "ticket" and not has_header and len(texts) > 2 and _are_tour_values(figures)
            if is_tours or (not self._having("cities") and len(texts) + len(self._having("city")) == 2):
                for column in texts:
                    self._settle(column, ColumnMeaning("city"))
            if is_tours:
                for column, role in zip(figures, ("points", "reduced", "penalty"), strict=True):
                    self._settle(column, ColumnMeaning(role))
            if not has_header and len(figures) == 1 and not self._having(_AMOUNTS[self._noun]):
                self._settle(figures[0], ColumnMeaning(_AMOUNTS[self._noun]))
        if not has_header:
            for column in self._open:
                self._report.stop(
                    f"there is no header, and {column} ({self._sample(column)}) could be several things",
                    f"add a header row, or say what it is, as in {self._option(column, self._likely(column))}",
                )

    def _is_row_count(self, column: Column) -> bool:
        counts = list(map(whole, column.cells))
        is_first = column.place == min(each.place for each in self._known + self._open)
        others = [each for each in self._known + self._open if each is not column]
        has_other_figures = any(each.mostly(lambda cell: number(cell) is not None) for each in others)
        is_run = any(all(count == step for step, count in enumerate(counts, start)) for start in (0, 1))
        return is_first and has_other_figures and len(counts) > 2 and is_run

    def _read_words(self, has_header: bool) -> None:
        """Colors and kinds show what they are. Leaving them out would make every route gray, or of one kind."""
        colors, kinds = self._vocabulary.colors, self._vocabulary.kinds
        for column in self._open[:]:
            found = set(map(key, column.cells))
            ends = len(self._having("city")) + sum(each.place < column.place for each in self._open)
            is_lettered = ends >= 2 and column.mostly(lambda cell: len(cell) == 1 and cell.isalpha())
            is_named = column.mostly(lambda cell: all(key(part) in colors for part in cell.split("/")))
            has_color = ends >= 2 and not found.isdisjoint(self._vocabulary.settings.colors)
            has_colors_already = has_header and bool(self._having("color"))
            if found <= words.YES | words.NO or (has_colors_already and column.heading):
                is_lettered = is_named = has_color = False
            if (is_named or (is_lettered and not has_header)) and not has_colors_already:
                self._settle(column, ColumnMeaning("color"))
            elif has_header and (is_named or is_lettered or has_color):
                self._ask(column, f"({self._sample(column)}) may hold colors", "color")
            elif column.mostly(lambda cell: key(cell) in kinds) and not self._having("kind"):
                self._settle(column, ColumnMeaning("kind"))
            elif _says_double(column):
                self._settle(column, ColumnMeaning("double"))

    def _ask_about_headings(self) -> None:
        for column in self._open:
            word = self._vocabulary.misspelt(column.heading) or self._vocabulary.mentioned(column.heading)
            meaning = self._vocabulary.heading(word or "")
            if word and meaning and all(each.meaning != meaning for each in self._known):
                self._ask(column, f'may be meant as "{word}"', word)

    def _ask(self, column: Column, doubt: str, meaning: str) -> None:
        self._report.stop(
            f"{column} {doubt}", f"say {self._option(column, meaning)} or {self._option(column, 'ignore')}"
        )

    def _read_places(self, *pair: Column) -> None:
        """Only a longitude goes past 90 degrees, and only degrees are negative or have decimals."""
        values = [[found for cell in column.cells if (found := number(cell)) is not None] for column in pair]
        low, high = sorted((max(map(abs, each)), column) for each, column in zip(values, pair, strict=True))
        if low[0] <= 90 < high[0] <= 180 and any(value < 0 or value % 1 for each in values for value in each):
            self._settle(low[1], ColumnMeaning("lat"))
            self._settle(high[1], ColumnMeaning("lon"))

    def _check(self) -> None:
        if not self._report.stopped:
            for role in self._missing():
                wanted = [column for column in self._open if self._likely(column, role) == role]
                example = option("column", f"{self._scopes[0]}:{wanted[0].letter if wanted else 'LETTER'}", role)
                self._report.stop(f'no column is headed "{role}"', f"add one, or say which it is, as in {example}")
        first: dict[tuple[str, str], Column] = {}
        for column in self._known:
            role, name, _ = column.meaning
            other = first.setdefault((role, name), column)
            if other is not column and role not in _REPEATABLE:
                self._report.stop(
                    f"{other} and {column} could both be the {name or role}",
                    f"leave one out, as in {self._option(column, 'ignore')}",
                )
        cities = self._having("city")
        if self._noun == "route" and len(cities) > 2:
            spare = min(cities, key=lambda column: abs(column.meaning.order))
            self._report.stop(
                f"a route has two cities, but {listed(map(str, cities))} could each hold one",
                f"leave the others out, as in {self._option(spare, 'ignore')}",
            )

    def _missing(self) -> list[str]:
        if self._noun == "city":
            pairs = (("lat", "lon"), ("lon", "lat"), ("x", "y"), ("y", "x"))
            wanted = ["name", *(other for axis, other in pairs if self._having(axis))]
            return [role for role in wanted if not self._having(role)]
        cities, amount = self._having("city"), _AMOUNTS[self._noun]
        ends = [] if len(cities) > 1 or self._having("cities") else ["from", "to"]
        if ends and cities:
            ends.remove("to" if cities[0].meaning.order > 1 else "from")
        return ends + ([] if self._having(amount) or self._hints.empty(amount) else [amount])

    def _likely(self, column: Column, missing: str = "") -> str:
        """For the example in a message."""
        is_figures = column.mostly(lambda cell: number(cell) is not None)
        if missing:
            return missing if is_figures == (missing not in ("from", "to", "name")) else ""
        if column.mostly(lambda cell: key(cell) in words.YES | words.NO) and not is_figures:
            return "double" if self._noun == "route" else next(iter(self._vocabulary.tags.values()))
        alike = [each for each in self._open if each.mostly(lambda cell: number(cell) is not None) == is_figures]
        choices = {
            ("route", True): ["length"],
            ("ticket", True): ["points", "reduced", "penalty"],
            ("city", True): ["lat", "lon"],
            ("route", False): ["from", "to", "color"],
            ("ticket", False): ["cities"] if len(alike) == 1 else ["city"] * len(alike),
            ("city", False): ["name"],
        }[self._noun, is_figures]
        if self._noun != "city" and is_figures and len(alike) == len(self._open) > 2 and not self._known:
            choices = ["from", "to", *choices]  # cities that are numbered
        choices = [role for role in choices if not self._having("city" if role in ("from", "to") else role)]
        return [*choices, *["ignore"] * len(alike)][alike.index(column)]

    def _having(self, role: str) -> list[Column]:
        return [column for column in self._known if column.meaning.role == role]

    def _settle(self, column: Column, meaning: ColumnMeaning) -> None:
        self._open.remove(column)
        self._known.append(column._replace(meaning=meaning))

    def _option(self, column: Column, meaning: str) -> str:
        return option("column", f"{self._scopes[0]}:{column.letter}", meaning)

    @staticmethod
    def _sample(column: Column) -> str:
        return ", ".join(map(quoted, list(dict.fromkeys(column.cells))[:3]))
