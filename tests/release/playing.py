"""Seeded games, told in terms of the documented interface and boiled down to digests."""

import hashlib
import json
import random
from functools import cache

ATTRIBUTES = {
    "Board": "name fingerprint min_players max_players colors decks picks pieces buildings kept_pieces "
    "cards cities routes tickets",
    "Card": "id name deck color wild value copies tags numbers",
    "City": "id name tags numbers",
    "Route": "id cities kind length color tags numbers",
    "Ticket": "id cities tour points reduced penalty tags numbers",
    "Building": "kind city",
    "Move": "action target cards",
    "Game": "players player over",
    "View": "board seat players player phase turns turns_left picks_left display discards deck_sizes empty_decks "
    "tickets_left target laid revealed hand tickets offered completed ordered",
    "Cost": "size cards may_rise",
}
BY_SEAT = ("score", "routes", "buildings", "pieces", "boxed", "unbuilt", "hand_sizes", "ticket_count", "borrowed")
WEIGHTS = {"take": 12, "claim": 12, "build": 8, "pay": 4}  # other actions have 1
STRETCH = 100  # moves to a digest
MOST_MOVES = 3000


def plain(value):
    """As JSON data, with the board's things by id."""
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    if isinstance(value, set | frozenset):
        return sorted(value)
    if hasattr(value, "items"):
        return {key: plain(each) for key, each in value.items()}
    return [value.kind, value.city.id] if type(value).__name__ == "Building" else value.id


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:10]


def read(thing, sort):
    return {name: plain(getattr(thing, name)) for name in ATTRIBUTES[sort].split() if name != "board"}


def board_digests(board):
    parts = {"Card": board.cards, "City": board.cities, "Route": board.routes, "Ticket": board.tickets}
    return {
        "Board": digest(read(board, "Board")),
        **{sort: digest([read(thing, sort) for thing in things]) for sort, things in parts.items()},
    }


@cache
def spelt(move):
    return json.dumps(read(move, "Move"), sort_keys=True)


def choose(view, moves, rng):
    """At random, but leaning to one network, to complete some tickets. Only `random()` is stable across Pythons."""
    actions = [action for action in dict.fromkeys(move.action for move in moves) for _ in range(WEIGHTS.get(action, 1))]
    action = actions[int(rng.random() * len(actions))]
    options = [move for move in moves if move.action == action]
    if action == "claim":
        own = {city.id for each in (*view.routes(), *view.tickets) for city in each.cities}
        nearness = [sum(city.id in own for city in move.target.cities) for move in options]
        options = [move for move, near in zip(options, nearness, strict=True) if near == max(nearness)]
    return options[int(rng.random() * len(options))]


def or_refused(ask, *arguments, **named):
    try:
        return ask(*arguments, **named)
    except ValueError:
        return "refused"


def survey(view):
    """Everything that a view tells, with a sample of what it can be asked."""
    routes, sites = view.open_routes(), view.open_sites()
    route, site = routes[view.turns % len(routes) :][:1] if routes else (), sites[:1]
    costs = [view.cost(target) for target in (*route, *site)]
    return [
        read(view, "View"),
        [[plain(getattr(view, name)(seat)) for name in BY_SEAT] for seat in (None, *range(view.players))],
        [[view.owner(each), view.is_open(each)] for each in view.board.routes[::5]],
        plain([routes, sites]),
        [[read(cost, "Cost"), cost.missing(), cost.missing(()), plain(cost.payments())] for cost in costs],
        or_refused(view.score_if, routes=route, tickets=view.offered[:1], buildings=site),
        or_refused(view.ends_if, routes=route, rounds=3),
    ]


def sheets_of(game):
    """Each clause's points, by seat."""
    return {clause: [game.score_sheet(seat)[clause] for seat in range(game.players)] for clause in game.score_sheet(0)}


def seeded_game(engine, players, seed):
    """The finished game, and what is pinned of it."""
    game, rng = engine.Game(players, seed), random.Random(seed)
    views = [game.view(seat) for seat in range(players)]
    steps, surveys = [], []
    while not game.over and len(steps) < MOST_MOVES:
        moves, view = game.legal_moves(), views[game.player]
        if len(steps) % 37 == 0:
            surveys.append(survey(view))
        steps.append([game.player, view.phase, list(game.scores()), [spelt(move) for move in moves]])
        game.play(choose(view, moves, rng))
    spelt.cache_clear()
    return game, {
        "players": players,
        "seed": seed,
        "legal moves": " ".join(digest(steps[start : start + STRETCH]) for start in range(0, len(steps), STRETCH)),
        "scores": game.scores(),
        "winners": game.winners(),
        "sheets": sheets_of(game),
        "views": digest([*surveys, *map(survey, views)]),
        "record": digest(game.record()["moves"]),
    }
