"""First courses for the strands: round what they need not cross, and with a gap wherever they must."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

import numpy as np

from rulesdsl.compiler.emit.diagrams.geometry import Line, Point, arc
from rulesdsl.tools.printing.layout.arrays import (
    Points,
    crossing_pairs,
    links_of,
    segment_distances,
    segments_cross,
    wedges,
)
from rulesdsl.tools.printing.layout.draft import Draft, Problem, Strand

# None is quite straight: a straight chain under pressure would not know which way to give.
_BENDS = (0.01, -0.01, 0.05, -0.05, 0.1, -0.1, 0.16, -0.16, 0.24, -0.24, 0.34, -0.34, 0.46, -0.46)
_BEND_COST = 2.0  # a crossing costs 1
_FAN = 0.14  # between the bends of separate courses that join the same two cities
_ROUNDS = 3


class Crossing(NamedTuple):
    strand: int
    other: int
    link: int  # of the strand's line
    share: float  # of the way along that link


def lay_along(strand: Strand, line: Line, crossed_at: Iterable[float] = ()) -> None:
    """Spreads its spaces along a line, leaving gaps at those distances: between two spaces, if it has two."""
    step = line.length / (strand.slots + 0.8)
    gaps: defaultdict[int, list[float]] = defaultdict(list)
    inner = int(strand.slots > 1)
    for distance in crossed_at:
        gaps[min(max(round(distance / step - 0.4), inner), strand.slots - inner)].append(distance)
    gaps[0].append(0)
    gaps[strand.slots].append(line.length)
    strand.runs, strand.settled = [], False
    for before, after in pairwise(sorted(gaps)):
        start, end, count = max(gaps[before]), min(gaps[after]), after - before
        pitch = (end - start) / (count + 0.8)
        start += pitch * (0.4 if start == 0 else 0.2)
        end -= pitch * (0.4 if end == line.length else 0.2)
        strand.runs.append([line.at(start + (end - start) * joint / count) for joint in range(count + 1)])


def lay_arc(draft: Draft, strand: Strand, bend: float) -> None:
    start, end = (draft.nodes[node].point for node in strand.ends)
    lay_along(strand, Line(arc(start, end + (1e-3 if start == end else 0), bend)))


def plot_strands(problem: Problem, draft: Draft) -> None:
    """Gives a course to each strand that is not settled."""
    fans: defaultdict[frozenset[int], list[Strand]] = defaultdict(list)
    for strand in draft.strands:
        fans[frozenset(strand.ends)].append(strand)
    free = {}
    for index, strand in enumerate(draft.strands):
        if strand.settled:
            continue
        course, fan = problem.courses[strand.course], fans[frozenset(strand.ends)]
        fan.sort(key=lambda each: each.slots)
        place = next(place for place, each in enumerate(fan) if each is strand)
        spread = (place - (len(fan) - 1) / 2) * _FAN * (1 if strand.ends[0] < strand.ends[1] else -1)
        chosen = None if course.wraps else course.bend
        lay_arc(draft, strand, (spread if chosen is None else chosen) + _BENDS[0])
        if chosen is None:
            free[index] = spread
    _steer(problem, draft, free)


def _steer(problem: Problem, draft: Draft, free: dict[int, float]) -> None:
    """Bows each free strand round cities in its way, and clear of routes that it is not said to cross."""
    lines = [np.array(draft.line(strand)) for strand in draft.strands]
    if not free:
        return
    nodes = np.array([node.point for node in draft.nodes])
    room = 0.3 * float(np.median(np.concatenate([np.abs(np.diff(line)) for line in lines])))
    owners = np.concatenate([np.full(len(line) - 1, index) for index, line in enumerate(lines)])
    starts, ends = links_of(lines)
    of_route = {
        route.id: index for index, strand in enumerate(draft.strands) for route in problem.courses[strand.course].routes
    }

    def trouble(index: int, line: Points) -> tuple[set[int], float]:
        middle, reach = (line[0] + line[-1]) / 2, abs(line[0] - line[-1])
        near = np.flatnonzero((np.abs(starts - middle) < reach + np.abs(ends - starts)) & (owners != index))
        crossed = segments_cross(line[:-1, None], line[1:, None], starts[near], ends[near]).any(axis=0)
        distances = segment_distances(nodes[:, None], line[:-1], line[1:]).min(axis=1)
        distances[list(draft.strands[index].ends)] = room
        return set(owners[near[crossed]].tolist()), float(np.maximum(1 - distances / room, 0).sum()) * 0.6

    bends = dict(free)
    for limit in np.linspace(0.1, _BENDS[-2], _ROUNDS + 1):  # gentle cures first
        for index, spread in free.items():
            strand = draft.strands[index]
            meant = {of_route[other] for route in problem.courses[strand.course].routes for other in route.crosses}
            crossed, crowding = trouble(index, lines[index])
            if crossed == meant and not crowding:
                continue
            best = len(crossed ^ meant) + crowding + _BEND_COST * abs(bends[index] - spread)
            kept_runs = strand.runs
            for bend in (bend for bend in _BENDS if abs(bend) <= limit + 1e-9):
                lay_arc(draft, strand, spread + bend)
                line = np.array(draft.line(strand))
                now_crossed, crowding = trouble(index, line)
                cost = len(now_crossed ^ meant) + crowding + _BEND_COST * abs(bend)
                if cost < best and now_crossed <= crossed | meant:
                    best, kept_runs, bends[index], lines[index] = cost, strand.runs, spread + bend, line
            strand.runs = kept_runs
            starts[owners == index], ends[owners == index] = lines[index][:-1], lines[index][1:]


def bow_cramped(problem: Problem, draft: Draft) -> None:
    """Bows each unsettled strand that is too long for its chord to its roomier side, so that its cities can stay."""
    crossed = {crossing.strand for crossing in find_crossings(draft)}
    for index, strand in enumerate(draft.strands):
        course = problem.courses[strand.course]
        if strand.settled or course.wraps or course.bend is not None or index in crossed:
            continue
        start, end = (draft.nodes[node].point for node in strand.ends)
        excess = course.span(problem.options.city_radius) / max(abs(end - start), 1) - 1
        if excess < 0.05:
            continue
        frame = problem.frame(draft.size).corners
        tails, heads = links_of(
            [[*frame, frame[0]], *(draft.line(each) for each in draft.strands if each is not strand)]
        )
        bend, best, runs = min(sqrt(3 / 8 * excess), _BENDS[-2]), 0.0, strand.runs
        for share in (1, -1, 0.5, -0.5):
            lay_arc(draft, strand, bend * share)
            line = np.array(draft.line(strand))
            room = segment_distances(line[1:-1, None], tails, heads).min(axis=1).mean() * abs(share)
            if room > best and not segments_cross(line[:-1, None], line[1:, None], tails, heads).any():
                best, runs = room, strand.runs
        strand.runs = runs


def find_crossings(draft: Draft) -> list[Crossing]:
    """Each is listed twice, once for either strand."""
    links: list[tuple[int, int, Point, Point]] = [
        (index, link, start, end)
        for index, strand in enumerate(draft.strands)
        for link, (start, end) in enumerate(pairwise(draft.line(strand)))
    ]
    starts, ends = (np.array([link[side] for link in links], dtype=complex) for side in (2, 3))
    first, second = crossing_pairs(starts, ends)
    own, other = np.concatenate([first, second]), np.concatenate([second, first])
    along = ends - starts
    shares = wedges(starts[other] - starts[own], along[other]) / wedges(along[own], along[other])
    return [
        Crossing(links[a][0], links[b][0], links[a][1], float(share))
        for a, b, share in zip(own, other, shares, strict=True)
    ]


def crossed_courses(draft: Draft) -> set[tuple[int, int]]:
    return {(draft.strands[each.strand].course, draft.strands[each.other].course) for each in find_crossings(draft)}


def open_gaps(draft: Draft) -> None:
    """Lays a strand's spaces again if another strand crosses one of them."""
    for _ in range(_ROUNDS + 2):
        found: defaultdict[int, list[Crossing]] = defaultdict(list)
        for crossing in find_crossings(draft):
            found[crossing.strand].append(crossing)
        done = True
        for index, crossings in found.items():
            strand = draft.strands[index]
            leads = np.cumsum([0, *map(len, strand.runs)]).tolist()
            if not {each.link for each in crossings} <= set(leads[1:-1] if strand.slots > 1 else leads):
                points = draft.line(strand)
                steps = np.abs(np.diff(points))
                distances = [float(steps[: each.link].sum() + steps[each.link] * each.share) for each in crossings]
                lay_along(strand, Line(points), distances)
                done = False
        if done:
            return
