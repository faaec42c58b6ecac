"""Rewards: `when you ..., score ...`, `at the end, ...`, and borrowed routes."""

from collections.abc import Sequence

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.language.typecheck.branches import WrittenBranch, as_effect, branches
from rulesdsl.compiler.language.typecheck.effects import branches_of, payout_of
from rulesdsl.compiler.language.typecheck.moves import action
from rulesdsl.compiler.language.typecheck.numbers import note_if_ownerless
from rulesdsl.compiler.language.typecheck.places import mentions_it
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.sets import things, topic_of
from rulesdsl.compiler.language.typecheck.subjects import looped
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb


def reward(scope: Scope, move: Node, payout: Node) -> c.Reward:
    about = action(scope, move)
    _check_singular(scope, about, move)
    scope.occasion = "turn" if about.verb is Verb.BUY else "play"
    return c.Reward(about, payout_of(scope, payout))


def dealt_reward(scope: Scope, move: Node, payout: Node) -> c.Reward:
    found = reward(scope, move, payout)
    if found.action.verb is not Verb.DRAW or scope.says(move, "keep"):
        raise scope.refusal(MISFIT, move, "`kept or not` fits only `when you draw a ticket`", "leave it out")
    return c.Reward(found.action, found.payout, kept_or_not=True)


def _check_singular(scope: Scope, about: c.ActionPattern, move: Node) -> None:
    """One turn can take several cards, keep several tickets or exchange several pieces."""
    noun, word = about.subject.noun, move.parts[1].parts[1].parts[-1].text
    if (
        about.verb.signature.acquires
        or about.verb is Verb.COMPLETE
        or word == noun
        or scope.vocabulary.adjective(noun, word)
    ):
        return
    message = f"`{scope.text(move)}` could pay once for the turn, or once for each {noun}"
    help = f"for each {noun}, write `when you {move.parts[0].text} a {noun}`"
    if noun == "ticket" and move.parts[0].text != "keep":
        help = "for each one kept, write `when you draw and keep a ticket`"
        help += "; for each one drawn, write `when you draw a ticket, kept or not`"
    help += "; for the turn, `after you take cards`" if noun == "card" else "; a clause can't pay once for the turn"
    raise scope.refusal(AMBIGUOUS, move, message, help)


def final_reward(scope: Scope, payout: Node, timed: bool) -> c.FinalReward:
    scope.occasion = "end" if timed else "untimed"
    each = ABSENT
    if payout.kind == "each_payout":
        each, payout = payout.parts
    written = list(branches(payout))
    for branch in written:
        if branch.test and branch.test.parts[0].text in ("when", "once") and not (timed or branch.late):
            prize, test = scope.text(branch.deeds), scope.text(branch.test.parts[1])
            help = f"write `at the end, {prize} if {test}` or `the first time {test}, {prize}`"
            raise scope.refusal(
                AMBIGUOUS, branch.test.parts[0], "this could pay as soon as it is so, or at the end", help
            )
    # `score its points for each of your tickets`: with no other subject, the set is what `it` stands for.
    if not each and mentions_it(payout):
        each, deeds = _last_each(written[0].deeds)
        written[0] = written[0]._replace(deeds=deeds)
    found = _final(scope, each, written)
    if scope.ownerless and Dependency.YOU not in scope.needs:  # as it stands, it would pay every player the same
        scope.yours, scope.ownerless, scope.topic = list(scope.ownerless), {}, None
        return _final(scope, each, written)
    return found


def _last_each(deeds: Node) -> tuple[Node, Node]:
    """The `for each` that ends some points, and the points without it."""
    if deeds.kind == "acted":
        each, rest = _last_each(deeds.parts[1])
        return each, deeds._replace(parts=(deeds.parts[0], rest))
    if deeds.kind != "points" or deeds.parts[2].kind == "batch":
        return ABSENT, deeds
    return deeds.parts[2], deeds._replace(parts=(*deeds.parts[:2], ABSENT, *deeds.parts[3:]))


def _final(scope: Scope, each: Node, written: Sequence[WrittenBranch]) -> c.FinalReward:
    if not each:
        return c.FinalReward(None, branches_of(scope, list(written)))
    found = _each(scope, each)
    with scope.watching() as needs:
        payout = branches_of(scope, list(written))
    if each.kind == "each_sort":
        return c.FinalReward(None, (fx.Branch(fx.ForEach(found, as_effect(payout), by_sort=True), None),))
    # `for each port city, score 1 if you have a route at it` goes over the board, and is clear as it is.
    if found.noun not in ("city", "route") or not needs.keys() >= {Dependency.IT, Dependency.YOU}:
        note_if_ownerless(scope, found, each.parts[0])
    if found.noun == "region" and Dependency.YOU not in scope.needs:
        help = f"write `for each {scope.text(each.parts[0])} that you connect`"
        raise scope.refusal(AMBIGUOUS, each, "this would pay every player the same", help)
    return c.FinalReward(found, payout)


def _each(scope: Scope, each: Node) -> e.SetExpr:
    found = looped(scope, each)
    scope.topic = topic_of(found)
    return found


def loan(scope: Scope, each: Node, node: Node) -> c.Loan:
    number, written = node.parts
    if each.kind == "each_sort":
        raise scope.refusal(MISFIT, each, "a route is lent for each thing, not for each sort", "write `for each`")
    lender = _each(scope, each) if each else None
    if lender:
        note_if_ownerless(scope, lender, each.parts[0])
    if scope.integer(number) != 1:
        raise scope.refusal(MISFIT, number, "a clause lends one route", "write `a`, and a clause for each route")
    routes = things(scope, written)
    if routes.noun != "route" or routes.owner != "rival":
        raise scope.refusal(MISFIT, written, "only a rival's route can be borrowed", "write `borrow a rival route ...`")
    message = "borrowed routes settle which tickets are completed, so a loan can't depend on {}"
    scope.forbid(Dependency.COMPLETION, MISFIT, message)
    return c.Loan(lender, routes)
