"""Boards that nobody tidied still get a picture."""

import json
import shutil
import sys
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesdsl.compiler.emit.diagrams import board_svg, dot_files, render_svg
from rulesdsl.compiler.emit.diagrams.plan import plan_board
from rulesdsl.compiler.loader import load_game
from rulesdsl.compiler.model.board import CityPlacement
from tests.support.games import write_game
from tests.support.pictures import SVG, Picture, overlap, shipped_board

pytest.importorskip("pygraphviz")

HOSTILE = ['say "hi"', "a\\", "\\N\\G\\l", "<b>x</b>", "%0A", '"""', "&amp;", "a:n", "<!--x-->", "]]>", "東京", "node"]


def board(folder, cities, routes, settings="", tickets=(), **files):
    """Read but not linted: most of these are too small to play."""
    files["map"] = json.dumps({"cities": cities, "routes": routes}, ensure_ascii=False)
    if tickets:
        files["tickets"] = json.dumps({"tickets": tickets}, ensure_ascii=False)
    game, found = load_game(write_game(folder / "odd", "classic", settings, **files))
    assert not [each.message for each in found if each.severity == "error"]
    return game


def route(a, b, length=3, **more):
    return {"from": a, "to": b, "length": length, "color": "red", **more}


def drawn(game):
    return Picture(render_svg(dot_files(game)["map.dot"]))


def middles(game):
    return {name: middle for name, (middle, _) in drawn(game).cities().items()}


def test_hostile_names_stay_text(tmp_path):
    pairs = list(pairwise(HOSTILE))
    cities = [{"name": name, "x": place % 4, "y": place // 4} for place, name in enumerate(HOSTILE)]
    tickets = [{"from": a, "to": b, "points": 3} for a, b in pairs]
    game = board(tmp_path, cities, [route(a, b) for a, b in pairs], tickets=tickets)._replace(name="<script>\\n&lt;")
    for dot in dot_files(game).values():
        picture = Picture(render_svg(dot))
        names = {tooltip: " ".join(line.text for line in lines) for tooltip, (_, lines) in picture.cities().items()}
        assert set(HOSTILE) == set(names)
        assert {*HOSTILE, game.name} <= {*names.values(), *picture.texts}
        shapes = {"svg", "g", "a", "text", "polygon", "polyline", "path", "ellipse"}
        assert {each.tag.removeprefix(SVG) for each in picture.root.iter()} <= shapes


def test_characters_that_xml_forbids_are_replaced():
    assert "a\ufffdb\ufffd c" in Picture(board_svg(shipped_board("usa"), "a\0b\uffff\nc")).texts


def without_places(game, kept=0):
    cities = tuple(city if city.id < kept else city._replace(layout=CityPlacement()) for city in game.cities)
    return game._replace(cities=cities, routes=tuple(each._replace(bend=None) for each in game.routes))


def test_a_map_with_no_places_is_laid_out_like_the_real_one():
    game = without_places(shipped_board("usa"))
    at = middles(game)
    assert dot_files(game) == dot_files(game)
    assert min(abs(a - b) for a, b in combinations(at.values(), 2)) > 40
    assert (
        abs(at["Seattle"] - at["Miami"]) > 2 * abs(at["Seattle"] - at["Denver"]) > 6 * abs(at["Dallas"] - at["Houston"])
    )
    assert len(drawn(game).spaces()) == 309


def test_a_city_with_no_place_goes_among_its_neighbours(tmp_path):
    corners = [{"name": name, "x": x, "y": y} for name, x, y in (("A", 0, 0), ("B", 9, 0), ("C", 9, 9), ("D", 0, 9))]
    at = middles(board(tmp_path, [*corners, {"name": "Hub"}], [route(name, "Hub") for name in "ABCD"]))
    assert at["A"].real == at["D"].real < at["B"].real and at["A"].imag < at["D"].imag
    assert abs(at["Hub"] - (at["A"] + at["C"]) / 2) < abs(at["A"] - at["C"]) / 20


def test_cities_in_one_spot_are_parted(tmp_path):
    cities = [{"name": name, "x": 1, "y": 1} for name in "ABC"] + [{"name": "D", "x": 5, "y": 1}]
    at = middles(board(tmp_path, cities, [route("A", "B"), route("B", "C"), route("C", "D")]))
    assert min(abs(a - b) for a, b in combinations(at.values(), 2)) > 40


def test_a_board_across_the_date_line_stays_whole(tmp_path):
    cities = [{"name": "Suva", "lat": -18, "lon": 178}, {"name": "Apia", "lat": -14, "lon": -172}]
    game = board(tmp_path, cities, [route("Suva", "Apia")])
    assert middles(game)["Suva"].real < middles(game)["Apia"].real
    assert "to Apia" not in drawn(game).texts


def test_layout_keys_are_obeyed(tmp_path):
    cities = [
        {"name": "A", "x": 0, "y": 0, "label": "below"},
        {"name": "B", "x": 4, "y": 4, "shift": [0, -4], "label": "right"},
        {"name": "C", "x": 8, "y": 4},
    ]
    routes = [route("A", "B", bend=0.3), route("B", "C", color="blue"), route("C", "A", color="green", wrap=True)]
    picture = drawn(board(tmp_path, cities, routes))
    (a, [a_name]), (b, [b_name]) = picture.cities()["A"], picture.cities()["B"]
    assert a.imag == b.imag
    assert a_name.y > a.imag + 15 and b_name.x > b.real + 10
    top = min(point.imag for _, _, corners in picture.spaces() for point in corners)
    assert a.imag - top == pytest.approx(0.3 * abs(b - a), abs=9)  # heading east, left is up
    assert {"to A", "to C"} <= set(picture.texts)


def test_a_route_goes_round_a_city_in_its_way(tmp_path):
    cities = [{"name": name, "x": x, "y": 0} for x, name in enumerate("ABC")]
    picture = drawn(board(tmp_path, cities, [route("A", "C", 6)]))
    dot = [picture.cities()["B"][0] + 9 * 1j**turn for turn in range(5)]
    assert len(picture.spaces()) == 6 and not any(overlap(dot, corners) for _, _, corners in picture.spaces())


def test_any_number_of_kinds_tags_and_colors(tmp_path):
    kinds, colors = ["train", *(f"kind{letter}" for letter in "abcdefg")], ["spice", "ore", "dark-red", "red"]
    declared = (
        f"colors: {json.dumps(colors)}\npieces: {json.dumps(dict.fromkeys(kinds, 9))}\n"
        "tags: {route: [toll, tunnel], city: [capital, coast]}\n"
    )
    cities = [{"name": f"N{place}", "tags": ["capital", "coast"][: place % 3]} for place in range(9)]
    routes = [route(f"N{at}", f"N{at + 1}", 4, kind=kind, color=colors[at % 4]) for at, kind in enumerate(kinds)]
    routes[0]["tags"] = ["toll", "tunnel"]
    picture = drawn(board(tmp_path, cities, routes, declared))
    assert len({fill for fill, _, _ in picture.spaces()}) == 4
    assert {*colors, *(f"{kind} route" for kind in kinds), "T", "Tu", "C", "C Co", "K", "Ki"} <= set(picture.texts)


def test_a_route_too_long_to_count_shows_its_length(tmp_path):
    picture = drawn(board(tmp_path, [{"name": "A"}, {"name": "B"}], [route("A", "B", 40)]))
    assert len(picture.spaces()) == 1 and "40" in picture.texts


def test_without_graphviz_there_is_dot_and_no_svg(monkeypatch, tmp_path):
    game = shipped_board("usa")
    expected = dot_files(game)
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert dot_files(game) == expected
    assert board_svg(game, "USA") is None


@pytest.mark.skipif(not shutil.which("dot"), reason="needs a Graphviz on the system")
def test_a_system_graphviz_stands_in_for_pygraphviz(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    picture = drawn(shipped_board("usa"))
    assert (len(picture.cities()), len(picture.spaces())) == (36, 309)


spots = st.sampled_from([-1e6, -1, 0, 1e-300, 1e-6, 1, 2, 1e6])
shifts = st.just((0, 0)) | st.tuples(spots, spots)
sides = st.sampled_from([None, "above", "below-left"])
lats, lons = st.sampled_from([-90, 0, 0.001, 50, 90]), st.sampled_from([-180, -170, 0, 10, 180])
layouts = st.one_of(
    st.just(CityPlacement()),
    st.builds(CityPlacement, st.none(), st.none(), spots, spots, shifts, sides),
    st.builds(CityPlacement, lats, lons, st.none(), st.none(), shifts, sides),
)
lanes = st.tuples(
    st.tuples(st.integers(0, 5), st.integers(0, 5)),
    st.sampled_from([1, 2, 9, 1000]),
    st.sampled_from([None, 0, 0.3, -2, 2]),
    st.sampled_from([None, True, False]),
)


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.lists(layouts, max_size=6), st.lists(lanes, max_size=6))
def test_any_layout_gives_a_picture_with_every_city_and_lane(places, links):
    europe = shipped_board("europe")
    cities = tuple(city._replace(layout=place) for city, place in zip(europe.cities, places, strict=False))
    links = [link for link in links if link[0][0] != link[0][1] and max(link[0]) < len(cities)]
    routes = tuple(
        each._replace(cities=ends, length=length, bend=bend, wrap=wrap)
        for each, (ends, length, bend, wrap) in zip(europe.routes, links, strict=False)
    )
    game = europe._replace(cities=cities, routes=routes, tickets=())
    picture = drawn(game)
    assert (len(picture.cities()), len(picture.groups("edge"))) == (len(cities), len(routes))
    assert plan_board(game).frame.width < 30_000
