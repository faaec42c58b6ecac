"""The cities of map.yaml: from their own list, or else from the routes."""

from collections.abc import Mapping

from rulesdsl.common.text import counted
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import numerals
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.sheets import Row
from rulesdsl.tools.authoring.importer.table import SheetTable
from rulesdsl.tools.authoring.importer.words import key
from rulesdsl.tools.authoring.yaml_writer import YamlEntry


def cities_on_routes(rows_by_city: Mapping[str, list[int]], report: ImportReport) -> list[YamlEntry]:
    """By name. Of two spellings of one name the rarer comes second, which is the one that lint points at."""
    names = sorted(rows_by_city, key=lambda name: (key(name), -len(rows_by_city[name]), name))
    return [YamlEntry({"name": name}, source=report.place(*rows_by_city[name])) for name in names]


def read_cities(table: SheetTable) -> list[YamlEntry]:
    axes = ("lat", "lon") if table.having("lat") else ("x", "y")
    if table.having("lat") and table.having("x"):
        table.report.stop(
            "a city has one place, but there are columns for both lat and lon, and x and y",
            "leave one pair out, as in "
            + " ".join(table.column_option(column, "ignore") for column in table.having("x") + table.having("y")),
        )
    texts = [cell for axis in axes for column in table.having(axis) for cell in column.cells]
    has_decimal_commas = axes[0] == "lat" or any("," in text and not numerals.may_be_thousands(text) for text in texts)
    entries = []
    for row in table.rows:
        name = table.name(row, table.text(row, "name"))
        if not name:
            message = f"{quoted(', '.join(row.filled))} does not name a city"
            table.report.stop(message, "complete the row or delete it", row.number)
            continue
        fields = {"name": name, **_place(table, row, axes, has_decimal_commas), **table.labels(row).fields}
        entries.append(YamlEntry(fields, source=table.report.place(row.number)))
    table.report.summary = counted(len(entries), "city", "cities")
    return entries


def _place(table: SheetTable, row: Row, axes: tuple[str, str], has_decimal_commas: bool) -> dict[str, Value]:
    texts = {axis: table.text(row, axis) for axis in axes}
    if not any(texts.values()):
        if table.having(axes[0]):
            table.report.note("a city with no place is laid out automatically", row.number)
        return {}
    place: dict[str, Value] = {}
    for axis, text in texts.items():
        found = numerals.coordinate(text, axis)
        if not text:
            table.report.stop(f'"{axis}" is empty', f"give both {' and '.join(axes)}, or neither", row.number)
        elif found is None:
            table.unreadable(row, text, f'a number, which "{axis}" must be', "write it as in 48.85 or -2,35")
        elif numerals.may_be_thousands(text) and not has_decimal_commas:
            table.report.stop(
                f"{quoted(text)} could be {text.replace(',', '')} or {text.replace(',', '.')}",
                "save the numbers without separators for thousands, or with a decimal point",
                row.number,
            )
        else:
            place[axis] = int(found) if found == int(found) else float(found)
    return place
