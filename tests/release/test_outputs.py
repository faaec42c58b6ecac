"""Output that programs read may gain keys, but each key stays, with its type and its meaning."""

import re

import pytest

from tests.release.reports import json_outputs, keys_of
from tests.release.running import output, pinned

KEYS = pinned("json-keys")


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("outputs")


@pytest.fixture(scope="module")
def outputs(scratch):
    return json_outputs(scratch)


@pytest.mark.parametrize("name", KEYS)
def test_every_key_is_still_there(name, outputs):
    assert set(KEYS[name]) - keys_of(outputs[name]) == set()


def test_each_lint_format_places_a_mistake_alike(outputs, scratch):
    # add: [{from: Ashford, to: Larkfeld, points: 9}]
    file, start, end = "misspelt/tickets.yaml", 27, 35
    [found] = [each for each in outputs["lint json"] if each["severity"] == "error"]
    place = [found[key] for key in ("code", "file", "line", "column", "end_line", "end_column")]
    assert place == ["unknown-city", file, 1, start, 1, end]

    assert outputs["lint sarif"]["version"] == "2.1.0"
    [result] = [each for each in outputs["lint sarif"]["runs"][0]["results"] if each["level"] == "error"]
    location = result["locations"][0]["physicalLocation"]
    assert (result["ruleId"], location["artifactLocation"]["uri"]) == ("unknown-city", file)
    assert (location["region"]["startColumn"], location["region"]["endColumn"]) == (start, end)

    annotations = output("lint", "misspelt", "--format", "github", cwd=scratch, status=1)
    properties = re.search(r"^::error (.*?)::", annotations, re.MULTILINE)[1].split(",")
    assert {f"file={file}", "line=1", f"col={start}"} <= set(properties)


def test_stats_count_what_they_counted(outputs):
    """The figures are those of games/designs/starter-sails: 32 entries in its map, of which 4 have two lanes."""
    [game] = outputs["stats"]["games"]
    counts = {"cities": 18, "routes": 36, "double_routes": 4, "tickets": 12, "tours": 1, "points_per_space": 1}
    assert {key: game[key] for key in counts} == counts
    assert [game["ticket_points"][key] for key in ("min", "max", "total")] == [3, 9, 73]
    assert {"USA", "Europe"} <= {each["name"] for each in outputs["stats"]["published"]}


def test_a_playtest_reports_what_it_reported(outputs):
    compared, failed = outputs["playtest against"], outputs["playtest failed"]
    assert [compared[key] for key in ("format", "games", "games_asked", "players", "seed")] == [1, 20, 20, 2, 1]
    assert [each["points"]["value"] for each in compared["clauses"] if each["clause"] == "gift"] == [500]
    assert compared["mean_score"] > 400 > compared["against"]["mean_score"]
    assert (failed["failed"], failed["findings"][0]["code"]) == (1, "failed-games")
    assert failed["records"][0]["file"] == "playtest-records/starter-failed-1.json"


def test_build_writes_the_files_that_it_wrote(engines):
    engines["designs/starter"]
    files = {each.name for each in (engines.out / "starter").iterdir()}
    assert files >= {"__init__.py", "map.dot", "tickets.dot", "rules.md", ".rulesdsl-manifest"}
