"""Rows of tickets and tours as entries of tickets.yaml."""

from collections.abc import Collection

from rulesdsl.common.text import counted
from rulesdsl.common.yaml_text import Value
from rulesdsl.tools.authoring.importer import numerals
from rulesdsl.tools.authoring.importer.sheets import Row
from rulesdsl.tools.authoring.importer.table import SheetTable
from rulesdsl.tools.authoring.yaml_writer import YamlEntry


def read_tickets(table: SheetTable, known_cities: Collection[str]) -> tuple[list[YamlEntry], list[YamlEntry]]:
    """The simple tickets, and the tours: those with three cities or more."""
    simple: list[YamlEntry] = []
    tours: list[YamlEntry] = []
    for row in table.rows:
        cities = table.cities(row, known_cities)
        if len(cities) < 2:
            continue
        points = table.whole(row, "points")
        fields: dict[str, Value]
        if len(cities) == 2:
            fields = {"from": cities[0], "to": cities[1], "points": points}
            _check_no_tour_values(table, row, points)
        else:
            reduced, penalty = table.whole(row, "reduced"), table.whole(row, "penalty")
            if penalty < 0:
                table.report.note("read a negative penalty as the points that are lost", row.number)
            fields = {"cities": cities, "points": points, "reduced": reduced, "penalty": abs(penalty)}
        entry = YamlEntry(fields | table.labels(row).fields, source=table.report.place(row.number))
        (simple if len(cities) == 2 else tours).append(entry)
    counts = ((len(simple), "ticket"), (len(tours), "tour"))
    table.report.summary = " and ".join(counted(count, noun) for count, noun in counts if count)
    return simple, tours


def _check_no_tour_values(table: SheetTable, row: Row, points: int) -> None:
    """Lists that mix tickets with tours often repeat a simple ticket's points in these columns, which loses nothing."""
    for role in "reduced", "penalty":
        text = table.text(row, role)
        if abs(numerals.number(text) or 0) not in (0, points):
            table.report.stop(
                f'a ticket of two cities has a "{role}" value that differs from its points; only a tour can',
                "add the missing city, empty the cell, "
                f"or leave the column out with {table.column_option(table.having(role)[0], 'ignore')}",
                row.number,
            )
