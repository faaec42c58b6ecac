"""How far bodies reach into one another, and how that changes as their points move."""

from typing import NamedTuple

import numpy as np

from rulesdsl.tools.printing.layout.arrays import Indices, Points, Reals, dots, near_pairs, segments_cross
from rulesdsl.tools.printing.layout.courses import CLEARANCE
from rulesdsl.tools.printing.layout.linkage import Linkage, Pose, Shape

_PASSING_ROOM = 2.0  # more, between a city and a route that does not stop there


class Contacts(NamedTuple):
    first: Indices  # bodies
    second: Indices
    depths: Reals  # by how much the two lack their clearance; negative if they have more
    points: Indices  # a row for each contact
    slopes: Points  # the gradient of its depth at each of those points


class Neighbours(NamedTuple):
    """Pairs of bodies that are near enough to meet within a step."""

    boxes: tuple[Indices, Indices]
    discs: tuple[Indices, Indices]  # the disc comes first
    links: tuple[Indices, Indices]  # those that do not cross, and must not come to


def find_neighbours(linkage: Linkage, reach: float) -> Neighbours:
    pose = linkage.pose(linkage.points)
    across, down = upright_extents(pose)
    a, b = near_pairs(pose.centers, across + reach / 2, down + reach / 2)
    swap = linkage.shapes[b] == Shape.DISC
    a, b = np.where(swap, b, a), np.where(swap, a, b)
    tails, heads, points = linkage.tails, linkage.heads, linkage.points
    joined = (tails[a] == tails[b]) | (tails[a] == heads[b]) | (heads[a] == tails[b]) | (heads[a] == heads[b])
    links = linkage.is_link[a] & linkage.is_link[b]
    crossed = links & segments_cross(points[tails[a]], points[heads[a]], points[tails[b]], points[heads[b]])
    lead = linkage.is_lead[a] | linkage.is_lead[b]
    own_lead = lead & links & (linkage.owners[a] == linkage.owners[b])
    solid = ~(joined & lead) & ~own_lead & ~(linkage.is_lead[a] & linkage.is_lead[b])
    disc, apart = linkage.shapes[a] == Shape.DISC, links & ~joined & ~crossed
    return Neighbours((a[solid & ~disc], b[solid & ~disc]), (a[solid & disc], b[solid & disc]), (a[apart], b[apart]))


def upright_extents(pose: Pose) -> tuple[Reals, Reals]:
    cos, sin = np.abs(pose.headings.real), np.abs(pose.headings.imag)
    return pose.half_lengths * cos + pose.half_widths * sin, pose.half_lengths * sin + pose.half_widths * cos


def box_contacts(linkage: Linkage, pose: Pose, a: Indices, b: Indices, within: float) -> Contacts:
    """By the separating axis test: the two nearest corners of one box, against the face that best parts the two."""
    lengths, widths, headings = pose.half_lengths, pose.half_widths, pose.headings
    clearance = CLEARANCE * np.minimum(linkage.growth[a], linkage.growth[b])
    between, turned = pose.centers[b] - pose.centers[a], headings[b] * headings[a].conj()
    from_a, from_b = between * headings[a].conj(), between * headings[b].conj()
    cos, sin = np.abs(turned.real), np.abs(turned.imag)
    la, wa, lb, wb = lengths[a], widths[a], lengths[b], widths[b]
    overlaps = np.array(
        [
            la + lb * cos + wb * sin - np.abs(from_a.real),
            wa + lb * sin + wb * cos - np.abs(from_a.imag),
            lb + la * cos + wa * sin - np.abs(from_b.real),
            wb + la * sin + wa * cos - np.abs(from_b.imag),
        ]
    )
    near = overlaps.min(axis=0) + clearance > -within
    axis, a, b, clearance = overlaps[:, near].argmin(axis=0), a[near], b[near], clearance[near]
    face, other, endwise = np.where(axis < 2, a, b), np.where(axis < 2, b, a), axis % 2 == 0
    between = pose.centers[other] - pose.centers[face]
    normal = headings[face] * np.where(endwise, 1, 1j)
    normal = normal * np.where(dots(normal, between) < 0, -1, 1)
    facing = normal * headings[other].conj()
    along, across = np.where(facing.real > 0, -1, 1), np.where(facing.imag > 0, -1, 1)
    flip = np.where(lengths[other] * np.abs(facing.real) < widths[other] * np.abs(facing.imag), -1, 1)
    along, across = np.concatenate([along, along * flip]), np.concatenate([across, -across * flip])
    face, other, endwise, between, normal, clearance = (
        np.concatenate([each, each]) for each in (face, other, endwise, between, normal, clearance)
    )
    corner = headings[other] * (along * lengths[other] + 1j * across * widths[other])
    depths = clearance + np.where(endwise, lengths[face], widths[face]) - dots(normal, between + corner)
    face_slopes = _slopes(linkage, pose, face, normal, -dots(1j * normal, between + corner), endwise * 1.0)
    stretch = -along * dots(normal, headings[other])
    other_slopes = _slopes(linkage, pose, other, -normal, -dots(normal, 1j * corner), stretch)
    return Contacts(face, other, depths, _ends(linkage, face, other), np.stack([*face_slopes, *other_slopes], axis=1))


def disc_contacts(linkage: Linkage, pose: Pose, discs: Indices, boxes: Indices) -> Contacts:
    between = pose.centers[discs] - pose.centers[boxes]
    local = between * pose.headings[boxes].conj()
    x, y = np.abs(local.real) - pose.half_lengths[boxes], np.abs(local.imag) - pose.half_widths[boxes]
    beyond = np.maximum(x, 0) + 1j * np.maximum(y, 0)
    outside = np.abs(beyond)
    way = np.where(outside > 0, beyond / np.maximum(outside, 1e-12), np.where(x > y, 1, 1j))
    normal = (np.copysign(way.real, local.real) + 1j * np.copysign(way.imag, local.imag)) * pose.headings[boxes]
    passing = linkage.is_link[boxes] & (linkage.cities[boxes] != linkage.owners[discs, None]).all(axis=1)
    clearance = (CLEARANCE + _PASSING_ROOM * passing) * np.minimum(linkage.growth[discs], linkage.growth[boxes])
    depths = clearance + pose.half_widths[discs] - outside - np.minimum(np.maximum(x, y), 0)
    box_slopes = _slopes(linkage, pose, boxes, normal, -dots(1j * normal, between), way.real)
    slopes = np.stack([-normal / 2, -normal / 2, *box_slopes], axis=1)
    return Contacts(discs, boxes, depths, _ends(linkage, discs, boxes), slopes)


def frame_contacts(linkage: Linkage, pose: Pose) -> Contacts:
    frame, (across, down) = linkage.frame, upright_extents(pose)
    x, y = pose.centers.real, pose.centers.imag
    sides = [frame.left - x + across, x + across - frame.right, frame.top - y + down, y + down - frame.bottom]
    beyond = np.array(sides) + CLEARANCE
    side, body = np.nonzero((beyond > 0) & ~linkage.is_lead)
    normal = np.array([-1, 1, -1j, 1j])[side]
    facing = normal * pose.headings[body].conj()
    corner = np.sign(facing.real) * pose.half_lengths[body] + 1j * np.sign(facing.imag) * pose.half_widths[body]
    slopes = _slopes(linkage, pose, body, normal, dots(facing, 1j * corner), np.zeros(len(body)))
    return Contacts(body, body, beyond[side, body], _ends(linkage, body), np.stack(slopes, axis=1))


def _slopes(linkage: Linkage, pose: Pose, body: Indices, move: Points, turn: Reals, stretch: Reals) -> list[Points]:
    """From the slopes by a body's center, angle and half length, those by its tail and its head."""
    opposed = turn * pose.turning[body] + stretch * linkage.is_lead[body] * pose.headings[body] / 2
    return [move / 2 - opposed, move / 2 + opposed]


def _ends(linkage: Linkage, *bodies: Indices) -> Indices:
    return np.stack([ends[body] for body in bodies for ends in (linkage.tails, linkage.heads)], axis=1)
