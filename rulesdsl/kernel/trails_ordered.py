"""Whether one trail meets some cities in order.

Such a trail is a path for each leg (from one stop to the next), no two of which share an edge. A leg never needs to go
around a single edge: if another leg uses that edge, the two can trade. So the search tries only paths with no shortcut.
"""

from collections.abc import Sequence

Links = dict[int, dict[int, int]]  # for each city, its neighbors and how many edges lead to each


def in_order(edges: Sequence[tuple[int, int, int]], stops: Sequence[int], budget: int = -1) -> bool | None:
    """Whether one trail over `edges` (city, city, length) meets `stops` in order; it may cross any city at any time.

    None if `budget` is not negative and ran out. After a first try, which is free, each position that the search looks
    at costs a step for each city in it: a few microseconds a step.
    """
    links: Links = {}
    for a, b, _ in edges:
        _add(links, a, b, 1)
    for stop in stops:
        if stop not in links:
            return False
    stops = [stop for index, stop in enumerate(stops) if index == 0 or stop != stops[index - 1]]
    if _shortest_legs_fit(links, stops):
        return True
    if not _cuts_allow(links, stops):
        return False
    return _search(links, stops, budget)


def _add(links: Links, a: int, b: int, count: int) -> None:
    """Adds edges between two cities, or with a negative count takes them away."""
    for city, neighbor in ((a, b), (b, a)):
        around = links.setdefault(city, {})
        around[neighbor] = around.get(neighbor, 0) + count
        if not around[neighbor]:
            del around[neighbor]


def _copy(links: Links) -> Links:
    return {city: around.copy() for city, around in links.items()}


def _tree(links: Links, root: int, barred: set[int], goal: int | None = None) -> dict[int, int]:
    """For each city that `root` reaches, nearest first and stopping at `goal`, the next city on the way back."""
    back = {root: root}
    queue = [root]
    for city in queue:
        for neighbor in links[city]:
            if neighbor not in back and neighbor not in barred:
                back[neighbor] = city
                if neighbor == goal:
                    return back
                queue.append(neighbor)
    return back


def _shortest_legs_fit(links: Links, stops: Sequence[int]) -> bool:
    """Whether it works to give each leg in turn a shortest path over the edges still free."""
    links = _copy(links)
    for index in range(1, len(stops)):
        start, city = stops[index - 1], stops[index]
        back = _tree(links, start, set(), city)
        if city not in back:
            return False
        while city != start:
            _add(links, city, back[city], -1)
            city = back[city]
    return True


def _cuts_allow(links: Links, stops: Sequence[int]) -> bool:
    """Whether the stops are joined, no one edge must carry two legs, and no two edges three.

    With at most two legs, that is all it takes.
    """
    back = _tree(links, stops[0], set())
    # Each edge of the tree gets two masks: the legs, and the edges outside the tree, with just one end below it.
    # Tree edges with no such outside edge are cuts alone; two with the same ones are a cut together.
    legs = dict.fromkeys(back, 0)
    for index in range(1, len(stops)):
        if stops[index] not in back:
            return False
        legs[stops[index - 1]] ^= 1 << index
        legs[stops[index]] ^= 1 << index
    detours = dict.fromkeys(back, 0)
    bit = 1
    alike: dict[int, list[int]] = {}
    for city in list(back)[:0:-1]:
        parent = back[city]
        for neighbor, count in links[city].items():
            if neighbor in detours:
                for _ in range(count - 1 if neighbor == parent else count):
                    detours[city] ^= bit
                    detours[neighbor] ^= bit
                    bit <<= 1
        around, crossing = detours.pop(city), legs[city]
        if around & (around - 1) == 0 and crossing.bit_count() > (2 if around else 1):
            return False
        if around:
            others = alike.setdefault(around, [])
            if crossing not in others:
                for other in others:
                    if (other ^ crossing).bit_count() > 2:
                        return False
                others.append(crossing)
        detours[parent] ^= around
        legs[parent] ^= crossing
    return True


def _simplify(links: Links, stops: Sequence[int]) -> None:
    """Takes out the cities, other than stops, where a path has no choice: dead ends, and those with two neighbors."""
    queue = list(links)
    for city in queue:
        if city in links and len(links[city]) <= 2 and city not in stops:
            around = links.pop(city)
            near = list(around)
            for neighbor in near:
                del links[neighbor][city]
            if len(near) == 2:
                _add(links, near[0], near[1], min(around.values()))
            queue += near


def _search(network: Links, all_stops: Sequence[int], budget: int) -> bool | None:
    stack: list[tuple[Links, list[int], set[int]]] = [(network, list(all_stops), set())]
    spent = 0
    while stack:
        links, stops, barred = stack.pop()
        spent += len(links)
        if 0 <= budget < spent:
            return None
        if not _cuts_allow(links, stops):
            continue
        if len(stops) <= 3:
            return True
        _simplify(links, stops)
        here, goal = stops[0], stops[1]
        if goal in links[here]:
            _add(links, here, goal, -1)
            stack.append((links, stops[1:], set()))
            continue
        toward = _tree(links, goal, barred | {here})
        beyond = barred | {here, *links[here]}
        for city in list(toward)[::-1]:
            if city in links[here]:
                rest = _copy(links)
                _add(rest, here, city, -1)
                stack.append((rest, [city, *stops[1:]], beyond))
    return False
