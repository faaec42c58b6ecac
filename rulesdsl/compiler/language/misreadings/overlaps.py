"""A branch or a clause that another leaves with nothing to do, or that doubles another."""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.canonical import canonical
from rulesdsl.compiler.language.ir.implication import implies
from rulesdsl.compiler.language.ir.walk import effects_in, reads_it
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Reading,
    Uncertainty,
    after,
    before,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import ABSENT
from rulesdsl.compiler.language.typecheck.logic import all_of
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e

DEAD_BRANCH = Rule(
    "dead-branch",
    "warning",
    "A branch after `otherwise` can never be reached.",
    "The first branch whose test holds is paid, and `2 routes` means at least 2. So in a ladder, the highest step must "
    "come first.",
    SAY_WHICH,
    bad=example("ladder: at the end, score 5 if you have 2 routes, otherwise score 10 if you have 3 routes"),
    good=example("ladder: at the end, score 10 if you have 3 routes, otherwise score 5 if you have 2 routes"),
)
_LATER_END = "{}: everyone takes 2 more turns once you have at most 2 trains"
SHADOWED_CLAUSE = Rule(
    "shadowed-clause",
    "warning",
    "A clause looks like a new version of another, which still applies.",
    "A clause replaces an inherited one only if its name is the same. Under a new name, a looser ban or a later ending "
    "changes nothing, and a second prize for the same feat is paid on top of the first.",
    "give it the name of the clause that it replaces",
    bad=example(_LATER_END.format("my-ending")),
    good=example(_LATER_END.format("last-turns")),
)


def dead_branch(reading: Reading) -> Iterator[Uncertainty]:
    meaning = reading.meaning
    ladders = [meaning.payout] if isinstance(meaning, c.Reward | c.FinalReward | c.Timed | c.FirstTime) else []
    ladders += [each.branches for each in effects_in(meaning) if isinstance(each, fx.Conditional)]
    written = (node for node in reading.nodes("payout") if len(node.parts) > 1)
    for branches, node in zip((each for each in ladders if len(each) > 1), written, strict=False):
        order = _reachable_order(reading, branches)
        dead = next((place for at, place in enumerate(order) if any(place > later for later in order[at:])), None)
        if dead is None or len(branches) != len(node.parts):
            continue
        reordered = ", otherwise ".join(reading.text(node.parts[place]) for place in order)
        wordings = [wording("to pay the highest step that is reached", replacing(node, reordered))]
        if exact := [before(number, "exactly") for number in reading.bare_numbers(node)]:
            wordings.append(wording("to pay for just these numbers", *exact))
        why = ": a bare number means at least that many" * bool(exact)
        message = f"this is never reached, since an earlier test holds whenever its own does{why}"
        yield Uncertainty(DEAD_BRANCH, node.parts[dead], message, wordings)


def _reachable_order(reading: Reading, branches: Sequence[fx.Branch]) -> list[int]:
    """Each branch goes before the first that would hide it."""
    order: list[int] = []
    for place, (_, test) in enumerate(branches):
        live = test is not None and reading.ranges.can_hold(test)
        hiding = (at for at, other in enumerate(order) if live and implies(reading.ranges, test, branches[other].test))
        order.insert(next(hiding, len(order)), place)
    return order


def shadowed(reading: Reading) -> Iterator[Uncertainty]:
    for other in _older(reading):
        if why := _overshadows(reading, other.meaning):
            name = other.sentence.name
            message = f'"{name}" still applies, and {why}: `{other.text(other.tree)}`'
            mend = f'to replace it, name this clause "{name}"; to keep it, delete this one'
            ends = isinstance(reading.meaning, c.Ending) and not reading.meaning.turns
            both = [replacing(each, "the game ends at once") for each in reading.nodes("finish") if ends]
            wordings = [wording("to cut its last turns short", *both)] if both else []
            found = Uncertainty(SHADOWED_CLAUSE, ABSENT, message, wordings, "delete the one that you don't mean")
            yield found._replace(help=mend, new_name=name) if other.scope.inherited else found
            return


def _older(reading: Reading) -> Iterator[Reading]:
    """The clauses of its sort that it may have been meant to replace. An exact copy has a warning of its own."""
    for other in () if reading.scope.inherited or not reading.game.has_board else reading.others:
        earlier = other.scope.inherited or other.sentence.name_span.start < reading.sentence.name_span.start
        if (
            earlier
            and type(other.meaning) is type(reading.meaning)
            and other.text(other.tree) != reading.text(reading.tree)
        ):
            yield other


def _overshadows(reading: Reading, other: c.ClauseIR) -> str:
    def follows(mine: e.Condition | None, theirs: e.Condition | None) -> bool:
        return (mine is None or reading.ranges.can_hold(mine)) and implies(reading.ranges, mine, theirs)

    match reading.meaning, other:
        case c.Ban(move, mine), c.Ban(same, theirs) if _within(reading, move, same):
            return "already forbids all that this does" * follows(_banned(move, mine), _banned(same, theirs))
        case c.Ending(turns, mine), c.Ending(fewer, theirs) if follows(mine, theirs):
            if turns >= fewer:
                return "ends the game no later than this would"
            cuts_short = reading.says(reading.nodes("finish")[0], "once", "immediately") or follows(theirs, mine)
            return "" if cuts_short else "starts the last turns before this can hold"
        case (c.Redeal(mine), c.Redeal(theirs)) | (c.Victory(mine), c.Victory(theirs)):
            return "holds whenever this does" * follows(mine, theirs)
        case c.Substitution(move, count, cards, as_wild, mine), c.Substitution(same, fewer, more, better, theirs):
            covers = same is None or (move is not None and _within(reading, move, same))
            cheaper = fewer < count and cards <= more and as_wild == better
            return "takes fewer cards" * (covers and cheaper and follows(mine, theirs))
    return ""


def _within(reading: Reading, move: c.ActionPattern, wider: c.ActionPattern) -> bool:
    if move.verb is not wider.verb or wider.subject.link not in (None, move.subject.link) or not reading.subjects:
        return False
    return set(reading.ranges.possible(move.subject)) <= set(reading.ranges.possible(wider.subject))


def _banned(move: c.ActionPattern, test: e.Condition | None) -> e.Condition | None:
    """Its test, with those adjectives of its subject that change in play."""
    changing = tuple(each for each in move.subject.traits if not isinstance(each, e.Label))
    tests = [*([e.HasTraits(e.Subject.IT, changing)] if changing else []), *([test] if test else [])]
    return all_of(*tests) if tests else None


def paid_twice(reading: Reading) -> Iterator[Uncertainty]:
    """`score 15 if you have the longest path`, beside the inherited 10 for it."""
    points = reading.nodes("points")
    if not points or reading.says(reading.tree, "more", "extra", "additional", "bonus"):
        return
    for other in _older(reading):
        feat = _feat(reading, reading.meaning) if other.scope.inherited else None
        if feat and feat == _feat(reading, other.meaning):
            name = other.sentence.name
            message = f'"{name}" pays for the same thing, so both are paid: `{other.text(other.tree)}`'
            wordings = [wording("to pay both", after(points[0].parts[1], "more"))]
            mend = f'to replace it, name this clause "{name}"'
            yield Uncertainty(SHADOWED_CLAUSE, ABSENT, message, wordings, mend, name)
            return


def _feat(reading: Reading, meaning: c.ClauseIR) -> object:
    """What a prize at the end is for, whatever its size."""
    if not isinstance(meaning, c.FinalReward) or meaning.payout[0].test is None:
        return None
    if meaning.each is not None and not reads_it(meaning.payout[0].effect):
        return None  # a flat bonus for each is plainly on top of their own points
    return canonical((meaning.each, meaning.payout[0].test), reading.ranges.evaluator)
