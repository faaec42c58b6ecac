"""What is in each game's box. Maps and tickets are read from content/; all else is restated from the rules."""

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
    ends: tuple = ()  # the cities, in the map's order
    dead_ends: frozenset = frozenset()
    double: bool = True  # False if it is no lane of the other routes between its cities
    toll: int = 0
    mountains: int = 0
    companies: tuple = ()
    bed: bool = False
    crosses: tuple = ()  # pairs of cities


class Ticket(NamedTuple):
    cities: tuple
    points: int
    reduced: int | None  # a tour's, when joined out of order
    penalty: int
    long: bool
    choices: tuple = ()  # if any one of several ends will do, the points for each of cities[1:]
    copy: int = 0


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
    globetrotter_bonus: int = 0
    first_long: int = 0  # how many of the first tickets are long
    first_refused: str = "under"
    later_refused: str = "under"
    first_wilds: int = 0  # dealt on top of `hand`
    lanes_close_with: int = 3  # with so many players or fewer, a lane closes the others
    wild_picks: int = 2
    redeals: bool = True


class Box(NamedTuple):
    name: str
    figures: Figures
    cities: list
    ports: set
    routes: list
    tickets: list
    places: dict  # each city's entry in the map


WILD = Card("wild", "train", None)
ROUTE_POINTS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 7: 18, 8: 21, 9: 27}
BUILDINGS_EACH = 3
EXPANDS = {"usa-1910": "usa", "europa-1912": "europe"}


def rails_and_sails_cards():
    cards = Counter({WILD: 14})
    for color in ("purple", "yellow", "green", "red", "black", "white"):
        cards[Card(f"{color} train", "train", color)] = 7
        cards[Card(f"{color} anchor train", "train", color, anchor=True)] = 4
        cards[Card(f"{color} ship", "ship", color, anchor=True)] = 4
        cards[Card(f"{color} double ship", "ship", color, value=2)] = 6
    return cards


COLORS = ("purple", "white", "blue", "yellow", "orange", "black", "red", "green")


def classic_cards(colors=COLORS, each=12, wilds=14):
    return Counter({WILD: wilds} | {Card(f"{color} train", "train", color): each for color in colors})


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
    "europe": USA._replace(first_tickets=4, first_long=1, first_refused="box", building="station"),
}


@cache
def read(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def lanes(entry, dead_ends):
    colors = entry["color"] if isinstance(entry["color"], list) else [entry["color"]]
    tags, numbers, ends = entry.get("tags", []), entry.get("numbers", {}), (entry["from"], entry["to"])
    return [
        Route(
            cities=frozenset(ends),
            kind=entry.get("kind", "train"),
            color=color,
            lane=lane,
            length=entry["length"],
            pair="pair" in tags,
            tunnel="tunnel" in tags,
            locomotives=numbers.get("locomotives", 0),
            ends=ends,
            dead_ends=dead_ends.intersection(ends),
            double=entry.get("double", True),
            toll=numbers.get("toll", 0),
            mountains=numbers.get("crossings", 0),
            companies=tuple(entry.get("shows", ())),
            bed="bed" in tags,
            crosses=tuple(map(frozenset, entry.get("crosses", ()))),
        )
        for lane, color in enumerate(colors)
    ]


def copies(entry):
    ends = entry["to"] if isinstance(entry["to"], dict) else {entry["to"]: entry["points"]}
    lowest, choices = min(ends.values()), tuple(ends.values()) if len(ends) > 1 else ()
    ticket = Ticket((entry["from"], *ends), lowest, None, lowest, "long" in entry.get("tags", []), choices)
    return [ticket._replace(copy=copy) for copy in range(entry.get("copies", 1))]


def expanded(deck, edits):
    reprinted = {(entry["from"], entry["to"]): entry for entry in edits.get("change", [])}
    return {"tickets": [reprinted.get((old["from"], old["to"]), old) for old in deck["tickets"]] + edits["add"]}


def open_box(name, folder=None, figures=None):
    """The game called `name`, on its own board or on the one in `folder`."""
    folder = folder or CONTENT / name
    base = CONTENT / EXPANDS[name] if name in EXPANDS else folder
    board, deck = read(base / "map.yaml"), read(base / "tickets.yaml")
    if name in EXPANDS:
        deck = expanded(deck, read(folder / "tickets.yaml"))
    dead_ends = frozenset(city["name"] for city in board["cities"] if city.get("dead-end"))
    tickets = [ticket for entry in deck["tickets"] for ticket in copies(entry)]
    tours = [
        Ticket(tuple(entry["cities"]), entry["points"], entry["reduced"], entry["penalty"], False)
        for entry in deck.get("tours", [])
    ]
    return Box(
        name=name,
        figures=figures or FIGURES[name],
        cities=[city["name"] for city in board["cities"]],
        ports={city["name"] for city in board["cities"] if "port" in city.get("tags", [])},
        routes=[route for entry in board["routes"] for route in lanes(entry, dead_ends)],
        tickets=tickets + tours,
        places={city["name"]: city for city in board["cities"]},
    )
