"""What is still wrong with a layout, in the designer's terms."""

from math import degrees
from typing import NamedTuple

import numpy as np

from rulesdsl.tools.printing.layout.contacts import box_contacts, disc_contacts, find_neighbours, frame_contacts
from rulesdsl.tools.printing.layout.costs import Costs
from rulesdsl.tools.printing.layout.courses import CLEARANCE, LEAST_CLEARANCE
from rulesdsl.tools.printing.layout.linkage import Linkage, Shape
from rulesdsl.tools.printing.layout.options import Misfit

_FARTHEST_NAME = 20.0
_PIN_SLACK = 0.3
_CRAMPED = "{} lacks {mm} for its spaces"


class Clash(NamedTuple):
    bodies: tuple[int, ...]
    millimetres: float
    wording: str  # with a place for each body's name, and for `mm`


def find_faults(linkage: Linkage) -> list[Clash]:
    """The worst first."""
    pose, neighbours = linkage.pose(linkage.points), find_neighbours(linkage, 2 * CLEARANCE + 2)
    faults = []
    for contacts, wording in (
        (box_contacts(linkage, pose, *neighbours.boxes, 0), "{} and {} are {mm} too close"),
        (disc_contacts(linkage, pose, *neighbours.discs), "{} and {} are {mm} too close"),
        (frame_contacts(linkage, pose), "{} runs {mm} off the map"),
    ):
        for at in np.flatnonzero(contacts.depths > CLEARANCE - LEAST_CLEARANCE):
            a, b, depth = int(contacts.first[at]), int(contacts.second[at]), float(contacts.depths[at])
            if a != b and linkage.is_link[[a, b]].all() and linkage.owners[a] == linkage.owners[b]:
                faults.append(Clash((a, b), depth, _CRAMPED))
            else:
                faults.append(Clash((a, b), depth, wording))
    lacks = np.where(linkage.shapes == Shape.SPACE, 2 * pose.half_lengths - pose.spans, 0)
    faults += [Clash((int(at),), float(lacks[at]), _CRAMPED) for at in np.flatnonzero(lacks > 1)]
    before, costs = linkage.corners, Costs(linkage)
    turns = np.abs(np.angle(pose.headings[before + 1] * pose.headings[before].conj()))
    for at in np.flatnonzero(turns > costs.turn_limits):
        lack = float(pose.spans[before[at]] * (1 - np.cos(turns[at] / 2)) * 2)
        wording = f"{{}} lacks about {{mm}}, and would have to turn by {degrees(turns[at]):.0f}°"
        faults.append(Clash((int(before[at]),), lack, wording))
    discs, names = costs.names.T
    distances = -disc_contacts(linkage, pose, discs, names).depths
    for at in np.flatnonzero(distances > _FARTHEST_NAME):
        faults.append(Clash((int(names[at]),), float(distances[at]), "{} would be {mm} from its city"))
    for a, b, point in linkage.pins:
        if (miss := abs((linkage.points[a] + linkage.points[b]) / 2 - point)) > _PIN_SLACK:
            body = linkage.disc_of.get(a, int(np.argmax(linkage.tails == a)))
            faults.append(Clash((body,), float(miss), "{} stops {mm} short of its pin"))
    return sorted(faults, key=lambda fault: -fault.millimetres)


def contortion(linkage: Linkage) -> float:
    """The root mean square of the turns from space to space that the designer did not ask for, in degrees."""
    before, headings = linkage.corners, linkage.pose(linkage.points).headings
    turns = np.angle(headings[before + 1] * headings[before].conj()) - linkage.rest_turns
    inner = turns[~(linkage.is_end[before] | linkage.is_end[before + 1])]
    return degrees(np.sqrt((inner**2).sum() / max(len(inner), 1)))


def as_misfits(linkage: Linkage, faults: list[Clash]) -> tuple[Misfit, ...]:
    """One for each thing or pair of things, with the routes first."""
    problem, found = linkage.problem, dict[frozenset[str], Misfit]()
    for bodies, millimetres, wording in faults:
        names = [_name(linkage, body) for body in bodies]
        courses = {linkage.draft.strands[linkage.owners[body]].course for body in bodies if linkage.is_link[body]}
        routes = tuple(sorted(route.id for course in courses for route in problem.courses[course].routes))
        message = wording.format(*names, mm=f"{max(millimetres, 1):.0f} mm")
        found.setdefault(frozenset(names), Misfit(routes, round(millimetres, 1), message))
    return tuple(sorted(found.values(), key=lambda misfit: not misfit.routes))


def _name(linkage: Linkage, body: int) -> str:
    draft, game, owner = linkage.draft, linkage.problem.game, int(linkage.owners[body])
    if linkage.is_link[body]:
        return linkage.problem.courses[draft.strands[owner].course].title(game)
    if linkage.shapes[body] == Shape.DISC:
        return game.cities[draft.nodes[owner].city].name
    named = draft.labels[owner].owner
    if isinstance(named, str):
        return "the " + named.replace("-", " ")
    return f"the name of {game.cities[draft.nodes[named].city].name}"
