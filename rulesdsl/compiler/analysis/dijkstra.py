"""Dijkstra's search, over any graph."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import heapify, heappop, heappush
from typing import TypeVar

Vertex = TypeVar("Vertex")
Distance = TypeVar("Distance", int, float)


def nearest_first(
    starts: Mapping[Vertex, Distance], edges: Callable[[Vertex], Iterable[tuple[Vertex, Distance]]]
) -> Iterator[tuple[Vertex, Distance]]:
    """Each vertex that can be reached, with its distance. `starts` gives the distance at which each start begins.

    Vertices must be comparable, since ties go to the least. One is expanded only when the next is asked for.
    """
    settled: set[Vertex] = set()
    queue = [(distance, vertex) for vertex, distance in starts.items()]
    heapify(queue)
    while queue:
        distance, vertex = heappop(queue)
        if vertex not in settled:
            settled.add(vertex)
            yield vertex, distance
            for other, length in edges(vertex):
                if other not in settled:
                    heappush(queue, (distance + length, other))
