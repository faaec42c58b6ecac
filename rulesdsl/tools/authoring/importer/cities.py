"""The cities of map.yaml: from their own list, or else from the routes."""

from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import cast

from rulesdsl.common.text import counted, listed
from rulesdsl.common.yaml_text import Value
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import quoted
from rulesdsl.tools.authoring.importer import numerals
from rulesdsl.tools.authoring.importer.report import ImportReport
from rulesdsl.tools.authoring.importer.sheets import Row
from rulesdsl.tools.authoring.importer.table import SheetTable
from rulesdsl.tools.authoring.importer.tokens import held_tokens, shown_tokens
from rulesdsl.tools.authoring.importer.words import key
from rulesdsl.tools.authoring.yaml_writer import YamlEntry


def cities_on_routes(rows_by_city: Mapping[str, list[int]], report: ImportReport) -> list[YamlEntry]:
    """By name. Of two spellings of one name the rarer comes second, which is the one that lint points at."""
    names = sorted(rows_by_city, key=lambda name: (key(name), -len(rows_by_city[name]), name))
    return [YamlEntry({"name": name}, source=report.place(*rows_by_city[name])) for name in names]


def read_cities(table: SheetTable, flips_y: bool) -> list[YamlEntry]:
    axes = ("lat", "lon") if table.having("lat") else ("x", "y")
    if table.having("lat") and table.having("x"):
        pairs = (table.having("x") + table.having("y"), table.having("lat") + table.having("lon"))
        table.report.ask(
            "a city has one place, but there are columns for both lat and lon, and x and y",
            [tuple(hint for column in pair for hint in column.read_as("ignore")) for pair in pairs],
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
        fields = {"name": name, **_place(table, row, axes, has_decimal_commas), **_features(table, row)}
        entries.append(YamlEntry(fields, source=table.report.place(row.number)))
    table.report.summary = counted(len(entries), "city", "cities")
    if placed := [entry for entry in entries if "y" in entry.fields]:
        top = (max if flips_y else min)(placed, key=lambda entry: cast(float, entry.fields["y"]))
        way, advice = ("upwards", "") if flips_y else ("downwards", "; if it belongs at the bottom, add --flip-y")
        table.report.note(f"y is read as growing {way}, so {quoted(str(top.fields['name']))} is at the top{advice}")
    return _flipped(entries) if flips_y else entries


def _flipped(entries: list[YamlEntry]) -> list[YamlEntry]:
    heights = {place: Decimal(str(entry.fields["y"])) for place, entry in enumerate(entries) if "y" in entry.fields}
    both = min(heights.values(), default=0) + max(heights.values(), default=0)
    return [
        entry._replace(fields={**entry.fields, "y": _plain(both - heights[place])}) if place in heights else entry
        for place, entry in enumerate(entries)
    ]


def _plain(figure: Decimal) -> int | float:
    return int(figure) if figure == int(figure) else float(figure)


def _features(table: SheetTable, row: Row) -> dict[str, Value]:
    labels, region = table.labels(row), table.name(row, table.text(row, "region"))
    if region and (tag := table.hints.value(region, table.vocabulary.tags)):
        labels = labels._replace(tags=tuple(sorted({*labels.tags, table.vocabulary.tags[tag]})))
    if numerals.number(region) is not None:
        region = f"{table.having('region')[0].heading.capitalize() or 'Region'} {region}"
    features: dict[str, Value] = {
        "dead-end": any(table.flag(row, column) for column in table.having("dead-end")),
        "region": region,
        **labels.fields,
        "tokens": dict(held_tokens(table, row)),
        "shows": shown_tokens(table, row),
    }
    return {name: value for name, value in features.items() if value}


def regions_of(cities: list[YamlEntry], base: Game, report: ImportReport) -> list[YamlEntry]:
    """A list can't give a region's tags or numbers, so one that the base has too keeps the base's."""
    names = {key(str(city.fields["region"])): city.fields["region"] for city in cities if "region" in city.fields}
    regions = []
    for region in base.regions:
        labels: dict[str, Value] = {"tags": sorted(region.tags), "numbers": dict(region.numbers)}
        if key(region.name) in names and any(labels.values()):
            name = names.pop(key(region.name))
            regions.append(YamlEntry({"name": name} | {what: value for what, value in labels.items() if value}))
            report.note("regions that the base has too keep its tags and numbers")
    if names and (numbers := base.settings.numbers.get("region")):
        report.warn(
            f"the base's regions have a {listed(numbers)}, but {listed(map(str, names.values()))} got none",
            f'list each under "regions" in map.yaml, with "numbers: {{{numbers[0]}: 1}}" or the like',
        )
    plain = [tag for tag in base.settings.tags.get("city", ()) if all(tag not in _tags(city) for city in cities)]
    if names and plain:
        report.warn(
            f"the cities have regions, but none has the base's {listed(plain, 'or')} tag",
            "to tag a region's cities, import again into a new folder with --value REGION=TAG",
        )
    return regions


def _tags(city: YamlEntry) -> Collection[str]:
    return cast(Collection[str], city.fields.get("tags", ()))


def names_by_id(table: SheetTable, on_routes: Collection[str]) -> dict[str, str]:
    """The name for each id, if the routes give their cities by another column of the list than its names."""
    names = table.having("name")[0]
    if not on_routes or len(set(names.cells).intersection(on_routes)) * 2 > len(on_routes):
        return {}
    for column in table.having("ignore"):
        is_key = len(set(column.cells)) == len(column.by_row)
        if is_key and len(set(column.cells).intersection(on_routes)) * 10 >= len(on_routes) * 9:
            table.report.note(f"the routes give their cities by {column}, and were written with the names")
            return dict(zip(column.by_row, names.by_row, strict=True))
    return {}


def renamed(entries: list[YamlEntry], names: Mapping[str, str]) -> list[YamlEntry]:
    """Routes or tickets, with names for the ids of their cities."""

    def named(value: Value) -> Value:
        if isinstance(value, Mapping):
            return {names.get(city, city): points for city, points in value.items()}
        if isinstance(value, str):
            return names.get(value, value)
        return value if isinstance(value, int | float) else list(map(named, value))

    ends = ("from", "to", "cities", "crosses")
    return [e._replace(fields={name: named(v) if name in ends else v for name, v in e.fields.items()}) for e in entries]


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
            place[axis] = _plain(found)
    return place
