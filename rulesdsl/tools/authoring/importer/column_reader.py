"""What each column holds: by the designer's word, else by its heading, else by cells that can mean only one thing."""

from collections.abc import Sequence

from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed
from rulesdsl.compiler.model.names import is_word, quoted
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.column_questions import AMOUNTS, ColumnQuestions
from rulesdsl.tools.authoring.importer.columns import Column, letter_of
from rulesdsl.tools.authoring.importer.hints import Hint, Hints
from rulesdsl.tools.authoring.importer.known_map import KnownMap
from rulesdsl.tools.authoring.importer.layout import SheetLayout
from rulesdsl.tools.authoring.importer.numerals import number, whole
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.vocabulary import IGNORE, LISTS, ColumnMeaning, ListVocabulary
from rulesdsl.tools.authoring.importer.words import key

_FEWEST_TO_TELL = 6  # rows, before a likeness between two columns is more than chance


def _says_lanes(column: Column) -> bool:
    found = set(map(key, column.cells))
    return not found.isdisjoint(words.LANES) and found <= {*words.LANES, *words.ORDINARY}


def _are_tour_values(figures: list[Column]) -> bool:
    """As on the cards: the points, a smaller value, and a penalty that is larger than both."""
    if len(figures) != 3 or len({len(column.cells) for column in figures}) > 1:
        return False
    rows = zip(*([abs(number(cell) or 0) for cell in column.cells] for column in figures), strict=True)
    return all(reduced < points < penalty for points, reduced, penalty in rows)


class ColumnReader:
    """`scopes` are the names of this list in --column; messages use the first."""

    def __init__(
        self, vocabulary: ListVocabulary, scopes: Sequence[str], known: KnownMap, hints: Hints, report: ImportReport
    ) -> None:
        self._vocabulary, self._scopes, self._map, self._hints, self._report = vocabulary, scopes, known, hints, report
        self._noun = vocabulary.noun
        self._known: list[Column] = []
        self._open: list[Column] = []
        self._told: set[int] = set()

    def read(self, layout: SheetLayout) -> list[Column]:
        has_header = layout.header is not None
        self._read_headings(layout)
        self._drop_captions()
        if self._noun == "route":
            self._read_route_words(has_header)
        self._read_tag_words()
        self._read_names(has_header)
        for column in self._open[:]:
            if reason := self._why_spare(column):
                self._settle(column, ColumnMeaning("ignore", reason))
        if not has_header:
            self._read_figures()
        ColumnQuestions(self._vocabulary, self._known, self._open, self._map, self._hints, self._report).ask(has_header)
        return sorted(self._known + self._open)

    def _read_headings(self, layout: SheetLayout) -> None:
        header = layout.header
        headings = {cell.casefold() for cell in header.cells} if header else set()
        for place in range(max(len(row.cells) for row in [*layout.rows, header or layout.rows[0]])):
            by_row, heading = [row.cell(place) for row in layout.rows], header.cell(place) if header else ""
            letter = letter_of(place)
            names = [heading or f"column {letter}"] if letter.casefold() in headings else [letter, heading]
            column = Column(place, heading, by_row, [*filter(None, by_row)], IGNORE, f"{self._scopes[0]}:{names[0]}")
            if hint := self._hints.column(self._scopes, [name for name in names if name]):
                self._told.add(place)
                self._known.append(column._replace(meaning=self._meaning_told(hint, column)))
            elif meaning := self._meaning_headed(column):
                self._known.append(column._replace(meaning=meaning))
            elif column.cells and header and place >= len(header.cells):
                self._report.ask(
                    f"{quoted(column.cells[0])} is in {column}, past the end of the header",
                    [],
                    *(row.number for row in layout.rows if row.cell(place)),
                    otherwise="put quotes around a name or number that holds the separator; "
                    f"or, if it is only a note, leave the column out with {column.read_as('ignore')[0]}",
                )
            elif column.cells:
                self._open.append(column)

    def _meaning_headed(self, column: Column) -> ColumnMeaning | None:
        meaning = self._vocabulary.heading(column.heading)
        if meaning is None:
            return None
        if self._noun == "route" and meaning.role in ("kind", "tags") and _says_lanes(column):
            return ColumnMeaning("double")
        if meaning.role == "dead-end" and not column.is_flags:  # "Country" may say which one a city is in
            return None
        if meaning.role == "shows" and not self._vocabulary.base.tokens:
            return None
        if meaning.role in ("crosses", "region") and column.is_flags:
            return None
        return None if meaning.role == "crosses" and column.is_figures else meaning

    def _meaning_told(self, hint: Hint, column: Column) -> ColumnMeaning:
        word, _, name = hint.meaning.lower().partition(":")
        if word == "ignore":
            return ColumnMeaning("ignore", "as asked")
        if word in ("tag", "number"):
            name = words.as_name(name or column.heading or f"column {letter_of(column.place)}")
            if not is_word(name):
                raise CannotRun(
                    f"{hint}: a {word} is named by its column's heading, which must start with a letter; "
                    f"or name it, as in {column.read_as(f'{word}:icy')[0]}"
                )
            return ColumnMeaning(word, name)
        if meaning := self._vocabulary.heading(hint.meaning):
            return meaning._replace(name="any") if meaning.role == "tags" else meaning
        ends = () if self._noun == "city" else ("from", "to")
        choices = listed([*ends, *self._vocabulary.roles, "tag", "number", "ignore"], "or")
        raise CannotRun(
            f"{hint}: a column of {LISTS[self._noun]} can be {choices}. "
            f'To mean a column of another list, name the list, as in "routes:{hint.subject.rpartition(":")[2]}"'
        )

    def _drop_captions(self) -> None:
        """A "Name" or "Route" column beside the two ends is the row's caption, and ids beside names are no cities."""
        ends = [column for column in self._having("city") if column.meaning.order]
        named = [column for column in ends if column.is_names]
        for column in self._known[:]:
            is_name = column.meaning == ColumnMeaning("city") and key(column.heading) == "name"
            is_list = column.meaning.role == "cities" and not column.mostly(lambda cell: number(cell) is None)
            repeats = column.meaning.role == "cities" and self._noun == "route"
            if column.place in self._told:
                continue
            if is_list or (len(ends) > 1 and (is_name or repeats)):
                self._known.remove(column)
                self._open += [column._replace(meaning=IGNORE)] if column.cells else []
            elif len(named) > 1 and column in ends and column.is_figures:
                self._known[self._known.index(column)] = column._replace(meaning=ColumnMeaning("ignore", "an id"))

    def _read_route_words(self, has_header: bool) -> None:
        """Colors and kinds show what they are. Leaving them out would make every route gray, or of one kind."""
        colors, kinds = self._vocabulary.colors, self._vocabulary.kinds
        for column in self._open[:]:
            ends = len(self._having("city")) + sum(each.place < column.place for each in self._open)
            is_lettered = ends >= 2 and column.mostly(lambda cell: len(cell) == 1 and cell.isalpha())
            is_named = column.mostly(lambda cell: all(key(part) in colors for part in cell.split("/")))
            is_colors = (is_named or (is_lettered and not has_header)) and not column.is_flags
            if is_colors and not (has_header and self._having("color")):
                self._settle(column, ColumnMeaning("color"))
            elif column.mostly(lambda cell: key(cell) in kinds) and not self._having("kind"):
                self._settle(column, ColumnMeaning("kind"))
            elif _says_lanes(column):
                self._settle(column, ColumnMeaning("double"))

    def _read_tag_words(self) -> None:
        tags = self._vocabulary.tags
        for column in self._open[:]:
            found = {key(part) for cell in set(column.cells) for part in words.split(cell, tags)}
            if not found.isdisjoint(tags) and found <= {*tags, *words.ORDINARY}:
                self._settle(column, ColumnMeaning("tags"))

    def _read_names(self, has_header: bool) -> None:
        texts = [column for column in self._open if column.is_names]
        cities = [column for column in texts if column.mostly(self._map.cities.__contains__)]
        if self._noun == "city":
            if not self._having("name") and 1 in (len(texts), len(cities)):
                self._settle(texts[0] if len(texts) == 1 else cities[0], ColumnMeaning("name"))
            return
        figures = [column for column in self._open if column.is_figures]
        if self._noun == "ticket" and not has_header and len(texts) > 2 and _are_tour_values(figures):
            for column in texts:
                self._settle(column, ColumnMeaning("city"))
            for column, role in zip(figures, ("points", "reduced", "penalty"), strict=True):
                self._settle(column, ColumnMeaning(role))
        elif not self._having("cities"):
            wanted = 2 - len(self._having("city"))
            for column in next((each for each in (texts, cities) if len(each) == wanted), []):
                self._settle(column, ColumnMeaning("city"))

    def _why_spare(self, column: Column) -> str:
        """Why it can't matter in play, if that is plain."""
        rows = len(column.by_row)
        if not column.heading and self._is_row_count(column):
            return "it counts the rows"
        if words.ID.intersection(words.parts(column.heading)) and not self._lacks_names():
            return "an id"
        if column.is_all_no:
            return "it marks nothing"
        if rows >= _FEWEST_TO_TELL and column.is_figures and self._noun != "city":
            for end in self._having("city"):
                is_proven = rows - len(set(end.by_row)) >= _FEWEST_TO_TELL <= len(set(end.by_row))
                if is_proven and column.follows(end) and end.follows(column):
                    return f"it goes with the city in {end}"
        return ""

    def _lacks_names(self) -> bool:
        return not (self._having("name") or self._having("cities") or len(self._having("city")) > 1)

    def _is_row_count(self, column: Column) -> bool:
        counts = list(map(whole, column.cells))
        is_first = column.place == min(each.place for each in self._known + self._open)
        has_other_figures = any(each.is_figures for each in self._known + self._open if each is not column)
        is_run = any(all(count == step for step, count in enumerate(counts, start)) for start in (0, 1))
        return is_first and has_other_figures and len(counts) > 2 and is_run

    def _read_figures(self) -> None:
        figures = [column for column in self._open if column.is_figures]
        if self._noun != "city":
            if len(figures) == 1 and not self._having(AMOUNTS[self._noun]):
                self._settle(figures[0], ColumnMeaning(AMOUNTS[self._noun]))
        elif len(figures) == 2:
            # Only a longitude goes past 90 degrees, and pixels are never negative.
            low, high = sorted((max(map(abs, column.figures)), column) for column in figures)
            values = [value for column in figures for value in column.figures]
            is_from_a_corner = 0 <= min(values) < 15 and max(values) <= 100  # as are hundredths of a picture
            if low[0] <= 90 < high[0] <= 180 and any(v < 0 or v % 1 for v in values) and not is_from_a_corner:
                self._settle(low[1], ColumnMeaning("lat"))
                self._settle(high[1], ColumnMeaning("lon"))

    def _having(self, role: str) -> list[Column]:
        return [column for column in self._known if column.meaning.role == role]

    def _settle(self, column: Column, meaning: ColumnMeaning) -> None:
        self._open.remove(column)
        self._known.append(column._replace(meaning=meaning))
