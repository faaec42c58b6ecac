"""What makes a layout good, as residuals whose squares are to be least. Weights are to a millimetre or a radian."""

from typing import NamedTuple

import numpy as np

from rulesdsl.tools.printing.layout.arrays import Indices, Points, Reals
from rulesdsl.tools.printing.layout.contacts import Contacts, Neighbours, box_contacts, disc_contacts, frame_contacts
from rulesdsl.tools.printing.layout.linkage import Linkage, Pose, Shape

_SHARPEST_TURN = 0.75  # from one space to the next, unless the designer's bend asks for more
_SHARPEST_END = 1.3  # from the last space to the city
BREATHING_ROOM = 3.0  # beyond the clearance, things still push each other gently
_BREATHING = 0.08
_HOME = 0.022  # a city's distance from its place
_BEARING = 3.0  # the direction from a city to its neighbour
_PITCH = 0.35
_LEAD = 0.1
_LONG_LEAD = 14.0  # beyond this much extra, the spaces spread out instead
_TURN = 3.5
_END_TURN = 2.0
_GAP_TURN = 9.0  # two routes that turn where they cross seem to bounce off each other
_WIGGLE = 4.0  # the difference between one turn and the next
_EASY_TURN = 0.5  # beyond this, turning costs more
_NAME = 0.12  # a name's distance from its city
_NAME_SIDE = 0.03
_PANEL = 0.02
_PIN = 3.0


class Residuals(NamedTuple):
    values: Reals
    points: Indices  # a row for each value
    slopes: Points  # the gradient of the value at each of those points


class Costs:
    def __init__(self, linkage: Linkage) -> None:
        self._linkage = linkage
        draft = linkage.draft
        self._links = np.flatnonzero(linkage.is_link)
        self._ends = np.array([strand.ends for strand in draft.strands], dtype=int).reshape(-1, 2)
        homes = np.array([node.home for node in draft.nodes])
        self._bearings = homes[self._ends[:, 1]] - homes[self._ends[:, 0]]
        corners = linkage.corners
        self._at_end = linkage.is_end[corners] | linkage.is_end[corners + 1]
        self._at_gap = ~self._at_end & (linkage.is_lead[corners] | linkage.is_lead[corners + 1])
        usual_limits = np.where(self._at_end, _SHARPEST_END, _SHARPEST_TURN)
        self.turn_limits = np.maximum(usual_limits, np.abs(linkage.rest_turns) + 0.2)
        self._pairs = np.flatnonzero((np.diff(corners) == 1) & ~self._at_end[:-1] & ~self._at_end[1:])

        # Each tie holds a weighted sum of two points to a target, in one direction.
        ties: list[tuple[int, int, float, float, complex, complex, float]] = []

        def tie(a: int, b: int, share: float, other_share: float, target: complex, weight: float) -> None:
            ties.extend((a, b, share, other_share, target, axis, weight) for axis in (1, 1j))

        gates = [index for index, node in enumerate(draft.nodes) if node.kind == "gate"]
        for index, node in enumerate(draft.nodes):
            tie(index, index, 1, 0, node.home, _HOME if node.kind == "city" else _HOME / 3)
        ties += [(gate, gate, 1, 0, draft.nodes[gate].home, 1, _PIN) for gate in gates]
        ties += [(out, back, 1, -1, 0, 1j, 1) for out, back in zip(gates[::2], gates[1::2], strict=True)]
        names = []
        for body in np.flatnonzero(linkage.shapes == Shape.LABEL):
            owner, at = draft.labels[linkage.owners[body]].owner, linkage.tails[body]
            if isinstance(owner, str):
                tie(at, at, 1, 0, linkage.start[at], _PANEL)
            else:
                offset = linkage.start[at] - linkage.start[owner]
                tie(at, owner, 1, -1, offset, _NAME_SIDE if owner in linkage.disc_of else _NAME)
                if owner in linkage.disc_of:
                    names.append((linkage.disc_of[owner], body))
        self.names = np.array(names, dtype=int).reshape(-1, 2)
        self._ties = [np.array(column) for column in zip(*ties, strict=True)]
        self._pins = np.array([pin[:2] for pin in linkage.pins], dtype=int).reshape(-1, 2)
        self._pinned_at = np.array([pin[2] for pin in linkage.pins], dtype=complex)
        self.pull = 1.0  # how much of the way to its pin a point is asked to go

    def residuals(self, points: Points, neighbours: Neighbours, firmness: float) -> list[Residuals]:
        linkage = self._linkage
        pose = linkage.pose(points)
        names = disc_contacts(linkage, pose, self.names[:, 0], self.names[:, 1])
        edges = frame_contacts(linkage, pose)
        return [
            self._tied(points),
            self._pinned(points, _PIN * max(1, 2 * firmness)),
            self._lengths(pose, firmness),
            self._headings(points),
            *self._turns(pose, firmness),
            Residuals(names.depths * _NAME, names.points, names.slopes * _NAME),
            Residuals(edges.depths * firmness, edges.points, edges.slopes * firmness),
            self._pressed(box_contacts(linkage, pose, *neighbours.boxes, BREATHING_ROOM), firmness),
            self._pressed(disc_contacts(linkage, pose, *neighbours.discs), firmness),
        ]

    def _tied(self, points: Points) -> Residuals:
        a, b, share, other_share, target, axis, weight = self._ties
        values = ((points[a] * share + points[b] * other_share - target) * axis.conj()).real * weight
        slopes = np.stack([share, other_share], axis=1) * (axis * weight)[:, None]
        return Residuals(values, np.stack([a, b], axis=1), slopes)

    def _pinned(self, points: Points, weight: float) -> Residuals:
        start = self._linkage.start[self._pins].mean(axis=1)
        miss = (points[self._pins].mean(axis=1) - start - (self._pinned_at - start) * self.pull) * weight
        slopes = np.repeat([[weight / 2] * 2, [weight / 2 * 1j] * 2], len(miss), axis=0)
        return Residuals(np.concatenate([miss.real, miss.imag]), np.concatenate([self._pins] * 2), slopes)

    def _lengths(self, pose: Pose, firmness: float) -> Residuals:
        linkage, links = self._linkage, self._links
        excess = pose.spans[links] - linkage.rests_now[links]
        weights = np.where(linkage.is_lead[links] & (excess > 0), _LEAD, _PITCH)
        straying = np.maximum(excess - _LONG_LEAD, 0) * linkage.is_lead[links]
        cramped = np.minimum(pose.spans[links] - 2 * pose.half_lengths[links], 0)
        slopes = pose.headings[links] * (weights + (straying > 0) * _PITCH + (cramped < 0) * firmness)
        ends = np.stack([linkage.tails[links], linkage.heads[links]], axis=1)
        return Residuals(
            excess * weights + straying * _PITCH + cramped * firmness, ends, np.stack([-slopes, slopes], axis=1)
        )

    def _headings(self, points: Points) -> Residuals:
        chords = points[self._ends[:, 1]] - points[self._ends[:, 0]]
        slopes = 1j * chords / np.maximum(np.abs(chords) ** 2, 1) * _BEARING
        values = np.angle(chords * self._bearings.conj()) * _BEARING
        return Residuals(values, self._ends, np.stack([-slopes, slopes], axis=1))

    def _turns(self, pose: Pose, firmness: float) -> list[Residuals]:
        linkage, before, pairs = self._linkage, self._linkage.corners, self._pairs
        turns = np.angle(pose.headings[before + 1] * pose.headings[before].conj()) - linkage.rest_turns
        points = np.stack([linkage.tails[before], linkage.heads[before], linkage.heads[before + 1]], axis=1)
        into, out = pose.turning[before], pose.turning[before + 1]
        slopes = np.stack([into, -into - out, out], axis=1)
        weights = np.select([self._at_end, self._at_gap], [_END_TURN, _GAP_TURN], _TURN)
        sharp = turns - np.clip(turns, -_EASY_TURN, _EASY_TURN)
        whole, limits = turns + linkage.rest_turns, self.turn_limits - 0.06
        excess = whole - np.clip(whole, -limits, limits)
        steep, hard = np.where(self._at_end, 2, 5), 6 * firmness
        gradient = weights + (sharp != 0) * steep + (excess != 0) * hard
        return [
            Residuals(turns * weights + sharp * steep + excess * hard, points, slopes * gradient[:, None]),
            Residuals(
                (turns[pairs + 1] - turns[pairs]) * _WIGGLE,
                np.hstack([points[pairs], points[pairs + 1]]),
                np.hstack([-slopes[pairs], slopes[pairs + 1]]) * _WIGGLE,
            ),
        ]

    def _pressed(self, contacts: Contacts, firmness: float) -> Residuals:
        linkage, (a, b, depths, points, slopes) = self._linkage, contacts
        near = depths > -BREATHING_ROOM
        a, b, depths, points, slopes = a[near], b[near], depths[near], points[near], slopes[near]
        strangers = (linkage.shapes[a] != Shape.DISC) & (linkage.heads[a] != linkage.tails[b])
        gentle = _BREATHING * (strangers & (linkage.heads[b] != linkage.tails[a]))
        values = np.maximum(depths, 0) * firmness + (depths + BREATHING_ROOM) * gentle
        return Residuals(values, points, slopes * ((depths > 0) * firmness + gentle)[:, None])
