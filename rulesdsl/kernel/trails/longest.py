"""The longest trail in a network.

A set of edges is one trail exactly if it is connected and at most two of its cities are odd (meet an odd number of its
edges). So the search chooses edges to leave out, rather than orders to walk them in, of which there are far more.
"""

from collections.abc import Sequence
from heapq import heappop, heappush

Edge = tuple[int, int, int]  # city, city, length
Links = dict[int, list[tuple[int, int]]]  # for each city, its (neighbor, length)
Groups = tuple[int, ...]  # for each connected run of kept edges, a mask of its cities that have undecided edges


def longest_path(edges: Sequence[Edge]) -> int:
    """The length of the longest trail. Cities are small numbers from 0, and lengths are positive."""
    best, core = _fold_branches(edges)
    if core:
        for links in _components(core):
            total = sum([length for around in links.values() for _, length in around]) // 2
            if total <= best:
                continue
            if sum([len(around) % 2 for around in links.values()]) <= 2:
                best = total
            else:
                _join_chains(links)
                best = _Sweep(links).longest(best)
    return best


def _fold_branches(edges: Sequence[Edge]) -> tuple[int, list[Edge]]:
    """The longest trail within dead-end branches, and the network with those folded into single edges.

    A trail has two ends, so a city keeps only its two longest branches. They lead to made-up, negative cities.
    """
    size = max(map(max, edges), default=0) + 1  # a length may make it larger than it need be
    degree = [0] * size
    incident = [0] * size  # the xor of a city's edge numbers: at a dead end, its one edge
    for index, (a, b, _) in enumerate(edges):
        degree[a] += 1
        degree[b] += 1
        incident[a] ^= index
        incident[b] ^= index

    best = 0
    first = [0] * size
    second = [0] * size
    for a, b, _ in edges:
        city = a if degree[a] == 1 else b
        while degree[city] == 1:
            index = incident[city]
            one, other, length = edges[index]
            parent = other if one == city else one
            branch = first[city] + length
            longest = first[parent]
            if branch + longest > best:
                best = branch + longest
            if branch > longest:
                second[parent] = longest
                first[parent] = branch
            elif branch > second[parent]:
                second[parent] = branch
            degree[city] = 0
            degree[parent] -= 1
            incident[parent] ^= index
            city = parent
    if not any(degree):
        return best, []

    core = [edge for edge in edges if degree[edge[0]] and degree[edge[1]]]
    for city in range(size):
        if degree[city] and first[city]:
            core.append((city, -2 * city - 1, first[city]))
            if second[city]:
                core.append((city, -2 * city - 2, second[city]))
    return best, core


def _components(edges: list[Edge]) -> list[Links]:
    links: Links = {}
    for a, b, length in edges:
        links.setdefault(a, []).append((b, length))
        links.setdefault(b, []).append((a, length))
    components = []
    while links:
        start, around = links.popitem()
        component = {start: around}
        queue = [start]
        for city in queue:
            for neighbor, _ in component[city]:
                if neighbor in links:
                    component[neighbor] = links.pop(neighbor)
                    queue.append(neighbor)
        components.append(component)
    return components


def _join_chains(links: Links) -> None:
    """Makes one edge of two that meet alone. A longest trail never ends between them, as it could go on."""
    for city in list(links):
        if len(links[city]) == 2:
            (a, to_a), (b, to_b) = links.pop(city)
            links[a].remove((city, to_a))
            links[b].remove((city, to_b))
            links[a].append((b, to_a + to_b))
            links[b].append((a, to_a + to_b))


def _sweep_order(links: Links) -> list[int]:
    """The cities, in an order that keeps few of the earlier ones waiting for a neighbor."""
    awaited = {city: {neighbor for neighbor, _ in around if neighbor != city} for city, around in links.items()}
    city = min([(len(neighbors), start) for start, neighbors in awaited.items()])[1]
    order: list[int] = []
    candidates: dict[int, int] = {}  # the cities next to those placed, and since when
    frees = dict.fromkeys(links, 0)  # how many placed cities wait for this one alone
    while True:
        order.append(city)
        candidates.pop(city, 0)
        for neighbor in awaited[city]:
            candidates.setdefault(neighbor, len(order))
        if not candidates:
            return order
        for near in {city, *[neighbor for neighbor, _ in links[city]]}:
            awaited[near].discard(city)
            if len(awaited[near]) == 1 and near not in candidates:
                frees[min(awaited[near])] += 1
        ranks = [
            (min(len(awaited[near]), 1) - frees[near], 2 * len(awaited[near]) - len(links[near]), since, near)
            for near, since in candidates.items()
        ]
        city = min(ranks)[3]


def _shares(links: Links) -> dict[int, int]:
    """A number for each city, such that those at the ends of an edge add up to at most twice its length.

    A city turns even only by losing an edge, so the shares of the odd cities add up to at most twice what is lost.
    """
    odd = [city for _, city in sorted([(len(around), city) for city, around in links.items() if len(around) % 2])]
    exits = {city: [link for link in around if link[0] != city] for city, around in links.items()}
    # Starting from half an edge each suits cities of like degree; starting from nothing suits spokes around hubs.
    halves = dict.fromkeys(links, 0)
    for city in odd:
        halves[city] = min([length for _, length in exits[city]])
    greedy = dict.fromkeys(links, 0)
    worth = []
    for shares in (halves, greedy):
        for city in odd + [even for even, around in links.items() if len(around) % 2 == 0]:
            shares[city] = min([2 * length - shares[neighbor] for neighbor, length in exits[city]])
        worth.append(sum(sorted([shares[city] for city in odd])[:-2]))
    return halves if worth[0] >= worth[1] else greedy


class _Sweep:
    """Decides the edges of a connected network one at a time, in a fixed order, the most promising choices first.

    Choices so far matter only by which cities they leave odd and which they join, so most of them merge.
    """

    def __init__(self, links: Links) -> None:
        order = _sweep_order(links)
        place = {city: index for index, city in enumerate(order)}
        shares = _shares(links)
        self.share = [shares[city] for city in order]
        self.edges: list[Edge] = []
        # A longest trail uses every edge at its ends, so they are among the cities that are odd to begin with.
        self.odd = 0
        for b, city in enumerate(order):
            around = sorted([(place[neighbor], length) for neighbor, length in links[city]])
            self.edges += [(a, b, length) for a, length in around if a < b]
            self.edges += [(b, b, length) for a, length in around if a == b][::2]  # a loop is linked twice
            self.odd |= len(around) % 2 << b

        # From each step on: the cities with edges, the edges' length, and the most shares that 0, 1 or 2 ends excuse.
        self.open = [0]
        self.rest = [0]
        self.excused = [[0, 0, 0]]
        largest = [0, 0]
        for a, b, length in self.edges[::-1]:
            for city in {a, b}:
                if (self.odd & ~self.open[-1]) >> city & 1:
                    largest = sorted([*largest, self.share[city]])[1:]
            self.open.append(self.open[-1] | 1 << a | 1 << b)
            self.rest.append(self.rest[-1] + length)
            self.excused.append([0, largest[1], sum(largest)])
        self.open.reverse()
        self.rest.reverse()
        self.excused.reverse()

        self.best = 0
        self.heap: list[tuple[int, int, int, int, int, int, Groups]] = []
        self.most_kept: dict[tuple[int, int, int, Groups], int] = {}

    def longest(self, known: int) -> int:
        """The length of the longest trail, or `known` if that is more."""
        self.best = known
        self._offer(
            0, 2, 0, self.odd, sum([share for city, share in enumerate(self.share) if self.odd >> city & 1]), []
        )
        while self.heap and -self.heap[0][0] > self.best:
            _, step, ends, kept, odd, owed, groups = heappop(self.heap)
            step, ends = -step, -ends
            a, b, length = self.edges[step]
            joined = 1 << a | 1 << b
            apart = []
            for group in groups:
                if group >> a & 1 or group >> b & 1:
                    joined |= group
                else:
                    apart.append(group)
            self._offer(step + 1, ends, kept + length, odd, owed, [*apart, joined])

            for city in (a, b):
                owed += -self.share[city] if odd >> city & 1 else self.share[city]
                odd ^= 1 << city
            self._offer(step + 1, ends, kept, odd, owed, list(groups))
        return self.best

    def _offer(self, step: int, ends: int, kept: int, odd: int, owed: int, groups: list[int]) -> None:
        """Queues the choices made before `step`, unless they can't lead to a better trail.

        `ends` of the trail are yet to be placed. The `odd` cities, whose shares add up to `owed`, are those that would
        be odd if all undecided edges were kept.
        """
        still_open = self.open[step]
        stuck = odd & ~still_open
        if stuck & ~self.odd:
            return
        odd ^= stuck
        while stuck:
            city = stuck.bit_length() - 1
            stuck ^= 1 << city
            owed -= self.share[city]
            ends -= 1
        if ends < 0:
            return

        waiting = tuple(sorted([group & still_open for group in groups]))
        if waiting and not waiting[0]:  # a run of edges that can grow no more is the whole trail, or a stray part
            if len(waiting) == 1 and kept > self.best:
                self.best = kept
            return
        bound = kept + self.rest[step] - max(0, (owed - self.excused[step][ends] + 1) // 2)
        key = (step, ends, odd, waiting)
        if bound > self.best and kept > self.most_kept.get(key, -1) and still_open:
            self.most_kept[key] = kept
            heappush(self.heap, (-bound, -step, -ends, kept, odd, owed, waiting))
