"""The files stay the truth: small edits, outside saves, undo, variants, and games that are missing or broken."""

import base64

import pytest
import yaml

from tests.studio.boards import MAP, TICKETS, files_of, route_key, write_isles
from tests.support.games import write_game

MAIN_LINE = route_key("Aln", "Bree")


@pytest.fixture
def studio(serve, tmp_path):
    return serve(write_isles(tmp_path / "isles"))


def save(studio, text, name="map.yaml"):
    (studio.folder / name).write_text(text, encoding="utf-8")


def test_an_edit_changes_only_its_own_value(studio):
    studio.edit("change", thing=MAIN_LINE, changes={"length": 3})
    studio.edit("move-city", thing="city:Corve", x=450, y=400, scale=1)
    assert studio.text("map.yaml") == MAP.replace("length: 4", "length: 3").replace("x: 400  #", "x: 450  #")


def test_a_moved_city_is_drawn_where_it_was_dropped_and_the_rest_stay_put(serve, tmp_path):
    studio = serve(write_game(tmp_path / "variant", "usa"))
    before = studio.get("state")["game"]
    answer = studio.edit("move-city", thing="city:Miami", x=-1500, y=-500, scale=before["map"]["scale"])
    after = answer["state"]["game"]
    spots = [
        {game["cities"][s["city"]]["name"]: (s["x"], s["y"]) for s in game["map"]["spots"]} for game in (before, after)
    ]
    assert spots[1].pop("Miami") == pytest.approx((-1500, -500), abs=1.5)
    assert spots[1] == {name: spot for name, spot in spots[0].items() if name != "Miami"}
    (change,) = yaml.safe_load(studio.text("map.yaml"))["change"]["cities"]
    assert set(change) == {"name", "shift"}


def test_the_first_city_to_be_placed_keeps_the_whole_picture(serve, tmp_path):
    studio = serve(write_game(tmp_path / "bare", "classic", map="cities: [{name: A}, {name: B}, {name: C}]\n"))
    before = studio.get("state")["game"]["map"]
    after = studio.edit("move-city", thing="city:A", x=5, y=7, scale=before["scale"])["state"]["game"]["map"]
    assert after["spots"] == [
        pytest.approx(spot, abs=1) for spot in ({"city": 0, "x": 5, "y": 7}, *before["spots"][1:])
    ]


@pytest.mark.parametrize("changes", [{"length": 0}, {"color": "mauve"}, {"bend": 9}, {"tags": ["undeclared"]}])
def test_an_edit_that_would_lose_its_thing_is_refused_with_lints_reason(studio, changes):
    assert next(iter(changes)).removesuffix("s") in studio.refusal(
        "edit", op="change", thing=MAIN_LINE, changes=changes
    )
    assert studio.text("map.yaml") == MAP and studio.get("state")["undo"] is None


def test_a_city_is_renamed_everywhere_even_in_an_unpriced_ticket(studio):
    tickets = TICKETS + "  - {from: Dun, to: Aln}\n"
    save(studio, tickets, "tickets.yaml")
    assert studio.edit("rename-city", thing="city:Aln", name="Alnwick")["select"] == "city:Alnwick"
    assert studio.text("map.yaml") == MAP.replace("Aln", "Alnwick")
    assert studio.text("tickets.yaml") == tickets.replace("Aln", "Alnwick")


def test_a_ticket_gets_the_points_of_its_path(studio):
    journey = studio.post("journey", cities=["city:Dun", "city:Esk"])
    assert (journey["path"]["cities"], journey["fields"]) == ([3, 0, 1, 4], {"points": 2 + 4 + 6})
    answer = studio.edit("add-ticket", cities=["city:Dun", "city:Esk"])
    assert studio.text("tickets.yaml") == TICKETS + "  - {from: Dun, to: Esk, points: 12}\n"
    assert answer["select"] == answer["state"]["game"]["tickets"][2]["key"]


def test_a_new_tag_is_declared_and_given_in_one_step(studio):
    before = files_of(studio.folder)
    studio.edit("declare", thing=MAIN_LINE, heading="tags", word="High Speed")
    assert yaml.safe_load(studio.text("game.yaml"))["tags"] == {"route": ["high-speed"]}
    assert "color: red, tags: [high-speed]}" in studio.text("map.yaml")
    studio.post("undo")
    assert files_of(studio.folder) == before


def test_a_problem_names_its_thing_and_its_fix_mends_it(studio):
    save(studio, MAP.replace("color: red", "color: rde").replace("\nroutes", "  - {name: Far, x: 0, y: 0}\n\nroutes"))
    problems = studio.get("state")["problems"]
    studio.edit("fix", id=next(fix["id"] for each in problems for fix in each["fixes"]))
    assert "color: red}" in studio.text("map.yaml")
    assert "city:Far" in [each["thing"] for each in studio.get("state")["problems"]]


def test_a_save_to_the_game_or_its_base_is_noticed(serve, tmp_path):
    base = write_isles(tmp_path / "isles")
    studio = serve(write_game(tmp_path / "variant", "isles"))
    revision = studio.get("state")["revision"]
    assert studio.get("state", since=revision) is None
    (base / "map.yaml").write_text(MAP.replace("length: 4", "length: 1"))
    assert studio.get("state", since=revision)["game"]["routes"][0]["length"] == 1


def test_an_edit_lands_on_top_of_a_save_that_the_page_has_not_seen(studio):
    revision = studio.get("state")["revision"]
    saved = MAP.replace("routes:\n", "routes:\n  - {from: Esk, to: Corve, length: 1}\n").replace("red", "orange")
    save(studio, saved)
    studio.edit("change", thing=MAIN_LINE, changes={"length": 2}, revision=revision)
    assert studio.text("map.yaml") == saved.replace("length: 4", "length: 2")


def test_an_edit_never_overwrites_a_value_that_the_page_has_not_seen(studio):
    revision = studio.get("state")["revision"]
    save(studio, MAP.replace("red", "orange"))
    stale = {"thing": MAIN_LINE, "revision": revision}
    assert "changed the color of Aln–Bree" in studio.refusal("edit", op="change", changes={"color": "blue"}, **stale)
    assert "another program" in studio.refusal("edit", op="remove", **stale)
    assert studio.text("map.yaml") == MAP.replace("red", "orange")


def test_edits_that_an_editors_stale_copy_wiped_out_can_be_put_back(studio):
    studio.edit("change", thing=MAIN_LINE, changes={"length": 3})
    studio.edit("add-city", name="Fen", x=0, y=0, scale=1)
    ours = studio.text("map.yaml")
    save(studio, MAP.replace("color: red", "color: orange"))
    assert studio.get("state")["overwritten"] == ["map.yaml"]
    assert studio.post("overwritten", restore=True)["state"]["overwritten"] == []
    assert studio.text("map.yaml") == ours.replace("color: red", "color: orange")


def test_a_save_from_an_editor_that_had_reloaded_raises_no_alarm(studio):
    studio.edit("change", thing=MAIN_LINE, changes={"length": 3})
    save(studio, studio.text("map.yaml").replace("length: 3, color: red", "length: 6, color: orange"))
    assert studio.get("state")["overwritten"] == []


def test_undo_and_redo_keep_an_outside_save(studio):
    studio.edit("change", thing=MAIN_LINE, changes={"length": 3})
    save(studio, studio.text("map.yaml").replace("the main line", "the trunk"))
    studio.post("undo")
    assert studio.text("map.yaml") == MAP.replace("the main line", "the trunk")
    studio.post("redo")
    assert studio.text("map.yaml") == MAP.replace("the main line", "the trunk").replace("length: 4", "length: 3")


def test_undo_is_refused_where_an_outside_save_changed_the_same_value(studio):
    studio.edit("change", thing=MAIN_LINE, changes={"length": 3})
    save(studio, MAP.replace("length: 4", "length: 1"))
    assert "changed by another program" in studio.refusal("undo")
    assert studio.text("map.yaml") == MAP.replace("length: 4", "length: 1")


def test_a_game_that_will_not_parse_opens_and_can_be_mended(studio):
    settings = studio.text("game.yaml")
    save(studio, broken := settings.replace("name: Test", "name: [Test\n\t}"), "game.yaml")
    state = studio.get("state")
    assert state["exists"] and not state["playable"] and state["problems"][0]["file"] == "game.yaml"
    assert studio.edit("write-file", name="game.yaml", was=broken, text=settings)["state"]["game"]["name"] == "Test"


@pytest.mark.parametrize(("beginning", "cities"), [("blank", []), ("towns", ["Oslo", "No", "Washington, D.C."])])
def test_a_folder_with_no_game_can_start_one(serve, tmp_path, beginning, cities):
    studio = serve(tmp_path / "north-sea")
    assert not studio.get("state")["exists"] and not studio.folder.exists()
    towns = ["Oslo", "", "No", " Washington, D.C.", "Oslo"]
    game = studio.post("start", name="North Sea", base="usa", beginning=beginning, towns=towns)["state"]["game"]
    assert ([city["name"] for city in game["cities"]], game["routes"], game["tickets"]) == (cities, [], [])
    assert "already has" in studio.refusal("start", name="Again", base="classic", beginning="blank")


def test_a_blank_sheet_takes_its_first_city_and_route(serve, tmp_path):
    studio = serve(tmp_path)
    studio.post("start", name="Blank", base="classic", beginning="blank")
    for x, name in enumerate(("Aln", "Bree")):
        studio.edit("add-city", name=name, x=200 * x, y=0, scale=1)
    studio.edit("add-route", length=2, color="red", **{"from": "city:Aln", "to": "city:Bree"})
    assert yaml.safe_load(studio.text("map.yaml")) == {
        "cities": [{"name": "Aln", "x": 0, "y": 0}, {"name": "Bree", "x": 200, "y": 0}],
        "routes": [{"from": "Aln", "to": "Bree", "length": 2, "color": "red"}],
    }


def test_a_suggestion_writes_nothing_until_it_is_taken(serve, tmp_path):
    write_isles(tmp_path / "isles")
    studio = serve(write_game(tmp_path / "variant", "isles"))
    before = files_of(studio.folder)
    preview = studio.post("suggestion", step="tickets", seed=1, count=4)
    assert files_of(studio.folder) == before and len(preview["game"]["tickets"]) > 2
    taken = studio.edit("take-suggestion", number=preview["number"])["state"]["game"]
    assert taken["tickets"] == preview["game"]["tickets"]
    studio.post("undo")
    assert files_of(studio.folder) == before


def test_a_picture_never_replaces_a_file(studio):
    (studio.folder / "background.png").write_bytes(b"the designer's own")
    content = b"\x89PNG\r\n\x1a\n and so on"
    box = {"left": 1, "top": 2, "width": 30, "height": 40}
    picture = studio.edit("add-picture", base64=base64.b64encode(content).decode(), **box)["state"]["picture"]
    assert picture.items() >= ({"file": "background-2.png"} | box).items()
    assert studio.http.get("api/picture").content == content
    assert (studio.folder / "background.png").read_bytes() == b"the designer's own"
