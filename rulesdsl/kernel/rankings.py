"""Places and prizes. Every list of figures is by seat."""

from collections.abc import Sequence

from .player import Player


def is_placed(you: Player, figures: list[int], place: int) -> bool:
    """Whether your figure has this place, counted from 1. Ties share a place, and nobody is placed with 0."""
    yours = figures[you.seat]
    return yours > 0 and len([figure for figure in figures if figure > yours]) == place - 1


def is_last(you: Player, figures: list[int]) -> bool:
    return figures[you.seat] == min(figures)


def place_of(you: Player, figures: list[list[int]], ranks_zero: bool = False) -> int:
    """From 1, or 0 for none. Each player has a figure and then its tie-breaks; or nothing, if they are left out."""
    yours = figures[you.seat]
    if not yours or (yours[0] <= 0 and not ranks_zero):
        return 0
    return 1 + len([theirs for theirs in figures if theirs > yours])


def prize_for(prizes: Sequence[int], place: int) -> int:
    return prizes[place - 1] if 1 <= place <= len(prizes) else 0
