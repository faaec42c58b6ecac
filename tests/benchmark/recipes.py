"""Each recipe of the cookbook against the game that it extends, both played at random."""

from functools import partial
from statistics import median

from rulesdsl.compiler.pipeline import lint_game
from rulesdsl.tools.build.engine_loader import load_engine
from tests.benchmark.engines import Rate, random_play
from tests.benchmark.measuring import interleaved, middle
from tests.support.cookbook import RECIPES, files_of
from tests.support.games import engine_of, shipped_engine, write_game

TARGET = 0.5
SPELLS = 3
GAMES_A_SPELL = 5
GAMES_TO_WARM_UP = 40  # an engine fills its tables as it plays
# These bases have no map.
PLAIN_BOARDS = {"classic": "usa", "city": "new-york", "rails-and-sails": "great-lakes"}


def without_its_rules(folder, base, settings, files):
    """A recipe with a map of its own keeps it. If that game can't do without the rules, a plain board stands in."""
    if "map" in files:
        linted = lint_game(write_game(folder, base, settings, **{**files, "rules": "rules: {}"}))
        if not linted.has_errors:
            return load_engine(linted.game)
    return shipped_engine(PLAIN_BOARDS.get(base, base))


def against_base(title, folder, rounds):
    recipe = base, settings, files = files_of(RECIPES[title])
    engines = engine_of(write_game(folder / "with", base, settings, **files)), without_its_rules(folder, *recipe)
    players = min(4, *(engine.BOARD.max_players for engine in engines))
    for engine in engines:
        random_play(engine, rounds + 1, GAMES_TO_WARM_UP, players)
    spells = [partial(random_play, engine, games=GAMES_A_SPELL, players=players) for engine in engines]
    results = interleaved(rounds * SPELLS, *spells)
    return Rate(
        middle(results, lambda recipe, plain: recipe.decisions / plain.decisions),
        middle(results, lambda recipe, plain: recipe.games / plain.games),
    )


def against_their_bases(scratch, rounds):
    ratios = {title: against_base(title, scratch / f"recipe-{at}", rounds) for at, title in enumerate(RECIPES)}
    slowest_first = sorted((ratio, title) for title, ratio in ratios.items())
    slow = [each for each in slowest_first if each[0].decisions < TARGET]
    typical = Rate(*map(median, zip(*ratios.values(), strict=True)))
    yield "The median recipe, against its base: decisions/s, games/s", "", _both(typical)
    yield f"Recipes with {TARGET}× their base's decisions/s", str(len(ratios)), str(len(ratios) - len(slow))
    for ratio, title in slow or slowest_first[:1]:
        yield f"{title}: decisions/s, games/s", f"{TARGET}×", _both(ratio)


def _both(ratio):
    return f"{ratio.decisions:.2f}× and {ratio.games:.2f}×"
