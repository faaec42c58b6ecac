"""Reads a clause's counts and tests off the real engine, by scoring each as an extra reward at the end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.walk import Expression, children, reads_it, walk
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game

_MOST_COUNTS = 3


class Probes(NamedTuple):
    """Lines of the score sheet, by name."""

    counts: dict[str, e.Measure]
    test: str  # 1 if the condition of an ending or a win holds


def with_probes(game: Game, clauses: Sequence[c.Clause]) -> tuple[Game, dict[str, Probes]]:
    """The game plays as before, but its final scores mean nothing."""
    added: list[c.Clause] = []
    taken = {clause.name for clause in game.clauses}

    def line(clause: c.Clause, amount: e.IntExpr, test: e.Condition | None = None) -> str:
        name = f"probe {len(added)}"
        while name in taken:
            name += "x"
        reward = c.FinalReward(None, (fx.Branch(fx.Points(1, amount), test),))
        added.append(clause._replace(name=name, meaning=reward))
        return name

    probes = {}
    for clause in clauses:
        meaning = clause.meaning
        counts = {line(clause, each): each for each in list(dict.fromkeys(_counts(meaning)))[:_MOST_COUNTS]}
        ends = isinstance(meaning, c.Ending | c.Victory) and meaning.test
        # The score changes as the end is added up, so a test of it can't be asked then.
        test = line(clause, e.Number(1), ends) if ends and e.GameVariable.SCORE not in walk(ends) else ""
        probes[clause.name] = Probes(counts, test)
    return game._replace(clauses=(*game.clauses, *added)), probes


def _counts(meaning: c.ClauseIR) -> Iterator[e.Measure]:
    if isinstance(meaning, c.Definition):
        if meaning.noun in ("route", "city") and not is_static(meaning.test):
            yield e.Measure("count", e.SetExpr(meaning.noun, traits=(e.Defined(meaning.word, meaning.test),)))
        return
    if isinstance(meaning, c.FinalReward | c.Loan) and meaning.each:
        yield e.Measure("count", meaning.each)
        each = meaning.each
        if (each.noun, each.owner) == ("ticket", "you") and all(isinstance(trait, e.Label) for trait in each.traits):
            yield e.Measure("count", replace(each, traits=(e.Status.COMPLETED, *each.traits)))
    for part in _parts(meaning):
        measure = e.Measure("count", part.things) if isinstance(part, e.Exists) else part
        if isinstance(measure, e.Measure) and measure.things.noun == "token" and measure.things.owner == "you":
            measure = replace(measure, things=replace(measure.things, link=None))  # of all sorts, not each in turn
        if isinstance(measure, e.Measure) and _stands_alone(measure):
            yield measure


def _parts(node: c.ClauseIR | Expression) -> Iterator[Expression]:
    for child in children(node):
        yield child
        if not isinstance(child, e.Defined | e.SomePlayer | e.SetExpr):
            yield from _parts(child)


def _stands_alone(measure: e.Measure) -> bool:
    things = measure.things
    chosen = isinstance(things.holder, e.HeldBy | e.InSpot)
    named = things.noun == "city" and things.link is not None
    bound = reads_it(measure) or e.Status.PAID in things.traits or e.GameVariable.SCORE in walk(measure)
    return not (chosen or named or bound or is_static(measure) or measure.how == "seniority")
