"""The starter's board and settings: a small grid of cities, fitted to a base."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations
from math import ceil
from typing import NamedTuple

from rulesdsl.compiler.analysis.paths import Network
from rulesdsl.compiler.model.board import GRAY, City, CityPlacement, Route
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.authoring.starter import base_requirements as needs

_NAMES = [
    "Ashford",
    "Birchwood",
    "Coldwater",
    "Dunmore",
    "Elmstead",
    "Foxhollow",
    "Glenrock",
    "Highmoor",
    "Ironbridge",
    "Juniper",
    "Kingsmere",
    "Larkfield",
    "Millbrook",
    "Northgate",
    "Oakhaven",
    "Pinecrest",
    "Quarry",
    "Redcliff",
    "Stonewell",
    "Thornbury",
    "Upton",
    "Vale",
    "Westmarch",
    "Yarrow",
]
_ROWS = 3
_GRAY_EVERY = 5
_DOUBLE_EVERY = 9
_TICKETS_DEALT = 2
_TICKET_SHARE = 0.75  # of the pieces that a player can place; a longer ticket leaves none for a detour
_PIECES_A_COLUMN = 3
_MOST_SPARE_COLUMNS = 2


class GridTown(NamedTuple):
    name: str
    x: int
    y: int
    tags: list[str]


class GridEdge(NamedTuple):
    ends: tuple[int, int]
    kind: str
    length: int
    colors: list[str]
    tags: list[str]


class GridTrip(NamedTuple):
    cities: tuple[int, ...]
    points: int
    tags: list[str]
    links: tuple[int, ...]  # a shortest path


class GridBoard(NamedTuple):
    towns: list[GridTown]
    links: list[GridEdge]
    trips: list[GridTrip]
    stock: Mapping[str, int]  # empty if the base's is kept
    kept: int
    draw: int
    also: Mapping[str, int]
    keep: int
    removed: tuple[str, ...] = ()  # the base's checks that are about its own board


def make_plan(base: Game, is_plain: bool) -> GridBoard:
    """A plain board has only gray routes of the shortest length, which nearly any deck can pay for."""
    settings, deal = base.settings, base.settings.first_tickets
    kinds = [kind for kind, stock in settings.pieces.items() if stock] or list(settings.pieces)
    named = needs.named_cities(base)
    also = {tag: min(count, 1) for tag, count in deal.also.items()}
    columns = max(4, ceil(settings.max_players * (4 + len(also) // 2) / 5), len(kinds) + 1, ceil(len(named) / _ROWS))
    # Pieces that are left when the end is triggered get placed in the last turns, and need room too.
    spare = min((needs.pieces_left_at_end(base) or 0) // _PIECES_A_COLUMN, _MOST_SPARE_COLUMNS)
    columns += spare
    lengths = needs.scored_values(base, "length", range(1, 5))
    links = _links(columns, kinds, lengths[:1] if is_plain else lengths, [] if is_plain else _card_colors(base))
    towns = _towns(columns, named, links, base)

    spaces = Counter[str]()
    for link in links:
        spaces[link.kind] += link.length
    to_place = max(spaces.total() // (settings.max_players + 1) - spare, 2 * max(link.length for link in links))
    stock, kept = _pieces(base, spaces, to_place)

    draw = min(deal.draw, _TICKETS_DEALT)
    piles = {"": max(8, draw * settings.max_players + 2)} | {
        tag: max(n, 1) * settings.max_players for tag, n in also.items()
    }
    trips = _trips(base, towns, links, piles, stock or settings.pieces, int(min(to_place, kept) * _TICKET_SHARE))
    return GridBoard(towns, links, trips, stock, kept, draw, also, min(deal.keep, 1, draw + sum(also.values())))


def _card_colors(base: Game) -> list[str]:
    return [color for color in base.settings.colors if any(c.color == color and c.copies for c in base.cards)]


def _links(columns: int, kinds: list[str], lengths: list[int], colors: list[str]) -> list[GridEdge]:
    """Cities are numbered down each column. Each kind of route has its own stretch, from west to east."""
    edges = list(_edges(columns))
    spaces = Counter(dict.fromkeys(colors, 0))
    links = []
    for place, (ends, size) in enumerate(edges):
        length = lengths[min(size, len(lengths)) - 1]
        lanes = []
        for _ in range(2 if place % _DOUBLE_EVERY == 3 else 1):
            is_gray = not colors or place % _GRAY_EVERY == 2
            lanes.append(GRAY if is_gray else min(colors, key=spaces.__getitem__))
            spaces[lanes[-1]] += length
        links.append(GridEdge(ends, kinds[place * len(kinds) // len(edges)], length, lanes, []))
    return links


def _edges(columns: int) -> Iterator[tuple[tuple[int, int], int]]:
    for column in range(columns):
        top = column * _ROWS
        yield (top, top + 1), 2 - column % 2
        yield (top + 1, top + 2), 2
        if column + 1 < columns:
            for row in range(_ROWS):
                yield (top + row, top + row + _ROWS), 3 - (row == 1 and column % 2)
            yield (top + 1, top + _ROWS + 2 * (column % 2 == 0)), 4


def _towns(columns: int, named: list[str], links: list[GridEdge], base: Game) -> list[GridTown]:
    """The first tag goes on the cities that the last kind of route reaches, and any other on every third city."""
    taken = {name.casefold() for name in named}
    names = [*named, *(name for name in _NAMES if name.casefold() not in taken)]
    names += [f"Town {number}" for number in range(len(names) + 1, columns * _ROWS + 1)]
    reached = {end for link in links if link.kind == links[-1].kind for end in link.ends}
    towns = []
    for city in range(columns * _ROWS):
        column, row = divmod(city, _ROWS)
        tags = [
            tag
            for place, tag in enumerate(base.settings.tags.get("city", ()))
            if (city in reached if place == 0 and len(reached) < columns * _ROWS else (city + column + place) % 3 == 0)
        ]
        towns.append(GridTown(names[city], 30 * column + 4 * (row == 1), 20 * row + (5 - 2 * row) * (column % 2), tags))
    return towns


def _pieces(base: Game, spaces: Counter[str], to_place: int) -> tuple[dict[str, int], int]:
    """Few enough that one of the most players must run low before the board is full."""
    left = needs.pieces_left_at_end(base)
    if left is None:
        return {}, base.settings.kept_pieces
    kept = to_place + left
    if base.settings.can_exchange:
        return dict.fromkeys(spaces, ceil(kept * 1.5 / len(spaces))), kept
    stock = {kind: max(4, round(kept * count / spaces.total())) for kind, count in spaces.items()}
    return stock, sum(stock.values())


def _trips(
    base: Game,
    towns: list[GridTown],
    links: list[GridEdge],
    piles: dict[str, int],
    stock: Mapping[str, int],
    longest: int,
) -> list[GridTrip]:
    """Each pays its shortest path. Piles of their own get the longest."""
    origin = base.settings.origin  # never shown
    cities = [City(id, town.name, frozenset(), {}, CityPlacement(), origin) for id, town in enumerate(towns)]
    routes = (
        Route(id, link.ends, link.kind, link.length, GRAY, frozenset(), {}, (), None, None, origin)
        for id, link in enumerate(links)
    )
    network = Network(cities, routes)
    trips = []
    for ends in combinations(range(len(towns)), 2):
        path = network.shortest(*ends)
        if path and len(path.routes) > 1 and path.length <= longest and _fits(path.routes, links, stock):
            trips.append(GridTrip(ends, path.length, [], path.routes))
    trips.sort(key=lambda trip: (trip.points, trip.cities))
    chosen = []
    for tag, size in reversed(piles.items()):
        if tag:
            chosen += [trip._replace(tags=[tag]) for trip in trips[-size:]]
            del trips[-size:]
        else:
            chosen += [trips[place] for place in sorted({step * len(trips) // size for step in range(size) if trips})]
    chosen.sort(key=lambda trip: trip.cities)
    if needs.scores_tours(base) and _fits((0, 1), links, stock):
        chosen.append(GridTrip((0, 1, 2), links[0].length + links[1].length, [], (0, 1)))
    return chosen


def _fits(path: tuple[int, ...], links: list[GridEdge], stock: Mapping[str, int]) -> bool:
    used = Counter[str]()
    for link in path:
        used[links[link].kind] += links[link].length
    return all(count <= stock[kind] for kind, count in used.items())
