"""Bans, as masks and as tests of one route at a time, against the same things worked out plainly."""

import json

import pytest

from tests.engine.facts import Seat, beside, play_until, touch
from tests.support.games import engine_of, write_game

ROUND = 45
DEFINITIONS = {
    "big": "a route is big if its length is at least 4",
    "near": "a route is near if you have a route touching it",
    "odd": "a route is odd if it is gray or it is a pair route",
}


def at(city, routes):
    return [route for route in routes if city in route.cities]


def theirs(s):
    return [route for route in s.claimed if route not in s.routes]


def harbors(s):
    return [building.city for player in (s, *s.rivals) for building in player.buildings]


CLAIMS = {
    "it is a big ship route": lambda s, r: r.length >= 4 and r.kind == "ship",
    "it is not odd and its length is more than 2": lambda s, r: r.color != "gray" and r.length > 2,
    "it is near": lambda s, r: any(touch(r, other) for other in s.routes),
    "you have no route touching it": lambda s, r: not any(touch(r, other) for other in s.routes),
    "you have a ship route touching it": lambda s, r: any(touch(r, o) and o.kind == "ship" for o in s.routes),
    "there is a rival route beside it": lambda s, r: any(beside(r, other) for other in theirs(s)),
    "there is an unclaimed route beside it": lambda s, r: any(
        beside(r, o) for o in s.board.routes if o not in s.claimed
    ),
    "there is an unclaimed pair route touching it": lambda s, r: any(
        touch(r, other) for other in s.board.routes if other not in s.claimed and "pair" in other.tags
    ),
    "there is a pair route touching it": lambda s, r: any(touch(r, o) and "pair" in o.tags for o in s.board.routes),
    "there is a harbor at it": lambda s, r: any(city in r.cities for city in harbors(s)),
    "you have a tour ticket naming it": lambda s, r: any(touch(r, t) for t in s.tickets if len(t.cities) > 2),
    "you have a harbor joined to it": lambda s, r: any(b.city in s.joined(*r.cities) for b in s.buildings),
    "its length is more than the number of your wild cards": lambda s, r: r.length > sum(c.wild for c in s.hand),
    "the number of rival routes touching it is at least 3": lambda s, r: sum(touch(r, o) for o in theirs(s)) >= 3,
}
BUILDS = {
    "its city is not a port": lambda s, c: "port" not in c.tags,
    'its city is "Lima"': lambda s, c: c.name == "Lima",
    "there is a rival route at its city": lambda s, c: bool(at(c, theirs(s))),
    "you have no ship route at its city": lambda s, c: not any(r.kind == "ship" for r in at(c, s.routes)),
    "there is a rival harbor at its city": lambda s, c: any(b.city is c for p in s.rivals for b in p.buildings),
    "you have a harbor joined to its city": lambda s, c: any(b.city in s.joined(c) for b in s.buildings),
    "you have no ticket naming its city": lambda s, c: not any(c in ticket.cities for ticket in s.tickets),
    "the number of routes at its city is fewer than 4": lambda s, c: len(at(c, s.board.routes)) < 4,
}


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    late = f"the number of rounds is at least {ROUND}"
    rules = {text: f"you cannot claim a route if {late} and {text}" for text in CLAIMS}
    rules |= {text: f"you cannot build a harbor if {late} and {text}" for text in BUILDS}
    folder = tmp_path_factory.mktemp("bans") / "bans"
    return engine_of(write_game(folder, "world", rules=json.dumps({"rules": DEFINITIONS | rules}, indent=1)))


def refusing(engine, game, move):
    try:
        game.copy().play(move)
    except engine.IllegalMove as refusal:
        return set(refusal.clauses)
    return set()


def test_each_ban_refuses_what_it_says(engine):
    catalog, met = engine.game.MACHINE.movegen.catalog, set()
    for seed in range(4):
        game = play_until(engine.Game(4, seed), lambda game: game.view(0).turns == 4 * ROUND + 1, seed)
        if game.over:
            continue
        facts = Seat(game, game.player)
        cases = [(CLAIMS, move, move.target) for move in catalog.claims if move.target not in facts.claimed]
        cases += [(BUILDS, move, move.target.city) for move in catalog.builds[0] if len(facts.buildings) < 3]
        for bans, move, target in cases:
            expected = {text for text, forbids in bans.items() if forbids(facts, target)}
            assert refusing(engine, game, move) & set(bans) == expected, move
            assert not (expected and move in game.legal_moves())
            met |= expected
    assert met == {*CLAIMS, *BUILDS}
