"""Sorts `gain`, `pay`, `draw` and the like into payments, free cards, points and transfers."""

from rulesdsl.compiler.language.errors import AMBIGUOUS, MISFIT
from rulesdsl.compiler.language.typecheck.cards import card_demand, deck_of
from rulesdsl.compiler.language.typecheck.handover import WrittenTransfer, noun_in
from rulesdsl.compiler.language.typecheck.point_transfers import is_points, passed_points
from rulesdsl.compiler.language.typecheck.portions import Portion, amount_of, portion_of
from rulesdsl.compiler.language.typecheck.scope import Dependency, Scope
from rulesdsl.compiler.language.typecheck.transfers import transfer
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb


def transfers(scope: Scope, written: WrittenTransfer, who: e.Players) -> list[fx.Effect]:
    parts = written.portions.parts if written.portions.kind == "portions" else (written.portions,)
    portions = [portion_of(scope, part) for part in parts]
    if written.each and len(portions) > 1:
        message = f"`{scope.text(written.each)}` could apply to all of these, or to the last"
        raise scope.refusal(AMBIGUOUS, written.each, message, "give each a verb of its own")
    paid = [each for each in portions if _is_price(scope, written, each, who)]
    if written.color and not paid:
        message = f"only cards that you `pay` can be `{scope.text(written.color)}`"
        raise scope.refusal(MISFIT, written.color, message, "write `pay`, or leave it out")
    found = [_effect(scope, written, each, who) for each in portions if each not in paid]
    if paid:
        scope.need(Dependency.YOU, written.verb)
        demands = tuple(_demand(scope, written, each) for each in paid)
        found.insert(0, fx.Payment(demands, "one" if written.color else "any"))
    return found


def _is_price(scope: Scope, written: WrittenTransfer, portion: Portion, who: e.Players) -> bool:
    """Cards that you pay to the bank are chosen as for a price, wilds and all."""
    if portion.node.kind == "that_one" or is_points(scope, portion):
        return False
    plain = who is e.Who.YOU and not written.to and portion.is_plain and portion.select == "choice"
    return written.way == "pay" and plain and bool(portion.amount) and noun_in(scope, portion) == "card"


def _demand(scope: Scope, written: WrittenTransfer, portion: Portion) -> fx.Demand:
    amount = amount_of(scope, portion, written.each, e.Who.YOU)
    assert amount is not None
    return card_demand(scope, portion.words, amount, portion.node.kind == "worth", portion.node)


def _effect(scope: Scope, written: WrittenTransfer, portion: Portion, who: e.Players) -> fx.Effect:
    if written.way == "gain" and written.to:
        raise scope.misreading(
            MISFIT, written.to, "what is gained goes to the one who gains it", "write `give` or `put`"
        )
    if portion.node.kind == "that_one":
        return transfer(scope, written, portion, who)
    if scope.says(written.verb, "steal") and portion.node.kind in ("so_many", "at_random") and portion.is_plain:
        help = f"write `{scope.text(portion.node)} from a rival` or `{scope.text(portion.node)} from each rival`"
        raise scope.misreading(MISFIT, portion.node, "the clause doesn't say from whom", help)
    if is_points(scope, portion):
        return passed_points(scope, written, portion, who)
    noun = noun_in(scope, portion)
    if scope.says(written.verb, "score", "scores") and (
        noun != "token" or portion.node.kind in ("half_of", "all_of", "the_very")
    ):
        help = f"write `score the number of your {scope.text(portion.words)}`, or `gain` to be given some"
        raise scope.misreading(MISFIT, portion.node, f"`{scope.text(portion.node)}` isn't a number of points", help)
    if portion.node.kind == "worth":
        message = "only cards that you `pay` to the bank are counted by their worth"
        raise scope.refusal(MISFIT, portion.node, message, f"write `... in {scope.text(portion.words)}`")
    if written.way == "gain" and portion.is_plain and portion.select in ("choice", "top"):
        if noun == "ticket" and portion.node.kind == "bare" and who is e.Who.YOU and len(portion.words.parts) == 1:
            scope.need(Dependency.YOU, written.verb)
            return fx.Perform(Verb.DRAW, e.SetExpr("ticket"))
        if noun not in ("token", "ticket") and (amount := amount_of(scope, portion, written.each, who)):
            if who is e.Who.YOU:
                scope.need(Dependency.YOU, written.verb)
            return fx.FreeCards(deck_of(scope, portion.words, "give"), scope.noted(amount, written.whole), who)
    return transfer(scope, written, portion, who)
