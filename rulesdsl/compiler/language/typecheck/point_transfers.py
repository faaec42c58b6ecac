"""Points that are paid or taken as if they were things: `take 2 points from each rival`."""

from typing import Literal

from rulesdsl.compiler.language.errors import MISFIT
from rulesdsl.compiler.language.syntax.tree import ABSENT
from rulesdsl.compiler.language.typecheck.handover import WrittenTransfer
from rulesdsl.compiler.language.typecheck.numbers import times
from rulesdsl.compiler.language.typecheck.players import ImpliedChoices
from rulesdsl.compiler.language.typecheck.portions import Portion, amount_of
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.vocabulary import FIGURES
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e


def is_points(scope: Scope, portion: Portion) -> bool:
    words = [word.text for word in portion.words.parts]
    return words in (["point"], ["points"]) and words[0] in FIGURES and not scope.vocabulary.nouns_of(words[0])


def passed_points(scope: Scope, written: WrittenTransfer, portion: Portion, who: e.Players) -> fx.Effect:
    """`lose a point`, `take 2 points from each rival`, `pay 1 point to the owner of it`."""
    amount = amount_of(scope, portion, written.each, who)
    qualifiers = portion.things.parts[2:]
    source = qualifiers[0].parts[0] if [each.kind for each in qualifiers] == ["located"] else ABSENT
    if amount is None or written.way in ("put", "move") or (qualifiers and (not source or written.way != "gain")):
        raise scope.misreading(
            MISFIT, portion.node, "points can only be scored, lost, paid or taken", "write `score 2`"
        )
    if who is e.Who.YOU:
        scope.need(Dependency.YOU, written.verb)
    sign: Literal[1, -1] = 1 if written.way == "gain" else -1
    if not (other := source or written.to):
        return fx.Points(sign, amount, who)
    with ImpliedChoices(scope) as choices:
        held = choices.holder(other)
    if held is e.Supply.BANK:
        return fx.Points(sign, amount, who)
    if not isinstance(held, e.HeldBy):
        raise scope.refusal(MISFIT, other, "only players have points", "use a token, from tokens.yaml")
    mine, theirs = _heads(held.players), _heads(who)
    if mine is None or theirs is None:
        help = "write the two halves apart: `lose ... and the owner of ... scores ...`"
        raise scope.refusal(MISFIT, other, "a clause can't tell how many players these points pass between", help)
    opposite: Literal[1, -1] = -1 if sign == 1 else 1
    both = fx.Points(sign, times(mine, amount), who), fx.Points(opposite, times(theirs, amount), held.players)
    return choices.around(fx.Series(both))


def _heads(players: e.Players) -> e.IntExpr | None:
    """How many players these are."""
    if players is e.Who.RIVALS:
        return e.Arithmetic(e.GameVariable.PLAYERS, "-", e.Number(1))
    if isinstance(players, e.Owners) and isinstance(players.of, e.SetExpr):
        # Nobody holds two lanes of a double, as a rule; other things may share an owner.
        apart = players.each or (
            players.of.link and players.of.link.relation == "beside" and players.of.noun == "route"
        )
        return e.Measure("count", players.of) if apart else None
    if isinstance(players, e.PlayersWith | e.Owners):
        return None
    return e.GameVariable.PLAYERS if players is e.Who.EVERYONE else e.Number(1)
