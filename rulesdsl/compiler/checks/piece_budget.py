"""Whether some cities can be joined with a limited supply of pieces. A "no" is always a proof."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from rulesdsl.compiler.analysis.dijkstra import nearest_first
from rulesdsl.compiler.analysis.paths import Network

_MOST_CITIES_AT_ONCE = 6


class Budget:
    """The work that searches may still do, counted in routes looked at, so that every machine gives one answer."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def grant(self, steps: int) -> None:
        self.steps = max(self.steps, 0) + steps

    def spend(self, steps: int) -> bool:
        self.steps -= steps
        return self.steps >= 0


def fewest_spaces(network: Network, cities: Sequence[int], kind: str | None, budget: Budget) -> int:
    """Any routes that join the cities have at least this many spaces (of one kind, if given); 0 if out of budget.

    This is Dreyfus and Wagner's search for the smallest tree. It is exact for up to six cities; of more, it takes six.
    """

    def edges(city: int) -> list[tuple[int, int]]:
        return [(other, length if kind in (None, route.kind) else 0) for other, length, route in network.exits[city]]

    count = min(len(cities), _MOST_CITIES_AT_ONCE)
    root, *leaves = (cities[place * (len(cities) - 1) // (count - 1)] for place in range(count))
    trees: list[dict[int, int]] = [{}]  # for each set of leaves, the cost of joining them and each city
    for chosen in range(1, 1 << len(leaves)):
        seeds = {} if chosen & (chosen - 1) else {leaves[chosen.bit_length() - 1]: 0}
        for half in range(1, chosen):
            if half & chosen == half and half < (other := chosen ^ half):
                if not budget.spend(len(trees[half])):
                    return 0
                for city, cost in trees[half].items():
                    joined = cost + trees[other][city]
                    seeds[city] = min(seeds.get(city, joined), joined)
        costs: dict[int, int] = {}
        for city, cost in nearest_first(seeds, edges):
            if not budget.spend(len(network.exits[city])):
                return 0
            costs[city] = cost
        trees.append(costs)
    return trees[-1][root]


def no_mix_fits(network: Network, cities: Sequence[int], most: Mapping[str, int], total: int, budget: Budget) -> bool:
    """Whether some leg has no path within `most` spaces of each kind and `total` in all. False if out of budget."""
    return any(_no_path_fits(network, start, end, most, total, budget) for start, end in pairwise(cities))


def _no_path_fits(network: Network, start: int, end: int, most: Mapping[str, int], total: int, budget: Budget) -> bool:
    places = {kind: place for place, kind in enumerate(most)}
    reached: dict[int, list[tuple[int, ...]]] = {}  # the mixes that reach each city, none better than another
    queue = [(0, start, (0,) * len(most))]
    while queue:
        spaces, city, mix = heappop(queue)
        earlier = reached.setdefault(city, [])
        if city == end or not budget.spend(len(earlier) + len(network.exits[city])):
            return False
        if any(all(map(int.__le__, other, mix)) for other in earlier):
            continue
        earlier.append(mix)
        for neighbour, length, route in network.exits[city]:
            place = places[route.kind]
            if spaces + length <= total and mix[place] + length <= most[route.kind]:
                heappush(queue, (spaces + length, neighbour, (*mix[:place], mix[place] + length, *mix[place + 1 :])))
    return True
