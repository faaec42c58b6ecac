"""Moves cities that the designer gave no place, so that fewer routes cross."""

from collections.abc import Sequence

import numpy as np

from rulesdsl.compiler.emit.diagrams.geometry import Point
from rulesdsl.tools.printing.layout.arrays import (
    Indices,
    Points,
    Reals,
    crossing_pairs,
    segment_distances,
    segments_cross,
)
from rulesdsl.tools.printing.layout.draft import Problem

_ROUNDS = 40
_TRIES = 120  # places for a city, each round
_MOST_MOVES = 600
_STRAIN = 0.12  # the cost of a route at e times its length; a crossing costs 1


def untangle(problem: Problem, places: list[Point], movable: Sequence[int]) -> list[Point]:
    """Simulated annealing, a city at a time, which stops as soon as nothing crosses."""
    courses = [course for course in problem.courses if not course.wraps]
    if not movable or not courses:
        return places
    ends = np.array([course.cities for course in courses])
    spans = np.array([course.span(problem.options.city_radius) for course in courses]) / problem.natural_scale(places)
    points, random = np.array(places), np.random.default_rng(0)
    best, fewest, moves = places, np.inf, 0
    for round_ in range(_ROUNDS + 1):
        first, second = crossing_pairs(*points[ends.T])
        if len(first) < fewest:
            best, fewest = points.tolist(), len(first)
        tangled = np.intersect1d(ends[np.concatenate([first, second])], movable)
        if round_ % 4 == 3:  # their neighbours may be what is in the way
            tangled = np.intersect1d(ends[np.isin(ends, tangled).any(axis=1)], movable)
        moves += len(tangled)
        if not len(tangled) or moves > _MOST_MOVES:
            break
        for city in random.permutation(tangled):
            around = points[random.choice(ends[(ends == city).any(axis=1)].ravel(), _TRIES)]
            scatter = random.normal(size=_TRIES) + 1j * random.normal(size=_TRIES)
            spots = np.append(around + scatter * np.median(spans) * 0.6, points[city])
            luck = random.gumbel(size=len(spots)) * 0.25 * (1 - round_ / _ROUNDS)
            points[city] = spots[(_costs(points, ends, spans, city, spots) - luck).argmin()]
    return best


def _costs(points: Points, ends: Indices, spans: Reals, city: int, spots: Points) -> Reals:
    own = (ends == city).any(axis=1)
    neighbours, room = points[ends[own].sum(axis=1) - city], float(np.median(spans)) * 0.12
    starts, stops = points[ends[~own].T]
    crossings = segments_cross(spots[:, None, None], neighbours[:, None], starts, stops).sum(axis=(1, 2))
    strain = (np.log(np.maximum(np.abs(spots[:, None] - neighbours), 1e-6) / spans[own]) ** 2).sum(axis=1)
    crowding = np.maximum(1 - segment_distances(spots[:, None], starts, stops) / room, 0).sum(axis=1)
    costs: Reals = crossings + _STRAIN * strain + 0.5 * crowding
    return costs
