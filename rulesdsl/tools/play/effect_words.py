"""What clauses did, in words, as far as a listener may know it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final

from rulesdsl.common.text import counted
from rulesdsl.tools.play import words

if TYPE_CHECKING:
    from rulesdsl.kernel.game import BaseGame
    from rulesdsl.kernel.reports import Effect
    from rulesdsl.kernel.view import View

ONLOOKER: Final = -1  # a listener who knows only what every seat does


def effects_heard(game: BaseGame, listener: int | None) -> list[Effect]:
    """Of the last move. With no listener, nothing is secret."""
    if listener is not None and listener != ONLOOKER:
        return list(game.view(listener).last_effects)
    hidden_kinds = {token.kind for token in game.view(0).board.tokens if token.visibility != "open"}
    seats = range(game.players if hidden_kinds else 1)
    seen = dict.fromkeys(effect for seat in seats for effect in game.view(seat).last_effects)
    whole = [effect for effect in seen if effect.thing not in hidden_kinds]
    return whole if listener is None else _public(whole)


def _public(effects: Iterable[Effect]) -> list[Effect]:
    totals: Counter[Effect] = Counter()  # added up, which hides how many sorts there were
    for effect in effects:
        thing = effect.thing
        on_the_table = any(not isinstance(end, int | None) for end in (effect.giver, effect.receiver))
        if not isinstance(thing, str) and thing.visibility != "open" and not on_the_table:
            if thing.visibility == "secret":
                continue
            thing = thing.kind
        totals[effect._replace(thing=thing, amount=0)] += effect.amount
    return [effect._replace(amount=amount) for effect, amount in totals.items()]


def goods(view: View, effect: Effect) -> str:
    """Such as "2 coins"."""
    thing, amount = effect.thing, effect.amount
    if not isinstance(thing, str):
        return words.some(amount, thing.name)
    if thing == "points":
        return counted(amount, "point")
    if thing in view.board.decks:
        return counted(amount, f"{thing} card")
    return words.some(amount, thing)


def deed(effect: Effect, what: str, mover: int, names: Sequence[str]) -> tuple[int, str]:
    """The seat that does it, and what it does: "pays 2 coins to Seat 3"."""
    giver, receiver = effect.giver, effect.receiver

    def place(end: object) -> str:
        if isinstance(end, int):
            return names[end]
        return f"the {end}" if isinstance(end, str) else words.thing_name(end)

    onto = "in" if isinstance(receiver, str) else "on"
    if isinstance(giver, int):
        if receiver == giver:
            return giver, f"shows {what}"
        if receiver is None:
            return giver, f"gives up {what}"
        return giver, f"{f'pays {what} to' if isinstance(receiver, int) else f'puts {what} {onto}'} {place(receiver)}"
    if isinstance(receiver, int):
        return receiver, f"gains {what}" if giver is None else f"takes {what} from {place(giver)}"
    if receiver is None:
        return mover, f"removes {what} from {'the bank' if giver is None else place(giver)}"
    if giver is None:
        return mover, f"puts {what} {onto} {place(receiver)}"
    return mover, f"moves {what} from {place(giver)} to {place(receiver)}"
