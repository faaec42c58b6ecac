"""The settings that differ with the number of players."""

from typing import Final, NamedTuple


class PlayingStyle(NamedTuple):
    first_share: float  # the first tickets should need at most this share of the pieces, leaving some for later ones
    safe_share: float  # the plan should need at most this share of the pieces that there is time to place
    share_of_prospects: float  # a building that is only hoped for may never be built
    most_bad_draws: int
    next_draw: float  # in turns: what a piece would earn if it were saved for the tickets of a later draw
    wild_taken: float  # in useful cards


_USUAL: Final = PlayingStyle(0.58, 0.8, 0.7, most_bad_draws=2, next_draw=0.0, wild_taken=1.15)
_DUEL: Final = PlayingStyle(0.5, 0.85, 0.9, most_bad_draws=3, next_draw=1.0, wild_taken=0.9)


def style_for(players: int) -> PlayingStyle:
    """A duel's settings are choosier about tickets, which takes more planning than larger playtests can spare."""
    return _DUEL if players == 2 else _USUAL
