"""What is in each game's box. Boards and tickets are read from content/; all else is restated from docs/rules.md."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import yaml

from tests.support.games import CONTENT


class Card(NamedTuple):
    name: str
    deck: str
    color: str | None
    value: int = 1
    anchor: bool = False


class Route(NamedTuple):
    cities: frozenset
    kind: str
    color: str
    lane: int
    length: int
    pair: bool
    tunnel: bool
    locomotives: int


class Ticket(NamedTuple):
    cities: tuple
    points: int
    reduced: int | None  # a tour's, when joined out of order
    penalty: int
    long: bool


class Figures(NamedTuple):
    cards: Counter
    hand: dict
    display: dict
    stock: dict
    pieces: int
    first_tickets: int
    first_kept: int
    later_tickets: int
    few_pieces: int
    last_turns: int
    building: str | None = None
    harbor_points: tuple = ()
    longest_path_bonus: int = 0


class Box(NamedTuple):
    name: str
    figures: Figures
    cities: list
    ports: set
    routes: list
    tickets: list


WILD = Card("wild", "train", None)
ROUTE_POINTS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 7: 18, 8: 21, 9: 27}
BUILDINGS_EACH = 3


def rails_and_sails_cards():
    cards = Counter({WILD: 14})
    for color in ("purple", "yellow", "green", "red", "black", "white"):
        cards[Card(f"{color} train", "train", color)] = 7
        cards[Card(f"{color} anchor train", "train", color, anchor=True)] = 4
        cards[Card(f"{color} ship", "ship", color, anchor=True)] = 4
        cards[Card(f"{color} double ship", "ship", color, value=2)] = 6
    return cards


def classic_cards():
    colors = ("purple", "white", "blue", "yellow", "orange", "black", "red", "green")
    return Counter({WILD: 14} | {Card(f"{color} train", "train", color): 12 for color in colors})


WORLD = Figures(
    cards=rails_and_sails_cards(),
    hand={"train": 3, "ship": 7},
    display={"train": 3, "ship": 3},
    stock={"train": 25, "ship": 50},
    pieces=60,
    first_tickets=5,
    first_kept=3,
    later_tickets=4,
    few_pieces=6,
    last_turns=2,
    building="harbor",
    harbor_points=(0, 20, 30, 40),
)
USA = Figures(
    cards=classic_cards(),
    hand={"train": 4},
    display={"train": 5},
    stock={"train": 45},
    pieces=45,
    first_tickets=3,
    first_kept=2,
    later_tickets=3,
    few_pieces=2,
    last_turns=1,
    longest_path_bonus=10,
)
FIGURES = {
    "world": WORLD,
    "great-lakes": WORLD._replace(
        hand={"train": 2, "ship": 2}, stock={"train": 33, "ship": 32}, pieces=50, harbor_points=(0, 10, 20, 30)
    ),
    "usa": USA,
    "europe": USA._replace(first_tickets=4, building="station"),
}


def read(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def lanes(entry):
    colors = entry["color"] if isinstance(entry["color"], list) else [entry["color"]]
    tags = entry.get("tags", [])
    return [
        Route(
            cities=frozenset((entry["from"], entry["to"])),
            kind=entry.get("kind", "train"),
            color=color,
            lane=lane,
            length=entry["length"],
            pair="pair" in tags,
            tunnel="tunnel" in tags,
            locomotives=entry.get("numbers", {}).get("locomotives", 0),
        )
        for lane, color in enumerate(colors)
    ]


@cache
def open_box(name, folder=None):
    """The game called `name`, on its own board or on the one in `folder`."""
    folder = folder or CONTENT / name
    board, deck = read(folder / "map.yaml"), read(folder / "tickets.yaml")
    tickets = [
        Ticket((entry["from"], entry["to"]), entry["points"], None, entry["points"], "long" in entry.get("tags", []))
        for entry in deck["tickets"]
    ]
    tours = [
        Ticket(tuple(entry["cities"]), entry["points"], entry["reduced"], entry["penalty"], False)
        for entry in deck.get("tours", [])
    ]
    return Box(
        name=name,
        figures=FIGURES[name],
        cities=[city["name"] for city in board["cities"]],
        ports={city["name"] for city in board["cities"] if "port" in city.get("tags", [])},
        routes=[route for entry in board["routes"] for route in lanes(entry)],
        tickets=tickets + tours,
    )
