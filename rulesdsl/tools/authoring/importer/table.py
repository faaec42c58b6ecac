"""One list whose columns are known, and the reading of its cells."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

from rulesdsl.common.diagnostics.suggest import nearest
from rulesdsl.common.text import listed
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.model.names import is_word, quoted
from rulesdsl.tools.authoring.importer import numerals, words
from rulesdsl.tools.authoring.importer.columns import Column
from rulesdsl.tools.authoring.importer.hints import Answer, Hints, answer
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.sheets import DATE, UNCALCULATED, Row
from rulesdsl.tools.authoring.importer.vocabulary import ListVocabulary, bundled_base_with_kind
from rulesdsl.tools.authoring.importer.words import key

# Between the cities in one cell. The first that a cell has is the one used, since names hold dashes and commas.
_CITY_SEPARATORS = (r"<?[-=]*>|[→↔⇒]", r"[;|]", r" [-–—] |--|[–—]", r" / ", r" to ", r",", r"/", r"-")
MOST_LANES = 9
_COUNTS = frozenset(map(str, range(100)))
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")


class Labels(NamedTuple):
    kinds: tuple[str, ...]
    tags: tuple[str, ...]
    numbers: tuple[tuple[str, int], ...]

    @property
    def fields(self) -> dict[str, Value]:
        both: dict[str, Value] = {"tags": self.tags, "numbers": dict(self.numbers)}
        return {name: value for name, value in both.items() if value}


def split_cities(joined: str, known: Collection[str]) -> list[str]:
    splits = [[part.strip() for part in re.split(between, joined)] for between in _CITY_SEPARATORS]
    splits = [parts for parts in splits if len(parts) > 1 and all(parts)]
    sure = [parts for parts in [[joined], *splits] if all(part in known for part in parts)]
    return next(iter(sure + splits), [joined])


class SheetTable:
    """A cell that can't be read is reported and gives a placeholder, so that one run finds every such cell."""

    def __init__(
        self,
        rows: list[Row],
        columns: list[Column],
        vocabulary: ListVocabulary,
        scopes: Sequence[str],
        hints: Hints,
        report: ImportReport,
    ) -> None:
        self.rows, self.columns, self.vocabulary, self.hints, self.report = rows, columns, vocabulary, hints, report
        self.scopes = scopes  # its names in options; messages use the first
        self.shared_tags: list[str] = []  # of every row
        self._counting = [column.place for column in columns if self._gives_number(column)]

    def having(self, role: str) -> list[Column]:
        found = (column for column in self.columns if column.meaning.role == role)
        return sorted(found, key=lambda column: column.meaning.order)

    def text(self, row: Row, role: str) -> str:
        """The row's cell in the one column with this role."""
        columns = self.having(role)
        return row.cell(columns[0].place) if columns else ""

    def name(self, row: Row, text: str) -> str:
        if text == UNCALCULATED or text.startswith(DATE) or _SPREADSHEET_ERROR.fullmatch(text):
            self.unreadable(row, text, "a city", "mend the formula")
        elif any(unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffd\ufffe\uffff" for char in text):
            self.report.stop(f"{quoted(text)} holds a character that is no letter or sign", "retype it", row.number)
        return text

    def cities(self, row: Row, known: Collection[str] = ()) -> list[str]:
        """Those of a route or ticket, in order."""
        names: list[str] = []
        for cell in filter(None, (row.cell(column.place) for column in self.having("city"))):
            parts = split_cities(cell, known)
            names += parts if all(part in known for part in parts) else [cell]
        if joined := self.text(row, "cities"):
            names = split_cities(joined, known) if len(names) < 2 else self._with_stops(row, names, joined, known)
        if len(names) < 2:
            self.report.stop(
                f"{quoted(', '.join(row.filled))} does not name two cities", "complete the row or delete it", row.number
            )
        return [self.name(row, name) for name in names]

    def _with_stops(self, row: Row, ends: list[str], joined: str, known: Collection[str]) -> list[str]:
        """A cell of cities beside the ends may repeat them or be a caption. It may also make the row a tour."""
        others = [part for part in split_cities(joined, known) if part not in ends]
        if not any(part in known for part in others):
            return ends
        if len(ends) == 2 and self.text(row, "reduced"):
            return [ends[0], *others, ends[1]]
        column = self.having("cities")[0]
        self.report.ask(
            f"{column} names more cities, which would make a tour",
            [column.read_as("ignore")],
            row.number,
            otherwise='give a tour its "reduced" and "penalty"',
        )
        return ends

    def whole(self, row: Row, role: str) -> int:
        text = self.text(row, role) or self.hints.empty(role)
        if not text:
            self.report.ask(f'"{role}" is empty', [answer("empty", role, "NUMBER")], row.number, otherwise="fill it in")
            return 0
        return self.whole_of(row, text, role)

    def flag(self, row: Row, column: Column) -> bool:
        text = row.cell(column.place)
        word = self.hints.value(text, ("yes", "no")) or (key(text) if numerals.number(text) is None else "")
        count = numerals.whole(text)
        if word in words.YES or count == 1 or (word and self.vocabulary.heading(text) == column.meaning):
            return True
        if not (not text or word in words.NO or word in words.ORDINARY or count == 0):
            answers = [answer("value", text, meaning) for meaning in ("yes", "no")]
            self.unreadable(row, text, f"yes or no, in {column}", "write yes or no", answers)
        return False

    def lanes(self, row: Row) -> int | None:
        """Between a route's cities in all, if a column says."""
        if any(self.flag(row, column) for column in self.having("triple")):
            return 3
        for column in self.having("lanes") + self.having("double"):
            text = row.cell(column.place)
            if key(text) in words.LANES:
                return words.LANES[key(text)]
            count = 1 if key(text) == "single" else numerals.whole(text)
            if column.meaning.role == "double" and not any((numerals.whole(cell) or 0) > 1 for cell in column.cells):
                return 2 if self.flag(row, column) else 1
            if not text:
                return 1
            if count is not None and 1 <= count <= MOST_LANES:
                return count
            self.unreadable(
                row, text, f"a number of lanes, in {column}", "write 1 for a single route and 2 for a double"
            )
        return None

    def labels(self, row: Row) -> Labels:
        kinds: list[str] = []
        tags = list(self.shared_tags)
        numbers: dict[str, int] = {}
        for column in self.columns:
            (role, name, _), text = column.meaning, row.cell(column.place)
            if role == "number":
                self._read_number(row, name, text, numbers)
            elif role == "tag" and self.counts(column) and numerals.number(text) is not None:
                self._read_number(row, self.vocabulary.counted[name], text, numbers)
            elif role in ("tag", "is-kind") and self.flag(row, column):
                (tags if role == "tag" else kinds).append(name)
            elif role in ("kind", "tags") and text:
                self._read_words(row, column, kinds, tags)
        for tag, number in self.vocabulary.counted.items():
            self._pair_up(row, tag, number, tags, numbers)
        return Labels(tuple(dict.fromkeys(kinds)), tuple(sorted(set(tags))), tuple(sorted(numbers.items())))

    def counts(self, column: Column) -> bool:
        """Whether a tag's column gives the number that goes with the tag, for want of a column of its own."""
        return column.place in self._counting

    def _gives_number(self, column: Column) -> bool:
        number = self.vocabulary.counted.get(column.meaning.name)
        return (
            number is not None
            and all(other.meaning.name != number for other in self.having("number"))
            and any(numerals.whole(cell) for cell in column.cells)
        )

    def unreadable(self, row: Row, text: str, wanted: str, help: str, answers: Sequence[Answer] = ()) -> None:
        if text == UNCALCULATED:
            help = "open the workbook in a spreadsheet program and save it again"
            self.report.stop("a formula was saved without its result", help, row.number)
        elif text.startswith(DATE):
            self.report.stop(
                f"the spreadsheet turned a cell into the date or time {text.removeprefix(DATE)}, which is not {wanted}",
                "format the cell as text, and type it again",
                row.number,
            )
        else:
            self.report.ask(f"{quoted(text)} is not {wanted}", answers, row.number, otherwise=help)

    def whole_of(self, row: Row, text: str, name: str) -> int:
        found = numerals.whole(text)
        if found is None:
            self.unreadable(row, text, f'a whole number, which "{name}" must be', "mend the cell or delete the row")
        return found or 0

    def _read_number(self, row: Row, name: str, text: str, numbers: dict[str, int]) -> None:
        text = text or self.hints.empty(name)
        if numerals.number(text) is None and key(text) in words.YES:
            told = self.hints.value(text, _COUNTS)
            if told is None:
                message = f"{quoted(text)} does not say how many {name}"
                answers = [answer("value", text, count) for count in ("1", "NUMBER")]
                self.report.ask(message, answers, row.number, otherwise="write the number")
            numbers[name] = int(told or 0)
        elif text and (numerals.number(text) is not None or key(text) not in words.NO):
            numbers[name] = self.whole_of(row, text, name)

    def _pair_up(self, row: Row, tag: str, number: str, tags: list[str], numbers: dict[str, int]) -> None:
        if tag in tags:
            if number not in numbers:
                self._read_number(row, number, "", numbers)
        elif not numbers.get(number):
            numbers.pop(number, None)
        elif not any(column.meaning.name == tag and not self.counts(column) for column in self.having("tag")):
            tags.append(tag)
        elif self.hints.empty(number) and numbers[number] == numerals.whole(self.hints.empty(number)):
            del numbers[number]
        else:
            self.report.stop(f'it has {number}, but "{tag}" says no', "make the two cells agree", row.number)

    def _read_words(self, row: Row, column: Column, kinds: list[str], tags: list[str]) -> None:
        """A cell such as "train", "tunnel" or "ship, pair"."""
        vocabulary, text = self.vocabulary, row.cell(column.place)
        fits = {*vocabulary.kinds, *vocabulary.tags, *words.ORDINARY}
        is_one = key(text) in fits or self.hints.value(text, fits)
        for part in [text] if is_one else self._labels_in(text, fits):
            word = self.hints.value(part, fits) or key(part)
            if column.meaning.role == "kind":
                word = vocabulary.kind_with_initial(word) or word
            if word in vocabulary.kinds:
                kinds.append(vocabulary.kinds[word])
                if word.removesuffix("s") != key(kinds[-1]).removesuffix("s"):
                    self.report.note(f"read {quoted(part)} as {kinds[-1]}")
            elif word in vocabulary.tags:
                tags.append(vocabulary.tags[word])
            elif column.meaning.name and word not in {*words.ORDINARY, *words.NO} and is_word(words.as_name(part)):
                tags.append(words.as_name(part))
            elif word not in {*words.ORDINARY, *words.NO}:
                self._unknown_word(row, column, part)
                if column.meaning.role == "kind" and not kinds:
                    kinds.append(part)  # so that it is not also said to have no kind

    def _labels_in(self, text: str, fits: set[str]) -> list[str]:
        return words.split(text, fits | {key(word) for word in text.split() if self.hints.value(word, fits)})

    def _unknown_word(self, row: Row, column: Column, text: str) -> None:
        vocabulary, is_kind = self.vocabulary, column.meaning.role == "kind"
        names = list(vocabulary.settings.pieces) if is_kind else vocabulary.declared_tags
        base = bundled_base_with_kind(text) if is_kind else None
        held = [vocabulary.tags[word] for word in words.parts(text) if vocabulary.tags.get(word) in names]
        near = held or list(filter(None, [vocabulary.tag_like(text) or nearest(text, names)]))
        answers = [answer("extends", "", base)] if base else [answer("value", text, name) for name in near]
        answers += [column.read_as("tags")] if is_word(words.as_name(text)) and not base else []
        has = f"({listed(names)})" if names else f"(it has none for a {vocabulary.noun})"
        wanted = f"a {'kind of route' if is_kind else 'tag'} that the base has {has}, in {column}"
        self.unreadable(row, text, wanted, "mend the cell", [*answers, column.read_as("ignore")])
