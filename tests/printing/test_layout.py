"""Boards at true size, held to an independent geometric check."""

import subprocess
import sys
from itertools import combinations

import pytest

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.model.board import CityPlacement
from rulesdsl.compiler.pipeline import read_game
from rulesdsl.tools.printing.layout import (
    DoesNotFit,
    LayoutOptions,
    SpaceSize,
    lay_out_board,
    layout_json,
    tight_routes,
)
from tests.printing.layout_boards import BARE, ROUTES, TOWNS, board, centers, checked
from tests.printing.layout_check import crossings, problems
from tests.support.games import CONTENT, ROOT

SQUARE = {"Ash": (0, 0), "Birch": (10, 0), "Cedar": (10, 10), "Dale": (0, 10)}
SIDES = ("Ash Birch 3", "Birch Cedar 3", "Cedar Dale 3", "Dale Ash 3")


@pytest.mark.parametrize("folder", [CONTENT / "europe", ROOT / "docs/examples/baltic"], ids=lambda path: path.name)
def test_a_full_board_fits_the_standard_size_and_its_coasts_follow_its_cities(folder):
    game = read_game(folder).game
    layout = checked(game, LayoutOptions(fresh=True))
    assert sorted((layout.width, layout.height)) == [525, 790]
    assert set(layout.panels) == {"title", "score-table", "legend"}
    for city, placed in zip(game.cities, layout.cities, strict=True):
        assert abs(layout.warp(city.layout.lon, city.layout.lat) - placed.center) < 3
    for a, b in combinations(game.cities, 2):
        if b.layout.lat - a.layout.lat > 8:
            assert layout.cities[b.id].center.imag < layout.cities[a.id].center.imag


def test_the_check_finds_what_is_wrong(tmp_path):
    game = board(tmp_path)
    layout = checked(game)

    def after(change):
        data = layout_json(game, layout)
        change(data["lanes"])
        return problems(game, layout, data)

    assert "Ash–Birch lacks its 3 spaces at true size" in after(lambda lanes: lanes[0]["spaces"][0].update(length=25))
    assert "Ash–Birch has a kink" in after(lambda lanes: lanes[0]["spaces"][1].update(angle=90))
    moved = after(lambda lanes: lanes[1]["spaces"][0].update(lanes[0]["spaces"][0]))
    assert {"Ash–Birch touches Birch–Cedar", "the lanes of Birch–Cedar are not side by side"} <= set(moved)
    assert "Ash–Birch is off the map" in after(lambda lanes: lanes[0]["spaces"][0].update(x=3))


def test_layout_json_follows_its_format(tmp_path):
    game = board(tmp_path, {"West": (0, 0), "East": (5, 0)}, ["East West 2, color: blue"])
    data = layout_json(game, checked(game))
    assert (list(data), data["format"]) == (["format", "width", "height", "cities", "lanes"], 1)
    assert (data["width"], data["height"]) == (420, 297)
    (west, east), (lane,) = data["cities"], data["lanes"]
    assert (list(west), west["name"]) == (["name", "x", "y"], "West")
    first, second = lane.pop("spaces")
    assert lane == {"cities": ["East", "West"], "kind": "train", "color": "blue"}
    assert list(first) == ["x", "y", "angle", "length", "width"]
    assert east["x"] > first["x"] > second["x"] > west["x"]
    assert first["angle"] == pytest.approx(180, abs=5)


def test_routes_that_must_cross_do_so_between_spaces(tmp_path):
    game = board(tmp_path, SQUARE, [*SIDES, "Ash Cedar 4, color: [red, blue]", "Birch Dale 4, crosses: [[Ash, Cedar]]"])
    layout = checked(game)
    found = crossings(game, layout)
    assert sorted((a, b) for a, b, _ in found) == [(4, 6), (5, 6)]
    for *routes, point in found:
        for spaces in (layout.lanes[route].spaces for route in routes):
            ahead = [((complex(point.x, point.y) - space.center) / space.heading).real > 0 for space in spaces]
            assert (ahead[0], ahead[-1]) == (True, False)


def test_a_route_bows_round_a_city_in_its_way(tmp_path):
    game = board(tmp_path, {"A": (0, 0), "B": (5, 0), "C": (10, 0)}, ["A B 2", "B C 2", "A C 6"])
    assert crossings(game, checked(game)) == []


def test_a_bend_bows_to_the_left(tmp_path):
    game = board(tmp_path, {"West": (0, 0), "East": (5, 0)}, ["West East 5, bend: 0.3"])
    layout = checked(game)
    west, east = (city.center for city in layout.cities)
    assert ((layout.lanes[0].spaces[2].center - west) / (east - west)).imag == pytest.approx(-0.3, abs=0.08)


@pytest.mark.parametrize("place", ["", "x: 1, y: 1"], ids=["none", "all alike"])
def test_a_map_without_places_is_drawn_without_crossings(tmp_path, place):
    names = ["A", "B", "C", "D"]
    game = board(tmp_path, dict.fromkeys(names, place), [f"{a} {b} 3" for a, b in combinations(names, 2)])
    layout = checked(game)
    assert (crossings(game, layout), layout.warp) == ([], None)


def test_a_city_without_a_place_or_a_route_is_still_on_the_board(tmp_path):
    game = board(tmp_path, {**TOWNS, "Gum": ""})
    assert game.cities[6].layout == CityPlacement()
    assert len(checked(game).cities) == 7


@pytest.mark.parametrize("length", [1, 5])
def test_a_route_round_the_back_of_the_world_leaves_and_returns_at_one_height(tmp_path, length):
    towns = {"Lima": "lat: -12, lon: -77", "Lagos": "lat: 6, lon: 3", "Tokyo": "lat: 36, lon: 140"}
    game = board(tmp_path, towns, ["Lima Lagos 3", "Lagos Tokyo 5", f"Tokyo Lima {length}, color: [red, blue]"])
    layout = checked(game)
    out, back = layout.lanes[2].paths
    assert (out[-1].real, back[0].real) == pytest.approx((layout.frame.right, layout.frame.left), abs=1)
    assert out[-1].imag == pytest.approx(back[0].imag, abs=1)
    east, west = layout.signposts
    assert (east.city, west.city) == (0, 2)
    assert abs(east.box.center - out[-1]) < 50 > abs(west.box.center - back[0])


def test_a_far_route_into_a_dead_end_stops_at_a_flag_of_its_own(tmp_path):
    game = board(
        tmp_path, {**TOWNS, "Abroad": "x: 0, y: -5, dead-end: true"}, [*ROUTES, "Ash Abroad 1", "Fir Abroad 1"]
    )
    layout = checked(game)
    (flag,) = layout_json(game, layout)["flags"]
    assert flag["name"] == "Abroad"
    assert layout.lanes[-1].paths[0][-1] == complex(flag["x"], flag["y"])


def test_each_kind_of_piece_has_its_own_size(tmp_path):
    routes = ["Ash Birch 3, kind: ship", "Ash Birch 3, kind: train", "Birch Cedar 2, kind: ship, color: [red, green]"]
    game = board(tmp_path, SQUARE, routes, base="rails-and-sails")
    checked(game, BARE._replace(spaces={"ship": SpaceSize(34, 12)}), {"ship": (34, 12)})


def test_names_get_the_room_that_was_measured(tmp_path):
    layout = checked(board(tmp_path), BARE._replace(name_sizes={"Elm": (55, 9)}))
    assert (layout.cities[4].name_box.width, layout.cities[4].name_box.height) == pytest.approx((55, 9))


def test_a_name_goes_on_the_side_that_the_map_asks_for(tmp_path):
    city = checked(board(tmp_path, {**TOWNS, "Cedar": "x: 20, y: 1, label: right"})).cities[2]
    assert city.name_box.left > city.center.real


def test_a_map_too_long_for_any_standard_board_gets_the_size_that_it_needs(tmp_path):
    towns = {f"T{number}": (number, number % 2 * 0.2) for number in range(9)}
    layout = checked(board(tmp_path, towns, [f"T{number} T{number + 1} 7" for number in range(8)]))
    assert 56 * 26 < layout.width < 2200
    assert layout.height < 300


def test_lengths_far_out_of_proportion_to_the_map_still_fit(tmp_path):
    checked(board(tmp_path, {"A": (0, 0), "B": (1, 0), "C": (9, 0)}, ["A B 14", "B C 1"]))


def test_a_board_that_is_too_small_is_refused_with_routes_millimetres_and_a_size_that_fits(tmp_path):
    game = board(tmp_path)
    with pytest.raises(DoesNotFit, match=r"(?s)130 × 110 mm:.*\w+–\w+.* \d+ mm.*--size 420x297") as refusal:
        lay_out_board(game, BARE._replace(size=(130, 110)))
    assert any(misfit.routes and misfit.millimetres > 0 for misfit in refusal.value.misfits)


@pytest.mark.parametrize("size", [(0, 0), (79, 52.5), (float("nan"), 500), (1e9, 500)])
def test_a_size_that_no_board_has_is_refused(tmp_path, size):
    with pytest.raises(CannotRun, match="each side must be from 100 to 10,000 mm"):
        lay_out_board(board(tmp_path), BARE._replace(size=size))


def test_a_map_of_too_many_cities_is_refused_at_once(tmp_path):
    game = board(tmp_path)
    with pytest.raises(CannotRun, match="up to 1,000 cities, and this map has 1,001"):
        lay_out_board(game._replace(cities=game.cities[:1] * 1001), BARE)


def test_progress_rises_to_one_and_can_cancel(tmp_path):
    game, shares = board(tmp_path), []
    first = lay_out_board(game, BARE, lambda share, text: shares.append(share))
    assert (shares, shares[0], shares[-1]) == (sorted(shares), 0, 1)
    assert centers(game, first) == centers(game, lay_out_board(game, BARE))

    def cancel(share, text):
        if share > 0.1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        lay_out_board(game, BARE, cancel)


def test_the_quick_estimate_names_only_routes_that_lack_room(tmp_path):
    assert tight_routes(board(tmp_path)) == []
    (misfit,) = tight_routes(board(tmp_path, {**TOWNS, "Gum": (22, 12)}, [*ROUTES, "Fir Gum 6, color: [red, blue]"]))
    assert (misfit.routes, "Fir–Gum" in misfit.message) == ((9, 10), True)
    assert 100 < misfit.millimetres < 6 * 30


def test_numpy_is_imported_only_to_solve():
    code = "import sys, rulesdsl.tools.printing.layout; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
