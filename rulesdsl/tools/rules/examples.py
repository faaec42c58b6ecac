"""A worked example for each clause, found by watching seeded games on the real engine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, assert_never

from rulesdsl.compiler.checks.unused import why_idle
from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model.game import Game
from rulesdsl.tools.build.engine_loader import load_engine
from rulesdsl.tools.rules.probes import with_probes
from rulesdsl.tools.rules.redeals import redeal_example
from rulesdsl.tools.rules.trials import trial_games
from rulesdsl.tools.rules.witness import Witness

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move

_UNSEEN = "None: no trial game brought it about"
_MOST_MOVES = 1500  # in a game, which may have no end


def worked_examples(game: Game, clauses: Sequence[c.Clause]) -> dict[str, str]:
    """By name, for a game with a board and no errors. A clause that play can't show is left out."""
    shown = [clause for clause in clauses if _shows_in_play(clause.meaning)]
    found = {each.name: f"None: it has no effect here, as {why}" for each in shown if (why := why_idle(game, each))}
    waiting = [clause for clause in shown if clause.name not in found]
    redeals = [clause for clause in waiting if isinstance(clause.meaning, c.Redeal)]
    found |= {clause.name: redeal_example(game, clause) for clause in redeals}
    if waiting := [clause for clause in waiting if clause not in redeals]:
        found |= _seen_in_play(game, waiting)
    said = {clause.name: found.get(clause.name) or _UNSEEN for clause in shown}
    return {name: f"{words[0].upper()}{words[1:]}." for name, words in said.items()}


def _seen_in_play(game: Game, waiting: Sequence[c.Clause]) -> dict[str, str]:
    probed, probes = with_probes(game, waiting)
    engine, found, blanks = load_engine(probed), dict[str, str](), dict[str, str]()
    for play, moves in trial_games(game, engine, lambda: [each for each in waiting if each.name not in found]):
        witness = Witness(game, engine.game.STAGE, probes, play)
        _watch(witness, moves, [each for each in waiting if each.name not in found], found)
        found.update(witness.second_best | found)
        blanks.update(witness.blanks | blanks)
    return {name: f"no trial game brought it about: {words}" for name, words in blanks.items() if words} | found


def _shows_in_play(meaning: c.ClauseIR) -> bool:
    if isinstance(meaning, c.Definition):
        return meaning.noun in ("route", "city") and not is_static(meaning.test)
    return not isinstance(meaning, c.Check)


def _watch(witness: Witness, moves: Iterator[Move], waiting: list[c.Clause], found: dict[str, str]) -> None:
    for move in islice(moves, _MOST_MOVES):
        witness.make(move)
        for clause in waiting:
            if example := _example(witness, clause):
                found[clause.name] = example
        waiting = [clause for clause in waiting if clause.name not in found]
        if not waiting:
            return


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
        case c.TieBreak():
            return witness.tie(clause.name, meaning)
        case c.Definition():
            return witness.final_counts(clause.name)
        case c.Check() | c.Redeal():
            return ""
        case _:
            assert_never(meaning)
