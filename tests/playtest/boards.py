"""A small board, on which a game takes a few milliseconds; and bots that misbehave."""

import json
from itertools import cycle
from pathlib import Path

from tests.support.games import write_game

COLORS = ("purple", "white", "blue", "yellow", "orange", "black", "red", "green")
TRIPS = "A1-B2 A2-C2 A3-B1 B1-D1 B2-D2 B3-D3 C1-D2 C3-D2 A1-C1 A3-C3 B2-C1 B1-C2 B3-C2 A2-B3 C2-D1 B2-C3".split()  # noqa: SIM905


def grid(name="grid", *, bridge=False, points=None, trips=TRIPS, rename=None, settings="", length=2, **files):
    """Columns A to D and rows 1 to 3, joined by double routes. A ticket pays its distance.

    With `bridge`, one single route is all that joins B to C.
    """

    def city(code):
        return json.dumps((rename or {}).get(code, code))

    cities = [column + row for column in "ABCD" for row in "123"]
    colors, routes = cycle(COLORS), []
    for start in cities:
        for end in (chr(ord(start[0]) + 1) + start[1], start[0] + str(int(start[1]) + 1)):
            crossing = bridge and start[0] + end[0] == "BC"
            if end in cities and not (crossing and start != "B2"):
                color = "gray" if crossing else f"[{next(colors)}, gray]"
                routes.append(f"  - {{from: {city(start)}, to: {city(end)}, length: {length}, color: {color}}}\n")
    places = [f"  - {{name: {city(each)}, x: {ord(each[0])}, y: {each[1]}}}\n" for each in cities]
    tickets = []
    for trip in trips:
        start, end = trip.split("-")
        distance = length * sum(abs(ord(a) - ord(b)) for a, b in zip(start, end, strict=True))
        tickets.append(f"  - {{from: {city(start)}, to: {city(end)}, points: {(points or {}).get(trip, distance)}}}\n")
    small = f"pieces: {{train: {6 * length}}}\n" + "setup: {tickets: {draw: 2, keep: 1}}\nturn: {tickets: {draw: 2}}\n"
    files |= {
        "map": "".join(["cities:\n", *places, "routes:\n", *routes]),
        "tickets": "".join(["tickets:\n", *tickets]),
    }
    return write_game(Path(name), "classic", small + settings, **files)


def line_of(place):
    """The text that a finding points at."""
    return Path(place["file"]).read_text(encoding="utf-8").split("\n")[place["line"] - 1]


BOTS = """\
import os, pathlib, random, time

class Plain:
    def __init__(self, view, rng):
        self.view, self.rng = view, rng

    def choose(self, moves):
        return self.rng.choice(moves)

class Raises(Plain):
    def choose(self, moves):
        if self.view.seat == 0 and self.view.turns > 4:
            return {}[object()]  # here
        return super().choose(moves)

class Cheats(Plain):
    def choose(self, moves):
        return "everything"

class Exchanges(Plain):
    def choose(self, moves):
        return next((move for move in moves if move.action == "exchange"), moves[0])

class Chatters(Plain):
    def choose(self, moves):
        print("hmm")
        return random.choice(moves)

class Dies(Plain):
    def choose(self, moves):
        os._exit(3)

class Hangs(Plain):
    made = 0

    def __init__(self, view, rng):
        super().__init__(view, rng)
        Hangs.made += 1
        if Hangs.made > 40:
            pathlib.Path(f"hung-{os.getpid()}").touch()
            time.sleep(600)
"""


def own_bot(name):
    Path("bots.py").write_text(BOTS, encoding="utf-8")
    return f"bots.py:{name}"
