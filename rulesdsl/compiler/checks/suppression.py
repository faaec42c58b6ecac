"""What the clauses that failed to compile may have been about, so that only the checks which need them stay quiet."""

from collections.abc import Sequence
from typing import Literal, get_args

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.model.game import Game

Doubt = Literal["prices", "loans", "endings"]

_NOTHING: frozenset[Doubt] = frozenset()
_EVERYTHING: frozenset[Doubt] = frozenset(get_args(Doubt))


def doubts_about_clauses(game: Game, found: Sequence[Diagnostic]) -> frozenset[Doubt]:
    if "clauses" not in game.damaged:
        return frozenset()
    failed = game.failed_sentences
    spans = [sentence.span() for sentence in game.sentences]
    unread = any(
        not any(span.source is source and span.start <= start <= span.end for span in spans)
        for source, start, _ in (each.span for each in found if each.severity == "error")
        if source.path.stem not in ("game", "decks", "tokens", "map", "tickets")
    )
    if unread or not failed:
        return _EVERYTHING
    rules = [each for each in failed if not each.sentence.under_checks]
    if not all(each.forms for each in rules):
        return _EVERYTHING
    return frozenset(doubt for each in rules for form in each.forms for doubt in _doubts_of(form, each.keywords))


def _doubts_of(form: str, keywords: frozenset[str]) -> frozenset[Doubt]:
    match form:
        case "price":
            return _NOTHING if "take" in keywords and keywords.isdisjoint({"claim", "build"}) else frozenset({"prices"})
        case "any_price":
            return frozenset({"prices"}) if "count as" in keywords else _NOTHING
        case "victory" | "winning_feat" | "ending":
            return frozenset({"endings"})
        case "final" | "final_loan":
            return frozenset({"loans"}) if "borrow" in keywords or keywords.isdisjoint({"score", "lose"}) else _NOTHING
        case "shared_routes":
            return frozenset({"loans"})
        case "timed" | "custom_action" | "first_time" | "first_feat":
            return _NOTHING
        case "timeless" | "trailing_reward" if "everyone takes" in keywords:
            return frozenset({"endings"})
        case "definition":
            return _NOTHING if "is" in keywords else _EVERYTHING
        case "ban" | "wild_ban" | "permit" | "reward" | "dealt_reward" | "redeal" | "tiebreak":
            return _NOTHING
    # Such openings as `if ...` and `for each ...` might lead to anything. So may a new form: silence is the safe side.
    return _EVERYTHING
