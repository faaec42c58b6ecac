"""A clause that another leaves with nothing to do, or that doubles another."""

from collections.abc import Iterator

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.language.errors import example
from rulesdsl.compiler.language.ir.implication import implies
from rulesdsl.compiler.language.misreadings.reading import (
    Reading,
    Uncertainty,
    replacing,
    wording,
)
from rulesdsl.compiler.language.syntax.tree import ABSENT
from rulesdsl.compiler.language.typecheck.logic import all_of
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model import expressions as e

_LATER_END = "{}: everyone takes 2 more turns once you have at most 2 trains"
SHADOWED_CLAUSE = Rule(
    "shadowed-clause",
    "warning",
    "A clause looks like a new version of another, which still applies.",
    "A clause replaces an inherited one only if its name is the same. Under a new name, a looser ban or a later ending "
    "changes nothing, and a second prize or a new rate for the same thing is paid on top of the first.",
    "give it the name of the clause that it replaces",
    bad=example(_LATER_END.format("my-ending")),
    good=example(_LATER_END.format("last-turns")),
)


def shadowed(reading: Reading) -> Iterator[Uncertainty]:
    for other in older(reading):
        if why := _overshadows(reading, other.meaning):
            name = other.sentence.name
            message = f'"{name}" still applies, and {why}: `{other.text(other.tree)}`'
            mend = f'to replace it, name this clause "{name}"; to keep it, delete this one'
            ends = isinstance(reading.meaning, c.Ending) and not reading.meaning.turns
            both = [replacing(each, "the game ends at once") for each in reading.nodes("finish") if ends]
            wordings = [wording("to cut its last turns short", *both)] if both else []
            found = Uncertainty(SHADOWED_CLAUSE, ABSENT, message, wordings, "delete the one that you don't mean")
            yield found._replace(help=mend, new_name=name) if other.scope.inherited else found
            return


def older(reading: Reading) -> Iterator[Reading]:
    """The clauses of its sort that it may have been meant to replace. An exact copy has a warning of its own."""
    for other in () if reading.scope.inherited or not reading.game.has_board else reading.others:
        earlier = other.scope.inherited or other.sentence.name_span.start < reading.sentence.name_span.start
        if (
            earlier
            and type(other.meaning) is type(reading.meaning)
            and other.text(other.tree) != reading.text(reading.tree)
        ):
            yield other


def _overshadows(reading: Reading, other: c.ClauseIR) -> str:
    def follows(mine: e.Condition | None, theirs: e.Condition | None) -> bool:
        return (mine is None or reading.ranges.can_hold(mine)) and implies(reading.ranges, mine, theirs)

    match reading.meaning, other:
        case c.Ban(move, mine), c.Ban(same, theirs) if _within(reading, move, same):
            return "already forbids all that this does" * follows(_banned(move, mine), _banned(same, theirs))
        case c.Ending(turns, mine), c.Ending(fewer, theirs) if follows(mine, theirs):
            if turns >= fewer:
                return "ends the game no later than this would"
            cuts_short = reading.says(reading.nodes("finish")[0], "once", "immediately") or follows(theirs, mine)
            return "" if cuts_short else "starts the last turns before this can hold"
        case (c.Redeal(mine), c.Redeal(theirs)) | (c.Victory(mine), c.Victory(theirs)):
            return "holds whenever this does" * follows(mine, theirs)
        case c.Surcharge(move, deck, test=None), c.Surcharge(same, same_deck, test=None) if deck == same_deck:
            return "reveals cards of its own as well" * (_within(reading, move, same) and _within(reading, same, move))
        case c.Substitution(move, count, cards, as_wild, mine), c.Substitution(same, fewer, more, better, theirs):
            covers = same is None or (move is not None and _within(reading, move, same))
            cheaper = fewer < count and cards <= more and as_wild == better
            return "takes fewer cards" * (covers and cheaper and follows(mine, theirs))
    return ""


def _within(reading: Reading, move: c.ActionPattern, wider: c.ActionPattern) -> bool:
    if move.verb is not wider.verb or wider.subject.link not in (None, move.subject.link) or not reading.subjects:
        return False
    return set(reading.ranges.possible(move.subject)) <= set(reading.ranges.possible(wider.subject))


def _banned(move: c.ActionPattern, test: e.Condition | None) -> e.Condition | None:
    """Its test, with those adjectives of its subject that change in play."""
    changing = tuple(each for each in move.subject.traits if not isinstance(each, e.Label))
    tests = [*([e.HasTraits(e.Subject.IT, changing)] if changing else []), *([test] if test else [])]
    return all_of(*tests) if tests else None
