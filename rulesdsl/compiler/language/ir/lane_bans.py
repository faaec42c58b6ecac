"""Recognizes the ban on the other lanes of a claimed route, for lint's bounds and for the kernel's fast path."""

from typing import Literal, NamedTuple

from rulesdsl.compiler.language.ir.evaluator import is_settled_at_setup, is_static
from rulesdsl.compiler.language.ir.walk import conjuncts
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.clauses import Ban
from rulesdsl.compiler.model.verbs import Verb

_BESIDE_IT = e.Link("beside", e.Subject.IT)
_CLOSED_TO: dict[e.Condition, Literal["owner", "everyone"]] = {
    e.Exists(e.SetExpr("route", "you", link=_BESIDE_IT)): "owner",
    e.Exists(e.SetExpr("route", traits=(e.Status.CLAIMED,), link=_BESIDE_IT)): "everyone",
}


class LaneBan(NamedTuple):
    closed_to: Literal["owner", "everyone"]
    provisos: tuple[e.Condition, ...]  # it applies where these all hold; none changes after set-up


def lane_ban(ban: Ban) -> LaneBan | None:
    """None for any other ban, and if anything else that changes in play bears on it."""
    if ban.action.verb is not Verb.CLAIM or ban.test is None or not is_static(ban.action.subject):
        return None
    provisos = tuple(filter(is_settled_at_setup, conjuncts(ban.test)))
    changing = [test for test in conjuncts(ban.test) if test not in provisos]
    closed_to = _CLOSED_TO.get(changing[0]) if len(changing) == 1 else None
    return LaneBan(closed_to, provisos) if closed_to else None
