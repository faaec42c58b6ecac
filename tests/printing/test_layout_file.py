"""layout.yaml: keeping a layout, pinning things in it, and what an edit leaves alone."""

import os
import re

import pytest

from rulesdsl.common.errors import CannotRun
from rulesdsl.compiler.pipeline import read_game
from rulesdsl.tools.printing.layout import DoesNotFit, keep_layout, lay_out_board, layout_json
from tests.printing.layout_boards import BARE, ROUTES, TOWNS, board, centers, checked, kept
from tests.support.games import CONTENT


@pytest.fixture(scope="module")
def first_print(tmp_path_factory):
    game = board(tmp_path_factory.mktemp("first"))
    return kept(game), (game.folder / "layout.yaml").read_text(encoding="utf-8")


@pytest.fixture
def before(first_print, tmp_path):
    """The layout that is kept in `tmp_path`."""
    (tmp_path / "layout.yaml").write_text(first_print[1], encoding="utf-8")
    return first_print[0]


def wish(folder, text):
    path = folder / "layout.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("format: 1\n", f"format: 1\n{text}\n"), encoding="utf-8")


def moved_lanes(before, after):
    return [old.route for old, new in zip(before.lanes, after.lanes, strict=False) if old.spaces != new.spaces]


def test_a_kept_layout_comes_back_the_same_without_solving(tmp_path, before):
    game, shares = board(tmp_path), []
    after = lay_out_board(game, BARE, lambda share, text: shares.append(share))
    assert (after, shares, keep_layout(game, after)) == (before, [0, 1], "")


def test_gates_flags_crossings_and_odd_names_are_kept_too(tmp_path):
    towns = {**TOWNS, '"No:#1"': "x: 0, y: -5, dead-end: true", '"007"': (30, 5)}
    routes = [*ROUTES, 'Ash "No:#1" 1', 'Fir "No:#1" 1', "Birch Dale 4", 'Fir "007" 2', '"007" Dale 4, wrap: true']
    game = board(tmp_path, towns, routes)
    first = kept(game)
    assert (len(first.flags), len(first.signposts)) == (1, 2)
    assert lay_out_board(game, BARE) == first


def test_the_file_is_no_part_of_the_game(tmp_path, before):
    board(tmp_path)
    game, found = read_game(tmp_path)
    assert [each.message for each in found if "layout" in each.message] == []
    assert "layout.yaml" not in [source.path.name for source in game.sources]


@pytest.mark.parametrize(
    ("old", "new", "may_move"),
    [
        ("Ash Dale 2", "Ash Dale 2, color: green", []),
        ("Ash Birch 3", "Ash Birch 4", [0]),
        ("Ash Birch 3", "Ash Birch 2", [0]),
        ("Dale Elm 3", "Dale Elm 3, bend: -0.1", [6]),
    ],
)
def test_editing_a_route_moves_no_other(tmp_path, before, old, new, may_move):
    after = checked(board(tmp_path, routes=[new if route == old else route for route in ROUTES]))
    assert moved_lanes(before, after) == may_move
    assert [city.center for city in after.cities] == [city.center for city in before.cities]


@pytest.mark.parametrize("place", [(16, 16), ""])
def test_a_new_city_and_its_routes_leave_the_rest_alone(tmp_path, before, place):
    after = checked(board(tmp_path, {**TOWNS, "Gum": place}, [*ROUTES, "Gum Elm 2", "Gum Fir 2"]))
    assert {0, 3, 6}.isdisjoint(moved_lanes(before, after))
    assert after.notes == ()


def test_a_renamed_city_stays_where_it_was(tmp_path, before):
    towns = {name.replace("Elm", "Elmsworth"): place for name, place in TOWNS.items()}
    after = checked(board(tmp_path, towns, [route.replace("Elm", "Elmsworth") for route in ROUTES]))
    assert moved_lanes(before, after) == []


def test_a_city_that_is_moved_on_the_map_moves_on_the_board(tmp_path, before):
    after = checked(board(tmp_path, {**TOWNS, "Fir": (18, 14)}))
    assert after.cities[5].center.imag > before.cities[5].center.imag + 3
    assert after.cities[0] == before.cities[0]


def test_a_pin_holds_a_city_exactly_and_the_designers_words_survive(tmp_path, before):
    pin = before.cities[5].center + (8 + 12j)
    wish(tmp_path, f"pins:\n  Fir: [{pin.real:.1f}, {pin.imag:.1f}]  # nearer the sea")
    with (tmp_path / "layout.yaml").open("a", encoding="utf-8") as file:
        file.write("# the end\n")
    game = board(tmp_path)
    after = kept(game)
    assert centers(game, after)["Fir"] == pytest.approx(pin)
    assert {0, 3, 6}.isdisjoint(moved_lanes(before, after))
    text = (tmp_path / "layout.yaml").read_text(encoding="utf-8")
    assert "]  # nearer the sea\n" in text
    assert text.endswith("]}\n# the end\n")
    assert lay_out_board(game, BARE) == after
    assert centers(game, checked(game, BARE._replace(fresh=True)))["Fir"] == pytest.approx(pin)


def test_a_route_passes_through_its_pinned_bend(tmp_path, before):
    point = before.lanes[0].spaces[1].center - 18j
    wish(tmp_path, f"bends: [{{from: Birch, to: Ash, through: [{point.real:.1f}, {point.imag:.1f}]}}]")
    assert abs(checked(board(tmp_path)).lanes[0].spaces[1].center - point) < 0.5


def test_the_examples_in_the_file_work_as_they_are(tmp_path, before):
    path = tmp_path / "layout.yaml"
    text, count = re.subn(r"(?m)^# (?=\w+:|  )", "", path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")
    assert count == 7
    assert abs(checked(board(tmp_path)).cities[0].center - before.cities[0].center) < 1


def test_the_file_can_set_the_board_and_the_spaces(tmp_path, before):
    wish(tmp_path, "size: [300, 200]\nspaces: {Train: [18, 7]}")
    game = board(tmp_path)
    data = layout_json(game, checked(game, sizes={"train": (18, 7)}))
    assert (data["width"], data["height"]) == (300, 200)


def test_pins_that_leave_a_route_no_room_are_refused(tmp_path):
    game = board(tmp_path, {"A": (0, 0), "B": (1, 0)}, ["A B 1"])
    (tmp_path / "layout.yaml").write_text("format: 1\nsize: [200, 200]\npins: {A: [90, 90], B: [105, 90]}\n")
    with pytest.raises(DoesNotFit, match=r"(?s)A–B.* \d+ mm.*pins and bends"):
        lay_out_board(game, BARE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pins: {Brich: [50, 50]}", 'no city called "Brich"\n  did you mean "Birch"?'),
        ("pins: {Ash: [5, 50]}", "[5, 50] is off the map"),
        ("pins: {Ash: [50]}", "layout.yaml:4:13"),
        ("pins: {Ash: [.nan, 50]}", "layout.yaml:4:14"),
        ("pin: {Ash: [50, 50]}", '"pins"'),
        ("spaces: {boat: [26, 9]}", 'no kind of piece called "boat"'),
        ("spaces: {train: [0, 9]}", "layout.yaml:4:18"),
        ("bends: [{from: Ash, to: Fir, bend: 0.1}]", "no such route between Ash and Fir"),
        ("bends: [{from: Ash, to: Elm}]", "needs either `through` or `bend`"),
        ("bends: [{from: Ash, to: Elm, bend: 0}, {from: Elm, to: Ash, bend: 0}]", "Ash–Elm is under `bends` twice"),
        ("size: [790, 525", "layout.yaml:"),
    ],
)
def test_a_bad_edit_is_explained(tmp_path, before, text, message):
    wish(tmp_path, text)
    with pytest.raises(CannotRun, match=re.escape(message)):
        lay_out_board(board(tmp_path), BARE)


def test_a_later_format_is_refused(tmp_path):
    (tmp_path / "layout.yaml").write_text("format: 2\nnovelty: 1\n")
    with pytest.raises(CannotRun, match="in format 2, and this rulesdsl reads format 1"):
        lay_out_board(board(tmp_path), BARE)


def test_a_damaged_record_is_explained_and_a_fresh_layout_replaces_it(tmp_path, before):
    path = tmp_path / "layout.yaml"
    sound = path.read_text(encoding="utf-8")
    path.write_text(sound.replace("Ash: {at: [", "Ash: {at: [far, "), encoding="utf-8")
    game = board(tmp_path)
    with pytest.raises(CannotRun, match="delete `found` to lay out afresh"):
        lay_out_board(game, BARE)
    kept(game, BARE._replace(fresh=True))
    assert path.read_text(encoding="utf-8") == sound


def test_a_folder_that_cant_be_written_gives_a_sentence_not_an_error(tmp_path, first_print, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    game = board(tmp_path)
    monkeypatch.setattr(os, "replace", refuse)
    assert re.fullmatch("The layout is not kept: .*Permission denied", keep_layout(game, first_print[0]))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.yaml", "map.yaml", "tickets.yaml"]


def test_nothing_is_written_into_a_bundled_game(first_print):
    assert "not kept" in keep_layout(read_game(CONTENT / "usa").game, first_print[0])
    assert not (CONTENT / "usa/layout.yaml").exists()
