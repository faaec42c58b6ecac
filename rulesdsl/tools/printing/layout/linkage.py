"""A draft as arrays: points that can move, and the bodies that they carry."""

from enum import IntEnum
from itertools import pairwise
from math import atan
from typing import NamedTuple

import numpy as np

from rulesdsl.compiler.emit.diagrams.geometry import Point
from rulesdsl.tools.printing.layout.arrays import Indices, Mask, Points, Reals
from rulesdsl.tools.printing.layout.courses import CLEARANCE
from rulesdsl.tools.printing.layout.draft import Draft, Problem, Strand


class Shape(IntEnum):
    SPACE = 0  # across all the lanes of its course
    LEAD = 1
    LABEL = 2
    DISC = 3


class Body(NamedTuple):
    """A rectangle along the link between two points; or, on one point, an upright rectangle or a disc."""

    shape: Shape
    owner: int  # a strand, label or node
    tail: int
    head: int
    half_length: float  # a lead's is that of its link
    half_width: float
    rest: float  # the length that its link would like
    settled: bool


class Pose(NamedTuple):
    """Where every body is."""

    centers: Points
    headings: Points
    spans: Reals  # of the links
    turning: Points  # how a heading's angle changes as the head moves
    half_lengths: Reals
    half_widths: Reals


class Linkage:
    def __init__(self, problem: Problem, draft: Draft) -> None:
        self.problem, self.draft, self.frame = problem, draft, problem.frame(draft.size)
        self._points = [node.point for node in draft.nodes]
        self._bodies: list[Body] = []
        self._corners: list[tuple[int, float]] = []
        self._joints: list[list[range]] = []
        radius = problem.options.city_radius
        self.disc_of: dict[int, int] = {}
        for index, node in enumerate(draft.nodes):
            if node.kind != "gate":
                self.disc_of[index] = len(self._bodies)
                self._bodies.append(Body(Shape.DISC, index, index, index, radius, radius, 0, node.settled))
        # A pin holds the middle of two points, which are one and the same for a city.
        self.pins = [(city, city, point) for city, point in problem.pins.items()]
        for index, strand in enumerate(draft.strands):
            self._add_strand(index, strand)
        for index, label in enumerate(draft.labels):
            if label.center is not None:
                at, (width, height) = len(self._points), label.size
                self._points.append(label.center)
                self._bodies.append(Body(Shape.LABEL, index, at, at, width / 2, height / 2, 0, label.settled))

        self.points: Points = np.array(self._points, dtype=complex)
        self.start = self.points.copy()
        columns = [np.array(column) for column in zip(*self._bodies, strict=True)]
        self.shapes, self.owners, self.tails, self.heads, self.half_lengths, self.half_widths = columns[:6]
        self.rests: Reals = columns[6]
        self.settled: Mask = columns[7]
        self.is_link: Mask = self.shapes <= Shape.LEAD
        self.is_lead: Mask = self.shapes == Shape.LEAD
        self.is_end: Mask = self.is_lead & (np.minimum(self.tails, self.heads) < len(draft.nodes))  # not a gap
        self.corners: Indices = np.array([body for body, _ in self._corners], dtype=int)  # links that another follows
        self.rest_turns: Reals = np.array([turn for _, turn in self._corners])
        ends = np.array([strand.ends for strand in draft.strands] or [(0, 0)])
        self.cities: Indices = np.where(self.is_link[:, None], ends[np.where(self.is_link, self.owners, 0)], -1)
        self._first_spans = np.abs(self.points[self.heads] - self.points[self.tails])
        self.grow(1)

    def _add_strand(self, index: int, strand: Strand) -> None:
        course = self.problem.courses[strand.course]
        runs = []
        for run in strand.runs:
            runs.append(range(len(self._points), len(self._points) + len(run)))
            self._points += run
        self._joints.append(runs)
        chain = [strand.ends[0], *(joint for run in runs for joint in run), strand.ends[1]]
        spaces = {joint for run in runs for joint in run[:-1]}
        between_lines = (course.width - min(size.width for size in course.sizes)) / 2
        turn = 0 if course.wraps else 4 * atan(2 * (course.bend or 0)) / (len(chain) - 1.5)
        for tail, head in pairwise(chain):
            if tail in spaces:
                sizes = (Shape.SPACE, course.space_length / 2, course.width / 2, course.pitch)
            elif tail == chain[0] or head == chain[-1]:
                gate = any(self.draft.nodes[end].kind == "gate" for end in {tail, head} & set(strand.ends))
                rest = 3 if gate else self.problem.options.city_radius + CLEARANCE
                sizes = (Shape.LEAD, 0, between_lines, rest)
            else:
                sizes = (Shape.LEAD, 0, between_lines + 2, 10)
            if head != chain[-1]:
                self._corners.append((len(self._bodies), turn))
            self._bodies.append(Body(sizes[0], index, tail, head, *sizes[1:], strand.settled))
        if strand.course in self.problem.waypoints:
            self.pins.append(
                (chain[(len(chain) - 1) // 2], chain[len(chain) // 2], self.problem.waypoints[strand.course])
            )

    def grow(self, share: float) -> None:
        """Sets whatever is not settled part of the way from a thin line, as first drawn, to its true size."""
        self.growth: Reals = np.where(self.settled, 1.0, share)
        seeds = np.minimum(self.half_lengths, self._first_spans * 0.45)
        self._lengths_now = seeds + (self.half_lengths - seeds) * self.growth
        self.rests_now: Reals = self._first_spans + (self.rests - self._first_spans) * self.growth

    def pose(self, points: Points) -> Pose:
        tails, heads = points[self.tails], points[self.heads]
        along = np.where(self.is_link, heads - tails, 1)
        spans = np.maximum(np.abs(along), 1e-6)
        headings = along / spans
        return Pose(
            (tails + heads) / 2,
            headings,
            spans,
            np.where(self.is_link, 1j * headings / spans, 0),
            np.where(self.is_lead, spans / 2, self._lengths_now),
            self.half_widths * self.growth,
        )

    def unsettled_points(self) -> Mask:
        loose = np.zeros(len(self.points), dtype=bool)
        loose[self.tails[~self.settled]] = loose[self.heads[~self.settled]] = True
        loose[: len(self.draft.nodes)] = [not node.settled for node in self.draft.nodes]
        return loose

    def store(self) -> None:
        """Writes the points back to the draft, rounded as the layout file has them."""
        self.points = np.round(self.points, 1)
        points: list[Point] = self.points.tolist()
        for node, point in zip(self.draft.nodes, points, strict=False):
            node.point = point
        for strand, runs in zip(self.draft.strands, self._joints, strict=True):
            strand.runs = [[points[joint] for joint in run] for run in runs]
        for body in self._bodies:
            if body.shape == Shape.LABEL:
                self.draft.labels[body.owner].center = points[body.tail]
