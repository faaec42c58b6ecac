import json
import random
import re
from pathlib import Path

import pytest

from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.tools.build.engine_loader import load_engine
from tests.support.games import BOARDS, write_game

# Bases that a designer might write, each awkward in its own way.
OWN_BASES = {
    "airships": {
        "base": "rails-and-sails",
        "settings": """
            players: {min: 3, max: 7}
            pieces: {airship: 20}
            buildings: {mast: 2}
            tags: {city: [field], route: [storm]}
            numbers: {route: [toll], city: [size]}
            setup: {hand: {airship: 1}}
        """,
        "decks": "decks: {airship: [{face: balloon, colors: all, count: 5}]}",
        "rules": """
            tables: {route-points: {2: 2, 3: 5, 5: 9}, tolls: {3: 1, 4: 2}}
            rules:
              airship-routes: to claim an airship route, pay airship cards worth its length in its color
              mast-site: you cannot build a mast unless its city is a field
              mast-cost: to build a mast, pay 2 airship cards
              storms: when you claim a storm route, lose tolls for its toll
              sizes: at the end, for each of your cities, score its size
            checks:
              aloft: for each storm route, check that it is an airship route
        """,
    },
    "pilgrims": {
        "base": "usa",
        "rules": """
            rules:
              pilgrim: at the end, score 5 if you have a route at "Santa Fe"
              last-turns: everyone takes 1 more turn once the number of your remaining pieces is at most 12
            checks:
              size: check that the number of routes is 100
        """,
    },
    "unmixed": {"base": "rails-and-sails", "settings": "setup: {pieces: 75}"},
}


def ends_by_its_clause(engine, players, seed):
    game, choices = engine.Game(players=players, seed=seed), random.Random(seed)
    counted_down = False
    while not game.over:
        counted_down = counted_down or game.view(0).turns_left is not None
        game.play(choices.choice(game.legal_moves()))
    return counted_down


def check_starter(run, base):
    assert run("init", "new", "--extends", base).exit_code == 0
    game, diagnostics = lint_game(Path("new").resolve())
    assert diagnostics == []
    assert {route.kind for route in game.routes} == set(game.settings.pieces)
    engine = load_engine(game)
    for players in game.settings.min_players, game.settings.max_players:
        assert ends_by_its_clause(engine, players, seed=players)
    assert run("test", "new").output == "new: 1 scenario passed\n"
    return game


@pytest.mark.parametrize("base", ["classic", "rails-and-sails", *BOARDS])
def test_a_starter_on_a_bundled_game(run, base):
    check_starter(run, base)


@pytest.mark.parametrize(("base", "most_findings"), [("classic", 0), ("rails-and-sails", 1)])
def test_a_starter_plays_well(run, base, most_findings):
    run("init", "new", "--extends", base)
    report = json.loads(run("playtest", "new", "--games", 80, "--jobs", 1, "--json", "-").stdout)
    assert report["ticket_completion"] > 0.6
    assert len(report["findings"]) <= most_findings


@pytest.mark.parametrize("base", OWN_BASES)
def test_a_starter_on_a_designers_base(run, base):
    write_game(Path(base), **OWN_BASES[base])
    game = check_starter(run, base)
    if base == "airships":
        (storm,) = (route for route in game.routes if "storm" in route.tags)
        assert (storm.kind, storm.numbers) == ("airship", {"toll": 3})


def test_the_scenario_has_the_score_that_the_classic_rules_give(run):
    run("init", "new")
    scenario = Path("new/scenarios.yaml").read_text(encoding="utf-8")
    assert "routes: [[Ashford, Birchwood], [Birchwood, Foxhollow]]" in scenario
    assert f"score: {2 + 7 + 6 + 10} " in scenario  # routes of 2 and 4, their ticket, and the longest path


def test_a_path_to_a_base_is_written_from_the_new_folder(run):
    write_game(Path("bases/house"), "classic")
    assert run("init", "games/mine", "--extends", "bases/house").exit_code == 0
    assert 'extends: "../../bases/house"' in Path("games/mine/game.yaml").read_text(encoding="utf-8")


def test_each_file_names_a_schema_beside_it(run):
    run("init", "new")
    files = sorted(Path("new").glob("*.yaml"))
    assert len(files) == 4
    for file in files:
        schema = re.match(r"# yaml-language-server: \$schema=(.*)", file.read_text(encoding="utf-8"))[1]
        assert "properties" in json.loads((file.parent / schema).read_text(encoding="utf-8"))


def test_it_shares_a_folder_with_other_files_but_never_with_a_game(run):
    Path("new").mkdir()
    Path("new/notes.txt").write_text("mine", encoding="utf-8")
    assert run("init", "new").exit_code == 0
    Path("new/map.yaml").write_text("mine", encoding="utf-8")
    assert run("init", "new").exit_code == 2
    assert [Path("new", name).read_text(encoding="utf-8") for name in ("notes.txt", "map.yaml")] == ["mine", "mine"]


@pytest.mark.parametrize(("base", "cause"), [("clasic", 'Did you mean "classic"?'), ("broken", "has errors")])
def test_a_bad_base_writes_nothing(run, base, cause):
    write_game(Path("broken"), "classic", "picks: 3")
    result = run("init", "new", "--extends", base)
    assert (result.exit_code, Path("new").exists()) == (2, False)
    assert cause in result.output


def test_a_name_that_cannot_be_built_gets_a_warning(run):
    assert "can't be built under this name" in run("init", "my game").output
