"""Words for an engine's things. Each engine has classes of its own, so they are told apart by what they have."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rulesdsl.common.text import counted, listed
from rulesdsl.compiler.emit.paraphrase.effects import EffectWords
from rulesdsl.compiler.emit.paraphrase.terms import plural_of, with_article
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.verbs import Verb

if TYPE_CHECKING:
    from rulesdsl.kernel.moves import Move
    from rulesdsl.kernel.reports import Effect


def thing(target: Any, in_full: bool = False) -> str:
    if hasattr(target, "length"):
        ends = "–".join(city.name for city in target.cities)
        return f"{ends} ({target.color}, {counted(target.length, 'space')})" if in_full else ends
    if hasattr(target, "city"):
        return with_article(target.kind) + f" at {target.city.name}" * (not in_full)
    return with_article(target.name) if hasattr(target, "visibility") else str(getattr(target, "name", target))


def doing(verb: Verb, target: Any, in_full: bool = False) -> str:
    return f"{verb}ing {thing(target, in_full)}"


def gerund(move: Move) -> str:
    if move.action in ("claim", "build"):
        return doing(Verb(move.action), move.target, in_full=move.action == "claim")
    if move.action == "swap" and isinstance(move.target, Mapping):
        given, taken = (
            [counted(sign * n, kind) for kind, n in move.target.items() if sign * n > 0] for sign in (-1, 1)
        )
        return f"exchanging {listed(given)} for {listed(taken)}"
    verb, _, rest = str(move).partition(" ")
    return f"{verb.removesuffix('e')}ing {rest}".strip()


def cards(payments: Sequence[Move]) -> str:
    paid = Counter(card.name for move in payments for card in move.cards)
    return listed(counted(number, f"{name} card") for name, number in paid.items()) or "no cards"


def figure(game: Game, measure: e.Measure, value: int) -> str:
    words, things = EffectWords(game), measure.things
    if measure.how == "total" and things.noun == "ticket" and measure.attribute in ("points", e.WORTH):
        return f"{words.described(things, plural=True)} worth {value}"
    if measure.how != "count":
        whole = words.number(measure).replace(" of your routes", "").replace("your ", "").removeprefix("the ")
        return f"{with_article(whole)} of {value}"
    return f"{value} {'rival ' * (things.owner == 'rival')}{words.described(things, plural=value != 1)}"


def joined(game: Game, test: e.Condition, holds: bool) -> str:
    """Empty unless it is a test of two places."""
    ends = re.fullmatch("you connect (.*?) to (.*)", EffectWords(game).condition(test).replace('"', ""))
    return f"{ends[1]} {'joined' if holds else 'not joined'} to {ends[2]}" if ends else ""


def scoring(points: int) -> str:
    return f"{'loses' if points < 0 else 'scores'} {abs(points)}"


def added_up(effects: Sequence[Effect]) -> list[Effect]:
    """Things that were chosen one at a time are told together."""
    totals: dict[Effect, int] = {}
    for each in effects:
        key = each._replace(amount=0)
        totals[key] = totals.get(key, 0) + each.amount
    return [each._replace(amount=amount) for each, amount in totals.items()]


def effect(game: Game, done: Effect, seat: int) -> str:
    """What follows `you`."""
    name = str(getattr(done.thing, "name", done.thing))
    name += " card" * (done.thing in game.decks and name not in game.settings.buildings)
    things = counted(done.amount, "point") if name == "points" else counted(done.amount, name, plural_of(name))
    supply = "the deck" if done.thing == "ticket" or name.endswith(" card") else "the bank"
    if done.giver == done.receiver:
        return f"show {things}"
    if done.receiver == seat:
        source = "" if done.giver is None else f" from {_holder(done.giver)}"
        return f"{'score' if name == 'points' else 'gain'} {things}{source}"
    if done.giver == seat:
        return f"lose {things}" if done.receiver is None else f"give {things} to {_holder(done.receiver)}"
    if name == "points" and None in (done.giver, done.receiver):
        return f"see a rival {'score' if done.giver is None else 'lose'} {things}"
    return f"see {things} go from {_holder(done.giver, supply)} to {_holder(done.receiver, supply)}"


def _holder(holder: Any, supply: str = "the bank") -> str:
    if holder is None:
        return supply
    return "a rival" if isinstance(holder, int) else f"the {holder}" if isinstance(holder, str) else thing(holder)
