"""Lists in every format, sound or damaged: each is refused with nothing written, or gives a game that loads.

A sound list that is imported with no question must give the very routes that were written in it.
"""

import copy
import csv
import io
import json
import shlex
from itertools import combinations
from pathlib import Path

from click.testing import CliRunner

from rulesdsl.cli import main
from rulesdsl.compiler.pipeline import read_game
from tests.benchmark.fuzz.diagnostics import check_diagnostics
from tests.support.files import snapshot
from tests.support.importing import offered, trial
from tests.support.list_files import damaged, ods, xlsx
from tests.tools.test_import_formats import FORMS

_NAMES = (
    "Oslo", "Lund", "Reno", "Cork", "Malmö", "New York", "Salt Lake City", "Green Bay", "St. John's",
    "Washington, D.C.", "Aix-en-Provence", "No", "Nan", "Null", "Orange", "Łódź", "東京", 'The "Docks"', "A & B",
    "Pier 39", "Biel/Bienne", "Frankfurt (Oder)", "Split", "Å", "Y", "Port Said", "Long Beach", "'s-Hertogenbosch",
    "Ferry", "Bar", "Dover",
)  # fmt: skip
_ODD_CELLS = (
    "", " ", "-", "0", "-1", "1.5", "1,5", "1e999", "nan", "inf", "²", "٣", "9" * 30, "9" * 5000, "x" * 500,
    "Total", "yes", "x", "#", "#REF!", "=A1", "red/blue", "red/", "3 red", "5/8", "Oslo or Lund",
    "Oslo > Lund > Reno", "33.9° S", "91", "400", "?", "Oslo", "OSLO", "from", "a\nb", '"', "\ufeff", "\u202e",
    "\ud800", "*a", "{", "tunnel", "ship", "1st", 10**9, 0, 7, 100,
)  # fmt: skip
_ODD_JSON = (None, True, 1.5, float("nan"), [], {}, [[]], [{}], [None], {"name": []}, ["Oslo", {"a": 1}], {"Oslo": 1})
_MORE_HEADINGS = {
    "routes": (
        "tunnel",
        "ferry",
        "locomotives",
        "kind",
        "double",
        "lanes",
        "crosses",
        "tags",
        "color 2",
        "id",
        "icy",
        "",
    ),
    "tickets": ("long", "copies", "reduced", "penalty", "via", "tags", "cities", "notes"),
    "cities": ("port", "dead end", "region", "x", "y", "id", "tags", "passengers", "shows"),
}


def _lists(dice):
    cities = dice.sample(_NAMES, dice.randint(3, 7))
    pairs = [dice.sample(pair, 2) for pair in combinations(cities, 2)]
    joined = dice.sample(pairs, dice.randint(len(cities) - 1, len(pairs)))
    routes = [[*pair, dice.randint(1, 6), dice.choice(["red", "blue", "gray", "orange"])] for pair in joined]
    return {
        "routes": [["from", "to", "length", "color"], *routes],
        "tickets": [["from", "to", "points"], *([*pair, dice.randint(2, 20)] for pair in dice.sample(pairs, 3))],
        "cities": [["name", "lat", "lon"], *([city, dice.randint(30, 60), dice.randint(-9, 99)] for city in cities)],
    }


def _encoded(text, dice):
    text = text.replace("\n", dice.choice(["\n", "\r\n", "\r"]))
    try:
        return text.encode(dice.choice(["utf-8"] * 4 + ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "cp1250"]))
    except UnicodeEncodeError:
        return text.encode(errors="surrogatepass")


def _delimited(rows, dice):
    quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(text := io.StringIO(), delimiter=dice.choice(",;\t|"), lineterminator="\n", quoting=quoting).writerows(
        rows
    )
    return _encoded(text.getvalue(), dice)


def _spaced(rows, dice):
    start, gap, end = dice.choice([("", " ", ""), ("", "   ", ""), ("", "\t\t", ""), ("| ", " | ", " |")])
    return _encoded("".join(start + gap.join(map(str, row)) + end + "\n" for row in rows), dice)


def _json(rows, dice):
    records = [dict(zip(map(str, rows[0]), row, strict=False)) for row in rows[1:]]
    neighbours = {}
    for row, record in zip(rows[1:], records, strict=True):
        if len(row) > 2:
            neighbours.setdefault(str(row[0]), {})[str(row[1])] = dict(list(record.items())[2:])
    forms = [records, rows, {"board": {"list": records}}, dict(enumerate(records)), neighbours]
    texts = [*(json.dumps(form, indent=dice.choice([None, 1])) for form in forms), "\n".join(map(json.dumps, records))]
    return _encoded(dice.choice(texts), dice)


def _workbook(rows, dice):
    cells = [
        [cell if isinstance(cell, int) else str(cell).encode(errors="replace").decode() for cell in row] for row in rows
    ]
    return dice.choice([xlsx, xlsx, ods])(cells)


def _as_distances(routes):
    cities = list(dict.fromkeys(city for route in routes for city in route[:2]))
    cells = {frozenset(route[:2]): f"{route[2]} {route[3]}" for route in routes}
    return [["", *cities], *([one, *(cells.get(frozenset([one, other]), "") for other in cities)] for one in cities)]


def _spoil(rows, name, dice):
    for _ in range(dice.randint(1, 3)):
        row = dice.choice(rows)
        at = dice.randrange(len(row) + 1)
        match dice.randrange(6):
            case 0:
                cells = dice.sample(_ODD_CELLS, 2) + dice.choice([["x", ""], [1, 2], []]) * 4
                for each in rows:
                    each.append(dice.choice(_MORE_HEADINGS[name] if each is rows[0] else cells))
            case 1:
                rows.insert(dice.randrange(len(rows)), list(dice.choice([row, row[:1], row[::-1]])))
            case 2:
                del row[at : at + 1]
            case _:
                row[at : at + 1] = [dice.choice(_ODD_CELLS)]


def _spoil_json(data, dice):
    """Puts a value of another shape somewhere in it."""
    if not isinstance(data, dict | list) or not data or dice.random() < 0.15:
        return dice.choice(
            [*copy.deepcopy(_ODD_JSON), [data], {dice.choice(["name", "routes", "cities", "color"]): data}]
        )
    key = dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
    data[key] = _spoil_json(data[key], dice)
    return data


def _file(rows, dice):
    write = dice.choice([_delimited] * 9 + [_spaced] * 9 + [_json] * 9 + [_workbook])
    return write(rows[1:] if write is not _json and dice.random() < 0.2 else rows, dice)


def _damaged_files(lists, dice):
    name = dice.choice(list(lists))
    if (harm := dice.random()) < 0.6:
        _spoil(lists[name], name, dice)
    files = {name: _file(rows, dice) for name, rows in lists.items()}
    if harm > 0.9:
        form = dice.choice(list(FORMS.values()))
        files = {"routes": damaged(form if isinstance(form, bytes) else form.encode(), dice)}
    elif harm > 0.75:
        forms = [
            form
            for title, form in FORMS.items()
            if title.startswith("json") and title.split()[-1] not in ("lines", "comment")
        ]
        files = {"routes": json.dumps(_spoil_json(_spoil_json(json.loads(dice.choice(forms)), dice), dice))}
    elif harm >= 0.6:
        files[name] = damaged(files[name], dice)
    return files


def _plain(routes):
    return sorted((sorted(route[:2]), *route[2:]) for route in routes)


def _check_the_command(folder, expected):
    before = snapshot(folder)
    result = CliRunner().invoke(main, ["import", "new", *expected.arguments], catch_exceptions=False)
    assert (result.exit_code == 2) == expected.stopped, result.output
    if expected.stopped:
        assert snapshot(folder) == before and not Path("new").exists()
    else:
        game, found = read_game(folder / "new")
        check_diagnostics(found)
        assert game and game.routes, result.output


def try_import(folder, dice):
    lists = {name: rows for name, rows in _lists(dice).items() if name == "routes" or dice.random() < 0.4}
    routes = lists["routes"][1:]
    if is_table := dice.random() < 0.15:
        lists["routes"] = _as_distances(routes)
    if dice.random() < 0.3:
        write = dice.choice([_delimited, _delimited, _workbook]) if is_table else _file
        result = trial(write(lists["routes"], dice))
        assert result.stopped or _plain(result.routes) == _plain(routes), (routes, result.routes, result.output)
    else:
        base = dice.choice(["classic", "classic", "europe", "rails-and-sails", "germany", "pennsylvania"])
        result = trial(options=f"--extends {base}", **_damaged_files(lists, dice))
        for _ in range(3):
            if result.stopped and (questions := offered(result.output)):
                result = result.pasting(shlex.join(dice.choice(questions[0])))
    assert not result.stopped or "error: " in result.output.lower()
    if dice.random() < (0.02 if result.stopped else 0.2):
        _check_the_command(folder, result)
        yield "also through the command"
    yield "refused" if result.stopped else "imported"
