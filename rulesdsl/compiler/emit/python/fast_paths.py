"""What can be told from a clause that lets the kernel ask it less often."""

from rulesdsl.compiler.emit.python.sets import labelled
from rulesdsl.compiler.language.ir.evaluator import changes_in_play, is_static
from rulesdsl.compiler.language.ir.walk import walk
from rulesdsl.compiler.model import clauses as cl
from rulesdsl.compiler.model import expressions as ex
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

_BESIDE_IT = ex.Link("beside", ex.Subject.IT)
_CLOSED_TO: dict[ex.Condition, str] = {
    ex.Exists(ex.SetExpr("route", "you", link=_BESIDE_IT)): "owner",
    ex.Exists(ex.SetExpr("route", traits=(ex.Status.CLAIMED,), link=_BESIDE_IT)): "everyone",
}
_PIECES_LEFT = ex.Measure("count", ex.SetExpr("piece", "you", (ex.Status.REMAINING,)))


def closes_lanes_to(ban: cl.Ban) -> str:
    """Whom it keeps from the lanes beside a claimed route; nobody, if anything else in play bears on it."""
    if ban.action.verb is not Verb.CLAIM or ban.test is None or not is_static(ban.action.subject):
        return ""
    changing = [test for test in _conjuncts(ban.test) if not _is_settled_at_the_start(test)]
    return _CLOSED_TO.get(changing[0], "") if len(changing) == 1 else ""


def most_pieces(ending: cl.Ending) -> int | None:
    """The most pieces that a player can have left, and yet bring it about."""
    for test in _conjuncts(ending.test):
        match test:
            case ex.Compare(left, "<=" | "<" | "==", ex.Number(limit)) if left == _PIECES_LEFT:
                return limit
    return None


def watched_cards(game: Game) -> set[int]:
    """The face-up cards that the redeals count; none, if they read anything else that changes."""
    cards: set[int] = set()
    for part in (part for c in game.clauses if isinstance(c.meaning, cl.Redeal) for part in walk(c.meaning)):
        if isinstance(part, ex.SetExpr) and part.owner == "anyone" and ex.Status.FACE_UP in part.traits:
            cards.update(labelled(part, len(game.cards)))
        elif changes_in_play(part) and part not in (ex.Status.FACE_UP, ex.GameVariable.PLAYERS):
            return set()
    return cards


def _conjuncts(test: ex.Condition) -> tuple[ex.Condition, ...]:
    return test.tests if isinstance(test, ex.Junction) and test.operator == "and" else (test,)


def _is_settled_at_the_start(test: ex.Condition) -> bool:
    return all(part is ex.GameVariable.PLAYERS or not changes_in_play(part) for part in walk(test))
