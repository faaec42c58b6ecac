"""Files as people save them."""

import re
import unicodedata

import pytest
import yaml

from rulesdsl.compiler.loader import load_game
from tests.source.helpers import GAME, clean, lanes, marked, meaning, mistakes
from tests.support.games import write_game

MAP = """\
cities:
  - {name: São Paulo, lat: -23.5, lon: -46.6, tags: [port]}
  - {name: Омск}
  - {name: 東京, label: above-left}
routes:
  - {from: São Paulo, to: Омск, kind: train, length: 3, color: [red, gray]}
  - {from: Омск, to: 東京, kind: ship, length: 10, color: green, wrap: false}
"""
DATA = yaml.safe_load(MAP)
SAME = {
    "bom": MAP.encode("utf-8-sig"),
    "crlf": MAP.replace("\n", "\r\n"),
    "cr": MAP.replace("\n", "\r"),
    "utf-16": MAP.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": MAP.encode("utf-16-be"),
    "utf-32": MAP.encode("utf-32"),
    "document marks": f"%YAML 1.2\n---\n{MAP}...\n",
    "a last ---": f"---\n{MAP}---\n",
    "quoted keys": re.sub(r"(\w+):", r'"\1":', MAP),
    "capital keys": re.sub(r"\w+:", lambda key: key[0].title(), MAP),
    "british": MAP.replace("color", "colour").replace("gray", "Grey").replace("red", "Red"),
    "capital words": MAP.replace("train", "TRAIN").replace("port", "Port").replace("above-left", "Above left"),
    "quoted numbers": MAP.replace("length: 3", 'length: "3"').replace("-23.5", "'-23.5'"),
    "yaml 1.2 numbers": MAP.replace("10", "010").replace("length: 3", "length: 3.0"),
    "true minus": MAP.replace("-23", "−23"),
    "no for false": MAP.replace("false", "No"),
    "non-breaking spaces": MAP.replace(" ", "\u00a0"),
    "decomposed": unicodedata.normalize("NFD", MAP),
    "decomposed in one place": MAP.replace("ã", "a\u0303", 1),
    "curly quotes": MAP.replace("to: Омск", "to: “Омск”"),
    "one tag": MAP.replace("[port]", "port"),
    "tabs on empty lines": MAP.replace("routes:", "\t\n\t# now\nroutes:"),
    "block style": yaml.safe_dump(DATA),
    "all quoted": yaml.safe_dump(DATA, default_style='"'),
    "merge keys": "sea: &sea {kind: ship, length: 1}\n" + MAP.replace("kind: ship", "<<: *sea"),
    "aliases": MAP.replace("name: Омск", "name: &o Омск").replace("to: Омск", "to: *o"),
}


def load_map(folder, content, name="map.yaml"):
    write_game(folder, "rails-and-sails")
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_game(folder)


@pytest.mark.parametrize("how", SAME)
def test_it_reads_as_the_clean_file(tmp_path, how):
    expected, _ = load_map(tmp_path / "clean", MAP)
    assert [(route.length, route.color) for route in expected.routes] == [(3, "red"), (3, "gray"), (10, "green")]
    game, found = load_map(tmp_path / "saved", SAME[how])
    assert found == []
    assert meaning(game) == meaning(expected)


@pytest.mark.parametrize("name", ["map.yml", "Map.YAML"])
def test_other_names_for_a_file(tmp_path, name):
    game, found = load_map(tmp_path, MAP, name)
    assert (found, len(game.cities)) == ([], 3)


@pytest.mark.parametrize("name", ["No", "1066", "007", "1.50", "null", "true", "2016-13-45", "1:30", "'<b>\"%0A\\'"])
def test_a_city_is_called_what_was_written(tmp_path, name):
    game = clean(tmp_path, map=f"add:\n- name: {name}\n- from: Boston\n  to: {name}\n  length: 1\n")
    assert len(lanes(game, "Boston", name.strip("'"))) == 1


def test_words_may_be_in_any_script(tmp_path):
    game = clean(tmp_path, settings="tags: {city: [Порт, 港, बंदरगाह, east-coast]}")
    assert game.settings.tags["city"] == ("порт", "港", "बंदरगाह", "east-coast")


@pytest.mark.parametrize(
    ("content", "code", "line", "cause"),
    [
        ("cities:\n  - {name: São Paulo}\n".encode("cp1252"), "bad-encoding", 2, "Windows-1252"),
        (b"PK\x03\x04\0\0\xff", "bad-encoding", 1, "not a text file"),
        (MAP.replace("to: Омск", "to: Ом\x07ск"), "bad-encoding", 6, "U+0007"),
        (MAP.replace("  - {from: Омск", "\t- {from: Омск"), "tab-indent", 7, "tab"),
        (MAP.replace("routes:", "<<<<<<< HEAD\n=======\n>>>>>>> new\nroutes:"), "merge-conflict", 5, "merge"),
        (f"```yaml\n{MAP}```\n", "yaml-syntax", 1, "Markdown"),
        ("cities: !%ED%A0%80 x", "yaml-syntax", 1, "tag"),
        ("", "empty-file", 1, "empty"),
        ("{}", "empty-file", 1, "empty"),
        ("# later\n", "empty-file", 1, "comments"),
        (MAP.replace("routes:", "---\nroutes:"), "yaml-syntax", 5, "second"),
        (MAP.replace("-23.5", "-23,5"), "unquoted-comma", 2, "-23.5"),
        (MAP.replace("[red, gray]", "red, gray, white"), "unquoted-comma", 6, "[red, gray, white]"),
        (MAP.replace("{name: Омск}", "{name: Омск"), "yaml-syntax", 3, "never closed"),
        (MAP.replace("{name: Омск}", '{name: "Омск}'), "yaml-syntax", 3, "never closed"),
        (MAP.replace("{from: Омск", "from: Омск"), "yaml-syntax", 7, "between { and }"),
        (MAP.replace("- {from: Омск", "-{from: Омск"), "yaml-syntax", 7, "dash and a space"),
        (MAP.replace("- {from: Омск", " - {from: Омск"), "yaml-syntax", 7, "line up"),
        (MAP.replace("length: 3", "length:3"), "yaml-syntax", 6, "length: 3"),
        (MAP.replace("length: 3", "length 3"), "yaml-syntax", 6, "length: 3"),
        (MAP.replace("train,", "train"), "yaml-syntax", 6, "comma is missing"),
        (MAP.replace("green", "#00ff00"), "yaml-syntax", 7, "comment"),
        (MAP.replace("green", "!!python/name:os.getcwd ''"), "yaml-syntax", 7, "type"),
    ],
)
def test_what_is_ambiguous_gets_one_message_that_names_the_cause(tmp_path, content, code, line, cause):
    _, (only,) = load_map(tmp_path, content)
    assert (only.code, only.span.line) == (code, line)
    assert cause in only.message + only.help


def test_an_unquoted_comma_has_no_follow_on(tmp_path):
    city = 'add:\n- {name: Portland, Maine}\n- {from: "Portland, Maine", to: Boston, length: 1}'
    assert mistakes(tmp_path, map=city) == [("unquoted-comma", "Portland, Maine")]
    tour = "add: [{cities: [Boston, Portland, Maine, Miami], points: 3, reduced: 2, penalty: 1}]"
    quoted = city.replace("name: Portland, Maine", "name: 'Portland, Maine'")
    assert mistakes(tmp_path, map=quoted, tickets=tour) == [("unquoted-comma", "Portland, Maine")]


def test_each_clause_that_trips_yaml_is_reported_and_the_rest_are_read(tmp_path):
    rules = """\
        rules:
          a: at the end: score 5
          b: "Lima" is big
          c: at the end,
            for each thing: score 1
          d: at the end, score 1 if you have a route at "Pier #9"
          e: at the end, score 2  # a comment
        """
    game, found = load_game(write_game(tmp_path, rules=rules))
    assert sorted((each.span.line, marked(each)) for each in found) == [(2, ":"), (3, "i"), (5, ":"), (6, "#")]
    assert all("quotes" in each.help for each in found)
    assert [each.text for each in game.sentences if len(each.name) == 1] == ["at the end, score 2"]
    assert game.damaged == {"clauses"}


@pytest.mark.parametrize("name", ["ticket.yaml", "tickets.yaml.txt", "tours.yml"])
def test_a_file_that_would_be_ignored(tmp_path, name):
    (write_game(tmp_path) / name).write_text("tickets: []", encoding="utf-8")
    game, (only,) = load_game(tmp_path)
    assert (only.code, only.help, game.damaged) == ("misnamed-file", "name it tickets.yaml", {"tickets"})


def test_other_files_beside_a_game(tmp_path):
    for name in ("notes.yaml", "game.yml", ".hidden.yaml", "map.csv", "README.md"):
        (write_game(tmp_path) / name).write_text(GAME, encoding="utf-8")
    found = {(each.code, each.span.source.path.name) for each in load_game(tmp_path)[1]}
    assert found == {("ignored-file", "notes.yaml"), ("misnamed-file", "game.yml")}
