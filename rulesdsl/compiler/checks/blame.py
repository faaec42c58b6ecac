"""Where to report a mistake that several places share, some of them inherited."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rulesdsl.common.diagnostics.rules import Diagnostic
from rulesdsl.common.diagnostics.spans import Span
from rulesdsl.common.yaml_text import Value, flow
from rulesdsl.compiler.loader.bundled import content_dir
from rulesdsl.compiler.model.game import Game

_MOST_APART = 5
_FIRST_KEY = re.compile(r"^[^\s#%-][^:\n]*", re.MULTILINE)
_EXTENDS = re.compile(r"^\W?extends\b[^#\n]*[^#\s]", re.MULTILINE)


def blame(game: Game, *causes: Span | None) -> Span:
    """The first cause in the game's own files; failing that, in a base that its designer can edit.

    A bundled base is sound and can't be edited, so a clash with one is never reported there.
    """
    spans = [span for span in causes if span is not None]
    if own := next(filter(game.owns, spans), None):
        return own
    return next((span for span in spans if _is_editable(game, span.source.path)), None) or _extends(game)


def setting(game: Game, path: str) -> Span | None:
    """Where a setting such as "setup.tickets.keep" was written, if it was."""
    return game.settings.origin.parts.get(path)


def base_to_check(game: Game, mistakes: Sequence[Diagnostic]) -> Path | None:
    """The folder of the game that this one extends, if it can be edited and some mistake has no cause here."""
    if not mistakes or _last_resorts(game).isdisjoint(each.span for each in mistakes):
        return None
    inherited = [source.path.parent for source in game.sources if source.path.parent != game.folder]
    return inherited[-1] if inherited and _is_editable(game, inherited[-1]) else None


def moved_to_base(game: Game, mistakes: Sequence[Diagnostic], of_base: Sequence[Diagnostic]) -> list[Diagnostic]:
    """Each mistake that has no cause here gives way to the same one in the base, if the base has it."""
    vague, inherited = _last_resorts(game), {(each.code, each.message): each for each in of_base}
    return [inherited.get((each.code, each.message), each) if each.span in vague else each for each in mistakes]


def own_file(game: Game, stem: str) -> Span | None:
    """The first key of one of the game's own files, such as "map", if it has that file."""
    for source in game.sources:
        if source.path.parent == game.folder and source.path.stem == stem:
            key = _FIRST_KEY.search(source.text)
            return Span(source, *key.span()) if key else Span(source, 0, 0)
    return None


def override(path: str, value: Value) -> str:
    """What to write in game.yaml to change a setting: "write `setup: {tickets: {draw: 2}}` in game.yaml"."""
    first, *rest = path.split(".")
    for key in reversed(rest):
        value = {key: value}
    return f"write `{first}: {flow(value)}` in game.yaml"


def to_common_cause(game: Game, diagnostics: Sequence[Diagnostic], *causes: Span | None) -> Sequence[Diagnostic]:
    """When many routes or tickets fail alike, the mistake is in what they share, if the designer wrote that."""
    cause = next((span for span in causes if span is not None and game.owns(span)), None)
    if cause is None or len({diagnostic.span for diagnostic in diagnostics}) <= _MOST_APART:
        return diagnostics
    return [diagnostic._replace(span=cause) for diagnostic in diagnostics]


def merged(diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """One diagnostic for each cause, however many routes or tickets it spoils."""
    by_cause: dict[tuple[str, Span], dict[str, Diagnostic]] = {}
    for diagnostic in diagnostics:
        by_cause.setdefault((diagnostic.code, diagnostic.span), {}).setdefault(diagnostic.message, diagnostic)
    for alike in by_cause.values():
        first, *rest = alike.values()
        yield first._replace(message=f"{first.message} (and {len(rest)} more like it)") if rest else first


def _last_resorts(game: Game) -> set[Span | None]:
    """The spans that stand for one of the game's files as a whole, and not for a cause."""
    return {_extends(game), *(own_file(game, stem) for stem in ("decks", "tokens", "rules", "map", "tickets"))}


def _is_editable(game: Game, path: Path) -> bool:
    bundled = content_dir()
    return game.folder.is_relative_to(bundled) or not path.is_relative_to(bundled)


def _extends(game: Game) -> Span:
    start = own_file(game, "game") or game.settings.origin.span
    line = _EXTENDS.search(start.source.text)
    return Span(start.source, *line.span()) if line else start
