"""`rulesdsl rules`."""

import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path

import click

from rulesdsl.cli.reporting import checked_game, echo
from rulesdsl.common.diagnostics.suggest import did_you_mean
from rulesdsl.common.errors import CannotRun
from rulesdsl.common.text import listed, visible
from rulesdsl.compiler.model.clauses import Check, Clause
from rulesdsl.compiler.model.game import Game
from rulesdsl.compiler.model.names import loose
from rulesdsl.tools.records.locating import game_path
from rulesdsl.tools.rules import describe, worked_examples

_LABEL_WIDTH = 12
_WIDEST = 120


@click.command("rules", short_help="Say each clause back as it was understood.")
@click.argument("path", type=click.Path(path_type=Path))
@click.argument("names", nargs=-1, metavar="[CLAUSE]...")
def command(path: Path, names: tuple[str, ...]) -> None:
    """Say each clause back as it was understood, with an example from play.

    PATH is a game, a file of one, or a bundled game's name. CLAUSE is a clause's name; by default, every rule.
    """
    game = checked_game(game_path(path))
    clauses = _named(game, names) or _rules(game)
    examples = worked_examples(game, clauses) if game.has_board else {}
    echo("\n\n".join(_entry(game, clause, examples.get(clause.name, "")) for clause in clauses) or "No rules.")


def _rules(game: Game) -> list[Clause]:
    """The game's own come first."""
    rules = (clause for clause in game.clauses if not isinstance(clause.meaning, Check))
    return sorted(rules, key=lambda clause: not game.owns(clause.name_span))


def _named(game: Game, names: Sequence[str]) -> list[Clause]:
    known = {loose(clause.name): clause for clause in reversed(game.clauses)}  # a rule before a check of its name
    for name in names:
        if loose(name) not in known:
            rules = [clause.name for clause in _rules(game)]
            help = did_you_mean(name, rules, f"its rules are {listed(rules)}" if rules else "it has no rules")
            raise CannotRun(visible(f'{game.name} has no clause named "{name}"; {help}'))
    return [known[key] for key in dict.fromkeys(map(loose, names))]


def _entry(game: Game, clause: Clause, example: str) -> str:
    said, span = describe(game, clause), clause.name_span
    home = str(span) if game.owns(span) else f"from {span.source.path.parent.name}"
    rows = {
        "Written": said.written,
        "Means": said.understood,
        "Note": " ".join(said.notes),
        "Others": " ".join(said.relations),
        "Example": example,
    }
    width = max(40, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 0)).columns))
    lines = [f"{click.style(visible(said.name), bold=True)}  ({visible(home)})"]
    for label, text in rows.items():
        first, rest = f"  {label}:".ljust(_LABEL_WIDTH), " " * _LABEL_WIDTH
        lines += textwrap.wrap(
            visible(text), width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        )
    return "\n".join(lines)
