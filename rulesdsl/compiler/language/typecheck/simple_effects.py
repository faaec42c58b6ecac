"""Effects that hold no others: points, and moves."""

from rulesdsl.compiler.language import limits
from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT, TOO_LARGE
from rulesdsl.compiler.language.syntax.tree import Node
from rulesdsl.compiler.language.typecheck import places
from rulesdsl.compiler.language.typecheck.branches import series
from rulesdsl.compiler.language.typecheck.moves import wanted
from rulesdsl.compiler.language.typecheck.numbers import repeated, sum_of
from rulesdsl.compiler.language.typecheck.players import for_others
from rulesdsl.compiler.language.typecheck.rankings import ranking
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb


def points(
    scope: Scope, node: Node, who: e.Players, sign: Node, written: Node, each: Node, terms: list[Node]
) -> fx.Effect:
    with ranking(scope, terms), for_others(scope, who, node):
        amount = sum_of(scope, written)
        if each:
            check_one_subject(scope, each, written)
            amount = repeated(scope, amount, written, each)
    if who is e.Who.YOU and scope.occasion in ("all", "table"):
        scope.need(Dependency.YOU, sign)
    return fx.Points(1 if sign.text == "score" else -1, amount, who)


def check_one_subject(scope: Scope, each: Node, other: Node) -> None:
    """In `when you claim a route, score its length for each of your routes`, `its` could be either route's."""
    last = each.parts[-1].parts[1].parts[-1].text
    if scope.topic and scope.topic.noun in scope.vocabulary.nouns_of(last) and places.mentions_it(other):
        counted = scope.text(each.parts[-1])
        raise scope.refusal(
            AMBIGUOUS,
            each,
            f"`it` could be the clause's own {scope.topic.noun}, or each of `{counted}`",
            f"for the first, write `... times the number of {counted}`; for the second, `the total ... of {counted}`",
        )


def perform(scope: Scope, verb: Verb, number: Node, what: Node, manners: list[Node]) -> fx.Effect:
    subject = wanted(scope, verb, what)
    scope.need(Dependency.YOU, what)
    said = {each.text: each for each in manners}
    if "as your turn" in said and scope.occasion != "turn":
        help = "leave it out; it fits a `before your action` clause, or the reward for a token bought"
        raise scope.refusal(MISFIT, said["as your turn"], "here there is no turn's action left to replace", help)
    move = fx.Perform(verb, subject, "for free" in said, "as your turn" in said)
    if number.kind == "any_number":
        message = "only an action that comes before the turn's own can be repeated at will"
        help = f"write `before your action, you may {verb} any number of {scope.text(what)}`, or give a number"
        raise scope.refusal(MISFIT, number, message, help)
    times = scope.integer(number)
    if not 1 <= times <= limits.MOST_MOVES:
        raise scope.refusal(TOO_LARGE, number, f"an effect may make from 1 to {limits.MOST_MOVES} moves")
    return series(*[move] * times)
