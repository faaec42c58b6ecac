"""Whatever lints without errors builds, and plays to the end."""

import random

from rulesdsl.tools.build.engine_loader import load_engine
from tests.lint.random_games import write_random_game

_MOST_DECISIONS = 20_000


def play_to_the_end(engine, players, seed):
    chance = random.Random(seed)
    game = engine.Game(players=players, seed=seed)
    for _ in range(_MOST_DECISIONS):
        if game.over:
            return game
        move = chance.choice(game.legal_moves())
        assert str(move)
        game.play(move)
    raise AssertionError("the game did not end")


def check_random_game(folder, seed):
    """Whether the game had no errors."""
    linted = write_random_game(folder, seed)
    if linted.has_errors:
        return False
    engine, settings = load_engine(linted.game), linted.game.settings
    for players in {settings.min_players, settings.max_players}:
        game = play_to_the_end(engine, players, seed)
        assert all(game.scores()[seat] == max(game.scores()) for seat in game.winners()) and game.winners()
        assert engine.Game.replay(game.record()).scores() == game.scores()
    return True


def test_random_games_that_lint_without_errors_play_to_the_end(tmp_path):
    played = [check_random_game(tmp_path / f"game-{seed}", seed) for seed in range(12)]
    assert sum(played) >= 6
