"""Edits to YAML text. PyYAML reads the results, and plain dicts and lists give what they should hold."""

import random
import re
from pathlib import Path

import pytest
import yaml

from rulesdsl.tools.authoring.editing.yaml_document import CannotEdit, YamlDocument

SAMPLE = """\
# c0
cities:   # c1
  - {name: Oslo, lat: 59.9, tags: [port]}   # c2
  # c3
  - name: 'Bergen'   # c4
    tags:
      - port  # c5
      - big
    lat: 60.4

  - {name: "A # b",   # c6
     lat: 1}
routes: [   # c7
  {from: Oslo, to: Bergen, color: [red, blue]},  # c8
  {from: Oslo, to: Oslo}  # c9
]
tours:
- [a, b]
- c  # c10
rules:
  long: when you claim a route,
    score 1   # c11
  folded: >   # c12
    at the end, score 2
  nothing:   # c13
  empty: []  # c14
# c15
"""
VALUES = [
    3,
    -1.5,
    True,
    "No",
    "it's: #1",
    "at the end, score 2",
    "東京",
    [],
    {},
    ["a", 2],
    {"k": [1]},
    [{"a": 1}, {"b": "c"}],
]


def document(text):
    return YamlDocument(Path("/game/map.yaml"), text)


def places(value, path=()):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield (*path, key), value
        yield from places(item, (*path, key))


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_give_the_value_and_keep_every_comment(seed):
    rng = random.Random(seed)
    for _ in range(25):
        edited, wanted = document(SAMPLE), yaml.safe_load(SAMPLE)
        for step in range(8):
            path, holder = rng.choice(list(places(wanted)))
            value = yaml.safe_load(yaml.safe_dump(rng.choice(VALUES)))
            how = rng.choice(["set", "delete", "add"])
            before = edited.text
            if how == "set":
                holder[path[-1]] = value
                edited.set(path, value)
            elif how == "delete" and len(wanted) > 1:
                del holder[path[-1]]
                edited.delete(path)
            elif isinstance(holder, list):
                holder.append(value)
                edited.extend(path[:-1], [value])
            else:
                holder[f"new{step}"] = value
                edited.set((*path[:-1], f"new{step}"), value)
            assert yaml.safe_load(edited.text) == wanted, (before, how, path)
            assert sorted(map(int, re.findall(r"# c(\d+)", edited.text))) == list(range(16)), (before, how, path)


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a: {b: 1,   c: 2}  # x\n", ("a", "b"), 10, "a: {b: 10,   c: 2}  # x\n"),
        ("a: {Colour: red}\n", ("a", "color"), "blue", "a: {Colour: blue}\n"),
        ("a: 'x'\n", ("a",), "it's", "a: 'it''s'\n"),
        ("a: {b: 1}\n", ("a", "y"), 2, "a: {b: 1, y: 2}\n"),
        ("# x\n", ("add", "cities"), [{"name": "A"}], "# x\nadd:\n  cities:\n    - {name: A}\n"),
        ("routes: []  # x\n", ("routes",), [{"length": 1}], "routes:  # x\n  - {length: 1}\n"),
        ("a: 1", ("rules", "r"), "at the end, score 1", "a: 1\nrules:\n  r: at the end, score 1"),
        ("tables:\n  t: {1: 1}\n", ("tables", "t", "2+"), 4, "tables:\n  t: {1: 1, 2+: 4}\n"),
        ("x-a: &a [p]\nb: *a\n", ("b", 0), "q", "x-a: &a [p]\nb: [q]\n"),
        ("x-a: &a 1\nb: *a\n", ("b",), 2, "x-a: &a 1\nb: 2\n"),
        ("a:\n  -  # x\n", ("a", 0), 3, "a:\n  - 3  # x\n"),
        ("a: >\n  words", ("b",), 1, "a: >\n  words\nb: 1"),
        ("a: [#x\n  b#c]\n", ("a",), 1, "#x\na: 1\n"),
    ],
)
def test_an_edit_is_the_smallest_in_the_style_of_the_file(before, path, value, after):
    edited = document(before)
    edited.set(path, value)
    assert edited.text == after


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("a:\n- - b\n  - c\n", ("a", 0, 0), "a:\n- - c\n"),
        ("a:\n-  # x - y\n  -1.5\n- b\n", ("a", 0), "a:\n# x - y\n- b\n"),
        ("a: {b: 1,  # x\n  c: 2}\n", ("a", "b"), "a: {  # x\n  c: 2}\n"),
    ],
)
def test_a_deletion_takes_its_own_dash_and_leaves_the_comments(before, path, after):
    edited = document(before)
    edited.delete(path)
    assert edited.text == after


def test_an_edit_that_an_alias_would_spread_is_refused():
    edited = document("a: &a {x: 1}\nb: *a\n")
    with pytest.raises(CannotEdit, match="alias"):
        edited.set(("a", "x"), 2)
    assert edited.text == "a: &a {x: 1}\nb: *a\n"


def test_an_edit_that_is_refused_part_way_changes_nothing():
    edited = document(text := "a: {x: 1, y: &y [2]}\nb: *y\n")
    with pytest.raises(CannotEdit):
        edited.set(("a",), {"x": 5, "y": [3]})
    assert edited.text == text


@pytest.mark.parametrize("changes", [{"lat": 2, "lon": 3}, {"name": None}, {"tags": ["port"], "lat": None}])
def test_entries_updated_together_read_as_if_updated_one_by_one(changes):
    together, one_by_one = document(SAMPLE), document(SAMPLE)
    paths = [("cities", 2), ("cities", 0), ("cities", 1), ("routes", 1)]
    together.update_each(dict.fromkeys(paths, changes))
    for path in paths:
        one_by_one.update(path, changes)
    assert together.text == one_by_one.text != SAMPLE


def test_a_file_that_does_not_parse_is_not_edited():
    with pytest.raises(CannotEdit, match=r"map\.yaml:2"):
        document("cities:\n  - {name: Oslo\n  - {name: Bergen}\n")
