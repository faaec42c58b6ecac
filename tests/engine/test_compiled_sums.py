"""Generated Python for sums and conditions, against the same things worked out plainly."""

import json

from tests.engine.facts import Seat, play_until, touch
from tests.support.games import engine_of, write_game

DEFINITIONS = {
    "big": "a route is big if its length is at least 4",
    "lonely": "a route is lonely if you have no route touching it",
    "busy": "a city is busy if the number of claimed routes at it is at least 3",
    "useful": "a harbor is useful if you have a ticket naming its city",
    "rich": "a ticket is rich if its points is more than the number of your routes",
}


def length(routes):
    return sum(route.length for route in routes)


def ships(routes):
    return [route for route in routes if route.kind == "ship"]


def ports(cities):
    return [city for city in cities if "port" in city.tags]


SUMS = {
    "the number of your big ship routes": lambda s: sum(r.length >= 4 for r in ships(s.routes)),
    "the number of rival red routes": lambda s: sum(r.color == "red" for p in s.rivals for r in p.routes),
    "the number of unclaimed gray routes": lambda s: sum(
        r.color == "gray" and r not in s.claimed for r in s.board.routes
    ),
    "the total length of your lonely routes": lambda s: length(
        r for r in s.routes if not any(touch(r, other) for other in s.routes)
    ),
    'the number of claimed routes at "Tokyo"': lambda s: sum(s.city("Tokyo") in r.cities for r in s.claimed),
    "the number of your port cities": lambda s: len(ports(s.cities)),
    "the number of rival cities": lambda s: len(set().union(*(p.cities for p in s.rivals))),
    "the number of your busy cities": lambda s: sum(sum(c in r.cities for r in s.claimed) >= 3 for c in s.cities),
    'the number of your port cities joined to "Hamburg"': lambda s: len(ports(s.joined(s.city("Hamburg")))),
    "the largest group of your port cities": lambda s: max(len(ports(s.joined(city))) for city in s.cities),
    "the total points of your unfinished tickets": lambda s: sum(t.points for t in s.tickets if t not in s.completed),
    "the total penalty of your tour tickets": lambda s: sum(t.penalty for t in s.tickets if len(t.cities) > 2),
    "the number of rival completed tickets": lambda s: sum(len(p.completed) for p in s.rivals),
    "the number of your rich tickets": lambda s: sum(t.points > len(s.routes) for t in s.tickets),
    'the number of your tickets naming "Sydney"': lambda s: sum(s.city("Sydney") in t.cities for t in s.tickets),
    "the number of your cards": lambda s: len(s.hand),
    "the number of your train cards": lambda s: sum(card.deck == "train" for card in s.hand),
    "the total value of your ship cards": lambda s: sum(card.value for card in s.hand if card.deck == "ship"),
    "the number of rival anchor cards": lambda s: sum("anchor" in card.tags for p in s.rivals for card in p.hand),
    "the number of face-up ship cards": lambda s: sum(card.deck == "ship" for card in s.view.display),
    "the number of your remaining ship pieces": lambda s: s.view.pieces()["ship"],
    "the number of your boxed train pieces": lambda s: s.view.boxed()["train"],
    "the number of your placed ship pieces": lambda s: length(ships(s.routes)),
    "the number of rival remaining pieces": lambda s: sum(sum(p.view.pieces().values()) for p in s.rivals),
    "the number of your harbors": lambda s: len(s.buildings),
    "the number of rival harbors": lambda s: sum(len(p.buildings) for p in s.rivals),
    "the number of rival unbuilt harbors": lambda s: sum(3 - len(p.buildings) for p in s.rivals),
    "the number of your useful harbors": lambda s: sum(any(b.city in t.cities for t in s.tickets) for b in s.buildings),
    "the number of rounds": lambda s: s.view.turns // 3,
    "100 minus (the number of your routes minus 2) times 3": lambda s: 100 - (len(s.routes) - 2) * 3,
    "100 minus (the number of your routes plus the number of players)": lambda s: 100 - len(s.routes) - 3,
}
SENTENCES = {f"at the end, score {text}": value for text, value in SUMS.items()} | {
    "at the end, lose the number of your routes minus 2": lambda s: 2 - len(s.routes),
    "at the end, score 7 if you lead in the total length of your ship routes": lambda s: (
        7 * s.leads(lambda p: length(ships(p.routes)))
    ),
    "at the end, score 5 if you are second in the number of your cities": lambda s: (
        5 * s.leads(lambda p: len(p.cities), place=2)
    ),
    "at the end, lose 5 if you are last in the number of your routes": lambda s: (
        -5 * all(len(p.routes) >= len(s.routes) for p in s.rivals)
    ),
    "at the end, score 5 if you lead in the number of your lonely routes": lambda s: (
        5 * s.leads(lambda p: sum(not any(touch(r, other) for other in p.routes) for r in p.routes))
    ),
    'at the end, score 3 if you connect "Lahore" to "Mumbai"': lambda s: (
        3 * (s.city("Lahore") in s.joined(s.city("Mumbai")))
    ),
    "at the end, for each of your routes, score the number of rival routes touching it": lambda s: sum(
        touch(r, other) for r in s.routes for other in s.claimed if other not in s.routes
    ),
    "at the end, for each of your routes, score the number of your routes touching it": lambda s: sum(
        touch(r, other) for r in s.routes for other in s.routes
    ),
    "at the end, for each of your routes, score 2 if it is big or it is gray, otherwise lose 1": lambda s: sum(
        2 if r.length >= 4 or r.color == "gray" else -1 for r in s.routes
    ),
    "at the end, for each of your cities, score 1 if there is a rival harbor at it": lambda s: len(
        s.cities & {b.city for p in s.rivals for b in p.buildings}
    ),
    "at the end, for each of your harbors, score the number of your cities joined to its city": lambda s: sum(
        len(s.joined(b.city)) for b in s.buildings
    ),
    "at the end, for each of your unbuilt harbors, lose 2": lambda s: -2 * (3 - len(s.buildings)),
    "at the end, for each of your ship cards, lose its value": lambda s: (
        -sum(card.value for card in s.hand if card.deck == "ship")
    ),
    "at the end, for each of your boxed pieces, score 1 if it is a train piece": lambda s: s.view.boxed()["train"],
    "at the end, for each of rival tickets, score 1 if it is completed": lambda s: sum(
        len(p.completed) for p in s.rivals
    ),
    "when you claim a big ship route, score its length": lambda s: length(r for r in ships(s.routes) if r.length >= 4),
    "when you claim a route, score the number of your routes": lambda s: sum(range(len(s.routes) + 1)),
    "when you build a harbor, score the number of your harbors": lambda s: sum(range(len(s.buildings) + 1)),
    "when you keep a ticket, score 1": lambda s: len(s.tickets),
}


def test_every_sentence_scores_what_it_says(tmp_path):
    names = {f"rule-{number}": text for number, text in enumerate(SENTENCES)}
    rules = json.dumps({"rules": DEFINITIONS | names}, indent=1)
    engine = engine_of(write_game(tmp_path / "sums", "world", rules=rules))
    scored = set()
    for seed in range(8):
        game = play_until(engine.Game(3, seed), lambda game: False, seed)
        for seat in range(3):
            sheet, facts = game.score_sheet(seat), Seat(game, seat)
            for name, text in names.items():
                assert sheet[name] == SENTENCES[text](facts), text
                scored |= {text} if sheet[name] else set()
    assert scored == set(SENTENCES)
