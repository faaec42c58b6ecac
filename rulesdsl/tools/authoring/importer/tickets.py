"""Rows of tickets and tours as entries of tickets.yaml."""

import re
from collections import Counter
from collections.abc import Collection
from typing import cast

from rulesdsl.common.text import counted
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import numerals
from rulesdsl.tools.authoring.importer.hints import answer
from rulesdsl.tools.authoring.importer.known_map import KnownMap
from rulesdsl.tools.authoring.importer.sheets import Row
from rulesdsl.tools.authoring.importer.table import SheetTable
from rulesdsl.tools.authoring.yaml_writer import YamlEntry

_Fields = dict[str, Value]


def read_tickets(table: SheetTable, known: KnownMap) -> tuple[list[YamlEntry], list[YamlEntry]]:
    """The simple tickets, and the tours: those with three cities or more."""
    tickets: list[tuple[list[int], _Fields]] = []
    for row in table.rows:
        if fields := _choice_in_a_cell(table, row, known.cities) or _ticket(table, row, known.cities):
            copies = table.whole(row, "copies") if table.text(row, "copies") else 1
            fields |= ({"copies": copies} if copies != 1 else {}) | table.labels(row).fields
            tickets.append(([row.number], fields))
    if _are_choices(table, [fields for _, fields in tickets], known):
        tickets = _gathered(table, tickets)
    entries = [YamlEntry(fields, source=table.report.place(*rows)) for rows, fields in tickets]
    simple, tours = ([entry for entry in entries if name in entry.fields] for name in ("from", "cities"))
    counts = (
        (sum(cast(int, e.fields.get("copies", 1)) for e in each), noun)
        for each, noun in ((simple, "ticket"), (tours, "tour"))
    )
    table.report.summary = " and ".join(counted(count, noun) for count, noun in counts if count)
    return simple, tours


def _ticket(table: SheetTable, row: Row, known: Collection[str]) -> _Fields | None:
    cities = table.cities(row, known)
    if len(cities) < 2:
        return None
    points = table.whole(row, "points")
    if len(cities) == 2:
        _check_no_tour_values(table, row, points)
        return {"from": cities[0], "to": cities[1], "points": points}
    reduced, penalty = table.whole(row, "reduced"), table.whole(row, "penalty")
    if penalty < 0:
        table.report.note("read a negative penalty as the points that are lost", row.number)
    return {"cities": cities, "points": points, "reduced": reduced, "penalty": abs(penalty)}


def _choice_in_a_cell(table: SheetTable, row: Row, known: Collection[str]) -> _Fields | None:
    """Ends written "France or Italia", with one figure for all or one for each, as in "5/8"."""
    cells = [cell for column in table.having("city") if (cell := row.cell(column.place))]
    if len(cells) != 2 or cells[1] in known:
        return None
    is_tour = table.text(row, "reduced") or table.text(row, "penalty")
    ends = re.split(r",? or " if is_tour else r",? or |\s*[/|]\s*|, (?=.* or )", cells[1])
    if len(ends) < 2 or not any(end in known for end in ends):
        return None
    table.report.note("read several ends in one cell as a choice of ends", row.number)
    figures = re.split(r"\s*(?:[/|;]|,? or |, )\s*", table.text(row, "points"))
    if len(figures) != len(ends):
        return {"from": cells[0], "to": ends, "points": table.whole(row, "points")}
    return {
        "from": cells[0],
        "to": {e: table.whole_of(row, text, "points") for e, text in zip(ends, figures, strict=True)},
    }


def _are_choices(table: SheetTable, tickets: list[_Fields], known: KnownMap) -> bool:
    """A list in which each city has several rows, all to dead ends, may have a row for each end of one card."""
    if told := table.hints.rows(table.scopes, ("choices", "separate")):
        return told == "choices"
    starts = Counter(fields.get("from") for fields in tickets)
    if starts and min(starts.values()) > 1 and all(str(fields.get("to")) in known.dead_ends for fields in tickets):
        table.report.ask(
            "every row ends at a dead end, so the rows from one city may be one ticket with a choice of ends",
            [answer("rows", table.scopes[0], meaning) for meaning in ("choices", "separate")],
        )
    return False


def _gathered(table: SheetTable, tickets: list[tuple[list[int], _Fields]]) -> list[tuple[list[int], _Fields]]:
    groups: dict[object, list[tuple[int, _Fields]]] = {}
    for place, ([number], fields) in enumerate(tickets):
        groups.setdefault(fields["from"] if isinstance(fields.get("to"), str) else place, []).append((number, fields))
    gathered = []
    for group in groups.values():
        rows, first = [number for number, _ in group], group[0][1]
        if len(group) > 1:
            ends = {str(fields["to"]): fields["points"] for _, fields in group}
            rests = [{name: value for name, value in f.items() if name not in ("to", "points")} for _, f in group]
            if len(ends) < len(group) or any(rest != rests[0] for rest in rests):
                message = f"the choices from {quoted(str(first['from']))} repeat an end, or differ in copies or tags"
                table.report.stop(message, "make them agree, or put each ticket's rows in a list of its own", *rows)
            first = {"from": first["from"], "to": ends} | rests[0]
        gathered.append((rows, first))
    return gathered


def _check_no_tour_values(table: SheetTable, row: Row, points: int) -> None:
    """Lists that mix tickets with tours often repeat a simple ticket's points in these columns, which loses nothing."""
    for role in "reduced", "penalty":
        text = table.text(row, role)
        if abs(numerals.number(text) or 0) not in (0, points):
            table.report.ask(
                f'a ticket of two cities has a "{role}" value that differs from its points; only a tour can',
                [table.having(role)[0].read_as("ignore")],
                row.number,
                otherwise="add the missing city, or empty the cell",
            )
