"""Text whose cells are set apart by spaces, though a name may hold spaces too."""

import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.names import quoted, tidy
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.numerals import number
from rulesdsl.tools.authoring.importer.report import rows_text
from rulesdsl.tools.authoring.importer.sheets import Row, Sheet
from rulesdsl.tools.authoring.importer.vocabulary import ListVocabulary
from rulesdsl.tools.authoring.importer.words import key

_WORD = re.compile(r'"[^"]*"|\S+')
_MOST_WORDS = 40
_BETWEEN = re.compile(r" (?:[-–—→]|--|<?->|to) ")
_COMMENT = ("#", "//")


def is_spaced(text: str, separator: str, noun: str) -> bool:
    """Whether most lines have a figure between spaces, and `separator` is at most a part of some cell."""
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith(_COMMENT)]
    figured = [line for line in lines if re.search(r"\d", line)]
    spaced = [
        line
        for line in figured
        if len(found := line.split()) > 2
        and sum(number(word) is not None for word in found) > (noun == "city")
        and not re.search(rf"\s[{separator}]|[{separator}]\s|\t" if separator != "\t" else r"\t", line)
        and (separator not in line or any(number(word) is not None for word in line.split(separator)[0].split()[1:]))
        and line.count(separator) <= (2 if noun == "city" else 1)
    ]
    return len(spaced) * 2 > len(figured) and len(spaced) * 4 > len(lines)


def spaced_sheet(path: Path, text: str, encoding: str, vocabulary: ListVocabulary, cities: Collection[str]) -> Sheet:
    lines = {count: line.strip() for count, line in enumerate(text.split("\n"), 1) if line.strip()}
    comments = [Row(count, (tidy(lines.pop(count)),)) for count in list(lines) if lines[count].startswith(_COMMENT)]
    wide = [Row(count, tuple(map(tidy, re.split(r"\s{2,}", line)))) for count, line in lines.items()]
    widths = {len(row.cells) for row in wide if _has_figure(row)}
    notes: tuple[str, ...] = ()
    if len(widths) == 1 and min(widths) > 2 and not any(re.search(r" [\d.-]+$|^[\d.-]+ ", c) for c in wide[-1].cells):
        rows = list(map(_unquoted, wide))
    else:
        rows = [Row(count, tuple(map(tidy, _WORD.findall(line)))) for count, line in lines.items()]
        long = [row.number for row in rows if len(row.cells) > _MOST_WORDS and _has_figure(row)][:1]
        if long and len({len(row.cells) for row in rows[1:]}) > 1:
            raise CannotRun(f"{path} {rows_text(long)} has too many words for a list; put commas between its cells")
        rows, names = _without_city_list(rows) if vocabulary.noun != "city" else (rows, [])
        notes = (f"left out the list of {len(names)} cities above the rows",) if names else ()
        rows = _joined(path, _without_keyword(rows), vocabulary, {*cities, *names})
    rows = [row for row in rows if row.filled]
    return Sheet(path.name, "", sorted(rows + comments), f"{encoding}, separated by spaces", notes=notes)


def _has_figure(row: Row) -> bool:
    return len(row.cells) > 1 and any(number(cell) is not None for cell in row.cells)


def _without_city_list(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """Files for programs often name the cities first, one on each line, perhaps after their count."""
    start = next((at for at, row in enumerate(rows) if _has_figure(row)), 0)
    names = [" ".join(row.cells) for row in rows[:start] if number(row.cells[0]) is None]
    below = " " + " ".join(cell for row in rows[start:] for cell in row.cells) + " "
    if len(names) > 2 and sum(f" {name} " in below for name in names) * 10 >= len(names) * 8:
        return rows[start:], names
    return rows, []


def _without_keyword(rows: list[Row]) -> list[Row]:
    """Each line may start by saying what it is, as in "ROUTE Lund Ystad 3"."""
    starts = {key(row.cells[0]) for row in rows}
    if len(rows) > 1 and len(starts) == 1 and f"{min(starts)}s" in words.LIST_TITLES:
        return [row._replace(cells=row.cells[1:]) for row in rows if any(row.cells[1:])]
    return rows


def _joined(path: Path, rows: list[Row], vocabulary: ListVocabulary, known: set[str]) -> list[Row]:
    """With each name in one cell. Rows are matched to the commonest order of names, figures and known words."""
    plain = {*vocabulary.colors, *vocabulary.kinds, *vocabulary.tags, *words.YES, *words.NO} - {"-", "–"}
    plain = plain if vocabulary.noun == "route" else {*vocabulary.tags, "yes", "no", "true", "false"}

    def sort_of(word: str) -> str:
        if number(word) is not None:
            return "f"
        return "w" if all(key(part) in plain for part in re.split("[/,]", word)) else "n"

    sorts = {row: "".join(map(sort_of, row.cells)) for row in rows if _has_figure(row)}
    if not sorts:
        return rows
    shape = Counter(re.sub("n+", "n", each) for each in sorts.values()).most_common(1)[0][0]
    is_pair_in_one = vocabulary.noun != "city" and shape.count("n") == 1
    is_even = len(set(map(len, sorts.values()))) == 1
    most_names = 1 if vocabulary.noun == "city" else 2
    fewest_names = min(each.count("n") for each in sorts.values())
    has_dashes = any(_BETWEEN.search(" ".join(row.cells)) for row in sorts)
    if is_even and not has_dashes and (fewest_names <= most_names):
        spans = {tuple(match.span() for match in re.finditer("f", each)) for each in sorts.values()}
        if len(spans) == 1:
            return [_unquoted(row) for row in rows]
    if shape.count("n") > 3:
        raise CannotRun(f"{path}: its words can't be told apart as cells; put commas between the cells")
    pattern = re.compile("".join({"n": "([nw]+?)", "f": "(f)", "w": "([nw])"}[sort] for sort in shape) + "([fw]*)")
    cells: dict[Row, list[list[str]]] = {}
    for row, each in sorts.items():
        match = pattern.fullmatch(each)
        runs = (
            [match.span(at + 1) for at in range(len(shape))] if match else [m.span() for m in re.finditer("n+|.", each)]
        )
        cells[row] = [list(row.cells[a:b]) for a, b in runs] + [[word] for word in row.cells[runs[-1][1] :]]
    if is_pair_in_one:
        _part_pairs(path, cells, shape.index("n"), known)
    return [
        _unquoted(row._replace(cells=tuple(map(" ".join, cells[row]))) if row in cells else _aside(row, vocabulary))
        for row in rows
    ]


def _aside(row: Row, vocabulary: ListVocabulary) -> Row:
    """A line with no figure is a header, or else one piece of text."""
    is_header = sum(vocabulary.heading(cell) is not None for cell in row.cells) > 1
    return row if is_header else row._replace(cells=(" ".join(row.cells),))


def _unquoted(row: Row) -> Row:
    return row._replace(cells=tuple(map(_bare, row.cells)))


def _bare(cell: str) -> str:
    """Without the quotes around it. Those around a part of it belong to the name."""
    return cell if cell.count('"') == 2 and (cell[0] == '"') != (cell[-1] == '"') else cell.strip('"')


def _part_pairs(path: Path, cells: dict[Row, list[list[str]]], place: int, known: set[str]) -> None:
    """Parts "Salt Lake City Las Vegas" where just one way gives a city that other rows name."""
    waiting = {row: runs[place] for row, runs in cells.items() if place < len(runs) and len(runs[place]) > 1}
    while waiting:
        before = len(waiting)
        for row, run in list(waiting.items()):
            ways = [(" ".join(run[:at]), " ".join(run[at:])) for at in range(1, len(run))]
            if len(dashed := _BETWEEN.split(" ".join(run))) == 2:
                ways = [(dashed[0], dashed[1])]
            counts = [sum(_bare(name) in known for name in way) for way in ways]
            if counts.count(max(counts)) == 1:
                way = ways[counts.index(max(counts))]
                known.update(_bare(name) for name in way)
                cells[row][place : place + 1] = [[name] for name in way]
                del waiting[row]
        if len(waiting) == before:
            example = quoted(" ".join(next(iter(waiting.values()))))
            raise CannotRun(
                f"{path} {rows_text(row.number for row in waiting)}: its cells are separated by spaces, and "
                f"{example} could be parted into two cities in several ways; put quotes around names of several words"
            )
