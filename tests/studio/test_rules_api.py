"""The Rules tab's edits: each is the smallest, and goes to the game's own files."""

import yaml

from rulesdsl.tools.authoring.cookbook import recipes
from tests.studio.four_towns import FILES, GAME, four_towns, variant_of


def test_a_draft_is_tried_without_being_written(serve, tmp_path):
    studio = serve(four_towns(tmp_path))
    [problem] = studio.post("rules/try", name="x", text="when you claim a rout, score 1")["problems"]
    assert problem["excerpt"] == ["when you claim a ", "rout", ", score 1"]
    assert problem["fixes"][0]["text"] == "when you claim a route, score 1"
    assert "7 points" in studio.post("rules/try", name="x", text="at the end, score 7")["meaning"]["understood"]
    assert studio.post("rules/try", was="price", name="price", text="at the end, score 7")["elsewhere"]
    assert "when you claim a route, gain a bribe" in [
        each["text"] for each in studio.post("rules/complete", text="when you claim a route, gain a bri")
    ]
    assert studio.text("rules.yaml") == FILES["rules"]


def test_a_clause_is_renamed_in_place_and_never_over_another(serve, tmp_path):
    studio = serve(four_towns(tmp_path))
    studio.edit("set-clause", was="laying", name="track", text="when you claim a route,\n score 2")
    wanted = FILES["rules"].replace("laying:", "track:").replace("score its length", "score 2")
    assert studio.text("rules.yaml") == wanted
    assert "already" in studio.refusal("edit", op="set-clause", name="Price", text="at the end, score 1")
    stale = {"was": "track", "name": "track", "wasText": "at the end, score 9", "text": "at the end, score 1"}
    assert "another program" in studio.refusal("edit", op="set-clause", **stale)
    assert studio.text("rules.yaml") == wanted


def test_a_setting_changes_one_value_and_never_the_base(serve, tmp_path):
    studio = serve(four_towns(tmp_path))
    studio.edit("set-setting", keys=["players", "max"], value=4)
    assert "doesn't change" in studio.refusal("edit", op="set-setting", keys=["extends"], value="../other")
    assert studio.refusal("edit", op="set-setting", keys=["players", "max"], value="many")
    assert studio.text("game.yaml") == GAME.replace("max: 3", "max: 4")


def test_a_variant_overrides_what_it_inherits_and_can_go_back(serve, tmp_path):
    studio = serve(variant_of("new-york", tmp_path))
    game = studio.text("game.yaml")
    studio.edit("set-setting", keys=["tags", "city"], value=["attraction", "park"])
    studio.edit("set-setting", keys=["setup", "hand", "train"], value=3)
    assert yaml.safe_load(studio.text("game.yaml").removeprefix(game)) == {
        "tags": {"city": ["park"]},
        "setup": {"hand": {"train": 3}},
    }
    for path in ["tags", "city"], ["setup", "hand"]:
        studio.edit("set-setting", keys=path, value=None)
    assert studio.text("game.yaml") == game

    [table] = [each for each in studio.get("rules")["entries"]["tables"] if each["name"] == "route-points"]
    studio.edit("set-entry", section="tables", name="route-points", value=table["value"] | {"1": 5})
    studio.edit("remove-clause", name="wild-pick")
    written = yaml.safe_load(studio.text("rules.yaml"))
    assert (written["tables"], written["remove"]) == (
        {"route-points": {1: 5, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}},
        ["wild-pick"],
    )
    studio.edit("restore-clause", name="wild-pick")
    assert "wild-pick" in [clause["name"] for clause in studio.get("rules")["clauses"]]


def test_a_recipe_brings_its_words_and_clauses_but_not_another_boards_cities(serve, tmp_path):
    studio = serve(variant_of("new-york", tmp_path))
    state = studio.edit("add-recipe", title="A toll")["state"]
    assert state["playable"]
    assert list(yaml.safe_load(studio.text("rules.yaml"))["rules"]) == ["toll-points", "toll-card"]
    assert yaml.safe_load(studio.text("game.yaml"))["numbers"] == {"route": ["toll"]}
    assert not (studio.folder / "map.yaml").exists()
    assert len({recipe.title for recipe in recipes()}) == len(recipes()) > 20
