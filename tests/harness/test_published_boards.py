"""The bundled boards against the published games' totals, counted here without the compiler."""

from collections import Counter

import pytest

from tests.referee.box import open_box
from tests.support.games import BOARDS


def totals(box):
    lanes = Counter((route.cities, route.kind) for route in box.routes)
    spaces = Counter()
    for route in box.routes:
        spaces[f"{route.color} spaces"] += route.length
    return spaces | Counter(
        {
            "cities": len(box.cities),
            "ports": len(box.ports),
            "train routes": sum(route.kind == "train" for route in box.routes),
            "ship routes": sum(route.kind == "ship" for route in box.routes),
            "spaces": spaces.total(),
            "doubles": sum(count == 2 for count in lanes.values()),
            "joined by both kinds": len(lanes) - len({cities for cities, _ in lanes}),
            "pair routes": sum(route.pair for route in box.routes),
            "tunnels": sum(route.tunnel for route in box.routes),
            "ferries": sum(route.locomotives > 0 for route in box.routes),
            "tickets": sum(ticket.reduced is None for ticket in box.tickets),
            "long tickets": sum(ticket.long for ticket in box.tickets),
            "tours": sum(ticket.reduced is not None for ticket in box.tickets),
            "cities on no ticket": len(set(box.cities) - {city for ticket in box.tickets for city in ticket.cities}),
            "tickets worth their shortest path": sum(
                ticket.points == distance(box, *ticket.cities) for ticket in box.tickets if ticket.reduced is None
            ),
        }
    )


def distance(box, start, goal):
    best, settled = {start: 0}, set()
    while (city := min(best.keys() - settled, key=best.get)) != goal:
        settled.add(city)
        for route in box.routes:
            if city in route.cities:
                (there,) = route.cities - {city}
                best[there] = min(best.get(there, 999), best[city] + route.length)
    return best[goal]


PUBLISHED = {
    "world": {
        "cities": 47 + 1,
        "ports": 38,
        "train routes": 71,
        "ship routes": 59,
        "spaces": 411,
        "doubles": 34,
        "pair routes": 5,
        "tickets": 57,
        "tours": 8,
        "tickets worth their shortest path": 4,
    },
    "great-lakes": {
        "cities": 35 + 2,
        "ports": 25,
        "train routes": 52,
        "ship routes": 58,
        "spaces": 355,
        "doubles": 28,
        "joined by both kinds": 2,
        "pair routes": 0,
        "tickets": 55,
        "tours": 0,
        "tickets worth their shortest path": 11,
    },
    "usa": {
        "cities": 36,
        "train routes": 100,
        "spaces": 309,
        "doubles": 22,
        "tickets": 30,
        "cities on no ticket": 6,
        "tickets worth their shortest path": 25,
    }
    | {f"{color} spaces": 27 for color in ("purple", "white", "blue", "yellow", "orange", "black", "red", "green")},
    "europe": {
        "cities": 47,
        "train routes": 101,
        "spaces": 300,
        "gray spaces": 122,
        "doubles": 11,
        "tunnels": 18,
        "ferries": 13,
        "tickets": 46,
        "long tickets": 6,
        "tickets worth their shortest path": 44,
    },
}


@pytest.mark.parametrize("name", BOARDS)
def test_board_has_the_published_totals(name):
    found = totals(open_box(name))
    assert {what: found[what] for what in PUBLISHED[name]} == PUBLISHED[name]
