"""Averages that a few mistakes can't move. Importing `statistics` would take longer than all the checks."""

from collections.abc import Iterable


def quantile(values: Iterable[float], share: float) -> float:
    """The value that this share of the values are below. There must be at least one."""
    ordered = sorted(values)
    place = share * (len(ordered) - 1)
    below, above = ordered[int(place)], ordered[min(int(place) + 1, len(ordered) - 1)]
    return below + (above - below) * (place % 1)


def median(values: Iterable[float]) -> float:
    return quantile(values, 0.5)
