"""Pays for a scenario's move. A designer names all the cards at once; the engine takes stand-ins one at a time."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from rulesdsl.common.text import listed
from rulesdsl.compiler.scenarios.model import ScenarioMove
from rulesdsl.tools.scenarios.engine_adapter import EngineAdapter
from rulesdsl.tools.scenarios.refusal import Refused

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame

_MOST_LISTED = 4


def pay(adapter: EngineAdapter, play: BaseGame, move: ScenarioMove) -> None:
    """In the phase `pay` or `surcharge`. If the move names no cards, as few wilds and stand-ins as can be are used."""
    if move.payment is None:
        while True:
            legal = play.legal_moves()
            decision = next((each for each in legal if each.action == "pay"), legal[0])
            play.play(decision)
            if decision.action == "pay":
                return
    decisions = _decisions(play, move.payment, move.paid_tokens, set())
    if decisions is None:
        objections = adapter.stage.objections_to_paying(play, move.payment.elements())
        ways = listed(map(str, play.legal_moves()[:_MOST_LISTED]), "or")
        raise Refused(objections or [(f"the player could {ways}", [])])
    for decision in decisions:
        play.play(decision)


def _decisions(play: BaseGame, cards: Counter[int], tokens: Counter[int] | None, tried: set[Any]) -> list[Any] | None:
    """The moves that hand over exactly these cards; and these tokens, or else as few as can be."""
    legal: Any = play.legal_moves()
    fitting = [each for each in legal if each.action == "pay" and Counter(card.id for card in each.cards) == cards]
    for each in sorted(fitting, key=lambda each: sum(each.tokens.values())):
        if tokens is None or tokens == Counter({token.id: count for token, count in each.tokens.items()}):
            return [each]
    # Stand-ins laid in another order often reach the same point.
    point = frozenset(cards.items()), frozenset(map(str, legal))
    if point in tried:
        return None
    tried.add(point)
    for each in legal:
        if each.action == "lay" and cards[each.cards[0].id]:
            after = play.copy()
            after.play(each)
            rest = _decisions(after, cards - Counter([each.cards[0].id]), tokens, tried)
            if rest is not None:
                return [each, *rest]
    return None
