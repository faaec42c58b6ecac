"""What the clauses that failed to compile may have been about, so that only the checks which need them stay quiet."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.model.game import Game

Doubt = Literal["prices", "loans", "endings"]

_EVERYTHING: frozenset[Doubt] = frozenset(get_args(Doubt))
_OPENINGS: dict[str, tuple[Doubt, ...]] = {
    "to (claim|build) ": ("prices",),
    "everyone takes ": ("endings",),
    r"at the end(?!.* borrow).* (score|lose) ": (),
    "at the end": ("loans",),
    r"you cannot |to take |when you (claim|build|take|draw|keep|exchange) |break ties |redeal |an? \S+ is ": (),
}


def doubts_about_clauses(game: Game, found: Sequence[Diagnostic]) -> frozenset[Doubt]:
    if "clauses" not in game.damaged:
        return frozenset()
    compiled = {clause.name_span for clause in game.clauses}
    failed = [sentence for sentence in game.sentences if sentence.name_span not in compiled]
    spans = [sentence.span() for sentence in game.sentences]
    unread = any(
        not any(span.source is source and span.start <= start <= span.end for span in spans)
        for source, start, _ in (each.span for each in found if each.severity == "error")
        if source.path.stem not in ("game", "decks", "map", "tickets")
    )
    if unread or not failed:
        return _EVERYTHING
    doubts: set[Doubt] = set()
    for text in (" ".join(sentence.text.lower().split()) for sentence in failed if not sentence.under_checks):
        doubts.update(next((about for opening, about in _OPENINGS.items() if re.match(opening, text)), _EVERYTHING))
    return frozenset(doubts)
