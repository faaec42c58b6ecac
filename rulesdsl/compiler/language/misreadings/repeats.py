"""A state taken for an event: a reward for reaching a goal, which is paid again on every later move."""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.walk import effects_in, reads_it
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Reading,
    Uncertainty,
    Wording,
    before,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck.branches import WrittenBranch, branches
from rulesdsl.compiler.language.typecheck.secrets import members
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.expressions import Status
from rulesdsl.compiler.model.verbs import Verb

REPEATED_REWARD = Rule(
    "repeated-reward",
    "warning",
    "A reward for reaching a goal is paid again on every later move.",
    "`if` asks how things stand, not what the move has changed. Once a player reaches a city, they always do.",
    SAY_WHICH,
    bad=example('sun: when you claim a route, score 5 if you reach "Miami"'),
    good=example('sun: the first time you reach "Miami", score 5'),
)

_GAINED_BY: dict[Verb, tuple[e.Noun, ...]] = {
    Verb.CLAIM: ("route", "city", "region", "piece"),
    Verb.BUILD: ("building",),
    Verb.BUY: ("token",),
    Verb.COMPLETE: ("ticket",),
    Verb.DRAW: ("ticket",),
    Verb.KEEP: ("ticket",),
}
_EACH_TURN = (c.Moment.TURN_START, c.Moment.TURN_END)


def repeated_reward(reading: Reading) -> Iterator[Uncertainty]:
    meaning = reading.meaning
    if not isinstance(meaning, c.Reward | c.Timed) or not reading.nodes("guard") or not _can_recur(reading):
        return
    trigger = reading.nodes("action", "moment")[0]
    opener = reading.tree._replace(after=trigger.first) if isinstance(meaning, c.Reward) else trigger
    if reading.says(opener, "each", "every"):
        return
    ladder = list(zip(meaning.payout, branches(reading.tree.parts[-1]), strict=False))
    goals = [_goals(reading, branch, written, alone=len(ladder) == 1) for branch, written in ladder]
    if not any(goals):
        return
    branch, written = next(each for each, found in zip(ladder, goals, strict=True) if found)
    every_goal = [goal for found in goals for goal in found]
    always = "each time you" if isinstance(meaning, c.Reward) else meaning.moment.value.replace("your", "every")
    wordings = [wording("to pay every time", replacing(opener, always))]
    asked, when = written.test.parts[1], reading.text(trigger)
    prize = reading.text(written.deeds)
    if not _depends_on_the_move(branch):
        once = replacing(reading.tree, f"the first time {reading.text(asked)}, {prize}")
        label = "to pay once" if len(ladder) == 1 else "to pay this once, and leave the rest to other clauses"
        wordings.append(wording(label, once, replaces=when if len(ladder) == 1 else reading.text(reading.tree)))
    if isinstance(meaning, c.Reward) and asked.kind == "reach" and len(ladder) == 1:
        here = f"when you {when} at {reading.text(asked.parts[-1])}, {prize}"
        wordings.append(wording("to pay for each route there", replacing(reading.tree, here)))
    if isinstance(meaning, c.Reward) and (len(ladder) > 1 or _depends_on_the_move(branch)):
        wordings[1:1] = _by_this_move(reading, every_goal)
    later = "move" if isinstance(meaning, c.Reward) else "turn"
    message = f"`{reading.text(every_goal[0])}` stays true once it is, so this is paid again on every later {later}"
    yield Uncertainty(REPEATED_REWARD, every_goal[0], message, wordings)


def _depends_on_the_move(branch: fx.Branch) -> bool:
    return reads_it(branch.effect) or (branch.test is not None and reads_it(branch.test))


def _goals(reading: Reading, branch: fx.Branch, written: WrittenBranch, alone: bool) -> list[Node]:
    """The words of each goal that a branch tests."""
    effect, test = branch
    if test is None or not written.test or written.test.parts[0].text == "unless":
        return []
    asked = written.test.parts[1]
    gains = not any(isinstance(each, fx.Points) and each.sign < 0 for each in effects_in(effect))
    milestone = gains or bool(reading.bare_numbers(asked))  # a fine for `more than 10` is plainly a standing one
    found = [reading.node_of(each) or asked for each in _leaves(test) if _is_goal(reading, each, milestone)]
    if alone and not _depends_on_the_move(branch):
        return found
    # Here `at least 10 routes` plainly sets a rate, and only words that can name an event are in doubt.
    return [node for node in found if node.kind in ("reach", "connect") or reading.bare_numbers(node)]


def _leaves(test: e.Condition) -> list[e.Condition]:
    return [leaf for each in test.tests for leaf in _leaves(each)] if isinstance(test, e.Junction) else [test]


def _by_this_move(reading: Reading, goals: Sequence[Node]) -> list[Wording]:
    """Tests that hold only of the move that gets there, for a sentence that can't begin `the first time`."""
    if all(goal.kind == "reach" for goal in goals):
        places = [(goal, reading.text(goal.parts[-1])) for goal in goals]
        first = (
            replacing(goal, reading.bracketed(goal, f"it is at {place} and you have exactly 1 route at {place}"))
            for goal, place in places
        )
        each = (replacing(goal, f"it is at {place}") for goal, place in places)
        return [wording("to pay for the first route there", *first), wording("to pay for each route there", *each)]
    assert isinstance(reading.meaning, c.Reward)
    noun = reading.meaning.action.subject.noun
    counted = (
        reading.set_at(reading.parent(number).parts[-1]) for goal in goals for number in reading.bare_numbers(goal)
    )
    exact = [before(number, "exactly") for goal in goals for number in reading.bare_numbers(goal)]
    by_ones = all(things and things.noun == noun for things in counted)
    return [wording("to pay only at that very number", *exact)] if exact and by_ones else []


def _can_recur(reading: Reading) -> bool:
    meaning = reading.meaning
    if isinstance(meaning, c.Timed):
        return meaning.moment in _EACH_TURN
    return len({frozenset(route.cities) for route in reading.routes}) != 1


def _is_goal(reading: Reading, test: e.Condition, milestone: bool) -> bool:
    """Whether the move itself can bring it about, for good. What another move gains is a standing licence."""
    action = reading.meaning.action if isinstance(reading.meaning, c.Reward) else None
    nouns = _GAINED_BY.get(action.verb, ()) if action else ("city", "route", "region")
    subject = action.subject if action else None
    match test:
        case e.Compare(e.Measure("count", things), ">=", e.Number(number)) if reads_it(test):
            like_it = things.link is None and things.noun in nouns  # `3 routes of its length`
            return like_it and number > 1 and _only_grows(things)
        case _ if reads_it(test):
            return False
        case e.Connects() | e.HasTraits(e.NamedRegion()):
            return "route" in nouns
        case e.HasTraits(e.NamedCity(), traits):
            return "city" in nouns and Status.YOURS in traits
        case e.Not(e.Exists(e.SetExpr("route", traits=traits))) if Status.UNCLAIMED in traits:
            return "route" in nouns and milestone
        case e.Compare(e.Measure("count", e.SetExpr("route", "anyone", traits)), "==", e.Measure()):
            return "route" in nouns and Status.CLAIMED in traits and milestone  # `all routes at "Miami" are claimed`
        case e.Exists(things):
            return things.noun in nouns and _only_grows(things) and not _gains_one(things, subject)
        case e.Compare(e.Measure(how, things), sign, limit) if things.noun in nouns and _only_grows(things):
            if sign == "==":
                return limit != e.Number(0) and not (how in ("count", "total") and _gains_one(things, subject))
            already = sign == ">=" and limit == e.Number(1) and _gains_one(things, subject)
            return sign in (">", ">=") and milestone and not already
        case e.Compare(e.Measure("count", e.SetExpr("piece", "you", traits)), "<" | "<=", _):
            return "piece" in nouns and Status.REMAINING in traits and milestone
        case e.Compare(e.Measure("count", e.SetExpr("building", "you", traits)), "<" | "<=", e.Number(number)):
            return "building" in nouns and Status.UNBUILT in traits and milestone and number > int(test.operator == "<")
        case e.Not(e.Exists(e.SetExpr("piece", "you", traits) as things)):
            other_kinds = len(members(reading.scope, things)) < len(reading.game.settings.pieces)  # to claim with
            return "piece" in nouns and Status.REMAINING in traits and milestone and other_kinds
        case e.Compare(e.Measure(_, e.SetExpr("token", "you") as things), ">" | ">=", e.Number(number)):
            return action is not None and milestone and number > 1 and _is_collected(reading, action.verb, things)
        case e.Compare(e.GameVariable.SCORE, ">" | ">=", e.Number()):
            return action is None and milestone
    return False


def _is_collected(reading: Reading, verb: Verb, tokens: e.SetExpr) -> bool:
    """Whether such moves bring these tokens, and nobody starts with any: they are a collection, not money."""
    sorts = members(reading.scope, tokens)
    rewards = (each.meaning for each in reading.others if isinstance(each.meaning, c.Reward))
    effects = (effect for reward in rewards if reward.action.verb is verb for effect in effects_in(reward))
    gained = (each.things for each in effects if isinstance(each, fx.Transfer) and each.to == e.HeldBy(e.Who.YOU))
    brought = any(things.noun == "token" and sorts & members(reading.scope, things) for things in gained)
    return brought and not any(reading.game.tokens[sort].each for sort in sorts)


def _only_grows(things: e.SetExpr) -> bool:
    joined = things.link is not None and things.link.relation == "joined"
    running_down = {Status.REMAINING, Status.BOXED, Status.UNBUILT, Status.UNFINISHED}.intersection(things.traits)
    return (things.owner == "you" or joined or Status.CONNECTED in things.traits) and not running_down


def _gains_one(things: e.SetExpr, subject: e.SetExpr | None) -> bool:
    """Whether every such move adds to the set."""
    if subject is None or things.noun == "piece":
        return subject is not None
    fits = all(each in subject.traits or isinstance(each, Status) for each in things.traits)
    return things.noun == subject.noun and fits and things.link in (None, subject.link)
