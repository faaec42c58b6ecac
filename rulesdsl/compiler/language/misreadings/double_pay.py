"""Points that look like a new figure for an inherited clause, and are paid on top of it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rulesdsl.compiler.language.ir.canonical import canonical
from rulesdsl.compiler.language.ir.walk import reads_it
from rulesdsl.compiler.language.misreadings.overlaps import SHADOWED_CLAUSE, older
from rulesdsl.compiler.language.misreadings.reading import Reading, Uncertainty, replacing, wording
from rulesdsl.compiler.language.syntax.tree import ABSENT
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.names import near_spellings

_ON_TOP = frozenset({"more", "extra", "additional", "bonus", "again", "another", "double", "triple"})


class _PointsEach(NamedTuple):
    """So many points for each of something."""

    factor: Fraction
    unit: e.IntExpr


def paid_twice(reading: Reading) -> Iterator[Uncertainty]:
    """`score 15 if you have the longest path`, beside the inherited 10 for it."""
    if not isinstance(reading.meaning, c.Reward | c.FinalReward):
        return
    for other in (each for each in older(reading) if each.scope.inherited):
        feat = _feat(reading, reading.meaning)
        whole = (feat is not None and feat == _feat(reading, other.meaning)) or _is_new_rate(reading, other.meaning)
        share = None if whole else _multiple_of(reading, other)
        if not whole and share is None:
            continue
        points = reading.nodes("points")
        typed = {word.text for word in reading.as_typed}
        worked_out = "twice" in typed and not reading.says(reading.tree, "twice")  # by a rewrite, as once more
        worked_out |= reading.says(reading.tree, "its") and typed.isdisjoint(("its", "their"))  # as a refund
        if not points or typed & _ON_TOP or worked_out:
            return
        name, amount = other.sentence.name, points[0].parts[1]
        if not set(near_spellings(name)).isdisjoint(near_spellings(reading.sentence.name)):
            return  # a slip in the name has a warning of its own
        message = f'"{name}" pays for the same thing, so both are paid: `{other.text(other.tree)}`'
        words = f"({reading.text(amount)})" if amount.kind in ("rounded", "arithmetic") else reading.text(amount)
        wordings = [wording("to pay both", replacing(amount, f"{words} more"))]
        if share and share[0] > 1:
            times, usual = share
            rest = f"({usual})" if times == 2 else f"{times - 1} times ({usual})"
            in_all = replacing(amount, f"{rest} more")
            wordings.append(wording("to pay that much in all", in_all, replaces=reading.text(amount)))
        mend = f'to replace it, name this clause "{name}"' + ", and say in it all that is to stay" * (not whole)
        yield Uncertainty(SHADOWED_CLAUSE, ABSENT, message, wordings, mend, name if whole else "")
        return


def _feat(reading: Reading, meaning: c.ClauseIR) -> object:
    """What a prize at the end is for, whatever its size."""
    if not isinstance(meaning, c.FinalReward) or meaning.payout[0].test is None:
        return None
    if meaning.each is not None and not reads_it(meaning.payout[0].effect):
        return None  # a flat bonus for each is plainly on top of their own points
    points, test = meaning.payout[0]
    sort = (points.sign, _rate(points).unit) if isinstance(points, fx.Points) else None
    return canonical((meaning.each, test, sort), reading.ranges.evaluator)


def _rate(points: fx.Points) -> _PointsEach:
    match points.amount:
        case e.Number(factor):
            return _PointsEach(Fraction(factor), e.Number(1))
        case e.Arithmetic(e.Number(factor), "*", unit) | e.Arithmetic(unit, "*", e.Number(factor)):
            return _PointsEach(Fraction(factor), unit)
        case e.Quotient(unit, e.Number(divisor)) if divisor:
            return _PointsEach(Fraction(1, divisor), unit)
    return _PointsEach(Fraction(1), points.amount)


def _is_new_rate(reading: Reading, other: c.ClauseIR) -> bool:
    """Whether the two clauses differ in their figure alone: 2 for each unbuilt station, not 4.

    A second reward or fee for a move is too common to doubt.
    """

    def terms(meaning: c.ClauseIR) -> tuple[object, Fraction] | None:
        if not isinstance(meaning, c.FinalReward) or len(meaning.payout) > 1:
            return None
        points, test = meaning.payout[0]
        if not isinstance(points, fx.Points):
            return None
        factor, unit = _rate(points)
        about = meaning.each
        if about and unit == e.Number(1):
            unit, about = e.Measure("count", about), None
        return canonical((about, test, points.sign, points.who, unit), reading.ranges.evaluator), factor

    mine, theirs = terms(reading.meaning), terms(other)
    return mine is not None and theirs is not None and mine[0] == theirs[0] and mine[1] != theirs[1]


def _multiple_of(reading: Reading, other: Reading) -> tuple[Fraction, str] | None:
    """`twice its points` comes to three times, and `lose half its points` to more than all.

    Gives the multiple, and the other clause's words for the amount.
    """
    mine, theirs = reading.meaning, other.meaning
    assert isinstance(mine, c.Reward | c.FinalReward) and isinstance(theirs, c.Reward | c.FinalReward)
    points = mine.payout[0].effect
    same_time = not isinstance(mine, c.Reward) or (
        isinstance(theirs, c.Reward) and mine.action.verb is theirs.action.verb
    )
    if not same_time or not isinstance(points, fx.Points) or points.who is not e.Who.YOU:
        return None
    factor, unit = _rate(points)
    usual = fx.Points(points.sign, unit)
    paid = next((effect for effect, _ in theirs.payout if effect == usual), None)
    if (
        not isinstance(paid, fx.Points)
        or not reads_it(unit)
        or not any(it in other.subjects for it in reading.subjects)
    ):
        return None
    restated = factor == 1 and mine.payout[0].test is None and len(reading.subjects) >= len(other.subjects)
    doubtful = factor > 1 or (factor < 1 and points.sign < 0) or (restated and isinstance(mine, c.FinalReward))
    return (factor, other.text(other.node_of(paid.amount))) if doubtful else None
