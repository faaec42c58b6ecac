"""Tiles, cards and marks, without laying out a board."""

import re
from functools import cache
from itertools import product
from xml.etree import ElementTree

import pytest

from rulesdsl.compiler.emit.diagrams.features import RouteFeature, building_sites, route_features
from rulesdsl.compiler.emit.diagrams.geometry import Rect
from rulesdsl.compiler.pipeline import compile_game
from rulesdsl.tools.printing import svg
from rulesdsl.tools.printing.artwork import WILD, Artwork
from rulesdsl.tools.printing.bases import standard_box
from rulesdsl.tools.printing.board.drawing import BoardPicture, Drawn
from rulesdsl.tools.printing.board.scoring import track_stops
from rulesdsl.tools.printing.board.spaces import SpacePainter
from rulesdsl.tools.printing.cards.sheets import CARD, Cutout, cutout_pages
from rulesdsl.tools.printing.cards.supplies import lacking, supply_cutouts
from rulesdsl.tools.printing.fonts import OWN_FONT
from rulesdsl.tools.printing.layout import BoardLayout, PlacedSpace
from rulesdsl.tools.printing.options import PAPERS
from rulesdsl.tools.printing.overprint import lift_text
from rulesdsl.tools.printing.tiles import cut_into_tiles
from tests.support.games import CONTENT, write_game

SVG = "{http://www.w3.org/2000/svg}"


@cache
def board(name):
    return compile_game(CONTENT / name).game


@pytest.mark.parametrize(("paper", "size"), list(product(PAPERS.values(), [(790, 525), (525, 1050), (150, 100)])))
def test_tiles_cover_the_board_overlap_and_fit_the_paper(paper, size):
    sheet, tiles = cut_into_tiles(BoardPicture(Rect(0, 0, *size), {}), paper)
    assert sorted(sheet[2:]) == sorted(paper)
    assert sum(tile.cut.width * tile.cut.height for tile in tiles) == pytest.approx(size[0] * size[1])
    assert all(tile.view.width <= sheet.width - 20 and tile.view.height <= sheet.height - 24 for tile in tiles)
    for one, other in product(tiles, repeat=2):
        if one.cut.right == other.cut.left:
            assert one.view.right - other.view.left == pytest.approx(10)
        if one.cut.bottom == other.cut.top:
            assert one.view.bottom - other.view.top == pytest.approx(10)


def test_only_the_tiles_under_a_change_get_new_codes():
    def codes(markup):
        picture = BoardPicture(Rect(0, 0, 790, 525), {"Spaces": [Drawn(Rect(250, 30, 276, 39), markup)]})
        return {(tile.name, tile.code) for tile in cut_into_tiles(picture, PAPERS["a4"]).tiles}

    assert len(codes("red")) == 9
    assert {name for name, _ in codes("red") - codes("blue")} == {"A1", "A2"}


@pytest.mark.parametrize("paper", PAPERS.values())
def test_each_back_is_behind_its_face(paper):
    small = Rect(0, 0, 18.6, 18.6)
    cutouts = [Cutout(CARD if n < 20 else small, f'<a id="{n}"/>', f'<a id="{n}"/>') for n in range(43)]
    pages = [ElementTree.fromstring(page) for page in cutout_pages(Artwork(board("usa")), cutouts, paper)]
    corners = [
        {int(group[0].get("id")): [*map(float, re.findall(r"[\d.]+", group.get("transform")))] for group in groups}
        for groups in (page.findall(f"{SVG}g") for page in pages)
    ]
    assert sorted(n for faces in corners[::2] for n in faces) == list(range(43))
    for faces, backs in zip(corners[::2], corners[1::2], strict=True):
        for n, (x, y) in faces.items():
            assert backs[n] == pytest.approx([paper[0] - x - cutouts[n].box.width, y], abs=0.011)
            assert x >= 10 and y + cutouts[n].box.height <= paper[1] - 10


@pytest.mark.parametrize(
    ("name", "feature", "lanes", "word"),
    [
        ("europe", RouteFeature.REVEAL, 18, "tunnel"),
        ("europe", RouteFeature.WILDS, 13, "ferry"),
        ("world", RouteFeature.CARDS_A_SPACE, 5, "pair"),
        ("nederland", RouteFeature.TOLL, 97, "toll"),
        ("france", RouteFeature.BED, 123, "bed"),
    ],
)
def test_features_of_published_boards(name, feature, lanes, word):
    use = route_features(board(name))[feature]
    assert (len(use.amounts), use.words[0]) == (lanes, word)


def test_features_come_from_clauses_and_not_from_names(tmp_path):
    settings = "tags: {route: [tunnel, cave], city: [port, field]}\nnumbers: {route: [steep]}\nbuildings: {mast: 1}"
    rules = """
        rules:
          a: to claim a cave route, also reveal 2 train cards and pay 1 more per matching card
          b: to claim a cave route, also pay its steep in trains
          c: you cannot build a mast unless its city is a field
    """
    map = """
        cities: [{name: A, tags: [port]}, {name: B, tags: [field]}, {name: C}]
        routes:
          - {from: A, to: B, length: 2, color: red, tags: [tunnel]}
          - {from: B, to: C, length: 2, color: red, tags: [cave], numbers: {steep: 2}}
    """
    game = compile_game(write_game(tmp_path / "game", "classic", settings, rules=rules, map=map)).game
    found = {feature: use.amounts for feature, use in route_features(game).items()}
    assert found == {RouteFeature.REVEAL: {1: 1}, RouteFeature.EXTRA_PIECES: {1: 2}}
    assert building_sites(game) == {"field": "mast"}


def test_a_ferry_has_a_star_for_each_wild_and_each_color_its_own_symbol():
    art = Artwork(board("europe"))
    painter = SpacePainter(art)
    for route in art.game.routes:
        spaces = painter.lane(route, [PlacedSpace(0j, 0, 26, 9)] * route.length)
        assert sum(WILD.markup in space for space in spaces) == route.numbers.get("locomotives", 0)
    assert len({art.symbol(color, "black") for color in art.game.settings.colors}) == 8


@pytest.mark.parametrize(
    ("name", "cards", "tokens", "buildings"),
    [("usa", 0, 0, 0), ("europe", 0, 0, 3 * 5), ("pennsylvania", 0, 60, 0), ("germany", 0, 60, 0)],
)
def test_what_a_standard_box_lacks(name, cards, tokens, buildings):
    game = board(name)
    supplies = lacking(game, standard_box(game))
    assert [sum(counts.values()) for counts in supplies] == [cards, tokens, buildings, 0]
    assert len(list(supply_cutouts(Artwork(game), supplies))) == cards + tokens + buildings


def test_the_backs_of_shares_give_nothing_away():
    game = board("pennsylvania")
    shares = list(supply_cutouts(Artwork(game), lacking(game, standard_box(game))))
    assert (len({share.face for share in shares}), len({share.back for share in shares})) == (9, 1)


def test_the_score_track_has_a_hundred_stops_and_turns_at_four():
    layout = BoardLayout(790, 525, Rect(16, 16, 774, 509), (), (), (), (), {}, None)
    stops = track_stops(layout)
    assert len(set(stops)) == 100 and {8 + 8j, 782 + 8j, 782 + 517j, 8 + 517j} <= set(stops)


def test_text_in_another_font_is_lifted_out_with_its_place_and_clip():
    def line(words, font):
        return svg.element("text", words, x=10, y=20, font_size=4, font_family=font, text_anchor="end", fill="#000000")

    board = svg.placed([line("Oslo", OWN_FONT), line("ঢাকা", "Other")], 100 + 50j, scale=0.5)
    page = svg.document(Rect(0, 0, 210, 297), [svg.clipped_to("tile", Rect(5, 6, 205, 206), [board])])
    rest, (lifted,) = lift_text(page, (210, 297))
    assert "Oslo" in rest and "ঢাকা" not in rest
    assert [lifted[key] for key in ("text", "clip", "x", "y", "size")] == ["ঢাকা", [5, 6, 200, 200], 100, 54, 2]
