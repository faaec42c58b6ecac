"""Reads a clause's counts and tests off the real engine, by scoring each as an extra reward at the end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulesdsl.compiler.language.ir.evaluator import is_static
from rulesdsl.compiler.language.ir.walk import Expression, children, conjuncts, reads_it, walk
from rulesdsl.compiler.language.typecheck.logic import all_of
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game

_MOST_COUNTS = 3


class Probes(NamedTuple):
    """Lines of the score sheet, by name."""

    counts: dict[str, e.Measure]
    joins: dict[str, e.Condition]  # 1 if two places are joined
    test: str  # 1 if the condition of an ending or a win holds, leaving aside what it asks of the score
    keys: tuple[str, ...]  # the figure for each key of a tie-break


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
        joins = {line(clause, e.Number(1), each): each for each in list(_joins(meaning))[:_MOST_COUNTS]}
        ends = conjuncts(meaning.test) if isinstance(meaning, c.Ending | c.Victory) else ()
        # The score changes as the end is added up, so a test of it can't be asked then.
        askable = [each for each in ends if e.GameVariable.SCORE not in walk(each)]
        test = line(clause, e.Number(1), all_of(*askable)) if askable else ""
        keys = (key.by for key in (meaning.keys if isinstance(meaning, c.TieBreak) else ()))
        figures = (line(clause, e.Number(1), by) if isinstance(by, e.Condition) else line(clause, by) for by in keys)
        probes[clause.name] = Probes(counts, joins, test, tuple(figures))
    return game._replace(clauses=(*game.clauses, *added)), probes


def _counts(meaning: c.ClauseIR) -> Iterator[e.Measure]:
    if isinstance(meaning, c.Definition):
        if meaning.noun in ("route", "city") and not is_static(meaning.test):
            yield e.Measure("count", e.SetExpr(meaning.noun, traits=(e.Defined(meaning.word, meaning.test),)))
        return
    if isinstance(meaning, c.FinalReward | c.Loan) and meaning.each:
        yield from _of_each(meaning, meaning.each)
    for part in _parts(meaning):
        measure = e.Measure("count", part.things) if isinstance(part, e.Exists) else part
        if isinstance(measure, e.Measure) and _is_for_each_in_turn(measure.things):
            measure = replace(measure, things=replace(measure.things, link=None))  # so give them all
        if isinstance(measure, e.Measure) and _stands_alone(measure):
            yield measure


def _joins(meaning: c.ClauseIR) -> Iterator[e.Condition]:
    for part in _parts(meaning):
        match part:
            case e.Connects() | e.Exists(e.SetExpr("city", link=e.Link("joined"))) if not reads_it(part):
                yield part


def _of_each(meaning: c.ClauseIR, each: e.SetExpr) -> Iterator[e.Measure]:
    """Tickets are told apart by whether they are completed; and weighed, where only their points are read."""
    numbers = {part.name for part in walk(meaning) if isinstance(part, e.Attribute)}
    by_points = each.noun == "ticket" and numbers in ({"points"}, {e.WORTH})
    sets = [each]
    if (each.noun, each.owner) == ("ticket", "you") and all(isinstance(trait, e.Label) for trait in each.traits):
        sets = [replace(each, traits=(state, *each.traits)) for state in (e.Status.COMPLETED, e.Status.UNFINISHED)]
    for things in sets:
        yield e.Measure("total", things, *numbers) if by_points else e.Measure("count", things)


def _is_for_each_in_turn(things: e.SetExpr) -> bool:
    return things.owner == "you" and (things.noun == "token" or (things.noun == "ticket" and reads_it(things)))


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
