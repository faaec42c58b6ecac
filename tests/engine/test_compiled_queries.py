"""Generated Python for tokens, regions, networks and rankings, against the same things worked out plainly.

The expressions are written as IR, so that each node is reached whatever the sentences for it are.
"""

import importlib
import json
import random
from collections import Counter

import pytest

from rulesdsl.compiler.language.ir.intervals import IntervalAnalysis
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status, Who
from rulesdsl.compiler.model.verbs import Verb
from rulesdsl.tools.build.engine_loader import load_engine
from tests.engine.facts import play_until
from tests.support.games import model_of, write_game

GEMS = ("ruby", "jade", "opal")
REGIONS = {"north": "ABC", "south": "DE", "isle": "F"}
LANES = ["AB", "BC", "AC", "CD", "BD", "DE", "EF", "DF", "AX", "FX", "CE", "AG", "GH", "HB"]
CROSSINGS = {"AC": "BD", "BD": "AC"}
SHOWS = {"AB": ["ruby"], "CD": ["ruby", "jade"]}
PRIZES = {"ruby": [9, 4], "jade": [7], "opal": [5, 3, 1]}
IT = e.Subject.IT
COIN, GEM = e.Label("coin", frozenset({0})), e.Label("gem", frozenset({1, 2, 3}))


def files():
    region_of = {city: name for name, cities in REGIONS.items() for city in cities}
    cities = [{"name": name} | ({"region": region_of[name]} if name in region_of else {}) for name in "ABCDEFGH"]
    routes = [{"from": a, "to": b, "kind": "train", "length": 1, "color": "gray"} for a, b in LANES]
    for lane, route in zip(LANES, routes, strict=True):
        route |= {"crosses": [list(CROSSINGS[lane])]} if lane in CROSSINGS else {}
        route |= {"shows": SHOWS[lane]} if lane in SHOWS else {}
    tickets = [{"from": a, "to": b, "points": 2} for a, b in ["AB", "BC", "CD", "DE", "AF", "BE", "GB", "DF"]]
    tickets += [{"from": start, "to": {"X": 6, "E": 3}} for start in "ABCDGH"]
    sorts = {name: {"bank": 9, "prizes": PRIZES[name]} for name in GEMS}
    return {
        "map": {"cities": [*cities, {"name": "X", "dead-end": True}], "routes": routes},
        "tickets": {"tickets": tickets},
        "tokens": {
            "tokens": {"coin": {"each": 9, "bank": 99}, "gem": {"sorts": sorts}},
            "spots": {"bag": {"each": True}},
        },
        "rules": {"prizes": {"purse": {2: [8], 3: [9, 5, -1]}}},
    }


def tokens(*traits, **more):
    return e.SetExpr("token", traits=traits, **more)


def count(things):
    return e.Measure("count", things)


def linked(noun, relation, *traits, to=IT, **more):
    return e.SetExpr(noun, traits=traits, link=e.Link(relation, to), **more)


def score(amount, test=None):
    return fx.Branch(fx.Points(1, amount), test)


def each(things, amount, test=None):
    return c.FinalReward(things, (score(amount, test),))


def once(amount, test=None):
    return each(None, amount, test)


def city(name):
    return e.SetExpr("city", traits=(e.Label(name, frozenset({"ABCDEFGHX".index(name)})),))


class Plain:
    """One seat's facts, with cities and routes as letters."""

    def __init__(self, state, seat):
        self.state, self.seat, self.you = state, seat, state.players[seat]
        self.coins, self.gems = self.you.tokens[0], self.you.tokens[1:]
        self.lanes = [lane for at, lane in enumerate(LANES) if self.you.routes >> at & 1]
        self.claimed = [lane for at, lane in enumerate(LANES) if state.claimed >> at & 1]
        self.tickets = [ticket for ticket in state.board.tickets if ticket.bit & self.you.tickets]
        self.networks = {frozenset(self.reach(name)) for lane in self.lanes for name in lane if name != "X"}

    @property
    def rivals(self):
        return [Plain(self.state, seat) for seat in range(len(self.state.players)) if seat != self.seat]

    def reach(self, start):
        reached = [start]
        for here in reached:
            if here != "X":
                reached += {name for lane in self.lanes if here in lane for name in lane if name not in reached}
        return set(reached)

    def gems_on(self, lane):
        return sum(self.state.on_route[LANES.index(lane)][1:])

    def worth(self, ticket):
        reached = self.reach(ticket.cities[0].name)
        return (6 if "X" in reached else 3) if ticket.options else 2

    def prize(self, prizes, figure, ranked=lambda s: True):
        better = sum(figure(rival) > figure(self) for rival in self.rivals if ranked(rival))
        return [*prizes, 0, 0, 0][better] if ranked(self) else 0


COINS, ONE = count(tokens(COIN, owner="you")), e.Number(1)
OF_SORT = count(linked("token", "same-sort", owner="you"))
HAS_GEM = e.Exists(tokens(GEM, holder=e.On(IT)))
JEWELLED, NETWORKS = e.Defined("", HAS_GEM), e.SetExpr("network", "you")
NEAR = e.Defined("near", e.Exists(linked("route", "at", JEWELLED)))
NEARISH = e.Defined("nearish", e.Compare(count(linked("route", "at", NEAR)), ">", e.Number(4)))
AS_JEWELLED = e.Compare(count(tokens(GEM, holder=e.On(IT))), "==", count(tokens(GEM, holder=e.On(e.Outer("route")))))
RICHER = e.PlayersWith(Who.RIVALS, e.Compare(COINS, ">", e.Number(2)))


def touching(lane):
    return [other for other in LANES if other != lane and set(other) & set(lane)]


def near(s, lane):
    return any(map(s.gems_on, touching(lane)))


SCORES = {
    "quotients": (
        once(
            e.Arithmetic(
                e.Arithmetic(e.Number(7), "*", e.Quotient(COINS, e.Number(2), "down")),
                "-",
                e.Quotient(e.Arithmetic(COINS, "-", e.Number(3)), e.Number(2), "up"),
            )
        ),
        lambda s: 7 * (s.coins // 2) - [-1, -1, 0, 0, 1][s.coins],
    ),
    "lesser": (once(e.Arithmetic(COINS, "min", e.Number(2))), lambda s: min(s.coins, 2)),
    "all coins": (once(count(tokens(COIN))), lambda s: 99 + 9 * len(s.state.players)),
    "sorts": (once(e.Measure("sorts", tokens(GEM, owner="you"))), lambda s: sum(map(bool, s.gems))),
    "rival gems": (once(count(tokens(GEM, owner="rival"))), lambda s: sum(sum(r.gems) for r in s.rivals)),
    "rich rivals' gems": (
        once(count(tokens(GEM, holder=e.HeldBy(RICHER)))),
        lambda s: sum(sum(r.gems) for r in s.rivals if r.coins > 2),
    ),
    "bag": (once(count(tokens(holder=e.InSpot("bag", Who.YOU)))), lambda s: 1 + s.seat),
    "shown": (
        each(e.SetExpr("route", "you"), count(linked("token", "shown"))),
        lambda s: sum(len(SHOWS.get(lane, ())) for lane in s.lanes),
    ),
    "most": (once(e.Extreme(COINS, Who.RIVALS, True)), lambda s: max(r.coins for r in s.rivals)),
    "someone poor": (
        once(ONE, e.SomePlayer(Who.RIVALS, e.Not(e.Exists(tokens(COIN, owner="you"))))),
        lambda s: any(not r.coins for r in s.rivals),
    ),
    "purse": (
        once(e.Prize("purse", e.Place(COINS, e.Exists(tokens(GEM, owner="you")), ranks_zero=True))),
        lambda s: s.prize([8] if len(s.rivals) == 1 else [9, 5, -1], lambda p: p.coins, lambda p: any(p.gems)),
    ),
    "own prizes": (
        each(tokens(GEM, owner="you"), e.Prize(IT, e.Place(OF_SORT, ties=(e.TieKey(COINS, False),)))),
        lambda s: sum(
            s.gems[at] * s.prize(PRIZES[gem], lambda p, at=at: (p.gems[at], -p.coins)) for at, gem in enumerate(GEMS)
        ),
    ),
    "worth": (each(e.SetExpr("ticket", "you"), e.Attribute(IT, e.WORTH)), lambda s: sum(map(s.worth, s.tickets))),
    "networks": (once(count(NETWORKS)), lambda s: len(s.networks)),
    "regions met": (
        each(NETWORKS, count(linked("region", "at"))),
        lambda s: sum(bool(network & set(cities)) for network in s.networks for cities in REGIONS.values()),
    ),
    "regions within": (
        each(NETWORKS, count(linked("region", "within"))),
        lambda s: sum(network >= set(cities) for network in s.networks for cities in REGIONS.values()),
    ),
    "regions connected": (
        once(count(e.SetExpr("region", traits=(Status.CONNECTED,)))),
        lambda s: sum(any(network >= set(cities) for network in s.networks) for cities in REGIONS.values()),
    ),
    "connects": (once(ONE, e.Connects(city("A"), city("D"))), lambda s: "D" in s.reach("A")),
    "owners": (
        each(e.SetExpr("route", "you"), e.Extreme(COINS, e.Owners(linked("route", "crossing")), True)),
        lambda s: sum(p.coins for lane in s.lanes for p in [s, *s.rivals] if CROSSINGS.get(lane) in p.lanes),
    ),
    "outer": (
        each(e.SetExpr("route", "you"), count(e.SetExpr("route", traits=(e.Defined("", AS_JEWELLED),)))),
        lambda s: sum(s.gems_on(other) == s.gems_on(lane) for lane in s.lanes for other in LANES),
    ),
    "nested definitions": (
        once(count(e.SetExpr("route", traits=(NEARISH,)))),
        lambda s: sum(sum(near(s, other) for other in touching(lane)) > 4 for lane in LANES),
    ),
}

BANS = {
    "bare": (e.Not(HAS_GEM), lambda s, lane: not s.gems_on(lane)),
    "crossed": (
        e.Exists(linked("route", "crossing", JEWELLED)),
        lambda s, lane: lane in CROSSINGS and s.gems_on(CROSSINGS[lane]),
    ),
    "near": (e.HasTraits(IT, (NEAR,)), near),
    "counted": (e.Compare(count(tokens(GEM, holder=e.On(IT))), ">", COINS), lambda s, lane: s.gems_on(lane) > s.coins),
}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    texts = {name: json.dumps(data).replace('"2":', "2:").replace('"3":', "3:") for name, data in files().items()}
    settings = "players: {min: 2, max: 3}\npieces: {train: 7}"
    return model_of(write_game(tmp_path_factory.mktemp("gems"), "classic", settings, **texts))


def with_clauses(model, meanings):
    added = [model.clauses[0]._replace(name=name, meaning=meaning) for name, meaning in meanings.items()]
    return model._replace(clauses=(*model.clauses, *added))


def rules_of(model, meanings):
    engine = load_engine(with_clauses(model, meanings))
    return engine, importlib.import_module(f"{engine.__name__}.rules").RULES


def positions(engine, until):
    """Random games, with tokens then strewn at random."""
    stores, effects = (importlib.import_module(f"{engine.__name__}.kernel.{name}") for name in ("stores", "effects"))
    for seed in range(10):
        rng, state = random.Random(seed), play_until(engine.Game(2 + seed % 2, seed), until, seed)._state
        for player in state.players:
            player.tokens = [rng.randint(0, 4), *(rng.choice([0, 0, 1, 2]) for _ in GEMS)]
            stores.add_tokens(state, effects.Spot(state.spot(0, player.seat)), 0, 1 + player.seat)
        for route in rng.choices(state.board.routes, k=3):
            stores.add_tokens(state, route, rng.randint(0, 3), 1)
        yield from (Plain(state, player.seat) for player in state.players)


def test_every_sum_is_what_it_says_and_within_its_bounds(model):
    engine, rules = rules_of(model, {name: meaning for name, (meaning, _) in SCORES.items()})
    ranges, values = IntervalAnalysis(model), {name: Counter() for name in SCORES}
    for s in positions(engine, lambda game: False):
        for final in rules.final_rewards:
            if final.name in SCORES:
                meaning, expected = SCORES[final.name]
                assert final.amount(s.state, s.you) == expected(s), final.name
                values[final.name][expected(s)] += 1
    for name, seen in values.items():
        assert len(seen) > 1, name
        meaning = SCORES[name][0]
        if meaning.each is None and meaning.payout[0].test is None:
            low, high = ranges.bounds(meaning.payout[0].effect.amount)
            assert low <= min(seen) <= max(seen) <= high, name


def test_bans_forbid_what_they_say(model):
    claim = c.ActionPattern(Verb.CLAIM, e.SetExpr("route"))
    engine, rules = rules_of(model, {name: c.Ban(claim, test) for name, (test, _) in BANS.items()})
    bans = [ban for ban in rules.actions.claim.bans if ban.name in BANS]
    assert len(bans) == len(BANS)
    for s in positions(engine, lambda game: game.view(0).phase == "turn"):
        for ban in bans:
            found = [
                lane
                for route, lane in zip(s.state.board.routes, LANES, strict=True)
                if ban.applies(s.state, s.you, route)
            ]
            assert found == [lane for lane in LANES if BANS[ban.name][1](s, lane)], ban.name
    assert [ban.name for ban in bans if "mask_of" in ban.forbids.__code__.co_names] == ["counted"]


def ticket_score(s, extra, per_second_path):
    """The worth of each completed ticket, and a bonus for each that the loss of no one route would undo."""

    def completes(ticket, lanes):
        s.lanes = lanes
        return {end.name for end in ticket.cities[1:]} & s.reach(ticket.cities[0].name)

    own, total = s.lanes, 0
    lanes = [*own, *extra]
    for ticket in s.tickets:
        losses = lanes if per_second_path and completes(ticket, lanes) else []
        sure = losses and set.intersection(*(completes(ticket, [a for a in lanes if a != lost]) for lost in losses))
        total += (s.worth(ticket) if completes(ticket, lanes) else 0) + per_second_path * bool(sure)
    s.lanes = own
    return total


@pytest.mark.parametrize("per_second_path", [0, 5])
def test_borrowed_and_shared_routes_serve_tickets(model, per_second_path):
    done, twice = (e.SetExpr("ticket", "you", (status,)) for status in (Status.COMPLETED, Status.TWICE_JOINED))
    meanings = {"loan": c.Loan(None, e.SetExpr("route", "rival")), "worth": each(done, e.Attribute(IT, e.WORTH))}
    meanings |= {"twice": each(twice, e.Number(per_second_path))} if per_second_path else {}
    unscored = model._replace(clauses=tuple(one for one in model.clauses if not isinstance(one.meaning, c.FinalReward)))
    engine, rules = rules_of(unscored, meanings)
    scoring, helped = importlib.import_module(f"{engine.__name__}.kernel.scoring"), 0
    for s in positions(engine, lambda game: False):
        others = [lane for lane in s.claimed if lane not in s.lanes]
        shared, others = others[:1], others[1:]
        s.you.share(sum(1 << LANES.index(lane) for lane in shared))
        s.you.borrow(scoring.best_loan(s.state, rules, s.you))
        best = max(ticket_score(s, [*shared, *loan], per_second_path) for loan in [[], *([lane] for lane in others)])
        assert sum(final.amount(s.state, s.you) for final in rules.final_rewards) == best
        helped += best > ticket_score(s, shared, per_second_path)
    assert helped > 5
