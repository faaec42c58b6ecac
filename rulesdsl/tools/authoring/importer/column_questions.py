"""Questions about columns. Each answer offered fits the cells, and whatever may matter in play is asked about."""

from collections.abc import Iterable
from itertools import combinations

from rulesdsl.common.text import listed
from rulesdsl.compiler.model.names import is_word
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.columns import Column
from rulesdsl.tools.authoring.importer.hints import Answer, Hints, answer, typed
from rulesdsl.tools.authoring.importer.known_map import KnownMap
from rulesdsl.tools.authoring.importer.numerals import number, whole
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.vocabulary import ListVocabulary
from rulesdsl.tools.authoring.importer.words import key

AMOUNTS = {"route": "length", "ticket": "points"}
_REPEATABLE = ("city", "color", "tags", "shows", "ignore")
_PARTNERS = {"lat": "lon", "lon": "lat", "x": "y", "y": "x"}
_RANGES = {"length": (1, 50), "points": (1, 200), "lanes": (1, 4), "copies": (1, 10), "locomotives": (0, 9)}
_MOST_IN_PLAY = 100  # a larger figure is a measurement, such as pixels or people
_MOST_SORTS = 12  # of word in a column that sorts its rows; with more, it holds notes


class ColumnQuestions:
    """`known` columns have a meaning, and `unknown` ones are left out unless a question is answered."""

    def __init__(
        self,
        vocabulary: ListVocabulary,
        known: list[Column],
        unknown: list[Column],
        board: KnownMap,
        hints: Hints,
        report: ImportReport,
    ) -> None:
        self._vocabulary, self._known, self._map, self._hints, self._report = vocabulary, known, board, hints, report
        self._noun = vocabulary.noun
        self._unasked = list(unknown)
        self._lead = ""

    def ask(self, has_header: bool) -> None:
        self._lead = "" if has_header else "there is no header, and "
        if self._noun == "city":
            self._ask_for_name()
            self._ask_for_place()
        else:
            self._ask_for_ends()
            self._ask_for_amount()
        self._ask_about_rivals()
        for column in self._unasked:
            self._ask_about(column)

    def _ask_for(self, roles: Iterable[str], readings: Iterable[Iterable[tuple[Column, str]]]) -> None:
        pairs = [list(reading) for reading in readings]
        asked = {column.place for reading in pairs for column, _ in reading}
        self._unasked = [column for column in self._unasked if column.place not in asked]
        self._report.ask(
            f"{self._lead}no column is headed " + listed((f'"{role}"' for role in roles), "or"),
            [tuple(hint for column, role in reading for hint in column.read_as(role)) for reading in pairs],
            otherwise="add a header row" if self._lead and pairs else "add such a column",
        )

    def _ask_for_name(self) -> None:
        if not self._having("name"):
            fitting = [each for each in self._unasked if each.mostly(self._map.cities.__contains__)]
            fitting = fitting or [each for each in self._unasked if each.is_names and _is_distinct(each)]
            self._ask_for(["name"], ([(column, "name")] for column in fitting))

    def _ask_for_place(self) -> None:
        axes = [column for column in self._known if column.meaning.role in _PARTNERS]
        figures = [column for column in self._unasked if column.is_figures and not column.is_flags]
        if len(axes) == 1:
            role = _PARTNERS[axes[0].meaning.role]
            self._ask_for([role], ([(column, role)] for column in figures if _fits_axis(column, role)))
        elif len(axes) == 2 and not all(_fits_axis(column, column.meaning.role) for column in axes):
            axes.sort(key=lambda column: (bool(column.heading) and column.meaning.role != "lon", column.place))
            self._report.ask(
                f"{listed(map(str, sorted(axes)))} go past 90 degrees of latitude or 360 of longitude",
                [one.read_as(first) + other.read_as(second) for (one, first), (other, second) in _places(*axes)],
                otherwise="mend the cells",
            )
        elif not axes:
            spread = [each for each in figures if len(set(each.cells)) * 2 > len(each.cells)]
            pairs = [pair for pair in combinations(spread, 2) if pair[0].place + 1 == pair[1].place]
            if readings := [reading for pair in pairs[-2:] for reading in _places(*pair)]:
                self._ask_for(dict.fromkeys(role for reading in readings for _, role in reading), readings)

    def _ask_for_ends(self) -> None:
        ends = self._having("city")
        if len(ends) > 1 or self._having("cities"):
            return
        if ends:
            role = "from" if ends[0].meaning.order > 1 else "to"
            fitting = [each for each in self._unasked if self._are_ends(ends[0], each)]
            fitting = fitting or [each for each in self._unasked if each.is_names]
            self._ask_for([role], ([(column, role)] for column in fitting))
            return
        texts = [column for column in self._unasked if column.is_names]
        if joined := [column for column in texts if column.mostly(words.BETWEEN_CITIES.search)]:
            self._ask_for(["from", "to"], ([(column, "cities")] for column in joined))
            return
        # Cities that are numbered stand side by side, and before the figures.
        pool = texts if len(texts) > 1 else [column for column in self._unasked if not column.is_flags]
        pairs = [pair for pair in combinations(pool[:20], 2) if self._are_ends(*pair)]
        pairs = pairs if len(texts) > 1 else pairs[:1]
        self._ask_for(["from", "to"], ([(one, "from"), (other, "to")] for one, other in pairs))

    def _are_ends(self, one: Column, other: Column) -> bool:
        """Whether two columns draw on one stock of names, and a row hardly ever has the same in both."""
        if self._map.cities:
            return all(column.mostly(self._map.cities.__contains__) for column in (one, other))
        same = sum(a == b for a, b in zip(one.by_row, other.by_row, strict=True))
        return not set(one.cells).isdisjoint(other.cells) and same * 10 <= len(one.by_row)

    def _ask_for_amount(self) -> None:
        role = AMOUNTS[self._noun]
        if not self._having(role) and not self._hints.empty(role):
            columns = self._unasked + self._having("lanes")  # "Tracks" may count a route's spaces
            self._ask_for([role], ([(column, role)] for column in self._amounts(columns, role)))

    def _amounts(self, columns: list[Column], role: str) -> list[Column]:
        """Those whose cells can be lengths or points. Points that follow the shortest paths rule out any others."""
        fitting = [column for column in columns if self._fits(column, role) and not _counts_rows(column)]
        fitting = [each for each in fitting if len(each.cells) * 2 > len(each.by_row) and not self._is_score(each)]
        ends = self._having("city")
        if role == "points" and len(ends) == 2:
            rows = list(zip(ends[0].by_row, ends[1].by_row, strict=True))
            verdicts = [
                self._map.follow_paths(
                    [(*row, float(number(cell) or 0)) for row, cell in zip(rows, each.by_row, strict=True)]
                )
                for each in fitting
            ]
            named = [each for each in fitting if self._vocabulary.mentions(each.heading, role)]
            following = [each for each, verdict in zip(fitting, verdicts, strict=True) if verdict]
            return following or named or [e for e, verdict in zip(fitting, verdicts, strict=True) if verdict is None]
        return sorted(fitting, key=lambda column: not self._vocabulary.mentions(column.heading, role))

    def _is_score(self, column: Column) -> bool:
        """Whether it is what the base's table gives for each route's length."""
        tables = [table.rows for table in self._vocabulary.base.tables.values()] if self._noun == "route" else []
        if lengths := self._having("length"):
            pairs = {(whole(a), whole(b)) for a, b in zip(lengths[0].by_row, column.by_row, strict=True)}
            return len(pairs) > 2 and any(pairs <= set(table.items()) for table in tables)
        found = set(column.figures)
        return max(found, default=0) > 6 and len(found) > 2 and any(found <= set(table.values()) for table in tables)

    def _ask_about_rivals(self) -> None:
        claims: dict[tuple[str, str], list[Column]] = {}
        for column in self._known:
            if column.meaning.role not in _REPEATABLE:
                claims.setdefault(column.meaning[:2], []).append(column)
        for (role, name), rivals in claims.items():
            if len(rivals) > 1:
                fitting = self._amounts(rivals, role) if role in AMOUNTS.values() else []
                if role == "name":
                    fitting = [each for each in rivals if each.mostly(self._map.cities.__contains__)]
                self._report.ask(
                    f"{listed(map(str, rivals))} could {'both' if len(rivals) == 2 else 'all'} be the {name or role}",
                    [_all_but(rivals, [kept]) for kept in fitting or rivals],
                )
        cities = self._having("city")
        if self._noun == "route" and len(cities) > 2:
            pairs = list(combinations(cities[:20], 2))
            self._report.ask(
                f"a route has two cities, but {listed(map(str, cities))} could each hold one",
                [_all_but(cities, pair) for pair in [each for each in pairs if self._are_ends(*each)] or pairs],
            )

    def _ask_about(self, column: Column) -> None:
        named = self._vocabulary.misspelt(column.heading) or self._vocabulary.mentioned(column.heading)
        if named and self._is_free(named) and self._fits(column, named):
            self._offer(column, f'may be meant as "{named}"', [named, *self._new_label(column)])
        elif self._noun == "route" and self._may_hold_colors(column):
            self._offer(column, f"({column.sample}) may hold colors", ["color"])
        elif column.is_flags:
            meanings = [*self._flag_meanings(column), *self._number_meanings(column), *self._new_label(column)]
            self._offer(column, f"({column.sample}) says yes or no, but not to what", meanings)
        elif column.is_figures:
            self._ask_about_figures(column)
        else:
            self._ask_about_words(column)

    def _ask_about_figures(self, column: Column) -> None:
        if column.heading and self._is_score(column):
            self._report.note(f"{column} is what the base scores for each length")
        elif column.is_whole_within(-_MOST_IN_PLAY, _MOST_IN_PLAY) and not (column.heading and _counts_rows(column)):
            meanings = [*self._number_meanings(column), *self._new_label(column)]
            if self._noun == "ticket" and self._lead:
                meanings[:0] = [role for role in ("reduced", "penalty") if self._is_free(role) and self._has_tours()]
            self._offer(column, f"({column.sample}) holds numbers that may matter in play", meanings)
        elif self._lead:
            self._offer(column, f"({column.sample}) could be several things", self._new_label(column))
        elif not _counts_rows(column):
            self._warn(column, "numbers", self._new_label(column))

    def _ask_about_words(self, column: Column) -> None:
        vocabulary, distinct = self._vocabulary, list(dict.fromkeys(column.cells))
        declared = vocabulary.declared_tags
        is_sorting = len(distinct) <= _MOST_SORTS and len(distinct) * 2 <= len(column.cells)
        are_labels = all(is_word(words.as_name(part)) for cell in distinct for part in words.split(cell, ()))
        meanings = ["tags"] if are_labels and len(distinct) <= _MOST_IN_PLAY else []
        meanings += ["region"] if self._noun == "city" and self._is_free("region") else []
        near = {cell: tag for cell in distinct[:_MOST_SORTS] if (tag := vocabulary.tag_like(cell))}
        held = {
            vocabulary.tags[word]
            for cell in distinct
            if cell not in self._map.cities
            for word in (words.parts(cell) if self._noun == "route" else map(key, words.split(cell, vocabulary.tags)))
            if word in vocabulary.tags and vocabulary.tags[word] in declared
        }
        is_caption = column.mostly(words.BETWEEN_CITIES.search)
        if (held or (near and is_sorting)) and not is_caption:
            values = tuple(hint for cell, tag in near.items() for hint in answer("value", cell, tag))
            self._report.ask(
                f"{self._lead}{column} ({column.sample}) may hold the base's tags: "
                + listed(sorted(held | set(near.values()))),
                [*([column.read_as("tags") + values] if "tags" in meanings else []), column.read_as("ignore")],
                otherwise="give each tag a yes/no column of its own",
            )
        elif self._lead:
            is_stop = self._noun == "ticket" and column.mostly(self._map.cities.__contains__)
            self._offer(column, f"({column.sample}) could be several things", ["via"] if is_stop else meanings)
        elif is_sorting and (len(distinct) > 1 or len(column.cells) < len(column.by_row)):
            self._warn(column, "words", meanings)

    def _may_hold_colors(self, column: Column) -> bool:
        if column.is_flags or (self._having("color") and column.heading):
            return False
        is_lettered = column.mostly(lambda cell: len(cell) == 1 and cell.isalpha())
        return is_lettered or not set(map(key, column.cells)).isdisjoint(self._vocabulary.settings.colors)

    def _flag_meanings(self, column: Column) -> list[str]:
        vocabulary = self._vocabulary
        own = ["double"] if self._noun == "route" else []
        if self._noun == "city" and (not column.heading or any(city.dead_end for city in vocabulary.base.cities)):
            own = ["dead-end"]
        kinds = list(vocabulary.settings.pieces)[1:] if self._noun == "route" and not self._having("kind") else []
        tags = vocabulary.declared_tags or ([] if column.heading else list(words.TAGS[self._noun]))
        meanings = [meaning for meaning in [*tags, *own, *kinds] if self._is_free(meaning)]
        alike = [meaning for meaning in meanings if key(meaning) in key(column.heading)]
        return alike or meanings

    def _number_meanings(self, column: Column) -> list[str]:
        if not column.is_figures:
            return []
        own = {"route": ["lanes"], "ticket": ["copies"], "city": []}[self._noun]
        own = own if len(column.cells) == len(column.by_row) and column.mostly("1".__eq__) else []
        declared = self._vocabulary.settings.numbers.get(self._noun, ())
        meanings = [*declared, *self._vocabulary.placed_tokens, *own]
        return [meaning for meaning in meanings if self._is_free(meaning) and self._fits(column, meaning)]

    def _new_label(self, column: Column) -> list[str]:
        is_counts = column.is_whole_within(-100_000, 100_000)
        what = "tag" if column.is_flags else "number" if is_counts else ""
        is_named = not column.heading or is_word(words.as_name(column.heading))
        return [what if is_named else f"{what}:{words.as_name(str(column))}"] if what else []

    def _fits(self, column: Column, word: str) -> bool:
        meaning = self._vocabulary.heading(word)
        role, name, _ = meaning or ("", "", 0)
        if role in _PARTNERS:
            return column.is_figures and _fits_axis(column, role)
        if limits := _RANGES.get(name or role):
            return column.is_whole_within(*limits) or (role == "number" and column.is_flags)
        if role in ("number", "token", "reduced", "penalty"):
            return column.is_whole_within(-100_000, 100_000)
        if role in ("tag", "double", "triple", "dead-end"):
            is_counted = name in self._vocabulary.counted and column.is_whole_within(0, 9)
            return column.is_flags or is_counted or (len(set(column.cells)) <= 2 and not column.is_figures)
        return not column.is_figures

    def _is_free(self, word: str) -> bool:
        """Whether no column gives it yet, nor the tag or number that goes with it."""
        meaning = self._vocabulary.heading(word)
        taken = {column.meaning[:2] for column in self._known}
        taken |= {("tag", tag) for tag, name in self._vocabulary.counted.items() if ("number", name) in taken}
        taken |= {("double", ""), ("lanes", "")} if self._having("lanes") or self._having("double") else set()
        for column in self._having("tag"):
            if column.meaning.name in self._vocabulary.counted and column.is_figures:
                taken.add(("number", self._vocabulary.counted[column.meaning.name]))
        return meaning is not None and meaning[:2] not in taken

    def _has_tours(self) -> bool:
        return len(self._having("city")) > 2 or bool(self._having("cities"))

    def _offer(self, column: Column, doubt: str, meanings: list[str]) -> None:
        answers = [column.read_as(meaning) for meaning in dict.fromkeys([*meanings, "ignore"])]
        self._report.ask(f"{self._lead}{column} {doubt}", answers, otherwise="add a header row" if self._lead else "")

    def _warn(self, column: Column, what: str, meanings: list[str]) -> None:
        options = listed((typed(column.read_as(meaning)) for meaning in meanings), "or")
        self._report.warn(
            f"{column} ({column.sample}) holds {what}, and was left out",
            f"to keep it, import again into a new folder with {options}" if meanings else "a game has no place for it",
        )

    def _having(self, role: str) -> list[Column]:
        return [column for column in self._known if column.meaning.role == role]


def _all_but(columns: list[Column], kept: Iterable[Column]) -> Answer:
    places = {column.place for column in kept}
    return tuple(hint for column in columns if column.place not in places for hint in column.read_as("ignore"))


def _is_distinct(column: Column) -> bool:
    return len(set(column.cells)) == len(column.cells)


def _counts_rows(column: Column) -> bool:
    figures = column.figures
    return len(figures) > 5 and _is_distinct(column) and max(figures) - min(figures) == len(figures) - 1


def _fits_axis(column: Column, axis: str) -> bool:
    most = {"lat": 90, "lon": 360}.get(axis)
    return most is None or sum(abs(figure) > most for figure in column.figures) * 10 <= len(column.figures)


def _places(one: Column, other: Column) -> list[list[tuple[Column, str]]]:
    """The ways in which two columns can be a place. Degrees have decimals, and pixels aren't negative."""
    figures = one.figures + other.figures
    axes = [("lat", "lon"), ("lon", "lat")] if any(figure % 1 or figure < 0 for figure in figures) else []
    axes = [*axes, ("y", "x") if words.parts(one.heading)[-1:] == ["y"] else ("x", "y")]
    return [[(one, a), (other, b)] for a, b in axes if _fits_axis(one, a) and _fits_axis(other, b)]
