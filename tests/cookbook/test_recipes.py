"""Every recipe of the cookbook, read from its pages."""

import random
import re

import pytest

from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.compiler.scenarios.reader import read_scenarios
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.scenarios.runner import run_scenarios
from tests.harness.invariants import play_checked
from tests.scenarios.running import failures_in, without_by
from tests.support.cookbook import BOARDS_PAGE, PAGE, RECIPES, files_of, recipes_on
from tests.support.games import shipped_engine, shipped_model, write_game

MOST_DECISIONS = 5000


@pytest.mark.parametrize("page", [PAGE, BOARDS_PAGE], ids=["house rules", "boards"])
def test_every_block_but_the_first_is_a_recipe_in_the_index(page):
    assert len(recipes_on(page)) == page.count("```yaml") - 1 >= 10
    anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in recipes_on(page)}
    assert set(re.findall(r"\]\(#(.*?)\)", page)) - {"sources"} == anchors


def pass_on(base, scenarios, files):
    """The base lacks a recipe's tokens and actions, so scenarios that name them can't even be run on it."""
    if "tokens" in files or "{use:" in files["scenarios"]:
        return False
    return not failures_in(run_scenarios(shipped_model(base), shipped_engine(base), map(without_by, scenarios)))


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_lints_clean_does_what_it_says_and_plays_to_the_end(title, tmp_path):
    base, settings, files = files_of(RECIPES[title])
    game, diagnostics = lint_game(write_game(tmp_path, base, settings, **files))
    assert [(each.code, each.message) for each in diagnostics] == []

    engine = load_engine(game)
    scenarios, _ = read_scenarios(tmp_path / "scenarios.yaml", game)
    assert scenarios
    assert failures_in(run_scenarios(game, engine, scenarios)) == []
    if base in ("usa", "europe"):
        assert not pass_on(base, scenarios, files), "the scenarios pass without the recipe too"

    if title in recipes_on(BOARDS_PAGE) and "map" in files:
        play_checked(engine, game.settings.max_players, seed=1, every=200)
    for players in (game.settings.min_players, game.settings.max_players):
        play, choose = engine.Game(players, seed=players), random.Random(players).choice
        for _ in range(MOST_DECISIONS):
            if play.over:
                break
            play.play(choose(play.legal_moves()))
        assert play.winners()


def test_japan_has_all_its_bullet_routes():
    assert files_of(RECIPES["Japan"])[2]["map"].count("tags: [bullet]") == 23


def test_the_all_or_nothing_form_of_the_region_bonus(tmp_path):
    [clause] = re.findall(r"For all or nothing, write `(.*?)`", PAGE)
    base, settings, files = files_of(RECIPES["A bonus for joining the cities of a region"])
    files["rules"] = f"rules:\n  texas: {clause}\n"
    files["scenarios"] = files["scenarios"].replace("{texas: 3}", "{texas: 0}")
    game, _ = lint_game(write_game(tmp_path, base, settings, **files))
    scenarios, _ = read_scenarios(tmp_path / "scenarios.yaml", game)
    assert len(scenarios) == 2
    assert failures_in(run_scenarios(game, load_engine(game), scenarios)) == []
