"""One slip, at a seeded place in a published game, gives its own code on its own line."""

import random
import re
import shutil

import pytest

from tests.lint.helpers import found_in
from tests.support.games import BOARDS, CONTENT

SAILS = ("world", "great-lakes")
ROUTE = r"\{from: ([^,]+), to: ([^,]+),(.*)"
CITY = r"\{name: ([A-Za-z]{6})([^,]*),(.*)"

# The code; the boards; the file; what a line must match; and what that becomes. The mistake is on its last line.
MUTATIONS = [
    ("unknown-city", BOARDS, "map", r"to: (\w)(\w)(\w)", r"to: \1\2\2\2\3"),
    ("unknown-city", BOARDS, "tickets", r"from: (\w\w)\w", r"from: \1q"),
    ("unknown-color", BOARDS, "map", r"color: (red|green|white)", "color: lile"),
    ("unknown-kind", SAILS, "map", r"kind: ship", "kind: shpi"),
    ("unknown-tag", SAILS, "map", r"tags: \[port\]", "tags: [prot]"),
    ("unknown-key", BOARDS, "map", r"length:", "lenght:"),
    ("unknown-base", BOARDS, "game", r"extends: \w", "extends: "),
    ("repeated-key", BOARDS, "tickets", r"points: \d+", r"\g<0>, points: 3"),
    ("repeated-city", BOARDS, "map", CITY, lambda found: f"{found[0]}\n  - {{name: {found[1].upper()}{found[2]}}}"),
    ("route-to-itself", BOARDS, "map", ROUTE, r"{from: \1, to: \1,\3"),
    ("repeated-route", BOARDS, "map", ROUTE, r"\g<0>\n  - {from: \2, to: \1,\3"),
    ("bad-value", BOARDS, "map", r"length: \d", "length: 0"),
    ("bad-value", BOARDS, "map", r"length: \d", r"\g<0>.5"),
    ("table-gap", BOARDS, "map", r"length: \d, color: \w+\}", "length: 10, color: gray}"),
    ("route-too-long", BOARDS, "map", r"(?<!ship, )length: \d", "length: 50"),
    ("failed-check", ["world"], "map", r"kind: train(.*\[pair\])", r"kind: ship\1"),
    ("failed-check", BOARDS, "tickets", r"(check that .*) \d+", r"\1 99"),
    ("ticket-to-itself", BOARDS, "tickets", ROUTE, r"{from: \1, to: \1,\3"),
    ("repeated-ticket", BOARDS, "tickets", ROUTE, r"\g<0>\n  - {from: \2, to: \1,\3"),
    ("ticket-points", BOARDS, "tickets", r"points: (\d)\}", r"points: 2\1}"),
    ("ticket-points", ["usa", "europe"], "tickets", r"points: 1[0-3]\}", "points: 7}"),
    ("bad-tour", ["world"], "tickets", r"cities: \[([^,]+), ([^,]+),.*\]", r"cities: [\1, \2]"),
    ("bad-tour", ["world"], "tickets", r"cities: \[([^,]+), (.*)\]", r"cities: [\1, \2, \1]"),
    ("reduced-above-full", ["world"], "tickets", r"reduced: ", "reduced: 9"),
    ("isolated-city", BOARDS, "map", CITY, r"\g<0>\n  - {name: Atlantis,\3"),
    ("similar-cities", BOARDS, "map", CITY, r"\g<0>\n  - {name: \1\2 City,\3"),
    ("far-city", ["usa", "great-lakes"], "map", r"lon: -", "lon: "),
    (
        "far-city",
        ["europe", "great-lakes"],
        "map",
        r"lat: (5\d\.\d+|4\d\.\d+), lon: (\d\.\d+|-8\d\.\d+)",
        r"lat: \2, lon: \1",
    ),
    ("odd-city", SAILS, "map", r"(name: (Moskva|Lahore|Tehran|Timmins|Wausau), [^}]*)", r"\1, tags: [port]"),
    ("keep-too-many", ["europe"], "game", r"keep: 2", "keep: 5"),
    ("mix-too-large", ["great-lakes"], "game", r"pieces: 50", "pieces: 500"),
    ("too-few-cards", ["great-lakes"], "game", r"ship: 2\}", "ship: 20}"),
    ("unused-table", ["great-lakes"], "rules", r"harbor-points:", "harbour-points:"),
    ("unpayable-route", ["europe"], "map", r"length: \d(.*)locomotives: \d", r"length: 20\1locomotives: 15"),
]
CASES = [
    (code, name, *rest)
    for number, (code, boards, *rest) in enumerate(MUTATIONS)
    for name in (boards[number % 2 :: 2] if boards == BOARDS else boards)  # half of them, for speed
]


@pytest.mark.parametrize(("code", "name", "file", "pattern", "slip"), CASES, ids=[f"{c[0]}-{c[1]}" for c in CASES])
def test_a_slip_is_found_on_its_line(tmp_path, code, name, file, pattern, slip):
    path = (
        shutil.copytree(CONTENT / name, tmp_path / name, ignore=shutil.ignore_patterns("scenarios.*")) / f"{file}.yaml"
    )
    lines = path.read_text(encoding="utf-8").split("\n")
    place = random.Random(f"{code} {name}").choice([n for n, line in enumerate(lines) if re.search(pattern, line)])
    lines[place] = re.sub(pattern, slip, lines[place], count=1)
    path.write_text("\n".join(lines), encoding="utf-8")
    line = place + 1 + lines[place].count("\n")

    found = found_in(path.parent)
    assert [each.code for each in found if (each.span.source.path, each.span.line) == (path, line)].count(code) == 1
    # A changed length or a new entry also upsets the box's totals, and the tickets that pass that way.
    elsewhere = {each.code for each in found if (each.span.source.path, each.span.line) != (path, line)}
    assert elsewhere <= ({"failed-check", "ticket-points"} if file == "map" or "\n" in lines[place] else set())
