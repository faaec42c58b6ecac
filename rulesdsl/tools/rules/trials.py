"""The seeded games in which examples are looked for: a few ordinary ones, then one aimed at each rule still unseen."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, Any

from rulesdsl.compiler.analysis.paths import Network
from rulesdsl.compiler.language.ir.evaluator import Evaluator
from rulesdsl.compiler.language.ir.walk import reads_it, references_of, walk
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.bots import load_bot
from rulesdsl.tools.build.engine_loader import load_engine

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move

_PLANNED = (False, False, True, True, False, False)  # for each game, whether bots that follow tickets play it
_MOST_AIMED = 12
_ACTION_THAT_GAINS = {"card": "take", "ticket": "draw", "building": "build"}
_FULL_HAND = 8  # a rival in an aimed game takes no more, which leaves the deck to the first player


def trial_games(
    game: Game, engine: Any, unseen: Callable[[], Sequence[c.Clause]]
) -> Iterator[tuple[BaseGame, Iterator[Move]]]:
    """Each game with its moves, which the caller plays as they come. They stop when no clause is left `unseen`."""
    fewest, most = game.settings.min_players, game.settings.max_players
    for seed, planned in enumerate(_PLANNED):
        if not unseen():
            return
        play = engine.Game(most if seed % 2 else fewest, seed)
        yield play, _planned_moves(game, play, seed) if planned else quick_moves(play, Random(seed))
    for seed, clause in enumerate(unseen()[:_MOST_AIMED]):
        if clause in unseen():
            play = engine.Game(_table_for(game, clause), seed)
            yield play, _aimed_moves(game, clause, play, Random(seed))


def _planned_moves(game: Game, play: BaseGame, seed: int) -> Iterator[Move]:
    """The bots play a twin without the probes, which would mislead them about the score."""
    twin = load_engine(game).Game(play.players, seed)
    bots = [load_bot("planner")(twin.view(seat), Random(seed + seat)) for seat in range(play.players)]
    while not twin.over:
        legal = twin.legal_moves()
        move = bots[twin.player].choose(legal)
        twin.play(move)
        yield play.legal_moves()[legal.index(move)]


def quick_moves(play: BaseGame, random: Random) -> Iterator[Move]:
    while not play.over:
        yield _pick(play, random)


def _by_action(play: BaseGame) -> dict[str, list[Move]]:
    found: dict[str, list[Move]] = {}
    for move in play.legal_moves():
        found.setdefault(move.action, []).append(move)
    return found


def _one_of(moves: Sequence[Move], random: Random) -> Move:
    return moves[int(random.random() * len(moves))]


def _pick(play: BaseGame, random: Random) -> Move:
    """Mostly claims that join up, so that tickets and networks come into it."""
    by_action, view = _by_action(play), play.view(play.player)
    if "claim" in by_action and random.random() < 0.7:
        near = set().union(*(route.cities for route in view.routes()), *(ticket.cities for ticket in view.tickets))
        claims = [move for move in by_action["claim"] if near.intersection(getattr(move.target, "cities", ()))]
        return _one_of(claims or by_action["claim"], random)
    if "take" in by_action and random.random() < 0.7:
        return _one_of(by_action["take"], random)
    return _one_of(list(by_action.values())[int(random.random() * len(by_action))], random)


def _table_for(game: Game, clause: c.Clause) -> int:
    """The fewest players, unless the clause names another number of them."""
    sizes = range(game.settings.min_players, game.settings.max_players + 1)
    tests = (part for part in walk(clause.meaning) if isinstance(part, e.Compare))
    named = (test.right for test in tests if test.left in (e.GameVariable.PLAYERS, e.GameVariable.SEAT))
    return next((each.value for each in named if isinstance(each, e.Number) and each.value in sizes), sizes[0])


def _aimed_moves(game: Game, clause: c.Clause, play: BaseGame, random: Random) -> Iterator[Move]:
    """The first player goes after what the clause speaks of. The others keep out of the way, on short routes."""
    wanted = _routes_spoken_of(game, clause.meaning)
    nouns = (part.noun for part in walk(clause.meaning) if isinstance(part, e.SetExpr))
    favorites = [_ACTION_THAT_GAINS[noun] for noun in nouns if noun in _ACTION_THAT_GAINS]
    while not play.over:
        by_action, view = _by_action(play), play.view(play.player)
        claims = {move: game.routes[getattr(move.target, "id", 0)] for move in by_action.get("claim", ())}
        aims = [move for move, route in claims.items() if route.id in wanted]
        others = sorted((move for move in claims if move not in aims), key=lambda move: claims[move].length)
        if view.phase != "turn":
            choices = []
        elif play.player:
            choices = others[:1] if len(view.hand) >= _FULL_HAND else by_action.get("take", [])
        elif any(route.id in wanted for route in view.open_routes()):
            choices = aims or by_action.get("take", [])
        else:
            choices = next((by_action[each] for each in favorites if each in by_action), [])
        yield _one_of(choices, random) if choices else _pick(play, random)


def _routes_spoken_of(game: Game, meaning: c.ClauseIR) -> set[int]:
    """Those that it singles out, and a way through the cities that it names."""
    evaluator, routes, cities = Evaluator(game), set[int](), list[int]()
    for part in walk(meaning):
        cities += (each.id for each in references_of(part) if isinstance(each, e.NamedCity))
        if isinstance(part, e.SetExpr) and part.noun in ("route", "city") and not reads_it(part):
            fitting = evaluator.candidates(part)
            if len(fitting) < len(evaluator.items(part.noun)):
                routes.update(fitting if part.noun == "route" else ())
                cities += fitting if part.noun == "city" else ()
    network, stops = Network(game.cities, game.routes), list(dict.fromkeys(cities))
    if paths := [path for ends in pairwise(stops) if (path := network.shortest(*ends))]:
        return {route for path in paths for route in path.routes} | (routes if len(routes) <= 2 else set())
    return routes or {route.id for route in game.routes if not set(stops).isdisjoint(route.cities)}
