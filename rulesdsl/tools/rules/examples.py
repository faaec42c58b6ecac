"""A worked example for each clause, found by watching seeded games on the real engine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, assert_never

from rulesdsl.common.text import counted
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.bots import load_bot
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.rules.probes import with_probes
from rulesdsl.tools.rules.witness import Witness

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.moves import Move

_PLANNED = (False, False, True, True, False, False)  # for each game, whether bots that follow tickets play it
_MOST_MOVES = 1500  # in a game, which may have no end


def worked_examples(game: Game, clauses: Sequence[c.Clause]) -> dict[str, str]:
    """By name, for a game with a board and no errors. A clause that play can't show is left out."""
    waiting = [clause for clause in clauses if _shows_in_play(clause.meaning)]
    if not waiting:
        return {}
    probed, probes = with_probes(game, waiting)
    engine, found = load_engine(probed), dict[str, str]()
    fewest, most = game.settings.min_players, game.settings.max_players
    for seed, planned in enumerate(_PLANNED):
        left = [clause for clause in waiting if clause.name not in found]
        if not left:
            break
        play = engine.Game(most if seed % 2 else fewest, seed)
        moves = _planned_moves(game, play, seed) if planned else _quick_moves(play, Random(seed))
        _watch(Witness(game, engine.game.STAGE, probes, play), moves, left, found)
    unseen = f"None: it never came up in {counted(len(_PLANNED), 'trial game')}."
    return {clause.name: found.get(clause.name, unseen) for clause in waiting}


def _shows_in_play(meaning: c.ClauseIR) -> bool:
    if isinstance(meaning, c.Definition):
        return meaning.noun in ("route", "city") and not is_static(meaning.test)
    return not isinstance(meaning, c.Check | c.Redeal)


def _watch(witness: Witness, moves: Iterator[Move], waiting: list[c.Clause], found: dict[str, str]) -> None:
    for move in islice(moves, _MOST_MOVES):
        witness.make(move)
        for clause in waiting:
            if example := _example(witness, clause):
                found[clause.name] = f"{example[0].upper()}{example[1:]}."
        waiting = [clause for clause in waiting if clause.name not in found]
        if not waiting:
            return


def _planned_moves(game: Game, play: BaseGame, seed: int) -> Iterator[Move]:
    """The bots play a twin without the probes, which would mislead them about the score."""
    twin = load_engine(game).Game(play.players, seed)
    bots = [load_bot("planner")(twin.view(seat), Random(seed + seat)) for seat in range(play.players)]
    while not twin.over:
        legal = twin.legal_moves()
        move = bots[twin.player].choose(legal)
        twin.play(move)
        yield play.legal_moves()[legal.index(move)]


def _quick_moves(play: BaseGame, random: Random) -> Iterator[Move]:
    while not play.over:
        yield _pick(play, random)


def _pick(play: BaseGame, random: Random) -> Move:
    """Mostly claims that join up, so that tickets and networks come into it."""
    moves, view = play.legal_moves(), play.view(play.player)
    by_action: dict[str, list[Move]] = {}
    for move in moves:
        by_action.setdefault(move.action, []).append(move)
    if "claim" in by_action and random.random() < 0.7:
        near = set().union(*(route.cities for route in view.routes()), *(ticket.cities for ticket in view.tickets))
        claims = [move for move in by_action["claim"] if near.intersection(getattr(move.target, "cities", ()))]
        moves = tuple(claims or by_action["claim"])
    elif "take" in by_action and random.random() < 0.7:
        moves = tuple(by_action["take"])
    else:
        moves = tuple(list(by_action.values())[int(random.random() * len(by_action))])
    return moves[int(random.random() * len(moves))]


def _example(witness: Witness, clause: c.Clause) -> str:
    """Empty unless the last move, or the position after it, shows the clause at work."""
    meaning = clause.meaning
    match meaning:
        case c.Ban():
            return witness.ban(clause.name, meaning)
        case c.Cost() | c.Discount() | c.WildLimit() | c.Surcharge() | c.Substitution() | c.PieceUse():
            return witness.price(clause.name, meaning)
        case c.PickCost():
            return witness.picks(meaning)
        case c.Reward() | c.Timed() | c.FirstTime() | c.CustomAction():
            return witness.effects(clause.name, meaning)
        case c.FinalReward():
            return witness.final_points(clause.name)
        case c.Loan():
            return witness.loan(clause.name)
        case c.SharedRoutes():
            return witness.shared_route()
        case c.Ending() | c.Victory():
            return witness.ending(clause.name, meaning)
        case c.TieBreak() | c.Definition():
            return witness.final_counts(clause.name, isinstance(meaning, c.TieBreak))
        case c.Check() | c.Redeal():
            return ""
        case _:
            assert_never(meaning)
