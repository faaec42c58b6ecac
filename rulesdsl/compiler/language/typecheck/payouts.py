"""What is won or lost: `when you ..., score ...`, `at the end, ...`, and borrowed routes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, each_of
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node, UnknownForm
from rulesdsl.compiler.language.typecheck.conditions import guard
from rulesdsl.compiler.language.typecheck.numbers import figure_of, note_if_ownerless, repeated, sum_of
from rulesdsl.compiler.language.typecheck.player_conditions import holding
from rulesdsl.compiler.language.typecheck.prices import deck_of
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.sets import action, subject, things
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e


class _Written(NamedTuple):
    """One branch of a payout, in whichever order its words came."""

    prize: Node
    test: Node  # a guard, or what follows `whoever has`
    late: Node = ABSENT  # `at the end`

    @property
    def each(self) -> Node:
        return self.prize.parts[-1]

    def without_each(self) -> "_Written":
        return self._replace(prize=self.prize._replace(parts=(*self.prize.parts[:-1], ABSENT)))


def _branches(payout: Node) -> Iterator[_Written]:
    for node in payout.parts if payout.kind == "payout" else ():
        if node.kind == "branch":
            prize, early, test, late = node.parts
            yield _Written(prize, test, early or late)
        elif node.kind in ("guarded_branch", "holder_branch"):
            yield _Written(node.parts[1], node.parts[0])
        else:
            raise UnknownForm(node)
    if payout.kind != "payout":
        yield _Written(payout, ABSENT)


def reward(scope: Scope, move: Node, payout: Node) -> c.Reward:
    about = action(scope, move)
    _check_singular(scope, about, move)
    written = list(_branches(payout))
    for branch in written:
        if branch.late:
            message = "a reward for a move is paid at once, not at the end"
            raise scope.refusal(MISFIT, branch.late, message, "write `at the end, for each of your ..., score ...`")
        if branch.test and branch.test.kind != "guard":
            message = "a reward for a move goes to the player who made it"
            raise scope.refusal(MISFIT, branch.test, message, "write `score ... if you have ...`")
    return c.Reward(about, _payout(scope, written))


def _check_singular(scope: Scope, about: c.ActionPattern, move: Node) -> None:
    """One turn can take several cards, keep several tickets or exchange several pieces."""
    noun, word = about.subject.noun, move.parts[1].parts[1].parts[-1].text
    if about.verb.signature.acquires or word == noun or scope.vocabulary.adjective(noun, word):
        return
    message = f"`{scope.text(move)}` could pay once for the turn, or once for each {noun}"
    help = f"for each {noun}, write `when you {move.parts[0].text} a {noun}`; a clause can't pay once for the turn"
    raise scope.refusal(AMBIGUOUS, move, message, help)


def final_reward(scope: Scope, each: Node, payout: Node, timed: bool) -> c.FinalReward:
    written = list(_branches(payout))
    for branch in written:
        if branch.prize.kind == "free_cards":
            message = "cards are of no use once the game is over"
            raise scope.refusal(
                MISFIT, branch.prize, message, "give them for a move: `when you claim a route, draw ...`"
            )
        if branch.test.kind == "guard" and branch.test.parts[0].text in ("when", "once") and not (timed or branch.late):
            test = scope.text(branch.test.parts[1])
            raise scope.refusal(
                AMBIGUOUS,
                branch.test.parts[0],
                "this could pay as soon as it is so, or at the end; only a move can be rewarded in play",
                f"write `at the end, {scope.text(branch.prize)} if {test}`, or begin `when you claim a route,`",
            )
    # `score its points for each of your tickets`: with no other subject, the set is what `it` stands for.
    if not each and written[0].each and _mentions_it(payout):
        each = written[0].each
        written = [branch.without_each() if branch is written[0] else branch for branch in written]
    found = _final(scope, each, written)
    if scope.ownerless and Dependency.YOU not in scope.needs:  # as it stands, it would pay every player the same
        scope.yours, scope.ownerless, scope.topic = list(scope.ownerless), {}, None
        return _final(scope, each, written)
    return found


def _final(scope: Scope, each: Node, written: Sequence[_Written]) -> c.FinalReward:
    if not each:
        return c.FinalReward(None, _payout(scope, written))
    things = _each(scope, each)
    with scope.watching() as needs:
        payout = _payout(scope, written)
    # `for each port city, score 1 if you have a route at it` goes over the board, and is clear as it is.
    if things.noun not in ("city", "route") or not needs.keys() >= {Dependency.IT, Dependency.YOU}:
        note_if_ownerless(scope, things, each.parts[0])
    return c.FinalReward(things, payout)


def _each(scope: Scope, each: Node) -> e.SetExpr:
    if figure_of(scope, each.parts[0]) == "player":
        raise scope.refusal(MISFIT, each, "every clause applies to each player already", "leave this out")
    return subject(scope, each.parts[0])


def _mentions_it(node: Node) -> bool:
    return node.kind in ("it", "its", "its_city", "its_citys") or any(map(_mentions_it, node.parts))


def _payout(scope: Scope, written: Sequence[_Written]) -> tuple[fx.Branch, ...]:
    for branch, following in pairwise(written):
        if not branch.test:
            message = f"`{scope.text(branch.prize)}` is always paid, so this never is"
            raise scope.refusal(MISFIT, following.prize, message, "add an `if` before the `otherwise`")
    return tuple(each_of(written, lambda branch: _branch(scope, branch)))


def _branch(scope: Scope, branch: _Written) -> fx.Branch:
    def part(node: Node) -> fx.Effect | e.Condition:
        if node is branch.prize:
            return _effect(scope, branch)
        return guard(scope, node) if node.kind == "guard" else holding(scope, node)

    prize, *tests = each_of(filter(None, (branch.prize, branch.test)), part)
    assert isinstance(prize, fx.Effect)
    return fx.Branch(prize, next((test for test in tests if isinstance(test, e.Condition)), None))


def _effect(scope: Scope, branch: _Written) -> fx.Effect:
    if branch.prize.kind not in ("points", "free_cards"):
        raise UnknownForm(branch.prize)
    first, second, each = branch.prize.parts
    points = branch.prize.kind == "points"
    amount = sum_of(scope, second) if points else e.Number(scope.integer(first))
    if each:
        _check_one_subject(scope, each, [second, branch.test])
        amount = repeated(scope, amount, second, each)
    if points:
        return fx.Points(1 if first.text == "score" else -1, amount)
    return fx.FreeCards(deck_of(scope, second, "give"), scope.noted(amount, branch.prize))


def _check_one_subject(scope: Scope, each: Node, others: Sequence[Node]) -> None:
    """In `when you claim a route, score its length for each of your routes`, `its` could be either route's."""
    last = each.parts[0].parts[1].parts[-1].text
    if scope.topic and scope.topic.noun in scope.vocabulary.nouns_of(last) and any(map(_mentions_it, others)):
        things = scope.text(each.parts[0])
        raise scope.refusal(
            AMBIGUOUS,
            each,
            f"`it` could be the clause's own {scope.topic.noun}, or each of `{things}`",
            f"for the first, write `... times the number of {things}`; for the second, `the total ... of {things}`",
        )


def loan(scope: Scope, each: Node, node: Node) -> c.Loan:
    number, written = node.parts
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
