"""A finding, and the place that it points to."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Literal, NamedTuple

from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.compiler.checks.blame import blame, own_file
from rulesdsl.compiler.model.game import Game


class Topic(NamedTuple):
    """What a finding is about. A ticket has its copies' ids, and a route its lanes'."""

    kind: Literal["ticket", "route", "clause", "deck", "building", "game"]
    name: str = ""
    ids: tuple[int, ...] = ()


WHOLE_GAME = Topic("game")


class Sureness(StrEnum):
    """That the figure is more than luck."""

    SURE = "sure"
    LIKELY = "likely"
    POSSIBLE = "possible"


class Finding(NamedTuple):
    code: str
    problem: str
    advice: str
    path: Path
    line: int
    about: Topic = WHOLE_GAME
    sureness: Sureness = Sureness.SURE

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


def finding_at(
    game: Game, span: Span, code: str, problem: str, advice: str, override: str = "", about: Topic = WHOLE_GAME
) -> Finding:
    """If `span` is in a bundled game, it points at the designer's own file, and `override` says what to put there."""
    if blame(game, span) != span:
        stem = span.source.path.stem
        own = own_file(game, stem)
        file = own.source.path.name if own else f"a new {stem}.yaml"
        advice += f' This comes from "{span.source.path.parent.name}", so in {file}, {override}.' if override else ""
        span = own or blame(game, span)
    return Finding(code, problem, advice, span.source.path, span.line, about)


def start_of(game: Game) -> Span:
    return own_file(game, "game") or game.settings.origin.span


def from_here(path: Path) -> str:
    """Relative even if it is elsewhere, so that a report can be shared and compared."""
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()
