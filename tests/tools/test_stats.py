import json

from tests.source.everything import EVERYTHING
from tests.support.games import CONTENT, write_game

# A square with one short side, and a dead end.
MAP = """
    cities: [{name: A}, {name: B}, {name: C}, {name: D}, {name: E}, {name: Island}]
    routes:
      - {from: A, to: B, length: 2, color: [red, blue]}
      - {from: B, to: C, length: 3, color: gray}
      - {from: A, to: D, length: 3, color: red}
      - {from: D, to: C, length: 2, color: green}
      - {from: C, to: E, length: 1, color: red}
"""
TICKETS = """
    tickets:
      - {from: A, to: E, points: 9}
      - {from: B, to: E, points: 3}
      - {from: A, to: Island, points: 5}
"""


def figures(run, folder):
    result = run("stats", folder, "--format", "json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


def test_usa_gives_the_published_figures(run):
    found = figures(run, CONTENT / "usa")
    (usa,) = found["games"]
    assert (usa["spaces"], usa["double_routes"], usa["degree"]["total"], usa["degree"]["max"]) == (309, 22, 200, 9)
    assert [usa["ticket_points"][part] for part in ("min", "max", "mean")] == [4, 22, 11.63]
    assert {share["spaces"] for color, share in usa["by_color"].items() if color != "gray"} == {27}
    assert sum(ticket["difference"] == 0 for ticket in usa["ticket_paths"]) == 25
    assert sorted(board["spaces"] for board in found["published"]) == [300, 309, 355, 411]


def test_a_small_board_worked_out_on_paper(run, tmp_path):
    (game,) = figures(run, write_game(tmp_path / "small", "classic", map=MAP, tickets=TICKETS))["games"]
    assert game["by_color"]["red"] == {"routes": 3, "spaces": 6}
    assert {length: share["spaces"] for length, share in game["by_length"].items()} == {"1": 1, "2": 6, "3": 6}
    assert game["routes_at_city"] == {"A": 3, "B": 3, "C": 3, "D": 2, "E": 1, "Island": 0}
    paths = [(ticket["cities"], ticket["shortest_path"], ticket["difference"]) for ticket in game["ticket_paths"]]
    assert paths == [(["A", "Island"], None, None), (["A", "E"], 6, 3), (["B", "E"], 4, -1)]
    # A to E has two shortest paths, and counts for both.
    needed = [("".join(route["cities"]), route["tickets"], route["detour"]) for route in game["most_needed"]]
    assert needed == [("BC", 2, 4), ("CE", 2, None), ("AB", 1, 6), ("AD", 1, 4), ("CD", 1, 6)]


def test_the_tables_set_a_board_beside_the_published_ones(run, tmp_path):
    output = run("stats", write_game(tmp_path / "small", "classic", map=MAP)).stdout
    rows = [line.split() for line in output.splitlines()]
    assert rows[0] == ["small", "(europe)", "(great-lakes)", "(usa)", "(world)"]
    assert ["Spaces", "13", "300", "355", "309", "411"] in rows
    assert ["3", "A,", "B,", "C"] in rows


def test_a_base_has_no_figures(run):
    result = run("stats", CONTENT / "classic")
    assert (result.exit_code, "has no map" in result.output) == (2, True)


def test_a_board_that_cannot_be_read_whole_gives_no_figures(run, tmp_path):
    result = run("stats", write_game(tmp_path / "bad", "classic", map=MAP.replace("to: E", "to: F")))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "unknown-city" in result.stderr


def test_a_bundled_game_by_its_name(run):
    assert json.loads(run("stats", "usa", "--format", "json").output)["games"][0]["spaces"] == 309
    assert 'Did you mean the bundled game "world"?' in run("stats", "wrld").output


def test_tokens_regions_and_piles_and_paths_that_stop_at_a_dead_end(run, tmp_path):
    folder = write_game(tmp_path / "all", **EVERYTHING)
    (game,) = figures(run, folder)["games"]
    paths = {tuple(each["cities"]): (each["points"], each["shortest_path"]) for each in game["ticket_paths"]}
    assert paths == {  # through France, Ash - Dale would be 2
        ("Ash", "Dale"): (8, 8),
        ("Birch", "France"): (5, 3),
        ("Birch", "Dale"): (6, 6),
        ("Cedar", "Ash"): (7, 5),
        ("Cedar", "France"): (7, 4),
    }
    assert [game[key] for key in ("tickets", "tours", "choice_tickets", "double_routes", "crossings")] == [
        4,
        0,
        3,
        1,
        1,
    ]
    assert (game["dead_ends"], game["regions"]) == (["France"], {"North": 2, "South": 1})
    assert game["ticket_piles"] == {"tickets": 3, "long": 1}
    assert game["tokens"]["passenger"] == {"sorts": 2, "bank": 20, "each": 0, "on_board": 4, "shown_on": 0}
    assert "Everything: tokens" in run("stats", folder).stdout


def test_a_path_counts_the_extra_pieces_of_a_price(run, tmp_path):
    mountain = MAP.replace("length: 1, color: red", "length: 1, color: red, tags: [mountain]")
    rules = "rules: {mountains: 'to claim a mountain route, also pay 2 trains'}"
    folder = write_game(
        tmp_path / "hills", "classic", "tags: {route: [mountain]}", map=mountain, tickets=TICKETS, rules=rules
    )
    (game,) = figures(run, folder)["games"]
    assert [each["shortest_path"] for each in game["ticket_paths"]] == [None, 8, 6]
