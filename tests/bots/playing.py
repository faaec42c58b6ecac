"""Games among bots, and small boards on which the right move is plain."""

import random

from rulesdsl.tools.bots import load_bot
from tests.support.games import engine_of, write_game

MOST_DECISIONS = 4000


def seat_bots(game, names, seed):
    return [load_bot(name)(game.view(seat), random.Random(10 * seed + seat)) for seat, name in enumerate(names)]


def play_out(game, bots):
    for _ in range(MOST_DECISIONS):
        if game.over:
            break
        game.play(bots[game.player].choose(game.legal_moves()))
    return game


def play(engine, names, seed):
    game = engine.Game(len(names), seed)
    return play_out(game, seat_bots(game, names, seed))


def planner_games(engine, count, players=4):
    return [play(engine, ["planner"] * players, seed) for seed in range(count)]


def views_of(games):
    return [game.view(seat) for game in games for seat in range(game.players)]


def completion(games):
    views = views_of(games)
    return sum(len(view.completed) for view in views) / sum(len(view.tickets) for view in views)


def ended_by_clause(game):
    return game.over and (game.view(0).turns_left == 0 or game.view(0).winner is not None)


def names_of(route):
    return "".join(sorted(city.name for city in route.cities))


def variant(folder, base, rules, settings="", remove=(), **files):
    lines = "".join(f"  {name}: {clause}\n" for name, clause in rules.items())
    text = (f"rules:\n{lines}" if rules else "") + (f"remove: [{', '.join(remove)}]\n" if remove else "")
    return engine_of(write_game(folder, base, settings, **({"rules": text} if text else {}), **files))


def small_game(folder, routes, tickets, pieces, rules=(), players=2, more="", first="{draw: 1, keep: 1}", **keys):
    """Cities are letters. A route is `AB 3`, then any more of its keys; a ticket is its line in tickets.yaml.

    A key that is a city's letter gives more of that city's keys; any other is a file.
    """
    lines = []
    for route in routes:
        ends, length, *rest = route.split(" ", 2)
        color = "" if "color" in route else "color: gray, "
        lines.append(f"  - {{from: {ends[0]}, to: {ends[1]}, length: {length}, {color}{''.join(rest)}}}\n")
    names = sorted({name for route in routes for name in route[:2]})
    cities = ", ".join(f"{{name: {name}, {keys.pop(name, '')}}}" for name in names)
    settings = (
        f"players: {{min: 1, max: {players}}}\npieces: {pieces}\ntags: {{route: [marked]}}\n"
        f"turn: {{tickets: {{draw: 0, keep: 0}}}}\nsetup:\n  tickets: {first}\n{more}"
    )
    rules = {"last-turns": "everyone takes 1 more turn once the number of your remaining pieces is at most 0"} | dict(
        rules
    )
    board = f"cities: [{cities}]\nroutes:\n{''.join(lines)}"
    return variant(folder, "classic", rules, settings, map=board, tickets=tickets, **keys)
