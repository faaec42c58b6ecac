"""Each recipe of the cookbook against the game that it extends, both played at random."""

import random
from functools import partial
from statistics import median
from time import process_time

from tests.benchmark.engines import Rate
from tests.benchmark.measuring import interleaved, middle
from tests.support.cookbook import RECIPES, files_of
from tests.support.games import engine_of, shipped_engine, write_game

TARGET = 0.5
GAMES_A_SPELL = 5
GAMES_TO_WARM_UP = 40  # an engine fills its tables as it plays
# These bases have no map, so a recipe for a whole board is held against a plain board of its family.
PLAIN_BOARDS = {"classic": "usa", "city": "new-york", "rails-and-sails": "great-lakes"}


def spell(engine, players, number, games=GAMES_A_SPELL):
    choose = random.Random(number).choice
    decisions = 0
    start = process_time()
    for seed in range(number * games, (number + 1) * games):
        game = engine.Game(players=players, seed=seed)
        while not game.over:
            game.play(choose(game.legal_moves()))
            decisions += 1
        game.scores()
    seconds = process_time() - start
    return Rate(decisions / seconds, games / seconds)


def against_base(title, folder, rounds):
    base, settings, files = files_of(RECIPES[title])
    engines = engine_of(write_game(folder, base, settings, **files)), shipped_engine(PLAIN_BOARDS.get(base, base))
    players = min(4, *(engine.BOARD.max_players for engine in engines))
    for engine in engines:
        spell(engine, players, rounds + 1, GAMES_TO_WARM_UP)
    results = interleaved(rounds, *(partial(spell, engine, players) for engine in engines))
    return Rate(
        middle(results, lambda recipe, plain: recipe.decisions / plain.decisions),
        middle(results, lambda recipe, plain: recipe.games / plain.games),
    )


def against_their_bases(scratch, rounds):
    ratios = {title: against_base(title, scratch / f"recipe-{at}", rounds) for at, title in enumerate(RECIPES)}
    slow = sorted((ratio, title) for title, ratio in ratios.items() if ratio.decisions < TARGET)
    typical = Rate(*map(median, zip(*ratios.values(), strict=True)))
    yield "The median recipe, against its base: decisions/s, games/s", "", _both(typical)
    yield f"Recipes with {TARGET}× their base's decisions/s", str(len(ratios)), str(len(ratios) - len(slow))
    for ratio, title in slow:
        yield f"{title}: decisions/s, games/s", f"{TARGET}×", _both(ratio)


def _both(ratio):
    return f"{ratio.decisions:.2f}× and {ratio.games:.2f}×"
