"""Clauses that apply on top of another, where one was surely meant to take the other's place."""

from collections.abc import Iterator
from typing import assert_never

from rulesdsl.common.diagnostics.rules import Diagnostic, Rule
from rulesdsl.compiler.checks import examples
from rulesdsl.compiler.model import clauses as c
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import near_spellings

_EXCHANGE = "{}: when you exchange a piece, lose 2"

STACKED_CLAUSE = Rule(
    "stacked-clause",
    "warning",
    "A clause applies on top of one that it seems meant to replace.",
    "A clause replaces an inherited one only if its name is the same. With a slip in the name, or with one sentence "
    "under two names, both apply: points are scored twice, and the old rule stays in force.",
    "give it the name of the clause that it replaces; if both are meant, give it a name unlike the other's",
    bad=examples.clauses(_EXCHANGE.format("exchanges")),
    good=examples.clauses(_EXCHANGE.format("exchange")),
    base="world",
)


def check_stacked(game: Game) -> Iterator[Diagnostic]:
    clauses = [clause for clause in game.clauses if _stacks(clause.meaning)]
    own = [clause for clause in clauses if game.owns(clause.span)]
    inherited = [clause for clause in clauses if not game.owns(clause.span)] if own else []
    by_text = {clause.text: clause for clause in inherited}
    by_name = {key: clause for clause in inherited for key in _name_keys(clause)}
    for clause in own:
        if (first := by_text.setdefault(clause.text, clause)) is not clause:
            message = f'"{clause.name}" says the same as "{first.name}" ({first.name_span}), and both apply'
            yield STACKED_CLAUSE.at(clause.name_span, message, "delete one of them, or say in one what both are to do")
        elif meant := next(filter(None, map(by_name.get, _name_keys(clause))), None):
            yield STACKED_CLAUSE.at(
                clause.name_span,
                f'"{clause.name}" does not replace the inherited "{meant.name}", so both apply',
                f'did you mean "{meant.name}"? If both are meant, give this one a name unlike the other\'s',
            )


def _stacks(meaning: c.ClauseIR) -> bool:
    match meaning:
        case c.Cost(role=role):
            return role in ("also", "option")
        case c.Ban() | c.Discount() | c.Surcharge() | c.Reward() | c.FinalReward() | c.Loan() | c.Ending() | c.Redeal():
            return True
        case c.Timed() | c.FirstTime() | c.CustomAction() | c.Victory() | c.SharedRoutes() | c.Substitution():
            return True
        case c.Definition() | c.WildLimit() | c.PieceUse() | c.PickCost() | c.TieBreak() | c.Check():
            return False  # two of these are an error already, or are reported as having no effect
        case _:
            assert_never(meaning)


def _name_keys(clause: c.Clause) -> list[tuple[type, str]]:
    """Shared by clauses of one sort whose names are alike."""
    return [(type(clause.meaning), spelling) for spelling in near_spellings(clause.name)]
