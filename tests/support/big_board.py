"""A board many times the size of World, for measuring how time and memory grow."""

import math
from itertools import product

import yaml

from tests.support.games import CONTENT, write_game

_SYLLABLES = ["Ba", "Che", "Di", "Fo", "Gu", "Ha", "Je", "Ki", "Lo", "Mu", "Na", "Pe", "Ri", "So", "Tu", "Vy"]
# From a copy to the next in its row, and to the one below. They are long, so they shorten no ticket.
_BRIDGES = {(0, 1): ("Christchurch", "Valparaiso"), (1, 0): ("Cape Town", "Reykjavik")}


def write_big_board(folder, times):
    """Writes a game that lints clean: `times` copies of World's cities, routes and tickets, joined in a grid."""
    world = {}
    for name in ("map", "tickets"):
        world |= yaml.load((CONTENT / "world" / f"{name}.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    lands = ["".join(parts).capitalize() for parts in product(_SYLLABLES, repeat=3)][:times]
    columns = math.isqrt(times - 1) + 1
    lists = {"cities": [], "routes": [], "tickets": [], "tours": []}
    for number, land in enumerate(lands):
        row, column = divmod(number, columns)
        for city in world["cities"]:
            place = {"x": round(400 * column + city["lon"] + 180, 1), "y": round(200 * row + 90 - city["lat"], 1)}
            tags = {"tags": city["tags"]} if "tags" in city else {}
            lists["cities"].append({"name": f"{city['name']} {land}", **place, **tags})
        for key in ("routes", "tickets"):
            for entry in world[key]:
                ends = {end: f"{entry[end]} {land}" for end in ("from", "to")}
                lists[key].append(
                    {name: value for name, value in (entry | ends).items() if name not in ("bend", "wrap")}
                )
        lists["tours"] += [tour | {"cities": [f"{city} {land}" for city in tour["cities"]]} for tour in world["tours"]]
        for (down, across), (start, end) in _BRIDGES.items():
            other = number + down * columns + across
            if other < times and column + across < columns:
                ends = {"from": f"{start} {land}", "to": f"{end} {lands[other]}"}
                lists["routes"].append(ends | {"kind": "ship", "length": 9, "color": "gray"})
    return write_game(
        folder,
        base="rails-and-sails",
        map=_as_yaml(lists, "cities", "routes"),
        tickets=_as_yaml(lists, "tickets", "tours"),
    )


def _as_yaml(lists, *keys):
    lines = []
    for key in keys:
        lines.append(f"{key}:")
        lines += [f"  - {entry}".replace("'", "") for entry in lists[key]]
    return "\n".join(lines) + "\n"
