"""An example of a redeal. The engine reports none, so a game is played beside its twin that lacks the clause."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import Any

from rulesdsl.common.text import listed
from rulesdsl.compiler.model.clauses import Clause
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.rules.trials import quick_moves

_GAMES = 40
_MOST_MOVES = 400


def redeal_example(game: Game, redeal: Clause) -> str:
    """The two games are the same until the first redeal, and the twin then still shows the cards that caused it."""
    engine = load_engine(game)
    without = load_engine(game._replace(clauses=tuple(each for each in game.clauses if each is not redeal)))
    for seed in range(_GAMES):
        players = game.settings.max_players if seed % 2 else game.settings.min_players
        play, twin = engine.Game(players, seed), without.Game(players, seed)
        for move in islice(quick_moves(play, Random(seed)), _MOST_MOVES):
            old, new = _cards(twin.view(0).display), _cards(play.view(0).display)
            if old != new:
                return f"a display of {old} is discarded, and becomes {new or 'empty'}"
            if play.view(0).deck_sizes != twin.view(0).deck_sizes or len(play.legal_moves()) != len(twin.legal_moves()):
                break  # the redeal turned up the same cards
            twin.play(twin.legal_moves()[play.legal_moves().index(move)])
            play.play(move)
    return ""


def _cards(display: Iterable[Any]) -> str:
    return listed(f"{count} {name}" for name, count in Counter(card.name for card in display).most_common())
