"""Lint rules, and the diagnostics that they give."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rulesdsl.common.diagnostics.fixes import Fix, Offer, spelling_fixes
from rulesdsl.common.diagnostics.spans import Span

Severity = Literal["error", "warning"]


class Diagnostic(NamedTuple):
    code: str
    severity: Severity
    message: str
    help: str
    span: Span
    fixes: tuple[Fix, ...] = ()  # to choose among
    offers: tuple[Offer, ...] = ()  # not yet tried: the pipeline makes a fix and a line of help of each that is safe

    def offering(self, *offers: Offer) -> "Diagnostic":
        return self._replace(offers=(*self.offers, *offers))


class Rule(NamedTuple):
    """A kind of mistake. Each is a module-level constant beside the code that finds it.

    `bad` and `good` are the files of an example game, by name. Unless they include a game.yaml, the game has one
    that only extends `base`. A test proves that `bad` gives this code and that `good` lints clean.
    """

    code: str
    severity: Severity
    summary: str
    why: str
    fix: str
    bad: Mapping[str, str | bytes]
    good: Mapping[str, str | bytes]
    base: str = "usa"

    def at(self, span: Span, message: str, help: str = "") -> Diagnostic:
        return Diagnostic(self.code, self.severity, message, help or self.fix, span, spelling_fixes(span, help))
