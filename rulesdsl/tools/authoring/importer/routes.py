"""Rows of routes as entries of map.yaml, the lanes of a double route gathered in one."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from rulesdsl.common.text import counted, listed
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.model.board import GRAY
from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.colors import read_colors
from rulesdsl.tools.authoring.importer.hints import answer
from rulesdsl.tools.authoring.importer.report import rows_text
from rulesdsl.tools.authoring.importer.sheets import Row
from rulesdsl.tools.authoring.importer.table import MOST_LANES, Labels, SheetTable, split_cities
from rulesdsl.tools.authoring.importer.tokens import held_tokens, shown_tokens
from rulesdsl.tools.authoring.importer.words import key
from rulesdsl.tools.authoring.yaml_writer import YamlEntry

_FEWEST_MIRRORED = 3
_GROUPS = {2: "double", 3: "triple"}


class RouteRow(NamedTuple):
    number: int
    place: int  # among the routes
    cities: tuple[str, ...]
    kind: str
    length: int
    colors: tuple[str, ...]
    lanes: int | None  # between these cities in all, if a column says
    labels: Labels
    tokens: tuple[tuple[str, int], ...]
    shows: tuple[str, ...]
    crosses: str  # as written


class ImportedRoutes(NamedTuple):
    entries: list[YamlEntry]
    rows_by_city: dict[str, list[int]]


def read_routes(table: SheetTable) -> ImportedRoutes:
    colors = read_colors(table)
    rows = [route for place, row in enumerate(table.rows) if (route := _read_row(table, row, place, colors[row]))]
    rows_by_city: dict[str, list[int]] = {}
    for row in rows:
        for city in row.cities:
            rows_by_city.setdefault(city, []).append(row.number)
    if table.report.stopped:
        return ImportedRoutes([], rows_by_city)
    groups: dict[tuple[frozenset[str], str], list[RouteRow]] = {}
    for row in _without_mirror(table, rows):
        groups.setdefault((frozenset(row.cities), row.kind), []).append(row)
    entries, sizes = [], Counter[int]()
    for group in groups.values():
        group = _with_every_lane(table, group)
        entries += _entries(table, group, _doubt(table, group), rows_by_city)
        sizes[sum(len(row.colors) for row in group)] += 1
    among = [
        counted(sizes[size], _GROUPS[size]) if size in _GROUPS else f"{sizes[size]} of {size} lanes"
        for size in sorted(sizes)
        if size > 1
    ]
    lanes = sum(size * count for size, count in sizes.items())
    table.report.summary = counted(lanes, "route") + (f", {listed(among)} among them" if among else "")
    return ImportedRoutes(entries, rows_by_city)


def _read_row(table: SheetTable, row: Row, place: int, colors: list[str]) -> RouteRow | None:
    cities = table.cities(row)
    if len(cities) > 2:
        message = f"{quoted(table.text(row, 'cities'))} could be split in several ways"
        table.report.stop(message, 'put " > " between the two cities', row.number)
    if len(cities) != 2:
        return None
    labels = table.labels(row)
    kind, length = _kind(table, row, labels), table.whole(row, "length")
    printed = (labels._replace(kinds=()), held_tokens(table, row), shown_tokens(table, row), table.text(row, "crosses"))
    return RouteRow(row.number, place, tuple(cities), kind, length, tuple(colors), table.lanes(row), *printed)


def _kind(table: SheetTable, row: Row, labels: Labels) -> str:
    kinds = list(table.vocabulary.settings.pieces)
    if len(labels.kinds) > 1:
        table.report.stop(f"it is both {listed(labels.kinds)}", "give each kind a row of its own", row.number)
    if labels.kinds:
        return labels.kinds[0]
    if told := table.vocabulary.kinds.get(key(table.hints.empty("kind"))):
        return told
    left = [kind for kind in kinds if all(kind != column.meaning.name for column in table.having("is-kind"))]
    if len(left) != 1:
        table.report.ask(
            f"no kind is given, and the base has {listed(kinds)} routes",
            [answer("empty", "kind", kind) for kind in left or kinds],
            row.number,
            otherwise='give it in a column headed "kind"',
        )
    return (left or kinds)[0]


def _without_mirror(table: SheetTable, rows: list[RouteRow]) -> list[RouteRow]:
    """A list of each city's neighbours has every route twice, once from each end, but for a slip or two."""
    plain = [row._replace(number=0, place=0) for row in rows]
    tally = Counter(plain)
    mirrors = {row: 0 if len(set(row.cities)) == 1 else tally[row._replace(cities=row.cities[::-1])] for row in tally}
    uneven = [row.number for row, each in zip(rows, plain, strict=True) if mirrors[each] != tally[each]]
    if len(tally) < 2 * _FEWEST_MIRRORED or len(uneven) * 4 > len(rows):
        return rows
    table.report.note("every route is listed from both its ends, so each such pair of rows is read as one route")
    if uneven:
        help = "each was imported; if one is a slip, take it out of map.yaml"
        table.report.warn("unlike the rest, these have no like row from the other end", help, *uneven)
    kept: set[RouteRow] = set()
    for row, count in tally.items():
        if count > mirrors[row] or (count == mirrors[row] and row._replace(cities=row.cities[::-1]) not in kept):
            kept.add(row)
    return [row for row, each in zip(rows, plain, strict=True) if each in kept]


def _with_every_lane(table: SheetTable, group: list[RouteRow]) -> list[RouteRow]:
    """A row marked as double stands for both lanes, unless the other has a row too."""
    row = group[0]
    if len(group) > 1 or len(row.colors) >= (row.lanes or 1):
        return group
    if len(row.colors) > 1:
        message = f"it has {row.lanes} lanes but {len(row.colors)} colors"
        table.report.stop(message, "give one color, or one for each lane", row.number)
    elif row.colors[0] != GRAY:
        table.report.note("gave both lanes of a double route the one color in its row", row.number)
    return [row._replace(colors=row.colors * (row.lanes or 1))]


def _doubt(table: SheetTable, group: list[RouteRow]) -> str:
    """Reports rows between the same cities that look less like a double route than like a slip."""
    first, last = group[0], group[-1]
    colors = [color for row in group for color in row.colors]
    numbers = [row.number for row in group]
    is_repeat = len({row.colors for row in group}) < len(group)
    if len(group) == 1:
        doubt = "has two colors, but is not marked as double" if len(colors) > (first.lanes or MOST_LANES) else ""
    elif len({row.length for row in group}) > 1:
        doubt = f"is listed with lengths {listed(str(row.length) for row in group)}"
    elif any(row.lanes == len(colors) for row in group):
        doubt = ""
    elif first.lanes is not None or len(colors) > max(_GROUPS):
        doubt = f"is listed {len(group)} times" if len(group) > 2 else "is listed twice"
    elif is_repeat and first.cities != last.cities:
        doubt = "is listed again in reverse"
    elif is_repeat and (
        any(colors.count(color) > 1 for color in colors if color != GRAY) or last.place - first.place >= len(group)
    ):
        doubt = f"is listed {len(group)} times" if len(group) > 2 else "is listed twice"
    else:
        doubt = ""
        if is_repeat:
            table.report.note("read a gray row and its twin below it as lanes side by side", *numbers)
    if doubt:
        table.report.warn(
            f"the route from {quoted(first.cities[0])} to {quoted(first.cities[1])} {doubt}",
            f"it was written with {len(colors)} lanes; if that is a slip, take the spare lane out of map.yaml",
            *numbers,
        )
    return f"check: {rows_text(numbers)}, it {doubt}" if doubt else ""


def _crossed(table: SheetTable, row: RouteRow, cities: Collection[str]) -> list[tuple[str, ...]]:
    pairs = [tuple(split_cities(text, cities)) for text in re.split(r"\s*[;|]\s*", row.crosses) if text]
    if key(row.crosses) in words.NO:
        return []
    if any(len(pair) != 2 for pair in pairs):
        help = 'name each by its two cities, as in "Lima > Quito; Lima > Cusco"'
        table.report.stop(f"{quoted(row.crosses)} does not name the routes that it crosses", help, row.number)
    return pairs


def _entries(table: SheetTable, group: list[RouteRow], comment: str, cities: Collection[str]) -> list[YamlEntry]:
    alike: dict[object, list[RouteRow]] = {}
    for row in group:
        alike.setdefault((row.length, row.labels, row.tokens, row.shows), []).append(row)
    entries = []
    for rows in alike.values():
        first, colors = rows[0], [color for row in rows for color in row.colors]
        fields: dict[str, Value] = {"from": first.cities[0], "to": first.cities[1]}
        if len(table.vocabulary.settings.pieces) > 1:
            fields["kind"] = first.kind
        fields |= {"length": first.length, "color": colors if len(colors) > 1 else colors[0], **first.labels.fields}
        crossed = dict.fromkeys(pair for row in rows for pair in _crossed(table, row, cities))
        more: dict[str, Value] = {"tokens": dict(first.tokens), "shows": first.shows, "crosses": list(crossed)}
        fields |= {name: value for name, value in more.items() if value}
        if len(alike) > 1:
            fields["parallel"] = True
            table.report.note("lanes that differ in more than color are marked as parallel", *(r.number for r in rows))
        entries.append(YamlEntry(fields, comment, table.report.place(*(row.number for row in rows))))
    return entries
