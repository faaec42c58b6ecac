"""Whether a tour can be done in order with a limited supply of pieces. A "no" is always a proof."""

from collections.abc import Iterator, Mapping, Sequence

from rulesdsl.compiler.analysis.dijkstra import nearest_first
from rulesdsl.compiler.checks.piece_budget import Budget
from rulesdsl.compiler.model.board import Route

Exits = list[list[tuple[int, Route]]]  # for each city: the other city and the lane
_Position = tuple[int, int]  # a city, and how many of the tour's cities have been met in turn


def no_trail_fits(exits: Exits, cities: Sequence[int], most: Mapping[str, int], total: int, budget: Budget) -> bool:
    """Whether every path that meets the cities in turn, and uses no lane twice, needs more pieces than there are.

    A player has `most` of each kind and `total` in all. False if out of budget.
    """
    left: dict[str | None, int] = {None: total}
    left.update((kind, count) for kind, count in most.items() if count < total)
    to_go: dict[str | None, dict[_Position, int]] = {}
    for kind, count in left.items():
        to_go[kind] = _spaces_to_go(exits, cities, kind, count, to_go.get(None), budget)
    used: set[int] = set()

    def steps_from(city: int, met: int) -> Iterator[_Position]:
        """Each holds its lane and pieces until the next is asked for. The most promising comes first."""
        budget.spend(len(exits[city]) * len(left))
        onward = [((other, met + (other == cities[met])), route) for other, route in exits[city]]
        for position, route in sorted(onward, key=lambda step: step[1].length + to_go[None].get(step[0], total)):
            costs = {kind: route.length if kind in (None, route.kind) else 0 for kind in left}
            if route.id in used or any(
                costs[each] + to_go[each].get(position, total + 1) > left[each] for each in left
            ):
                continue
            used.add(route.id)
            left.update({kind: left[kind] - cost for kind, cost in costs.items()})
            yield position
            left.update({kind: left[kind] + cost for kind, cost in costs.items()})
            used.remove(route.id)

    trail = [steps_from(cities[0], 1)]
    while trail and budget.steps >= 0:
        position = next(trail[-1], None)
        if position is None:
            trail.pop()
        elif position[1] == len(cities):
            return False
        else:
            trail.append(steps_from(*position))
    return budget.steps >= 0


def _spaces_to_go(
    exits: Exits,
    cities: Sequence[int],
    kind: str | None,
    most: int,
    within: Mapping[_Position, int] | None,
    budget: Budget,
) -> dict[_Position, int]:
    """The fewest spaces of a kind, or of all, that finish the tour if lanes may be reused; only up to `most`."""

    def steps_back(position: _Position) -> Iterator[tuple[_Position, int]]:
        city, met = position
        earlier = [met - 1] if met > 1 and city == cities[met - 1] else []
        earlier += [met] if met < len(cities) else []
        for other, route in exits[city]:
            for before in earlier:
                if within is None or (other, before) in within:
                    yield (other, before), route.length if kind in (None, route.kind) else 0

    found: dict[_Position, int] = {}
    for (city, met), spaces in nearest_first({(cities[-1], len(cities)): 0}, steps_back):
        if spaces > most or not budget.spend(len(exits[city])):
            break
        found[city, met] = spaces
    return found
