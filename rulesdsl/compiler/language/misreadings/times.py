"""Payouts that come at another time, or more often, than their words suggest."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.evaluator import id_of
from rulesdsl.compiler.language.ir.walk import conjuncts, effects_in, reads_it, walk
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Edit,
    Reading,
    Uncertainty,
    Wording,
    before,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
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
NO_TIME = Rule(
    "no-time",
    "warning",
    "A payout doesn't say when it is made, and that matters.",
    "A payout with no time is made once, at the end of the game. What a player held earlier doesn't count.",
    SAY_WHICH,
    bad=example("hoarder: lose 2 if you have more than 10 cards"),
    good=example("hoarder: at the end of your turn, lose 2 if you have more than 10 cards"),
)
SCORE_BEFORE = Rule(
    "score-before",
    "warning",
    "A move's reward reads the score, which lacks that move's points.",
    "The rewards for a move are all worked out before any is paid, so that their order can't matter. They see the new "
    "route, but the old score.",
    SAY_WHICH,
    bad=example("leader: when you claim a route, lose 1 if your score is at least 50"),
    good=example("leader: when you claim a route, lose 1 if your score before the move is at least 50"),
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
    if not isinstance(meaning, c.Reward | c.Timed) or len(meaning.payout) > 1:
        return
    (effect, test), (deeds, asked) = meaning.payout[0], _deeds_and_test(reading)
    if test is None or not asked or reads_it(test) or reads_it(effect) or not _can_recur(reading):
        return
    trigger = reading.nodes("action", "moment")[0]
    opener = reading.tree._replace(after=trigger.first) if isinstance(meaning, c.Reward) else trigger
    gains = not any(isinstance(each, fx.Points) and each.sign < 0 for each in effects_in(effect))
    milestone = gains or bool(reading.bare_numbers(asked))  # a fine for `more than 10` is plainly a standing one
    if reading.says(opener, "each", "every") or not _is_goal(meaning, test, milestone):
        return
    goal, prize, when = reading.text(asked), reading.text(deeds), reading.text(trigger)
    always = "each time you" if isinstance(meaning, c.Reward) else meaning.moment.value.replace("your", "every")
    once = replacing(reading.tree, f"the first time {goal}, {prize}")
    wordings = [wording("to pay every time", replacing(opener, always)), wording("to pay once", once, replaces=when)]
    if isinstance(meaning, c.Reward) and asked.kind == "reach":
        here = f"when you {when} at {reading.text(asked.parts[-1])}, {prize}"
        wordings.append(wording("to pay for each route there", replacing(reading.tree, here)))
    later = "move" if isinstance(meaning, c.Reward) else "turn"
    message = f"`{goal}` stays true once it is, so this is paid again on every later {later}"
    yield Uncertainty(REPEATED_REWARD, asked, message, wordings)


def _deeds_and_test(reading: Reading) -> tuple[Node, Node]:
    """Those of a payout that is just `... if ...`."""
    branches = reading.nodes("branch", "guarded_branch")
    guards = reading.nodes("guard")
    if len(branches) != 1 or len(guards) != 1 or guards[0].parts[0].text == "unless":
        return ABSENT, ABSENT
    return branches[0].parts[branches[0].kind == "guarded_branch"], guards[0].parts[1]


def _can_recur(reading: Reading) -> bool:
    meaning = reading.meaning
    if isinstance(meaning, c.Timed):
        return meaning.moment in _EACH_TURN
    return len({frozenset(route.cities) for route in reading.routes}) != 1


def _is_goal(meaning: c.Reward | c.Timed, test: e.Condition, milestone: bool) -> bool:
    """Whether the move itself can bring it about, for good. What another move gains is a standing licence."""
    if isinstance(test, e.Junction):
        return any(_is_goal(meaning, each, milestone) for each in test.tests)
    nouns = _GAINED_BY.get(meaning.action.verb, ()) if isinstance(meaning, c.Reward) else ("city", "route", "region")
    subject = meaning.action.subject if isinstance(meaning, c.Reward) else None
    match test:
        case e.Connects() | e.HasTraits(e.NamedRegion()):
            return "route" in nouns
        case e.Exists(things):
            return things.noun in nouns and _only_grows(things) and not _gains_one(things, subject)
        case e.Compare(e.Measure(how, things), sign, limit) if things.noun in nouns and _only_grows(things):
            if sign == "==":
                return limit != e.Number(0) and not (how in ("count", "total") and _gains_one(things, subject))
            already = sign == ">=" and limit == e.Number(1) and _gains_one(things, subject)
            return sign in (">", ">=") and milestone and not already
        case e.Compare(e.Measure("count", e.SetExpr("piece", "you", traits)), "<" | "<=", _):
            return "piece" in nouns and Status.REMAINING in traits and milestone
    return False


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


def no_time(reading: Reading) -> Iterator[Uncertainty]:
    meaning = reading.meaning
    if reading.tree.kind != "timeless" or not isinstance(meaning, c.FinalReward) or reading.nodes("late"):
        return
    tests = [branch.test for branch in meaning.payout if branch.test]
    fixed = meaning.each is None and not any(isinstance(part, e.SetExpr) for part in reading.parts)
    if not (fixed and not tests) and not any(_comes_and_goes(part) for test in tests for part in walk(test)):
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


def _comes_and_goes(part: object) -> bool:
    """What only grows comes to the same at any time; and a lack or a lead is plainly for the end."""
    match part:
        case e.SetExpr("card"):
            return True
        case e.Compare(e.Measure(_, e.SetExpr("token")), sign, _):
            return sign in (">", ">=", "==")
        case e.Compare(e.Measure(_, things), "==", e.Number(value)):
            return bool(value) and things.noun != "ticket"
    return part is e.GameVariable.ROUNDS


def score_before(reading: Reading) -> Iterator[Uncertainty]:
    reward = reading.meaning
    if not isinstance(reward, c.Reward) or e.GameVariable.SCORE not in reading.parts:
        return
    tests = [each for branch in reward.payout if branch.test for each in conjuncts(branch.test)]
    # Help for whoever is behind is plainly for the player who was behind when they moved.
    behind = reading.parts.count(e.GameVariable.SCORE) == tests.count(e.Ranks(e.GameVariable.SCORE, -1))
    scoring = [other for other in reading.others if _scores_for(other.meaning, reward.action.verb)]
    node = reading.node_of(e.GameVariable.SCORE)
    if behind or not scoring or not node or reading.says(reading.tree, "before"):
        return
    wordings = [wording("for the score before the move", _score_as(reading, node, "your score before the move"))]
    # Within a ranking, the points would be added to every player's score; only a lead can be put another way.
    ranked = [part for part in reading.parts if isinstance(part, e.Ranks | e.Place | e.Extreme | e.SomePlayer)]
    if reading.parts.count(e.GameVariable.SCORE) == 1 and ranked in ([], [e.Ranks(e.GameVariable.SCORE, 1)]):
        wordings += _with_the_points(reading, node, scoring)
    yield Uncertainty(SCORE_BEFORE, node, f"`{reading.text(node)}` doesn't yet include this move's points", wordings)


def _scores_for(meaning: c.ClauseIR, verb: Verb) -> bool:
    points = any(isinstance(each, fx.Points) for each in effects_in(meaning))
    return isinstance(meaning, c.Reward) and meaning.action.verb is verb and points


def _score_as(reading: Reading, node: Node, score: str, rival: bool = False) -> Edit:
    """`you have 15 points` and `you have the most points` have no room for more words, so the test is reworded."""
    asked = next(
        (each for each in reading.nodes("have", "lead", "placed") if each.first <= node.first < each.after), ABSENT
    )
    test = next((part for part in reading.parts if asked and reading.node_of(part) is asked), None)
    if isinstance(test, e.Compare) and isinstance(test.right, e.Number):
        bound = {">=": "at least", "<=": "at most", ">": "more than", "<": "fewer than"}.get(test.operator, "exactly")
        return replacing(asked, f"{score} is {bound} {test.right.value}")
    if isinstance(test, e.Ranks) and test.place == 1:
        return replacing(
            asked, f"{score} is at least the most points that a rival has" if rival else f"you lead in {score}"
        )
    return replacing(node, score)


def _with_the_points(reading: Reading, node: Node, scoring: list[Reading]) -> Iterator[Wording]:
    """Adds the points that every such move brings."""
    amounts, names = [], []
    for other in scoring:
        assert isinstance(other.meaning, c.Reward)
        effect, test = other.meaning.payout[0]
        always = test is None and {*map(id_of, other.subjects)} >= {*map(id_of, reading.subjects)}
        if always and isinstance(effect, fx.Points) and effect.who is e.Who.YOU and other.node_of(effect.amount):
            amounts.append(f"{'plus' if effect.sign > 0 else 'minus'} ({other.text(other.node_of(effect.amount))})")
            names.append(f'"{other.sentence.name}"')
    if amounts:
        score = f"(your score before the move {' '.join(amounts)})"
        yield wording(f"to count the points from {' and '.join(names)}", _score_as(reading, node, score, rival=True))
