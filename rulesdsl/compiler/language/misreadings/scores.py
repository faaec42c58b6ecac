"""`your score`, before or after the move."""

from collections.abc import Iterator, Sequence

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.canonical import denied
from rulesdsl.compiler.language.ir.evaluator import id_of
from rulesdsl.compiler.language.ir.walk import conjuncts, effects_in
from rulesdsl.compiler.language.misreadings.reading import (
    SAY_WHICH,
    Edit,
    Reading,
    Uncertainty,
    Wording,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb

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
_BOUNDS = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than", "==": "exactly", "!=": "not"}
_BEFORE = "your score before the move"


def score_before(reading: Reading) -> Iterator[Uncertainty]:
    reward = reading.meaning
    if not isinstance(reward, c.Reward) or e.GameVariable.SCORE not in reading.parts:
        return
    scoring = [other for other in reading.others if _scores_for(other.meaning, reward.action.verb)]
    mentions = _mentions(reading)
    if not scoring or not mentions or reading.says(reading.tree, "before") or _helps_the_last(reading, reward):
        return
    plain = [_score_as(reading, each, _BEFORE) or replacing(each, _BEFORE) for each in mentions]
    wordings = [wording("for the score before the move", *plain), *_with_the_points(reading, mentions, scoring)]
    message = f"`{reading.text(mentions[0])}` doesn't yet include this move's points"
    yield Uncertainty(SCORE_BEFORE, mentions[0], message, wordings)


def score_already_changed(reading: Reading) -> Iterator[Uncertainty]:
    """`before the move` only says what a move's reward does anyway: it can't look back from a later time."""
    meaning = reading.meaning
    later = (
        isinstance(meaning, c.FirstTime | c.Ending | c.Victory)
        or (isinstance(meaning, c.Timed) and meaning.moment in (c.Moment.TURN_END, c.Moment.ROUND_END))
        or (isinstance(meaning, c.Reward) and meaning.action.verb is Verb.COMPLETE)
    )
    for node in reading.nodes("your_score") if later and e.GameVariable.SCORE in reading.parts else ():
        if reading.says(node, "before"):
            message = f"in spite of `{reading.text(node)}`, this is asked once the move's points have been scored"
            wordings = [wording("for the score as it then stands", replacing(node, "your score"))]
            help = "only a reward for the move itself, such as `when you claim a route`, sees the score before it"
            yield Uncertainty(SCORE_BEFORE, node, message, wordings, help)


def _helps_the_last(reading: Reading, reward: c.Reward) -> bool:
    """Help for whoever is behind is plainly for the player who was behind when they moved. A fine is not so plain."""
    tests = [each for branch in reward.payout if branch.test for each in conjuncts(branch.test)]
    fines = any(isinstance(each, fx.Points) and each.sign < 0 for each in effects_in(reward))
    return not fines and reading.parts.count(e.GameVariable.SCORE) == tests.count(e.Ranks(e.GameVariable.SCORE, -1))


def _scores_for(meaning: c.ClauseIR, verb: Verb) -> bool:
    points = any(isinstance(each, fx.Points) for each in effects_in(meaning))
    return isinstance(meaning, c.Reward) and meaning.action.verb is verb and points


def _mentions(reading: Reading) -> list[Node]:
    """Those of the mover's own score. A rival's is the same before and after."""
    said = reading.nodes("your_score", "set")
    scores = [node for node in said if node.kind == "your_score" or reading.text(node) in ("point", "points")]
    others = [node for node in _tests_of_a_player(reading) if "rival" in node.parts[0].text]
    others += [node for node in reading.nodes("extreme_number") if "rival" in node.parts[-1].text]
    return [node for node in scores if not _around(node, others)]


def _tests_of_a_player(reading: Reading) -> list[Node]:
    return [node for node in reading.nodes("have", "lead", "placed") if node.parts]  # `have` is a token too


def _around(node: Node, wholes: Sequence[Node]) -> Node:
    return next((each for each in wholes if each.first <= node.first < each.after), ABSENT)


def _score_as(reading: Reading, node: Node, score: str) -> Edit | None:
    """`you have 15 points` has no room for more words, so the test is reworded. None if that can't be done.

    Within a ranking, a sum would be worked out for every player, so a lead or a last place becomes a comparison.
    """
    asked = _around(node, _tests_of_a_player(reading))
    if not asked:
        ranked = _around(node, reading.nodes("your_place", "extreme_number", "extreme_holding", "placed_holding"))
        return None if ranked else replacing(node, score)
    test = next((part for part in reading.parts if reading.scope.node_of(part) is asked), None)
    match denied(test.test) if isinstance(test, e.Not) else test:
        case e.SomePlayer(e.Who.EVERYONE, e.Compare(_, sign, e.Number(number))) if sign != "!=":
            bound = f"{_BOUNDS[sign]} {number}"
            return replacing(asked, reading.bracketed(asked, f"{score} is {bound} or a rival has {bound} points"))
        case e.Compare(_, sign, e.Number(number)):
            return replacing(asked, f"{score} is {_BOUNDS[sign]} {number}")
        case e.Compare(_, sign, e.Extreme(highest=highest)):
            return replacing(asked, f"{score} is {_BOUNDS[sign]} {_rivals_score(highest)}")
        case e.Ranks(_, 1):
            beats = f"{score} is at least {_rivals_score(True)}"
            return replacing(asked, f"you lead in {score}" if score == _BEFORE else beats)
        case e.Ranks(_, -1):
            trails = f"{score} is at most {_rivals_score(False)}"
            return replacing(asked, f"you are last in {score}" if score == _BEFORE else trails)
    return None


def _rivals_score(highest: bool) -> str:
    return f"the {'most' if highest else 'fewest'} points that a rival has"


def _with_the_points(reading: Reading, mentions: Sequence[Node], scoring: Sequence[Reading]) -> Iterator[Wording]:
    """Adds the points that every such move brings."""
    amounts, names = [], []
    for other in scoring:
        assert isinstance(other.meaning, c.Reward)
        effect, test = other.meaning.payout[0]
        always = test is None and {*map(id_of, other.subjects)} >= {*map(id_of, reading.subjects)}
        if always and isinstance(effect, fx.Points) and effect.who is e.Who.YOU and other.node_of(effect.amount):
            amount = other.text(other.node_of(effect.amount))
            amounts.append(f"{'plus' if effect.sign > 0 else 'minus'} {f'({amount})' if ' ' in amount else amount}")
            names.append(f'"{other.sentence.name}"')
    edits = [_score_as(reading, each, f"({_BEFORE} {' '.join(amounts)})") for each in mentions]
    if amounts and all(edits):
        yield wording(f"to count the points from {' and '.join(names)}", *filter(None, edits))
