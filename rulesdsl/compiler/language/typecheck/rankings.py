"""How players are ranked: tie-breaks, and the words that follow `your place in ...`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rulesdsl.compiler.language.errors import MISFIT
from rulesdsl.compiler.language.syntax.tree import Node, UnknownForm
from rulesdsl.compiler.language.typecheck.conditions import condition
from rulesdsl.compiler.language.typecheck.numbers import ranked
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.model import expressions as e


def tie_key(scope: Scope, node: Node) -> e.TieKey:
    if node.kind in ("ranked_key", "longest_key"):
        return e.TieKey(ranked(scope, node.parts[-1]), node.parts[0].text != "fewest")
    if node.kind != "whether_key":
        raise UnknownForm(node)
    with scope.as_each_player() as needs:
        test = condition(scope, node.parts[0])
    if Dependency.YOU not in needs:
        message = f"`{scope.text(node)}` is the same for every player, so it can't break a tie"
        raise scope.refusal(MISFIT, node, message, "ask something about `you`")
    return e.TieKey(test, True)


@contextmanager
def ranking(scope: Scope, terms: Sequence[Node]) -> Iterator[None]:
    """Applies these terms to each `your place in` that is read within."""
    places: list[e.Place] = []

    def place(by: e.IntExpr, node: Node) -> e.IntExpr:
        scope.ranking = None
        ties = tuple(key for term in terms for key in _keys(scope, term, by))
        scope.ranking = place
        places.append(e.Place(by, scope.among, ties, any(term.kind == "ranks_zero" for term in terms)))
        return places[-1]

    scope.ranking = place
    try:
        yield
    finally:
        scope.ranking = None
    if terms and not places:
        message = f"`{scope.text(terms[0]).lstrip(', ')}` needs a ranking to apply to"
        raise scope.refusal(MISFIT, terms[0], message, "score a list of prizes `for your place in ...`")


def _keys(scope: Scope, term: Node, by: e.IntExpr) -> list[e.TieKey]:
    match term.kind:
        case "ranks_zero":
            return []
        case "by_keys":
            return [tie_key(scope, key) for key in term.parts]
        case "by_seniority":
            if not (isinstance(by, e.Measure) and by.things.noun == "token" and by.things.owner == "you"):
                message = "the game remembers who was first only for tokens"
                raise scope.refusal(MISFIT, term, message, "write `ties broken by most ...`")
            return [e.TieKey(e.Measure("seniority", by.things), True)]
    raise UnknownForm(term)
