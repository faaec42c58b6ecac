"""How a sentence is refused, and the kinds of mistake that every part of a sentence can have."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule

_In = TypeVar("_In")
_Out = TypeVar("_Out")


class Refusal(Exception):
    """With no diagnostic, the cause has been reported elsewhere."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        self.diagnostics = diagnostics


class Misreading(Refusal):
    """The words were probably meant another way, so another reading's refusal says more."""


def each_of(parts: Iterable[_In], read: Callable[[_In], _Out]) -> list[_Out]:
    """Reads every part, so that a mistake in one doesn't hide a mistake in the next."""
    results: list[_Out] = []
    refusals: list[Refusal] = []
    for part in parts:
        try:
            results.append(read(part))
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals:
        weak = any(isinstance(refusal, Misreading) for refusal in refusals)
        raise (Misreading if weak else Refusal)(*(found for refusal in refusals for found in refusal.diagnostics))
    return results


def is_misspelling(found: Diagnostic) -> bool:
    """Whether it has a fix for one name that a clause could hold."""
    return bool(found.fixes) and found.code in ("unknown-word", "unknown-table", "unknown-city")


def example(*clauses: str, under: str = "rules") -> dict[str, str]:
    return {"rules.yaml": f"{under}:\n" + "".join(f"  {clause}\n" for clause in clauses)}


MISFIT = Rule(
    "clause-misfit",
    "error",
    "The words of a clause are all known, but don't fit together.",
    "Only a ticket can be completed, only a route has a length, and `it` needs something to stand for. A clause that "
    "breaks such a rule has no meaning that an engine could obey.",
    "leave out the marked words, or use ones that fit that sort of thing",
    bad=example("bonus: at the end, score 1 for each of your completed routes"),
    good=example("bonus: at the end, score 1 for each of your completed tickets"),
)
AMBIGUOUS = Rule(
    "ambiguous-clause",
    "error",
    "A clause can be read in two ways.",
    "An engine built on a guess would play the wrong game without a word, so the message gives both readings.",
    "write the reading that you mean",
    bad=example("thrift: at the end, score 5 if you have 2 trains"),
    good=example("thrift: at the end, score 5 if you have at most 2 trains"),
)
NOT_STATIC = Rule(
    "not-static",
    "error",
    "Something that changes in play stands where the content alone must settle it.",
    "A check is worked out before anyone plays. So is which plain price a route has, and what a word for cards means.",
    "speak only of the board and the box here",
    bad=example('busy: to claim a route at "Miami", pay 1 wild card if you have a route touching it'),
    good=example('busy: to claim a route at "Miami", also pay 1 wild card if you have a route touching it'),
)
SECRET = Rule(
    "secret-read",
    "error",
    "A clause would give away a secret.",
    "A ban or a price may not read what its player can't see. Points scored in play, the end of the game and a redeal "
    "are seen by everyone, so they may read only what everyone can see: how many tickets a player holds, and how many "
    "cards of each deck, but not which.",
    "score it at the end, when nothing is secret",
    bad=example("bonus: when you claim a route, score 1 for each of your completed tickets"),
    good=example("bonus: at the end, score 1 for each of your completed tickets"),
)
TOO_LARGE = Rule(
    "clause-too-large",
    "error",
    "A clause is too long, is nested too deeply, or holds a number that is too large.",
    "The limits are far above what a game needs. They keep lint quick and the generated engine readable.",
    "split the clause into several, or use a smaller number",
    bad=example("bonus: at the end, score 10000000 if you have the most routes"),
    good=example("bonus: at the end, score 10 if you have the most routes"),
)
