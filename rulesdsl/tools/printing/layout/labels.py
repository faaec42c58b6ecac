"""First places for names and panels: where they have least to push aside."""

import numpy as np

from rulesdsl.tools.printing.layout.arrays import Points, Reals
from rulesdsl.tools.printing.layout.courses import CLEARANCE
from rulesdsl.tools.printing.layout.draft import Placard
from rulesdsl.tools.printing.layout.linkage import Linkage, Pose, Shape

_SIDES = {"right": 1, "left": -1, "above": -1j, "below": 1j}
_WAYS = np.exp(2j * np.pi * np.arange(32) / 32)
_DISTANCES = np.array([0, 3, 6, 10, 15])
_PANEL_GRID = 12.0
_PANEL_ROOM = 5.0  # so that the names beside it still have somewhere to go


def place_labels(linkage: Linkage, shunned: dict[int, list[complex]]) -> None:
    """Places each label that has no center. `shunned` has, by label, the places that have failed already."""
    pose, draft, frame = linkage.pose(linkage.points), linkage.draft, linkage.frame
    weights = np.where(linkage.shapes == Shape.LEAD, 0.7, 1)
    nodes = linkage.points[: len(draft.nodes)]
    for index, label in enumerate(draft.labels):
        if label.center is not None:
            continue
        half = complex(*label.size) / 2
        if isinstance(label.owner, str):
            spots, costs = _panel_spots(linkage, half)
            costs += _overlaps(pose, weights, spots, half + _PANEL_ROOM * (1 + 1j))
        else:
            spots, costs = _name_spots(linkage, label, label.owner)
            costs += _overlaps(pose, weights, spots, half) + _ambiguity(nodes, label.owner, spots, half)
        inner = frame.grown(-half.real - CLEARANCE, -half.imag - CLEARANCE)
        costs += 3 * _beyond(spots - inner.center, complex(inner.width, inner.height) / 2) ** 2
        for spot in shunned.get(index, ()):
            costs += 30 * (np.abs(spots - spot) < 2 * half.imag + 4)
        label.center = complex(spots[costs.argmin()])
        added = (label.center, 1, 1, 0, half.real, half.imag)
        pose = Pose(*(np.append(column, value) for column, value in zip(pose, added, strict=True)))
        weights = np.append(weights, 1)


def _panel_spots(linkage: Linkage, half: complex) -> tuple[Points, Reals]:
    """Anywhere, but best in a corner, and next best along an edge."""
    room = linkage.frame.grown(-half.real - 3, -half.imag - 3)
    grid = max(_PANEL_GRID, (room.width + room.height) / 110)
    x = np.linspace(room.left, room.right, max(2, int(room.width / grid)))
    y = np.linspace(room.top, room.bottom, max(2, int(room.height / grid)))[:, None]
    across, down = np.minimum(x - room.left, room.right - x), np.minimum(y - room.top, room.bottom - y)
    return (x + 1j * y).ravel(), (np.minimum(across, down) * 4 + (across + down) * 0.3).ravel()


def _name_spots(linkage: Linkage, label: Placard, owner: int) -> tuple[Points, Reals]:
    node, half = linkage.draft.nodes[owner], complex(*label.size) / 2
    radius = linkage.problem.options.city_radius + CLEARANCE
    slide = np.clip(_WAYS.real * 1.6, -1, 1) * half.real + 1j * np.clip(_WAYS.imag * 3, -1, 1) * half.imag
    spots = linkage.points[owner] + slide + _WAYS * (radius + _DISTANCES[:, None])
    costs = _DISTANCES[:, None] * 1.3 + np.abs(np.sin(2 * np.angle(_WAYS))) * 0.5
    side = linkage.problem.game.cities[node.city].layout.label
    if side and node.kind == "city":
        costs = costs + 12 * np.abs(np.angle(_WAYS / sum(_SIDES[word] for word in side.split("-"))))
    return spots.ravel(), costs.ravel()


def _beyond(offsets: Points, half: complex) -> Reals:
    """How far each point is from an upright box round the origin."""
    found: Reals = np.hypot(
        np.maximum(np.abs(offsets.real) - half.real, 0), np.maximum(np.abs(offsets.imag) - half.imag, 0)
    )
    return found


def _ambiguity(nodes: Points, owner: int, spots: Points, half: complex) -> Reals:
    """A name should be nearer to its own city than to any other."""
    distances = _beyond(nodes[:, None] - spots, half)
    found: Reals = 3 * np.maximum(distances[owner] + 4 - np.delete(distances, owner, axis=0), 0).sum(axis=0)
    return found


def _overlaps(pose: Pose, weights: Reals, spots: Points, half: complex) -> Reals:
    """For each spot, the sum of the squared depths to which bodies would reach into a box there."""
    middle = spots.mean()
    reach = np.abs(spots - middle).max() + abs(half) + pose.half_lengths + pose.half_widths
    near = np.abs(pose.centers - middle) < reach
    headings, lengths, widths = pose.headings[near], pose.half_lengths[near], pose.half_widths[near]
    between = pose.centers[near] - spots[:, None]
    local, cos, sin = between * headings.conj(), np.abs(headings.real), np.abs(headings.imag)
    depths = np.minimum(
        np.minimum(
            half.real + lengths * cos + widths * sin - np.abs(between.real),
            half.imag + lengths * sin + widths * cos - np.abs(between.imag),
        ),
        np.minimum(
            lengths + half.real * cos + half.imag * sin - np.abs(local.real),
            widths + half.real * sin + half.imag * cos - np.abs(local.imag),
        ),
    )
    found: Reals = (np.maximum(depths + CLEARANCE, 0) ** 2 * weights[near]).sum(axis=1)
    return found
