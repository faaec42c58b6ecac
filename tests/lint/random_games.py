"""Games made up from a seed: a board, decks, settings, and clauses recombined from the language's parts."""

import random
from itertools import combinations, pairwise

import yaml

from rulesdsl.compiler.pipeline import lint_game

CITIES = ["Oslo", "No", "1066", "東京", 'The "Docks"', "Back\\slash", "<b>%0A", "St. Ives, D.C.", "Омск", "class"]

# Each <part> is replaced by one of its phrases, and so on until none is left.
PHRASES = {
    "clause": [
        "you cannot <action> if <condition>",
        "you cannot claim a <route> <if> <route-condition>",
        "you cannot build a depot <if> <site-condition>",
        "you cannot take a <taken> card",
        "to claim a <route>, instead pay <price>",
        "to claim a <route>, also pay <price>",
        "to claim a <route>, pay <small> less",
        "to claim a <route>, pay at most <small> wild cards",
        "when you claim a <route>, take <small> <deck> cards",
        "to claim a <route>, also reveal <small> <deck> cards and pay 1 more per matching card",
        "to build a depot, also pay <small> <deck> cards",
        "to build a depot, pay 1 less",
        "to take a <taken> card, spend <small> picks",
        "when you <action>, <score> <sum>",
        "when you claim a <route>, <score> <route-sum> if <route-condition>",
        "when you keep a ticket, <score> 1",
        "at the end, <score> <sum> if <condition>, otherwise <score> <sum>",
        "at the end, for each of your <route>s, <score> <route-sum>",
        "at the end, for each of your built depots, <score> <sum> if <site-condition>",
        "at the end, for each of your <ticket>s, <score> its points if it is <done>",
        "at the end, for each of your built depots, borrow a rival route at its city",
        "everyone takes <small> more turns once <condition>",
        "redeal the display if the number of face-up <card> cards is <bound> <small>",
        "break ties by most <ticket>s, then lowest <sum>, then whether <condition>",
    ],
    "action": ["claim a <route>", "build a depot", "draw a ticket", "exchange a piece", "take a <taken> card"],
    "route": ["route", "<kind> route", "<color> route", "gray route", "steep route", "big route", "big <kind> route"],
    "ticket": ["ticket", "simple ticket", "tour ticket", "<done> ticket"],
    "done": ["completed", "unfinished", "ordered"],
    "card": ["wild", "<deck>", "<color>", "<color> <deck>"],
    "taken": ["face-up", "face-up <card>", "<deck>"],
    "price": [
        "<small> <deck> cards in its color",
        "<small> cards in one color",
        "<deck> cards worth <route-sum> in its color",
        "1 wild card and <deck> cards worth its length in one color",
        "<small> <deck> cards in its color per space",
        "1 <color> card and 1 <deck> card",
        "1 wild card",
    ],
    "sum": ["<small>", "<measure>", "<measure>", "<measure> <operator> <small>", "(steps for <measure>)"],
    "measure": [
        "the number of your <route>s",
        "the number of claimed <route>s",
        "the number of your <ticket>s",
        "the number of your remaining pieces",
        "the number of your remaining <kind> pieces",
        "the number of your <card> cards",
        "the number of your built depots",
        "the number of your port cities",
        'the number of your cities joined to "Oslo"',
        "the number of players",
        "the total length of your <route>s",
        "the longest path of your <route>s",
    ],
    "route-sum": ["its length", "its length <operator> <small>", "<sum>", "the number of your routes touching it"],
    "condition": ["<test>", "<test>", "<test> and <test>", "<test> or <test>"],
    "test": [
        "<sum> is <bound> <sum>",
        "you lead in <measure>",
        "you have <some> <route>",
        'you have <some> route at "Oslo"',
        "there is <some> claimed <route>",
        "you have <some> depot",
    ],
    "route-condition": [
        "<condition>",
        "its length is <bound> <small>",
        "it is a <route>",
        "you have <some> route touching it",
        "there is <some> claimed route beside it",
    ],
    "site-condition": ["<condition>", "its city is a port", "you have <some> <route> at its city"],
    "bound": ["at least", "at most", "more than", "fewer than", "not"],
    "operator": ["plus", "minus", "times"],
    "if": ["if", "unless"],
    "some": ["a", "no"],
    "score": ["score", "lose"],
    "small": ["1", "2", "2", "3"],
}


def write_random_game(folder, seed):
    """Returns what lint says of it, once any made-up clause that lint refuses has been dropped."""
    chance = random.Random(seed)
    kinds = ["train", "ship", "airship"][: chance.randint(1, 3)]
    decks = ["rail", "sea", "sky"][: chance.randint(1, 3)]
    colors = ["red", "green", "blue", "white"][: chance.randint(1, 4)]
    cities = CITIES[: chance.randint(4, len(CITIES))]
    phrases = PHRASES | {"kind": kinds, "deck": decks, "color": colors}
    house_rules = {f"house-{number}": _expand("<clause>", phrases, chance) for number in range(chance.randint(4, 14))}
    files = {
        "game": _settings(chance, kinds, decks, colors),
        "decks": {"decks": {deck: _deck(chance, deck, colors) for deck in decks}},
        "map": _map(chance, cities, kinds, colors),
        "tickets": _tickets(chance, cities),
        "rules": {
            "tables": {"steps": {0: 0, 1: 2, "2+": 5}},
            "rules": _plain_rules(chance, kinds, decks) | house_rules,
        },
    }
    folder.mkdir(parents=True, exist_ok=True)
    while True:
        for name, content in files.items():
            text = yaml.dump(content, Dumper=yaml.CSafeDumper, allow_unicode=True, width=10_000)
            (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
        linted = lint_game(folder)
        lines = (each.span.source.line_text(each.span.line) for each in linted.diagnostics if each.severity == "error")
        refused = {line.partition(":")[0].strip() for line in lines} & house_rules.keys()
        if not refused:
            return linted
        for name in refused:
            del files["rules"]["rules"][name]


def _expand(text, phrases, chance):
    while "<" in text:
        part = text[text.index("<") + 1 : text.index(">")]
        text = text.replace(f"<{part}>", chance.choice(phrases[part]), 1)
    return text


def _settings(chance, kinds, decks, colors):
    pieces = {kind: chance.randint(5, 12) for kind in kinds}
    first, later, fewest = chance.randint(0, 2), chance.randint(0, 3), chance.randint(1, 3)
    return {
        "format": 1,
        "name": "Made up",
        "players": {"min": fewest, "max": fewest + chance.randint(0, 2)},
        "colors": colors,
        "pieces": pieces,
        "buildings": {"depot": chance.randint(0, 3)},
        "tags": {"city": ["port"], "route": ["steep"]},
        "setup": {
            "hand": {deck: chance.randint(0, 2) for deck in decks},
            "display": {deck: chance.randint(0, 3) for deck in decks},
            "pieces": chance.randint(min(7, sum(pieces.values())), min(14, sum(pieces.values()))),
            "tickets": {"draw": first, "keep": chance.randint(0, first), "rest": chance.choice(["deck", "box"])},
        },
        "turn": {"picks": chance.randint(1, 3), "tickets": {"draw": later, "keep": chance.randint(0, later)}},
    }


def _deck(chance, deck, colors):
    cards = [{"face": f"plain {deck}", "colors": "all", "count": chance.randint(4, 9)}]
    if chance.random() < 0.5:
        cards.append({"face": f"heavy {deck}", "colors": colors[:2], "count": 3, "value": chance.randint(2, 3)})
    if chance.random() < 0.7:
        cards.append({"face": "wild", "wild": True, "count": chance.randint(1, 6)})
    return cards


def _map(chance, cities, kinds, colors):
    pairs = dict.fromkeys([*pairwise(cities), *chance.sample(list(combinations(cities, 2)), len(cities) + 1)])
    routes = [
        {
            "from": start,
            "to": end,
            "kind": chance.choice(kinds),
            "length": chance.randint(1, 4),
            "color": chance.choices([*colors, "gray"], k=chance.choice([1, 1, 2, 3])),
            "tags": ["steep"] * (chance.random() < 0.3),
        }
        for start, end in pairs
    ]
    return {"cities": [{"name": city, "tags": ["port"] * (chance.random() < 0.6)} for city in cities], "routes": routes}


def _tickets(chance, cities):
    pairs = (chance.sample(cities, 2) for _ in range(chance.randint(8, 14)))
    tours = (chance.sample(cities, 3) for _ in range(chance.randint(0, 2)))
    return {
        "tickets": [{"from": start, "to": end, "points": chance.randint(0, 9)} for start, end in pairs],
        "tours": [{"cities": tour, "points": 9, "reduced": 5, "penalty": 7} for tour in tours],
    }


def _plain_rules(chance, kinds, decks):
    prices = {
        f"{kind}-routes": f"to claim a {kind} route, pay {chance.choice(decks)} cards worth its length in its color"
        for kind in kinds
    }
    return prices | {
        "big": "a route is big if its length is at least 3",
        "depot-cost": f"to build a depot, pay {decks[0]} cards worth 1 plus the number of your built depots",
        "tickets": "at the end, for each of your tickets, score its points if it is completed, otherwise lose 3",
        "last-turns": "everyone takes 1 more turn once the number of your remaining pieces is at most 2",
    }
