"""Questions that the move itself settles, since `when you` sees the board with the new route or building on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.evaluator import It, id_of
from rulesdsl.compiler.language.ir.walk import Expression, children, conjuncts
from rulesdsl.compiler.language.misreadings.reading import Edit, Reading, Uncertainty, Wording, replacing, wording
from rulesdsl.compiler.language.syntax.tree import ABSENT, Node
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.board import Route
from rulesdsl.compiler.model.expressions import Status

WRONG_MOMENT = Rule(
    "wrong-moment",
    "warning",
    "A clause asks something that its own move settles.",
    "A ban sees the board before the move, and `when you` sees it afterwards, with the new route or building in place. "
    "So a player who has just claimed a route never has none.",
    "count the new one too: for a player's first route, write `you have exactly 1 route`",
    bad=example("first: when you claim a route, score 5 if you have no routes"),
    good=example("first: when you claim a route, score 5 if you have exactly 1 route"),
)

_AT_IT = e.Link("at", e.Subject.IT)
_OF_OTHER_PLAYERS = (e.SomePlayer, e.Ranks, e.Place, e.Extreme)


class _Asking(NamedTuple):
    """What is known where a question is asked."""

    subjects: Sequence[It]  # what the move may have been about
    in_its_city: bool = False  # `it` has come to mean one of the new route's cities
    word: str = ""  # of the definition that asks, if the sentence itself doesn't


def asks_who_holds_it(reading: Reading) -> Iterator[Uncertainty]:
    meaning = reading.meaning
    if not isinstance(meaning, c.Ban | c.Reward) or meaning.action.subject.noun != "route" or reading.scope.rebinds:
        return
    for part in _asked_in(meaning):
        test = part.test if isinstance(part, e.Not) else part
        node = reading.scope.node_of(part)
        traits = test.traits if isinstance(test, e.HasTraits) and test.what is e.Subject.IT else ()
        if node and any(isinstance(each, Status) for each in traits):
            state = "unclaimed before the move" if isinstance(meaning, c.Ban) else "yours after the move"
            message = f"`{reading.text(node)}` comes out the same every time: the route is always {state}"
            help = "leave it out; for its other lanes, write `there is a claimed route beside it`"
            yield Uncertainty(WRONG_MOMENT, node, message, help=help)


def _asked_in(node: c.ClauseIR | Expression) -> Iterator[Expression]:
    for child in children(node):
        if not isinstance(child, e.Defined):
            yield child
            yield from _asked_in(child)


def asks_for_the_new_one(reading: Reading) -> Iterator[Uncertainty]:
    reward = reading.meaning
    if not isinstance(reward, c.Reward) or reward.action.subject.noun not in ("route", "building"):
        return
    subject, told = reward.action.subject, set[e.SetExpr]()
    start, sees = _Asking(reading.subjects), f"`when you` sees the board with the new {subject.noun} on it"
    asked = (*_described(reading, subject.traits, start), *_questions(reading, fx.Conditional(reward.payout), start))
    for test, context in asked:
        things = _asked_for(test)
        if things is None or things in told or not _has_the_new_one(reading, things, subject, context):
            continue
        told.add(things)
        if context.word:
            node = next((each for each in reading.nodes("words") if reading.says(each, context.word)), ABSENT)
            message = f'what "{context.word}" asks comes out the same every time: {sees}'
            help = "count the new one too in its definition: `exactly 1` for the first, `at least 2` for a later one"
            yield Uncertainty(WRONG_MOMENT, node, message, help=help)
        elif node := _words_of(reading, test, things):
            message = f"`{reading.text(node)}` comes out the same every time: {sees}"
            yield Uncertainty(WRONG_MOMENT, node, message, _counting_it(reading, node), "count the new one too")


def _words_of(reading: Reading, test: Expression, things: e.SetExpr) -> Node:
    """An `unless` may have undone a `no`, and left a test that was never written as such."""
    node = reading.node_of(test) or reading.parent(reading.node_of(things))
    return reading.parent(node) if node.kind == "some" else node


def _questions(
    reading: Reading, node: fx.Effect | Expression, context: _Asking
) -> Iterator[tuple[Expression, _Asking]]:
    """The parts that are asked of the mover, and of the new thing or its cities."""
    within: Sequence[fx.Effect | Expression] = ()
    match node:
        case fx.Conditional(branches):
            for effect, test in branches:
                yield from _questions(reading, test, context) if test else ()
                yield from _questions(reading, effect, _given(reading, context, conjuncts(test) if test else ()))
        case e.Junction("and", tests):
            for test in tests:
                yield from _questions(reading, test, _given(reading, context, [t for t in tests if t is not test]))
        case fx.ForEach(things, body) if _are_its_cities(things, context):
            within = [things]
            yield from _questions(reading, body, context._replace(in_its_city=True))
        case e.SetExpr(traits=traits) if _are_its_cities(node, context):
            yield from _described(reading, traits, context._replace(in_its_city=True))
        case e.HasTraits(what, traits):
            yield from _described(reading, traits, context) if what is e.Subject.IT else ()
        case fx.May(body):
            within = [body]
        case fx.Series(effects):
            within = effects
        case fx.Either(options):
            within = [effect for _, effect in options]
        case fx.Points(amount=amount) | fx.FreeCards(amount=amount):
            within = [amount]
        case _ if isinstance(node, Expression) and not isinstance(node, (e.SetExpr, *_OF_OTHER_PLAYERS)):
            yield node, context
            within = children(node)
    for each in within:
        yield from _questions(reading, each, context)


def _described(reading: Reading, traits: Sequence[e.Trait], context: _Asking) -> Iterator[tuple[Expression, _Asking]]:
    """A definition may serve a ban too, so an `or` in it may have a side that only matters there."""
    for trait in (each for each in traits if isinstance(each, e.Defined)):
        if trait.word:
            yield from ((test, context._replace(word=trait.word)) for test in conjuncts(trait.test))
        else:
            yield from _questions(reading, trait.test, context)


def _are_its_cities(things: e.SetExpr, context: _Asking) -> bool:
    of_a_route = any(isinstance(each, Route) for each in context.subjects)
    return of_a_route and things.noun == "city" and things.link == _AT_IT and not context.in_its_city


def _given(reading: Reading, context: _Asking, tests: Sequence[e.Condition]) -> _Asking:
    if context.in_its_city:
        return context
    return _Asking([it for it in context.subjects if all(reading.ranges.can_hold(test, it) for test in tests)])


def _asked_for(test: Expression) -> e.SetExpr | None:
    """The set, if the test asks only whether it is empty."""
    match test:
        case e.Not(denied):
            return _asked_for(denied)
        case e.Exists(things):
            return things
        case e.Compare(e.Measure("count", things), sign, e.Number(number)):
            return things if number == (sign in ("<", ">=")) else None
    return None


def _has_the_new_one(reading: Reading, things: e.SetExpr, subject: e.SetExpr, context: _Asking) -> bool:
    in_play = things.owner == "you" or Status.CLAIMED in things.traits or Status.BUILT in things.traits
    if things.noun != subject.noun or things.owner == "rival" or not in_play:
        return False

    def all_among(ids: Sequence[int] | frozenset[int]) -> bool:
        return bool(context.subjects) and all(id_of(it) in ids for it in context.subjects)

    def fits(trait: e.Trait) -> bool:
        match trait:
            case e.Label(_, members) if all_among(members):
                return True
            case e.Defined("", e.Compare(e.Attribute(e.Subject.IT, name), "==", e.Attribute(e.Outer(noun), same))):
                return (name, noun) == (same, subject.noun)  # `of its length`
        return trait in (*subject.traits, Status.CLAIMED, Status.BUILT)

    match things.link:
        case None | e.Link("at", e.Subject.ITS_CITY) | e.Link("joined", e.Subject.IT):
            placed = True
        case e.Link("at", e.Subject.IT):
            placed = context.in_its_city  # a route doesn't touch itself
        case e.Link("at" | "joined", e.NamedCity() as city) if things.noun == "route" and reading.game.has_board:
            placed = all_among(reading.ranges.possible(e.SetExpr("route", link=e.Link("at", city))))
        case link:
            placed = link == subject.link
    return placed and all(map(fits, things.traits))


def _counting_it(reading: Reading, node: Node) -> list[Wording]:
    """One for each way round; first the one that the words lean to."""
    ways = [("to ask if it is the first", "exactly", 1), ("to ask if it is a later one", "at least", 2)]
    if not reading.says(node, "no", "not", "0", "fewer", "less"):
        ways.reverse()
    # A test that stays true must also say that it is paid every time.
    openers: list[list[Edit]] = [[]]
    if reading.tree.kind == "reward":
        openers.append([Edit(reading.tree.first, reading.tree.parts[0].first, "each time you")])
    asked = ((meaning, _asking_for(reading, node, bound, count)) for meaning, bound, count in ways)
    return [wording(meaning, *edits, *opener, replaces="0") for meaning, edits in asked if edits for opener in openers]


def _asking_for(reading: Reading, node: Node, bound: str, count: int) -> list[Edit]:
    if node.kind == "reach":
        return [replacing(node, f"you have {bound} {count} route{'s' * (count > 1)} at {reading.text(node.parts[-1])}")]
    if node.kind == "statement":
        return [replacing(node, f"{reading.text(node.parts[0])} is {bound} {count}")]
    quantities = reading.nodes("none", "quantity", "bounded", "open_comparison", within=node)
    if not quantities:
        return []
    opener = {"have": "you have", "there_is": "there are" if count > 1 else "there is"}.get(node.kind)
    quantity = quantities[0]._replace(first=node.first) if opener else quantities[0]
    noun = reading.parent(quantities[0]).parts[-1].parts[1].parts[-1]
    return [replacing(quantity, f"{opener or ''} {bound} {count}"), reading.inflected(noun, plural=count > 1)]
