"""The lists in a JSON file, each as a sheet that is titled by its key."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.names import tidy
from rulesdsl.tools.authoring.importer import words
from rulesdsl.tools.authoring.importer.sheets import MOST_CELLS, Row, Sheet, cell_text, rows_of
from rulesdsl.tools.authoring.importer.words import key

Record = dict[str, Any]
_Found = Iterator[tuple[str, list[Any]]]  # titles, each with its records or its lists of cells
_CITY_ROLES = words.HEADINGS["city"]


def json_sheets(path: Path, text: str) -> list[Sheet]:
    try:
        sheets = [_sheet(path, title, items) for title, items in _lists("", _parsed(path, text))]
    except json.JSONDecodeError as error:
        raise CannotRun(
            f"{path} line {error.lineno}: it starts as JSON, but is not valid ({error.msg.removesuffix(' at').lower()}"
            f" at column {error.colno}); mend it, or save the list as CSV"
        ) from None
    except (RecursionError, ValueError):
        raise CannotRun(f"{path} is JSON that is nested too deeply, or has a huge number; save it as CSV") from None
    if not sheets:
        raise CannotRun(f"{path} is JSON, but holds no list of routes, tickets or cities")
    return sheets


def _parsed(path: Path, text: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> Record:
        record: Record = {}
        for name, value in pairs:
            if record.setdefault(name, value) is not value and record[name] != value:
                raise CannotRun(f"{path} has the key {json.dumps(name)} twice in one object; take one out")
        return record

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or error.lineno != 2:
            raise
    return json.loads("[" + ",\n".join(text.strip().splitlines()) + "]", object_pairs_hook=without_repeats)


def _is_scalar(value: Any) -> bool:
    return not isinstance(value, dict | list)


def _lists(title: str, value: Any) -> _Found:
    if _is_scalar(value) or not value:
        return
    if isinstance(value, list):
        yield from _records(title, value) if all(isinstance(item, dict) for item in value) else [(title, value)]
    elif _is_neighbours(value):
        yield title, [record for city, others in value.items() for record in _neighbours(city, others)]
    elif _is_keyed(value):
        yield from _lists(title, [_with_key(name, item) for name, item in value.items()])
    else:
        for name, item in value.items():
            yield from _lists(f"{title}.{name}" if title else name, item)


def _texts(value: Any) -> Iterator[str]:
    """Every key and text in it."""
    if isinstance(value, dict):
        yield from value
    if isinstance(value, str):
        yield value
    elif not _is_scalar(value):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _is_neighbours(value: Record) -> bool:
    """Whether its keys are cities, and under each are the cities that it is joined to."""
    if any(map(_is_scalar, value.values())) or any(key(name) in words.LIST_TITLES for name in value):
        return False
    fields = {key(name) for item in value.values() if isinstance(item, dict) for name in item}
    if fields & {*_CITY_ROLES, *words.ID, "from", "to", "source", "target", "length", "points"}:
        return False
    named = {text for name, item in value.items() for text in _texts(item) if text != name}
    return len(named.intersection(value)) * 2 >= len(value)


def _neighbours(city: str, others: Any) -> Iterator[Any]:
    if isinstance(others, list):
        for other in others:
            if isinstance(other, dict):
                yield {"from": city} | {"to" if key(name) in words.PLACES else name: v for name, v in other.items()}
            else:
                yield [city, *(other if isinstance(other, list) else [other])]
        return
    for other, about in others.items():
        for lane in about if isinstance(about, list) and not any(map(_is_scalar, about)) else [about]:
            if isinstance(lane, dict):
                yield {"from": city, "to": other} | lane
            else:
                yield [city, other, *(lane if isinstance(lane, list) else [lane])]


def _is_keyed(value: Record) -> bool:
    """Whether it is a list written as an object: like entries, each under its name or id."""
    items = list(value.values())
    if len(items) < 2 or any(key(name) in words.LIST_TITLES for name in value):
        return False
    if all(isinstance(item, dict) for item in items):
        shared = set(items[0]).intersection(*items)
        return any(_is_scalar(items[0][name]) or key(name) not in words.LIST_TITLES for name in shared)
    return all(
        isinstance(item, list) and len(item) == 2 and all(isinstance(n, int | float) for n in item) for item in items
    )


def _with_key(name: str, item: Any) -> Any:
    if isinstance(item, list):
        return [name, *item]
    is_named = any(_CITY_ROLES.get(key(field)) == "name" or key(field) in words.ENDS for field in item)
    return {"id" if is_named or name.isdecimal() else "name": name} | item


def _records(title: str, records: list[Record]) -> _Found:
    """A list inside each record holds the lanes of a route, or the routes from a city."""
    inner = dict.fromkeys(
        name for record in records for name, value in record.items() if not _is_scalar(value) and value
    )
    naming = next((name for name in records[0] if _CITY_ROLES.get(key(name)) == "name"), "")
    cities = {cell_text(record[naming]) for record in records if _is_scalar(record.get(naming, []))}
    for name in inner:
        values = [record.get(name) or [] for record in records]
        if any(map(_is_scalar, values)):
            continue
        if len(cities.intersection(_texts(values))) * 2 >= len(cities) > 1:
            pairs = zip(records, values, strict=True)
            yield name, [each for record, value in pairs for each in _neighbours(cell_text(record.get(naming)), value)]
            records = [_without(record, name) for record in records]
        elif all(isinstance(value, list) and all(map(_is_lane, value)) for value in values):
            pairs = zip(records, values, strict=True)
            records = [_without(record, name) | lane for record, lanes in pairs for lane in lanes or [{}]]
    yield title, records


def _is_lane(value: Any) -> bool:
    return isinstance(value, dict) and any(words.HEADINGS["route"].get(key(name)) == "color" for name in value)


def _without(record: Record, name: str) -> Record:
    return {field: value for field, value in record.items() if field != name}


def _cells(heading: str, value: Any) -> Iterator[tuple[str, str]]:
    """Each value in it, under a heading made from its keys."""
    if isinstance(value, dict):
        for name, item in value.items():
            role = _CITY_ROLES.get(key(name), "")
            is_end = bool({*words.parts(heading)} & {*words.ENDS, *words.PLACES} - {"location"})
            if role == "name" and is_end:
                yield from _cells(heading, item)
            else:
                stands_alone = not heading or heading == "properties" or (role and not is_end)
                yield from _cells(name if stands_alone else f"{heading} {name}", item)
    elif not isinstance(value, list):
        yield heading, cell_text(value)
    elif words.HEADINGS["ticket"].get(key(heading)) == "cities" or key(heading) in words.PAIRS:
        for count, item in enumerate(value, 1):
            yield from _cells(f"city {count}", item)
    elif all(isinstance(item, str) for item in value):
        yield heading, ", ".join(value)
    elif all(map(_is_scalar, value)):
        yield from ((f"{heading} ({count})", cell_text(item)) for count, item in enumerate(value, 1))
    else:
        yield f"entries under {heading}", str(len(value))


def _sheet(path: Path, title: str, items: list[Any]) -> Sheet:
    form, title = "JSON, with an entry for a row", tidy(title)
    if not all(isinstance(item, dict) for item in items):
        return Sheet(path.name, title, rows_of(map(_flat, items)), form)
    records = [dict(_cells("", item)) for item in items]
    headings = list(dict.fromkeys(heading for record in records for heading in record))
    if len(headings) * len(records) > MOST_CELLS:
        raise CannotRun(f"{path} has a list of over {MOST_CELLS:,} cells; save the list in a file of its own")
    rows = rows_of([record.get(heading, "") for heading in headings] for record in records)
    return Sheet(path.name, title, rows, form, Row(0, tuple(map(tidy, headings))))


def _flat(value: Any) -> list[str]:
    if _is_scalar(value):
        return [cell_text(value)]
    return [cell for item in (value.values() if isinstance(value, dict) else value) for cell in _flat(item)]
