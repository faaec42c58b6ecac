"""Branches that are never reached, and tests that an `or` leaves with nothing to do."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.implication import implies
from rulesdsl.compiler.language.ir.walk import effects_in, reads_it
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Edit,
    Reading,
    Uncertainty,
    before,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.language.typecheck.logic import all_of
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e

DEAD_BRANCH = Rule(
    "dead-branch",
    "warning",
    "A branch can never be reached, or one side of an `or` can never matter.",
    "The first branch whose test holds is paid, and `2 routes` means at least 2. So in a ladder, the highest step must "
    "come first.",
    SAY_WHICH,
    bad=example("ladder: at the end, score 5 if you have 2 routes, otherwise score 10 if you have 3 routes"),
    good=example("ladder: at the end, score 10 if you have 3 routes, otherwise score 5 if you have 2 routes"),
)


def dead_branch(reading: Reading) -> Iterator[Uncertainty]:
    meaning = reading.meaning
    ladders = [meaning.payout] if isinstance(meaning, c.Reward | c.FinalReward | c.Timed | c.FirstTime) else []
    ladders += [each.branches for each in effects_in(meaning) if isinstance(each, fx.Conditional)]
    if not any(len(each) > 1 for each in ladders):
        return
    written = (node for node in reading.nodes("payout") if len(node.parts) > 1)
    for branches, node in zip((each for each in ladders if len(each) > 1), written, strict=False):
        if len(branches) != len(node.parts):
            continue
        order = _reachable_order(reading, branches)
        hidden = [place for at, place in enumerate(order) if any(place > later for later in order[at:])]
        dead = hidden or _unreached(reading, branches)
        if not dead or len(dead) == len(branches):  # a clause that does nothing at all has a warning of its own
            continue
        steps = [reading.text(each) for each in node.parts]
        wordings = []
        if hidden:
            wordings.append(wording("to pay the highest step that is reached", _ladder(node, steps, order)))
        if exact := [before(number, "exactly") for number in reading.bare_numbers(node)]:
            wordings.append(wording("to pay for just these numbers", *exact))
        if hidden and (totals := _running_totals(reading, branches, node)):
            wordings.append(wording("to pay every step that is reached", _ladder(node, totals, order)))
        live = _ladder(node, steps, [place for place in range(len(steps)) if place not in dead])
        wordings.append(wording("to do without it", live, replaces=" ".join(steps[place] for place in dead)))
        yield Uncertainty(DEAD_BRANCH, node.parts[dead[0]], _why_dead(reading, branches[dead[0]], exact), wordings)


def _why_dead(reading: Reading, branch: fx.Branch, bare_numbers: Sequence[Edit]) -> str:
    if branch.test is None:
        return "this is never reached, since an earlier test always holds"
    if not _can_hold(reading, branch.test):
        return "this is never paid, since its test can't hold here"
    why = ": a bare number means at least that many" * bool(bare_numbers)
    return f"this is never reached, since an earlier test holds whenever its own does{why}"


def _ladder(node: Node, steps: Sequence[str], order: Sequence[int]) -> Edit:
    return replacing(node, ", otherwise ".join(steps[place] for place in order))


def _reachable_order(reading: Reading, branches: Sequence[fx.Branch]) -> list[int]:
    """Each branch goes before the first that would hide it."""
    order: list[int] = []
    for place, (_, test) in enumerate(branches):
        live = test is not None and reading.ranges.can_hold(test)
        hiding = (at for at, other in enumerate(order) if live and implies(reading.ranges, test, branches[other].test))
        order.insert(next(hiding, len(order)), place)
    return order


def _unreached(reading: Reading, branches: Sequence[fx.Branch]) -> list[int]:
    """Those that the board, or the earlier tests together, rule out. A base's may be for another of its boards."""
    if reading.scope.inherited or not reading.game.has_board:
        return []
    dead = []
    failed: list[e.Condition] = []
    for place, (_, test) in enumerate(branches):
        tests = [*failed, test] if test else failed
        if not _can_hold(reading, all_of(*tests)):
            dead.append(place)
        failed += [e.Not(test)] if test else []
    return dead


def _can_hold(reading: Reading, test: e.Condition) -> bool:
    """Within a loop or a choice, `it` is not the sentence's subject, and may be anything."""
    subjects = reading.subjects if reads_it(test) and not reading.scope.rebinds else [None]
    return any(reading.ranges.can_hold(test, it) for it in subjects or [None])


def _running_totals(reading: Reading, branches: Sequence[fx.Branch], node: Node) -> list[str]:
    """Each step with the points of those below it added; none unless all are plain points of one sign."""
    deeds = [next(iter(reading.nodes("points", within=step)), ABSENT) for step in node.parts]
    signs = {
        each.sign if isinstance(each, fx.Points) and isinstance(each.amount, e.Number) else 0 for each, _ in branches
    }
    if signs not in ({1}, {-1}) or not all(deeds):
        return []
    amounts, steps = [each.parts[1] for each in deeds], []
    for (_, test), step, amount in zip(branches, node.parts, amounts, strict=True):
        earned = [
            reading.text(theirs)
            for (_, other), theirs in zip(branches, amounts, strict=True)
            if theirs is amount or (test and other and implies(reading.ranges, test, other))
        ]
        head, tail = step._replace(after=amount.first), step._replace(first=amount.after)
        steps.append(f"{reading.text(head)} {' plus '.join(earned)} {reading.text(tail)}")
    return steps


def idle_alternative(reading: Reading) -> Iterator[Uncertainty]:
    """`3 routes or 5 routes` is just the first; `not red or not blue` is everything."""
    for part in reading.parts:
        if not isinstance(part, e.Junction) or part.operator != "or" or not (node := reading.node_of(part)):
            continue
        words, bare = reading.text(node), reading.bare_numbers(node)
        if len(bare) > 1 and any(implies(reading.ranges, *pair) for pair in permutations(part.tests, 2)):
            wordings = [
                wording("for that many or more", *(before(number, "at least") for number in bare)),
                wording("for just these numbers", *(before(number, "exactly") for number in bare)),
            ]
            message = f"a bare number means at least that many, so one part of `{words}` takes in the other"
            yield Uncertainty(DEAD_BRANCH, node, message, wordings)
        elif all(map(_is_denial, part.tests)) and reading.game.has_board and not _can_hold(reading, e.Not(part)):
            joints = [replacing(each, "and") for each in node.parts if each.kind == "joint"]
            message = f"`{words}` always holds: whatever is one of these is not the other"
            yield Uncertainty(DEAD_BRANCH, node, message, [wording("for neither", *joints)])


def _is_denial(test: e.Condition) -> bool:
    return isinstance(test, e.Not) or (isinstance(test, e.Compare) and test.operator == "!=")
