"""What a base's clauses ask of any board, read from their meaning."""

import re
from collections.abc import Iterator

from rulesdsl.compiler.language.ir.evaluator import Evaluator, is_static, row_of
from rulesdsl.compiler.language.ir.walk import Expression, walk
from rulesdsl.compiler.model import expressions as e
from rulesdsl.compiler.model.clauses import Check, Clause, Ending, Use
from rulesdsl.compiler.model.game import Game

_BOARD_FILES = ("map", "tickets")  # their checks are not inherited by a game with a board of its own


def inherited_clauses(base: Game) -> list[Clause]:
    return [clause for clause in base.clauses if clause.span.source.path.stem not in _BOARD_FILES]


def named_cities(base: Game) -> list[str]:
    sentences = (each for each in base.sentences if each.name_span.source.path.stem not in _BOARD_FILES)
    tidied = {clause.name: clause.text for clause in base.clauses}
    return list(
        dict.fromkeys(name for each in sentences for name in re.findall(r'"([^"]+)"', tidied.get(each.name, each.text)))
    )


def scored_values(base: Game, attribute: str, wanted: range) -> list[int]:
    """The values of a length or number that every table which looks it up has a row for; those wanted, if any."""
    tables = [
        base.tables[node.table]
        for node in _expressions(base)
        if isinstance(node, e.TableLookup) and isinstance(node.key, e.Attribute) and node.key.name == attribute
    ]
    candidates = sorted({*wanted, *(row for table in tables for row in table.rows if row > 0)})
    covered = [value for value in candidates if all(row_of(table, value) is not None for table in tables)]
    return [value for value in covered if value in wanted] or covered[:1] or list(wanted)


def numbers_for(base: Game, noun: str, tags: list[str]) -> dict[str, int]:
    """Those that a clause would read on a thing with these tags."""
    numbers = {}
    for clause in inherited_clauses(base):
        own = [use for use in clause.uses if use.noun == noun]
        about = {use.name for use in own if use.what == "tag"}
        if not about or about & set(tags):
            for name in sorted(use.name for use in own if use.what == "number"):
                numbers[name] = scored_values(base, name, range(1, 2))[0]
    return numbers


def ruled_route_tags(base: Game) -> list[str]:
    uses = {use for clause in inherited_clauses(base) if not isinstance(clause.meaning, Check) for use in clause.uses}
    return [tag for tag in base.settings.tags.get("route", ()) if Use("tag", "route", tag) in uses]


def scores_tours(base: Game) -> bool:
    return any(isinstance(node, e.Label) and node.word == "tour" for node in _expressions(base))


def pieces_left_at_end(base: Game) -> int | None:
    """How few pieces bring on the end; None if no ending counts them."""
    limits = [
        Evaluator(base).number(limit)
        for clause in base.clauses
        if isinstance(clause.meaning, Ending)
        for limit in _limits_on_pieces(clause.meaning.test)
    ]
    return max(0, *limits) if limits else None


def _limits_on_pieces(test: e.Condition) -> Iterator[e.IntExpr]:
    for node in walk(test):
        if isinstance(node, e.Exists) and _is_supply(node.things):
            yield e.Number(0)
        elif isinstance(node, e.Compare):
            for count, limit in (node.left, node.right), (node.right, node.left):
                if isinstance(count, e.Measure) and _is_supply(count.things) and is_static(limit):
                    yield limit


def _is_supply(things: e.SetExpr) -> bool:
    return things.noun == "piece" and e.Status.REMAINING in things.traits


def _expressions(base: Game) -> Iterator[Expression]:
    for clause in inherited_clauses(base):
        if not isinstance(clause.meaning, Check):
            yield from walk(clause.meaning)
