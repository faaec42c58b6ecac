"""From a list of towns to a board. Results are judged from the YAML, by plain geometry and counting."""

import math
import shutil
from collections import Counter
from itertools import combinations

import pytest
import yaml
from click.testing import CliRunner

from rulesdsl.cli import main
from rulesdsl.tools.suggest import tuning
from tests.suggest.regions import towns_game
from tests.support.files import snapshot
from tests.support.games import CONTENT, write_game


def run(*arguments, status=0):
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def read(folder, kind):
    return yaml.safe_load((folder / f"{kind}.yaml").read_text(encoding="utf-8"))


def lanes(routes):
    colors = [route["color"] if isinstance(route["color"], list) else [route["color"]] for route in routes]
    return [(route, color) for route, each in zip(routes, colors, strict=True) for color in each]


def distances(board):
    """Floyd and Warshall."""
    names = [city["name"] for city in board["cities"]]
    far = {(a, b): 0 if a == b else math.inf for a in names for b in names}
    for route in board["routes"]:
        far[route["from"], route["to"]] = far[route["to"], route["from"]] = route["length"]
    for via in names:
        for a, b in far:
            far[a, b] = min(far[a, b], far[a, via] + far[via, b])
    return far


@pytest.fixture(scope="module")
def placed(tmp_path_factory):
    folder = towns_game(tmp_path_factory.mktemp("towns") / "iberia", "iberia")
    run("suggest", "places", folder, "--write")
    return folder


def test_namesakes_are_chosen_by_the_other_towns(placed):
    cities = {city["name"]: city for city in read(placed, "map")["cities"]}
    assert all(36 < city["lat"] < 44 and -10 < city["lon"] < 4 for city in cities.values())  # not Mexico's León
    assert cities["Salamanca"]["lon"] == pytest.approx(-5.66, abs=0.1)  # not the district of Madrid
    assert (placed / "map.yaml").read_text(encoding="utf-8").startswith("# my towns\n")


@pytest.mark.parametrize("base", ["classic", "rails-and-sails", "europe"])
def test_the_steps_give_a_balanced_board_that_lints_clean(placed, tmp_path, base):
    folder = shutil.copytree(placed, tmp_path / "iberia")
    (folder / "game.yaml").write_text(f"format: 1\nname: Iberia\nextends: {base}\n")
    for step in ("routes", "colors", "tickets"):
        run("suggest", step, folder, "--write")
    run("lint", "--strict", folder)
    board, deck = read(folder, "map"), read(folder, "tickets")

    def point(city):
        return complex(city["lon"], math.degrees(math.asinh(math.tan(math.radians(city["lat"])))))

    def side(a, b, c):
        return ((b - a).conjugate() * (c - a)).imag

    points = {city["name"]: point(city) for city in board["cities"]}
    for (a, b), (c, d) in combinations([(points[each["from"]], points[each["to"]]) for each in board["routes"]], 2):
        assert {a, b} & {c, d} or side(a, b, c) * side(a, b, d) > 0 or side(c, d, a) * side(c, d, b) > 0
    degrees = Counter(route[end] for route in board["routes"] for end in ("from", "to"))
    assert len(degrees) == 36 and min(degrees.values()) >= 2 and max(degrees.values()) <= 7
    spaces = Counter()
    for route, color in lanes(board["routes"]):
        spaces[color] += route["length"]
    assert 290 <= spaces.total() <= 420
    del spaces["gray"]
    assert max(spaces.values()) - min(spaces.values()) <= 4
    far = distances(board)
    assert all(ticket["points"] == far[ticket["from"], ticket["to"]] for ticket in deck["tickets"])
    assert len({ticket[end] for ticket in deck["tickets"] for end in ("from", "to")}) >= 34
    assert bool(deck.get("tours")) == any(route.get("kind") == "ship" for route in board["routes"]) == ("sails" in base)
    assert sum("long" in ticket.get("tags", ()) for ticket in deck["tickets"]) == (6 if base == "europe" else 0)


def test_it_shows_the_same_edit_for_a_seed_and_keeps_what_is_written(placed, tmp_path):
    folder = shutil.copytree(placed, tmp_path / "iberia")
    mine = "routes:\n  - {from: Madrid, to: Sevilla, length: 6, color: red}   # express\n"
    with (folder / "map.yaml").open("a", encoding="utf-8") as file:
        file.write(mine)
    before = snapshot(folder)
    first, again, other = (run("suggest", "routes", folder, "--seed", seed) for seed in (5, 5, 6))
    assert first == again != other and "+  - {from: " in first
    assert snapshot(folder) == before
    run("suggest", "routes", folder, "--write")
    assert mine in (folder / "map.yaml").read_text(encoding="utf-8")


def test_lint_and_suggest_give_the_same_missing_points(tmp_path):
    folder = write_game(tmp_path / "game", tickets="add:\n  - {from: Miami, to: Houston}  # new\n")
    assert "add `points: 8`" in run("lint", folder, status=1)  # 6 to New Orleans, then 2
    run("suggest", "points", folder, "--write")
    assert (folder / "tickets.yaml").read_text() == "add:\n  - {from: Miami, to: Houston, points: 8}  # new\n"


def test_points_allow_for_a_route_that_costs_extra_cards(tmp_path):
    routes = "[{from: A, to: B, kind: train, length: 2, tags: [pair]}, {from: B, to: C, kind: ship, length: 3}]"
    cities = "[{name: A}, {name: B}, {name: C}]"
    folder = write_game(
        tmp_path,
        "rails-and-sails",
        map=f"cities: {cities}\nroutes: {routes}\n",
        tickets="tickets: [{from: A, to: C}]\n",
    )
    run("suggest", "points", folder, "--write")
    assert read(folder, "tickets")["tickets"][0]["points"] == 2 * 2 + 3


@pytest.mark.parametrize(
    ("step", "map", "said"),
    [
        ("routes", "cities: [{name: A}, {name: B}, {name: C}]\n", "suggest places"),
        ("tickets", "cities: [{name: A}]\n", "suggest routes"),
        ("places", "cities: [{name: A, x: 1, y: 1}]\n", "x and y"),
    ],
)
def test_a_step_out_of_turn_says_what_comes_first(tmp_path, step, map, said):
    assert said in run("suggest", step, write_game(tmp_path, "classic", map=map), status=2)


def test_tuning_reports_on_fresh_games_and_claims_nothing_from_few(tmp_path, monkeypatch):
    for name, value in {"ROUNDS": 1, "GAMES_A_ROUND": 16, "GAMES_TO_COMPARE": 8, "usable_cores": lambda: 1}.items():
        monkeypatch.setattr(tuning, name, value)
    monkeypatch.setattr(tuning, "_is_flawed", lambda results, ticket: ticket.id == 0)
    folder = shutil.copytree(CONTENT / "usa", tmp_path / "usa")
    before = snapshot(folder)
    output = run("suggest", "tickets", folder, "--tune", "--count", 30, "--write")
    assert "On 8 fresh games each" in output and "Nothing really improved" in output
    assert snapshot(folder) == before


def test_a_draft_is_drawn_without_tickets_or_routes(placed, tmp_path):
    run("build", placed, "--out", tmp_path, status=1)
    assert "as a draft" in run("build", placed, "--draft", "--out", tmp_path)
    assert "Teruel" in (tmp_path / "iberia/map.dot").read_text(encoding="utf-8")
    assert not list(tmp_path.rglob("*.py"))


def test_new_tickets_fit_the_piles_that_are_written(tmp_path):
    """Germany has 55 short tickets, of up to 11 points, and 34 long ones, of 12 or more."""
    folder = write_game(tmp_path / "more", "germany")
    run("suggest", "tickets", folder, "--count", 99, "--write")
    new = read(folder, "tickets")["add"]["tickets"]
    assert 5 <= sum(ticket["tags"] == ["short"] for ticket in new) <= 7 and len(new) == 10
    assert all((ticket["points"] >= 12) == (ticket["tags"] == ["long"]) for ticket in new)


def test_a_town_without_degrees_is_not_told_to_take_x_and_y(tmp_path):
    cities = "cities: [{name: A, lat: 59, lon: 10}, {name: B, lat: 60, lon: 5}, {name: C}]"
    output = run("suggest", "routes", write_game(tmp_path / "gap", "classic", map=cities), status=2)
    assert "none for C" in output and "a lat and a lon" in output


def test_a_stopped_step_shows_only_the_errors_in_its_way(tmp_path):
    folder = write_game(tmp_path / "bare", game="format: 1\nname: Bare\n", map="cities: [{name: Oslo}]")
    output = run("suggest", "routes", folder, status=1)
    assert "extends: classic" in output and 'no "routes"' not in output


def test_cities_meant_for_an_inherited_map_are_pointed_to_add(tmp_path):
    folder = write_game(tmp_path / "variant", "usa", map="cities: [{name: Tampa, lat: 28, lon: -82}]")
    assert "under add:" in run("suggest", "routes", folder, status=2)


def test_two_towns_at_one_spot_are_named(tmp_path):
    cities = "cities: [{name: A, x: 0, y: 0}, {name: B, x: 9, y: 1}, {name: C, x: 4, y: 7}, {name: D, x: 4, y: 7}]"
    assert "C and D have the same place" in run(
        "suggest", "routes", write_game(tmp_path / "twins", "classic", map=cities)
    )


@pytest.mark.parametrize(
    ("base", "left"),
    [
        ("nederland", "`toll` is the same"),
        ("london", '`region`, which "districts"'),
        ("pennsylvania", 'which "shares"'),
    ],
)
def test_routes_say_what_the_rules_still_want_of_the_map(tmp_path, base, left):
    cities = "cities: [{name: A, x: 0, y: 0}, {name: B, x: 9, y: 1}, {name: C, x: 4, y: 7}]"
    assert left in run("suggest", "routes", write_game(tmp_path / "own", base, map=cities))
