"""Whether one trail meets some cities in order.

Such a trail is a path for each leg (from one stop to the next), no two of which share an edge. A leg never needs to go
around a single edge: if another leg uses that edge, the two can trade. So the search tries only paths with no shortcut.
"""

from collections.abc import Sequence

Links = dict[int, dict[int, int]]  # for each city, its neighbors and how many edges lead to each
Leg = tuple[int, int]
Position = tuple[Links, list[Leg], set[int]]  # the free edges, what is left of the legs, and cities the first avoids


def in_order(edges: Sequence[tuple[int, int, int]], stops: Sequence[int], budget: int = -1) -> bool | None:
    """Whether one trail over `edges` (city, city, length) meets `stops` in order; it may cross any city at any time.

    None if `budget` is not negative and ran out. After a first try, which is free, each position that the search looks
    at costs a step for each city of the network: a few microseconds a step.
    """
    links: Links = {}
    for a, b, _ in edges:
        _add(links, a, b, 1)
    for stop in stops:
        if stop not in links:
            return False
    legs = [(stops[index - 1], stops[index]) for index in range(1, len(stops)) if stops[index - 1] != stops[index]]
    if _shortest_legs_fit(links, legs):
        return True
    if not _cuts_allow(links, legs):
        return False

    # Any one search is exact, but which leg it starts with can make it a thousand times quicker. So they take turns.
    _simplify(links, legs)
    searches: list[list[Position]] = []
    turn = 0
    spent = 0
    while budget < 0 or spent < budget:
        if turn < 2 * len(legs):
            order = legs[turn // 2 :] + legs[: turn // 2]
            if turn % 2:
                order = [(goal, start) for start, goal in order[::-1]]
            searches.append([(_copy(links), order, set())])
        stack = searches[turn % len(searches)]
        spent += len(links)
        if _advance(stack):
            return True
        if not stack:
            return False
        turn += 1
    return None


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


def _shortest_legs_fit(links: Links, legs: list[Leg]) -> bool:
    """Whether it works to give each leg in turn a shortest path over the edges still free."""
    links = _copy(links)
    for start, city in legs:
        back = _tree(links, start, set(), city)
        if city not in back:
            return False
        while city != start:
            _add(links, city, back[city], -1)
            city = back[city]
    return True


def _cuts_allow(links: Links, legs: list[Leg]) -> bool:
    """Whether each leg's ends are joined, no one edge must carry two legs, and no two edges three."""
    while legs:
        back = _tree(links, legs[0][0], set())
        for start, goal in legs:
            if (start in back) != (goal in back):
                return False
        if not _tree_cuts_allow(links, back, [leg for leg in legs if leg[0] in back]):
            return False
        legs = [leg for leg in legs if leg[0] not in back]
    return True


def _tree_cuts_allow(links: Links, back: dict[int, int], legs: list[Leg]) -> bool:
    # Each edge of the tree gets two masks: the legs, and the edges outside the tree, with just one end below it.
    # A tree edge with no such outside edge is a cut alone; two with the same ones are a cut together.
    crossings = dict.fromkeys(back, 0)
    for index, (start, goal) in enumerate(legs):
        crossings[start] ^= 1 << index
        crossings[goal] ^= 1 << index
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
        around, crossing = detours.pop(city), crossings[city]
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
        crossings[parent] ^= crossing
    return True


def _simplify(links: Links, legs: list[Leg]) -> None:
    """Takes out the cities, other than stops, where a path has no choice: dead ends, and those with two neighbors."""
    stops = {stop for leg in legs for stop in leg}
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


def _advance(stack: list[Position]) -> bool:
    """Replaces the top position by those one edge further on. True if it shows that the legs fit."""
    links, legs, barred = stack.pop()
    _simplify(links, legs)
    if not barred:  # no leg is under way, so each whose ends are neighbors may as well take that edge
        left = []
        for start, goal in legs:
            if goal in links[start]:
                _add(links, start, goal, -1)
            else:
                left.append((start, goal))
        if len(left) < len(legs):
            stack.append((links, left, barred))
            return False
    if not _cuts_allow(links, legs):
        return False
    if _shortest_legs_fit(links, legs[::-1]):
        return True
    here, goal = legs[0]
    if goal in links[here]:
        _add(links, here, goal, -1)
        stack.append((links, legs[1:], set()))
        return False
    beyond = barred | {here, *links[here]}
    for city in list(_tree(links, goal, barred | {here}))[::-1]:  # the nearest to the goal ends on top
        if city in links[here]:
            rest = _copy(links)
            _add(rest, here, city, -1)
            stack.append((rest, [(city, goal), *legs[1:]], beyond))
    return False
