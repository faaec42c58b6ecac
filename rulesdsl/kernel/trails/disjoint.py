"""Whether two paths that share no edge join two cities: a flow of 2, found by augmenting paths."""

from collections.abc import Sequence


def has_two_paths(edges: Sequence[tuple[int, int, int]], start: int, goal: int) -> bool:
    room: dict[int, dict[int, int]] = {start: {}}
    for a, b, _ in edges:
        for city, neighbor in ((a, b), (b, a)):
            around = room.setdefault(city, {})
            around[neighbor] = around.get(neighbor, 0) + 1
    return _augment(room, start, goal) and _augment(room, start, goal)


def _augment(room: dict[int, dict[int, int]], start: int, goal: int) -> bool:
    back = {start: start}
    queue = [start]
    for city in queue:
        for neighbor, left in room[city].items():
            if left and neighbor not in back:
                back[neighbor] = city
                queue.append(neighbor)
    if goal not in back:
        return False
    while goal != start:
        room[back[goal]][goal] -= 1
        room[goal][back[goal]] += 1
        goal = back[goal]
    return True
