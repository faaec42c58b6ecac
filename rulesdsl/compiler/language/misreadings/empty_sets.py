"""Routes that a clause speaks of, and that the map doesn't have."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.walk import reads_it, subject_of, walk
from rulesdsl.compiler.language.misreadings.reading import Reading, Uncertainty, Wording, replacing, wording
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e

NO_SUCH_ROUTE = Rule(
    "no-such-route",
    "warning",
    "A clause counts or asks for routes of a sort that the map doesn't have.",
    "There are always none. A route `between` two cities is one that has both as its ends, not a chain of routes from "
    "one to the other.",
    "correct the description, or leave it out",
    bad=example('coast: at the end, lose 5 unless you have a route between "Seattle" and "Miami"'),
    good=example('coast: at the end, lose 5 unless you connect "Seattle" to "Miami"'),
)


def no_such_route(reading: Reading) -> Iterator[Uncertainty]:
    if reading.scope.inherited or not reading.game.has_board:
        return
    for node in reading.nodes("set"):
        things = reading.set_at(node)
        if things is None or things.noun != "route" or things is subject_of(reading.meaning):
            continue
        if reads_it(things) or reading.ranges.evaluator.candidates(things):
            continue
        ends = [reading.text(each) for each in reading.nodes("CITY", within=node)]
        if len(ends) == 2 and reading.says(node, "between", "from"):
            message = f"`{reading.text(node)}` needs one route with both as its ends, and this game has none"
            yield Uncertainty(NO_SUCH_ROUTE, node, message, list(_as_a_chain(reading, node, *ends)))
        elif not _idles_the_clause(reading, things):
            yield Uncertainty(NO_SUCH_ROUTE, node, f"this game has no route that fits `{reading.text(node)}`")


def _as_a_chain(reading: Reading, node: Node, start: str, end: str) -> Iterator[Wording]:
    holding = reading.parent(node)
    asked = reading.parent(holding)
    if holding.kind == "some" and asked.kind == "have" and len(node.parts[1].parts) == 1:
        who, having = asked.parts[:2]
        denied = (having.text != "have") != (holding.parts[1].kind == "none")
        if who.text == "you" and holding.parts[1].kind in ("quantity", "none"):
            joins = f"you {'do not ' * denied}connect {start} to {end}"
            yield wording("for a chain of your routes", replacing(asked, joins), replaces="route")


def _idles_the_clause(reading: Reading, things: e.SetExpr) -> bool:
    """Whether a test of them can never hold, which has a warning of its own."""
    meaning = reading.meaning
    if isinstance(meaning, c.Reward | c.FinalReward | c.Timed):
        tests = [branch.test for branch in meaning.payout]
    else:
        tests = [getattr(meaning, "test", None)]
    return any(test and things in walk(test) and not reading.ranges.can_hold(test) for test in tests)
