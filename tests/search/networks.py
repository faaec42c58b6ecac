"""Networks to search, and brute force to check the searches against."""

from itertools import combinations

import yaml

from tests.support.games import CONTENT


def onward(edges, city, used):
    for index, (a, b, length) in enumerate(edges):
        if index not in used and city in (a, b):
            yield a + b - city, used | {index}, length


def brute_longest(edges):
    def walk(city, used):
        return max((length + walk(there, now) for there, now, length in onward(edges, city, used)), default=0)

    return max((walk(city, frozenset()) for city in cities_of(edges)), default=0)


def brute_in_order(edges, stops):
    def walk(city, used, left):
        while left and left[0] == city:
            left = left[1:]
        return not left or any(walk(there, now, left) for there, now, _ in onward(edges, city, used))

    return walk(stops[0], frozenset(), stops)


def cities_of(edges):
    return sorted({city for a, b, _ in edges for city in (a, b)})


def unit(pairs):
    return [(a, b, 1) for a, b in pairs]


def scattered(rng, cities, count, longest=1):
    """Random edges: maybe parallel, maybe in several parts."""
    return [(*rng.sample(range(cities), 2), rng.randint(1, longest)) for _ in range(count)]


def tree(rng, count):
    return unit((rng.randrange(city), city) for city in range(1, count + 1))


def clique(cities):
    return unit(combinations(range(cities), 2))


def hubs(few, many):
    """Each of a few cities joined to each of many."""
    return unit((hub, few + city) for hub in range(few) for city in range(many))


def grid(rows, columns):
    across = [(city, city + 1) for city in range(rows * columns) if (city + 1) % columns]
    return unit(across + [(city, city + columns) for city in range((rows - 1) * columns)])


def honeycomb(rows, columns):
    return [(a, b, 1) for a, b, _ in grid(rows, columns) if b == a + 1 or sum(divmod(a, columns)) % 2 == 0]


def rings(size, stride):
    """Two rings joined by spokes, the inner one skipping `stride`: 1 is a prism, and rings(5, 2) Petersen's graph."""
    pairs = [((at, (at + 1) % size), (at, size + at), (size + at, size + (at + stride) % size)) for at in range(size)]
    return unit(pair for three in pairs for pair in three)


def regular(rng, cities, degree):
    while True:
        stubs = list(range(cities)) * degree
        rng.shuffle(stubs)
        edges = unit(zip(stubs[::2], stubs[1::2], strict=True))
        if all(a != b for a, b, _ in edges):
            return edges


def board(name):
    """One lane of each route of a shipped board."""
    data = yaml.load((CONTENT / name / "map.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    number = {city["name"]: index for index, city in enumerate(data["cities"])}
    lanes = {
        (number[route["from"]], number[route["to"]], route.get("kind")): route["length"] for route in data["routes"]
    }
    return [(a, b, length) for (a, b, _), length in lanes.items()]


def densest(rng, edges, pieces):
    """A connected network of short routes that `pieces` can build."""
    left = list(edges)
    rng.shuffle(left)
    built, reached = [], {left[0][0]}
    while choices := [edge for edge in left if edge[2] <= pieces and reached & set(edge[:2])]:
        edge = min(choices, key=lambda edge: edge[2] - len(reached & set(edge[:2])) + 2 * rng.random())
        left.remove(edge)
        built.append(edge)
        reached |= set(edge[:2])
        pieces -= edge[2]
    return built
