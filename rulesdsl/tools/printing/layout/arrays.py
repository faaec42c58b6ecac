"""Plane geometry on arrays of complex numbers."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Points: TypeAlias = NDArray[Any]  # complex
Reals: TypeAlias = NDArray[Any]
Indices: TypeAlias = NDArray[Any]
Mask: TypeAlias = NDArray[Any]


def dots(a: Points, b: Points) -> Reals:
    found: Reals = a.real * b.real + a.imag * b.imag
    return found


def wedges(a: Points, b: Points) -> Reals:
    found: Reals = a.real * b.imag - a.imag * b.real
    return found


def links_of(lines: Sequence[Sequence[complex] | Points]) -> tuple[Points, Points]:
    """The starts and the ends of all their segments."""
    return np.concatenate([line[:-1] for line in lines]), np.concatenate([line[1:] for line in lines])


def segments_cross(a: Points, b: Points, c: Points, d: Points) -> Mask:
    """Whether a–b crosses c–d. Segments that share an end do not."""
    first, second = b - a, d - c
    apart = wedges(first, c - a) * wedges(first, d - a) < -1e-9
    found: Mask = apart & (wedges(second, a - c) * wedges(second, b - c) < -1e-9)
    return found


def segment_distances(points: Points, start: Points, end: Points) -> Reals:
    along = end - start
    share = np.clip(dots(points - start, along) / np.maximum(dots(along, along), 1e-12), 0, 1)
    found: Reals = np.abs(points - start - along * share)
    return found


def near_pairs(centers: Points, across: Reals, down: Reals) -> tuple[Indices, Indices]:
    """The pairs of upright boxes that meet, given their half sizes, by a sweep from left to right."""
    order = np.argsort(centers.real - across, kind="stable")
    left, right = (centers.real - across)[order], (centers.real + across)[order]
    rank = np.arange(len(order))
    counts = np.searchsorted(left, right, side="right") - rank - 1
    first = np.repeat(rank, counts)
    second = first + 1 + np.arange(len(first)) - np.repeat(np.cumsum(counts) - counts, counts)
    y, reach = centers.imag[order], down[order]
    meet = np.abs(y[first] - y[second]) <= reach[first] + reach[second]
    return order[first[meet]], order[second[meet]]


def crossing_pairs(starts: Points, ends: Points) -> tuple[Indices, Indices]:
    half = (ends - starts) / 2
    first, second = near_pairs(starts + half, np.abs(half.real), np.abs(half.imag))
    cross = segments_cross(starts[first], ends[first], starts[second], ends[second])
    return first[cross], second[cross]
