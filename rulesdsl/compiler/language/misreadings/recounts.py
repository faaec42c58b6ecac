"""A goal inside `for each`, which a move's reward counts again on every later move."""

from collections.abc import Iterator

from rulesdsl.compiler.language.ir.walk import effects_in, reads_it
from rulesdsl.compiler.language.misreadings.reading import Reading, Uncertainty, after, replacing, wording
from rulesdsl.compiler.language.misreadings.repeats import REPEATED_REWARD
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb

_ARRIVING = {"reach", "reaches", "reached", "connect", "connects", "connected", "visit", "visits", "visited"}


def recounted_goal(reading: Reading) -> Iterator[Uncertainty]:
    reward = reading.meaning
    if not isinstance(reward, c.Reward) or reward.action.verb is not Verb.CLAIM:
        return
    move = reading.nodes("action")[0]
    opener = reading.tree._replace(after=move.first)
    if reading.tree.kind != "reward" or reading.says(opener, "each", "every"):
        return
    always = wording("to pay every time", replacing(opener, "each time you"))
    if cities := next(_cities_reached(reading), None):
        message = "this counts the cities that you reached earlier too, so each is paid again on every later move"
        newly = after(cities, "at it where (you have exactly 1 route at it)")
        wordings = [always, wording("to pay for each city once", newly)]
        yield Uncertainty(REPEATED_REWARD, cities, message, wordings)
    elif goal := next(_goals_in_loops(reading, reward), None):
        message = f"`{reading.text(goal)}` stays true once it is, so this is paid again on every later move"
        once = replacing(reading.tree._replace(after=move.after), f"the first time {reading.text(goal)}")
        wordings = [always, wording("to pay once", once, replaces=reading.text(move))]
        yield Uncertainty(REPEATED_REWARD, goal, message, wordings)


def _cities_reached(reading: Reading) -> Iterator[Node]:
    """A bare `your cities` plainly sets a rate; chosen cities, or a verb of arriving, make a goal."""
    arrives = any(word.text in _ARRIVING for word in reading.as_typed)
    for each in reading.nodes("each", "batch"):
        things = reading.set_at(each.parts[-1])
        if things and (things.noun, things.owner, things.link) == ("city", "you", None):
            fixed = all(isinstance(trait, e.Label) for trait in things.traits)
            if fixed and (things.traits or arrives):
                yield each.parts[-1]


def _goals_in_loops(reading: Reading, reward: c.Reward) -> Iterator[Node]:
    bodies = (each.body for each in effects_in(reward) if isinstance(each, fx.ForEach))
    for body in bodies:
        for _, test in body.branches if isinstance(body, fx.Conditional) else ():
            if isinstance(test, e.Connects | e.Exists) and not reads_it(test):
                node = reading.node_of(test)
                if node.kind in ("reach", "connect"):
                    yield node
