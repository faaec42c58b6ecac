"""Payouts that don't say when they are made."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.walk import walk
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Reading,
    Uncertainty,
    before,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.language.typecheck.secrets import members
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e

NO_TIME = Rule(
    "no-time",
    "warning",
    "A payout doesn't say when it is made, and that matters.",
    "A payout with no time is made once, at the end of the game. What a player held earlier doesn't count.",
    SAY_WHICH,
    bad=example("hoarder: lose 2 if you have more than 10 cards"),
    good=example("hoarder: at the end of your turn, lose 2 if you have more than 10 cards"),
)


def _deeds_and_test(reading: Reading) -> tuple[Node, Node]:
    """Those of a payout that is just `... if ...`."""
    branches = reading.nodes("branch", "guarded_branch")
    guards = reading.nodes("guard")
    if len(branches) != 1 or len(guards) != 1 or guards[0].parts[0].text == "unless":
        return ABSENT, ABSENT
    return branches[0].parts[branches[0].kind == "guarded_branch"], guards[0].parts[1]


def no_time(reading: Reading) -> Iterator[Uncertainty]:
    meaning = reading.meaning
    if reading.tree.kind != "timeless" or not isinstance(meaning, c.FinalReward) or reading.nodes("late"):
        return
    tests = [branch.test for branch in meaning.payout if branch.test]
    fixed = meaning.each is None and not any(isinstance(part, e.SetExpr) for part in reading.parts)
    if not (fixed and not tests) and not any(_comes_and_goes(reading, part) for test in tests for part in walk(test)):
        return
    wordings = [wording("for the end of the game", before(reading.tree, "at the end,"))]
    deeds, asked = _deeds_and_test(reading)
    if asked:
        once = f"the first time {reading.text(asked)}, {reading.text(deeds)}"
        wordings.append(wording("to pay once, as soon as it is so", replacing(reading.tree, once)))
    elif not tests:
        wordings.append(wording("for the start of the game", before(reading.tree, "at set-up,")))
    wordings.append(wording("to pay on every turn", before(reading.tree, "at the end of every turn,")))
    message = "this doesn't say when, so it is worked out once, at the end of the game"
    yield Uncertainty(NO_TIME, reading.tree, message, wordings)


def _comes_and_goes(reading: Reading, part: object) -> bool:
    """What only grows comes to the same at any time; and a lead, or a lack of what is won, is plainly for the end."""
    match part:
        case e.SetExpr("card"):
            return True
        case e.Compare(e.Measure(_, e.SetExpr("token")), ">" | ">=" | "==", _):
            return True
        case e.Compare(e.Measure(_, e.SetExpr("token") as things)) | e.Not(e.Exists(e.SetExpr("token") as things)):
            return any(reading.game.tokens[sort].each for sort in members(reading.scope, things))
        case e.Compare(e.Measure(_, things), "==", e.Number(value)):
            return bool(value) and things.noun != "ticket"
    return part is e.GameVariable.ROUNDS
