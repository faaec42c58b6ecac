"""The order in which diagnostics are reported."""

from collections.abc import Iterable

from rulesdsl.common.diagnostics.rules import Diagnostic


def in_file_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Each once, though a base is read for every game that extends it, and a double route is two routes."""
    by_place: dict[tuple[str, int, int, str, str], Diagnostic] = {}
    for diagnostic in diagnostics:
        source, start, end = diagnostic.span
        by_place.setdefault((str(source.path), start, end, diagnostic.code, diagnostic.message), diagnostic)
    return [by_place[place] for place in sorted(by_place)]
