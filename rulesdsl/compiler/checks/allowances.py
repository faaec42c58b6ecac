"""Warnings that a designer has allowed, and allowances that do nothing."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.compiler.model.game import Allowance, Game

_ALLOWED_TICKET = "add:\n  tickets:\n    - {{from: Boston, to: Chicago, points: {points}}}  # allow: {code}\n"

BAD_ALLOWANCE = Rule(
    "bad-allowance",
    "error",
    "An allowance names no warning.",
    "Only warnings can be allowed. An error means that the game can't be built or played as written, and a misspelt "
    "code allows nothing.",
    "write the code of a warning, as lint prints it between the brackets",
    bad={"tickets.yaml": _ALLOWED_TICKET.format(points=20, code="ticket-ponts")},
    good={"tickets.yaml": _ALLOWED_TICKET.format(points=20, code="ticket-points")},
)
UNUSED_ALLOWANCE = Rule(
    "unused-allowance",
    "warning",
    "An allowance no longer applies.",
    "The warning that it allowed has gone. Left in place, it would hide the next real mistake of that kind.",
    "remove the allowance",
    bad={"tickets.yaml": _ALLOWED_TICKET.format(points=7, code="ticket-points")},
    good={"tickets.yaml": "add:\n  tickets:\n    - {from: Boston, to: Chicago, points: 7}\n"},
)

_Scope = tuple[str, Path | None, int | None]  # a code, with a file and line unless it is for the whole game


def apply_allowances(game: Game, found: Sequence[Diagnostic]) -> Iterator[Diagnostic]:
    allowed = {_scope(allowance) for allowance in game.allowances}
    used: set[_Scope] = set()
    for diagnostic in found:
        code, span = diagnostic.code, diagnostic.span
        covering = allowed & {(code, None, None), (code, span.source.path, span.line)}
        if covering and diagnostic.severity == "warning":
            used |= covering
        else:
            yield diagnostic

    # A base's allowances are for the games that extend it, and an error may keep a warning from being found.
    sure = game.has_board and not game.damaged and (UNUSED_ALLOWANCE.code, None, None) not in allowed
    errors = {(each.span.source.path, each.span.line) for each in found if each.severity == "error"}
    for allowance in game.allowances:
        if _scope(allowance) in used or not game.owns(allowance.span):
            continue
        if mistake := _not_a_warning(allowance):
            yield mistake
        elif sure and not (errors if allowance.line is None else _scope(allowance)[1:] in errors):
            yield _unused(allowance)


def _scope(allowance: Allowance) -> _Scope:
    return allowance.code, None if allowance.line is None else allowance.span.source.path, allowance.line


def _not_a_warning(allowance: Allowance) -> Diagnostic | None:
    from rulesdsl.compiler.checks.catalogue import all_rules

    rules, code = all_rules(), allowance.code
    if code not in rules:
        warnings = [rule.code for rule in rules.values() if rule.severity == "warning"]
        advice = did_you_mean(code, warnings, "`rulesdsl explain` lists the codes")
        return BAD_ALLOWANCE.at(allowance.span, f'no warning has the code "{code}"', advice)
    if rules[code].severity == "error":
        advice = f"remove the allowance and mend the mistake; `rulesdsl explain {code}` says how"
        return BAD_ALLOWANCE.at(allowance.span, f'"{code}" is an error, and only warnings can be allowed', advice)
    return None


def _unused(allowance: Allowance) -> Diagnostic:
    where = "in this game" if allowance.line is None else f"on line {allowance.line}"
    return UNUSED_ALLOWANCE.at(allowance.span, f'there is no "{allowance.code}" warning {where} to allow')
