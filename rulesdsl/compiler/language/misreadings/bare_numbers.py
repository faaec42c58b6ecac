"""Counts that nearly every player meets, or that none does."""

from collections.abc import Iterator

from rulesdsl.compiler.language.ir.walk import effects_in
from rulesdsl.compiler.language.misreadings.edges import may_be_empty
from rulesdsl.compiler.language.misreadings.reading import Reading, Uncertainty, before, wording
from rulesdsl.compiler.language.misreadings.words import EVERYDAY_WORD
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import effects as fx
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.verbs import Verb

_YOUR_TICKETS = e.SetExpr("ticket", "you")
_A_FEW = 3  # a fine for this many routes or cities is surely about having so few


def bare_number(reading: Reading) -> Iterator[Uncertainty]:
    """`you have 2 cards` means at least 2, which is seldom what is being asked if players start with that many."""
    numbers = reading.bare_numbers()
    required = reading.says(reading.tree, "unless", "only")  # a requirement is plainly a minimum
    for number in numbers if len(numbers) == 1 else ():  # the foot of a ladder is clear
        counted = reading.parent(number).parts[-1]
        things, count = reading.set_at(counted), reading.scope.integer(number.parts[1])
        if things is None or (required and count > 1):
            continue
        common = things == e.SetExpr(things.noun, "you") and count <= _nearly_everyone_has(reading, things.noun)
        if common or _is_fined_for_success(reading, things):
            phrase = number._replace(after=counted.after)
            wordings = [
                wording(f"for {count} or more", before(number, "at least")),
                wording(f"for just {count}", before(number, "exactly")),
                wording(f"for {count} or {'none' if count == 1 else 'fewer'}", before(number, "at most")),
            ]
            result = "which nearly everyone has" if common else "so those who complete more lose points too"
            message = f"`{reading.text(phrase)}` means at least {count}, {result}"
            yield Uncertainty(EVERYDAY_WORD, phrase, message, wordings)


def _nearly_everyone_has(reading: Reading, noun: e.Noun) -> int:
    effects = list(effects_in(reading.meaning))
    if noun not in ("card", "ticket"):
        if not isinstance(reading.meaning, c.FinalReward) or noun not in ("route", "city"):
            return 0
        return int(noun == "route") if any(map(_is_gain, effects)) else _A_FEW
    if isinstance(reading.meaning, c.Ending | c.Victory | c.FirstTime):
        return 1  # one that holds from the start has a warning of its own
    settings = reading.game.settings
    if noun == "ticket":
        return max(1, settings.first_tickets.keep)
    # A fine, or a ban on taking more, is plainly for a large hand; a gain or another ban may be for a small one.
    banned = isinstance(reading.meaning, c.Ban) and reading.meaning.action.verb is not Verb.TAKE
    return max(1, sum(settings.hand.values()) * (banned or any(map(_is_gain, effects))))


def _is_gain(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.FreeCards) or (isinstance(effect, fx.Points) and effect.sign > 0)


def _is_fined_for_success(reading: Reading, things: e.SetExpr) -> bool:
    """`lose 5 if you have 1 completed ticket` is surely about having so few."""
    if things != e.SetExpr("ticket", "you", (e.Status.COMPLETED,)) or not isinstance(reading.meaning, c.FinalReward):
        return False
    (effect, test), *others = reading.meaning.payout
    asked = isinstance(test, e.Exists) or (isinstance(test, e.Compare) and test.operator == ">=")
    return asked and not others and all(isinstance(each, fx.Points) and each.sign < 0 for each in effects_in(effect))


def no_tickets(reading: Reading) -> Iterator[Uncertainty]:
    """A completed ticket is still held, so where some must be kept, nobody ever has none."""
    if not isinstance(reading.meaning, c.FinalReward) or e.Not(e.Exists(_YOUR_TICKETS)) not in reading.parts:
        return
    for none in () if may_be_empty(reading, _YOUR_TICKETS) else reading.nodes("none"):
        counted = reading.parent(none).parts[-1]
        if reading.set_at(counted) == _YOUR_TICKETS:
            wordings = [
                wording("for having completed them all", before(counted.parts[1], "unfinished")),
                wording("for having completed none", before(counted.parts[1], "completed")),
            ]
            message = "every player has tickets: some must be kept at set-up, and a completed one is still held"
            yield Uncertainty(EVERYDAY_WORD, none._replace(after=counted.after), message, wordings)
