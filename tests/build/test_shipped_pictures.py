"""The pictures of the published boards, as rendered."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest
import yaml

from rulesdsl.compiler.emit.diagrams import Paint, board_svg, dot_files, render_svg
from rulesdsl.compiler.emit.diagrams.lettering import width_of
from tests.support.games import BOARDS, CONTENT
from tests.support.pictures import SVG, TOOLTIP, Picture, overlap, shipped_board

pygraphviz = pytest.importorskip("pygraphviz")

# Cities, lanes, spaces and tickets in each box.
PUBLISHED = {
    "world": (48, 130, 411, 65),
    "great-lakes": (37, 110, 355, 55),
    "usa": (36, 100, 309, 30),
    "europe": (47, 101, 300, 46),
}


@cache
def dots(board):
    return dot_files(shipped_board(board))


@cache
def picture(board, name="map.dot"):
    return Picture(render_svg(dots(board)[name]))


def content(board, name):
    return yaml.load((CONTENT / board / f"{name}.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def outline(words):
    width = width_of(words.text, words.size)
    left = words.x - width / 2 if words.centered else words.x
    top, bottom = words.y - words.size * 0.72, words.y + words.size * 0.05
    corners = [(left, top), (left + width, top), (left + width, bottom), (left, bottom), (left, top)]
    return [complex(*corner) for corner in corners]


@pytest.mark.parametrize("board", BOARDS)
def test_the_dot_is_a_graph_with_a_node_a_city_and_an_edge_a_lane(board):
    graph = pygraphviz.AGraph(string=dots(board)["map.dot"])
    names = {node: node.attr["tooltip"].split(",")[0] for node in graph.nodes() if node.startswith("city")}
    written = Counter()
    for route in content(board, "map")["routes"]:
        written[frozenset((route["from"], route["to"]))] += (
            1 if isinstance(route["color"], str) else len(route["color"])
        )
    assert (len(names), graph.number_of_edges()) == PUBLISHED[board][:2]
    assert Counter(frozenset((names[a], names[b])) for a, b in graph.edges()) == written


@pytest.mark.parametrize("board", BOARDS)
def test_every_space_is_drawn_and_none_touches_another(board):
    spaces = [corners for _, _, corners in picture(board).spaces()]
    assert len(spaces) == PUBLISHED[board][2]
    assert not [(a[0], b[0]) for a, b in combinations(spaces, 2) if abs(a[0] - b[0]) < 90 and overlap(a, b)]


@pytest.mark.parametrize("board", BOARDS)
def test_no_label_hides_another_or_a_city_or_a_space(board):
    drawn = picture(board)
    assert not [
        (a.text, b.text) for a, b in combinations(drawn.words, 2) if near(a, b) and overlap(outline(a), outline(b))
    ]
    names = [(line.text, outline(line)) for _, lines in drawn.cities().values() for line in lines]
    shapes = [corners for _, _, corners in drawn.spaces()]
    shapes += [[middle + 9 * 1j ** (turn / 2) for turn in range(9)] for middle, _ in drawn.cities().values()]
    assert len(names) >= PUBLISHED[board][0]
    assert not [text for (text, box), shape in product(names, shapes) if overlap(box, shape)]


@pytest.mark.parametrize("board", BOARDS)
def test_every_lane_shows_its_length(board):
    lanes = picture(board).groups("edge")
    assert len(lanes) == PUBLISHED[board][1]
    for lane in lanes:
        about = lane.find(f".//{SVG}a").get(TOOLTIP)
        assert f": {lane.find(f'.//{SVG}text').text}, " in about


def near(one, other):
    return abs(one.y - other.y) < 40


def test_kinds_differ_in_shape_and_colors_in_fill():
    written = Counter()
    for route in content("world", "map")["routes"]:
        for color in [route["color"]] if isinstance(route["color"], str) else route["color"]:
            written[color, route["kind"] == "ship"] += route["length"]
    drawn = Counter((fill, round_) for fill, round_, _ in picture("world").spaces())
    assert sorted((round_, count) for (_, round_), count in drawn.items()) == sorted(
        (ship, count) for (_, ship), count in written.items()
    )


def test_tags_and_numbers_are_marked_and_in_the_legend():
    europe, world = picture("europe").texts, picture("world").texts
    assert (europe.count("T"), europe.count("F")) == (18 + 1, 13 + 1)
    assert europe.count("L1") + europe.count("L2") == 13 + 1
    assert {"tunnel route", "ferry route", "locomotives: 2"} <= set(europe)
    assert (world.count("P"), world.count("Pa")) == (38 + 1, 5 + 1)
    assert {"port", "pair route", "train route", "ship route", "Rails & Sails: The World"} <= set(world)


def test_pacific_routes_leave_at_the_edges_and_say_where_they_lead():
    drawn = picture("world")
    across = [middle.real for middle, _ in drawn.cities().values()]
    signs = [words for words in drawn.words if words.text.startswith("to ")]
    west = sorted(words.text[3:] for words in signs if words.x < min(across))
    east = sorted(words.text[3:] for words in signs if words.x > max(across))
    assert west == ["Christchurch", "Manila", "Petropavlovsk", "Port Moresby", "Sydney", "Tiksi", *["Tokyo"] * 3]
    assert east == [*["Anchorage"] * 2, *["Honolulu"] * 3, "Lima", "Los Angeles", "Valparaiso", "Vancouver"]


def test_north_is_up_and_east_is_right():
    cities = {name: middle for name, (middle, _) in picture("usa").cities().items()}
    assert min(cities, key=lambda name: cities[name].imag) == "Calgary"
    assert max(cities, key=lambda name: cities[name].imag) == "Miami"
    assert max(cities, key=lambda name: cities[name].real) == "Boston"


@pytest.mark.parametrize("board", BOARDS)
def test_every_ticket_has_a_card(board):
    written = content(board, "tickets")
    journeys = [[ticket["from"], ticket["to"]] for ticket in written["tickets"]]
    journeys += [tour["cities"] for tour in written.get("tours", [])]
    legs = Counter(f"{journey[at]} – {journey[at + 1]}" for journey in journeys for at in range(len(journey) - 1))
    drawn = picture(board, "tickets.dot")
    points = sorted(entry["points"] for entry in written["tickets"] + written.get("tours", []))
    assert len(journeys) == PUBLISHED[board][3]
    assert Counter(tip for tip in drawn.tooltips if " – " in tip and ":" not in tip) == legs
    assert sorted(int(words.text) for words in drawn.words if words.size == 17 and words.text.isdigit()) == points


def test_svg_names_no_version():
    assert "graphviz" not in render_svg(dots("usa")["map.dot"]).lower()


def test_painting_picks_out_routes_and_cities():
    game = shipped_board("usa")
    route = next(route for route in game.routes if route.length == 6)
    routes, cities = {route.id: Paint("#123456", "83%", "busy")}, {0: Paint("red", "H", "a harbor")}
    svg = board_svg(game, "Claims", routes, cities, [("#123456", "often <claimed>")])
    drawn = Picture(svg)
    assert [fill for fill, _, _ in drawn.spaces()] == ["#123456"] * 6
    assert {"Claims", "83%", "H", "often <claimed>"} <= set(drawn.texts)
    assert {"busy", "a harbor"} <= set(drawn.tooltips)
    assert svg.startswith("<svg") and not [each for each in drawn.root.iter(f"{SVG}g") if each.get("id")]
