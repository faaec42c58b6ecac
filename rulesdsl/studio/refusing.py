"""The loader judges an edit. What it rejects would vanish from the page, where it could not be mended."""

from collections import Counter
from pathlib import Path

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.compiler.model.game import Part
from rulesdsl.compiler.pipeline import Linted, read_game


def reason_to_refuse(folder: Path, before: Linted, after: Linted, parts: frozenset[Part]) -> str | None:
    """A new error in a line that the edit wrote, or one that cost the model some of `parts`."""
    fresh = _fresh_errors(before, after)
    if not parts or not fresh or before.game is None or _is_a_trade(before, after):
        return None
    rejected = {(found.code, found.message) for found in read_game(folder).diagnostics}
    old_lines = _lines(before)
    culprits = [found for found in fresh if (found.code, found.message) in rejected]
    if after.game is None or parts & (after.game.damaged - before.game.damaged):
        culprits = culprits or fresh
    else:
        culprits = [found for found in culprits if _line_of(found) not in old_lines]
    return f"{culprits[0].message}: {culprits[0].help}" if culprits else None


def _is_a_trade(before: Linted, after: Linted) -> bool:
    """Mending one line may bring the next error to light: a first city turns "no cities" into "no routes"."""
    old, new = _errors(before), _errors(after)
    lines = _lines(after)
    return bool(lines) and len(new) <= len(old) and any(_line_of(found) not in lines for found in old)


def _errors(linted: Linted) -> list[Diagnostic]:
    return [found for found in linted.diagnostics if found.severity == "error"]


def _lines(linted: Linted) -> set[str]:
    return {line for source in (linted.game.sources if linted.game else ()) for line in source.text.split("\n")}


def _line_of(found: Diagnostic) -> str:
    return found.span.source.line_text(found.span.line)


def _fresh_errors(before: Linted, after: Linted) -> list[Diagnostic]:
    """An old error may come back in new words, as after a renaming, so there must be more of its code."""
    old, new = _errors(before), _errors(after)
    grown = Counter(found.code for found in new) - Counter(found.code for found in old)
    known = {found.message for found in old}
    return [found for found in new if found.code in grown and found.message not in known]
