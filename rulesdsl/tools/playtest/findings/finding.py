"""A finding, and the place that it points to."""

import os
from pathlib import Path
from typing import NamedTuple

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.checks.blame import blame, own_file
from rulesdsl.compiler.model.game import Game


class Finding(NamedTuple):
    code: str
    problem: str
    advice: str
    path: Path
    line: int

    @property
    def message(self) -> str:
        return f"{self.problem} {self.advice}"


class Trial(NamedTuple):
    """One test. Those that come to nothing count too, as each was a chance of a false alarm."""

    chance: float  # that luck alone would give such figures
    finding: Finding | None = None  # None if the effect is too small to matter
    size: float = 0.0  # among the trials of one check, the largest comes first
    explains: frozenset[int] = frozenset()  # tickets whose troubles it accounts for
    echoes: frozenset[int] = frozenset()  # it is not worth saying if these tickets are accounted for


def finding_at(game: Game, span: Span, code: str, problem: str, advice: str, override: str = "") -> Finding:
    """If `span` is in a bundled game, it points at the designer's own file, and `override` says what to put there."""
    if blame(game, span) != span:
        stem = span.source.path.stem
        own = own_file(game, stem)
        file = own.source.path.name if own else f"a new {stem}.yaml"
        advice += f' This comes from "{span.source.path.parent.name}", so in {file}, {override}.' if override else ""
        span = own or blame(game, span)
    return Finding(code, problem, advice, span.source.path, span.line)


def from_here(path: Path) -> str:
    """Relative even if it is elsewhere, so that a report can be shared and compared."""
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()
